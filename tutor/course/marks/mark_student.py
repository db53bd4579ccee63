"""This module marks students, and remembers the verdicts until their answers or the program change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from tutor.answers.reader import Reading
from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment, Sheet
from tutor.course.feedback import feedback_document
from tutor.course.marks.counted_answers import CountedAnswers
from tutor.course.marks.results import PartResult, Result, ScanState, better, result_of
from tutor.course.marks.snapshot import Snapshot, StudentRecord, brought_up_to_date, in_view, snapshot
from tutor.course.model import UNKNOWN_PAPER
from tutor.course.storage.database import is_writable
from tutor.course.storage.store import Store, reading, writing
from tutor.digests import PROGRAM_VERSION, digest
from tutor.documents.document import Document
from tutor.marking.marker import Mark, Verdict, mark_question
from tutor.workers import QUIETLY, Workers, each

VERDICTS = "verdicts"  # their topic in the store's cache
_MOST_READ_SINGLY = 200  # students


@dataclass(slots=True)
class MarkedWork:
    """This is one student's work, freshly marked."""

    assignment: Assignment
    variants: list[Variant]
    result: Result
    remembered: list[Any]  # for the cache
    choices: Sequence[Result]  # `result` is the better of these

    def feedback(self) -> Document:
        return feedback_document(self.assignment, self.result, self.variants)


def mark_record(assignment: Assignment, record: StudentRecord, dropped: frozenset[str]) -> MarkedWork:
    results, verdicts, by_paper = [], [], dict[str, list[Variant]]()
    for counted in record.choices:
        own = _with_paper_of(assignment, record, counted)
        if own.sheet.version not in by_paper:
            by_paper[own.sheet.version] = assignment.variants(own.sheet)
        variants = by_paper[own.sheet.version]
        marks, states = _marks_and_states(assignment, variants, counted)
        marked = zip(assignment.parts.values(), marks, states, strict=True)
        parts = [_part_result(one.number, mark, variants[one.question], state) for one, mark, state in marked]
        if assignment.lettered and counted.has_scans:
            marks = mark_answers(assignment, variants, counted)  # as the other papers are tried: with no key
        paper = _likelier_paper(assignment, counted, marks) if assignment.lettered else ""
        verdicts.append([paper, [part.remembered() for part in parts]])
        results.append(result_of(own, counted, parts, dropped, paper))
    best, remembered = better(results), [_basis(assignment, record), verdicts]
    return MarkedWork(assignment, by_paper[best.record.sheet.version], best, remembered, results)


def _with_paper_of(assignment: Assignment, record: StudentRecord, counted: CountedAnswers) -> StudentRecord:
    """Return the record with the paper that these answers are to. Late work may be on another letter."""
    paper = assignment.sheets.get(counted.version) if assignment.lettered else None
    if paper is None or paper.version == record.sheet.version:
        return record
    sheet = record.sheet.model_copy(update={"version": paper.version, "variants": paper.variants})
    return record._replace(sheet=sheet)


def mark_student(assignment: Assignment, student: str) -> MarkedWork:
    with reading(assignment.folder) as store:
        held = snapshot(assignment, store, student)
    (record,) = held.students.values()
    return mark_record(assignment, record, held.dropped)


def mark_answers(assignment: Assignment, variants: Sequence[Variant], counted: CountedAnswers) -> list[Mark]:
    """Return the marker's own mark for each part of a sheet."""
    policy = assignment.settings.marking
    typed: list[dict[str, str]] = [{} for _ in variants]
    for number, part in assignment.parts.items():
        if number not in counted.flagged:
            typed[part.question][part.letter] = counted.answers.get(number, "")
    questions = zip(variants, typed, strict=True)
    return [mark for variant, answers in questions for mark in mark_question(variant, answers, policy)]


def _marks_and_states(
    assignment: Assignment, variants: Sequence[Variant], counted: CountedAnswers
) -> tuple[Sequence[Mark], Sequence[ScanState]]:
    if not counted.has_scans:
        return mark_answers(assignment, variants, counted), [""] * len(assignment.parts)
    from tutor.course.scans.mark_scans import mark_scanned

    policy, questions = assignment.settings.marking, enumerate(variants, 1)
    pairs = [pair for at, variant in questions for pair in mark_scanned(variant, at, counted, policy)]
    return [mark for mark, _ in pairs], [state for _, state in pairs]


def _part_result(number: str, mark: Mark, variant: Variant, state: ScanState) -> PartResult:
    part = PartResult(
        number, mark.part.marks, mark.verdict.value, mark.mark, list(mark.mistakes), working=mark
    )
    part.key_value, part.value = mark.part.values_to_report(mark)
    part.judgements = mark.part.judgements(mark, variant)
    if state:
        part.scan_state, part.read_as = state, mark.typed
    return part


def _likelier_paper(assignment: Assignment, counted: CountedAnswers, marks: Sequence[Mark]) -> str:
    """Return the letter of another paper that these answers fit clearly better, if there is one."""
    if counted.version not in assignment.sheets:
        return UNKNOWN_PAPER
    # A choice is often right by chance, so the numbers decide wherever there are some.
    tried = [at for at, mark in enumerate(marks) if mark.reading is not None]
    telling = [at for at in tried if isinstance(marks[at].reading, Reading)] or tried

    def right_on(marks: Sequence[Mark]) -> int:
        return sum(marks[at].verdict in (Verdict.CORRECT, Verdict.IMPRECISE) for at in telling)

    def right_if(paper: Sheet) -> int:
        return right_on(mark_answers(assignment, assignment.paper_variants(paper.id), counted))

    own = right_on(marks)
    if counted.is_version_confirmed or 3 * own >= 2 * len(telling):
        return ""
    best, letter = max((right_if(paper), letter) for letter, paper in assignment.sheets.items())
    has_numbers = isinstance(marks[telling[0]].reading, Reading)
    return letter if best == len(telling) or (has_numbers and best >= own + 2) else ""


def _basis(assignment: Assignment, record: StudentRecord) -> str:
    """Return a digest of all that the marker's verdicts depend on."""
    answers = [
        [one.answers, list(one.flagged), one.version, one.is_version_confirmed] for one in record.choices
    ]
    policy = assignment.settings.marking.model_dump_json()
    return digest([PROGRAM_VERSION, assignment.problems_digest, policy, answers, record.scanned])


def recall(assignment: Assignment, held: Snapshot, remembered: dict[str, Any]) -> dict[str, Result]:
    """Return the results that need no marking: of absent students, and of those whose verdicts still hold."""
    results = {}
    for id, record in held.students.items():
        entry = remembered.get(id)
        basis, verdicts = entry if isinstance(entry, list) and len(entry) == 2 else ("", [])
        if record.is_absent:
            verdicts = [["", [()] * len(assignment.parts)]]
        elif basis != _basis(assignment, record):
            continue
        choices = []
        for counted, (paper, of_parts) in zip(record.choices, verdicts, strict=True):
            pairs = zip(assignment.parts.values(), of_parts, strict=True)
            parts = [PartResult(part.number, part.marks, *verdict) for part, verdict in pairs]
            own = _with_paper_of(assignment, record, counted)
            choices.append(result_of(own, counted, parts, held.dropped, paper))
        results[id] = better(choices)
    return results


def results_in(
    assignment: Assignment, held: Snapshot, remembered: dict[str, Any], workers: Workers = QUIETLY
) -> tuple[list[Result], dict[str, Any]]:
    """Return everyone's results, marking only what is new, and the new verdicts for the cache."""
    results = recall(assignment, held, remembered)
    unmarked = {id: record for id, record in held.students.items() if id not in results}
    verdicts = each(partial(_verdicts, assignment), list(unmarked.values()), workers.parallel)
    new = dict(workers.progress(verdicts, len(unmarked), ""))
    results |= recall(assignment, held._replace(students=unmarked), new)
    return [results[id] for id in held.students], new


def _verdicts(assignment: Assignment, records: Sequence[StudentRecord]) -> Iterator[tuple[str, Any]]:
    for record in records:
        yield record.sheet.id, mark_record(assignment, record, frozenset()).remembered


class MarksBasis(NamedTuple):
    """While this stays the same, so do the marks of a loaded assignment."""

    revision: int
    switches: object  # when it was closed and released


class _KeptMarks(NamedTuple):
    basis: MarksBasis
    held: Snapshot
    results: list[Result]


def _basis_in(store: Store) -> MarksBasis:
    return MarksBasis(store.revision(), (store.periods("closures"), store.periods("releases")))


def marks_basis(assignment: Assignment) -> MarksBasis:
    with reading(assignment.folder) as store:
        return _basis_in(store)


def class_marks(
    assignment: Assignment, student: str | None = None, workers: Workers = QUIETLY
) -> tuple[Snapshot, list[Result]]:
    """Return the class, or one student, and the marks as they stand. It writes no page or table.

    The marks of the class are kept in memory and shared, so they must not be changed.
    """
    if student is not None:
        with reading(assignment.folder) as store:
            held = snapshot(assignment, store, student)
            remembered = store.cached(VERDICTS, next(iter(held.students)))
        return held, _marked(assignment, held, remembered)
    whole = assignment.whole
    _, held, results = whole.memory.get("marks", marks_basis(whole), lambda: _class_marks(whole, workers))
    held = in_view(assignment, held)
    return held, [result for result in results if result.id in held.students]


def _class_marks(assignment: Assignment, workers: Workers) -> _KeptMarks:
    """Mark the class. Where it is known whom the changes since the last time touch, read only those."""
    last: _KeptMarks | None = assignment.memory.last("marks")
    with reading(assignment.folder) as store:
        basis = _basis_in(store)
        ids = store.revised_since(last.basis.revision) if last else None
        if last and ids is not None and ids <= last.held.students.keys() and len(ids) <= _MOST_READ_SINGLY:
            held, known = brought_up_to_date(assignment, store, last.held, ids), last.results
            if basis.switches != last.basis.switches:
                held, known = _with_new_deadlines(held, known)
            remembered = {id: entry for one in ids for id, entry in store.cached(VERDICTS, one).items()}
        else:
            held, known, remembered = snapshot(assignment, store), [], store.cached(VERDICTS)
            ids = set(held.students)
    changed = held._replace(students={id: held.students[id] for id in ids})
    results = {result.id: result for result in (*known, *_marked(assignment, changed, remembered, workers))}
    return _KeptMarks(basis, held, [results[id] for id in held.students])


def _with_new_deadlines(held: Snapshot, results: list[Result]) -> tuple[Snapshot, list[Result]]:
    """Closing or releasing changes no mark of the work that had come before it."""
    records = {id: one._replace(deadline=held.deadlines.of(id)) for id, one in held.students.items()}
    return held._replace(students=records), [
        Result(records[one.id], one.counted, one.parts) for one in results
    ]


def _marked(
    assignment: Assignment, held: Snapshot, remembered: dict[str, Any], workers: Workers = QUIETLY
) -> list[Result]:
    results, new = results_in(assignment, held, remembered, workers)
    if new and is_writable(assignment.folder):
        with writing(assignment.folder) as store:
            store.cache(VERDICTS, new)
    return results


def current_results(assignment: Assignment) -> list[Result]:
    return class_marks(assignment)[1]
