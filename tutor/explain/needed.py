"""This module leaves out of a problem's solution the work that none of its parts needs."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from tutor.maths.fraction import Fraction
from tutor.steps.record import Chapter, Choice, Entry, Grid, Phrase, Solution, Step

_PLAIN = {str, int, Fraction}


def needed_entries(
    solution: Solution, wanted: Iterable[Step | Choice], hidden: Collection[str]
) -> list[Entry]:
    """Return the entries that lead to the `wanted` results, less the results whose ids are `hidden`."""
    wanted = list(wanted)
    notes = [entry for entry in solution.entries if isinstance(entry, Phrase)]
    needed = with_sources([*wanted, *solution.kept, *_results_in([*notes, solution.conclusion])])
    # A choice decides which steps come after it, though they do not hold it as an input.
    results = list(solution.results.values())
    last = max((place for place, result in enumerate(results) if result in needed), default=0)
    earlier = (one for one in results[:last] if isinstance(one, Choice) and one.id not in hidden)
    needed |= with_sources(earlier)
    rules = {result.rule.name for result in wanted}
    kept: list[Entry] = []
    for entry in solution.entries:
        if isinstance(entry, Grid):
            kept += _needed_columns(entry, needed, rules)
        elif not isinstance(entry, (Step, Choice)) or (entry in needed and entry.id not in hidden):
            kept.append(entry)
    following = zip(kept, [*kept[1:], Chapter("")], strict=False)
    return [entry for entry, after in following if not (type(entry) is Chapter and type(after) is Chapter)]


def _results_in(mentions: Iterable[object]) -> list[Step | Choice]:
    """Return the steps and choices that these sentences, tables and lists show."""
    found: list[Step | Choice] = []
    for item in mentions:
        if type(item) in _PLAIN:
            continue
        if type(item) is Step or type(item) is Choice:
            found.append(item)
        elif type(item) is Phrase:
            found += _results_in(item.about.values())
        elif type(item) is Grid:
            found += _results_in(chain.from_iterable(item.rows))
        elif isinstance(item, (list, tuple)):
            found += _results_in(item)
    return found


def with_sources(results: Iterable[Step | Choice]) -> set[Step | Choice]:
    """Return these results, and all that they are worked from."""
    found: set[Step | Choice] = set()
    waiting = list(results)
    while waiting:
        result = waiting.pop()
        if result not in found:
            found.add(result)
            inputs = result.operands if isinstance(result, Step) else [*result.scores.values(), result.bar]
            waiting += _results_in([*inputs, *result.grounds, *result.about.values()])
    return found


def _needed_columns(grid: Grid, needed: Collection[Step | Choice], rules: Collection[str]) -> Sequence[Grid]:
    """Return the table without its idle columns of steps, or no table if all of its steps are idle."""
    columns = [[cell for cell in column if type(cell) is Step] for column in zip(*grid.rows, strict=False)]
    idle = [bool(steps) and not any(s in needed or s.rule.name in rules for s in steps) for steps in columns]
    if not any(idle):
        return [grid]
    if sum(idle) == sum(map(bool, columns)):
        return []
    header, *rows = (
        [cell for cell, is_idle in zip(row, idle, strict=False) if not is_idle]
        for row in (grid.header, *grid.rows)
    )
    return [replace(grid, header=header, rows=rows, first=[step for step in grid.first if step in needed])]
