"""This module gives an assignment's answers as data, and as compact pages for marking by hand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tutor.bank.variant import Variant
from tutor.course.assignment import AssignedPart, Assignment, Sheet
from tutor.course.documents import document, headings
from tutor.course.marks.results import figure
from tutor.course.model import PrintedPage
from tutor.course.scans.printing import box_record
from tutor.course.storage.store import reading
from tutor.documents.document import Document, Panel, Paragraph, Section, Table
from tutor.explain.words import Words
from tutor.language import Language, Rich, Strong, phrase, say
from tutor.parts.part import Key, key_of

STUDENTS_PER_DOCUMENT = 500  # typesetting's memory grows with a document's length
LONGEST_EXACT = 24
MOST_WRONG = 4

_FRACTION = re.compile(r"-?[0-9]{1,4}/[0-9]{1,4}")


def keys_of(variants: Sequence[Variant], language: Language) -> list[Key]:
    """Return the key of every part, in order."""
    return [key_of(variant, part, language) for variant in variants for part in variant.parts]


def key_records(
    assignment: Assignment, student: str | None = None, language: Language | None = None
) -> Iterator[dict[str, Any]]:
    """Yield the `students` of `tutor key --json`."""
    sheets = assignment.current_sheets if student is None else [assignment.sheet(student)]
    with reading(assignment.folder) as store:
        dropped, printed = store.dropped(), defaultdict(list)
        for page in store.printed_pages() if assignment.settings.answer_page else ():
            if page.position is not None:
                printed[page.sheet].append(page)
    for sheet in sheets:
        keys = keys_of(assignment.variants(sheet), language or assignment.language)
        pairs = zip(assignment.parts.values(), keys, strict=True)
        parts = [_part_record(item, key, item.number in dropped) for item, key in pairs]
        yield _with_boxes({"id": sheet.id, "name": sheet.name, "parts": parts}, printed[sheet.id])


def _with_boxes(record: dict[str, Any], pages: Sequence[PrintedPage]) -> dict[str, Any]:
    """Add where each answer goes on a sheet's answer pages, if it has any."""
    if not pages:
        return record
    boxes = {number: box_record(box, page) for page in pages for number, box in page.layout.boxes.items()}
    record["parts"] = [part | {"box": boxes[part["part"]]} for part in record["parts"]]
    if pages[0].layout.id_box:
        record["id_box"] = box_record(pages[0].layout.id_box, pages[0])
    return record


def _part_record(item: AssignedPart, key: Key, dropped: bool) -> dict[str, Any]:
    return {
        "part": item.number,
        "problem": item.problem,
        "kind": item.kind,
        "answer": key.answer,
        "exact": key.exact,
        "value": key.value,
        "out_of": 0 if dropped else item.marks,
    }


def key_section(record: Mapping[str, Any]) -> Section:
    """Lay out one of `key_records` for reading."""
    header = tuple(phrase(f"classroom.headings.{key}") for key in ("part", "answer", "exact", "out-of"))
    rows = tuple(
        ((p["part"],), (p["answer"],), (_exact(p),), (figure(p["out_of"]),)) for p in record["parts"]
    )
    return Section((f"{record['id']} {record['name']}".strip(),), (Table(header, rows),))


def _exact(part: Mapping[str, Any]) -> str:
    exact: str = part["exact"] or ""
    return exact if exact != part["answer"] and len(exact) <= LONGEST_EXACT else ""


class KeyEntry(NamedTuple):
    """This is one part's entry in a printed key."""

    answer: str  # with its fraction, if it has one
    accepted: str = ""  # unless that is only the answer itself
    wrong: str = ""


def short_answers(assignment: Assignment, variants: Sequence[Variant]) -> Iterator[KeyEntry]:
    for variant in variants:
        words = Words(assignment.language, variant)
        for part in variant.parts:
            if part.is_marked_by_hand:
                yield KeyEntry(say("classroom.key.written", assignment.language))
                continue
            key, (accepted, wrong) = part.key(words), part.marking_notes(words)
            ranges = "" if list(accepted) == [key.answer] else ", ".join(accepted)
            yield KeyEntry(_with_fraction(key), ranges, ", ".join(wrong[:MOST_WRONG]))


def _with_fraction(key: Key) -> str:
    is_rounded = key.exact and _FRACTION.fullmatch(key.exact) and key.value != float(key.answer)
    return f"{key.answer}\xa0({key.exact})" if is_rounded else key.answer


def key_documents(assignment: Assignment, answers: Mapping[str, Sequence[KeyEntry]]) -> Iterator[Document]:
    """Yield a page for each paper, or a panel for each student.

    `answers` holds each sheet's `short_answers`.
    """
    sheets = assignment.current_sheets
    if assignment.lettered:
        yield from (_paper_key(assignment, sheet, answers[sheet.id]) for sheet in sheets)
        return
    legend = Paragraph(phrase("classroom.key.legend", assignment.language), quiet=True)
    for start in range(0, len(sheets), STUDENTS_PER_DOCUMENT):
        some = sheets[start : start + STUDENTS_PER_DOCUMENT]
        panels = (_student_key(assignment, one, answers[one.id]) for one in some)
        yield document(assignment, "key", (legend, *panels))


def _student_key(assignment: Assignment, sheet: Sheet, answers: Sequence[KeyEntry]) -> Panel:
    lines: Rich = ()
    for item, (answer, accepted, wrong) in zip(assignment.parts.values(), answers, strict=True):
        gap = "" if not lines else "\n" if item.letter == "a" else "\u2003"
        notes = (f" [{accepted}]" if accepted else "") + (f" ≠\xa0{wrong}" if wrong else "")
        lines += (gap, Strong((item.number,)), f"\xa0{answer}" + notes.replace(" … ", "\xa0…\xa0"))
    return Panel("plain", (f"{sheet.id} {sheet.name}".strip(),), (Paragraph(lines),))


def _paper_key(assignment: Assignment, sheet: Sheet, answers: Sequence[KeyEntry]) -> Document:
    rows = tuple(
        ((Strong((item.number,)),), (answer,), (accepted,), (wrong,), (figure(item.marks),))
        for item, (answer, accepted, wrong) in zip(assignment.parts.values(), answers, strict=True)
    )
    header = headings(assignment, "part", "answer", "accepted", "wrong", "out-of")
    page = document(assignment, "key", [Table(header, rows)])
    page.title = say("classroom.titles.paper", assignment.language, title=page.title, version=sheet.version)
    return page
