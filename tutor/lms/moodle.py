"""This module writes Moodle XML: a category for each problem, and a cloze question for each variant.

A gap in a cloze question is written like `{2:NUMERICAL:=0.75:0.0005~%50%0.7#Feedback~*#Feedback}`.
"""

import math
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from html import escape
from itertools import combinations, islice
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO

from markupsafe import Markup

from tutor.documents.characters import visible
from tutor.documents.environment import marks_text
from tutor.documents.formulas.unicode import as_unicode
from tutor.documents.html import Spelling, inline
from tutor.explain.words import Words
from tutor.language import Language, Rich
from tutor.lms.pools import QUESTIONS, Package, Passage, Pool, SiteMarkup, SiteQuestion, site_questions, xml
from tutor.maths.fraction import Fraction
from tutor.parts.site import (
    MistakenValue,
    NumberKey,
    Range,
    SiteLimits,
    SiteNumber,
    SitePicks,
    diagnosis,
    written,
)
from tutor.workers import BATCH

_MOST_PLACES = 9  # some versions add 1e-14 to every tolerance, and nobody can count that many zeros
MOODLE = SiteMarkup(r"\[%s\]", "@@PLUGINFILE@@", ".svg")

_UNICODE = Spelling(lambda tex, _displayed: escape(visible(as_unicode(tex)), quote=False), str)
_OPENS_GAP = re.compile(r"\{(?=#|[0-9]*:)")
_ACTS_AS_SYNTAX = re.compile(r"~|^[=%]|\\$")
# Moodle's default filter turns these into pictures, even inside a word or a tag.
_EMOTICONS = (
    ":-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ xx-P |-. }-] "
    "(grr) (h) (heart) (y) (n) (martin)"
)
_EMOTICON = re.compile("|".join(map(re.escape, [*_EMOTICONS.split(), "( )"])))


def write_moodle(package: Package, file: BinaryIO) -> None:
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
    for _, folder in package.written(_write_pool):
        with (folder / QUESTIONS).open("rb") as questions:
            copyfileobj(questions, file)
    file.write(b"</quiz>\n")


def _write_pool(package: Package, place: int, folder: Path) -> None:
    pool = package.pools[place]
    with (folder / QUESTIONS).open("wb") as file:
        questions = iter(package.questions(pool, _pose))
        while batch := list(islice(questions, BATCH)):
            file.writelines(_elements(package, pool, batch))


def _pose(batch: Sequence[Words]) -> list[SiteQuestion]:
    return site_questions(batch, MOODLE, SiteLimits(_MOST_PLACES, asks_alone=False))


def _elements(package: Package, pool: Pool, batch: Sequence[SiteQuestion]) -> Iterator[bytes]:
    kept = [(question, asks) for question in batch if (asks := list(_expressible(pool, question)))]
    if kept and not pool.questions:
        names = (package.title, f"{pool.title} ({pool.problem.id})")
        path = "/".join(name.lstrip("/").replace("/", "//") for name in names)
        yield xml("moodle-category.xml", path=f"$course$/top/{path}")
    texts = [Passage(_text(pool, question, asks), question.setting.figures) for question, asks in kept]
    solutions = [MOODLE.passage(question.solution, pool.language) for question, _ in kept]
    for text, (html, figures) in zip(texts, solutions, strict=True):
        pool.questions += 1
        name = f"{pool.problem.id}-{pool.questions:0{len(str(pool.copies))}}"
        solution = Passage(_as_shown(html), figures)
        yield xml("moodle-question.xml", name=name, text=text, solution=solution, encoded=_encoded)


def _encoded(svg: str) -> Markup:
    return Markup(b64encode(svg.encode()).decode())


def _expressible(pool: Pool, question: SiteQuestion) -> Iterator[SiteNumber | SitePicks]:
    for ask in question.asks:
        if not isinstance(ask, SiteNumber | SitePicks):
            pool.note(ask.letter, "written-moodle")
        elif isinstance(ask, SitePicks) and len(ask.options) < 2:
            pool.note(ask.letter, "one-option")  # Moodle would refuse the whole file
        else:
            pool.note_form(ask)
            yield ask


def _text(pool: Pool, question: SiteQuestion, asks: Sequence[SiteNumber | SitePicks]) -> str:
    words, weights = question.words, _whole_weights([ask.marks for ask in asks])
    if weights != [ask.marks for ask in asks]:
        pool.note("", "weights")
    pieces = [_as_shown(question.setting.html)]
    if any(isinstance(ask, SiteNumber) for ask in asks):
        pieces.append(f"<p>{MOODLE.inline(words.say('lms.instructions'))}</p>")
    for ask, weight in zip(asks, weights, strict=True):
        asked = f"<b>({ask.letter})</b> {MOODLE.inline(ask.prompt)} [{marks_text(weight, words.language)}]"
        how = f"<br><small>{MOODLE.inline(ask.how)}</small>" if ask.how else ""
        pieces.append(_as_shown(f'<p style="margin-bottom:.3em">{asked}{how}</p>'))
        pieces.append(f'<div style="margin-bottom:1em">{_gap(ask, weight, words)}</div>')
    return "\n".join(pieces)


def _whole_weights(marks: Sequence[float]) -> list[int]:
    """Return whole weights in the same proportions. With any other weight, Moodle prints the answer."""
    if all(mark == int(mark) for mark in marks):
        return list(map(int, marks))
    shares = [max(Fraction(mark).limit_denominator(100), Fraction(1, 100)) for mark in marks]
    factor = min(math.lcm(*(share.denominator for share in shares)), 100)
    return [round(share * factor) for share in shares]


def _as_shown(html: str) -> str:
    """Return HTML that Moodle shows as it is, and does not take for a gap, a placeholder or an emoticon."""
    html = _OPENS_GAP.sub("&#123;", html)
    while _EMOTICON.search(html):  # the semicolon of an entity can start another one
        html = _EMOTICON.sub(lambda found: f"{found[0][:-1]}&#{ord(found[0][-1])};", html)
    return html


@lru_cache(maxsize=2048)
def _inside_gap(html: str) -> str:
    """Return HTML with one more layer of entities and backslashes, which Moodle undoes inside a gap.

    A bare `&#125;` is not used, because recent versions end an answer at its `#`.
    """
    html = _as_shown(_ACTS_AS_SYNTAX.sub(lambda sign: f"&#{ord(sign[0])};", html))
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")


def _gap(ask: SiteNumber | SitePicks, weight: int, words: Words) -> str:
    if isinstance(ask, SiteNumber):
        kind, options = "NUMERICAL", _numeric_options(ask, words)
    else:
        kind, options = "MULTICHOICE_V" if ask.is_single else "MULTIRESPONSE", _named_options(ask)
    return f"{{{weight}:{kind}:{'~'.join(options)}}}"


@lru_cache(maxsize=4096)
def _feedback(text: Rich) -> str:
    """Return what follows a number's option. Moodle does not typeset that, so formulas are Unicode."""
    return f"#{_inside_gap(str(inline(text, _UNICODE)))}"


@lru_cache(maxsize=4096)
def _diagnosis(language: Language, *mistakes: Rich) -> str:
    return _feedback(diagnosis(mistakes, Words(language)))


def _named_options(ask: SitePicks) -> Iterator[str]:
    wrong = "" if ask.is_single else f"%-{_cost_of_wrong_tick(ask)}%"
    for option in ask.options:
        answer = ("=" if option.is_right else wrong) + _inside_gap(MOODLE.inline(option.text))
        yield f"{answer}#{_inside_gap(MOODLE.inline(option.feedback))}" if option.feedback else answer


def _cost_of_wrong_tick(ask: SitePicks) -> int:
    """Return the percentage that a wrong tick costs. By default, ticking all pays when most are right.

    It is a whole number, since older versions print a decimal one beside the option.
    """
    right = sum(option.is_right for option in ask.options)
    wrong = len(ask.options) - right
    return math.ceil(100 / max(1, wrong if ask.has_statements else min(right, wrong)))


def _numeric_options(ask: SiteNumber, words: Words) -> Iterator[str]:
    """Yield the options, in order: the first that matches wins, and a mistake earns nothing."""
    for key in ask.keys:
        yield from _right_options(key)
    for reached, texts in _diagnosed_ranges(ask.mistakes):
        yield f"%0%{_as_tolerance(reached)}{_diagnosis(words.language, *texts)}"
    for near in dict.fromkeys(key.imprecise for key in ask.keys if key.imprecise):
        yield f"%50%{_as_tolerance(near)}" + _feedback(words.say("feedback.imprecise"))
    yield "*" + _feedback(words.say("lms.no-mistake"))


def _right_options(key: NumberKey) -> Iterator[str]:
    """Yield the key, which Moodle shows as the right answer, the band if that is off centre, and the rest."""
    low, high = key.accepted
    margin = min(key.shown - low, high - key.shown)
    yield "=" + _as_tolerance(Range(key.shown - margin, key.shown + margin))
    if high - low > 2 * margin:
        yield "=" + _as_tolerance(key.accepted)
    yield from ("=" + _as_tolerance(run) for run in key.reached)


@lru_cache(maxsize=4096)
def _as_tolerance(values: Range) -> str:
    """Return `centre:tolerance`. The tolerance is a little larger, because Moodle compares floats."""
    centre, tolerance = (values.low + values.high) / 2, (values.high - values.low) / 2
    spare = Decimal(1).scaleb(tolerance.adjusted() - 5) if tolerance else 0
    return f"{written(centre)}:{written(tolerance + spare)}"


def _diagnosed_ranges(mistakes: Sequence[MistakenValue]) -> Iterable[tuple[Range, list[Rich]]]:
    """Return each range with its feedback. Where mistakes overlap, that range comes first."""
    ranges = [mistake.reached for mistake in mistakes]
    overlaps = [one.within(other) for one, other in combinations(ranges, 2) if one.meets(other)]
    options = [(values, _feedback_on(values, mistakes)) for values in dict.fromkeys([*overlaps, *ranges])]
    return sorted(options, key=lambda option: -len(option[1]))


def _feedback_on(values: Range, mistakes: Sequence[MistakenValue]) -> list[Rich]:
    return list({mistake.feedback: None for mistake in mistakes if mistake.reached.covers(values)})
