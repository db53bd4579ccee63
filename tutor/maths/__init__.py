"""This package holds the grammar, expressions, and exact and rounded numbers."""
