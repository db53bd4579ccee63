"""This package turns submissions and the teacher's decisions into marks."""
