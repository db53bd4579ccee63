"""This package works ROC and precision-recall curves."""
