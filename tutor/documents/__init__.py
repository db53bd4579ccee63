"""This package holds the one document model, and prints it in each format."""
