"""This module shortens the long names in a figure, so that no two of them look alike."""

from collections.abc import Iterable

from tutor.documents.figures.canvas import TALLEST
from tutor.documents.figures.text import LEADING, NORMAL, FigureWords, typeset

UNCUT = 1000  # lines, since a label that is cut at its end may look like another
LEGEND_ROOM = (290, 3)  # the width, as if in normal type, and the lines that a legend's entry is sure of


def short_names(words: FigureWords, ids: Iterable[str], width: int, *budgets: int) -> dict[str, str]:
    """Return what is drawn for each name. A long one loses its middle, but never so as to match another.

    The budgets are numbers of lines of this width, tried in turn. If none will do, those names are numbered.
    """
    names = {id: words.name(id) for id in ids}
    tries = [_without_middles(names.values(), width, lines) for lines in budgets]
    if not tries[0]:
        return names
    places = enumerate(names.values(), 1)
    numbered = {name: f"{tries[0][name]} ({place})" for place, name in places if name in tries[0]}
    short = next((texts for texts in tries if len({*texts.values()}) == len(texts)), numbered)
    return {id: short.get(name, name) for id, name in names.items()}


def _without_middles(names: Iterable[str], width: int, lines: int) -> dict[str, str]:
    end = max(1, width // NORMAL * lines // 2 - 3)  # characters, with room left for the dots and a number
    long = (one for one in names if len(one) > 2 * end + 1)
    too_long = (one for one in long if len(typeset(one, width, most_lines=UNCUT).lines) > lines)
    return {one: f"{one[:end]}…{one[-end:]}" for one in too_long}


def lines_for_each(count: int) -> int:
    """Return how many lines each of so many labels may have, if they stand one above another on a page."""
    return max(1, int(TALLEST / count / (NORMAL * LEADING)) - 1)
