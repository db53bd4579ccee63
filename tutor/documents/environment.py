"""This module fills our Jinja2 templates for every format, or an instructor's own in their place."""

import re
import traceback
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
    pass_context,
)
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Template
from markupsafe import Markup, escape

from tutor.digests import PROGRAM_VERSION
from tutor.documents.document import Block
from tutor.documents.layout import is_compact, wordy_columns
from tutor.errors import InputError, TutorError
from tutor.files import cache_folder, packaged
from tutor.language import Language, Rich, say, wording
from tutor.maths.rounding import short_text


@dataclass(frozen=True, eq=False)
class Dialect:
    """A dialect holds what the templates of one format can use."""

    filters: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    quote: Callable[[str], str] | None = None  # makes a printed value text; by default, HTML's escaping


def fill_template(
    dialect: Dialect, name: str, templates: Path | None, macro: str = "", /, **context: object
) -> str:
    """Return the filled template, or one `macro` of it. Files in `templates` replace ours by name."""
    try:
        template = _environment(dialect, templates).get_template(name)
        return getattr(template.module, macro)(**context) if macro else template.render(context)
    except TutorError:
        raise
    except Exception as error:
        place = _place_of(error, templates) if templates else None
        if place is None:
            raise
        cause = str(getattr(error, "message", None) or error)
        if isinstance(error, TemplateNotFound):
            cause = say("page.template.not-found", name=error.name)
        elif isinstance(error, KeyError):
            cause = say("page.template.no-wording", name=error.args[0])
        raise broken_template(*place, cause) from error


def broken_template(file: object, line: int | None, cause: str) -> InputError:
    cause = " ".join(cause.split()).rstrip(".")
    key = "page.template.broken" if line else "page.template.broken-somewhere"
    return InputError(say(key, file=file, line=line, cause=cause))


def _place_of(error: Exception, templates: Path) -> tuple[object, int | None] | None:
    """Return the instructor's line that was running, or their folder if the error arose in our template."""
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError):
        frames.append((error.filename or "", error.lineno))
    for file, line in reversed(frames):
        if Path(file).resolve().is_relative_to(templates.resolve()) and not file.endswith(".py"):
            return file, line
    return (templates, None) if isinstance(error, TemplateError) else None


class _Loader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            file = Path(self.searchpath[0], template)
            raise InputError(say("page.template.not-utf8", file=file, line=line)) from error


class _Compiler(CodeGenerator):
    def visit_Template(self, node: Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")


class _Environment(Environment):
    code_generator_class = _Compiler

    @staticmethod
    def escape(value: object) -> Markup:
        """Escape a printed value. Jinja's own way would copy Markup, once for each level of a page."""
        return value if type(value) is Markup else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        return {**self.globals, **(d or {})}  # Jinja's chain of the two is most of a short template's time


class _CompiledTemplates(FileSystemBytecodeCache):
    """This keeps our templates compiled between commands, for one version of the program."""

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(PROGRAM_VERSION + source)  # Jinja compiles filters in

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@lru_cache(maxsize=32)
def _environment(dialect: Dialect, templates: Path | None) -> Environment:
    if templates and not templates.is_dir():
        raise InputError(say("page.template.no-folder", folder=templates))
    environment = _Environment(
        loader=_Loader([*([templates] if templates else []), packaged("templates")], encoding="utf-8-sig"),
        autoescape=True,
        finalize=_quoting(dialect.quote) if dialect.quote else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=templates is not None,
        bytecode_cache=None if templates else _CompiledTemplates(str(cache_folder()), "%s.template"),
    )
    environment.filters.update(_FILTERS | dict(dialect.filters))
    return environment


def _quoting(quote: Callable[[str], str]) -> Callable[[Any], Markup]:
    """Return the escaping for a format other than HTML. What is not Markup already is printed as text."""
    return lambda value: value if isinstance(value, Markup) else Markup(quote(str(value)))


@lru_cache(maxsize=2048)
def _once(block: Block | tuple[Rich, ...], macro: Callable[..., Markup], *arguments: object) -> Markup:
    """Lay a block out only once. Classmates share most prompts, and a solution repeats its sheet's tables."""
    return macro(block, *arguments)


@lru_cache(maxsize=1024)
def marks_text(marks: float, language: Language) -> str:
    return say("page.mark" if marks == 1 else "page.marks", language, marks=short_text(marks))


def options_text(options: Sequence[str], language: Language) -> str:
    return say("page.options", language, options=wording("page.between-options", language).join(options))


def page_numbering(language: Language) -> list[str]:
    """Return the words of "Page x of y" in turn with the names of its counters, `page` and `pages`."""
    return re.split(r"<(\w+)>", wording("page.numbering", language))


_FILTERS: dict[str, Callable[..., object]] = {
    "kind": attrgetter("__class__.__name__"),
    # Without `pass_context`, Jinja words a constant key only once, in the language of its first reader.
    "say": pass_context(lambda _context, /, *args, **values: say(*args, **values)),
    "word": pass_context(lambda _context, /, *args: wording(*args)),
    "once": _once,
    "marks": marks_text,
    "options": options_text,
    "page_numbering": page_numbering,
    "is_compact": is_compact,
    "wordy_columns": wordy_columns,
}
