"""This module puts a variant's parts into forms that a course site can mark: a number, or options.

A site cannot follow a student's tie-break, so it accepts the result of each.
"""

import math
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from itertools import repeat
from typing import Literal, NamedTuple, TypeAlias

from tutor.bank.variant import Variant
from tutor.explain.words import Words
from tutor.language import Math, Rich
from tutor.marking.bands import Band, accepted_band, reached_band
from tutor.marking.question import Part
from tutor.maths.rounding import rounded
from tutor.pages.questions import prompt, prompt_text, right_results
from tutor.steps.record import Choice, Step
from tutor.steps.replay import Replay, own_mistakes

ROOT_MARKS = 2  # at most: one attribute can be guessed, as a whole tree cannot
_SMALLEST_UNIT = 1e-290  # a band with a smaller one holds zero alone


class Range(NamedTuple):
    """This is a range that includes both of its ends."""

    low: Decimal
    high: Decimal

    def meets(self, other: "Range") -> bool:
        return self.low <= other.high and other.low <= self.high

    def within(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))

    def scaled(self, power: int) -> "Range":
        return Range(self.low.scaleb(power), self.high.scaleb(power)) if power else self

    def widened_to(self, places: int) -> "Range":
        """Return the least range around this one whose ends have no more decimal places."""
        low = self.low.scaleb(places).to_integral_value(ROUND_FLOOR)
        high = self.high.scaleb(places).to_integral_value(ROUND_CEILING)
        return Range(low.scaleb(-places), high.scaleb(-places))


def meant(value: float) -> Decimal:
    """Return the decimal that a float stands for: 0.1255, not 0.12549999999999999."""
    return Decimal(f"{value:.13g}")


def places_of(band: Band) -> int:
    """Return the number of decimal places that are asked for."""
    return -meant(band.unit).adjusted() if band.unit > _SMALLEST_UNIT else 0


def range_of(band: Band) -> Range:
    ends = Range(meant(band.low), meant(band.high))
    return ends.widened_to(places_of(band) + 3) if band.unit > _SMALLEST_UNIT else Range(Decimal(), Decimal())


def imprecise_values(band: Band) -> list[Decimal]:
    ends = {meant(value) for value in band.short if band.is_short(value) and not band.holds(value)}
    return sorted(ends)


def written(value: Decimal) -> str:
    """Return the value with no exponent, no trailing zeros and no sign on a zero."""
    return f"{value.normalize():f}" if value else "0"


class NumberKey(NamedTuple):
    shown: Decimal  # to the precision asked
    accepted: Range
    imprecise: Sequence[Decimal]
    is_zero: bool


class MistakenValue(NamedTuple):
    """This is the value that a named mistake gives."""

    reached: Range
    feedback: Rich
    places: int  # to which it would be typed

    @property
    def shown(self) -> Decimal:
        return rounded(float(sum(self.reached)) / 2, self.places)


class PickOption(NamedTuple):
    text: Rich
    is_right: bool
    feedback: Rich = ()


@dataclass(slots=True)
class NumberPart:
    letter: str
    marks: float
    prompt: Rich
    how: Rich
    keys: Sequence[NumberKey]  # several where the value depends on how a tie is broken
    mistakes: Sequence[MistakenValue]
    is_rescaled: bool


@dataclass(slots=True)
class PickPart:
    letter: str
    marks: float
    prompt: Rich
    how: Rich
    options: Sequence[PickOption]
    kind: Literal["choice", "root", "set", "tied-set", "statements"]

    @property
    def is_single(self) -> bool:
        return self.kind in ("choice", "root")


@dataclass(slots=True)
class EssayPart:
    letter: str
    marks: float
    prompt: Rich
    how: Rich = ()


SitePart: TypeAlias = NumberPart | PickPart | EssayPart


def site_parts(variant: Variant, words: Words, *, most_places: int, alone: bool) -> list[SitePart]:
    """Return the parts. A number that needs over `most_places` is rescaled.

    A part that is asked `alone` also diagnoses the mistakes of earlier parts.
    """
    asks: list[SitePart] = []
    earlier: set[str] = set()
    for part in variant.parts:
        if part.kind == "written":
            asks.append(EssayPart(part.letter, part.marks, prompt_text(variant, part, words)))
        elif part.truths:
            asks.append(_statements(variant, part, words))
        elif part.kind == "number":
            asks.append(_number(variant, part, words, () if alone else earlier, most_places))
        else:
            asks.append(_names(variant, part, words))
        earlier.add(part.step)
    return asks


def _statements(variant: Variant, part: Part, words: Words) -> PickPart:
    asked = prompt(variant, part, 1, words)
    options = [
        PickOption((f"{letter}. ", *text), true)
        for (letter, text), true in zip(asked.statements, part.truths, strict=True)
    ]
    return PickPart(
        part.letter, part.marks, asked.text, words.say("lms.how.statements"), options, "statements"
    )


def _names(variant: Variant, part: Part, words: Words) -> PickPart:
    choices = [choice for choice in right_results(variant, part) if isinstance(choice, Choice)]
    first, right = choices[0], {name for choice in choices for name in (*choice.sure, *choice.tied)}
    options = [
        PickOption((words.name(name),), name in right, () if name in right else _why(first, name, words))
        for name in first.options
    ]
    if part.kind == "tree":
        return PickPart(part.letter, min(part.marks, ROOT_MARKS), words.say("lms.root"), (), options, "root")
    text = prompt_text(variant, part, words)
    if not first.is_set:
        return PickPart(part.letter, part.marks, text, (), options, "choice")
    kind: Literal["set", "tied-set"] = "set" if right == set(first.picked) else "tied-set"
    return PickPart(part.letter, part.marks, text, words.say(f"lms.how.{kind}"), options, kind)


def _why(choice: Choice, name: str, words: Words) -> Rich:
    mistakes = [] if choice.is_set else [id for id, picks in choice.slips.items() if tuple(picks) == (name,)]
    return diagnosis([_mistake_at(choice, mistake, words) for mistake in mistakes], words)


def diagnosis(mistakes: Sequence[Rich], words: Words) -> Rich:
    """Return the feedback that names every mistake which gives one answer."""
    if not mistakes:
        return ()
    lead = words.say("feedback.mistakes" if len(mistakes) > 1 else "feedback.mistake")
    space = words.say("working.space")
    return (*lead, *(piece for text in mistakes for piece in (*space, *text)))


def _number(
    variant: Variant, part: Part, words: Words, earlier: Container[str], most_places: int
) -> NumberPart:
    results = right_results(variant, part)
    steps = [step for step in results if isinstance(step, Step) and step.value is not None]
    bands = [accepted_band(step) for step in steps]
    # In thousands, so that the factor says little about the answer.
    power = 3 * math.ceil(max(0, max(map(places_of, bands)) - most_places) / 3)
    keys = {key.accepted: key for key in map(_key, steps, bands, repeat(power))}
    mistakes = list(_mistaken_values(steps[0], earlier, power, words))
    text, how = prompt_text(variant, part, words), _how(steps[0], power, words)
    return NumberPart(part.letter, part.marks, text, how, list(keys.values()), mistakes, power > 0)


def _key(step: Step, band: Band, power: int) -> NumberKey:
    is_zero = step.value == 0
    if step.rule.is_count:
        count = meant(band.low)
        return NumberKey(count, Range(count, count), (), is_zero)
    shown = rounded(step.defined, places_of(band)).scaleb(power)
    imprecise = [value.scaleb(power) for value in imprecise_values(band)]
    return NumberKey(shown, range_of(band).scaled(power), imprecise, is_zero)


def _mistaken_values(
    step: Step, earlier: Container[str], power: int, words: Words
) -> Iterator[MistakenValue]:
    """Yield what each mistake gives, unless it is the right value, as with ln in a gain ratio."""
    key = float(step.defined)
    for mistake, made_at in own_mistakes(step, earlier).items():
        feedback = _mistake_at(made_at, mistake, words)
        for _, reach in Replay(mistake=mistake).outcomes(step):
            if math.isfinite(sum(reach)) and not (band := reached_band(step, reach)).holds(key):
                yield MistakenValue(range_of(band).scaled(power), feedback, places_of(band) - power)


def _mistake_at(result: Step | Choice, mistake: str, words: Words) -> Rich:
    return words.entry(result, f"mistakes.{mistake}") or (mistake,)


def _how(step: Step, power: int, words: Words) -> Rich:
    how = words.say(f"lms.how.{step.rule.answer_form}")
    if not power:
        return how
    factor = "1000" if power == 3 else Math(f"10^{{{power}}}")
    return (*words.say("lms.how.rescaled", factor=factor), *words.say("working.space"), *how)
