"""This module writes one part as a Canvas question that stands alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from tutor.documents.document import Block, Heading, Items, Panel, Paragraph
from tutor.explain.words import Words
from tutor.language import Language, Rich, Strong, phrase, plain
from tutor.lms.pools import Passage, SiteMarkup, SiteQuestion, site_questions
from tutor.parts.site import (
    PickOption,
    Range,
    SiteLimits,
    SiteNumber,
    SitePart,
    SitePicks,
    written,
)

CANVAS = SiteMarkup("$$%s$$", "%24IMS-CC-FILEBASE%24/images", ".svg")
# A question needs its figure, and PNG is the surest format. It is slow to make, so solutions have SVG.
_IN_QUESTION = replace(CANVAS, suffix=".png")

_PLACES = 4  # older quiz pages round what is typed to so many
_MOST_CHARACTERS = 16_384 - 500  # Canvas measures the text after making its links longer
_MOST_FEEDBACK = 5120 - 320


@dataclass(slots=True)
class CanvasItem:
    kind: str  # Canvas's question_type
    text: str
    ranges: Sequence[tuple[str, str]] = ()
    options: Sequence[tuple[str, bool, str]] = ()  # text, whether it earns, feedback
    wrong_answers: str = ""
    is_inverted: bool = False

    @property
    def is_too_long(self) -> bool:
        return len(self.text) > _MOST_CHARACTERS


def pose(batch: Sequence[Words]) -> list[SiteQuestion]:
    questions = site_questions(batch, _IN_QUESTION, SiteLimits(_PLACES - 1, asks_alone=True))
    return [one._replace(is_fit=not any(map(rewards_wrong_value, one.asks))) for one in questions]


def _ranges(ask: SiteNumber) -> list[Range]:
    reached = [run for key in ask.keys for run in key.reached]
    return [*(_in_four_places(key.accepted) for key in ask.keys), *reached]


def _in_four_places(band: Range) -> Range:
    """Widen a band for the page's rounding, but never as far as a wrong value, such as 0.572 for 4/7."""
    low, high = band.widened_to(_PLACES)
    if band.low == band.high:
        return Range(low, high)
    last = Decimal(1).scaleb(-_PLACES)
    return Range(
        low + last if low != band.low and low % (10 * last) == 0 else low,
        high - last if high != band.high and high % (10 * last) == 0 else high,
    )


def rewards_wrong_value(ask: SitePart) -> bool:
    """Return whether 0 or a mistake's value lies in the right range, where it would earn full marks."""
    if not isinstance(ask, SiteNumber):
        return False
    wrong = [mistake.reached.widened_to(_PLACES) for mistake in ask.mistakes]
    if not any(key.is_zero for key in ask.keys):
        wrong.append(Range(Decimal(), Decimal()))
    return any(accepted.meets(values) for accepted in _ranges(ask) for values in wrong)


def item_for(question: SiteQuestion, ask: SitePart) -> CanvasItem:
    if isinstance(ask, SiteNumber):
        ranges = [(written(low), written(high)) for low, high in _ranges(ask)]
        wrong_answers = _wrong_answers(ask, question.words)
        return CanvasItem("numerical_question", _text(question, ask), ranges, (), wrong_answers)
    if not isinstance(ask, SitePicks):
        return CanvasItem("essay_question", _text(question, ask))
    inverted = _pays_to_tick_all(ask)
    ask = _inverted(ask, question.words) if inverted else ask
    options = [(CANVAS.inline(text), is_right, CANVAS.inline(why)) for text, is_right, why in ask.options]
    kind = "multiple_choice_question" if ask.is_single else "multiple_answers_question"
    return CanvasItem(kind, _text(question, ask), options=options, is_inverted=inverted)


def _pays_to_tick_all(ask: SitePicks) -> bool:
    """Return whether most options are right. In Canvas a wrong tick cancels only one right tick."""
    right = sum(option.is_right for option in ask.options)
    return not ask.is_single and len(ask.options) > right > len(ask.options) / 2


def _inverted(ask: SitePicks, words: Words) -> SitePicks:
    """Return a part that asks for the wrong options, which are fewer."""
    options = [PickOption(option.text, not option.is_right) for option in ask.options]
    is_usual = ask.prompt == words.say("working.which-true")
    prompt = words.say("lms.which-false") if is_usual else ask.prompt
    return replace(ask, prompt=prompt, how=words.say(f"lms.how.inverted.{ask.form}"), options=options)


def _text(question: SiteQuestion, ask: SitePart) -> str:
    """Return the question, with the earlier prompts, since this one may speak of "those neighbours"."""
    words = question.words
    earlier = [(f"({other.letter})", other.prompt) for other in question.asks if _leads_to(other, ask)]
    texts = [words.joined(phrase("lms.this-part", words.language, letter=ask.letter), ask.prompt)]
    instructions = [words.say("lms.instructions")] if isinstance(ask, SiteNumber) else []
    if ask.how:
        texts.append(words.joined(ask.how, *instructions))
    return question.setting.html + "\n" + _asking(words.language, tuple(earlier), *texts)


@lru_cache(maxsize=1024)  # variants with one story ask alike
def _asking(language: Language, earlier: tuple[tuple[str, Rich], ...], *texts: Rich) -> str:
    blocks: list[Block] = [Paragraph(phrase("lms.earlier", language)), Items(earlier)] if earlier else []
    return CANVAS.passage([*blocks, *map(Paragraph, texts)], language).html


def _leads_to(other: SitePart, ask: SitePart) -> bool:
    is_working = isinstance(other, SiteNumber) or (isinstance(other, SitePicks) and not other.has_statements)
    return is_working and other.letter[0] < ask.letter[0]


def _wrong_answers(ask: SiteNumber, words: Words) -> str:
    """Return a list of wrong values. As answers with feedback, they would earn full marks in Canvas."""
    by_mistake = {mistake.feedback: mistake for mistake in reversed(ask.mistakes)}
    found = [(f"≈ {written(mistake.shown)}".replace("-", "−"), text) for text, mistake in by_mistake.items()]
    lead = Paragraph(phrase("lms.wrong-answers", words.language, letter=ask.letter))
    return CANVAS.passage([lead, Items(tuple(found))], words.language).html if found else ""


class WorkedSolution:
    """This is a variant's solution, cut into steps, so that each part's feedback can fit Canvas's limit."""

    def __init__(self, question: SiteQuestion) -> None:
        words = question.words
        steps: list[list[Block]] = []
        for block in question.solution:
            if not steps or (_starts_step(block) and not isinstance(steps[-1][-1], Heading)):
                steps.append([])
            steps[-1].append(block)
        self._steps = [CANVAS.passage(step, words.language) for step in steps]
        self._titles = [[plain(one.text) for one in step if isinstance(one, Paragraph)] for step in steps]
        self._note = CANVAS.passage([Paragraph(words.say("lms.shortened"))], words.language).html

    def feedback(self, letter: str, wrong_answers: str) -> Passage:
        """Return the wrong answers and the whole solution, or else the steps that lead up to this part."""
        pieces = [Passage(wrong_answers, {}), *self._steps]
        titled = enumerate(self._titles, 1)
        asked = (at for at, titles in titled for title in titles if title.startswith(f"({letter[0]}) "))
        own = next(asked, len(pieces) - 1)
        kept, note = set(range(len(pieces))), ""
        if sum(len(piece.html) for piece in pieces) > _MOST_FEEDBACK:
            kept, note, room = set(), self._note, _MOST_FEEDBACK - len(self._note)
            # The last step lists the answers.
            for at in dict.fromkeys([own, len(pieces) - 1, 0, *range(own, 0, -1)]):
                if len(pieces[at].html) <= room:
                    kept.add(at)
                    room -= len(pieces[at].html)
        shown = [pieces[at] for at in sorted(kept)]
        figures = {name: svg for piece in shown for name, svg in piece.figures.items()}
        return Passage("".join(piece.html for piece in shown) + note, figures)


def _starts_step(block: Block) -> bool:
    if isinstance(block, Paragraph):
        return bool(block.text) and isinstance(block.text[0], Strong)
    return isinstance(block, Heading | Panel)
