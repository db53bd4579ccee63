"""This package runs a class: it sets assignments, takes work in, marks it and reports on it."""
