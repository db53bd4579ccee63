"""This module checks problem files, and says where each fault is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.authoring.audit import Audit, audit, marks_for_waived_mistakes, table_notes
from tutor.bank.authored import sources_of, whole_step
from tutor.bank.drawing import described
from tutor.bank.library import is_problem, yaml_paths
from tutor.bank.loading import load_problem
from tutor.bank.reading import YamlFile, load_yaml
from tutor.bank.schema import Problem
from tutor.errors import ProblemError
from tutor.language import say
from tutor.language.markup import placeholders

_WORTH_A_NOTE = 0.25  # of the draws surviving
_DRAWS = 200
_SECONDS = 3  # for each stage of one problem's audit


class Checked(NamedTuple):
    path: Path
    faults: Sequence[str]  # each with its file and line
    notes: Sequence[str] = ()


def check(places: Sequence[Path]) -> Iterator[Checked]:
    """Check every problem in these files and folders. A fault in one does not stop the rest."""
    first_with: dict[str, Path] = {}
    for path in dict.fromkeys(path for place in places for path in yaml_paths(place)):
        try:
            file = load_yaml(path)
            if is_problem(file) or path in places:
                problem = load_problem(file)
                if first_with.setdefault(problem.id, path) != path:
                    raise file.error(("id",), say("bank.same-id", other=first_with[problem.id]))
                result = audit(problem, _DRAWS, seconds=_SECONDS)
                faults = [str(finding.located(file)) for finding in result.findings]
                yield Checked(path, faults, [*_notes(result), *_untranslated(file)])
        except ProblemError as error:
            yield Checked(path, [*dict.fromkeys([str(error), *getattr(error, "__notes__", ())])])


def _untranslated(file: YamlFile) -> Iterator[str]:
    other: dict[str | int, str] = {"en": "zh", "zh": "en"}
    texts = (place for place in file.lines if place and place[-1] in other)
    if lines := [file.lines[place] for place in texts if (*place[:-1], other[place[-1]]) not in file.lines]:
        yield say("check.one-language", lines=", ".join(map(str, sorted(set(lines)))))


def _notes(result: Audit) -> Iterator[str]:
    if result.findings:
        return
    problem = result.variants[0].problem
    if problem.data:
        yield from table_notes(result)
    if problem.is_fixed:
        return
    yield say("check.surviving", percent=f"{result.surviving:.0%}")
    if unshown := _unshown_values(problem):
        yield say("check.unshown", names=", ".join(unshown))
    if len(result.variants) < _DRAWS:
        yield say("check.slow", count=len(result.variants))
    if result.surviving < _WORTH_A_NOTE:
        for flaw, count in result.rejected.most_common(3):
            yield say("check.redrawn", percent=f"{count / result.rejected.total():.0%}", flaw=described(flaw))
    if problem.waive:
        for mistake, count in marks_for_waived_mistakes(result).items():
            yield say("check.waived", mistake=mistake, percent=f"{count / len(result.variants):.0%}")


def _unshown_values(problem: Problem) -> list[str]:
    """Return the random values that the problem's own steps use, and that a student is not given."""
    has_own_wording = problem.question or problem.table or problem.columns or problem.network
    if problem.solver not in (None, "formula") or not has_own_wording:
        return []  # then the values are laid out for the author
    draws = problem.draw | {name: spec for story in problem.stories for name, spec in story.draw.items()}
    steps = {id: whole_step(problem, id) for id in problem.steps}
    wording = problem.model_dump_json(include={"question", "words", "stories", "table", "network", "parts"})
    wording += " ".join(f"{spec.ask.en} {spec.ask.zh}" for spec in steps.values() if spec.ask)
    plotted = (name for plot in problem.plots for name in plot.sources())
    shown = _heads([*dict(placeholders(wording)), *problem.columns, *plotted])
    # A value may be found from one that is shown, as FN is from TP and the number of positives.
    for name, spec in reversed((draws | steps).items()):
        if name in shown:
            shown.update(re.findall(r"\w+", spec.model_dump_json(exclude_defaults=True)))
    used = _heads(source for spec in steps.values() for source in sources_of(spec).values())
    random = (name for name, spec in draws.items() if spec.start is not None or spec.one_of or spec.shuffle)
    return [name for name in random if name in used - shown]


def _heads(names: Iterable[str]) -> set[str]:
    return {name.partition(".")[0] for name in names}
