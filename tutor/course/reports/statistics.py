"""This module measures each part, and how often a wrong answer is a classmate's key by chance."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

FEWEST_TO_CORRELATE = 5
VALUES_A_KEY_MIGHT_TAKE = 1000  # three decimals; it steadies the estimate in a small class


def discrimination(marks: Sequence[float], totals: Sequence[float]) -> float | None:
    """Return the correlation of a part's marks with the same students' marks on all the other parts."""
    own = np.array(marks, dtype=float)
    rest = np.array(totals, dtype=float) - own
    if len(own) < FEWEST_TO_CORRELATE or np.ptp(own) < 1e-9 or np.ptp(rest) < 1e-9:
        return None
    return float(np.corrcoef(own, rest)[0, 1])


@dataclass(frozen=True, slots=True)
class Coincidence:
    """These wrong answers of one student are the keys of one other sheet."""

    student: str
    sheet: str
    parts: tuple[str, ...]
    chance: float  # that as many of their wrong answers would match some one sheet by accident


@dataclass(frozen=True, slots=True)
class Coincidences:
    wrong: int  # answers looked at
    matching: int  # those that are some other sheet's key
    expected: float  # how many would be by chance
    matches: list[Coincidence]  # each student's closest, the least likely first


def coincidences(
    keys: Mapping[str, Mapping[str, float]], wrong: Mapping[tuple[str, str], Mapping[str, float]]
) -> Coincidences:
    """Find the wrong answers that equal the key of another sheet.

    `keys` is by sheet and part, and `wrong` by (student, their sheet) and part. Values are rounded alike.
    Chance is taken to be a wrong answer that falls among a part's values as its keys do.
    """
    sheets, others = list(keys), len(keys) - 1
    rows = {sheet: row for row, sheet in enumerate(sheets)}
    parts = {part for answers in wrong.values() for part in answers}
    columns = {part: np.array([keys[sheet].get(part, math.nan) for sheet in sheets]) for part in parts}
    odds = {part: _collision_rate(column.tolist()) for part, column in columns.items()}
    matching, matches = 0, []
    for (student, own), answers in wrong.items():
        if not (distinct := dict(_independent(answers))):
            continue
        hits = np.array([columns[part] == value for part, value in answers.items()])
        hits[:, rows[own]] = False
        matching += int(hits.any(axis=1).sum())
        counts = hits[[part in distinct for part in answers]].sum(axis=0)
        if counts[closest := int(counts.argmax())]:
            one_sheet = _at_least(int(counts[closest]), [odds[part] for part in distinct])
            found = tuple(part for part, hit in zip(answers, hits[:, closest], strict=True) if hit)
            matches.append(Coincidence(student, sheets[closest], found, 1 - (1 - one_sheet) ** others))
    shared = {part: _share_repeated(column.tolist()) for part, column in columns.items()}
    chances = [shared[part] for answers in wrong.values() for part in answers]
    matches.sort(key=lambda match: (match.chance, -len(match.parts)))
    return Coincidences(len(chances), matching, sum(chances), matches)


def _collision_rate(keys: list[float]) -> float:
    """Return how often two sheets share this key."""
    alike = sum(math.comb(count, 2) for count in Counter(keys).values())
    return (alike + 1) / (math.comb(len(keys), 2) + VALUES_A_KEY_MIGHT_TAKE)


def _share_repeated(keys: list[float]) -> float:
    """Return how often a sheet's key is also some other sheet's."""
    return sum(count for count in Counter(keys).values() if count > 1) / len(keys)


def _independent(answers: Mapping[str, float]) -> Iterator[tuple[str, float]]:
    """Yield the answers, except a value that repeats an earlier one or is 1 minus it."""
    seen: set[float] = set()
    for part, value in answers.items():
        if round(value, 9) not in seen:
            yield part, value
        seen |= {round(value, 9), round(1 - value, 9)}


def _at_least(count: int, chances: Sequence[float]) -> float:
    """Return the chance that `count` or more of some independent events happen."""
    exactly = np.array([1.0])
    for chance in chances:
        exactly = np.convolve(exactly, [1 - chance, chance])
    return min(1.0, float(exactly[count:].sum()))
