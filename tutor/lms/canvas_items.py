"""One part as a Canvas question that stands alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from tutor.bank.variant import Variant
from tutor.documents.document import Block, Items, Paragraph
from tutor.explain.words import Words
from tutor.language import phrase
from tutor.lms.asks import Ask, Essay, Number, Option, Pick, asks_of
from tutor.lms.content import Site
from tutor.lms.pools import Question
from tutor.lms.ranges import Range, written
from tutor.pages.questions import setting

CANVAS = Site("$$%s$$", "%24IMS-CC-FILEBASE%24/images", ".png")

_PLACES = 4  # older quiz pages round what is typed to so many
_MOST_CHARACTERS = 16_384 - 500  # Canvas measures the text after making its links longer


@dataclass(slots=True)
class Item:
    kind: str  # Canvas's question_type
    text: str
    ranges: Sequence[tuple[str, str]] = ()
    options: Sequence[tuple[str, bool, str]] = ()  # text, whether it earns, feedback
    wrong_answers: str = ""
    is_inverted: bool = False

    @property
    def is_too_long(self) -> bool:
        return len(self.text) > _MOST_CHARACTERS


def pose(variant: Variant, words: Words) -> Question:
    asks = asks_of(variant, words, most_places=_PLACES - 1, alone=True)
    passage = CANVAS.passage(setting(variant, words), words.language)
    return Question(variant, words, passage, asks, not any(map(rewards_wrong_value, asks)))


def _ranges(ask: Number) -> list[Range]:
    return [_in_four_places(key.accepted) for key in ask.keys]


def _in_four_places(band: Range) -> Range:
    """Outwards, for the page's rounding; but never on to a wrong three-place value (0.572 for 4/7)."""
    low, high = band.widened_to(_PLACES)
    if band.low == band.high:
        return Range(low, high)
    last = Decimal(1).scaleb(-_PLACES)
    return Range(
        low + last if low != band.low and low % (10 * last) == 0 else low,
        high - last if high != band.high and high % (10 * last) == 0 else high,
    )


def rewards_wrong_value(ask: Ask) -> bool:
    """Canvas gives a number all or nothing, so no mistake may come to a value in the range, nor may 0."""
    if not isinstance(ask, Number):
        return False
    wrong = [slip.reached.widened_to(_PLACES) for slip in ask.slips]
    if not any(key.is_zero for key in ask.keys):
        wrong.append(Range(Decimal(), Decimal()))
    return any(accepted.meets(values) for accepted in _ranges(ask) for values in wrong)


def item_for(question: Question, ask: Ask) -> Item:
    if isinstance(ask, Essay):
        return Item("essay_question", _text(question, ask))
    if isinstance(ask, Number):
        ranges = [(written(low), written(high)) for low, high in _ranges(ask)]
        return Item(
            "numerical_question", _text(question, ask), ranges, (), _wrong_answers(ask, question.words)
        )
    inverted = _pays_to_tick_all(ask)
    ask = _inverted(ask, question.words) if inverted else ask
    options = [(CANVAS.inline(text), is_right, CANVAS.inline(why)) for text, is_right, why in ask.options]
    kind = "multiple_choice_question" if ask.is_single else "multiple_answers_question"
    return Item(kind, _text(question, ask), options=options, is_inverted=inverted)


def _pays_to_tick_all(ask: Pick) -> bool:
    """In Canvas a wrong tick always cancels one right tick, so it pays when most options are right."""
    right = sum(option.is_right for option in ask.options)
    return not ask.is_single and len(ask.options) > right > len(ask.options) / 2


def _inverted(ask: Pick, words: Words) -> Pick:
    """Asking for the options that are wrong, which are then the fewer."""
    options = [Option(option.text, not option.is_right) for option in ask.options]
    is_usual = ask.prompt == words.say("working.which-true")
    prompt = words.say("lms.which-false") if is_usual else ask.prompt
    return replace(ask, prompt=prompt, how=words.say(f"lms.how.inverted.{ask.kind}"), options=options)


def _text(question: Question, ask: Ask) -> str:
    """The earlier prompts come too, since this one may speak of "the second" or "those neighbours"."""
    words = question.words
    earlier = [(f"({other.letter})", other.prompt) for other in question.asks if _leads_to(other, ask)]
    blocks: list[Block] = [Paragraph(words.say("lms.earlier")), Items(tuple(earlier))] if earlier else []
    space = words.say("working.space")
    blocks.append(
        Paragraph((*phrase("lms.this-part", words.language, letter=ask.letter), *space, *ask.prompt))
    )
    instructions = (*space, *words.say("lms.instructions")) if isinstance(ask, Number) else ()
    if ask.how:
        blocks.append(Paragraph((*ask.how, *instructions)))
    return question.setting.html + "\n" + CANVAS.passage(blocks, words.language).html


def _leads_to(other: Ask, ask: Ask) -> bool:
    is_working = isinstance(other, Number) or (isinstance(other, Pick) and other.kind != "statements")
    return is_working and other.letter < ask.letter


def _wrong_answers(ask: Number, words: Words) -> str:
    """Canvas would give full marks to a wrong value with feedback, so these are listed in the solution."""
    by_mistake = {slip.feedback: slip for slip in reversed(ask.slips)}
    found = [(f"≈ {written(slip.shown)}".replace("-", "−"), text) for text, slip in by_mistake.items()]
    blocks: list[Block] = [
        Paragraph(phrase("lms.wrong-answers", words.language, letter=ask.letter)),
        Items(tuple(found)),
    ]
    return CANVAS.passage(blocks, words.language).html if found else ""
