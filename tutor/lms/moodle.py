"""This module writes Moodle XML: a category for each problem, and a cloze question for each variant."""

import math
from base64 import b64encode
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import BinaryIO

from tutor.bank.variant import Variant
from tutor.documents.environment import marks_text
from tutor.explain.words import Words
from tutor.lms.cloze import MOODLE, as_shown, gap
from tutor.lms.content import Passage
from tutor.lms.parts import EssayPart, NumberPart, PickPart, site_parts
from tutor.lms.pools import Package, Pool, SiteQuestion, xml
from tutor.pages.questions import setting, worked

_MOST_PLACES = 9  # some versions add 1e-14 to every tolerance, and nobody can count that many zeros


def write_moodle(package: Package, file: BinaryIO) -> None:
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
    for pool in package.pools:
        for question in package.questions(pool, _pose):
            file.writelines(_elements(package, pool, question))
    file.write(b"</quiz>\n")


def _pose(variant: Variant, words: Words) -> SiteQuestion:
    asks = site_parts(variant, words, most_places=_MOST_PLACES, alone=False)
    return SiteQuestion(variant, words, MOODLE.passage(setting(variant, words), words.language), asks)


def _elements(package: Package, pool: Pool, question: SiteQuestion) -> Iterator[bytes]:
    if not (asks := list(_expressible(pool, question))):
        return
    if not pool.questions:
        names = (package.title, f"{pool.title} ({pool.problem.id})")
        path = "/".join(name.lstrip("/").replace("/", "//") for name in names)
        yield xml("moodle-category.xml", path=f"$course$/top/{path}")
    pool.questions += 1
    solution = MOODLE.passage(worked(question.variant, question.words), pool.language)
    solution = Passage(as_shown(solution.html), solution.figures)
    text = Passage(_text(pool, question, asks), question.setting.figures)
    name = f"{pool.problem.id}-{pool.questions:0{len(str(pool.copies))}}"
    yield xml("moodle-question.xml", name=name, text=text, solution=solution, encoded=_encoded)


def _encoded(svg: str) -> str:
    return b64encode(svg.encode()).decode()


def _expressible(pool: Pool, question: SiteQuestion) -> Iterator[NumberPart | PickPart]:
    for ask in question.asks:
        if isinstance(ask, EssayPart):
            pool.note(ask.letter, "written-moodle")
        elif isinstance(ask, PickPart) and len(ask.options) < 2:
            pool.note(ask.letter, "one-option")  # Moodle would refuse the whole file
        else:
            pool.note_form(ask)
            yield ask


def _text(pool: Pool, question: SiteQuestion, asks: Sequence[NumberPart | PickPart]) -> str:
    words, weights = question.words, _whole_weights([ask.marks for ask in asks])
    if weights != [ask.marks for ask in asks]:
        pool.note("", "weights")
    pieces = [as_shown(question.setting.html)]
    if any(isinstance(ask, NumberPart) for ask in asks):
        pieces.append(f"<p>{MOODLE.inline(words.say('lms.instructions'))}</p>")
    for ask, weight in zip(asks, weights, strict=True):
        asked = f"<b>({ask.letter})</b> {MOODLE.inline(ask.prompt)} [{marks_text(weight, words.language)}]"
        how = f"<br><small>{MOODLE.inline(ask.how)}</small>" if ask.how else ""
        pieces.append(as_shown(f'<p style="margin-bottom:.3em">{asked}{how}</p>'))
        pieces.append(f'<div style="margin-bottom:1em">{gap(ask, weight, words)}</div>')
    return "\n".join(pieces)


def _whole_weights(marks: Sequence[float]) -> list[int]:
    """Return whole weights in the same proportions. With any other weight, Moodle prints the answer."""
    if all(mark == int(mark) for mark in marks):
        return list(map(int, marks))
    shares = [max(Fraction(mark).limit_denominator(100), Fraction(1, 100)) for mark in marks]
    factor = min(math.lcm(*(share.denominator for share in shares)), 100)
    return [round(share * factor) for share in shares]
