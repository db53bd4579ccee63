"""Things that print themselves in any format, and display themselves in Jupyter."""

import html
import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tutor.documents.document import Block, Document, Heading, Paragraph
from tutor.documents.formats import SUFFIXES, render
from tutor.errors import InputError
from tutor.explain.records import solution_record
from tutor.explain.words import Words
from tutor.explain.working import Explainer
from tutor.files import write_whole
from tutor.language import Language, plain, say
from tutor.steps.record import Phrase, Solution, Step


class View(ABC):
    language: Language

    @abstractmethod
    def document(self) -> Document: ...

    @abstractmethod
    def json(self) -> dict[str, Any]: ...

    def render(self, format: str = "text") -> bytes:
        """As text, markdown, html, pdf or json."""
        return (
            json.dumps(self.json(), allow_nan=False).encode()
            if format == "json"
            else render(self.document(), format)
        )

    def save(self, path: str | Path) -> None:
        """In the format that the file's suffix names."""
        format = format_of(Path(path))
        if format is None:
            raise InputError(say("working.unknown-suffix", self.language, file=path))
        write_whole(Path(path), self.render(format))

    def __str__(self) -> str:
        return self.render().decode()

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and the notebook's apart.
        page = html.escape(self.render("html").decode())
        grow = "this.style.height=this.contentDocument.documentElement.scrollHeight+'px'"
        return f'<iframe srcdoc="{page}" style="width:100%;height:40em;border:0" onload="{grow}"></iframe>'


def format_of(path: Path) -> str | None:
    formats = {suffix: format for format, suffix in SUFFIXES.items()} | {".json": "json", ".htm": "html"}
    return formats.get(path.suffix.lower())


@dataclass(repr=False)
class Worked(View):
    """The user's own problem, solved. Long working is shortened for reading unless it is `full`."""

    title: Phrase
    solution: Solution
    language: Language
    full: bool = False

    def document(self) -> Document:
        words = Words(self.language)
        explainer = Explainer(words, shorten=not self.full)
        blocks: list[Block] = [
            *map(explainer.exhibit, self.solution.givens),
            *explainer.conventions(self.solution),
            Heading(words.say("working.solution")),
            *explainer.working(self.solution.entries),
        ]
        if explainer.was_shortened:
            blocks.append(Paragraph(words.say("working.shortened"), quiet=True))
        return Document(plain(words.mention(self.title)), self.language, tuple(blocks))

    def json(self) -> dict[str, Any]:
        return solution_record(self.solution, Words(self.language))

    def in_full(self) -> "Worked":
        return replace(self, full=True)

    @property
    def prediction(self) -> str | float | None:
        """None where nothing was to be classified, or a tie leaves it open."""
        found = self.solution.prediction
        return float(found.defined) if isinstance(found, Step) else found

    @property
    def tree(self) -> Any:
        """`{attribute: {branch: subtree or class}}`; None where the method grows no tree."""
        return self.solution.tree and self.solution.tree.root.as_data()

    @property
    def steps(self) -> dict[str, Step]:
        """By id. A step's `exact` is its SymPy value."""
        return {id: result for id, result in self.solution.results.items() if isinstance(result, Step)}
