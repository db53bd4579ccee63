"""This package reads the lists of students that teachers download."""
