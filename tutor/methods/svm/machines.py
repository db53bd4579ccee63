"""This module trains an SVM for each pair of classes, explains each, and lets the pairs vote."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Exact, Rational, compare
from tutor.methods.common.points import Sample, Vector
from tutor.methods.common.testing import Guess
from tutor.methods.svm import rules, steps
from tutor.methods.svm.hard_margin import are_redundant, multipliers
from tutor.methods.svm.soft_margin import SoftMargin
from tutor.methods.svm.steps import Hyperplane, Kernel, TwoClasses, choose_side, kernel_score
from tutor.steps.record import Chapter, Phrase, Step
from tutor.steps.work import Work, largest

MOST_EXACT_FEATURES = 12
MOST_EXACT_NUMBERS = 500_000  # rows × features
MOST_NUMERICAL_ROWS = 20_000
_MOST_NAMED = 12


@dataclass
class Machine:
    data: TwoClasses
    alphas: dict[str, Rational]
    kernel: Kernel = field(default_factory=Kernel)
    soft: SoftMargin | None = None
    plane: Hyperplane = field(init=False)  # with a kernel, only its b

    def explain(self, work: Work, query: Vector | None) -> Step | None:
        """Record the working, and return the query's score."""
        data, prefix = self.data, self.data.prefix
        support = self._support(work)
        w = steps.find_weights(work, data, support) if self.kernel.name == "linear" else []
        if self.soft:
            self.plane = Hyperplane(w, work.step(f"{prefix}b", rules.NUMERICAL_BIAS, b=self.soft.b))
        else:
            self.plane = Hyperplane(w, steps.find_bias(work, data, w, list(support)))
            self._check(work)
        if w:
            return self._measure(work, query, list(support))
        work.note("svm.no-weights")
        work.show(*data.sample.scatter(query, support))
        return None if query is None else kernel_score(work, data, support, self.plane.b, self.kernel, query)

    def _support(self, work: Work) -> dict[str, Step]:
        data, prefix = self.data, self.data.prefix
        alphas = {}
        for name, alpha in self.alphas.items():
            alphas[name] = work.step(f"{prefix}alpha.{name}", rules.MULTIPLIER, {"point": name}, alpha=alpha)
        support = {name: step for name, step in alphas.items() if step.value}
        shown = replace(data, sample=data.sample.only(alphas))
        marked = frozenset(row for row, name in enumerate(alphas) if name in support and not self.soft)
        work.show(replace(shown.table(alphas=alphas), marked=marked))
        named = "svm.support" if len(support) <= _MOST_NAMED else "svm.many-support"
        work.note(named, count=len(support), points=list(support))
        return support

    def _check(self, work: Work) -> None:
        checks = steps.check_points(work, self.data, self.plane)
        on_margin = [name for name, check in checks.items() if check.value == 1]
        work.note("svm.optimal")
        if idle := [name for name in on_margin if not self.alphas[name]]:
            work.note("svm.idle-on-margin", count=len(idle), first=idle[0])
        if are_redundant([self.data.sample.points[name] for name in on_margin]):
            work.note("svm.not-unique")

    def _measure(self, work: Work, query: Vector | None, support: Sequence[str]) -> Step | None:
        prefix, plane = self.data.prefix, self.plane
        norm = steps.find_norm(work, plane, prefix)
        columns = zip(*self.data.sample.points.values(), strict=True)
        extent = max(max(column) - min(column) for column in columns)
        # If w is 0 but for rounding, the score is the same all over the data.
        if self.soft and float(norm.defined) * float(extent) < self.soft.doubt:
            work.note("svm.no-boundary")
            return None if query is None else steps.find_score(work, plane, query, prefix)
        work.step(f"{prefix}margin", rules.MARGIN, norm=norm)
        work.step(f"{prefix}width", rules.WIDTH, norm=norm)
        work.show(*plane.figure(self.data.sample, query, support))
        if query is None:
            return None
        score = steps.find_score(work, plane, query, prefix)
        work.step(f"{prefix}distance", rules.DISTANCE, f=score, norm=norm)
        return score

    def side_of(self, score: Exact | float) -> int:
        """Return +1 or −1; or 0 if the score is 0, or too near it for numerical multipliers to tell."""
        if self.soft and abs(float(score)) < self.soft.doubt:
            return 0
        if isinstance(score, float):
            return 1 if score > 0 else -1
        return compare(score, 0)

    def sides(self, queries: Sequence[Vector]) -> list[int]:
        """Return the side of each query, and record no working."""
        if self.soft:
            return list(map(self.side_of, self.soft.scores(queries))) if queries else []
        *w, b = (term.defined if isinstance(term, Step) else term for term in (*self.plane.w, self.plane.b))
        return [self.side_of(rules.SCORE.value(w=w, q=query, b=b)) for query in queries]


def train(
    work: Work, sample: Sample, pairs: Sequence[TwoClasses], kernel: Kernel, cost: Rational | None
) -> list[Machine]:
    rows, features = len(sample.points), len(sample.features)
    if cost is not None or kernel.name != "linear":
        why = Phrase("svm.why.asked")
    elif features > MOST_EXACT_FEATURES or rows * features > MOST_EXACT_NUMBERS:
        why = Phrase("svm.why.large", features=MOST_EXACT_FEATURES, numbers=f"{MOST_EXACT_NUMBERS:,}")
    elif machines := _hard_margins(pairs):
        work.convention("svm.conventions.hard")
        return machines
    else:
        why = Phrase("svm.why.inseparable")
    try:
        if rows > MOST_NUMERICAL_ROWS:
            raise InputError(say("svm.errors.many-rows", most=f"{MOST_NUMERICAL_ROWS:,}"))
        fits = [SoftMargin(pair, kernel, cost or 1) for pair in pairs]
    except InputError as error:
        raise InputError(say("svm.errors.because", why=say(why.key, **why.about), error=error)) from None
    work.note("svm.numerical", why=why)
    work.convention("svm.conventions.soft", C=cost or 1)
    return [Machine(pair, fit.alphas, kernel, fit) for pair, fit in zip(pairs, fits, strict=True)]


def _hard_margins(pairs: Sequence[TwoClasses]) -> list[Machine] | None:
    machines = []
    for pair in pairs:
        if (alphas := multipliers(pair.sample.points, pair.signs)) is None:
            return None
        machines.append(Machine(pair, alphas))
    return machines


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
        wins, guess = count_wins(machines, sides)
        if len(machines) > 1:
            work.show(Chapter(Phrase("svm.vote"), essential=True))
            if not work.choose("prediction", rules.MOST_WINS, wins).tied and guess.is_tied:
                work.note("svm.open-contest")
        work.solution.prediction = None if guess.is_tied else guess.prediction


def count_wins(machines: Sequence[Machine], sides: Sequence[int]) -> tuple[dict[str, int], Guess]:
    """Return each class's wins, with a draw going to +1, and the leader, which is tied if draws matter."""
    wins = {cls: 0 for machine in machines for cls in (machine.data.negative, machine.data.positive)}
    sure, possible = Counter[str](), Counter[str]()
    for machine, side in zip(machines, sides, strict=True):
        winner = machine.data.negative if side < 0 else machine.data.positive
        wins[winner] += 1
        if side:
            sure[winner] += 1
        possible.update([winner] if side else [machine.data.positive, machine.data.negative])
    leader = largest(wins)
    return wins, Guess(leader, is_tied=any(possible[cls] >= sure[leader] for cls in wins if cls != leader))
