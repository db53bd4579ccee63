"""This module turns a solution's record into the blocks of a worked solution."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from tutor.documents.document import Block, Heading, Paragraph, Table
from tutor.explain.calculations import Calculations
from tutor.explain.equations import equation, sum_in_cell
from tutor.explain.outline import SolutionOutline
from tutor.explain.words import Words
from tutor.language import Math, Rich, Strong
from tutor.steps.record import Chapter, Choice, Entry, Exhibit, Grid, Phrase, Solution, Step
from tutor.steps.work import ranked

MOST_ROWS = 24
_MOST_IN_FULL, _MOST_BEHIND = 6, 16  # steps that feedback works on the way to an answer
MOST_CHAPTERS = 10
MOST_DESCRIBED = 60  # lines of a figure's text alternative


@dataclass
class Explainer:
    words: Words
    asked: Mapping[str, str] = field(default_factory=dict)  # the letter of the part that asks for a step
    shorten: bool = False
    was_shortened: bool = False
    _explained: set[str] = field(default_factory=set)
    _last_title: Strong | None = None
    _shown_apart: set[int] = field(default_factory=set)  # the exhibits that grounds need not repeat, by `id`

    def working(self, entries: Sequence[Entry]) -> Iterator[Block]:
        outline = SolutionOutline(self._essentials(entries) if self.shorten else entries, self.asked)
        self._shown_apart = {id(entry) for entry in entries}
        lines: list[Step] = []
        for item in outline.items:
            if isinstance(item, Step):
                lines.append(item)
            elif isinstance(item, list):
                lines += [item[row] for row in self._kept(len(item), frozenset())[0]]
        self.words = self.words.among(calculations := Calculations(lines, outline.tabled, self.asked))
        if self.asked and calculations.has_long_decimals():
            yield Paragraph(self.words.say("working.long-decimals"), quiet=True)
        for item in outline.items:
            if isinstance(item, (Step, Choice)):
                yield from self.result(item)
            elif isinstance(item, Chapter):
                yield Heading(self.words.mention(item.title))
            elif isinstance(item, list):
                kept, caption = self._kept(len(item), frozenset())
                yield calculation_table([item[row] for row in kept], self.words, caption)
            else:
                yield self.exhibit(item)

    def result(self, result: Step | Choice) -> Iterator[Block]:
        """Yield what is being found and why, the working, and what it means."""
        words, first = self.words, result.rule.name not in self._explained
        self._explained.add(result.rule.name)
        letter = f"({self.asked[result.id]}) " if result.id in self.asked else ""
        title = Strong((letter, *words.label(result), *words.say("working.stop")))
        lead = words.joined((title,), words.entry(result, "idea") or ()) if first else (title,)
        grounds = [self.exhibit(one) for one in result.grounds if id(one) not in self._shown_apart]
        self._shown_apart.update(map(id, result.grounds))
        if isinstance(result, Choice):
            if grounds:
                yield from (Paragraph(lead), *grounds, Paragraph(self.decision(result)))
            else:
                yield Paragraph(words.joined(lead, self.decision(result)))
            return
        if title != self._last_title or not (letter or "item" in result.about):  # a vector's steps share one
            yield Paragraph(lead)
        self._last_title = title
        yield from (*grounds, equation(result, words))
        if result.value is not None and (first or letter) and (meaning := words.entry(result, "meaning")):
            yield Paragraph(meaning)

    def decision(self, choice: Choice) -> Rich:
        """Return the sentence on a choice. A tie is always said, and never settled silently."""
        if not choice.tied:
            return self.words.entry(choice, "result") or ()
        more = len(choice.tied) - MOST_ROWS
        tied = [*choice.tied[:MOST_ROWS], *([Phrase("working.more", count=more)] if more > 0 else [])]
        key = "working.tie-in-set" if choice.is_set else "working.tie"
        return self.words.entry(choice, "tie") or self.words.say(key, tied=tied, pick=choice)

    def exhibit(self, exhibit: Exhibit) -> Block:
        mention = self.words.mention
        if isinstance(exhibit, Phrase):
            return Paragraph(mention(exhibit))
        if isinstance(exhibit, Grid):
            kept, note = self._kept(len(exhibit.rows), exhibit.marked)
            return Table(
                tuple(map(mention, exhibit.header)),
                tuple([tuple(map(mention, exhibit.rows[row])) for row in kept]),
                (*mention(exhibit.caption), *note) if exhibit.caption else note,
                exhibit.row_headers,
                frozenset(place for place, row in enumerate(kept) if row in exhibit.marked),
            )
        from tutor.documents.figures import draw

        drawing = draw(exhibit, self.words.language, self.words.name)
        lines = drawing.description.split("\n")
        if self.shorten and len(lines) > MOST_DESCRIBED:
            self.was_shortened = True
            drawing.description = "\n".join([*lines[:MOST_DESCRIBED], "…"])
        return drawing

    def _kept(self, rows: int, marked: frozenset[int]) -> tuple[Sequence[int], Rich]:
        """Return the rows of a table to show, and a note if that is not all of them."""
        if not self.shorten or rows <= MOST_ROWS:
            return range(rows), ()
        self.was_shortened = True
        kept = sorted({*range(MOST_ROWS // 2), *sorted(marked)[:MOST_ROWS], rows - 1})
        return kept, self.words.say("working.rows-shown", shown=len(kept), rows=rows)

    def _essentials(self, entries: Sequence[Entry]) -> list[Entry]:
        kept: list[Entry] = []
        chapters, keeping = 0, True
        for entry in entries:
            if isinstance(entry, Chapter):
                chapters += 0 if entry.essential else entry.length
                was_keeping, keeping = keeping, entry.essential or chapters <= MOST_CHAPTERS
                if was_keeping and not keeping:
                    self.was_shortened = True
                    kept.append(Phrase("working.left-out"))
            if keeping:
                kept.append(entry)
        return kept

    def conventions(self, solution: Solution) -> Iterator[Block]:
        if solution.conventions:
            sentences = map(self.words.mention, solution.conventions)
            yield Paragraph(self.words.joined(self.words.say("working.conventions"), *sentences), quiet=True)


def calculation_table(steps: Sequence[Step], words: Words, caption: Rich = ()) -> Table:
    sums = [sum_in_cell(step, words) for step in steps]
    columns = ("quantity", "calculation", "value") if any(sums) else ("quantity", "value")
    symbols = list(map(words.symbol, steps))
    rows, uses = [], Counter(symbols)
    for step, symbol, cell in zip(steps, symbols, sums, strict=True):
        name = (Math(symbol),) if uses[symbol] == 1 else words.label(step)
        calculation = [(cell or "",)] if "calculation" in columns else []
        rows.append((name, *calculation, words.mention(step)))
    return Table(tuple([words.say(f"working.{column}") for column in columns]), tuple(rows), caption)


def steps_behind(step: Step, done: Container[str]) -> list[Step]:
    """Return the steps that lead to this one, each after its inputs, stopping at those that are `done`."""
    return list(_add_behind(step, done, {}))


def _add_behind(step: Step, done: Container[str], found: dict[Step, None]) -> dict[Step, None]:
    for operand in step.operands:
        if type(operand) is Step and operand.id not in done and operand not in found:
            _add_behind(operand, done, found)
            found[operand] = None
    return found


def working_behind(step: Step, words: Words, done: Container[str]) -> Iterator[Block]:
    """Yield the working of a step's inputs, for feedback.

    Where that is long, or symbols repeat, it is a table.
    """
    behind = steps_behind(step, done)
    if len(behind) > _MOST_BEHIND:
        behind = [one for one in behind if one in step.operands]
    if len(behind) > _MOST_IN_FULL or len(set(map(words.symbol, behind))) < len(behind):
        yield calculation_table(behind, words)
    else:
        yield from (equation(one, words) for one in behind)


def grounds_of(result: Step | Choice, words: Words, done: Container[str] = ()) -> list[Block]:
    """Return what was compared or counted, for feedback. `done` holds the steps that other parts show.

    Unless its solver gave it grounds, a choice has a table of its options, from the best down.
    """
    blocks = list(map(Explainer(words).exhibit, result.grounds))
    if isinstance(result, Step):
        meaning = words.entry(result, "meaning") if result.rule.is_count else None
        return [*blocks, Paragraph(meaning)] if meaning else blocks
    steps = [score for score in result.scores.values() if isinstance(score, Step)]
    unseen = [step for step in steps if step.id not in done]
    if 0 < len(steps) < len(result.scores):  # a value is set against a limit, and there is nothing to rank
        return [*(equation(step, words) for step in unseen), *blocks]
    if blocks and done and not steps:  # a vote also rests on who its voters are
        earlier = takewhile(lambda one: one is not result, words.solution.results.values())
        unasked = [one for one in earlier if isinstance(one, Choice) and one.id not in done]
        return [*(Explainer(words).exhibit(ground) for one in unasked for ground in one.grounds), *blocks]
    if blocks or len(result.scores) < 2:
        return blocks
    sentence = result.rule.wording("tie" if result.tied else "result", words.language) or ""
    behind = [*dict.fromkeys(one for step in unseen for one in steps_behind(step, done))]
    blocks = [calculation_table(behind, words)] if 0 < len(behind) <= _MOST_BEHIND else []
    return [*blocks, _ranking(result, words)] if unseen or "<scores" not in sentence else []


def _ranking(choice: Choice, words: Words) -> Table:
    names = ranked(choice.scores)[:: -1 if choice.rule.best == "largest" else 1][:MOST_ROWS]
    scores = [choice.scores[name] for name in names]
    steps = [score for score in scores if isinstance(score, Step)]
    if len(steps) == len(scores):
        table = calculation_table(steps, words)
    else:
        rows = [(words.mention(name), words.mention(choice.scores[name])) for name in names]
        table = Table((words.say("working.option"), words.say("working.value")), tuple(rows))
    return replace(table, marked=frozenset(row for row, name in enumerate(names) if name in choice.picked))
