"""This module finds the skills that a problem practises, from its recorded steps."""

from collections.abc import Iterator

from tutor.bank.variant import Variant
from tutor.documents.text import line
from tutor.explain.hints import links
from tutor.explain.words import Words
from tutor.language import Language, lookup, phrase
from tutor.parts.part import Part
from tutor.practice.profile import Outline
from tutor.steps.record import Choice, Step


def skill_name(variant: Variant, part: Part, language: Language) -> str:
    """Return the name that the catalogue gives the part's skill, or else the label of its step."""
    words = Words(language, variant)
    if part.steps:
        name = lookup(f"practice.names.{part.skill(variant)}", language)
        return name or line(words.label(part.result(variant.solution)))
    return line(phrase("practice.ideas", language, title=words.text(variant.problem.title)))


def _rules_behind(result: Step | Choice, seen: set[Step]) -> Iterator[str]:
    yield result.rule.name
    for step in links(result):
        if step not in seen:
            seen.add(step)
            yield from _rules_behind(step, seen)


def outline_of(variant: Variant) -> Outline:
    needs: dict[str, set[str]] = {}
    for part in variant.parts:
        if skill := part.skill(variant):
            rules = (rule for id in part.steps for rule in _rules_behind(variant.solution.results[id], set()))
            needs.setdefault(skill, set()).update(rules)
    return Outline(
        topic=variant.problem.topic,
        skills={skill: sorted(found - {skill}) for skill, found in needs.items()},
        exposes=sorted({mistake for part in variant.parts for mistake in part.exposed_mistakes(variant)}),
    )
