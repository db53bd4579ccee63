"""This module draws the pools of an export, and writes their questions as HTML for a course site."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from hashlib import sha256
from html import escape
from itertools import count, islice
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeAlias, TypeVar

from tutor.bank.drawing import draw, draw_each
from tutor.bank.schema import Problem
from tutor.documents import html
from tutor.documents.characters import visible
from tutor.documents.document import Block, Drawing
from tutor.documents.environment import Dialect, fill_template
from tutor.documents.formulas.mathml import WORDS
from tutor.documents.text import line
from tutor.explain.words import Words
from tutor.language import Language, Rich, say, wording
from tutor.marking.routes import search_beyond
from tutor.pages.questions import setting, worked
from tutor.parts.site import SiteLimits, SiteNumber, SitePart, SitePicks
from tutor.steps.record import Step
from tutor.workers import QUIETLY, Workers, each, in_step, processes_for

_CLASS = re.compile(r' class="[^"]*"(?=[^<>]*>)')  # a course site does not have our stylesheet
_WIDTH = re.compile(r'\swidth="([0-9]+)')
# Inside \text, MathJax prints these commands as they are written.
_SIGNS = {sign: sign for sign in (r"\%", r"\_", r"\&", r"\#")} | {
    r"\textbackslash{}": r"\backslash",
    r"\textasciitilde{}": r"{\sim}",
    r"\textasciicircum{}": r"\hat{\ }",
}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))


Outcome = TypeVar("Outcome")
PoolWriter: TypeAlias = Callable[["Package", int, Path], Outcome]  # it is given a pool's place, and a folder
QUESTIONS = "questions.xml"  # in that folder


class Passage(NamedTuple):
    html: str
    figures: dict[str, str]  # SVG, by file name


@dataclass(frozen=True)
class SiteMarkup:
    """This says how one course site writes what is not plain text."""

    display: str  # a displayed formula, with %s for its LaTeX
    folder: str  # where a figure's file is found
    suffix: str

    @cached_property
    def _spelling(self) -> html.Spelling:
        return html.Spelling(self._maths, self._image)

    def passage(self, blocks: Iterable[Block], language: Language) -> Passage:
        blocks = list(blocks)
        figures = {self._name(block): block.svg for block in blocks if isinstance(block, Drawing)}
        markup = str(html.fragment(blocks, language, spelling=self._spelling)).strip()
        return Passage(_CLASS.sub("", markup), figures)

    def inline(self, text: Rich) -> str:
        return str(html.inline(text, self._spelling))

    def _maths(self, tex: str, displayed: bool) -> str:
        if displayed:
            return f'<div style="overflow-x:auto;overflow-y:hidden">{self.display % _for_mathjax(tex)}</div>'
        return rf"\({_for_mathjax(tex)}\)"

    def _name(self, drawing: Drawing) -> str:
        """Return the name of a figure's file. It is a hash, so that it gives no answer away."""
        return sha256(drawing.svg.encode()).hexdigest()[:20] + self.suffix

    def _image(self, drawing: Drawing) -> str:
        name = self._name(drawing)
        width = _WIDTH.findall(drawing.svg, endpos=500)[0]
        alt = escape(" ".join(visible(drawing.description).split()))
        return f'<img src="{self.folder}/{name}" alt="{alt}" width="{width}" style="max-width:100%">'


@lru_cache(maxsize=4096)
def _for_mathjax(tex: str) -> str:
    return escape(WORDS.sub(_signs_outside, visible(tex)) if _SIGN.search(tex) else tex, quote=False)


def _signs_outside(words: re.Match[str]) -> str:
    return "{" + _SIGN.sub(lambda sign: "}" + _SIGNS[sign[0]] + r"\text{", words[0]) + "}"


_BATCH = 100  # variants that are posed at once, so that many have routes of one shape
_MOST_REPEATS = 12  # draws in a row that bring nothing new, after which the problem has run out
_MOST_UNFIT = 8  # draws in a row that the site cannot mark fairly, after which a part is left out
_XML = Dialect()


class SiteQuestion(NamedTuple):
    words: Words
    setting: Passage
    asks: Sequence[SitePart]
    is_fit: bool = True  # whether the site can mark every part fairly
    solution: Sequence[Block] = ()

    @property
    def likeness(self) -> int:
        """Return a number that is equal for questions that read alike, in any order of their options."""
        statements = (ask for ask in self.asks if isinstance(ask, SitePicks) and ask.has_statements)
        shown = frozenset(option.text[1:] for ask in statements for option in ask.options)
        return hash((self.setting.html, tuple(ask.prompt for ask in self.asks), shown))


Pose: TypeAlias = Callable[[Sequence[Words]], list[SiteQuestion]]  # a batch of variants of one problem


def site_questions(batch: Sequence[Words], markup: SiteMarkup, limits: SiteLimits) -> list[SiteQuestion]:
    settings = in_step(list(map(setting, batch)))
    passages = [markup.passage(blocks, words.language) for words, blocks in zip(batch, settings, strict=True)]
    asked = (one for words in batch for one in words.variant.asked_results)
    search_beyond(one for one in asked if isinstance(one, Step) and one.value is not None)
    return list(map(SiteQuestion, batch, passages, in_step([_asks(words, limits) for words in batch])))


def _asks(words: Words, limits: SiteLimits) -> Iterator[SitePart]:
    parts = (one for part in words.variant.parts for one in part.components)
    return (ask for part in parts if (ask := part.for_site(words, limits)))


@dataclass(eq=False)
class Pool:
    problem: Problem
    copies: int
    seed: int
    language: Language
    variants: int = 0  # drawn so far
    questions: int = 0  # written so far
    changes: set[tuple[str, str]] = field(default_factory=set)  # a part's letter, and what was done

    @cached_property
    def title(self) -> str:
        return line(Words(self.language).fill(self.problem.title.get(self.language)))

    def draw(self, pose: Pose) -> Iterator[SiteQuestion]:
        """Yield up to `copies` questions. An unfit one is taken only when no fit one is found."""
        taken: set[str] = set()
        seen: set[int] = set()
        attempts, repeats, unfit = count(), 0, 0
        while self.variants < self.copies and repeats < _MOST_REPEATS:
            kept, batch = [], self._batch(attempts, taken)
            for question, signature in zip(pose(list(batch)), batch.values(), strict=True):
                likeness = question.likeness
                if signature in taken or likeness in seen:
                    repeats += 1
                elif not question.is_fit and unfit < _MOST_UNFIT:
                    unfit += 1
                else:
                    taken.add(signature)
                    seen.add(likeness)
                    kept.append(question)
                    repeats = unfit = 0
            for question, solution in zip(kept, in_step([worked(one.words) for one in kept]), strict=True):
                self.variants += 1
                for letter in question.words.variant.specs.keys() - {ask.letter[0] for ask in question.asks}:
                    self.note(letter, "no-form")
                yield question._replace(solution=solution)

    def _batch(self, attempts: Iterator[int], taken: set[str]) -> dict[Words, str]:
        """Return the next variants, each with its signature."""
        numbers = islice(attempts, min(_BATCH, self.copies - self.variants))
        seeds = [json.dumps(["export", self.seed, number]) for number in numbers]
        avoided, batch = set(taken), {}
        for seed, variant in zip(
            seeds, draw_each(self.problem, dict.fromkeys(seeds, ()), taken), strict=True
        ):
            if (signature := variant.signature) in avoided:  # a batch is drawn without seeing its own members
                variant = draw(self.problem, seed, avoided)
                signature = variant.signature
            avoided.add(signature)
            batch[Words(self.language, variant)] = signature
        return batch

    def note(self, letter: str, change: str) -> None:
        self.changes.add((letter, change))

    def note_form(self, ask: SitePart) -> None:
        """Note the changes to a part that both sites need."""
        if isinstance(ask, SiteNumber) and ask.is_rescaled:
            self.note(ask.letter, "rescaled")
        if isinstance(ask, SiteNumber) and len(ask.keys) > 1:
            self.note(ask.letter, "any-tie")
        if isinstance(ask, SitePicks) and ask.is_changed:
            self.note(ask.letter, ask.form)


@dataclass
class Package:
    """This is all that one export holds."""

    name: str
    pools: list[Pool]
    by_part: bool
    workers: Workers

    @cached_property
    def tag(self) -> str:
        """Return a tag that changes with the pools, so that new questions do not mix with old ones."""
        pools = [(pool.problem.stored(), pool.copies, pool.seed, pool.language) for pool in self.pools]
        return sha256(json.dumps([self.name, pools, self.by_part], sort_keys=True).encode()).hexdigest()[:8]

    @property
    def title(self) -> str:
        return " ".join([*visible(self.name).split(), self.tag])

    def questions(self, pool: Pool, pose: Pose) -> Iterable[SiteQuestion]:
        return self.workers.progress(pool.draw(pose), pool.copies, pool.problem.id)

    def written(self, write: PoolWriter[Outcome]) -> Iterator[tuple[Outcome, Path]]:
        """Have each pool written into a folder of its own, on every core. Yield what comes of each."""
        places, copies = range(len(self.pools)), self.pools[0].copies
        is_shared = self.workers.parallel and len(places) > 1 and processes_for(len(places) * copies) > 1
        if is_shared:  # one trial question loads the code once, for every process
            first = self.pools[0]
            html.fragment(worked(Words(first.language, draw(first.problem, "trial"))), first.language)
        with TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as scratch:
            job = partial(_write_pools, replace(self, workers=QUIETLY) if is_shared else self, write, scratch)
            done: Iterable[tuple[Pool, Outcome, Path]] = each(job, places, is_shared, copies)
            if is_shared:  # the bar counts variants, and so moves a whole pool at a time
                variants = (one for one in done for _ in range(copies))
                done = islice(
                    self.workers.progress(variants, len(places) * copies, self.name), 0, None, copies
                )
            for place, (pool, outcome, folder) in enumerate(done):
                self.pools[place] = pool  # another process may have counted and noted in it
                yield outcome, folder
                rmtree(folder)

    def notices(self) -> Iterator[str]:
        """Yield each kind of change once, with the parts that it touched."""
        parts: dict[str, list[str]] = {}
        for pool in self.pools:
            id = pool.problem.id
            if pool.questions and pool.variants < pool.copies:
                yield say("lms.ran-out", id=id, variants=pool.variants, copies=pool.copies)
            for letter, change in sorted(pool.changes):
                parts.setdefault(change, []).append(f"{id} ({letter})" if letter else id)
        for change, names in parts.items():
            yield say(f"lms.changes.{change}", parts=wording("working.comma").join(names))


def _write_pools(
    package: Package, write: PoolWriter[Outcome], scratch: str, places: Sequence[int]
) -> Iterator[tuple[Pool, Outcome, Path]]:
    for place in places:
        (folder := Path(scratch, str(place))).mkdir()
        yield package.pools[place], write(package, place, folder), folder


def xml(template: str, /, **values: object) -> bytes:
    return (fill_template(_XML, f"lms/{template}", None, **values) + "\n").encode()
