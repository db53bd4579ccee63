"""Issued assignments store solver names, their parameters and step ids, so none of these may change."""

import inspect
import json
from pathlib import Path

import pytest

from tutor.bank.library import Bank
from tutor.bank.variant import Variant
from tutor.methods.registry import find_solver

STORED = json.loads((Path(__file__).parents[1] / "samples" / "stored-names.json").read_bytes())
BANK = Bank()


@pytest.mark.parametrize(("name", "stored"), STORED["solvers"].items())
def test_a_solver_keeps_its_name_its_parameters_and_their_defaults(name, stored):
    _, *parameters = inspect.signature(find_solver(name)).parameters.values()
    found = [one.name if one.default is one.empty else f"{one.name}={one.default!r}" for one in parameters]
    assert found[: len(stored)] == stored
    assert all("=" in added for added in found[len(stored) :])


@pytest.mark.parametrize(("id", "stored"), STORED["problems"].items())
def test_a_problem_keeps_its_step_ids(id, stored):
    variant = Variant.restore(BANK.problem(id), stored["variant"])
    assert list(variant.solution.results) == stored["steps"]
