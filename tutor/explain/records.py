"""This module turns a solution into JSON data."""

from functools import lru_cache
from typing import Any

from tutor.documents.text import line
from tutor.explain.equations import exact_text
from tutor.explain.words import Words
from tutor.maths.exact import Exact
from tutor.steps.record import Choice, Phrase, Solution, Step


def solution_record(solution: Solution, words: Words) -> dict[str, Any]:
    """Return every step, however long the working is."""
    found = solution.prediction
    prediction = float(found.defined) if isinstance(found, Step) else found and words.name(found)
    return {
        "steps": [_result_record(result, words) for result in solution.results.values()],
        "prediction": prediction,
        "tree": solution.tree and solution.tree.root.as_data(words.name),
        "conventions": [line(words.mention(stated)) for stated in solution.conventions],
        "notes": [line(words.mention(entry)) for entry in solution.entries if isinstance(entry, Phrase)],
    }


def _result_record(result: Step | Choice, words: Words) -> dict[str, Any]:
    label = line(words.label(result))
    record: dict[str, Any] = {"id": result.id, "label": label, "exact": None, "value": None}
    if isinstance(result, Choice):
        record["choice"] = list(map(words.name, result.picked))
        record["tie"] = list(map(words.name, result.tied))
    elif result.value is not None:
        record["exact"], record["value"] = _both_forms(result.value)
    return record


@lru_cache(maxsize=65536)
def _both_forms(value: Exact) -> tuple[str, float]:
    return exact_text(value), float(value) + 0.0  # adding zero takes the sign off -0.0
