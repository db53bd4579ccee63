"""This package works naive Bayes on texts."""
