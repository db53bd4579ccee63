"""The marks at the end of a practice exam."""

from collections.abc import Iterator, Sequence

from tutor.documents.document import Block, Panel, Paragraph
from tutor.explain.words import Words
from tutor.language import Language, phrase
from tutor.marking.marker import Verdict, mark_question
from tutor.maths.rounding import short_text
from tutor.pages.feedback import feedback_panel, tone_of
from tutor.pages.questions import setting, titled
from tutor.practice.exercise import Exercise


def results(exercises: Sequence[Exercise], unseen: int, language: Language) -> Iterator[Block]:
    """Each question marked as on a sheet, then the total. `unseen` questions were never reached."""
    counted, written = [], False
    for exercise in exercises:
        variant, number = exercise.variant, exercise.task.number
        words, marks = Words(language, variant), mark_question(variant, exercise.task.answers)
        panels = [feedback_panel(variant, number, mark, words) for mark in marks]
        for mark, panel in zip(marks, panels, strict=True):
            if mark.verdict == Verdict.PENDING:  # there is no teacher to wait for
                panel.title = (f"{number}{mark.part.letter}  ", *phrase("practice.compare", language))
        yield titled(variant, number, words, [*setting(variant, words), *panels])
        counted += [mark for mark in marks if mark.part.kind != "written"]
        written |= any(mark.part.kind == "written" for mark in marks)
    earned, out_of = sum(mark.mark or 0 for mark in counted), sum(mark.part.marks for mark in counted)
    total = phrase("practice.exam.total", language, mark=short_text(earned), out_of=short_text(out_of))
    applying = [key for key, applies in (("written", written), ("unseen", unseen)) if applies]
    notes = [Paragraph(phrase(f"practice.exam.{key}", language, count=unseen)) for key in applying]
    yield Panel(tone_of(earned, out_of), total, tuple(notes))
