"""This module writes the first three hints: the idea, the formula, and the formula with numbers."""

import math
from collections.abc import Container, Iterable, Iterator
from itertools import takewhile
from typing import Any

from tutor.bank.variant import Variant
from tutor.documents.document import Block, Equation, Items, Paragraph, Table
from tutor.explain.equations import equation, formula_link, numbers_link
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.language import Math, Strong
from tutor.marking.bands import unit_of
from tutor.marking.question import Part
from tutor.maths.expression import Apply, Slot
from tutor.practice.skills import links
from tutor.practice.substeps import MOST_STEPS
from tutor.steps.record import Choice, Step

RUNGS = 4  # the last is the worked answer


def hint(variant: Variant, part: Part, result: Any, rung: int, words: Words) -> list[Block]:
    if result is None:
        return list((_on_statements if part.truths else _on_writing)(variant, part, rung, words))
    if part.kind == "tree" and isinstance(result, Choice):
        return list(_on_tree(variant, result, rung, words))
    if rung == 1:
        return [Paragraph(words.entry(result, "idea") or words.label(result))]
    done = {other.step for other in variant.parts if other.letter < part.letter}
    if isinstance(result, Step):
        return list((_formula if rung == 2 else _numbers)(result, done, words))
    return list(_criterion(result, words) if rung == 2 else _comparison(variant, result, words))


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


def _criterion(choice: Choice, words: Words) -> Iterator[Block]:
    formulas = _in_symbols(links(choice)[:1], words)
    limits = [score for score in choice.scores.values() if not isinstance(score, Step)]
    if formulas and len(choice.scores) == 2 and limits:
        yield Paragraph(words.say("practice.hints.against", limit=limits[0]))
    else:
        how = "bar" if choice.count is None else "several" if choice.count > 1 else "one"
        lead = words.say("practice.hints.by-formula" if formulas else "practice.hints.by-idea")
        take = words.say(f"practice.hints.{choice.rule.best}.{how}", count=choice.count, bar=choice.bar)
        yield Paragraph((*lead, *words.say("working.space"), *take))
    yield from formulas


def _comparison(variant: Variant, choice: Choice, words: Words) -> Iterator[Block]:
    """Yield the scores. A count of votes would be the answer, so for a vote yield who votes."""
    before = takewhile(lambda other: other.id != choice.id, variant.solution.choices())
    voters = [other for other in before if other.is_set] if not links(choice) else []
    if voters and len(choice.scores) <= (choice.count or 0) + 1:
        yield from (decided(one, words) for one in voters)
    elif len(choice.scores) > (choice.count or 0):
        yield from scores(choice, words)
    else:
        yield Paragraph(words.say("practice.hints.narrow"))


def decided(choice: Choice, words: Words) -> Paragraph:
    label = Strong((*words.label(choice), *words.say("working.stop")))
    return Paragraph((label, *words.say("working.space"), *Explainer(words).decision(choice)))


def scores(choice: Choice, words: Words) -> Iterator[Block]:
    """Yield a table of the scores in the order of the options, which says nothing of the answer."""
    rows = []
    for name in choice.in_order(list(choice.scores)):
        score = choice.scores[name]
        known = (
            (Math(words.symbol(score)), " ", *words.mention(score, "is")) if isinstance(score, Step) else None
        )
        rows.append((words.mention(name), known or words.mention(score)))
    header = (words.say("practice.hints.option"), words.say("practice.hints.score"))
    yield Table(header, tuple(rows), row_headers=True)


def _on_tree(variant: Variant, root: Choice, rung: int, words: Words) -> Iterator[Block]:
    assert variant.solution.tree
    if rung == 1:
        yield Paragraph(words.say("practice.hints.tree"))
    elif rung == 2:
        yield Paragraph(words.entry(root, "idea") or words.label(root))
        yield from _criterion(root, words)
    else:
        yield from scores(root, words)
        splits = sum(bool(node.branches) for node in variant.solution.tree.root.walk())
        yield Paragraph(words.say("practice.hints.splits", count=splits))


def _on_statements(variant: Variant, part: Part, rung: int, words: Words) -> Iterator[Block]:
    if rung == 1:
        yield Paragraph(words.say("practice.hints.statements"))
    elif rung == 2:
        yield Paragraph(words.say("practice.hints.how-many", count=sum(part.truths), shown=len(part.truths)))
    else:
        yield _one_statement(variant, part, words)


def _one_statement(variant: Variant, part: Part, words: Words) -> Block:
    """Explain a statement of the commoner kind, so that both true and false ones are left."""
    commoner = 2 * sum(part.truths) > len(part.truths)
    if part.truths.count(commoner) < 2:
        return Paragraph(words.say("practice.hints.opposite"))
    place = part.truths.index(commoner)
    why = words.fill(variant.statements(part.letter)[place].why.get(words.language))
    verdict = words.say("working.true" if commoner else "working.false")
    return Items(((f"{part.letters[place]}.", (*verdict, " ", *why)),))


def _on_writing(variant: Variant, part: Part, rung: int, words: Words) -> Iterator[Block]:
    written = variant.specs[part.letter].written
    assert written is not None
    if rung == 1:
        yield Paragraph(words.say("practice.hints.writing"))
    elif rung == 2 or len(written.rubric) == 1:
        yield Paragraph(words.say("practice.hints.points", count=len(written.rubric)))
    else:
        point = words.fill(written.rubric[0].get(words.language))
        yield Paragraph((*words.say("practice.hints.first-point"), *words.say("working.space"), *point))
