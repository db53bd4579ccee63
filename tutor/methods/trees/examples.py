"""This module holds the rows that a tree is grown from, and the weighted rows that reach a node."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from tutor.maths.exact import Exact, Rational
from tutor.maths.fraction import Fraction
from tutor.steps.record import Grid, Mention, Phrase
from tutor.steps.trees import Branch

MISSING = -1
FINEST_UNIT = 10**6

ClassCounts: TypeAlias = Sequence[Rational]  # the rows in each class
Weights: TypeAlias = Mapping[int, int]  # by row
Value = TypeVar("Value", bound=Hashable)


class Column(NamedTuple):
    name: str
    codes: Sequence[int]  # each row's place in `values` or `numbers`, or MISSING
    values: Sequence[str] = ()  # of a categorical column
    numbers: Sequence[Rational] = ()  # of a numeric one, in rising order

    def cell(self, row: int) -> Mention:
        code = self.codes[row]
        return "?" if code == MISSING else (self.numbers or self.values)[code]


def _codes(cells: Sequence[Value | None], values: Sequence[Value]) -> list[int]:
    places: dict[Value | None, int] = {value: place for place, value in enumerate(values)}
    return [places.get(cell, MISSING) for cell in cells]


def categorical(name: str, cells: Sequence[str | None], order: Sequence[str] = ()) -> Column:
    """Return a column whose values are those that occur, in the given `order` or else as they are met."""
    met = {cell: None for cell in cells if cell is not None}
    values = [value for value in order or met if value in met]
    return Column(name, _codes(cells, values), values=values)


def numeric(name: str, cells: Sequence[Rational | None]) -> Column:
    # Floats settle nearly every comparison, and far sooner than fractions do.
    numbers = sorted({cell for cell in cells if cell is not None}, key=lambda number: (float(number), number))
    return Column(name, _codes(cells, numbers), numbers=numbers)


class Examples(NamedTuple):
    attributes: Sequence[Column]
    target: Column  # categorical, with no missing value

    @property
    def size(self) -> int:
        return len(self.target.codes)

    def table(self) -> Grid:
        columns = [*self.attributes, self.target]
        rows = [[row + 1, *[column.cell(row) for column in columns]] for row in range(self.size)]
        return Grid([Phrase("trees.columns.row"), *[column.name for column in columns]], rows)


class Split(NamedTuple):
    """A split is one way to divide a node's rows by an attribute. It leaves out empty branches."""

    branches: Sequence[Branch]
    counts: Sequence[ClassCounts]
    name: str = ""  # of a two-way split, among the attribute's others
    threshold: Rational | None = None

    @property
    def sizes(self) -> list[Rational]:
        return [sum(counts) for counts in self.counts]


def class_totals(table: Iterable[ClassCounts]) -> ClassCounts:
    return [sum(column) for column in zip(*table, strict=True)]


def majority_of(classes: Sequence[str], counts: Sequence[Exact]) -> tuple[str, ...]:
    """Return the class with the most rows, or all that tie."""
    most = max(counts)
    return tuple([cls for cls, count in zip(classes, counts, strict=True) if count == most])


class WeightedRows(NamedTuple):
    """Each row's weight is a whole number of `unit`ths, since a row that lacks a value is shared out."""

    weights: Weights
    unit: int = 1

    def in_rows(self, counts: Sequence[Rational]) -> Sequence[Rational]:
        return counts if self.unit == 1 else [Fraction(count, self.unit) for count in counts]

    def class_weights(self, target: Column) -> list[int]:
        counts, classes = [0] * len(target.values), target.codes
        for row, weight in self.weights.items():
            counts[classes[row]] += weight
        return counts

    def tally(self, column: Column, target: Column) -> dict[str, list[int]]:
        """Return the weight of each class under each value that occurs."""
        table: dict[int, list[int]] = {}
        codes, classes, width = column.codes, target.codes, len(target.values)
        for row, weight in self.weights.items():
            if (code := codes[row]) not in table:
                table[code] = [0] * width
            table[code][classes[row]] += weight
        return {column.values[code]: table[code] for code in sorted(table) if code != MISSING}

    def divided(self, ways: Iterable[int], branches: int) -> list["WeightedRows"]:
        """Divide the rows by `ways`, each row's branch. A MISSING row is shared among all branches."""
        parts: list[dict[int, int]] = [{} for _ in range(branches + 1)]
        for (row, weight), way in zip(self.weights.items(), ways, strict=True):
            parts[way][row] = weight
        incomplete = parts.pop()
        if not incomplete:
            return [WeightedRows(part, self.unit) for part in parts]
        known = sum(self.weights.values()) - sum(incomplete.values())
        return [self._joined(part, incomplete, Fraction(sum(part.values()), known)) for part in parts]

    def _joined(self, whole: Weights, incomplete: Weights, part: Fraction) -> "WeightedRows":
        if not whole:
            return WeightedRows({})
        top, bottom = part.as_integer_ratio()
        weights = {row: weight * bottom for row, weight in whole.items()}
        weights |= {row: weight * top for row, weight in incomplete.items()}
        unit = self.unit * bottom
        # Denominators multiply at every level, so exact weights would soon be too long to work with.
        new_unit = min(unit // math.gcd(unit, *weights.values()), FINEST_UNIT)
        rescaled = ((row, (2 * weight * new_unit + unit) // (2 * unit)) for row, weight in weights.items())
        return WeightedRows({row: weight for row, weight in rescaled if weight}, new_unit)
