"""This module finds the skills that a problem practises, from its recorded steps."""

import math
from collections.abc import Iterator

from tutor.bank.variant import Variant
from tutor.documents.text import line
from tutor.explain.words import Words
from tutor.language import Language, lookup, phrase
from tutor.marking.question import Part
from tutor.practice.profile import Outline
from tutor.steps.record import Choice, Step
from tutor.steps.replay import own_mistakes

_WHOLE_TREE = "trees.whole-tree"
_CHANCE_OF_COUNT, _CHANCE_OF_VALUE = 0.1, 0.01


def skill_of(variant: Variant, part: Part) -> str | None:
    """Return the id of the skill that a part tests. A written part has none, since nothing marks it."""
    if part.step:
        return _WHOLE_TREE if part.kind == "tree" else variant.solution.results[part.step].rule.name
    return f"ideas.{variant.problem.id}" if part.truths else None


def skill_name(variant: Variant, part: Part, language: Language) -> str:
    """Return the name that the catalogue gives the part's skill, or else the label of its step."""
    words = Words(language, variant)
    if part.step:
        name = lookup(f"practice.names.{skill_of(variant, part)}", language)
        return name or line(words.label(variant.solution.results[part.step]))
    return line(phrase("practice.ideas", language, title=words.fill(variant.problem.title.get(language))))


def blind_chance(variant: Variant, part: Part) -> float:
    """Return the chance of getting a part right by answering at random."""
    result = variant.solution.results.get(part.step)
    if part.truths:
        return 1 / (2.0 ** len(part.truths) - 2)
    if part.kind == "tree" or not isinstance(result, Choice):
        return _CHANCE_OF_COUNT if isinstance(result, Step) and result.rule.is_count else _CHANCE_OF_VALUE
    if result.count is None:
        return 1 / 2.0 ** len(result.options)
    right_ways = math.comb(len(result.tied), result.count - len(result.sure))
    return right_ways / math.comb(len(result.options), result.count)


def links(result: Step | Choice | None) -> list[Step]:
    """Return the steps that a result is worked from directly."""
    if isinstance(result, Choice):
        operands = [*result.scores.values(), result.bar]
    else:
        operands = list(result.operands) if isinstance(result, Step) else []
    return list(dict.fromkeys(operand for operand in operands if isinstance(operand, Step)))


def _foundations(result: Step | Choice | None, seen: set[Step]) -> Iterator[str]:
    for step in links(result):
        if step not in seen:
            seen.add(step)
            yield step.rule.name
            yield from _foundations(step, seen)


def exposed_by(variant: Variant, part: Part) -> set[str]:
    """Return the mistakes that would give a wrong answer here."""
    result = variant.solution.results.get(part.step)
    if isinstance(result, Choice):
        return {mistake for mistake, picks in result.slips.items() if not result.is_right(picks)}
    earlier = {other.step for other in variant.parts if other.letter < part.letter}
    return own_mistakes(result, earlier).keys() - variant.problem.waive if isinstance(result, Step) else set()


def outline_of(variant: Variant) -> Outline:
    needs: dict[str, set[str]] = {}
    for part in variant.parts:
        if skill := skill_of(variant, part):
            beneath = _foundations(variant.solution.results.get(part.step), set())
            needs.setdefault(skill, set()).update(beneath)
            if part.kind == "tree":
                needs[skill].add(variant.solution.results[part.step].rule.name)
    return Outline(
        topic=variant.problem.topic,
        skills={skill: sorted(found - {skill}) for skill, found in needs.items()},
        exposes=sorted({mistake for part in variant.parts for mistake in exposed_by(variant, part)}),
    )
