"""This module runs the published worked examples in samples/cases through `tutor solve`."""

import contextlib
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli.main import main

CASES = Path(__file__).parent / "samples" / "cases"


def runs_of(*methods):
    """Return the parameters (folder, run) for every published run of these methods."""
    return [
        pytest.param(case.parent, run, id=f"{case.parent.name}-{number}")
        for case in sorted(CASES.glob("*/case.json"))
        for number, run in enumerate(json.loads(case.read_text(encoding="utf-8"))["runs"], 1)
        if run["args"][0] in methods
    ]


def solve(*args, format="json"):
    result = CliRunner().invoke(main, ["solve", *map(str, args), "--format", format], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if format == "json" else result.stdout


def check_run(folder, run):
    with contextlib.chdir(folder):
        solved = solve(*run["args"])
        assert solve(*run["args"], "--lang", "zh", format="html")
    values = {step["id"]: step["value"] for step in solved["steps"]}
    for shown in run["shows"]:
        published = pytest.approx(shown["true"], rel=1e-9, abs=0 if shown["true"] else 1e-15)
        assert values[shown["step"]] == published, shown["what"]
    for field in ("prediction", "tree"):
        if field in run:
            assert solved[field] == run[field]
