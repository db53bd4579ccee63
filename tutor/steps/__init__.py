"""This package holds rules, the recorder that solvers write to, and the record of a solution."""
