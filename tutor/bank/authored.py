"""This module turns the `steps` of a problem file into rules, and works them."""

import math
import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from tutor.bank.schema import Problem, StepSpec
from tutor.bank.sources import BEFORE, LAST, Items, MissingStepError, Row, Sources
from tutor.errors import ProblemError
from tutor.language import LANGUAGES, Language, Math, lookup, say
from tutor.maths.exact import EXACT, Exact, Irrational, simplest
from tutor.maths.expression import Arithmetic, LimitError, Name, UndefinedError, evaluator
from tutor.maths.floats import FLOATS
from tutor.maths.forms import extent
from tutor.maths.formula import Expansion, ShapeError, formula, list_uses
from tutor.maths.fraction import Fraction
from tutor.maths.latex import default_symbol
from tutor.maths.rounding import DECIMALS, FIGURES, magnitude
from tutor.steps.record import Choice, Grid, Mention, Step, value_of
from tutor.steps.rule import Decision, Limit, Rule
from tutor.steps.work import Work

_MOST_BITS = 1000  # in a fraction's numerator or denominator: about 300 digits
_MOST_TERMS = 2000  # in an exact value with its roots and logarithms written out
_MAGNITUDES = range(-3000, 300)  # powers of ten
_POWER = re.compile(r"\^|\*\*|exp|root")
_WHICH = re.compile(r"\s*([\w.]+)\s*([<>]=)\s*(-?[\d.]+|[\w.]+)\s*")
_SIZES = Arithmetic(FLOATS.number, dict.fromkeys(EXACT.operations, lambda *_: 1.0) | dict(FLOATS.operations))


class Planned(NamedTuple):
    id: str
    spec: StepSpec
    rule: Rule | Decision
    sources: Mapping[str, str]  # for each name in its formulas, or each option: a value, step or number
    summed: frozenset[str] = frozenset()  # the names that stand within a sum
    heading: str = ""  # of its column, in LaTeX


@lru_cache(maxsize=256)
def plan_of(problem: Problem) -> list[Planned]:
    specs = {id: whole_step(problem, id) for id in problem.steps}
    symbols = {
        id: spec.symbol or default_symbol(id) + "'" * bool(specs[id].start)
        for id, spec in problem.steps.items()
    }
    tabled = {id for id, spec in specs.items() if spec.for_each}
    return [_planned(problem.id, id, spec, symbols | problem.symbols, tabled) for id, spec in specs.items()]


def whole_step(problem: Problem, id: str) -> StepSpec:
    """Return the step, with what it leaves out taken from the step that it is `like`."""
    spec = problem.steps[id]
    own = {name: getattr(spec, name) for name in spec.model_fields_set}
    return problem.steps[spec.like].model_copy(update=own) if spec.like else spec


def sources_of(spec: StepSpec) -> dict[str, str]:
    options = spec.largest or spec.smallest
    if isinstance(options, dict):
        return {option: spec.using.get(score, score) for option, score in options.items()}
    texts = [text for text in (options, spec.which) if text] or spec.formulas()
    return {name: spec.using.get(name, name) for text in texts for name in formula(text).names}


def comparison_in(which: str) -> tuple[str, str, str] | None:
    """Return the list, the sign and the bar of a set's condition, or None if it has another form."""
    found = _WHICH.fullmatch(which)
    return (found[1], found[2], found[3]) if found and isinstance(formula(found[1]).tree, Name) else None


def _planned(
    problem: str, id: str, spec: StepSpec, symbols: Mapping[str, str], tabled: Container[str]
) -> Planned:
    skill, sources, wording = f"{problem}.{spec.like or id}", sources_of(spec), _wording(id, spec)
    if spec.formula is None:
        is_largest = spec.largest or ">=" in (spec.which or "")
        best: Literal["largest", "smallest"] = "largest" if is_largest else "smallest"
        decision = Decision(skill, best, own_wording=wording, same_idea=spec.skill)
        return Planned(id, spec, decision, sources)
    least, most = spec.least, spec.most
    index, count = _notation_over(spec.over, symbols)
    rule = Rule(
        skill,
        spec.formula,
        symbol=f"{symbols[id]}(<item>)" if spec.for_each else symbols[id],
        symbols={name: _symbol(source, symbols, tabled) for name, source in sources.items()} | count,
        bounds=(
            least if isinstance(least, float) else -math.inf,
            most if isinstance(most, float) else math.inf,
        ),
        least=Limit(least) if isinstance(least, str) else None,
        most=Limit(most) if isinstance(most, str) else None,
        is_count=spec.whole,
        precision=FIGURES if spec.figures else DECIMALS,
        routes=spec.routes,
        extras=[name for name in sources if name not in formula(spec.formula).needs],
        mistakes={name: mistake.formula for name, mistake in spec.mistakes.items()},
        index=index,
        own_wording=wording,
        same_idea=spec.skill,
    )
    uses = (use for text in spec.formulas() for use in list_uses(formula(text).tree))
    return Planned(
        id, spec, rule, sources, frozenset(name for name, is_within in uses if is_within), symbols[id]
    )


def _notation_over(over: str | None, symbols: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """Return what a step's sums run over, such as i ∈ M, and the symbol for its `count`, such as |M|."""
    if over is None:
        return "", {"count": symbols["count"]} if "count" in symbols else {}
    name = over.removeprefix("not ").strip()
    whole = _symbol(name, symbols, ())
    if name == over:
        return rf"i \in {whole}", {"count": f"|{whole}|"}
    return rf"i \notin {whole}", {"count": f"(n - |{whole}|)"}


def _symbol(source: str, symbols: Mapping[str, str], tabled: Container[str]) -> str:
    """Return the LaTeX for a name. The list item `q.1` is q₁, and `d.A`, an item's step, is d(A)."""
    head, _, item = source.partition(".")
    if source in symbols or not head.isidentifier() or not item:
        return symbols.get(source) or default_symbol(source)
    whole = _symbol(head, symbols, tabled)
    if head in tabled and item in (BEFORE, LAST):
        return whole.removesuffix("'") if item == BEFORE else whole
    if item in symbols:  # the item that a choice picks
        return f"{{{whole}}}^{{*}}"
    if head in tabled:
        return f"{whole}({default_symbol(item)})"
    return f"{{{whole}}}_{{{item}}}" if item.isdigit() else default_symbol(source)


def _wording(id: str, spec: StepSpec) -> dict[tuple[str, Language], str]:
    texts = {name: getattr(spec, name) for name in ("label", "idea", "ask", "meaning", "result")}
    texts |= {f"mistakes.{name}": mistake.text for name, mistake in spec.mistakes.items()}
    kind = "set" if spec.which else "choice" if spec.formula is None else "step"
    found = {
        (entry, language): text.get(language) if text else lookup(f"bank.authored.{kind}.{entry}", language)
        for entry, text in texts.items()
        for language in LANGUAGES
    }
    labels = {("label", language): id for language in LANGUAGES}
    wording = labels | {key: text for key, text in found.items() if text}
    if kind == "step" and spec.label and not spec.ask and (spec.for_each or spec.like):
        for language in LANGUAGES:  # a label that several steps share does not say which is wanted
            ask = lookup("bank.authored.which-step", language) or ""
            wording["ask", language] = ask.replace("<label>", wording["label", language])
    return wording


def work_through(work: Work, plan: Sequence[Planned], values: Mapping[str, Any]) -> None:
    sources = Sources(values, work.solution.results)
    if any(isinstance(one.rule, Rule) and one.rule.main.has_if for one in plan):
        work.note("bank.authored.indicator")
    try:
        for (each, _), run in groupby(plan, lambda one: (one.spec.for_each, isinstance(one.rule, Rule))):
            if each:
                _tabulate(work, list(run), sources, sources.items(each))
            else:
                for planned in run:
                    _work(work, planned, sources)
    except (MissingStepError, UndefinedError):
        if not work.forced:  # a student's own choice may lead nowhere, and then nothing follows from it
            raise


def _tabulate(work: Work, run: Sequence[Planned], sources: Sources, items: Items) -> None:
    """Work neighbouring steps row by row, so that each may use the others' values in the row before."""
    sources.latest = {one.id: sources.find(one.spec.start) for one in run if one.spec.start}
    rows: list[list[Mention]] = []
    for item in items.kept:
        results = {planned.id: _work(work, planned, sources, Row(items, item)) for planned in run}
        sources.latest = {id: results[id] for id in sources.latest}
        rows.append([item, *results.values()])
    if rows and isinstance(run[0].rule, Rule):
        work.show(Grid(["", *(Math(planned.heading) for planned in run)], rows))


def _work(work: Work, planned: Planned, sources: Sources, row: Row | None = None) -> Step | Choice:
    id, about = (f"{planned.id}.{row.item}", {"item": row.item}) if row else (planned.id, {})
    try:
        if isinstance(planned.rule, Decision):
            return _decide(work, id, planned, sources, row)
        over = sources.items(planned.spec.over) if planned.spec.over else None
        inputs = {
            name: sources.find(source, row, over, name in planned.summed)
            for name, source in planned.sources.items()
        }
        _check_numbers(planned, inputs)
        for text in (planned.rule.formula, *planned.rule.routes):
            check_no_overflow(text, inputs)
        _simplify(step := work.step(id, planned.rule, about, **inputs))
    except (KeyError, ShapeError, TypeError, AttributeError):
        raise ProblemError(say("bank.bad-step", step=planned.id), planned.id) from None
    if step.value is None and (row or over) and not work.forced:  # such as the mean of an empty cluster
        raise MissingStepError(say("bank.flaws.undefined", detail=id), planned.id)
    return step


def _decide(work: Work, id: str, planned: Planned, sources: Sources, row: Row | None) -> Choice:
    spec, rule, named = planned.spec, planned.rule, planned.sources
    assert isinstance(rule, Decision)
    if spec.which and (comparison := comparison_in(spec.which)):
        name, _, bar = comparison
        scores, level = sources.scores(named[name]), sources.find(named.get(bar, bar))
        _check_numbers(planned, {name: [*scores.values(), level]})
        return work.select(id, rule, scores, bar=level)
    if isinstance(options := spec.largest or spec.smallest, str):
        scores = sources.scores(named[options])
        _check_numbers(planned, {options: [*scores.values()]})
    else:
        scores = {option: sources.find(source, row) for option, source in named.items()}
        _check_numbers(planned, scores)
    choice = work.choose(id, rule, scores, {"item": row.item} if row else {})
    if row is None:
        work.predict(choice)
    return choice


def _simplify(step: Step) -> None:
    """Show a hidden fraction as one. Refuse a value past the limits, and do not call it undefined."""
    operands = [value for value in map(value_of, step.operands) if value is not None]
    try:
        if len(operands) == len(step.operands):
            check_digits(value := step.expansion.exact(tuple(operands)), step.route.text)
            step.value = simplest(value)
    except (OverflowError, LimitError):
        raise ProblemError(say("bank.too-many-terms", formula=step.route.text), step.route.text) from None
    except ArithmeticError:
        pass


def check_digits(value: Any, text: str) -> None:
    """Refuse a value that is too long. Squaring one again and again would otherwise fill the memory."""
    if type(value) in (int, Fraction) and max(abs(value.numerator), value.denominator) >> _MOST_BITS:
        raise ProblemError(say("bank.too-many-digits", formula=text), text)
    if isinstance(value, Irrational) and extent(value)[0] > _MOST_TERMS:
        raise ProblemError(say("bank.too-many-terms", formula=text), text)
    if isinstance(value, Irrational) and magnitude(value) not in _MAGNITUDES:
        raise ProblemError(say("bank.too-many-digits", formula=text), text)


def _check_numbers(planned: Planned, inputs: Mapping[str, Any]) -> None:
    for name, given in inputs.items():
        for item in given if type(given) is list else [given]:
            if not isinstance(item, Step | Exact):
                source = planned.sources[name]
                raise ProblemError(say("bank.not-a-number", step=planned.id, name=source), source)


@lru_cache(maxsize=1024)
def _in_floats(expansion: Expansion) -> Callable[[tuple[float, ...]], float]:
    return evaluator(expansion.tree, _SIZES)


def check_no_overflow(text: str, inputs: Mapping[str, Any]) -> None:
    """Refuse a formula such as exp(exp(exp(9))), which floats show at once to be too large."""
    if not _POWER.search(text):
        return
    expansion, operands = formula(text).bind(inputs)
    known = [float(value) if isinstance(value, Exact) else 1.0 for value in map(value_of, operands)]
    try:
        _in_floats(expansion)(tuple(known))
    except OverflowError:
        raise ProblemError(say("bank.too-many-digits", formula=text), text) from None
    except ArithmeticError:
        pass  # it then has no value, and screening draws again
