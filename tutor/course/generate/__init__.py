"""This package sets an assignment and writes its sheets."""
