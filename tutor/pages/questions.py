"""This module lays out a variant as a question and as a worked solution."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tutor.bank.schema import Text
from tutor.bank.variant import Variant
from tutor.documents.document import Block, Drawing, Heading, Items, Panel, Paragraph, Prompt, Section, Table
from tutor.explain.equations import result_text
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.language import Language, Math, Rich, Strong, phrase, plain
from tutor.marking.question import Part
from tutor.maths.latex import default_symbol
from tutor.pages.trees import tree_text
from tutor.steps.branches import branches
from tutor.steps.pictures import Network, Scatter
from tutor.steps.record import Choice, Solution, Step

_BLANK_LINE = re.compile(r"\n\s*")


def answer_instructions(language: Language) -> Paragraph:
    """Return the instructions for the top of a sheet."""
    return Paragraph(phrase("working.instructions", language), quiet=True)


def question_section(variant: Variant, number: int, language: Language) -> Section:
    words, blocks, prompts = _posed(variant, number, language)
    return titled(variant, number, words, [*blocks, *prompts])


def solution_section(variant: Variant, number: int, language: Language, *, alone: bool = True) -> Section:
    """Return a worked solution. Unless it stands `alone`, it leaves the prompts to the sheet."""
    words, blocks, prompts = _posed(variant, number, language)
    if _is_drawn_again(variant.solution):
        blocks = [block for block in blocks if not isinstance(block, Drawing)]
    if alone:
        asked = zip(variant.parts, prompts, strict=True)
        blocks = [*blocks, Items(tuple((f"({part.letter})", asking.text) for part, asking in asked))]
    heading = Heading(words.say("working.solution"))
    return titled(variant, number, words, [*blocks, heading, *worked(variant, words)])


def _is_drawn_again(solution: Solution) -> bool:
    """Return whether the working has the question's scatter plot, with more marked on it."""
    return all(any(type(shown) is Scatter for shown in part) for part in (solution.givens, solution.entries))


@lru_cache(maxsize=256)
def _posed(variant: Variant, number: int, language: Language) -> tuple[Words, list[Block], list[Prompt]]:
    """Return the opening and the prompts. They are cached, since a sheet and its solution share them."""
    words = Words(language, variant)
    return (
        words,
        list(setting(variant, words)),
        [prompt(variant, part, number, words) for part in variant.parts],
    )


def titled(variant: Variant, number: int, words: Words, blocks: list[Block]) -> Section:
    title = (f"{number}. ", *words.fill(variant.problem.title.get(words.language)))
    return Section(title, tuple(blocks), sum(part.marks for part in variant.parts))


def setting(variant: Variant, words: Words) -> Iterator[Block]:
    """Yield the story, the data and the conventions that the parts need."""
    problem, explainer = variant.problem, Explainer(words)
    story = (variant.is_original and problem.source.question) or problem.question
    yield from _paragraphs(story, words)
    yield from _own_exhibits(variant, explainer)
    yield from map(explainer.exhibit, variant.solution.givens)
    yield from explainer.conventions(variant.solution)


def _own_exhibits(variant: Variant, explainer: Explainer) -> Iterator[Block]:
    problem, words = variant.problem, explainer.words
    if problem.table:
        header, *rows = (tuple(words.fill(cell.get(words.language)) for cell in row) for row in problem.table)
        yield Table(header, tuple(rows))
    if problem.network:
        edges = (
            (start, end, label)
            for end, into in problem.network.weights.items()
            for start, label in into.items()
        )
        labels = {(start, end): plain(words.fill(label)) for start, end, label in edges}
        yield explainer.exhibit(Network(problem.network.layers, labels))
    if problem.steps and not (problem.question or problem.table or problem.network):
        symbols = [(Math(problem.symbols.get(name) or default_symbol(name)),) for name in variant.data]
        yield Table(tuple(symbols), (tuple(map(words.mention, variant.data.values())),))


def _paragraphs(text: Text | None, words: Words) -> Iterator[Block]:
    if text:
        yield from (Paragraph(words.fill(written)) for written in _BLANK_LINE.split(text.get(words.language)))


def prompt_text(variant: Variant, part: Part, words: Words) -> Rich:
    if own := variant.specs[part.letter].prompt:
        return words.fill(own.get(words.language))
    if part.truths:
        return words.say("working.which-true")
    if part.kind == "tree":
        return words.say("trees.typed.ask")
    return asking(variant.solution.results[part.step], words)


def asking(result: Step | Choice, words: Words) -> Rich:
    return words.entry(result, "ask") or words.label(result)


def prompt(variant: Variant, part: Part, number: int, words: Words) -> Prompt:
    asked = Prompt(f"{number}{part.letter}", prompt_text(variant, part, words), part.marks, part.kind)
    result = variant.solution.results.get(part.step)
    if part.truths:
        asked.how = words.say("working.how.statements")
        asked.statements = tuple(zip(part.letters, _statements(variant, part, words), strict=True))
    elif part.kind == "tree":
        asked.how = words.say("trees.typed.how")
    elif isinstance(result, Choice):
        asked.options = tuple(map(words.name, result.options))
        asked.how = words.say("working.how.set") if result.is_set else ()
    elif isinstance(result, Step):
        asked.how = words.say(f"working.how.{result.rule.answer_form}")
    return asked


def _statements(variant: Variant, part: Part, words: Words) -> list[Rich]:
    return [words.fill(statement.text.get(words.language)) for statement in variant.statements(part.letter)]


def worked(variant: Variant, words: Words) -> Iterator[Block]:
    problem = variant.problem
    explainer = Explainer(words, {part.step: part.letter for part in variant.parts})
    entries = variant.solution.entries
    if problem.hide:
        hidden = tuple(f"{id}." for id in problem.hide)
        entries = [e for e in entries if not (isinstance(e, Step | Choice) and f"{e.id}.".startswith(hidden))]
    yield from explainer.working(entries)
    for part in variant.parts:
        if not part.step:
            yield Paragraph((Strong((f"({part.letter}) ", *prompt_text(variant, part, words))),))
            yield from reasons(variant, part, words)
    yield from _paragraphs(problem.closing, words)
    if variant.is_original and problem.source.note:
        yield Panel("note", words.say("working.source-note"), tuple(_paragraphs(problem.source.note, words)))
    answers = [
        (f"({part.letter})", answer_text(variant, part, words))
        for part in variant.parts
        if part.kind != "written"
    ]
    if answers:
        yield Panel("plain", words.say("working.answers"), (Items(tuple(answers)),))


def reasons(variant: Variant, part: Part, words: Words) -> Iterator[Block]:
    """Yield why each statement is true or false, or a written part's model answer and rubric."""
    language = words.language
    if written := variant.specs[part.letter].written:
        yield Paragraph(words.say("working.model-answer"))
        yield from _paragraphs(written.model, words)
        yield Paragraph(words.say("working.rubric"))
        yield Items(tuple(("", words.fill(point.get(language))) for point in written.rubric))
        return
    items, space = [], words.say("working.space")
    shown = zip(
        part.letters,
        part.truths,
        variant.statements(part.letter),
        _statements(variant, part, words),
        strict=True,
    )
    for letter, true, statement, text in shown:
        verdict = words.say("working.true" if true else "working.false")
        items.append(
            (f"{letter}.", (*text, *space, *verdict, *space, *words.fill(statement.why.get(language))))
        )
    yield Items(tuple(items))


def answer_text(variant: Variant, part: Part, words: Words, result: Step | Choice | None = None) -> Rich:
    """Return the key to a part, for reading. `result` is a student's own key, after their tie-breaks."""
    if part.truths:
        return (", ".join(part.true_letters),)
    if part.kind == "tree" and variant.solution.tree:
        return tree_text(variant.solution.tree, words)
    if result is None and (picks := _picks_after_ties(variant, part)):
        return words.say("working.after-tie", picks=picks)
    result = result or variant.solution.results[part.step]
    if isinstance(result, Step):
        return result_text(result)
    return words.mention(result) if not result.tied else words.say("working.or-tied", pick=result)


def _picks_after_ties(variant: Variant, part: Part) -> list[str]:
    """Return the right answers to a single choice, if an earlier tie makes them several."""
    results = right_results(variant, part) if part.kind == "choice" else []
    picks = list(dict.fromkeys(result.pick for result in results if isinstance(result, Choice)))
    return picks if len(picks) > 1 else []


def right_results(variant: Variant, part: Part) -> list[Step | Choice]:
    """Return what the part comes to, for each way of breaking the ties before it."""
    if not any(choice.tied for choice in variant.solution.choices()):
        return [variant.solution.results[part.step]]
    return [solution.results[part.step] for solution in branches(variant.solve, {}, part.step)]
