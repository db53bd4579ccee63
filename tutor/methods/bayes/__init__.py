"""This package works Bayes' theorem."""
