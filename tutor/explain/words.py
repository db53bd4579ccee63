"""This module puts a solution's record into one language."""

import re
from collections.abc import Mapping
from copy import copy
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from tutor.errors import ProblemError
from tutor.explain.calculations import Calculations
from tutor.language import Language, Math, Rich, fill, lookup, phrase, plain, say, wording
from tutor.language.markup import as_tex, filled, placeholders
from tutor.maths.exact import Exact, Irrational, Rational, multiply
from tutor.maths.formula import items_named
from tutor.maths.fraction import Fraction
from tutor.maths.rounding import DECIMALS, Numeral, Precision, approximation, in_full, short_exact
from tutor.steps.record import About, Choice, Phrase, Solution, Step

if TYPE_CHECKING:  # the bank loads pydantic, which a user's own problem does not need
    from tutor.bank.schema import Text
    from tutor.bank.variant import Variant

_PERCENT = Precision(1, significant=False)
_DEEPEST = 8
_NOTHING: About = {}
_LABEL = re.compile(
    r"[A-Z]|[A-Za-z]{0,2}[^A-Za-z\u3400-\u9fff]*[0-9][^A-Za-z\u3400-\u9fff]*"
)  # A, P3, K = 3, 74.5
_BLANK_LINE = re.compile(r"\n\s*")


class Worded(NamedTuple):
    """This text is already in the reader's language, or is a user's own. It is never looked up as a name."""

    text: Rich


class Words:
    """This fills in wording. A name is looked up in the sentence's subject, the story, values and steps.

    A style may follow its name: `percent`, `point` for (3, 4), `and` or `or` for a list, `cap` to
    start a sentence; and for a step `symbol`, `label`, `exact`, or `is` for "= 0.8" or "≈ 0.774".
    `quoted`, `quoted_and` and `quoted_or` set off names that would read as ordinary words, and
    `letters` lists the letters of statements, which are never looked up as names.

    A step is rounded. Any other number prints exactly, since keys are worked from it.
    """

    def __init__(
        self, language: Language, variant: "Variant | None" = None, solution: Solution | None = None
    ) -> None:
        self.language, self._variant, self._solution = language, variant, solution
        self._names: dict[str, Rich] = {}
        self._phrases: dict[Phrase, Rich] = {}  # a large tree names each node in dozens of labels
        self._story = variant.words if variant else {}
        self._depth = 0
        self.calculations: Calculations | None = None

    def among(self, calculations: Calculations) -> "Words":
        """Return the same words for a text that has these lines, so that it prints their digits."""
        words = copy(self)
        words.calculations, words._phrases = calculations, {}
        return words

    @property
    def variant(self) -> "Variant":
        assert self._variant
        return self._variant

    @property
    def solution(self) -> Solution:
        """Return the variant's solution, or the one given in its place, which follows a student's ties."""
        return self._solution or self.variant.solution

    def say(self, key: str, /, **about: Any) -> Rich:
        return _fixed(key, self.language) or self.fill(wording(key, self.language), about)

    def fill(self, template: str, about: About = _NOTHING) -> Rich:
        values = []
        for name, style in placeholders(template):
            values.append(self.mention(about[name] if name in about else self._find(name), style))
        return filled(template, *values)

    def text(self, text: "Text | None") -> Rich:
        """Return a text of the problem's file, filled in."""
        return self.fill(text.get(self.language)) if text else ()

    def paragraphs(self, text: "Text | None") -> list[Rich]:
        return list(map(self.fill, _BLANK_LINE.split(text.get(self.language)))) if text else []

    def joined(self, first: Rich, *sentences: Rich) -> Rich:
        """Return the sentences with the space that the language puts between them."""
        space = _fixed("working.space", self.language)
        for sentence in sentences:
            first += space + sentence
        return first

    def mistake(self, mistake: str, at: Step | Choice | None = None, is_masked: bool = False) -> Rich:
        """Return the advice on a mistake, worded for the result that it was made `at` if that has any.

        An author's advice may quote values. If it `is_masked`, dots stand in their place.
        """
        word = self._masked_entry if is_masked else self.entry
        for result in chain([at], self.variant.solution.results.values()):
            if result and mistake in result.rule.mistakes and (text := word(result, f"mistakes.{mistake}")):
                return text
        is_general = lookup(f"feedback.slips.{mistake}", self.language)
        return self.say(f"feedback.slips.{mistake}") if is_general else (mistake,)

    def tex(self, template: str, about: About) -> str:
        return plain(self.fill(f"${template}$", about)) if "<" in template else template

    def entry(self, result: Step | Choice, entry: str) -> Rich | None:
        """Return a piece of a rule's wording, about one use of it."""
        template = result.rule.wording(entry, self.language)
        if template is None:
            return None
        if not (names := _names_in(template)):
            return filled(template)
        return self.fill(template, result.about if names <= result.about.keys() else _about(result))

    def _masked_entry(self, result: Step | Choice, entry: str) -> Rich | None:
        template = result.rule.wording(entry, self.language)
        return None if template is None else fill(template, lambda *_: ("…",))

    def label(self, result: Step | Choice) -> Rich:
        return self.entry(result, "label") or (result.id,)

    def symbol(self, step: Step) -> str:
        return self.tex(step.rule.symbol, step.about) if step.rule.symbol else as_tex(self.label(step))

    def name(self, id: str) -> str:
        return plain(self._name(id)) if id in self._story else id

    def mention(self, thing: Any, style: str = "") -> Rich:
        if style:
            if style.startswith("quoted"):
                return self._quoted(thing, style.partition("_")[2])
            if style == "letters":
                return self._listed([Worded((letter,)) for letter in thing], "and")
        if type(thing) is str:
            text = self._name(thing) if thing in self._story else (thing,)
        elif type(thing) is Step:
            return self._step(thing, style)
        elif type(thing) is int or type(thing) is Fraction:
            return _given(thing, style, self.calculations is not None)
        elif type(thing) is Irrational:
            return _number(thing, DECIMALS, style or "exact")
        elif type(thing) is Phrase:
            text = _fixed(thing.key, self.language) or self._phrase(thing)
        elif type(thing) is Choice:
            return self.mention(thing.in_order(thing.picked), style)
        elif type(thing) is Worded:
            text = thing.text
        elif isinstance(thing, (list, tuple)):
            text = self._listed(thing, style)
        else:
            text = (thing if type(thing) is Math else str(thing),)
        return _capitalised(text) if style == "cap" else text

    def _phrase(self, phrase: Phrase) -> Rich:
        if phrase not in self._phrases:
            self._phrases[phrase] = self.fill(wording(phrase.key, self.language), phrase.about)
        return self._phrases[phrase]

    def _quoted(self, thing: Any, joining: str) -> Rich:
        if type(thing) is Choice:
            thing = thing.in_order(thing.picked)
        if isinstance(thing, (list, tuple)) and type(thing) is not Worded:
            return self._listed([Worded(self._quoted(item, "")) for item in thing], joining)
        return _in_quotes(self.mention(thing), self.language)

    def _find(self, name: str) -> Any:
        if name in self._story:
            return name
        if variant := self._variant:
            if name in variant.data:
                return variant.data[name]
            if name in variant.solution.results:
                return variant.solution.results[name]
            if items := items_named([name], variant.data):
                return items[name]
            raise self._fault("working.unknown-placeholder", name)
        raise KeyError(name)

    def _fault(self, key: str, name: str) -> ProblemError:
        return self.variant.problem.error(say(key, name=f"<{name}>"), f"<{name}")

    def _name(self, id: str) -> Rich:
        if id not in self._names:
            self._depth += 1
            if self._depth > _DEEPEST:
                raise self._fault("working.circular", id)
            self._names[id] = self.text(self._story[id])
            self._depth -= 1
        return self._names[id]

    def _step(self, step: Step, style: str) -> Rich:
        if style == "symbol":
            return (Math(self.symbol(step)),)
        if style == "label":
            return self.label(step)
        if step.value is None:
            return self.say("working.undefined")
        extra_digits = self.calculations.extra_digits(step) if self.calculations else 0
        return _number(step.value, step.rule.precision, style, extra_digits)

    def _listed(self, things: list[Any] | tuple[Any, ...], style: str) -> Rich:
        items = list(map(self.mention, things))
        if not items:
            return self.say("working.none")
        numeric = style == "point" or (type(things[0]) in (int, Fraction, Step) and style != "and")
        comma, last = (", ", ", ") if numeric else _separators(self.language, style)
        joined = [piece for item in items[:-1] for piece in (*item, comma)]
        listed = (*joined[:-1], last, *items[-1]) if joined else items[0]
        return ("(", *listed, ")") if style == "point" else listed


@cache
def _fixed(key: str, language: Language) -> Rich:
    """Return an entry that is the same for everyone, or nothing if it has placeholders."""
    return () if placeholders(wording(key, language)) else phrase(key, language)


@lru_cache(maxsize=4096)
def _in_quotes(name: Rich, language: Language) -> Rich:
    is_wordy = all(type(piece) is str for piece in name) and not _LABEL.fullmatch(plain(name))
    return phrase("working.quoted", language, name=name) if is_wordy else name


@cache
def _separators(language: Language, style: str) -> tuple[str, str]:
    comma = wording("working.comma", language)
    return comma, wording(f"working.{style}", language) if style in ("and", "or") else comma


@lru_cache(maxsize=4096)
def _names_in(template: str) -> set[str]:
    return {name for name, _ in placeholders(template)}


def _about(result: Step | Choice) -> Mapping[str, Any]:
    if isinstance(result, Step):
        return {**result.inputs, "value": result, **result.about}
    scores = [Phrase("working.score", name=name, score=result.scores[name]) for name in [*result.scores][:12]]
    listed = Phrase("working.scores", scores=scores)
    return {"pick": result, "scores": listed, "count": len(result.picked), "bar": result.bar, **result.about}


def _capitalised(text: Rich) -> Rich:
    return (text[0][:1].upper() + text[0][1:], *text[1:]) if text and isinstance(text[0], str) else text


@lru_cache(maxsize=20_000)
def _given(value: Rational, style: str, is_in_working: bool) -> Rich:
    """Return a number exactly. Working also has weighted counts, so it may round a long fraction."""
    whole = in_full(value * 100 if style == "percent" else value)
    if is_in_working and not whole.text and style != "exact":
        return _number(value, DECIMALS, style or "exact")
    if style == "percent" and whole.text:
        return (*numeral_text(whole), "%")
    numeral = short_exact(value) or in_full(value)
    return (Math(f"= {numeral.piece.tex}"),) if style == "is" else numeral_text(numeral)


@lru_cache(maxsize=20_000)
def _number(value: Exact, precision: Precision, style: str, extra_digits: int = 0) -> Rich:
    if style == "percent":
        percent = multiply(value, 100)
        exact = approximation(percent, _PERCENT, 5)
        return (*numeral_text(exact if exact.value == percent else approximation(percent, _PERCENT)), "%")
    exact_form = short_exact(value) if style == "exact" else None
    numeral = exact_form or approximation(value, precision, extra_digits)
    if style == "is":
        return (Math(("= " if numeral.value == value else r"\approx ") + numeral.piece.tex),)
    return numeral_text(numeral)


def numeral_text(numeral: Numeral) -> Rich:
    plain_decimal = numeral.text and "e" not in numeral.text
    return (numeral.text.replace("-", "−") if plain_decimal else Math(numeral.piece.tex),)
