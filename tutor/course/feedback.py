"""This module builds a student's feedback, ready for any format."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from tutor.bank.variant import Variant
from tutor.course.assignment import Assignment
from tutor.course.documents import document, percent
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.scans.box_pictures import PagePictures
from tutor.documents.document import Block, Document, Items, Panel, Paragraph
from tutor.explain.words import Words
from tutor.language import Language, phrase, say
from tutor.marking.marker import Verdict
from tutor.pages.feedback import (
    Handwritten,
    Loss,
    TeacherMark,
    feedback_panel,
    feedback_words,
    loss_in,
    marks_lost,
)
from tutor.pages.questions import (
    setting,
    titled,
)
from tutor.tables.cells import excerpt


def feedback_document(
    assignment: Assignment, result: Result, variants: Sequence[Variant], hidden: Collection[str] = ()
) -> Document:
    """Return a student's feedback. The result must be freshly marked, so that it has its working.

    Of the `hidden` parts it shows only what was typed, and its total leaves them out.
    """
    language, parts = assignment.language, iter(result.parts)
    refused, sections, losses = result.counted.refused, [], []
    written = partial(_handwritten, PagePictures(assignment.folder), result, language)
    for number, variant in enumerate(variants, 1):
        own = list(islice(parts, len(variant.parts)))
        words = feedback_words(variant, (part.working for part in own if part.working), language)
        panels = [
            _hidden(part, words)
            if part.part in hidden
            else _feedback(number, part, words, refused, written(part))
            for part in own
        ]
        shown = (part for part in own if part.part not in hidden)
        losses += [loss for part in shown if (loss := _loss(number, part, words, refused))]
        section = titled(number, words, [*setting(words), *panels])
        sections.append(replace(section, marks=sum(part.out_of for part in own)))
    blocks: list[Block] = [_summary(result, language, hidden), *marks_lost(losses, language), *sections]
    page = document(assignment, "feedback", blocks, result.record.sheet)
    if any(part.concern == "paper" for part in result.parts):
        page.blocks = page.blocks[:1]  # the questions may not be the ones that this student sat
    return page


def _loss(number: int, part: PartResult, words: Words, refused: Mapping[str, str]) -> Loss | None:
    assert part.working
    if part.dropped or part.concern:
        return None
    decision = TeacherMark(part.override.mark, part.override.comment) if part.override else None
    loss = loss_in(number, part.working, words, decision)
    is_refused = refused.get(part.part) and not (part.typed or decision)
    return loss._replace(why=words.say("working.lost.late")) if loss and is_refused else loss


def _handwritten(
    pictures: PagePictures, result: Result, language: Language, part: PartResult
) -> Handwritten | None:
    """Return the picture of a scanned answer and how it was read, so that a misreading can be challenged."""
    scan, box = result.counted.scans.get(part.part), result.counted.box(part.part)
    if part.scan_state == "missing" and not part.override:
        return Handwritten([Paragraph(phrase("scans.feedback.missing", language))], False)
    if not (scan and scan.page and box):
        return None
    description = say("scans.feedback.picture", language, part=part.part)
    is_first = part.part == next(iter(scan.page.boxes))  # a page that was not located is shown once, whole
    picture = pictures.drawing(scan.page, box.rect, description) if box.rect or is_first else None
    if part.scan_state in ("doubtful", "by-hand"):
        key = "by-hand" if part.override or part.scan_state == "by-hand" else "doubtful"
    else:
        key = ("read" if box.settled is None else "settled") + ("" if part.typed else "-blank")
    reading = Paragraph(phrase(f"scans.feedback.{key}", language, text=part.typed))
    return Handwritten([*filter(None, [picture]), reading], part.scan_state == "sure")


def _feedback(
    number: int, part: PartResult, words: Words, refused: Mapping[str, str], written: Handwritten | None
) -> Panel:
    assert part.working
    mark, language = part.working, words.language
    if part.typed != mark.typed:  # a late or flagged answer never reached the marker
        mark = replace(mark, typed=part.typed, verdict=Verdict.PENDING, mark=None)
    decision = TeacherMark(part.override.mark, part.override.comment) if part.override else None
    panel = feedback_panel(number, mark, words, decision, written)
    rubric = mark.part.rubric(words) if part.override and part.override.points else []
    if part.override and rubric and len(rubric) == len(part.override.points):
        met = tuple(
            ("✓", point) for point, tick in zip(rubric, part.override.points, strict=True) if tick == "1"
        )
        heading = Paragraph(phrase("classroom.feedback.points", language))
        panel = replace(panel, blocks=(*panel.blocks, heading, Items(met)))
    if part.dropped:
        return Panel("plain", phrase("classroom.feedback.dropped", language, part=part.part), panel.blocks)
    if decision or not refused.get(part.part):
        return panel
    note = phrase("classroom.feedback.refused-answer", language, typed=excerpt(refused[part.part]))
    title = phrase("classroom.feedback.refused-title", language, part=part.part, out_of=figure(part.out_of))
    blocks = (panel.blocks[0], Paragraph(note), *panel.blocks[1:])
    return Panel(panel.tone, panel.title if part.typed else title, blocks)


def _hidden(part: PartResult, words: Words) -> Panel:
    assert part.working
    typed = [phrase("feedback.typed", words.language, typed=part.typed)] if part.typed.strip() else []
    said = (part.working.part.question(words), *typed, words.say("classroom.feedback.shared-part"))
    return Panel("waiting", (part.part,), tuple(map(Paragraph, said)))


def _summary(result: Result, language: Language, hidden: Collection[str]) -> Panel:
    result = result.without(hidden)
    earned, out_of = figure(result.total), figure(result.out_of)
    total = phrase("classroom.feedback.total", language, total=earned, out_of=out_of)
    named = {
        "late": [part.part for part in result.parts if part.concern == "late"],
        "waiting": [part.part for part in result.parts if part.concern not in (None, "late")],
        "refused": list(result.counted.refused),
    }
    notes = [
        phrase(f"classroom.feedback.{key}", language, parts=", ".join(parts))
        for key, parts in named.items()
        if parts
    ]
    if hidden:
        notes.append(phrase("classroom.feedback.shared-total", language, parts=", ".join(hidden)))
    if result.counted.days_late:
        about = {"days": result.counted.days_late, "share": percent(result.penalty_share)}
        about |= {"earned": figure(result.earned), "penalty": figure(result.penalty)}
        notes.insert(0, phrase("classroom.feedback.penalty", language, **about))
    first, *later = result.record.choices
    if later and not (first.days_late or result.pending or hidden):
        better = "late-better" if result.counted.days_late else "in-time-better"
        notes.append(phrase(f"classroom.feedback.{better}", language))
    if result.counted.scans:
        notes.append(phrase("scans.feedback.check", language))
    if result.record.doubts:
        notes.append(phrase("classroom.feedback.doubt", language))
    return Panel("waiting" if result.pending else "note", total, tuple(map(Paragraph, notes)))
