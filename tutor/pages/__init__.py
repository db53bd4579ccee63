"""This package lays out a question, its solution and its feedback."""
