"""This package serves what a course site asks for and frames, and the teacher's pages on that site."""

from tutor.web.lti import entry, teacher, unconfirmed

BLUEPRINTS = [part.routes for part in (entry, teacher, unconfirmed)]
