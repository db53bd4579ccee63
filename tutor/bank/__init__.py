"""This package holds the problem schema, and loads, draws and screens problems."""
