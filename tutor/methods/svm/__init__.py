"""This package works support vector machines."""
