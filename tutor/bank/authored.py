"""This module turns the `steps` of a problem file into rules."""

import math
from collections.abc import Mapping
from functools import lru_cache

from tutor.bank.schema import Problem, StepSpec
from tutor.language import LANGUAGES, Language, lookup
from tutor.maths.formula import formula
from tutor.maths.latex import default_symbol
from tutor.maths.rounding import DECIMALS, FIGURES
from tutor.methods.formula.problems import Planned
from tutor.steps.rule import Decision, Limit, Rule


@lru_cache(maxsize=256)
def plan_of(problem: Problem) -> list[Planned]:
    symbols = {id: spec.symbol or default_symbol(id) for id, spec in problem.steps.items()} | problem.symbols
    return [_planned(problem, id, symbols) for id in problem.steps]


def whole_step(problem: Problem, id: str) -> StepSpec:
    """Return the step, with what it leaves out taken from the step that it is `like`."""
    spec = problem.steps[id]
    own = {name: getattr(spec, name) for name in spec.model_fields_set}
    return problem.steps[spec.like].model_copy(update=own) if spec.like else spec


def sources_of(spec: StepSpec) -> dict[str, str]:
    if options := spec.largest or spec.smallest:
        return {option: spec.using.get(score, score) for option, score in options.items()}
    return {name: spec.using.get(name, name) for text in spec.formulas() for name in formula(text).names}


def _planned(problem: Problem, id: str, symbols: Mapping[str, str]) -> Planned:
    spec = whole_step(problem, id)
    skill, sources, wording = f"{problem.id}.{spec.like or id}", sources_of(spec), _wording(id, spec)
    if spec.formula is None:
        decision = Decision(skill, "largest" if spec.largest else "smallest", own_wording=wording)
        return Planned(id, decision, sources)
    least, most = spec.least, spec.most
    rule = Rule(
        skill,
        spec.formula,
        symbol=symbols[id],
        symbols={name: _symbol(source, symbols) for name, source in sources.items()},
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
        own_wording=wording,
    )
    return Planned(id, rule, sources)


def _symbol(source: str, symbols: Mapping[str, str]) -> str:
    """Return the LaTeX for a name. `q.1`, an item of a list, is q₁."""
    head, _, item = source.partition(".")
    if source not in symbols and head.isidentifier() and item.isdigit():
        return f"{{{_symbol(head, symbols)}}}_{{{item}}}"
    return symbols.get(source) or default_symbol(source)


def _wording(id: str, spec: StepSpec) -> dict[tuple[str, Language], str]:
    texts = {name: getattr(spec, name) for name in ("label", "idea", "ask", "meaning", "result")}
    texts |= {f"mistakes.{name}": mistake.text for name, mistake in spec.mistakes.items()}
    kind = "choice" if spec.formula is None else "step"
    found = {
        (entry, language): text.get(language) if text else lookup(f"bank.authored.{kind}.{entry}", language)
        for entry, text in texts.items()
        for language in LANGUAGES
    }
    labels = {("label", language): id for language in LANGUAGES}
    return labels | {key: text for key, text in found.items() if text}
