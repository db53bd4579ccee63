"""This package reads what a student typed: numbers, calculations, names and trees."""
