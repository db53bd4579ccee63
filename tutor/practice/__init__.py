"""This package models a learner and chooses what to ask. Front ends start at `tutor.practice.session`."""
