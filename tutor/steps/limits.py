"""This module finds the values that a step cannot take, whatever slip is made in working it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from tutor.maths.formula import formula
from tutor.maths.intervals import Interval, hull, spread_decimals
from tutor.steps.record import Operand, Step
from tutor.steps.rule import Limit

_ENDLESS = 1e100  # stands for infinity, which formulas refuse


class Breach(NamedTuple):
    """This is the bound that an impossible value passes."""

    side: Literal["below", "above"]
    bound: float
    reason: str | None = None


def breach_of(step: Step, value: float, answers: Mapping[str, Interval]) -> Breach | None:
    """Return the bound that the value passes, if any. `answers` are the student's earlier ones, by step."""
    for bound in _bounds(step, answers):
        # A limit such as log₂ 3 may itself be rounded.
        low, high = spread_decimals(bound.bound, bound.bound) if bound.reason else (bound.bound,) * 2
        if value < low if bound.side == "below" else value > high:
            return bound
    return None


def possible_range(step: Step, answers: Mapping[str, Interval]) -> Interval:
    bounds = list(_bounds(step, answers))
    low = max(-_ENDLESS, *(bound.bound for bound in bounds if bound.side == "below"))
    return low, min(_ENDLESS, *(bound.bound for bound in bounds if bound.side == "above"))


def _bounds(step: Step, answers: Mapping[str, Interval]) -> Iterator[Breach]:
    rule = step.rule
    if rule.least and (values := _values(rule.least, step, answers)):
        yield Breach("below", min(values), rule.least.reason)
    if rule.most and (values := _values(rule.most, step, answers)):
        yield Breach("above", max(values), rule.most.reason)
    yield Breach("below", rule.bounds[0])
    yield Breach("above", rule.bounds[1])


def _values(limit: Limit, step: Step, answers: Mapping[str, Interval]) -> list[float]:
    """Return the limit with its operands at their least and at their most, if it applies."""
    if not step.inputs.keys() >= formula(limit.formula).needs:
        return []
    expansion, operands = formula(limit.formula).bind(step.inputs)
    ranges = [_range(operand, answers) for operand in operands]
    try:
        return [expansion.in_floats([ends[end] for ends in ranges]) for end in (0, 1)]
    except ArithmeticError:
        return []


def _range(operand: Operand, answers: Mapping[str, Interval]) -> Interval:
    """Return what the student may take an operand to be. A step that they did not type may hide a slip."""
    if not isinstance(operand, Step):
        return (float(operand),) * 2
    if operand.id in answers and operand.value is not None:
        return hull(answers[operand.id], (float(operand.value),) * 2)
    return possible_range(operand, answers)
