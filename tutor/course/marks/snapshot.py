"""This module gathers from the store everything that marks follow from."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.course.assignment import Assignment, Sheet
from tutor.course.folder import compared_stem, file_stem, natural_order
from tutor.course.marks.counted_answers import CountedAnswers, counted_answers, in_order
from tutor.course.marks.deadlines import Deadline, Deadlines
from tutor.course.model import Override, Submission
from tutor.course.scans.page_owners import has_page
from tutor.course.storage.store import Store
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import say


class StudentRecord(NamedTuple):
    """A student's record holds all that their marks follow from."""

    sheet: Sheet  # under the student's id, even where it is a lettered paper
    choices: Sequence[CountedAnswers]  # one, or several of which the best counts
    overrides: Sequence[Override]  # the oldest first
    deadline: Deadline
    doubts: int = 0  # submissions that may be theirs, and wait for the teacher
    is_excused: bool = False

    @property
    def is_absent(self) -> bool:
        return not (self.choices[0].submitted or self.overrides)

    @property
    def scanned(self) -> list[object]:
        """Return each scanned answer's picture, and what the teacher settled. Their readings never change."""
        boxes = ((part, one.page) for counted in self.choices for part, one in counted.scans.items())
        return [(part, page.picture, page.boxes[part].settled) for part, page in boxes if page]

    def last_override(self, part: str) -> Override | None:
        return next((one for one in reversed(self.overrides) if one.part == part), None)


class Snapshot(NamedTuple):
    """A snapshot is the class as the store has it at one moment."""

    students: dict[str, StudentRecord]  # in order of id
    dropped: frozenset[str]
    deadlines: Deadlines
    submissions: Mapping[str, Sequence[Submission]]  # by student; those of nobody are under ""
    unmatched: Sequence[Submission]  # those of nobody that wait for the teacher


def snapshot(assignment: Assignment, store: Store, student: str | None = None) -> Snapshot:
    """Read the whole class, or only the student whose id the teacher typed."""
    if student is not None and assignment.has_roster:
        student = assignment.student_id(student)
    only = student if assignment.has_roster else None
    submissions: dict[str, list[Submission]] = defaultdict(list)
    for one in store.submissions(only):
        submissions[one.student].append(one)
    ids = [only] if only else _class_of(assignment, submissions)
    held = _snapshot_of(assignment, store, ids, submissions, store.overrides(only))
    asked = held.students if student is None else [student_named(assignment, held.students, student)]
    order = sorted(asked, key=natural_order)
    return in_view(assignment, held._replace(students={id: held.students[id] for id in order}))


def brought_up_to_date(
    assignment: Assignment, store: Store, held: Snapshot, ids: Collection[str]
) -> Snapshot:
    """Return a snapshot of the class in which only these students are read again."""
    submissions, overrides = defaultdict(list, held.submissions), dict[str, list[Override]]()
    for id in ids:
        submissions[id] = [one for one in store.submissions(id) if one.student == id]
        overrides |= store.overrides(id)
    new = _snapshot_of(assignment, store, ids, submissions, overrides)
    return new._replace(students=held.students | new.students)


def _snapshot_of(
    assignment: Assignment,
    store: Store,
    ids: Collection[str],
    submissions: Mapping[str, Sequence[Submission]],
    overrides: Mapping[str, list[Override]],
) -> Snapshot:
    deadlines, excused, dropped = Deadlines(assignment, store), store.excused(), store.dropped()
    unruled = (one for one in submissions[""] if not one.ruling)
    unmatched = [one for one in unruled if not _is_overtaken(one, submissions, deadlines)]
    students, stems = {}, set[str]()
    for id in ids:
        deadline = deadlines.of(id)
        choices = counted_answers(submissions[id], deadline, dropped)
        sheet = (
            _paper_sat(assignment, id, choices[0], stems) if assignment.lettered else assignment.sheets[id]
        )
        own = [_rescaled(assignment, override) for override in overrides.get(id, ())]
        doubts = sum(id in one.suspects and _holds_back(one, submissions[id]) for one in unmatched)
        students[id] = StudentRecord(sheet, choices, own, deadline, doubts, id in excused)
    return Snapshot(students, dropped, deadlines, submissions, unmatched)


def in_view(assignment: Assignment, held: Snapshot) -> Snapshot:
    """Return the snapshot without the students and the work that are outside the assignment's sections."""
    if not assignment.sections:
        return held
    shown = {id: list(filter(assignment.shows, own)) for id, own in held.submissions.items()}
    return held._replace(
        students={id: record for id, record in held.students.items() if id in assignment.students},
        submissions=defaultdict(list, shown),
        unmatched=list(filter(assignment.shows, held.unmatched)),
    )


def _class_of(assignment: Assignment, sitters: Collection[str]) -> list[str]:
    if not assignment.has_roster:
        return [id for id in sitters if id]  # in order of arrival, so that no file's name changes
    return [id for id in assignment.students if assignment.lettered or id in assignment.sheets]


def _rescaled(assignment: Assignment, override: Override) -> Override:
    """Return an override as the same share of what its part is worth now."""
    part = assignment.parts.get(override.part)
    if part is None or override.out_of == part.marks:
        return override
    mark = round(override.mark * part.marks / override.out_of, 6) if override.out_of else override.mark
    return replace(override, mark=mark, out_of=part.marks)


def _holds_back(doubtful: Submission, own: Sequence[Submission]) -> bool:
    """Return whether work that may be a student's could change their marks."""
    return not (doubtful.page and doubtful.trouble in ("id", "copy") and has_page(own, doubtful.page))


def _is_overtaken(
    doubtful: Submission, submissions: Mapping[str, Sequence[Submission]], deadlines: Deadlines
) -> bool:
    """Return whether its one possible owner has handed in again since, so that it can change no mark."""
    if not doubtful.likely_owner:
        return False
    if doubtful.page:  # a page that could not be located may have been scanned again
        own = list(submissions.get(doubtful.likely_owner, ()))
        return doubtful.trouble == "unlocated" and not doubtful.answers and has_page(own, doubtful.page)
    own = in_order([doubtful, *submissions.get(doubtful.likely_owner, ())])
    earlier, later = own[: own.index(doubtful)], own[own.index(doubtful) + 1 :]
    later = [one for one in later if one.ruling != "refused" and (one.route == "student" or doubtful.answers)]
    if doubtful.answers:  # they could still beat later work that loses more for lateness
        days = deadlines.of(doubtful.likely_owner).settled_days
        later = [one for one in later if (days(one) or 0) <= (days(doubtful) or 0)]
    # A correction of one cell does not stand in for a whole hand-in that could not be read.
    needed = set(doubtful.answers) or {part for one in earlier for part in one.answers}
    return bool(later) and needed <= {part for one in later for part in one.answers}


def _paper_sat(assignment: Assignment, student: str, counted: CountedAnswers, stems: set[str]) -> Sheet:
    """Return a lettered paper under its sitter's id. Until the paper is known, the first stands in for it."""
    paper = assignment.sheets.get(counted.version) or assignment.first_sheet
    stem = file_stem(student, stems)
    stems.add(compared_stem(stem))
    name = assignment.students[student].name if student in assignment.students else ""
    return paper.model_copy(update={"id": student, "name": name, "stem": stem})


def student_named(assignment: Assignment, students: Collection[str], typed: str) -> str:
    """Return the id that the teacher means, whatever its case and its leading zeros."""
    if assignment.has_roster:
        return assignment.student_id(typed)
    if sitter := IdIndex(students).only(str(typed).strip()):  # a script may hold ids as numbers
        return sitter
    raise InputError(say("classroom.no-such.sitter", folder=assignment.folder, id=typed))
