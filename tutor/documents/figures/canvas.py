"""This module gathers shapes, symbols and labels for `templates/svg/figure.svg`, which styles them."""

import math
from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from tutor.documents.environment import Dialect, fill_template
from tutor.documents.figures.geometry import Box, around, between, ellipse, polyline, rectangle
from tutor.documents.figures.text import LEADING, TextBlock, as_svg, small
from tutor.steps.pictures import Point

WIDEST = 632  # with its margins, a figure fits a 640 px column
TALLEST = 800
NARROW = 350  # and this one a phone, with its small type still 10 px high
MARGIN = 3
_SVG = Dialect()

Anchor: TypeAlias = Literal["start", "middle", "end"]
_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}
RADIUS, RING_RADIUS, STAR_RADIUS = 4.0, 8.0, 8.5
SYMBOLS = 10  # five shapes, each solid and hollow

# Corners, the angle of the first, and the size that looks as heavy as the circle.
_POLYGONS = ((3, 0, 1.3), (4, 45, 1.2), (4, 0, 1.25), (3, 60, 1.3))


class Label(NamedTuple):
    text: TextBlock
    box: Box
    x: float
    anchor: Anchor
    quiet: bool


class Canvas:
    """A canvas grows to hold what is put on it. Styles are painted in order of first use, and labels last."""

    def __init__(self) -> None:
        self.paths: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        self.labels: list[Label] = []
        self.marks: list[Box] = []  # symbols, which no label may cover
        self._regions: list[Box] = []

    def copy(self) -> "Canvas":
        other = Canvas()
        other.paths.update({key: [*paths] for key, paths in self.paths.items()})
        other.labels, other.marks, other._regions = [*self.labels], [*self.marks], [*self._regions]
        return other

    def add(self, style: str, path: str, series: int = 0) -> None:
        self.paths[style, series].append(path)

    def bring_to_front(self, *styles: str) -> None:
        for key in [key for key in self.paths if key[0] in styles]:
            self.paths[key] = self.paths.pop(key)

    def include(self, region: Box) -> None:
        self._regions.append(region)

    def write(
        self, text: TextBlock, x: float, y: float, anchor: Anchor = "middle", *, quiet: bool = False
    ) -> Box:
        """Put text with its middle at height `y`."""
        left = x - text.width * _SHARE_BEFORE[anchor]
        box = Box(left, y - text.height / 2, left + text.width, y + text.height / 2)
        self.labels.append(Label(text, box, x, anchor, quiet))
        self._regions.append(box)
        return box

    def write_over(self, text: TextBlock, x: float, y: float) -> Box:
        """Put text on a patch that hides the lines behind it."""
        box = self.write(text, x, y)
        self.add("patch", rectangle(box))
        return box

    def arrow(self, start: Point, tip: Point) -> None:
        x, y = between(tip, start, 7 / math.dist(start, tip))
        dx, dy = 0.4 * (tip[1] - y), 0.4 * (x - tip[0])
        self.add("edge", polyline([start, tip]))
        self.add("arrow", polyline([tip, (x + dx, y + dy), (x - dx, y - dy)]) + "z")

    def dot(self, x: float, y: float, series: int, radius: float = RADIUS) -> Box:
        style = "hollow" if series % 2 else "solid"
        return self._mark(style, _shape(series, radius), x, y, radius + 1, series)

    def ring(self, x: float, y: float, radius: float) -> Box:
        return self._mark("ring", _shape(0, radius), x, y, radius)

    def star(self, x: float, y: float, radius: float = STAR_RADIUS) -> Box:
        return self._mark("star", _outline(0, *[radius, radius * 0.42] * 5), x, y, radius - 1)

    def spot(self, x: float, y: float) -> Box:
        """Draw a point that is picked out on a curve."""
        return self._mark("star", _shape(0, 3.5), x, y, 4)

    def _mark(self, style: str, shape: str, x: float, y: float, reach: float, series: int = 0) -> Box:
        self.add(style, f"M{x:z.1f} {y:z.1f}{shape}", series)
        self.marks.append(around(x, y, 2 * reach, 2 * reach))
        return self.marks[-1]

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
        view = math.floor(left), math.floor(top), math.ceil(right - left) + 1, math.ceil(bottom - top) + 1
        paths = [(style, series, "".join(paths)) for (style, series), paths in self.paths.items()]
        groups = defaultdict(list)  # the lines of text, by their style
        for text, box, x, anchor, quiet in self.labels:
            groups[text.size, anchor, quiet].append(_text_elements(text, x, box.top))
        return fill_template(_SVG, "svg/figure.svg", None, view=view, paths=paths, groups=groups.items())


@lru_cache(maxsize=4096)  # figures share their ticks, titles and legends
def _text_elements(text: TextBlock, x: float, top: float) -> str:
    elements, baseline = "", top + text.size  # renderers disagree about `dominant-baseline`
    for line in text.lines:
        elements += f'<text x="{round(x)}" y="{round(baseline)}">{as_svg(line)}</text>'
        baseline += text.size * LEADING
    return elements


@cache
def _outline(first_angle: float, *radii: float) -> str:
    """Return relative path data from a shape's centre."""
    angles = [math.radians(first_angle + 360 * step / len(radii)) for step in range(len(radii))]
    corners = [(r * math.sin(angle), -r * math.cos(angle)) for r, angle in zip(radii, angles, strict=True)]
    moves = zip([(0.0, 0.0), *corners], corners, strict=False)
    return "m" + " ".join(f"{x - x0:z.2f} {y - y0:z.2f}" for (x0, y0), (x, y) in moves) + "z"


@cache
def _shape(series: int, radius: float) -> str:
    if series % 5 == 0:
        return "m" + ellipse(0, 0, radius, radius)[1:]
    corners, angle, size = _POLYGONS[series % 5 - 1]
    return _outline(angle, *[radius * size] * corners)
