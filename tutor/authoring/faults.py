"""This module traces an error in a command back to the file and line of an author's problem."""

from collections.abc import Iterator
from contextlib import contextmanager

from click import Abort, ClickException
from click.exceptions import Exit

from tutor.bank.library import opened_problems
from tutor.errors import InputError, ProblemError


@contextmanager
def traced_to_authors() -> Iterator[None]:
    """Blame an author only if the error names their problem, or the problem fails when it is tried alone."""
    token = opened_problems.set({})
    try:
        yield
    except (InputError, OSError, ClickException, Abort, Exit):
        raise
    except Exception as error:
        if opened_problems.get() and (fault := _traced(error)):
            raise fault from error
        raise
    finally:
        opened_problems.reset(token)


def _traced(error: Exception) -> ProblemError | None:
    from tutor.authoring.audit import audit, finding_of
    from tutor.bank.reading import LocatedError
    from tutor.bank.variant import fault_in

    if isinstance(error, LocatedError):
        return None
    for problem, file in opened_problems.get().items():
        if fault_in(problem, error):
            return finding_of(error, problem).located(file)
    for problem, file in opened_problems.get().items():
        if fatal := audit(problem, seconds=2).fatal:
            return fatal.located(file)
    return None
