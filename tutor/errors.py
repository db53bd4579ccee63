"""This module defines the errors that a user can put right. Any other error is a fault of ours."""

from typing import ClassVar


class TutorError(Exception):
    """This is the base of those errors. Its one line names the file, the place and the remedy."""

    exit_status: ClassVar[int] = 1


class InputError(TutorError):
    """A file, folder or value that an instructor or a student gave us cannot be used."""


class ArgumentsError(InputError):
    """The arguments of an operation do not fit together."""

    exit_status = 2


class ProblemError(TutorError):
    """A problem file is wrong."""

    def __init__(self, message: str, culprit: str = "") -> None:
        """Make the error. `culprit` is the text at fault, by which `tutor check` finds the line."""
        super().__init__(message)
        self.culprit = culprit
