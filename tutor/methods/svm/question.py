"""This module makes a question on SVMs from a teacher's own table.

Two classes in a plane, with a hard margin, are worked from the points alone. Nobody could solve any other
case by hand, so there the question gives the multipliers and the bias.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from tutor.maths.exact import Rational
from tutor.methods.common.points import Vector
from tutor.methods.common.posing import drop_conventions, give_table, query_at, refuse
from tutor.methods.common.printing import in_full, table_in_full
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


class Model(NamedTuple):
    """This is a machine with the numbers that students have of it. The keys are worked from these."""

    machine: Machine
    alphas: Mapping[str, Rational]  # of the support vectors
    b: Rational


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
        work.given(table_in_full(scaled_table(fitted.sample, query)))
    first = machines[0]
    if len(machines) == 1 and len(table.features) == 2 and not first.soft and not options.scale:
        _work_from_points(work, first, query)
        models = [_as_trained(first)]
    else:
        models = [_as_printed(machine) for machine in machines]
        _work_from_multipliers(work, models, query)
    if fitted.test:
        run_test(work, table, fitted.test, vectors(fitted.test), lambda rows: _guesses(fitted, models, rows))


def _work_from_points(work: Work, machine: Machine, query: Vector | None) -> None:
    data = machine.data
    work.solution.conventions = [one for one in work.solution.conventions if one.key.endswith(".labels")]
    work.given(Phrase("svm.question.by-hand", features=data.sample.features), *data.sample.scatter(query))
    plane, support = widest_margin(work, data, machine.alphas)
    work.show(*plane.figure(data.sample, query, support.picked))
    if query is not None:
        steps.choose_side(work, steps.find_score(work, plane, query), data.positive, data.negative)


def _work_from_multipliers(work: Work, models: Sequence[Model], query: Vector | None) -> None:
    drop_conventions(work, "svm.conventions.margin")
    work.given(Phrase("svm.question.trained"))
    machines, sides = [model.machine for model in models], []
    for model in models:
        data, alphas, b = model.machine.data, model.alphas, model.b
        title = Phrase("svm.pair", positive=data.positive, negative=data.negative)
        rows: list[list[Mention]] = [[name, data.signs[name], alpha] for name, alpha in alphas.items()]
        header = [Phrase("solve.points.point"), Phrase("svm.y"), Phrase("svm.alpha")]
        work.given(table_in_full(Grid(header, rows, Phrase("svm.question.bias", pair=title, b=in_full(b)))))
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
        return Model(machine, alphas, machine.soft.b)
    b = steps.find_bias(Work(), data, steps.find_weights(Work(), data, alphas), list(alphas))
    return Model(machine, alphas, cast(Rational, b.defined))


def _as_printed(machine: Machine) -> Model:
    """Round the multipliers and the bias. Far from the origin, this can move the boundary a long way."""
    _, alphas, b = _as_trained(machine)
    rounded = {name: Fraction(f"{float(alpha):.4g}") for name, alpha in alphas.items()}
    return Model(machine, rounded, Fraction(f"{float(b):.3f}"))


def _score(work: Work, model: Model, query: Vector | None) -> Step | None:
    (machine, alphas, b), data = model, model.machine.data
    if machine.kernel.name != "linear":
        return None if query is None else steps.kernel_score(work, data, alphas, b, machine.kernel, query)
    plane = steps.Hyperplane(steps.find_weights(work, data, alphas), b)
    work.step(f"{data.prefix}width", rules.WIDTH, norm=steps.find_norm(work, plane, data.prefix))
    return None if query is None else steps.find_score(work, plane, query, data.prefix)


def _guesses(fitted: Fitted, models: Sequence[Model], rows: Sequence[Vector]) -> list[Guess]:
    def side(model: Model, row: Vector) -> int:
        step = _score(Work(), model, fitted.place(row))
        score = float(step.defined) if step else 0
        return (score > _LEAST_SCORE) - (score < -_LEAST_SCORE)

    return [count_wins(fitted.machines, [side(one, row) for one in models])[1] for row in rows]
