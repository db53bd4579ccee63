"""This package holds a student's record of practice, and keeps it in a file or in a course."""
