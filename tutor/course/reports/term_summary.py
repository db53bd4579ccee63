"""This module gathers what the term's report shows, as data."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from tutor.bank.variant import Variant
from tutor.course.course import Course
from tutor.course.marks.results import Result
from tutor.course.marks.term import TermRow, cells_basis, class_cells, term_rows, total_so_far
from tutor.course.memory import Memory
from tutor.course.model import Practised, Student
from tutor.course.reports import findings
from tutor.course.reports.findings import MarkedClass, MissedStatement, Mistake
from tutor.course.reports.statistics import Coincidence
from tutor.course.resits import originals
from tutor.errors import InputError
from tutor.language import Language, say
from tutor.pages.skills import skill_name
from tutor.parts.part import Part
from tutor.tables.grid import listed

LOW = 50  # percent
FALL = 0.25  # of the marks, beyond any fall of the whole class
RECENT = 2  # assignments

Sign: TypeAlias = Literal["low", "missing", "falling"]


class Standing(NamedTuple):
    """This is how one student's term is going."""

    student: Student
    total: float | None  # a percentage, from the work that does not wait
    is_final: bool  # nothing waits
    skills: dict[str, float]  # the share of each skill's marks that they earned
    missing: list[str]  # the assignments that they did not hand in
    warnings: list[Sign]
    practised: Practised | None = None


class AssignmentSummary(NamedTuple):
    name: str
    handed_in: int
    waiting: int
    mean: float | None  # a share of the marks, among those who handed in; None while most of them wait


@dataclass(frozen=True)
class TermSummary:
    course: Course
    language: Language
    section: str | None
    standings: list[Standing]  # the highest total first
    assignments: list[AssignmentSummary]
    skills: dict[str, str]  # their names by id, in the order in which they were first set
    mistakes: list[Mistake]
    statements: list[MissedStatement]
    matches: list[Coincidence]


def term_summary(course: Course, language: Language, section: str | None = None) -> TermSummary:
    """Sum up the term's marks for the class, or for one section. The caller adds who has practised."""
    section = section and _section_named(course, section)
    rows = [row for row in term_rows(course) if not section or row.student.section == section]
    whole = _tallies(course, None)
    tallies = _tallies(course, section) if section else whole
    work = [one.work for one in tallies]
    names, skills = _skills(tallies, rows, language, course.memory)
    resits, means = originals(course.assignments), {one.summary.name: one.summary.mean for one in whole}
    standings = []
    for row in rows:
        id, total = row.student.id, total_so_far(course, resits, row) if row.pending else row.total
        missing, warnings = _warnings(row, total, resits, means)
        standings.append(Standing(row.student, total, not row.pending, skills[id], missing, warnings))
    standings.sort(key=lambda one: (one.total is None, -(one.total or 0), -fmean(one.skills.values() or [0])))
    # Chance is judged among the whole class, however few of them the report shows.
    matches = findings.matching_answers(
        [one.work for one in whole], language, course.memory, with_absent=False
    )
    return TermSummary(
        course,
        language,
        section,
        standings,
        [one.summary for one in tallies],
        names,
        findings.common_mistakes(work, language),
        findings.missed_statements(work, language),
        [match for match in matches if match.student in skills or match.sheet in skills],
    )


def _section_named(course: Course, typed: str) -> str:
    sections = course.sections
    alike = [one for one in sections if one.casefold() == typed.strip().casefold()]
    if typed in sections or len(alike) == 1:
        return typed if typed in sections else alike[0]
    key = "report.no-such-section" if sections else "report.no-sections"
    raise InputError(say(key, section=typed, sections=listed(sections)))


class _Tally(NamedTuple):
    """This is what one assignment adds to the report. It is kept until its marks change."""

    work: MarkedClass
    summary: AssignmentSummary
    skills: dict[str, tuple[Variant, Part]]  # each with a part that tests it
    marks: dict[str, list[tuple[str, float, float]]]  # by student: a skill, their marks and the most


def _tallies(course: Course, section: str | None) -> list[_Tally]:
    return [
        one.memory.get(
            ("tally", section),
            (cells_basis(one), course.labels[name]),
            partial(_tally, course, name, section),
        )
        for name, one in course.assignments.items()
    ]


def _tally(course: Course, name: str, section: str | None) -> _Tally:
    assignment, students = course.assignments[name], course.students
    cells = {
        id: cell
        for id, cell in class_cells(assignment).items()
        if not students or (id in students and section in (None, students[id].section))
    }
    results = {
        id: cell.result for id, cell in cells.items() if cell.result and not cell.result.record.is_absent
    }
    work = MarkedClass(assignment, results, course.labels[name])
    shares = [cell.share for cell in cells.values() if cell.marks is not None]
    waiting = sum(bool(cell.result.pending) for cell in cells.values() if cell.result)
    summary = AssignmentSummary(name, len(results), waiting, fmean(shares) if len(shares) > waiting else None)
    parts = [
        (variant, part) for variant in assignment.variants(assignment.first_sheet) for part in variant.parts
    ]
    skills = [part.skill(variant) or f"ideas.{variant.problem.id}" for variant, part in parts]
    unmarked = _unmarked(work) if waiting else set()
    marks = {
        id: _marks_by_skill(skills, result, cells[id].stage == "open", unmarked)
        for id, result in results.items()
        if cells[id].stage != "excused"
    }
    return _Tally(work, summary, {skill: parts[skills.index(skill)] for skill in skills}, marks)


def _marks_by_skill(
    skills: Sequence[str], result: Result, is_open: bool, unmarked: Container[str]
) -> list[tuple[str, float, float]]:
    return [
        (skill, part.mark, part.out_of)
        for skill, part in zip(skills, result.parts, strict=True)
        # A blank tells nothing while the student may still fill it in.
        if part.mark is not None
        and not part.concern
        and (part.typed or not (is_open or part.part in unmarked))
    ]


def _skills(
    tallies: Sequence[_Tally], rows: Sequence[TermRow], language: Language, memory: Memory
) -> tuple[dict[str, str], dict[str, dict[str, float]]]:
    """Return the skills' names, and each student's share of the marks for each, before any penalty."""
    examples: dict[str, tuple[Variant, Part]] = {}
    for one in tallies:
        examples |= {skill: part for skill, part in one.skills.items() if skill not in examples}
    shares = {}
    for id in (row.student.id for row in rows):
        marks = [one.marks.get(id, []) for one in tallies]
        shares[id] = memory.get(("skill shares", id), marks, partial(_shares_by_skill, marks))
    met = set().union(*shares.values())
    return {skill: skill_name(*examples[skill], language) for skill in examples if skill in met}, shares


def _shares_by_skill(marks: Sequence[Sequence[tuple[str, float, float]]]) -> dict[str, float]:
    earned: dict[str, float] = defaultdict(float)
    worth: dict[str, float] = defaultdict(float)
    for skill, mark, out_of in chain(*marks):
        earned[skill] += mark
        worth[skill] += out_of
    return {skill: earned[skill] / most for skill, most in worth.items() if most}


def _unmarked(one: MarkedClass) -> set[str]:
    """Return the parts in which most answers wait. Their blanks alone must not speak for the class."""
    lead: Counter[str] = Counter()
    for result in one.results.values():
        for part in result.parts:
            lead[part.part] += 1 if part.concern else -bool(part.typed)
    return set(+lead)


def _warnings(
    row: TermRow, total: float | None, resits: Mapping[str, str], means: Mapping[str, float | None]
) -> tuple[list[str], list[Sign]]:
    """Return what a student has not handed in, and the signs that they are falling behind."""
    made_up = {resits[name] for name, cell in row.cells.items() if name in resits and cell.stage == "marked"}
    counted = [
        name for name, cell in row.cells.items() if name not in resits and cell.stage in ("marked", "absent")
    ]
    missing = [name for name in counted if row.cells[name].stage == "absent" and name not in made_up]
    marked = ((row.cells[name], means[name]) for name in counted)
    leads = [cell.share - mean for cell, mean in marked if cell.stage == "marked" and mean is not None]
    signs: dict[Sign, bool] = {
        "low": total is not None and total < LOW,
        "missing": len({*missing} & {*counted[-RECENT - 1 :]}) >= RECENT,
        "falling": len(leads) > RECENT and fmean(leads[:-RECENT]) - max(leads[-RECENT:]) >= FALL,
    }
    return missing, [warning for warning, holds in signs.items() if holds]
