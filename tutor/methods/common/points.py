"""This module holds training examples as named points, which KNN and SVM both work on."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import mul
from typing import Any, Self, TypeAlias, cast

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.steps.pictures import Dot, Point, Scatter
from tutor.steps.record import Grid, Operand, Phrase, Step, value_of

Vector: TypeAlias = Sequence[Rational]
Points: TypeAlias = Sequence[Vector]
Names: TypeAlias = Sequence[str]
Place: TypeAlias = Sequence[Operand]  # a vector whose coordinates may have been worked out


@dataclass(frozen=True)
class Sample:
    features: Sequence[str]
    points: Mapping[str, Any]  # a `Vector` by name, or a `Place` once scaled
    labels: Mapping[str, Any]  # each point's class, or its number in regression; may be empty
    target: str | Phrase

    @property
    def classes(self) -> list[str]:
        return sorted(set(self.labels.values()))

    def only(self, names: Iterable[str]) -> Self:
        points = {name: self.points[name] for name in names}
        return replace(self, points=points, labels={name: self.labels[name] for name in points})

    def table(self, query: Place | None = None) -> Grid:
        header = [Phrase("solve.points.point"), *self.features, self.target]
        rows = [[name, *at, self.labels.get(name, "")] for name, at in self.points.items()]
        if query is not None:
            rows.append([Phrase("solve.points.query"), *query, "?"])
        return Grid(header, rows) if self.labels else Grid(header[:-1], [row[:-1] for row in rows])

    def scatter(self, query: Place | None = None, ringed: Container[str] = (), **lines: Any) -> list[Scatter]:
        """Return a picture if the points lie in a plane, and otherwise none."""
        if len(self.features) != 2:
            return []
        groups = {name: label for name, label in self.labels.items() if isinstance(label, str)}
        dots = [Dot(name, _floats(at), groups.get(name, "")) for name, at in self.points.items()]
        rings = frozenset([place for place, name in enumerate(self.points) if name in ringed])
        axes = self.features[0], self.features[1]
        return [Scatter(axes, dots, None if query is None else _floats(query), rings, **lines)]

    def coordinates(self) -> dict[str, list[str]]:
        """Return each point as a student may type it in place of its name."""
        return {
            name: [f"({', '.join([f'{float(x):.15g}' for x in at])})"] for name, at in self.points.items()
        }


def sample_of(
    features: Names,
    points: Points,
    labels: Sequence[Any] = (),
    names: Names = (),
    target: str | Phrase | None = None,
) -> Sample:
    """Return a problem's points, called P1, P2, … Shuffled `names` hide the order of drawing."""
    names = names or [f"P{number}" for number in range(1, len(points) + 1)]
    sizes = {len(points), len(set(names)), len(labels) or len(points)}
    if not points or len(sizes) > 1 or any(len(at) != len(features) for at in points):
        raise InputError(say("solve.points.uneven"))
    order = sorted(range(len(names)), key=lambda place: (len(names[place]), names[place]))
    named = {names[place]: points[place] for place in order}
    labelled = {names[place]: labels[place] for place in order if labels}
    return Sample(features, named, labelled, target or Phrase("solve.points.class"))


def dot(first: Vector, second: Vector) -> Rational:
    return cast(Rational, sum(map(mul, first, second)))


def difference(first: Vector, second: Vector) -> list[Rational]:
    return [x - y for x, y in zip(first, second, strict=True)]


def squared_distance(first: Vector, second: Vector) -> Rational:
    return sum((x - y) ** 2 for x, y in zip(first, second, strict=True))


def _floats(at: Place) -> Point:
    """Return the point in floats. Scaled coordinates are rounded, as in their table."""
    x, y = (round(float(value_of(x) or 0), 3) if isinstance(x, Step) else float(x) for x in at)
    return x, y
