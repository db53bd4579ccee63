"""Errors that a user can put right. Anything else that is raised is a fault of ours."""

from typing import ClassVar


class TutorError(Exception):
    """Its message is one line that names the file, the place and the remedy."""

    exit_status: ClassVar[int] = 1


class InputError(TutorError):
    """A file, folder or value that an instructor or a student gave us cannot be used."""


class ProblemError(TutorError):
    """A problem file is wrong."""

    def __init__(self, message: str, culprit: str = "") -> None:
        """`culprit` is the text at fault, by which `tutor check` finds the line."""
        super().__init__(message)
        self.culprit = culprit
