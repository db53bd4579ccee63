"""This module holds the part that asks for one number. Its rules of marking are in `tutor.marking`."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from tutor.documents.document import Block, Paragraph
from tutor.explain.equations import equation, exact_text, result_text
from tutor.explain.words import Words
from tutor.explain.working import grounds_of, working_behind
from tutor.language import Math, Rich
from tutor.marking.bands import Band, accepted_band, band_around
from tutor.marking.verdicts import Mark, Verdict
from tutor.maths.exact import Exact
from tutor.maths.fraction import Fraction
from tutor.maths.latex import latex
from tutor.maths.rounding import Numeral, Precision, approximation
from tutor.parts.paper import Comb, MarkingNotes
from tutor.parts.part import CHANCE_OF_VALUE, Key, Part
from tutor.parts.site import SiteLimits, SiteNumber, places_of, range_of, site_number
from tutor.steps.limits import possible_range
from tutor.steps.record import Solution, Step
from tutor.steps.replay import own_mistakes

if TYPE_CHECKING:
    from tutor.answers.reader import Reading
    from tutor.bank.schema import PartSpec
    from tutor.bank.variant import Variant
    from tutor.marking.attempt import Attempt, Question
    from tutor.marking.policy import Policy

_MOST_PARSED = 600  # characters of LaTeX; a longer reading fits no page, so its value stands alone
_CHANCE_OF_COUNT = 0.1


def as_asked(value: Exact, step: Step) -> float:
    """Round a value to the precision that the sheet asks of this step."""
    return float(approximation(value, step.rule.precision).value)


@lru_cache(maxsize=4096)
def _as_written(value: float, precision: Precision) -> Numeral:
    return approximation(Fraction(f"{value:.12g}"), precision)


def _written_range(step: Step, band: Band) -> str:
    """Return the least and the greatest value of a band that have the places which are asked for."""
    unit, (low, high) = Decimal(1).scaleb(0 if step.rule.is_count else -places_of(band)), range_of(band)
    low, high = low.quantize(unit, ROUND_CEILING) + 0, high.quantize(unit, ROUND_FLOOR) + 0
    return approximation(step.defined, step.rule.precision).text if low >= high else f"{low:f} … {high:f}"


class NumberPart(Part):
    kind = "number"
    asks_for_numbers = True

    @classmethod
    def recognise(cls, spec: "PartSpec", ask: str, solution: Solution) -> tuple[str, ...] | None:
        return (ask,) if isinstance(solution.results.get(ask), Step) else None

    def how(self, words: Words) -> Rich:
        return words.say(f"working.how.{self.result(words.solution).rule.answer_form}")

    def answer_space(self, words: Words) -> Comb:
        return Comb()

    def read(self, typed: str, key: Step, question: "Question") -> "Reading | None":
        # This is slow to import, and a sheet does not need it.
        from tutor.answers.context import NumberContext, read_in_context

        def scale() -> float:
            values = (one.value if isinstance(one, Step) else one for one in key.operands)
            return max((abs(float(value or 0)) for value in values), default=0)

        rule = key.rule
        facts = (rule.is_count, rule.precision.significant, rule.log_base)
        return read_in_context(
            typed, NumberContext(question.wording, scale, lambda: possible_range(key, {})[1], *facts)
        )

    def unread_piece(self, typed: str, key: Step, question: "Question") -> str | None:
        from tutor.answers.chains import unread_piece

        return unread_piece(typed)

    def reading_text(self, reading: "Reading", words: Words) -> Rich:
        """Return the number as it was parsed, and its value."""
        parsed = latex(reading.expression)
        if reading.places is not None and "%" not in parsed and len(parsed) <= _MOST_PARSED:
            return (Math(parsed),)
        typed = Fraction(f"{reading.value:.14g}")
        value = approximation(typed, Precision(6, significant=True))
        if len(parsed) > _MOST_PARSED:
            return (Math(value.piece.tex),)
        if parsed == value.piece.tex:
            return (Math(parsed),)
        return (Math(parsed + (" = " if value.value == typed else r" \approx ") + value.piece.tex),)

    def mark(self, attempt: "Attempt", typed: str, policy: "Policy") -> Mark:
        from tutor.marking.numeric_parts import mark_number

        return mark_number(attempt, self, typed, policy)

    def key(self, words: Words) -> Key:
        step: Step = self.result(words.solution)
        value = step.defined
        return Key(approximation(value, step.rule.precision).text, exact_text(value), float(value), step)

    def marking_notes(self, words: Words) -> MarkingNotes:
        keys = [step for step in self.right_results(words.variant) if step.value is not None]
        bands = [accepted_band(step) for step in keys]
        wrong = (_as_written(value, keys[0].rule.precision) for value in self._mistaken(keys[0], words))
        texts = (one.text for one in wrong if not any(band.earns(float(one.text)) for band in bands))
        accepted = (_written_range(step, band) for step, band in zip(keys, bands, strict=True))
        return MarkingNotes(list(dict.fromkeys(accepted)), list(dict.fromkeys(texts)))

    def _mistaken(self, key: Step, words: Words) -> Iterator[float]:
        """Yield what each of the part's own mistakes gives."""
        from tutor.marking.attempt import Attempt

        attempt = Attempt(words.variant, trusts_numbers=True)
        for mistake in own_mistakes(key, words.variant.asked(self.letter)):
            with suppress(ArithmeticError, ValueError):
                yield attempt.unrounded(key, key.wrong_formula(mistake) or key.rule.main, {}, mistake)

    def values_to_report(self, mark: Mark) -> tuple[float | None, float | None]:
        is_wrong = mark.verdict == Verdict.INCORRECT
        wrong = as_asked(Fraction(repr(mark.reading.value)), mark.key) if is_wrong else None
        return as_asked(mark.key.defined, mark.key), wrong

    def key_to_report(self, variant: "Variant") -> float:
        step = self.result(variant.solution)
        return as_asked(step.defined, step)

    def answer_text(self, words: Words, key: Any = None) -> Rich:
        return result_text(key or self.result(words.solution), words)

    def advice(self, words: Words, key: Any = None) -> Rich:
        return words.say("feedback.unreadable.number")

    def is_slip(self, mark: Mark) -> bool:
        return mark.verdict == Verdict.INCORRECT and not mark.mistakes

    def remarks(self, mark: Mark, words: Words) -> Iterator[Block]:
        if breach := mark.breach:
            bound = Fraction(f"{breach.bound:.3f}" if breach.reason else f"{breach.bound:g}")
            yield Paragraph(words.say(f"feedback.impossible.{breach.side}", bound=bound))
            if breach.reason:
                yield Paragraph(words.say(f"feedback.impossible.because.{breach.reason}"))
        yield from super().remarks(mark, words)
        if mark.miscopy:
            typed, meant = mark.miscopy
            yield Paragraph(words.say("feedback.miscopy", typed=typed, meant=f"{meant:.6g}"))
        if mark.verdict == Verdict.METHOD:
            yield Paragraph(words.say("feedback.method"))
        elif mark.blocked_by:
            yield Paragraph(words.say("feedback.impossible.earlier", part=f"({mark.blocked_by})"))
        elif self.is_slip(mark) and not mark.is_withheld:
            yield Paragraph(words.say("feedback.no-mistake"))
        if own := mark.followed:
            yield Paragraph(words.say("feedback.follows"))
            yield equation(own, words)
            if own.value is not None and mark.verdict != Verdict.METHOD:
                band = band_around((float(own.value),) * 2, own.rule.precision)
                if not band.earns(mark.reading.value):
                    yield Paragraph(words.say("feedback.follows-nearly"))

    def working(self, mark: Mark, words: Words) -> Iterator[Block]:
        if mark.verdict != Verdict.CORRECT:
            yield from working_behind(mark.key, words, words.variant.asked())
            yield from grounds_of(mark.key, words)
        elif words.calculations and mark.key not in words.calculations:
            return
        yield equation(mark.key, words)

    def blind_chance(self, variant: "Variant") -> float:
        return _CHANCE_OF_COUNT if self.result(variant.solution).rule.is_count else CHANCE_OF_VALUE

    def for_site(self, words: Words, limits: SiteLimits) -> SiteNumber:
        return site_number(self, words, limits)
