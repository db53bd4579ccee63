"""This module checks that the fields of a problem fit one another, and that its values fit its solver."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tutor.bank.authored import comparison_in, sources_of, whole_step
from tutor.bank.reading import Place, YamlFile
from tutor.bank.schema import Problem, StepSpec, Story, Text
from tutor.bank.sources import BEFORE
from tutor.bank.values import TRUTHS
from tutor.errors import ProblemError
from tutor.language import say
from tutor.maths.expression import CONDITIONS, Apply, Expression, Name, walk
from tutor.maths.formula import formula, list_uses
from tutor.maths.fraction import Fraction
from tutor.methods.registry import find_solver

_KINDS = {Fraction: "number", int: "whole", str: "name", bool: "truth"}
_OVER_LISTS = ("sum", "prod", "min", "max")
_LONGEST_WORD = 20_000  # characters, with the words that it mentions written out
_MENTION = re.compile(r"<([\w.-]+)[:>]")
_STYLED = re.compile(r"<[^\W\d][\w.-]*:(\w+)>")
_QUOTED = ("quoted", "quoted_and", "quoted_or")
_YES_OR_NO = re.compile("true|false|yes|no|on|off|[tfyn]|[是否对错真假]|正确|错误", re.IGNORECASE)
_STYLES = ("percent", "point", "and", "or", "cap", "is", "exact", "symbol", "label", *_QUOTED)


def check_consistent(file: YamlFile, problem: Problem) -> None:
    _check_solver(file, problem)
    _check_steps(file, problem)
    _check_formulas(file, problem)
    _check_statements(file, problem)
    _check_styles(file)
    _check_exhibits(file, problem)
    for story in problem.stories:
        _check_words(file, problem.words | story.words | problem.source.words)


def check_stored(problem: Problem) -> None:
    """Raise `ValueError` if the fields of a stored problem no longer fit one another."""
    try:
        for check in (_check_solver, _check_steps, _check_exhibits):
            check(YamlFile(Path(problem.id)), problem)
    except ProblemError as error:
        raise ValueError(str(error)) from None


def _check_styles(file: YamlFile) -> None:
    for found in _STYLED.finditer(file.content.decode(errors="replace")):
        if found[1] not in _STYLES and (place := file.find(found[0])) and _is_wording(place):
            raise file.error(place, say("bank.unknown-style", text=found[0], styles=", ".join(_STYLES)))


def _is_wording(place: Place) -> bool:
    """Return whether this is neither a teacher's own table nor an id, which may hold that table's names."""
    return place[0] != "data" and place[-1] != "ask"


def _check_exhibits(file: YamlFile, problem: Problem) -> None:
    if any(len(row) != len(problem.table[0]) for row in problem.table):
        raise file.error(("table",), say("bank.ragged"))
    values = _value_names(problem)
    for name in (name for name in problem.columns if name not in values):
        raise file.error(("columns", name), _unknown(name, "columns", [*values]))
    for name in (name for plot in problem.plots for name in plot.sources()):
        if (
            name.partition(".")[0] not in values
            and not problem.has_step(name)
            and problem.solver in (None, "formula")
        ):
            raise file.error(file.find(name, ("plots",)), _unknown(name, "plots", [*values, *problem.steps]))
    if network := problem.network:
        joined = {unit for end, into in network.weights.items() for unit in (end, *into)}
        if unplaced := joined.difference(*network.layers):
            raise file.error(("network", "weights"), say("bank.stray-unit", name=min(unplaced)))


def _check_solver(file: YamlFile, problem: Problem) -> None:
    if problem.data:
        if problem.solver:
            raise file.error(("solver",), say("bank.exactly-one", fields="solver, data"))
        return
    if problem.solver in (None, "formula"):
        if any(part.ask for part in problem.parts) and not problem.steps:
            raise file.error((), say("bank.schema.missing", field="steps" if problem.solver else "solver"))
        return
    solver = find_solver(str(problem.solver))
    if solver is None:
        raise file.error(("solver",), say("bank.unknown-solver", solver=problem.solver))
    _, *parameters = inspect.signature(solver).parameters.values()
    needed = {parameter.name for parameter in parameters if parameter.default is parameter.empty}
    for story in problem.stories:
        if missing := needed - {*problem.given, *problem.draw, *story.given, *story.draw}:
            names = ", ".join(sorted(missing))
            raise file.error(("draw",), say("bank.solver-needs", solver=problem.solver, names=names))
    _check_spelling(file, problem, [parameter.name for parameter in parameters])


def _check_spelling(file: YamlFile, problem: Problem, parameters: list[str]) -> None:
    """Refuse a name such as `clases`, since the solver would silently use its default for `classes`."""
    values = _value_names(problem)
    absent = [name for name in parameters if name not in values]
    for name in sorted(values.difference(parameters)):
        if file.content.count(name.encode()) == 1 and (near := get_close_matches(name, absent, 1, 0.8)):
            raise file.error(file.find(name), say("bank.misspelt", name=name, near=near[0]))


def _value_names(problem: Problem) -> set[str]:
    sources: list[Problem | Story] = [problem, *problem.stories]
    return {name for source in sources for name in (*source.given, *source.draw)}


def _check_steps(file: YamlFile, problem: Problem) -> None:
    known = _value_names(problem)
    earlier: list[str] = []
    for id, spec in problem.steps.items():
        if id in known or formula(id).tree != Name(id):
            raise file.error(("steps", id), say("bank.taken-name", name=id))
        if spec.like and (spec.like not in earlier or problem.steps[spec.like].like):
            raise file.error(("steps", id, "like"), say("bank.not-earlier", step=spec.like))
        whole = whole_step(problem, id)
        if unused := spec.using.keys() - sources_of(whole.model_copy(update={"using": {}})).values():
            raise file.error(("steps", id, "using"), say("bank.unused", name=min(unused)))
        if condition := next(filter(_is_condition, whole.formulas()), None):
            place = file.find(condition, ("steps", id))
            raise file.error(place, say("bank.condition-in-step", formula=condition))
        _check_lists(file, id, whole)
        _check_tests(file, problem, id, whole)
        # A solver's own steps are known only once it has run.
        lists = (
            text.removeprefix("not ").strip() for text in (whole.for_each, whole.over, whole.start) if text
        )
        for source in (*sources_of(whole).values(), *lists) if problem.solver in (None, "formula") else ():
            if not _is_known(problem, source, whole, {*known, *earlier}):
                raise file.error(file.find(source, ("steps", id)), _unknown(source, id, [*known, *earlier]))
        earlier.append(id)


def _is_known(problem: Problem, source: str, user: StepSpec, known: set[str]) -> bool:
    head, _, item = source.partition(".")
    if item == BEFORE and head in problem.steps:
        other = whole_step(problem, head)
        return bool(other.start) and other.for_each == user.for_each
    return head in known or source in known or not formula(source).names


def _check_lists(file: YamlFile, id: str, spec: StepSpec) -> None:
    if spec.which and not comparison_in(spec.which):
        raise file.error(("steps", id, "which"), say("bank.bad-which"))
    takes_list = spec.which or isinstance(spec.largest or spec.smallest, str)
    is_idle = {
        "for_each": takes_list,
        "start": not (spec.for_each and spec.formula),
        "over": not spec.formula,
    }
    for name in (name for name in is_idle if is_idle[name] and getattr(spec, name)):
        raise file.error(("steps", id, name), say(f"bank.misplaced.{name}"))
    uses = (
        {use for text in spec.formulas() for use in list_uses(formula(text).tree)} if spec.for_each else set()
    )
    for name in sorted(name for name, is_within in uses if is_within and (name, False) in uses):
        raise file.error(("steps", id), say("bank.item-and-list", name=name))


def _check_tests(file: YamlFile, problem: Problem, id: str, spec: StepSpec) -> None:
    """Refuse an `if` that starts with neither a condition nor a set."""
    for text in spec.formulas():
        nodes = (node for node in walk(formula(text).tree) if isinstance(node, Apply))
        for test in (node.operands[0] for node in nodes if node.operator == "if"):
            if isinstance(test, Name):
                name = spec.using.get(test.name, test.name)
                step = problem.steps.get(name)
                is_test = bool(step.which) if step else name not in _value_names(problem)
            else:
                is_test = isinstance(test, Apply) and test.operator in CONDITIONS
            if not is_test:
                raise file.error(file.find(text, ("steps", id)), say("bank.bad-if", formula=text))


def _unknown(source: str, id: str, known: list[str]) -> str:
    if not isinstance(formula(source).tree, Name):
        return say("bank.not-a-name", formula=source)
    near = "".join(get_close_matches(source, sorted(known), n=1))
    return say("bank.unknown-name-near" if near else "bank.unknown-name", name=source, formula=id, near=near)


def _check_formulas(file: YamlFile, problem: Problem) -> None:
    texts = [*problem.require, *(text for spec in problem.steps.values() for text in spec.formulas())]
    values = _value_names(problem)
    for text in texts:
        if _list_depth(formula(text).tree) > 2:
            raise file.error(file.find(text), say("bank.nested-sums"))
        if constants := values.intersection(_constants(formula(text).tree)):
            raise file.error(file.find(min(constants)), say("bank.constant", name=min(constants)))


def _check_statements(file: YamlFile, problem: Problem) -> None:
    """Refuse `true: no`. If a class is called `no`, that would be its name, which counts as true."""
    known = {*TRUTHS, *_value_names(problem), *problem.steps}
    for place, parts in ((("parts",), problem.parts), (("source", "parts"), problem.source.parts or ())):
        for number, part in enumerate(parts):
            for at, statement in enumerate(part.pool):
                if _YES_OR_NO.fullmatch(word := statement.true.strip()) and word not in known:
                    where = (*place, number, "statements", at, "true")
                    raise file.error(where, say("bank.not-a-truth", word=word))


def _constants(tree: Expression) -> Iterator[str]:
    return (node.operator for node in walk(tree) if isinstance(node, Apply) and not node.operands)


def _list_depth(tree: Expression) -> int:
    """Return how deep the sums nest. Each sum within a sum multiplies the length of the working."""
    if not isinstance(tree, Apply):
        return 0
    over_list = tree.operator in _OVER_LISTS and len(tree.operands) == 1
    deepest = max(map(_list_depth, tree.operands), default=0)
    return deepest + 1 if over_list else deepest


def _check_words(file: YamlFile, words: dict[str, Text]) -> None:
    """Refuse words that mention one another in a circle, or so often that they grow too long."""
    texts = {name: max(text.en, text.zh, key=lambda text: text.count("<")) for name, text in words.items()}
    waiting = {name: [m for m in _MENTION.findall(text) if m in texts] for name, text in texts.items()}
    lengths: dict[str, int] = {}
    while waiting:
        ready = [name for name, mentions in waiting.items() if lengths.keys() >= {*mentions}]
        lengths |= {name: len(texts[name]) + sum(lengths[m] for m in waiting.pop(name)) for name in ready}
        if faulty := [name for name in ready if lengths[name] > _LONGEST_WORD] if ready else [*waiting]:
            key = "bank.long-word" if ready else "bank.circular"
            raise file.error(file.find(faulty[0]), say(key, name=faulty[0], most=_LONGEST_WORD))


def _is_condition(text: str) -> bool:
    return _has_loose_condition(formula(text).tree)


def _has_loose_condition(tree: Expression) -> bool:
    """Return whether a condition stands anywhere but first in an `if`."""
    if not isinstance(tree, Apply):
        return False
    values = tree.operands[1:] if tree.operator == "if" else tree.operands
    return tree.operator in CONDITIONS or any(map(_has_loose_condition, values))


_hints = cache(get_type_hints)


def check_arguments(solver: Callable[..., object], data: Mapping[str, Any]) -> None:
    """Raise an error if a value is not of the kind that the solver's signature asks for."""
    for name, hint in _hints(solver).items():
        if name in data and name not in ("work", "return") and not _fits(data[name], hint):
            raise ProblemError(say("bank.wrong-kind", name=name, kind=_described(hint)), name)


@cache
def _taken_apart(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(hint), get_args(hint)


def _fits(value: Any, hint: Any) -> bool:
    if type(value) is hint:
        return True
    origin, inner = _taken_apart(hint)
    if origin in (Union, UnionType):
        return type(value) in inner or any(_fits(value, option) for option in inner)
    if origin is Literal:
        return value in inner
    if origin is Sequence:
        return type(value) is list and all(_fits(item, inner[0]) for item in value)
    if origin is Mapping:
        return type(value) is dict and all(_fits(item, inner[1]) for item in value.values())
    if hint is int and type(value) is Fraction:
        return value.denominator == 1
    return hint not in (*_KINDS, NoneType)


def _described(hint: Any) -> str:
    origin, inner = _taken_apart(hint)
    if origin in (Union, UnionType):
        skipped = (NoneType, int) if Fraction in inner else (NoneType,)
        return " / ".join(_described(option) for option in inner if option not in skipped)
    if origin is Literal:
        return " / ".join(inner)
    if origin in (Sequence, Mapping):
        return say("bank.kinds.list" if origin is Sequence else "bank.kinds.map", item=_described(inner[-1]))
    return say(f"bank.kinds.{_KINDS.get(hint, 'any')}")
