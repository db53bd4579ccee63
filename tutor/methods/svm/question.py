"""This module makes a question on SVMs from a teacher's own table.

Two classes in a plane, with a hard margin, are worked from the points alone. Nobody could solve any other
case by hand, so there the question gives the multipliers and the bias.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import short_exact
from tutor.methods.common.points import Vector
from tutor.methods.common.posing import drop_conventions, give_table, query_at, refuse
from tutor.methods.common.reading import vectors
from tutor.methods.common.scaling import scaled_table
from tutor.methods.common.testing import Guess, run_test
from tutor.methods.svm import SvmOptions, rules, steps
from tutor.methods.svm.machines import Machine, count_wins
from tutor.methods.svm.own_data import Fitted, fit
from tutor.methods.svm.widest import widest_margin
from tutor.steps.record import Chapter, Grid, Mention, Phrase, Step
from tutor.steps.work import Work

MOST_CLASSES = 3
_LEAST_SCORE = 0.05  # of a test row; rounding could give a smaller one either sign
_FIGURES = range(4, 11)  # to which a model may be rounded; a calculator holds ten
_DRIFT = 0.01  # how far that may move a score, as a share of it or of the margin


class Model(NamedTuple):
    """This is a machine with the numbers that students have of it. The keys are worked from these."""

    machine: Machine
    alphas: Mapping[str, Rational]  # of the support vectors
    b: Rational
    kernel: steps.Kernel


def pose(work: Work, options: SvmOptions) -> None:
    """Record support, w.<j>, b, width, kernel.<point>, score and side, as far as they apply.

    With three classes, each pair's ids start with 1v2/ and so on, and `prediction` is their vote.
    """
    scratch = Work()
    fitted = fit(scratch, options)
    table, machines, query = fitted.table, fitted.machines, fitted.query
    if len(machines) > MOST_CLASSES:
        refuse(work, "svm.question.many-classes", most=MOST_CLASSES)
    if query is None and not fitted.test and options.kernel != "linear":
        refuse(work, "solve.errors.nothing-asked")
    work.solution.conventions += scratch.solution.conventions
    facts = [query_at(table, fitted.typed)] if fitted.typed else []
    give_table(work, table, *facts, as_points=True)
    if options.scale:
        work.given(scaled_table(fitted.sample, query))
    first = machines[0]
    if len(machines) == 1 and len(table.features) == 2 and not first.soft and not options.scale:
        _work_from_points(work, first, query)
        models = [_as_trained(first)]
    else:
        models = _as_printed(machines, query)
        _work_from_multipliers(work, models, query)
    if fitted.test:
        run_test(work, table, fitted.test, vectors(fitted.test), lambda rows: _guesses(fitted, models, rows))


def _work_from_points(work: Work, machine: Machine, query: Vector | None) -> None:
    data = machine.data
    kept = (".labels", ".percentages")
    work.solution.conventions = [one for one in work.solution.conventions if one.key.endswith(kept)]
    work.given(Phrase("svm.question.by-hand", features=data.sample.features), *data.sample.scatter(query))
    plane, support = widest_margin(work, data, machine.alphas)
    work.show(*plane.figure(data.sample, query, support.picked))
    if query is not None:
        steps.choose_side(work, steps.find_score(work, plane, query), data.positive, data.negative)


def _work_from_multipliers(work: Work, models: Sequence[Model], query: Vector | None) -> None:
    drop_conventions(work, "svm.conventions.margin")
    gamma = models[0].kernel.gamma
    work.solution.conventions = [
        Phrase(one.key, **{**one.about, "gamma": gamma}) if "gamma" in one.about else one
        for one in work.solution.conventions
    ]
    work.given(Phrase("svm.question.trained"))
    machines, sides = [model.machine for model in models], []
    for model in models:
        data, alphas, b = model.machine.data, model.alphas, model.b
        title = Phrase("svm.pair", positive=data.positive, negative=data.negative)
        rows: list[list[Mention]] = [[name, data.signs[name], alpha] for name, alpha in alphas.items()]
        header = [Phrase("solve.points.point"), Phrase("svm.y"), Phrase("svm.alpha")]
        work.given(Grid(header, rows, Phrase("svm.question.bias", pair=title, b=b)))
        if len(machines) > 1:
            work.show(Chapter(title))
        if score := _score(work, model, query):
            if len(machines) > 1:
                score.rule, score.about = rules.OF_PAIR[score.rule], {"pair": title}
            sides.append(steps.choose_side(work, score, data.positive, data.negative, data.prefix))
    if len(sides) > 1:
        signs = [
            1 if side.pick == one.data.positive else -1 for side, one in zip(sides, machines, strict=True)
        ]
        work.show(Chapter(Phrase("svm.vote")))
        work.choose("prediction", rules.MOST_WINS, count_wins(machines, signs)[0])


def _as_trained(machine: Machine) -> Model:
    data, alphas = machine.data, {name: alpha for name, alpha in machine.alphas.items() if alpha}
    if machine.soft:
        return Model(machine, alphas, machine.soft.b, machine.kernel)
    b = steps.find_bias(Work(), data, steps.find_weights(Work(), data, alphas), list(alphas))
    return Model(machine, alphas, cast(Rational, b.defined), machine.kernel)


def _as_printed(machines: Sequence[Machine], query: Vector | None) -> list[Model]:
    """Round the models to the fewest figures that keep their boundaries. Distant points need more."""
    trained = list(map(_as_trained, machines))
    scores = [_scores(model, query) for model in trained]
    for figures in _FIGURES:
        models = [_rounded(model, figures) for model in trained]
        found = (zip(_scores(one, query), own, strict=True) for one, own in zip(models, scores, strict=True))
        if all(math.isclose(*both, rel_tol=_DRIFT, abs_tol=_DRIFT) for pairs in found for both in pairs):
            return models
    raise InputError(say("svm.question.many-figures", most=_FIGURES[-1]))


def _rounded(model: Model, figures: int) -> Model:
    def short(value: Rational) -> Fraction:
        return Fraction(f"{float(value):.{figures}g}")

    machine, alphas, b, kernel = model
    if not short_exact(kernel.gamma):
        kernel = kernel._replace(gamma=short(kernel.gamma))
    rounded = {name: short(alpha) for name, alpha in alphas.items()}
    return Model(machine, rounded, Fraction(f"{float(b):.{figures - 1}f}"), kernel)


def _scores(model: Model, query: Vector | None) -> list[float]:
    """Return the scores of the support vectors and the query, which show where the boundary lies."""
    points = [model.machine.data.sample.points[name] for name in model.alphas]
    return [_score_at(model, at) for at in (*points, query) if at is not None]


def _score_at(model: Model, point: Vector) -> float:
    step = _score(Work(), model, point)
    return float(step.defined) if step else 0


def _score(work: Work, model: Model, query: Vector | None) -> Step | None:
    (_, alphas, b, kernel), data = model, model.machine.data
    if kernel.name != "linear":
        return None if query is None else steps.kernel_score(work, data, alphas, b, kernel, query)
    plane = steps.Hyperplane(steps.find_weights(work, data, alphas), b)
    work.step(f"{data.prefix}width", rules.WIDTH, norm=steps.find_norm(work, plane, data.prefix))
    return None if query is None else steps.find_score(work, plane, query, data.prefix)


def _guesses(fitted: Fitted, models: Sequence[Model], rows: Sequence[Vector]) -> list[Guess]:
    def side(model: Model, row: Vector) -> int:
        score = _score_at(model, fitted.place(row))
        return (score > _LEAST_SCORE) - (score < -_LEAST_SCORE)

    return [count_wins(fitted.machines, [side(one, row) for one in models])[1] for row in rows]
