"""This module holds the results that print themselves in any format, as JSON, and in Jupyter."""

import html
import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from tutor.documents.document import Block, Document, Heading, Paragraph
from tutor.documents.formats import SUFFIXES, render
from tutor.documents.text import line
from tutor.errors import InputError
from tutor.explain.equations import exact_text
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.files import writing_output
from tutor.language import Language, plain, say
from tutor.maths.exact import Exact
from tutor.steps.record import Choice, Phrase, Solution, Step


class View(ABC):
    language: Language

    @abstractmethod
    def document(self) -> Document: ...

    @abstractmethod
    def json(self) -> dict[str, Any]: ...

    def render(self, format: str = "text") -> bytes:
        """Return the content of a text, markdown, html, pdf or json file."""
        if format == "json":
            return json.dumps(self.json(), allow_nan=False).encode()
        return render(self.document(), format)

    def save(self, path: str | Path, format: str | None = None) -> None:
        """Write a file, by default in the format that its suffix names. No file of the user's is replaced."""
        path = Path(path)
        named = format_of(path) if path.suffix else format
        if named is None:
            raise InputError(say("working.unknown-suffix", self.language, file=path))
        if format and format != named and "pdf" in (format, named):
            raise InputError(say("cli.other-format", self.language, file=path, format=format))
        with writing_output(path, "view", say("cli.not-ours", self.language, file=path)) as file:
            file.write(self.render(format or named))

    def __str__(self) -> str:
        return self.render().decode()

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and the notebook's apart.
        page = html.escape(self.render("html").decode())
        grow = "this.style.height=this.contentDocument.documentElement.scrollHeight+'px'"
        return f'<iframe srcdoc="{page}" style="width:100%;height:40em;border:0" onload="{grow}"></iframe>'


def format_of(path: Path) -> str | None:
    """Return the format that the suffix names, or None if we do not write that format."""
    formats = {suffix: format for format, suffix in SUFFIXES.items()}
    formats |= {".json": "json", ".htm": "html", ".markdown": "markdown"}
    return formats.get(path.suffix.lower())


@dataclass(repr=False)
class Worked(View):
    """This is the solution of the user's own problem. Long working is shortened unless it is `full`."""

    title: Phrase
    solution: Solution
    language: Language
    full: bool = False
    shortened_note: Phrase = field(default_factory=lambda: Phrase("working.shortened"))

    def document(self) -> Document:
        words = Words(self.language)
        explainer = Explainer(words, shorten=not self.full)
        blocks: list[Block] = [
            *map(explainer.exhibit, self.solution.givens),
            *explainer.conventions(self.solution),
            Heading(words.say("working.solution"), opens_solution=True),
            *explainer.working(self.solution.entries),
        ]
        if self.solution.conclusion:
            blocks.append(explainer.exhibit(self.solution.conclusion))
        if explainer.was_shortened:
            blocks.append(Paragraph(words.mention(self.shortened_note), quiet=True))
        return Document(plain(words.mention(self.title)), self.language, tuple(blocks))

    def json(self) -> dict[str, Any]:
        return solution_record(self.solution, Words(self.language))

    def in_full(self) -> "Worked":
        return replace(self, full=True)

    @property
    def prediction(self) -> str | float | None:
        """Return the predicted class or value. It is None if there was no query, or a tie leaves it open."""
        found = self.solution.prediction
        return float(found.defined) if isinstance(found, Step) else found

    @property
    def tree(self) -> Any:
        """Return `{attribute: {branch: subtree or class}}`, or None if the method grows no tree."""
        return self.solution.tree and self.solution.tree.root.as_data()

    @property
    def steps(self) -> dict[str, Step]:
        """Return the steps by their ids. A step's `exact` is its SymPy value."""
        return {id: result for id, result in self.solution.results.items() if isinstance(result, Step)}


def solution_record(solution: Solution, words: Words) -> dict[str, Any]:
    """Return every step, however long the working is."""
    found = solution.prediction
    prediction = float(found.defined) if isinstance(found, Step) else found and words.name(found)
    return {
        "steps": [_result_record(result, words) for result in solution.results.values()],
        "prediction": prediction,
        "tree": solution.tree and solution.tree.root.as_data(words.name),
        "conventions": [line(words.mention(stated)) for stated in solution.conventions],
        "notes": [line(words.mention(entry)) for entry in solution.entries if isinstance(entry, Phrase)],
    }


def _result_record(result: Step | Choice, words: Words) -> dict[str, Any]:
    label = line(words.label(result))
    record: dict[str, Any] = {"id": result.id, "label": label, "exact": None, "value": None}
    if isinstance(result, Choice):
        record["choice"] = list(map(words.name, result.picked))
        record["tie"] = list(map(words.name, result.tied))
    elif result.value is not None:
        record["exact"], record["value"] = _both_forms(result.value)
    return record


@lru_cache(maxsize=65536)
def _both_forms(value: Exact) -> tuple[str, float]:
    return exact_text(value), float(value) + 0.0  # adding zero takes the sign off -0.0
