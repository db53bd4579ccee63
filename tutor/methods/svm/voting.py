"""This module classifies by one against one: each pair's machine gives a win to one of its classes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tutor.methods.common.points import Vector
from tutor.methods.common.testing import Guess
from tutor.methods.svm.machines import Machine
from tutor.methods.svm.rules import MOST_WINS
from tutor.methods.svm.steps import choose_side
from tutor.steps.record import Chapter, Phrase
from tutor.steps.work import Work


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
    """Return each class's wins, with a draw going to +1, and whether the leader wins however draws go."""
    wins = {cls: 0 for machine in machines for cls in (machine.data.negative, machine.data.positive)}
    sure: Counter[str] = Counter()
    possible: Counter[str] = Counter()
    for machine, side in zip(machines, sides, strict=True):
        winner = machine.data.negative if side < 0 else machine.data.positive
        wins[winner] += 1
        if side:
            sure[winner] += 1
        possible.update([winner] if side else [machine.data.positive, machine.data.negative])
    leader = max(wins, key=wins.__getitem__)
    return wins, all(sure[leader] > possible[cls] for cls in wins if cls != leader)


def predict(machines: Sequence[Machine], queries: Sequence[Vector]) -> Iterator[Guess]:
    for sides in zip(*[machine.sides(queries) for machine in machines], strict=True):
        wins, is_settled = _contest(machines, sides)
        yield Guess(max(wins, key=wins.__getitem__), is_tied=not is_settled)
