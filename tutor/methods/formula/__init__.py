"""This package works the steps that a problem file defines for itself."""
