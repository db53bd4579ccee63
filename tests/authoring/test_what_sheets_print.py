"""A key depends on nothing but what its sheet prints: every rule that it needs, and enough digits."""

import math
import re
from fractions import Fraction

import pytest

import tutor


def rows_of(text):
    return [row.split(",") for row in text.split(";")]


def sheet_of(exercise):
    return " ".join(str(exercise).split())


@pytest.fixture
def from_table(tmp_path):
    def draw(method, text, **options):
        tutor.write_problem(tmp_path / "own.yaml", method, rows_of(text), language="en", **options)
        return tutor.draw("own", seed=1, banks=tmp_path, language="en")

    return draw


@pytest.fixture
def from_file(tmp_path):
    def draw(text):
        (tmp_path / "own.yaml").write_text(f"{{id: own, topic: mine, title: Own, original: {{}}, {text}}}")
        return tutor.draw("own", original=True, banks=tmp_path, language="en")

    return draw


def test_a_pruned_node_breaks_a_tie_as_the_sheet_says(from_file):
    exercise = from_file(
        "solver: trees.pruning, parts: [{ask: pre.accuracy}], given: {classes: [ant, bee, cat],"
        " tree: {size: {s: ant, m: cat, l: bee}}, sizes: [1, 4, 4], validation: [["
        "{size: s, target: bee}, {size: m, target: bee}, {size: l, target: bee}, {size: l, target: cat}]]}"
    )
    # The root has four bees and four cats. As a leaf for bees it gets three cases right, and split only one.
    assert exercise.keys["a"].answer == "0.75"
    assert "comes first in this order: “ant”, “bee”, “cat”" in sheet_of(exercise)
