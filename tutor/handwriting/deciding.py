"""This module decides which marks of a handwritten question are safe to give.

It decides the verdict and not the reading: a mark is in doubt only if the readings that would change it weigh
too much. training/README.md says how the thresholds were set.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, NamedTuple

from tutor.handwriting.candidates import Candidates
from tutor.handwriting.dependence import dependants
from tutor.handwriting.readings import FULL, Readings
from tutor.handwriting.spellings import plain_value
from tutor.marking.marker import Mark, Policy, Verdict

if TYPE_CHECKING:
    from tutor.bank.variant import Variant

_MOST_RISK = 0.007  # that a mark which is given is wrong
# These are chances by the ink alone: of all the readings that give a mark, and of the one that is marked.
_SEEN_IF_RIGHT, _SEEN_IF_WRONG = 0.15, 0.4
_SURE_VALUE = 0.8
_CLEAR = 0.75  # by the ink alone, enough to rule out follow-through


class Decision(NamedTuple):
    text: str  # to be marked, or proposed to the teacher
    is_doubtful: bool = False  # the part waits, with no mark
    is_dependent: bool = False  # it waits only until another part is settled, so nobody need look at it
    is_value_sure: bool = True  # enough to name a mistake from it


def decide_by_components(
    variant: "Variant",
    boxes: Mapping[str, Sequence[Candidates]],
    known: Mapping[str, str | None],
    policy: Policy,
) -> dict[str, Decision]:
    """Decide as `decide` does, where a part has a box for each of its components."""
    spread = copy(variant)
    apart: dict[str, Candidates] = {}
    # A part whose answer is known stays whole.
    pieces = {
        part: part.components if len(boxes.get(part.letter, ())) == len(part.components) else [part]
        for part in variant.parts
    }
    spread.parts = [one for ones in pieces.values() for one in ones]
    for part, ones in pieces.items():
        if rows := boxes.get(part.letter):
            is_read = len(rows) == len(part.components)
            apart |= {
                one.letter: row if is_read else Candidates() for one, row in zip(ones, rows, strict=False)
            }
    decided, decisions = decide(spread, apart, known, policy), {}
    for part, ones in pieces.items():
        own = [decided[one.letter] for one in ones]
        doubts = [one for one in own if one.is_doubtful]
        decisions[part.letter] = Decision(
            own[0].text if ones[0] is part else part.answer_from([one.text for one in own]),
            bool(doubts),
            bool(doubts) and all(one.is_dependent for one in doubts),
            all(one.is_value_sure for one in own),
        )
    return decisions


def decide(
    variant: "Variant", boxes: Mapping[str, Candidates], known: Mapping[str, str | None], policy: Policy
) -> dict[str, Decision]:
    """Return a decision for every part of a question, by its letter.

    `known` has the answers that need no reading, and comes before `boxes`. None there is an answer that is
    doubtful or missing. A known answer waits too, if its mark depends on a doubtful one.
    """
    boxes = {letter: box for letter, box in boxes.items() if letter not in known}
    readable = {letter: box for letter, box in boxes.items() if _is_readable(box)}
    unknown = {letter for letter, text in known.items() if text is None} | (boxes.keys() - readable.keys())
    settled = {letter: text or "" for letter, text in known.items()}
    readings = Readings(variant, readable, settled, policy)
    asked, waiting = _doubts(readings)
    asked |= unknown | set(_may_follow_through(variant, readings))
    waiting |= set(_resting_on(unknown, variant, readings.marks))
    decisions = {}
    for letter, mark in readings.marks.items():
        text = boxes[letter].best if letter in unknown and letter in boxes else mark.typed
        is_doubtful = letter in asked or letter in waiting
        is_sure = letter not in boxes or dict(boxes[letter].texts).get(text, 0) >= _SURE_VALUE
        decisions[letter] = Decision(text, is_doubtful, is_doubtful and letter not in asked, is_sure)
    return decisions


def _is_readable(box: Candidates) -> bool:
    return box.is_trusted and (not box.best or any(plain_value(text) is not None for text, _ in box.texts))


def _doubts(readings: Readings) -> tuple[set[str], set[str]]:
    """Return the boxes that the teacher must read, and the parts whose marks are at risk."""
    asked, waiting = set(), set()
    risks: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))  # to a mark, from a box
    for box, rivals in readings.rivals.items():
        total = 1 + sum(rival.weight for rival in rivals)
        for rival in rivals:
            for letter in rival.changes:
                risks[letter][box] += rival.weight / total
        if unseen := set(_against_the_ink(readings, box)):
            asked.add(box)
            waiting |= unseen
    at_risk = {letter for letter, causes in risks.items() if sum(causes.values()) > _MOST_RISK}
    asked.update(max(risks[letter], key=risks[letter].__getitem__) for letter in at_risk)
    return asked, waiting | at_risk


def _against_the_ink(readings: Readings, box: str) -> Iterator[str]:
    """Yield the parts whose marks need a reading of this box that its ink hardly allows.

    What is expected may tip the balance, but the ink must speak for every mark too.
    """
    rivals, chances, mark = readings.rivals[box], readings.chances[box], readings.marks[box]
    for letter in {box}.union(*(rival.changes for rival in rivals)):
        least = _SEEN_IF_RIGHT if readings.marks[letter].verdict in FULL else _SEEN_IF_WRONG
        same = (chances.get(rival.text, 0) for rival in rivals if letter not in rival.changes)
        if chances[mark.typed] + sum(same) < least or mark.verdict == Verdict.UNREADABLE:
            yield letter


def _may_follow_through(variant: "Variant", readings: Readings) -> Iterator[str]:
    """Yield each unclear wrong answer that goes on from another, and that other.

    Rivals change one box at a time, so they cannot show that two other readings would follow through.
    """
    marks = readings.marks
    unclear = {
        letter
        for letter, chances in readings.chances.items()
        if marks[letter].verdict != Verdict.CORRECT and chances[marks[letter].typed] < _CLEAR
    }
    for letter in unclear:
        for later in dependants(variant, marks[letter].part) & unclear:
            if marks[later].verdict not in FULL:
                yield from (letter, later)


def _resting_on(unknown: set[str], variant: "Variant", marks: Mapping[str, Mark]) -> Iterator[str]:
    """Yield the parts whose marks could change with answers of which nothing is known."""
    for part in variant.parts:
        if part.letter in unknown and part.steps:
            safe = (
                [Verdict.BLANK] if part.breaks_ties and variant.has_ties else [Verdict.BLANK, Verdict.CORRECT]
            )
            yield from (letter for letter in dependants(variant, part) if marks[letter].verdict not in safe)
            # Any answer could show that the student's numbers came from the question after all.
            yield from (letter for letter, mark in marks.items() if mark.is_withheld)
