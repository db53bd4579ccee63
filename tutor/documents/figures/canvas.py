"""Shapes and labels gathered for `templates/svg/figure.svg`, which decides how each style looks."""

import math
from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from tutor.documents.environment import Dialect, fill_template
from tutor.documents.figures.geometry import Box, rectangle
from tutor.documents.figures.text import LEADING, Runs, Text, runs, small

WIDEST = 632  # with its margins, a figure fits a 640 px column
MARGIN = 3
_SVG = Dialect()

Anchor: TypeAlias = Literal["start", "middle", "end"]
_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}


class Label(NamedTuple):
    text: Text
    box: Box
    x: float
    anchor: Anchor
    quiet: bool


class Canvas:
    """Grows to hold what is put on it. Styles are painted in order of first use, and labels last."""

    def __init__(self) -> None:
        self.paths: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        self.labels: list[Label] = []
        self.marks: list[Box] = []  # symbols, which no label may cover
        self._regions: list[Box] = []

    def add(self, style: str, path: str, series: int = 0) -> None:
        self.paths[style, series].append(path)

    def bring_to_front(self, *styles: str) -> None:
        for key in [key for key in self.paths if key[0] in styles]:
            self.paths[key] = self.paths.pop(key)

    def include(self, region: Box) -> None:
        self._regions.append(region)

    def write(self, text: Text, x: float, y: float, anchor: Anchor = "middle", *, quiet: bool = False) -> Box:
        """Put text with its middle at height `y`."""
        left = x - text.width * _SHARE_BEFORE[anchor]
        box = Box(left, y - text.height / 2, left + text.width, y + text.height / 2)
        self.labels.append(Label(text, box, x, anchor, quiet))
        self._regions.append(box)
        return box

    def write_over(self, text: Text, x: float, y: float) -> Box:
        """Put text on a patch that hides the lines behind it."""
        box = self.write(text, x, y)
        self.add("patch", rectangle(box))
        return box

    def note(self, wording: str) -> None:
        """Add small print under everything so far."""
        bounds = self.bounds()
        text = small(wording, max(260, int(bounds.right - bounds.left)))
        self.write(text, bounds.left, bounds.bottom + 4 + text.height / 2, "start", quiet=True)

    def bounds(self) -> Box:
        lefts, tops, rights, bottoms = zip(*self._regions or [Box(0, 0, 0, 0)], strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def svg(self) -> str:
        left, top, right, bottom = self.bounds().grown(MARGIN)
        return fill_template(
            _SVG,
            "svg/figure.svg",
            None,
            view=(
                math.floor(left),
                math.floor(top),
                math.ceil(right - left) + 1,
                math.ceil(bottom - top) + 1,
            ),
            paths=[(style, series, "".join(paths)) for (style, series), paths in self.paths.items()],
            groups=self._lines_by_style().items(),
        )

    def _lines_by_style(self) -> dict[tuple[int, Anchor, bool], list[tuple[int, int, Runs]]]:
        groups = defaultdict(list)
        for (lines, size, _, _), box, x, anchor, quiet in self.labels:
            baseline = box.top + size  # renderers disagree about `dominant-baseline`
            for line in lines:
                groups[size, anchor, quiet].append((round(x), round(baseline), runs(line)))
                baseline += size * LEADING
        return groups
