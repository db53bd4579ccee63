"""This module finds the likeliest readings of a question's boxes, and weighs their rivals.

A reading weighs as much as it fits the ink, times the chance that a student writes it. The likeliest readings
are marked. Then each box in turn is read in its other ways, to see which marks would change.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from tutor.handwriting.candidates import Candidates
from tutor.handwriting.dependence import dependants
from tutor.handwriting.spellings import (
    differing_places,
    edits_between,
    figures,
    is_one_digit_from,
    one_edit_from,
    plain_value,
)
from tutor.marking.attempt import Attempt
from tutor.marking.bands import Band, accepted_band
from tutor.marking.marker import Mark, Policy, Verdict, mark_question
from tutor.marking.verdicts import SLIPS
from tutor.maths.rounding import approximation
from tutor.steps.record import Step

if TYPE_CHECKING:
    from tutor.bank.variant import Variant

FULL = (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)

# Any character may be misread as any other, whatever the networks say, and more often where they are unsure.
_MISREAD, _MISREAD_IF_UNSURE = 5e-5, 0.005
_PLAINLY_SEEN = 0.2  # a reading with more is looked into, even if another is marked
_WORTH_MARKING = 0.002  # a lighter rival is judged by its own part's bands alone
_CLEARLY_BETTER = 1.5
_MOST_MOVES = 8

# These are the chances that a student writes one text of each kind.
_RIGHT, _FOLLOWING, _PLACE_SHORT, _NAMED_MISTAKE = 0.6, 0.1, 0.02, 0.02
# These are shared among all the texts of their kind.
_DIGIT_OUT, _OTHERWISE_WRONG = 0.1, 0.2


class Rival(NamedTuple):
    """This is another reading of one box."""

    text: str
    weight: float  # against the reading that is marked
    changes: set[str]  # the letters of the parts whose marks would differ


def _usual_figures(keys: set[str]) -> int:
    return max(3, *map(figures, keys))


class Readings:
    """This holds the marks of the likeliest readings, and each box's rivals, by the part's letter."""

    def __init__(
        self, variant: "Variant", boxes: Mapping[str, Candidates], settled: Mapping[str, str], policy: Policy
    ) -> None:
        self._variant, self._boxes, self._policy = variant, boxes, policy
        self._marked_before: dict[tuple[str, ...], dict[str, Mark]] = {}
        self.chances = {
            letter: {text: chance for text, chance in box.texts if plain_value(text) is not None}
            for letter, box in boxes.items()
            if box.best
        }
        results = {
            part.letter: part.result(variant.solution) for part in variant.parts if len(part.steps) == 1
        }
        keys = {letter: result for letter, result in results.items() if isinstance(result, Step)}
        self._keys = {letter: self._spellings(letter, key) for letter, key in keys.items()}
        first = {letter: self._likeliest(letter, [accepted_band(keys[letter])]) for letter in self.chances}
        self._weigh({**settled, **first})
        for _ in range(_MOST_MOVES):
            moves = [
                (rival.weight, letter, rival.text)
                for letter, rivals in self.rivals.items()
                for rival in rivals
                if rival.weight > _CLEARLY_BETTER and rival.text in self.chances[letter]
            ]
            if not moves:
                break
            _, letter, text = max(moves)
            self._weigh(self._texts | {letter: text})

    def _spellings(self, letter: str, key: Step) -> set[str]:
        """Return the key as it is written in a comb, and as this student may have written it."""
        band, usual = accepted_band(key), approximation(key.defined, key.rule.precision).text
        right = [text for text in self.chances.get(letter, ()) if band.holds(plain_value(text) or 0)]
        return {f"{Decimal(usual):f}", *right[:1]}

    def _likeliest(self, letter: str, bands: Sequence[Band]) -> str:
        chances = self.chances[letter]
        return max(chances, key=lambda text: chances[text] * self._guessed(letter, text, bands, _RIGHT))

    def _weigh(self, texts: dict[str, str]) -> None:
        self._texts, self.marks = texts, self._marked(texts)
        self.rivals = {letter: list(self._rivals(letter)) for letter in self.chances}

    def _marked(self, texts: Mapping[str, str]) -> dict[str, Mark]:
        if (key := tuple(texts.values())) not in self._marked_before:
            marks = mark_question(self._variant, texts, self._policy)
            self._marked_before[key] = {mark.part.letter: mark for mark in marks}
        return self._marked_before[key]

    def _rivals(self, letter: str) -> Iterator[Rival]:
        """Yield a box's other readings. Marking is slow, so it is kept for those that could matter."""
        mark, chances = self.marks[letter], self.chances[letter]
        bands = mark.right_bands or [accepted_band(mark.key)]
        affected, expected = self._affected(mark), self._expected(mark)
        is_only_anchor = self._is_only_anchor(mark)
        for text, chance in self._others(mark, bands).items():
            fit, value = chance / chances[mark.typed], plain_value(text) or 0
            own = (
                self._guessed(letter, text, bands, _RIGHT if bands[0].holds(value) else _FOLLOWING) / expected
            )
            weight = fit * own * prod(self._gain(later, mark, value) for later in affected)
            share = self._share(value, bands)
            matters = (weight > _WORTH_MARKING or fit > 1) and (affected or 0 < share < 1)
            if weight > _CLEARLY_BETTER or matters or (is_only_anchor and fit > _WORTH_MARKING):
                marks = self._marked(self._texts | {letter: text})
                gain = prod(
                    self._expected(marks[one]) / self._expected(self.marks[one]) for one in self._keys
                )
                yield Rival(
                    text, fit * gain, {one for one in marks if marks[one].mark != self.marks[one].mark}
                )
            else:
                yield Rival(text, weight, set() if share * mark.part.marks == mark.mark else {letter})

    def _is_only_anchor(self, mark: Mark) -> bool:
        """Return whether this is the one right number, without which no follow-through would earn."""
        verdicts = [one.verdict for one in self.marks.values() if one.part.letter in self._keys]
        is_only_right = mark.verdict == Verdict.CORRECT and verdicts.count(Verdict.CORRECT) == 1
        return is_only_right and Verdict.FOLLOW_THROUGH in verdicts

    def _others(self, mark: Mark, bands: Sequence[Band]) -> dict[str, float]:
        """Return the other readings, with right answers that a few misread characters would hide."""
        letter = mark.part.letter
        others = dict(self.chances[letter])
        for seen, chance in self.chances[letter].items():
            if mark.verdict not in FULL and (seen == mark.typed or chance > _PLAINLY_SEEN):
                for text, misread in self._hidden_by(letter, seen, bands):
                    others[text] = others.get(text, 0) + chance * misread
        del others[mark.typed]
        return others

    def _hidden_by(self, letter: str, seen: str, bands: Sequence[Band]) -> Iterator[tuple[str, float]]:
        """Yield each right answer that could be misread as this text, with the chance of that."""
        keys, texts = self._keys[letter], self._boxes[letter].texts
        near = {key: edits_between(key, seen) for key in keys}
        near |= dict.fromkeys(one_edit_from(seen, figures(seen) < _usual_figures(keys)), 1)
        for text, edits in near.items():
            value = plain_value(text)
            if text != seen and value is not None and any(band.holds(value) for band in bands):
                places = differing_places(seen, text)
                doubt = sum(chance for other, chance in texts if places & differing_places(seen, other))
                yield text, (_MISREAD + _MISREAD_IF_UNSURE * doubt) ** edits

    def _affected(self, mark: Mark) -> list[Mark]:
        """Return the other marks that a different answer here could change."""
        others = [one for one in self.marks.values() if one is not mark]
        unsafe = [one for one in others if one.verdict not in (Verdict.CORRECT, Verdict.BLANK)]
        letters = dependants(self._variant, mark.part) if unsafe else set()
        return [one for one in unsafe if one.part.letter in letters or one.is_withheld]

    def _share(self, value: float, bands: Sequence[Band]) -> float:
        """Return the share of the marks that a value earns by these bands, of which the key's is first."""
        if any(band.holds(value) for band in bands):
            return 1 if bands[0].holds(value) else self._policy.follow_through
        return self._policy.imprecise * any(band.is_near(value) for band in bands)

    def _gain(self, later: Mark, earlier: Mark, value: float) -> float:
        """Return about how much likelier a later answer is, if the earlier one has this value."""
        if later.part.letter not in self._keys or not later.reading or later.followed:
            return 1
        numbers = {
            one.part.step: value if one is earlier else one.reading.value
            for one in self.marks.values()
            if one.part.letter < later.part.letter and one.part.letter in self._keys and one.reading
        }
        attempt = Attempt(self._variant, trusts_numbers=True, own_numbers={earlier.part.step: value})
        for route in later.key.routes():
            with suppress(ArithmeticError):
                follows = attempt.unrounded(later.key, route, numbers)
                if abs(follows - later.reading.value) <= min(0.01 * max(1, abs(follows)), 0.1 * abs(follows)):
                    return max(1, _FOLLOWING / self._expected(later))
        return 1

    def _expected(self, mark: Mark) -> float:
        """Return the chance that a student writes what was marked."""
        letter, text = mark.part.letter, mark.typed
        if plain_value(text) is None:
            return 1  # it is blank or was typed by the teacher, and so is the same in every reading
        if mark.verdict in FULL or mark.is_withheld:  # what follows is as likely, whether or not it earns
            return self._chance_of(letter, text, _RIGHT if mark.verdict == Verdict.CORRECT else _FOLLOWING)
        if not SLIPS.issuperset(mark.mistakes):
            return self._chance_of(letter, text, _NAMED_MISTAKE)
        return self._guessed(letter, text, mark.right_bands, 0)

    def _guessed(self, letter: str, text: str, bands: Sequence[Band], if_right: float) -> float:
        """Return about that chance, without marking the text."""
        value = plain_value(text) or 0
        if any(band.holds(value) for band in bands):
            return self._chance_of(letter, text, if_right)
        return self._chance_of(letter, text, _PLACE_SHORT * any(band.is_short(value) for band in bands))

    def _chance_of(self, letter: str, text: str, of_its_kind: float) -> float:
        keys, length = self._keys[letter], figures(text)
        # A decimal with more digits than were asked for is one of many such.
        spare = 0 if "/" in text else max(length - _usual_figures(keys), 0)
        chance: float = of_its_kind * 0.1**spare + _OTHERWISE_WRONG * 0.1 ** min(length, 4)
        return chance + _DIGIT_OUT / (9 * length) * any(is_one_digit_from(text, key) for key in keys)
