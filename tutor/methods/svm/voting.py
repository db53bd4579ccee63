"""Classifying by one against one: each pair's machine gives a win to one of its classes."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from tutor.methods.common import coordinates
from tutor.methods.common.points import Vector
from tutor.methods.common.testing import report_test
from tutor.methods.svm.hyperplanes import choose_side
from tutor.methods.svm.machines import Machine
from tutor.steps.record import Chapter, Phrase
from tutor.steps.rule import Decision
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

Placing: TypeAlias = Callable[[Vector], Vector]
MOST_WINS = Decision("svm.most-wins")


def explain(work: Work, machines: Sequence[Machine], query: Vector | None) -> None:
    sides = []
    for machine in machines:
        pair = machine.data
        if len(machines) > 1:
            work.show(Chapter(Phrase("svm.pair", positive=pair.positive, negative=pair.negative)))
        if score := machine.explain(work, query):
            sides.append(machine.side_of(score.defined))
            if sides[-1] == 0 and score.value != 0:
                work.note("svm.too-close")
            else:
                choose_side(work, score, pair.positive, pair.negative, pair.prefix)
    if sides:
        wins, is_settled = _contest(machines, sides)
        if len(machines) > 1:
            work.show(Chapter(Phrase("svm.vote"), essential=True))
            if not work.choose("prediction", MOST_WINS, wins).tied and not is_settled:
                work.note("svm.open-contest")
        work.solution.prediction = max(wins, key=wins.__getitem__) if is_settled else None


def _contest(machines: Sequence[Machine], sides: Sequence[int]) -> tuple[dict[str, int], bool]:
    """Each class's wins, with a draw going to +1; and whether the leader wins however the draws go."""
    wins = {cls: 0 for machine in machines for cls in (machine.data.negative, machine.data.positive)}
    sure: Counter[str] = Counter()
    possible: Counter[str] = Counter()
    for machine, side in zip(machines, sides, strict=True):
        winner = machine.data.negative if side < 0 else machine.data.positive
        wins[winner] += 1
        sure[winner] += side != 0
        possible.update([winner] if side else [machine.data.positive, machine.data.negative])
    leader = max(wins, key=wins.__getitem__)
    return wins, all(sure[leader] > possible[cls] for cls in wins if cls != leader)


def run_test(
    work: Work, machines: Sequence[Machine], training: Dataset, test: Dataset, place: Placing
) -> None:
    work.convention("svm.conventions.test-ties")
    complete = {row: place(at) for row, at in enumerate(coordinates.vectors(test)) if at}
    sides = zip(*[machine.sides([*complete.values()]) for machine in machines], strict=True)
    contests = {row: _contest(machines, found) for row, found in zip(complete, sides, strict=True)}
    leaders = {row: max(wins, key=wins.__getitem__) for row, (wins, _) in contests.items()}
    tied = [row for row, (_, is_settled) in contests.items() if not is_settled]
    report_test(work, training, test, [leaders.get(row) for row in range(test.rows)], tied)
