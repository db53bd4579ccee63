"""This module decides which steps of a solution are worked in full, and which stand only in a table."""

from collections.abc import Container, Iterable, Sequence
from itertools import groupby

from tutor.steps.record import Choice, Entry, Grid, Step

_FEWEST_FOR_TABLE = 3
_MOST_WORKED_AHEAD = 6  # inputs of an example that have not been shown yet


class SolutionOutline:
    """Its `items` are what is printed, in order. A list of steps among them is a table of calculations."""

    def __init__(self, entries: Sequence[Entry], asked: Container[str]) -> None:
        self.items: list[Entry | list[Step]] = []
        self._asked = asked
        self._explained: set[str] = set()
        self._worked: set[Step] = set()
        self._shown: set[Step] = set()
        in_grids = set(_steps_in(entries))
        grounds = [one for entry in entries if isinstance(entry, (Step, Choice)) for one in entry.grounds]
        self.tabled = in_grids.union(_steps_in(grounds))
        loose = [entry for entry in entries if not (isinstance(entry, Step) and entry in in_grids)]
        for rule, run in groupby(loose, key=lambda entry: isinstance(entry, Step) and entry.rule.name):
            if rule:
                self._add_run([step for step in run if isinstance(step, Step)])
                continue
            for entry in run:
                if isinstance(entry, Grid):
                    self._add_examples(entry)
                    if self._only_repeats(entry):
                        continue
                self.items.append(entry)

    def _only_repeats(self, grid: Grid) -> bool:
        """Return whether a table holds nothing but answers, each of which has been worked in full."""
        cells = [cell for row in grid.rows for cell in row[1:]]
        return bool(cells) and all(type(cell) is Step and cell.id in self._asked for cell in cells)

    def _add_run(self, steps: list[Step]) -> None:
        """Add repeated steps as a table, after working the asked ones, or else the first, in full."""
        asked = [step for step in steps if step.id in self._asked]
        is_tabled = len(steps) >= _FEWEST_FOR_TABLE and len(steps) - len(asked) > 1
        is_new = steps[0].rule.name not in self._explained
        for step in (asked or (steps[:1] if is_new else [])) if is_tabled else steps:
            self._work(step)
        if is_tabled:
            self.items.append(steps)
            self._shown.update(steps)

    def _add_examples(self, grid: Grid) -> None:
        """Work the table's asked steps, and one of each new rule, from the same row where that can be."""
        cells = _steps_in([grid])
        asked = [step for step in cells if step.id in self._asked]
        rows = [row for row in grid.rows if asked and any(step in row for step in asked)]
        beside_asked = [cell for row in rows for cell in row if type(cell) is Step]
        if len(rows) == len(grid.rows) > 1:  # a whole column is asked for, so go column by column
            inputs = {one for step in asked for one in step.operands if type(one) is Step}
            for step in (
                cell for column in zip(*rows, strict=False) for cell in column if type(cell) is Step
            ):
                if step.id in self._asked or step in inputs:
                    self._work(step)
        asked_rules = {step.rule.name for step in asked}
        for step in dict.fromkeys([*beside_asked, *grid.first, *cells]):
            is_new = step.rule.name not in self._explained and step.rule.name not in asked_rules
            if step.id in self._asked or is_new:
                self._work(step)
        self._shown.update(cells)

    def _work(self, step: Step) -> None:
        """Work a step in full, after any of its inputs that only a later table would show."""
        if step in self._worked:
            return
        inputs = [one for one in step.operands if type(one) is Step and one in self.tabled]
        unseen = [one for one in inputs if one not in self._shown]
        if step.id in self._asked and len(unworked := set(inputs) - self._worked) == 1:
            # An answer rests on this one cell, such as the best threshold's, unless one like it is worked.
            alike = {one.rule.name for one in inputs if one in self._worked}
            unseen = [one for one in unworked if one.rule.name not in alike or one in unseen]
        if len(unseen) <= _MOST_WORKED_AHEAD:
            for operand in unseen:
                self._work(operand)
        self.items.append(step)
        self._explained.add(step.rule.name)
        self._worked.add(step)
        self._shown.add(step)


def _steps_in(entries: Iterable[Entry]) -> list[Step]:
    grids = [entry for entry in entries if isinstance(entry, Grid)]
    return [cell for grid in grids for row in grid.rows for cell in row if type(cell) is Step]
