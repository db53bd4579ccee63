"""This package works naive Bayes on a table."""
