"""This module lays out a variant as a question and as a worked solution."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from tutor.bank.plots import plots_of
from tutor.bank.variant import Variant
from tutor.documents.document import Block, Drawing, Heading, Items, Panel, Paragraph, Prompt, Section, Table
from tutor.documents.text import line
from tutor.explain.needed import needed_entries, with_sources
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.language import Language, Math, Strong, say
from tutor.language.markup import placeholders
from tutor.maths.latex import default_symbol
from tutor.parts.paper import Comb, Ticks
from tutor.steps.pictures import Network, Scatter
from tutor.steps.record import Choice, Entry, Step
from tutor.workers import in_step

# These are millimetres of room for working: for a step, for each number in it, and for a part at the most.
_STEP_ROOM, _OPERAND_ROOM, _MOST_ROOM = 6, 1.5, 120
_POSED = WeakKeyDictionary[Variant, dict[tuple[int, Language], tuple[list[Block], list[Prompt]]]]()


def answer_instructions(
    language: Language, follow_through: float = 1, *, answer_page: bool = False
) -> Paragraph:
    """Return the instructions for the top of a sheet. Each part says for itself how far to round."""
    words, rule = Words(language), "free" if follow_through == 1 else "shared"
    slips = words.say(f"working.slips.{rule}", share=f"{follow_through:.0%}")
    how = words.say("scans.paper.instructions" if answer_page else "working.instructions")
    return Paragraph(words.joined(how, slips), quiet=True)


def question_section(variant: Variant, number: int, language: Language) -> Section:
    words, blocks, prompts = _posed(variant, number, language)
    return titled(number, words, [*blocks, *prompts])


def exam_section(variant: Variant, number: int, language: Language) -> Section:
    """Return a question whose answers go on an answer page. Each part has room for the work that it adds."""
    words, blocks, prompts = _posed(variant, number, language)
    done: set[Step | Choice] = set()
    roomy = []
    for part, prompt in zip(variant.parts, prompts, strict=True):
        new = with_sources(part.wanted(variant.solution)) - done
        done |= new
        room = sum(_STEP_ROOM + _OPERAND_ROOM * len(one.operands) for one in new if isinstance(one, Step))
        space = part.answer_space(words)
        key = ("tick-one" if space.takes_one else "tick-all") if isinstance(space, Ticks) else "plain"
        key = "statements" if prompt.statements else key
        how = prompt.how if isinstance(space, Comb) else words.say(f"scans.paper.{key}")
        roomy.append(replace(prompt, how=how, working_room=min(round(room), _MOST_ROOM)))
    return titled(number, words, [*blocks, *roomy])


def solution_section(variant: Variant, number: int, language: Language) -> Section:
    """Return a worked solution that stands alone, and so lists what is asked."""
    return titled(number, Words(language, variant), _solved(variant, number, language, alone=True))


def solution_sections(variants: Sequence[Variant], number: int, language: Language) -> list[Section]:
    """Return several students' solutions to one question. They leave the prompts to the sheet."""
    solved = in_step([_solved(variant, number, language, alone=False) for variant in variants])
    pairs = zip(variants, solved, strict=True)
    return [titled(number, Words(language, variant), blocks) for variant, blocks in pairs]


def _solved(variant: Variant, number: int, language: Language, *, alone: bool) -> Iterator[Block]:
    words, blocks, prompts = _posed(variant, number, language)
    if _is_drawn_again(variant):
        blocks = [block for block in blocks if not isinstance(block, Drawing)]
    yield from blocks
    if alone:
        asked = zip(variant.parts, prompts, strict=True)
        yield Items(tuple((f"({part.letter})", asking.text) for part, asking in asked))
    yield Heading(words.say("working.solution"), opens_solution=True)
    yield from worked(words)


def _is_drawn_again(variant: Variant) -> bool:
    """Return whether the working has the question's scatter plot, with more marked on it."""
    posed = [*variant.solution.givens, *plots_of(variant, in_solution=False)]
    solved = [*variant.solution.entries, *plots_of(variant, in_solution=True)]
    return all(any(type(shown) is Scatter for shown in part) for part in (posed, solved))


def _posed(variant: Variant, number: int, language: Language) -> tuple[Words, list[Block], list[Prompt]]:
    pose([variant], number, language)
    return Words(language, variant), *_POSED[variant][number, language]


def pose(variants: Iterable[Variant], number: int, language: Language) -> None:
    """Word each variant's opening and prompts, and keep them, since a sheet and its solution share them."""
    new = [Words(language, one) for one in variants if (number, language) not in _POSED.setdefault(one, {})]
    for words, opening in zip(new, in_step(list(map(setting, new))), strict=True):
        prompts = [part.prompt(number, words) for part in words.variant.parts]
        _POSED[words.variant][number, language] = opening, prompts


def titled(number: int, words: Words, blocks: Iterable[Block]) -> Section:
    title = (f"{number}. ", *words.text(words.variant.problem.title))
    return Section(title, tuple(blocks), sum(part.marks for part in words.variant.parts))


def setting(words: Words) -> Iterator[Block]:
    """Yield the story, the data and the conventions that the parts need."""
    variant, problem, explainer = words.variant, words.variant.problem, Explainer(words)
    story = (variant.is_original and problem.source.question) or problem.question
    yield from map(Paragraph, words.paragraphs(story))
    yield from _own_exhibits(variant, explainer)
    yield from map(explainer.exhibit, variant.solution.givens)
    yield from explainer.conventions(variant.solution)


def _own_exhibits(variant: Variant, explainer: Explainer) -> Iterator[Block]:
    problem, words = variant.problem, explainer.words
    if problem.table:
        header, *rows = (tuple(map(words.text, row)) for row in problem.table)
        yield Table(header, tuple(rows))
    if problem.columns:
        yield _table_of_lists(words)
    yield from map(explainer.exhibit, plots_of(variant, in_solution=False))
    if problem.network:
        edges = problem.network.weights.items()
        labels = {(start, end): line(words.fill(into[start])) for end, into in edges for start in into}
        yield explainer.exhibit(Network(problem.network.layers, labels))
    if problem.steps and not (problem.question or problem.table or problem.columns or problem.network):
        symbols = [(Math(problem.symbols.get(name) or default_symbol(name)),) for name in variant.data]
        yield Table(tuple(symbols), (tuple(map(words.mention, variant.data.values())),))


def _table_of_lists(words: Words) -> Table:
    problem = words.variant.problem
    lists = [words.variant.data.get(name) for name in problem.columns]
    columns = [list(map(words.mention, one)) for one in lists if isinstance(one, list)]
    if len(columns) < len(lists) or len(set(map(len, columns))) > 1:
        raise problem.error(say("bank.bad-columns"), "columns")
    return Table(tuple(map(words.text, problem.columns.values())), tuple(zip(*columns, strict=True)))


def _entries(words: Words) -> list[Entry]:
    """Return the working that the parts depend on, and that of any result which the closing words quote."""
    variant, problem, results = words.variant, words.variant.problem, words.variant.solution.results
    texts = [problem.closing, problem.source.note if variant.is_original else None]
    ticked = (letter for letter in variant.specs if letter in variant.shown)
    texts += [statement.why for letter in ticked for statement in variant.statements(letter)]
    quoted = [name for text in texts if text for name, _ in placeholders(text.get(words.language))]
    wanted = [result for part in variant.parts for result in part.wanted(variant.solution)]
    wanted += [results[name] for name in quoted if name in results]
    prefixes = tuple(f"{id}." for id in problem.hide)
    return needed_entries(variant.solution, wanted, {id for id in results if f"{id}.".startswith(prefixes)})


def _closing(words: Words) -> Iterator[Paragraph]:
    paragraphs = words.paragraphs(words.variant.problem.closing)
    if conclusion := words.variant.solution.conclusion:
        paragraphs[:1] = [words.joined(words.mention(conclusion), *paragraphs[:1])]
    return map(Paragraph, paragraphs)


def worked(words: Words) -> Iterator[Block]:
    variant, problem = words.variant, words.variant.problem
    letters = {id: part.letter for part in variant.parts for id in part.steps}
    explainer = Explainer(words, letters)
    yield from explainer.working(_entries(words))
    yield from map(explainer.exhibit, plots_of(variant, in_solution=True))
    words = explainer.words
    # The closing words are about the numbers, so they come before the statements if there are any numbers.
    if letters:
        yield from _closing(words)
    for part in variant.parts:
        if not part.steps:
            yield Paragraph((Strong((f"({part.letter}) ", *part.question(words))),))
            yield from part.reasons(words)
    if not letters:
        yield from _closing(words)
    if variant.is_original and (note := words.paragraphs(problem.source.note)):
        yield Panel("note", words.say("working.source-note"), tuple(map(Paragraph, note)))
    with_keys = (part for part in variant.parts if not part.is_marked_by_hand)
    if answers := tuple((f"({part.letter})", part.answer_text(words)) for part in with_keys):
        yield Panel("plain", words.say("working.answers"), (Items(answers),))
