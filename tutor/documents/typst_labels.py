"""This module takes the labels out of one of our figures, for `labelled` in typst/basics.typ to set."""

import re
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from tutor.documents.formulas.typst import literal

# These match what svg/figure.svg writes. Any other text stays in the picture.
_VIEW = re.compile(r'<svg [^>]*?viewBox="(-?\d+) (-?\d+) (\d+) ')
_GROUP = re.compile(r'<g font-size="(\d+)" text-anchor="(\w+)" fill="(#\w+)">(.*?)</g>')
_LINE = re.compile(r'<text x="(-?\d+)" y="(-?\d+)">(.*?)</text>')
_RUN = re.compile(r'<tspan font-size="(\d+)" baseline-shift="(-?\d+)">(.*?)</tspan>|([^<]+)')
_SIDES = {"start": "left", "middle": "center", "end": "right"}


class Figure(NamedTuple):
    svg: str
    across: int = 0  # its width, in the units that place its labels
    labels: str = ""  # the groups that were taken out, in Typst's notation


def labels_apart(svg: str) -> Figure:
    if not (view := _VIEW.match(svg)):
        return Figure(svg)
    left, top, across = map(int, view.groups())
    groups = [_group(left, top, *group) for group in _GROUP.findall(svg)]
    return Figure(_GROUP.sub("", svg), across, "".join(groups))


@lru_cache(maxsize=1024)  # figures share their axes
def _group(left: int, top: int, size: str, anchor: str, ink: str, lines: str) -> str:
    placed = [f"{int(x) - left},{int(y) - top},{_text(line, size)}" for x, y, line in _LINE.findall(lines)]
    return f'({size},"{ink}",{_SIDES[anchor]},({",".join(placed)})),'


@lru_cache(maxsize=4096)
def _text(line: str, size: str) -> str:
    runs = []
    for own_size, rise, shifted, level in _RUN.findall(line):
        words = literal(unescape(shifted or level))
        runs.append(f"shifted({own_size}/{size},{rise}/{own_size},{words})" if shifted else words)
    return f"joined({','.join(runs)})" if len(runs) > 1 else "".join(runs) or '""'
