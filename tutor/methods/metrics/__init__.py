"""This package works the metrics of a confusion matrix."""
