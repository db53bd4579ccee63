"""This module gathers the glyphs to train on, each in a form whose pen can be changed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import distance_transform_edt, gaussian_filter
from skimage.morphology import skeletonize

from training.strokes import SHAPES, draw_paths, draw_shape, random_shape
from tutor.handwriting.geometry import UNKNOWN

SIDE, BODY = 48, 38  # a glyph's picture, and the longer side of the glyph in it
DISTANCE_STEPS = 24  # for each pixel
AS_WRITTEN, COARSE, CENTRE_LINE = range(3)

_SHARES = {
    "mnist_train": 0.4,
    "pendigits": 0.2,
    "strokes": 0.2,
    "bhmsds": 0.11,
    "optdigits": 0.07,
    "fonts": 0.02,
}
# Letters that look like digits are left out: no reader could tell them apart.
_OTHERS = "acdefhkmnprtuvwxyAEFHKLMNPRUVWXYeexx+=()×√≈π<>*^~"
_CHINESE = "不会无解是否对错约等于零二三四五六七八九十百分之点个次类正负大小知道没有答案见背面略"


class Glyphs(NamedTuple):
    pictures: np.ndarray  # glyph, form, row, column
    aspects: np.ndarray  # width over height
    choices: dict[str, np.ndarray]  # for each character, glyphs to pick from evenly


def gather(data: Path, pen_paths: Path, fonts: Path, dice: np.random.Generator) -> Glyphs:
    pictures, aspects, found = [], [], defaultdict(lambda: defaultdict(list))
    for source, character, picture in (*_written(data), *_traced(pen_paths), *_drawn(dice), *_typeset(fonts)):
        rows, columns = np.nonzero(picture > 90)
        if len(rows):
            found[character][source].append(len(pictures))
            body = picture[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
            pictures.append(_forms(body, dice))
            aspects.append(body.shape[1] / body.shape[0])
    choices = {character: _mixed(character, sources, dice) for character, sources in found.items()}
    return Glyphs(np.stack(pictures), np.array(aspects), choices)


def _mixed(character: str, sources: dict[str, list[int]], dice: np.random.Generator) -> np.ndarray:
    shares = _SHARES if character.isdigit() else dict.fromkeys(sources, 0.3)
    return np.concatenate([dice.choice(found, int(40_000 * shares[name])) for name, found in sources.items()])


def _written(data: Path) -> Iterator[tuple[str, str, np.ndarray]]:
    with np.load(data) as sets:
        for name in ("mnist_train", "bhmsds", "optdigits"):
            for label, picture in zip(sets[f"{name}_labels"], sets[name], strict=True):
                yield name, str(label), picture


def _traced(folder: Path) -> Iterator[tuple[str, str, np.ndarray]]:
    """Yield the digits that a tablet recorded as paths of the pen, in the UNIPEN format."""
    for path in sorted(folder.glob("pendigits-orig.t??")):
        for index, segment in enumerate(path.read_text().split(".SEGMENT")[1:]):
            strokes = re.findall(r"\.PEN_DOWN([-\d\s]+)", segment)
            paths = [np.array(one.split(), float).reshape(-1, 2) * (1, -1) for one in strokes]
            points = np.concatenate(paths)
            scale = 60 / np.ptp(points, axis=0).max()
            placed = [(one - points.min(axis=0)) * scale + 6 for one in paths]
            yield "pendigits", segment.split('"')[1], draw_paths(placed, 3 + index % 5)


def _drawn(dice: np.random.Generator) -> Iterator[tuple[str, str, np.ndarray]]:
    for character, shapes in SHAPES.items():
        for index in range(3000):
            yield "strokes", character, draw_shape(shapes[index % len(shapes)], dice)
    for _ in range(1000):
        yield "tangles", UNKNOWN, draw_shape(random_shape(dice), dice)


def _typeset(fonts: Path) -> Iterator[tuple[str, str, np.ndarray]]:
    for path in sorted(fonts.glob("*.[ot]tf")):
        font = ImageFont.truetype(path, 56)
        missing = _letter(font, "\uffff")
        for character in f"0123456789%{_OTHERS}{_CHINESE}":
            if not np.array_equal(picture := _letter(font, character), missing):
                source = "chinese" if character in _CHINESE else "fonts"
                yield source, character if character in "0123456789%" else UNKNOWN, picture


def _letter(font: ImageFont.FreeTypeFont, character: str) -> np.ndarray:
    picture = Image.new("L", (112, 112))
    ImageDraw.Draw(picture).text((56, 56), character, 255, font, anchor="mm")
    return np.asarray(picture)


def _forms(body: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """Return the glyph as written, as a poor scan shows it, and as the distance from its centre line."""
    height, width = (max(1, round(BODY * side / max(body.shape))) for side in body.shape)
    picture = Image.fromarray(body)
    small = picture.resize(tuple(dice.integers(11, 22, 2).tolist()), Image.Resampling.BOX)
    if dice.random() < 0.5:
        limit = dice.uniform(0.3, 0.55) * small.getextrema()[1]
        small = small.point(lambda grey: 255 * (grey > limit))
    forms = np.zeros((3, SIDE, SIDE), np.float32)
    top, left = (SIDE - height) // 2, (SIDE - width) // 2
    for form, source in ((AS_WRITTEN, picture), (COARSE, small)):
        resized = np.asarray(source.resize((width, height), Image.Resampling.BILINEAR))
        forms[form, top : top + height, left : left + width] = resized * (255 / max(resized.max(), 1))
    centre_line = skeletonize(forms[AS_WRITTEN] > 100)
    forms[CENTRE_LINE] = 255 - DISTANCE_STEPS * gaussian_filter(distance_transform_edt(~centre_line), 0.5)
    return forms.clip(0, 255).astype(np.uint8)
