"""The answers that need a person: late, flagged, written and unreadable ones, and outdated overrides."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, starmap

from tutor.course.assignment import Assignment
from tutor.course.documents import document, headings
from tutor.course.folder import GRADED, REVIEW
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.records import Submission
from tutor.documents.document import Block, Document, Items, Panel, Paragraph, Section, Table
from tutor.documents.formats import render
from tutor.files import write_whole
from tutor.language import Language, Rich, Strong, phrase, say


@dataclass(frozen=True, slots=True)
class Case:
    """`part.judgement` has the key, or the model answer and the rubric."""

    student: str
    name: str
    part: PartResult

    def reason(self, language: Language | None = None) -> str:
        part = self.part
        concern = "later" if part.concern == "late" and part.detail != part.typed else part.concern
        return say(f"classroom.review.why.{concern}", language, detail=part.detail)


def review_queue(results: Iterable[Result]) -> list[Case]:
    """Part by part, since like answers are marked most fairly together."""
    cases = (
        (at, Case(result.id, result.name, part))
        for result in results
        for at, part in enumerate(result.parts)
        if part.concern
    )
    return [case for _, case in sorted(cases, key=lambda pair: pair[0])]


def write_review_page(
    assignment: Assignment, results: Iterable[Result], strays: Sequence[Submission]
) -> None:
    page = render(review_document(assignment, review_queue(results), strays), "html", assignment.templates)
    write_whole(assignment.folder / GRADED / REVIEW, page)


def review_document(
    assignment: Assignment, cases: Sequence[Case], strays: Sequence[Submission] = ()
) -> Document:
    language, by_part = assignment.language, defaultdict(list)
    late = [case for case in cases if case.part.concern == "late"]
    for case in cases:
        if case.part.concern != "late":
            by_part[case.part.part].append(case)
    blocks: list[Block] = [
        Paragraph(phrase(f"classroom.review.{'how' if cases or strays else 'empty'}", language))
    ]
    if strays:
        blocks.append(_stray_section(assignment, strays))
    if late:
        blocks.append(_late_section(assignment, late))
    for number, own in by_part.items():
        title = phrase("classroom.review.part", language, part=number)
        blocks.append(Section(title, tuple(_part_blocks(assignment, own)), own[0].part.out_of))
    return document(assignment, "review", blocks)


def _who(case: Case) -> Rich:
    return (f"{case.student} {case.name}".strip(),)


def _late_section(assignment: Assignment, cases: Iterable[Case]) -> Section:
    answers: dict[Rich, Rich] = defaultdict(tuple)
    for case in cases:
        answers[_who(case)] += _labelled(case.part.part, case.part.detail)
    return _answers_section(assignment, "late", answers.items())


def _stray_section(assignment: Assignment, strays: Iterable[Submission]) -> Section:
    rows = (
        ((f"{row.student}\n{row.source}",), tuple(chain(*starmap(_labelled, row.answers.items()))))
        for row in strays
    )
    return _answers_section(assignment, "strays", rows)


def _labelled(part: str, typed: str) -> Rich:
    return Strong((part,)), f"\xa0{typed or '–'}\u2003"


def _answers_section(assignment: Assignment, key: str, rows: Iterable[tuple[Rich, Rich]]) -> Section:
    table = Table(headings(assignment, "student", "answers"), tuple(rows), row_headers=True)
    how = Paragraph(phrase(f"classroom.review.{key}-how", assignment.language))
    return Section(phrase(f"classroom.review.{key}", assignment.language), (how, table))


def _part_blocks(assignment: Assignment, cases: Sequence[Case]) -> Iterator[Block]:
    if assignment.items[cases[0].part.part].kind != "written":
        rows = tuple(
            (
                _who(c),
                (c.part.typed,),
                (c.part.judgement.key,),
                (figure(c.part.mark),),
                (c.reason(assignment.language),),
            )
            for c in cases
        )
        yield Table(
            headings(assignment, "student", "typed", "key", "mark-now", "why"), rows, row_headers=True
        )
        return
    by_model = defaultdict(list)
    for case in cases:
        judged = case.part.judgement
        by_model[judged.question, judged.key, tuple(judged.rubric)].append(case)
    for (question, model, rubric), own in by_model.items():
        yield Paragraph((question,))
        guide = (Paragraph((model,)), Items(tuple(("", (point,)) for point in rubric)))
        yield Panel("note", phrase("classroom.review.model", assignment.language), guide)
        yield from (_written(case, assignment.language) for case in own)


def _written(case: Case, language: Language) -> Panel:
    why = () if case.part.concern == "written" else (Paragraph((case.reason(language),), quiet=True),)
    return Panel("waiting", _who(case), (Paragraph((case.part.typed,)), *why))
