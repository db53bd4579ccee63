"""Moodle's embedded answers: `{2:NUMERICAL:=0.75:0.0005~%50%0.7#Feedback~*#Feedback}`."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import combinations

from tutor.explain.words import Words
from tutor.language import Rich
from tutor.lms.asks import Key, Number, Pick, Slip, diagnosis
from tutor.lms.content import Site
from tutor.lms.ranges import Range, written

MOODLE = Site(r"\[%s\]", "@@PLUGINFILE@@", ".svg")

_OPENS_GAP = re.compile(r"\{(?=#|[0-9]*:)")
_ACTS_AS_SYNTAX = re.compile(r"~|^[=%]|\\$")


def outside_gaps(html: str) -> str:
    """The same HTML, with no brace that Moodle would take for a gap or for its placeholder `{#1}`."""
    return _OPENS_GAP.sub("&#123;", html)


@lru_cache(maxsize=2048)
def inside_gap(text: Rich) -> str:
    """Moodle undoes one layer of entities and backslashes, and shows what is left as HTML.

    A bare `&#125;` is not used: recent versions end an answer at its `#`.
    """
    html = _ACTS_AS_SYNTAX.sub(lambda sign: f"&#{ord(sign[0])};", outside_gaps(MOODLE.inline(text)))
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")


def gap(ask: Number | Pick, weight: int, words: Words) -> str:
    if isinstance(ask, Number):
        kind, options = "NUMERICAL", _numeric_options(ask, words)
    else:
        kind, options = "MULTICHOICE_V" if ask.is_single else "MULTIRESPONSE", _named_options(ask)
    return f"{{{weight}:{kind}:{'~'.join(options)}}}"


def _with_feedback(option: str, feedback: Rich) -> str:
    return f"{option}#{inside_gap(feedback)}" if feedback else option


def _named_options(ask: Pick) -> Iterator[str]:
    wrong = "" if ask.is_single else f"%-{_cost_of_wrong_tick(ask)}%"
    for option in ask.options:
        yield _with_feedback(("=" if option.is_right else wrong) + inside_gap(option.text), option.feedback)


def _cost_of_wrong_tick(ask: Pick) -> int:
    """The wrong options share a whole mark. By Moodle's default, ticking all pays when most are right.

    It is a whole percentage, since older versions print a decimal one beside the option.
    """
    right = sum(option.is_right for option in ask.options)
    wrong = len(ask.options) - right
    return math.ceil(100 / max(1, wrong if ask.kind == "statements" else min(right, wrong)))


def _numeric_options(ask: Number, words: Words) -> Iterator[str]:
    """The first that matches wins, so nothing later can take a mark away."""
    for key in ask.keys:
        yield from _right_options(key)
    for value in dict.fromkeys(value for key in ask.keys for value in key.imprecise):
        yield _with_feedback(f"%50%{written(value)}:0", words.say("feedback.imprecise"))
    for reached, mistakes in _diagnosed_ranges(ask.slips):
        yield _with_feedback(f"%0%{_as_tolerance(reached)}", diagnosis(mistakes, words))
    yield _with_feedback("*", words.say("lms.no-mistake"))


def _right_options(key: Key) -> Iterator[str]:
    """Moodle shows the first as the right answer, so it is the key; the band need not centre on that."""
    low, high = key.accepted
    margin = min(key.shown - low, high - key.shown)
    yield "=" + _as_tolerance(Range(key.shown - margin, key.shown + margin))
    if high - low > 2 * margin:
        yield "=" + _as_tolerance(key.accepted)


def _as_tolerance(values: Range) -> str:
    """Moodle adds and subtracts in floats, so the tolerance has a hair to spare."""
    centre, tolerance = (values.low + values.high) / 2, (values.high - values.low) / 2
    spare = Decimal(1).scaleb(tolerance.adjusted() - 5) if tolerance else 0
    return f"{written(centre)}:{written(tolerance + spare)}"


def _diagnosed_ranges(slips: Sequence[Slip]) -> Iterable[tuple[Range, list[Rich]]]:
    """Each overlap of mistakes, with the feedback of them all, comes before any mistake by itself."""
    overlaps = [a.reached.within(b.reached) for a, b in combinations(slips, 2) if a.reached.meets(b.reached)]
    ranges = dict.fromkeys([*overlaps, *(slip.reached for slip in slips)])
    options = [(values, _feedback_on(values, slips)) for values in ranges]
    return sorted(options, key=lambda option: -len(option[1]))


def _feedback_on(values: Range, slips: Sequence[Slip]) -> list[Rich]:
    covering = (slip for slip in slips if slip.reached.low <= values.low and values.high <= slip.reached.high)
    return list(dict.fromkeys(slip.feedback for slip in covering))
