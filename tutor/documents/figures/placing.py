"""This module finds room for labels beside the points that they name."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from tutor.documents.figures.canvas import Canvas
from tutor.documents.figures.geometry import Box, Segment, around, between, line
from tutor.documents.figures.text import TextBlock, small

_CELL = 2
_DOUBT = 8  # a label this near another mark could be taken for its name
_DIRECTIONS = ((1, -1), (1, 0), (-1, -1), (1, 1), (-1, 0), (0, -1), (0, 1), (-1, 1))
_BESIDE, _WITH_LEADER = (3,), (12, 19, 26, 34, 44, 60)


class FreeSpace:
    """This is the free space in a region. Rows of cells are bit masks, so a crowd makes no search slower."""

    def __init__(self, region: Box, taken: Iterable[Box] = ()) -> None:
        self.region = region
        self._rows: defaultdict[int, int] = defaultdict(int)
        for box in taken:
            self.take(box)

    def _cells(self, box: Box) -> tuple[range, int]:
        (left, top, right, bottom), start = box, self.region.left
        first = int((left - start) // _CELL) if left > start else 0
        last = int((right - start) // _CELL) if right > start else 0
        return range(int(top // _CELL), int(bottom // _CELL) + 1), (2 << last) - (1 << first)

    def take(self, box: Box) -> None:
        rows, mask = self._cells(box)
        for row in rows:
            self._rows[row] |= mask

    def fits(self, box: Box) -> bool:
        if not self.region.encloses(box):
            return False
        rows, mask = self._cells(box)
        return not mask & reduce(or_, map(self._rows.__getitem__, rows))


def _places(text: TextBlock, mark: Box, gaps: Iterable[float]) -> Iterator[Box]:
    x, y = mark.centre
    for gap in gaps:
        across, down = mark.right - x + gap + text.width / 2, mark.bottom - y + gap + text.height / 2
        for dx, dy in _DIRECTIONS:
            yield around(x + dx * across, y + dy * (down - 6 * abs(dx)), text.width, text.height)


def name_marks(
    canvas: Canvas, region: Box, names: Sequence[tuple[Box, str]], is_crossed: Callable[[Box], bool]
) -> int:
    """Write each name clear of marks, labels and if possible lines. Return how many found no room."""
    if not names:
        return 0
    labeller = _Labeller(canvas, region, is_crossed)
    return sum(not labeller.name(mark, small(name, 110, 2)) for mark, name in names)


class _Labeller:
    def __init__(self, canvas: Canvas, region: Box, is_crossed: Callable[[Box], bool]) -> None:
        self._canvas, self._is_crossed = canvas, is_crossed
        self._marks = [mark for mark in canvas.marks if region.holds(*mark.centre)]
        self._space = FreeSpace(region, self._marks)

    def name(self, mark: Box, text: TextBlock) -> bool:
        """Write a name near its mark, and return whether there was room."""
        if self._write(text, self._beside(mark, text)):
            return True
        box = self._write(text, self._at_a_distance(mark, text))
        if box:
            start, end = _leader(mark, box)
            self._canvas.add("leader", line(*start, *end))
            for step in range(12):
                self._space.take(around(*between(start, end, step / 12), 1, 1))
        return box is not None

    def _beside(self, mark: Box, text: TextBlock) -> Iterator[Box]:
        """Yield places with no other mark near, so that there is no doubt whose name it is."""
        others = self._others(mark, text.width + text.height + _DOUBT)
        for box in _places(text, mark, _BESIDE):
            if self._space.fits(box) and not any(map(box.grown(_DOUBT).overlaps, others)):
                yield box

    def _at_a_distance(self, mark: Box, text: TextBlock) -> Iterator[Box]:
        """Yield places that a leader line can reach without crossing a label or, if possible, a mark."""
        labels = [label.box for label in self._canvas.labels]
        for obstacles in (labels + self._others(mark, max(_WITH_LEADER)), labels):
            for box in filter(self._space.fits, _places(text, mark, _WITH_LEADER)):
                leader = _leader(mark, box)
                if not any(obstacle.clip(*leader) for obstacle in obstacles):
                    yield box

    def _others(self, mark: Box, reach: float) -> list[Box]:
        near, own = mark.grown(reach), mark.grown(-2)
        return [other for other in filter(near.overlaps, self._marks) if not own.holds(*other.centre)]

    def _write(self, text: TextBlock, places: Iterable[Box]) -> Box | None:
        """Write at the first of a few places that no line crosses, or else at the first, and return it."""
        write, chosen = self._canvas.write_over, None
        for box in islice(places, len(_DIRECTIONS)):
            if not self._is_crossed(box):
                write, chosen = self._canvas.write, box
                break
            chosen = chosen or box
        if chosen:
            self._space.take(write(text, *chosen.centre))
        return chosen


def _leader(mark: Box, label: Box) -> Segment:
    """Return the line from the rim of a round mark to the nearest point of its label."""
    end = label.nearest(*mark.centre)
    return between(mark.centre, end, (mark.right - mark.left) / 2 / math.dist(mark.centre, end)), end
