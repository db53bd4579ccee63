"""This package holds the general rewrites that give a calculation its other routes."""
