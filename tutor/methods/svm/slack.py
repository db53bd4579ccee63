"""This module solves the bank's problem on a trained soft margin: its slacks, its objective and its C."""

from collections.abc import Mapping, Sequence

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common.points import Vector, dot
from tutor.methods.svm import rules
from tutor.methods.svm.steps import Hyperplane, TwoClasses
from tutor.steps.record import Grid, Mention, Phrase, Step
from tutor.steps.work import Work


def work_soft_margin(work: Work, data: TwoClasses, w: Vector, b: Rational, C: Rational, point: str) -> None:
    points, y = data.sample.points, data.signs
    margins = {name: y[name] * (dot(w, at) + b) for name, at in points.items()}
    if not _is_best(data, margins, w, C):
        raise InputError(say("svm.not-best"))
    work.convention("svm.conventions.objective")
    checks, slacks = _slacks(work, data, w, b, point)
    rows: list[list[Mention]] = [[name, checks[name], slacks[name], _place(margins[name])] for name in points]
    columns = [Phrase(f"svm.columns.{column}") for column in ("check", "slack", "place")]
    table = Grid([Phrase("solve.points.point"), *columns], rows)
    work.show(table)
    # A point on or beyond its own edge has a slack of exactly 0, and is left out of the sum.
    loss = work.step("loss", rules.HINGE_LOSS, slack=[slacks[name] for name in points if margins[name] < 1])
    loss.add_extras(m=[*margins.values()])
    work.step("objective", rules.OBJECTIVE, w=w, C=C, loss=loss)
    support = work.select("support", rules.SOFT_SUPPORT, margins, bar=1).add_grounds(table)
    support.aliases = data.sample.coordinates()
    support.add_mistake("edge-points-only", [name for name in points if margins[name] == 1])
    support.add_mistake("slack-points-only", [name for name in points if margins[name] < 1])
    support.add_mistake("errors-left-out", [name for name in points if 0 < margins[name] <= 1])
    work.show(*Hyperplane(w, b).figure(data.sample, None, support.picked))
    _widen(work, checks, slacks[point], loss, w)


def _slacks(
    work: Work, data: TwoClasses, w: Vector, b: Rational, point: str
) -> tuple[dict[str, Step], dict[str, Step]]:
    """Return each point's y f and its slack. The slack of `point` has the id `slack`, and comes first."""
    checks, slacks = {}, {}
    for name in dict.fromkeys([point, *data.sample.points]):
        about, at = {"point": name}, data.sample.points[name]
        checks[name] = work.step(f"check.{name}", rules.CHECK, about, y=data.signs[name], w=w, x=at, b=b)
        slacks[name] = work.step(
            "slack" if name == point else f"slack.{name}", rules.SLACK, about, m=checks[name]
        )
    slacks[point].add_extras(w=w, f=dot(w, data.sample.points[point]) + b if data.signs[point] < 0 else None)
    return checks, slacks


def _place(margin: Rational) -> Phrase:
    place = "wrong" if margin < 0 else "inside" if margin < 1 else "edge" if margin == 1 else "clear"
    return Phrase(f"svm.places.{place}")


def _widen(work: Work, checks: Mapping[str, Step], own: Step, loss: Step, w: Vector) -> None:
    """Halve w and b, and find the C at which that margin costs as much as the given one."""
    point = own.about["point"]
    near = {name: check for name, check in sorted(checks.items()) if check.defined < 2}
    others = [check for name, check in near.items() if name != point]
    wider = work.step("wider.loss", rules.WIDER_LOSS, m=[*near.values()])
    violated = [check for check in near.values() if check.defined < 1]
    wider.add_extras(loss=loss, own=own if own.value else None, others=others, violated=violated)
    wider.add_grounds(Phrase("svm.within-wider", points=list(near)))
    work.step("turning-point", rules.TURNING_POINT, w=w, loss=loss, wider=wider)


def _is_best(data: TwoClasses, margins: Mapping[str, Rational], w: Vector, C: Rational) -> bool:
    """Return whether three points lie on the edges, with multipliers strictly between 0 and C.

    A point with slack has α = C, so Σ αy (x, 1) = (w, 0) leaves three equations for the other three.
    """
    columns = {name: [data.signs[name] * x for x in (*at, 1)] for name, at in data.sample.points.items()}
    edge = [columns[name] for name in columns if margins[name] == 1]
    past = [columns[name] for name in columns if margins[name] < 1]
    if len(w) != 2 or len(edge) != 3 or not (whole := _determinant(edge)):
        return False
    rest = [wanted - C * sum(column[j] for column in past) for j, wanted in enumerate((*w, 0))]
    return all(0 < Fraction(_determinant([*edge[:i], rest, *edge[i + 1 :]]), whole) < C for i in range(3))


def _determinant(rows: Sequence[Vector]) -> Rational:
    first, second, third = rows
    return sum(first[j] * (second[j - 2] * third[j - 1] - second[j - 1] * third[j - 2]) for j in range(3))
