"""This package starts and checks problem files."""
