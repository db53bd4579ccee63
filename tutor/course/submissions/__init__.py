"""This package takes students' answers in, from files and from their links."""
