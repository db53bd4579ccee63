"""This module stores the marks that are set by hand together with their history, and takes them back."""

from collections.abc import Collection, Iterable

from tutor.course.assignment import Assignment
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.model import Change, Override
from tutor.course.storage.store import Store
from tutor.language import say


def give_marks(store: Store, given: Iterable[tuple[Result, Override]], why: str = "") -> None:
    """Store overrides. Each comes with its student's result as it was before."""
    overrides = []
    for result, new in given:
        part = next(part for part in result.parts if part.part == new.part)
        same_answer = (
            one for one in result.record.overrides if (one.part, one.typed) == (new.part, new.typed)
        )
        what = say("staff.history.mark", before=figure(part.mark), after=figure(new.mark))
        waited = say("staff.why.waited") if part.concern else ""
        store.note_change(new.student, new.part, what, why or waited, (next(same_answer, None), new))
        overrides.append(new)
    store.set_overrides(overrides)


def remove_mark(store: Store, result: Result, part: PartResult) -> bool:
    """Remove this answer's override, or else the part's last. Return whether there was one."""
    if (last := result.override_for(part)) is None:
        return False
    what = say("staff.history.removed", before=figure(last.mark))
    store.note_change(result.id, part.part, what, marks=(last, None))
    store.remove_override(last)
    return True


def history(
    assignment: Assignment, store: Store, student: str | None, most: int, before: float
) -> list[Change]:
    """Return the latest changes that touch one student, or any who are within the assignment's sections."""
    students = [student] if student else list(assignment.students) if assignment.sections else None
    return store.changes(None if students is None else [*students, ""], most, before)


def undoable(changes: Iterable[Change]) -> list[Change]:
    """Return those of the latest changes that are of marks, and that later ones have not all replaced."""
    found, seen = [], set[tuple[str, str]]()
    for change in (one for one in changes if one.before or one.after):
        touched = {(student, change.part) for student in change.together.values()}
        found += [change] if touched - seen else []
        seen |= touched
    return found


def undo_marks(assignment: Assignment, store: Store, numbers: Collection[int]) -> list[str]:
    """Put marks back as they were before these changes. Return a notice if any was changed again since."""
    found = filter(None, map(store.standing_mark, numbers))
    standing = [one for one in found if not assignment.sections or one.student in assignment.students]
    for one in standing:
        if one.before:
            store.set_overrides([one.before])
        elif one.after:
            store.remove_override(one.after)
        marks = {"before": _mark_in(one.after), "after": _mark_in(one.before)}
        what = say("staff.history.mark" if one.before else "staff.history.removed", **marks)
        store.note_change(one.student, one.part, what, say("staff.why.undone"), (one.after, one.before))
    left = len(numbers) - len(standing)
    return [say("staff.history.changed-since", count=left)] if left else []


def _mark_in(override: Override | None) -> str:
    return figure(override.mark if override else None)
