"""This package writes pools of questions for Moodle and Canvas."""
