"""This module writes hints on a step or a choice: the idea, the formula, and the formula with numbers."""

import math
from collections.abc import Container, Iterable, Iterator
from itertools import takewhile

from tutor.documents.document import Block, Equation, Paragraph, Table
from tutor.explain.equations import equation, formula_link, numbers_link
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.language import Math, Strong
from tutor.marking.bands import unit_of
from tutor.maths.expression import Apply, Slot
from tutor.steps.record import Choice, Step

MOST_STEPS = 4  # that are shown or asked on the way to another


def links(result: Step | Choice | None) -> list[Step]:
    """Return the steps that a result is worked from directly."""
    if isinstance(result, Choice):
        operands = [*result.scores.values(), result.bar]
    else:
        operands = list(result.operands) if isinstance(result, Step) else []
    return list(dict.fromkeys(operand for operand in operands if isinstance(operand, Step)))


def hint_on(result: Step | Choice, rung: int, done: Container[str], words: Words) -> Iterable[Block]:
    """Return the first, second or third hint. `done` holds the steps that earlier parts asked for."""
    if rung == 1:
        return [idea(result, words)]
    if isinstance(result, Step):
        return _formula(result, done, words) if rung == 2 else _numbers(result, done, words)
    return criterion(result, words) if rung == 2 else _comparison(result, words)


def idea(result: Step | Choice, words: Words) -> Paragraph:
    return Paragraph(words.entry(result, "idea") or words.label(result))


def _in_symbols(steps: Iterable[Step], words: Words) -> list[Block]:
    return [Equation(words.symbol(step), (link,)) for step in steps if (link := formula_link(step, words))]


def _formula(step: Step, done: Container[str], words: Words) -> Iterator[Block]:
    without = "practice.hints.counted" if step.rule.is_count else "practice.hints.read"
    yield from _in_symbols([step], words) or [Paragraph(words.say(without))]
    first_of_each: dict[str, Step] = {}
    for found in links(step):
        if found.id not in done:
            first_of_each.setdefault(found.rule.name, found)
    if formulas := _in_symbols(first_of_each.values(), words):
        yield Paragraph(words.say("practice.hints.where"))
        yield from formulas


def _numbers(step: Step, done: Container[str], words: Words) -> Iterator[Block]:
    link, tree = numbers_link(step), step.expansion.tree
    # A count, a sum of one term, or 0.934 − 0 is its own answer.
    if link is None or not isinstance(tree, Apply) or _repeats_an_input(step):
        yield _bracket(step, words)
    elif tree == Apply("/", (Slot(0), Slot(1))) and not links(step):  # and so is 4/7
        top, bottom = step.operands
        yield from _in_symbols([step], words)
        yield Paragraph(words.say("practice.hints.fraction", top=top, bottom=bottom))
    else:
        earlier = [found for found in links(step) if found.id not in done]
        yield from (equation(found, words) for found in earlier if len(earlier) <= MOST_STEPS)
        yield Equation(words.symbol(step), tuple(filter(None, (formula_link(step, words), link))))


def _repeats_an_input(step: Step) -> bool:
    """Return whether the answer equals an input to the places asked for, as a mean may by chance."""
    value = float(step.defined)
    unit = unit_of(value, step.rule.precision)
    return any(found.value is not None and abs(float(found.value) - value) < unit for found in links(step))


def _bracket(step: Step, words: Words) -> Paragraph:
    """Return a range between round numbers that holds the answer."""
    value = float(step.defined)
    is_whole = value == round(value)
    width = 5.0 if is_whole else 500 * unit_of(value, step.rule.precision)
    low = math.floor(value / width) * width
    high = low + width - 1 if is_whole else low + width
    return Paragraph(words.say("practice.hints.between", low=f"{low:.12g}", high=f"{high:.12g}"))


def criterion(choice: Choice, words: Words) -> Iterator[Block]:
    formulas = _in_symbols(links(choice)[:1], words)
    limits = [score for score in choice.scores.values() if not isinstance(score, Step)]
    if formulas and len(choice.scores) == 2 and limits:
        yield Paragraph(words.say("practice.hints.against", limit=limits[0]))
    else:
        how = "bar" if choice.count is None else "several" if choice.count > 1 else "one"
        lead = words.say("practice.hints.by-formula" if formulas else "practice.hints.by-idea")
        take = words.say(f"practice.hints.{choice.rule.best}.{how}", count=choice.count, bar=choice.bar)
        yield Paragraph(words.joined(lead, take))
    yield from formulas


def _comparison(choice: Choice, words: Words) -> Iterator[Block]:
    """Yield the scores. A count of votes would be the answer, so for a vote yield who votes."""
    before = takewhile(lambda other: other.id != choice.id, words.solution.choices())
    voters = [other for other in before if other.is_set] if not links(choice) else []
    if voters and len(choice.scores) <= (choice.count or 0) + 1:
        yield from (decided(one, words) for one in voters)
    elif len(choice.scores) > (choice.count or 0):
        yield scores(choice, words)
    else:
        yield Paragraph(words.say("practice.hints.narrow"))


def decided(choice: Choice, words: Words) -> Paragraph:
    label = Strong((*words.label(choice), *words.say("working.stop")))
    return Paragraph(words.joined((label,), Explainer(words).decision(choice)))


def scores(choice: Choice, words: Words) -> Table:
    """Return a table of the scores in the order of the options, which says nothing of the answer."""
    rows = []
    for name in choice.in_order(list(choice.scores)):
        score = choice.scores[name]
        symbol = (Math(words.symbol(score)), " ") if isinstance(score, Step) else ()
        rows.append((words.mention(name), (*symbol, *words.mention(score, "is" if symbol else ""))))
    header = (words.say("practice.hints.option"), words.say("practice.hints.score"))
    return Table(header, tuple(rows), row_headers=True)
