"""This module turns the probabilities of characters, place by place, into those of whole texts."""

from collections import defaultdict
from operator import itemgetter

import numpy as np

from tutor.handwriting.geometry import CHARACTERS
from tutor.handwriting.networks import Floats

LEAST_LIKELY = 6e-5
_MOST_KEPT = 25
_SURELY_EMPTY = 0.995


def likely_texts(places: Floats, *, merges_repeats: bool) -> dict[str, float]:
    """Return the likely texts by a beam search. Each row of `places` gives the chances of `CHARACTERS`.

    The line network may see one character at several places in a row, so its repeats are merged.
    """
    beam = {("", ""): 1.0}  # each text, with the character that the next place may continue
    for options in _options(places):
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for chance, character in options:
                if (both := so_far * chance) < LEAST_LIKELY:
                    break
                longer[text if character == last else text + character, character * merges_repeats] += both
        beam = longer
        if len(beam) > _MOST_KEPT:
            beam = dict(sorted(beam.items(), key=itemgetter(1))[-_MOST_KEPT:])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in beam.items():
        texts[text] += chance
    return texts


def _options(places: Floats) -> list[list[tuple[float, str]]]:
    """Return each place's likely characters, best first. Most places are empty, and a run of those is one."""
    is_empty = places[:, 0] > _SURELY_EMPTY
    is_kept = ~is_empty | np.append(False, ~is_empty[:-1])
    characters = ["", *CHARACTERS[1:]]
    return [
        [(1.0, "")] if row[0] > _SURELY_EMPTY else sorted(zip(row, characters, strict=True), reverse=True)
        for row in places[is_kept].tolist()
    ]
