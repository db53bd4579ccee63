"""This module serves the pages that show the bank's problems and print a practice sheet."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, groupby

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutor.bank import drawing
from tutor.bank.library import CORE_PROBLEMS, Summary
from tutor.bank.variant import Variant
from tutor.documents.document import Document, Paragraph
from tutor.documents.formats import render
from tutor.errors import InputError
from tutor.language import current_language, phrase, say
from tutor.language.text import normal_width
from tutor.pages.questions import answer_instructions, question_section, solution_section
from tutor.pages.variant_view import VariantView
from tutor.practice.held_back import HeldBackError, PartialVariant
from tutor.web.cookies import set_cookie
from tutor.web.pages import go_to, pdf_file, query_with, show, titled
from tutor.web.site import site

routes = Blueprint("browsing", __name__)

MOST_PROBLEMS = 50
_SEEDS_TRIED = 20
_SHORTEST_TAG = 3
_CORE = "CORE"
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # without those that look alike


def _by_topic() -> dict[str, list[Summary]]:
    return {topic: list(own) for topic, own in groupby(site().problems(), lambda one: one.topic)}


def _variants(ids: Sequence[str], seed: int | None) -> list[Variant]:
    """Return what a visitor may see of these problems. With no seed, they are the sources' examples.

    A student's numbers are refused and not drawn again, so that a seed always means the same numbers.
    """
    secrets = site().secrets()
    drawn: list[Variant] = []
    for one in map(site().bank.problem, ids):
        drawn.append(drawing.original(one) if seed is None else drawing.draw(one, str(seed), sheet=drawn))
    variants = [secrets.public(variant) for variant in drawn]
    if not all(variant.specs for variant in variants):
        raise HeldBackError
    return variants


def _with_new_seed(ids: Sequence[str], first: int) -> ResponseReturnValue:
    """Redirect to the first seed that gives no student's numbers, so that a reload keeps the numbers."""
    for seed in range(first, first + _SEEDS_TRIED):
        with suppress(HeldBackError):
            _variants(ids, seed)
            return redirect(request.script_root + request.path + query_with(seed=seed, new=""), 303)
    raise HeldBackError


def _number(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", typed):
        raise InputError(say("web.print.bad-code"))
    return int(typed)


def _with_note(document: Document, variants: Sequence[Variant]) -> Document:
    if not any(isinstance(variant, PartialVariant) for variant in variants):
        return document
    note = Paragraph(phrase("practice.held-back.parts"), quiet=True)
    return replace(document, blocks=(note, *document.blocks))


@routes.get("/problems")
def problems() -> Response:
    return show("problems", titled("bank.title"), topics=_by_topic())


@routes.get("/problems/<id>")
def problem(id: str) -> ResponseReturnValue:
    if id not in {summary.id for summary in site().bank.summaries()}:
        abort(404)
    is_original, solved = "original" in request.args, "solution" in request.args
    typed = request.args.get("seed", "")
    if not (typed or is_original):
        return _with_new_seed([id], drawing.any_seed())
    seed = None if is_original else _number(typed)
    (variant,) = _variants([id], seed)
    page = _with_note(VariantView(variant, current_language(), solved).document(), [variant])
    numbers = {"original": 1} if seed is None else {"seed": seed}
    offers_original = variant.problem.original is not None and not is_original
    return show("problem", page, id=id, solved=solved, numbers=numbers, offers_original=offers_original)


@routes.get("/print")
def choose() -> ResponseReturnValue:
    """Show the form. Its seed is in its address, so that a sheet and its solutions match, also after Back."""
    ticked = request.args.getlist("problem")
    if "new" not in request.args or "again" in request.args:
        if "again" in request.args:
            set_cookie("sheet", "")
        return go_to(".choose", new=drawing.any_seed(), problem=ticked)
    seed, page = _number(request.args["new"]), titled("print.title")
    return show("choose", page, topics=_by_topic(), ticked=ticked or CORE_PROBLEMS, seed=seed)


@routes.get("/print/sheet")
def sheet() -> ResponseReturnValue:
    number, *tags = re.split(r"[\s\-–—]+", normal_width(request.args.get("seed", "")).strip().upper())
    ids = _problems_in(tags) if tags else list(dict.fromkeys(request.args.getlist("problem")))
    if not 0 < len(ids) <= MOST_PROBLEMS:
        raise InputError(say("web.print.how-many", most=MOST_PROBLEMS))
    if number and not tags and request.args.get("new"):
        raise InputError(say("web.print.bad-code"))  # a number alone does not say which problems it had
    solved, last = "solution" in request.args, request.cookies.get("sheet", "")
    if solved and not number and last.partition("-")[2] == _code(0, ids).partition("-")[2]:
        number = last.partition("-")[0]  # these are the solutions to the sheet that was just printed
    with site().limiter.slow_job(request.remote_addr):
        if not number:
            return _with_new_seed(ids, request.args.get("new", drawing.any_seed(), type=int))
        seed = _number(number)
        variants, code = _variants(ids, seed), _code(seed, ids)
        document = _with_note(_sheet(variants, code, solved), variants)
        if not solved:
            set_cookie("sheet", code)
        if request.args.get("format") == "pdf":
            return pdf_file(render(document, "pdf"), f"{'solutions' if solved else 'practice'}-{code[:100]}")
    return show("printed", document, solved=solved, code=code)


def _sheet(variants: list[Variant], code: str, solved: bool) -> Document:
    language, section = current_language(), solution_section if solved else question_section
    sections = [section(variant, number, language) for number, variant in enumerate(variants, 1)]
    title = say("web.print.solutions" if solved else "web.print.sheet", code=code)
    return Document(title, language, (*([] if solved else [answer_instructions(language)]), *sections))


def _tags() -> dict[str, str]:
    """Return a tag for each problem. It depends on the id alone, so codes still work when the bank grows."""
    digests = {one.id: hashlib.sha256(one.id.encode()).digest() for one in site().bank.summaries()}
    return {id: "".join(_LETTERS[byte % 32] for byte in digest) for id, digest in digests.items()}


def _code(seed: int, ids: Sequence[str]) -> str:
    """Return a sheet's code: its seed, and enough of each problem's tag to tell it from all others."""
    if list(ids) == _problems_in([_CORE]):
        return f"{seed}-{_CORE}"
    tags, pieces = _tags(), [str(seed)]
    for id in ids:
        starts = (tags[id][:length] for length in count(_SHORTEST_TAG))
        pieces.append(next(start for start in starts if len(_fitting(start, tags)) == 1))
    return "-".join(pieces)


def _fitting(start: str, tags: Mapping[str, str]) -> list[str]:
    return [id for id, tag in tags.items() if len(start) >= _SHORTEST_TAG and tag.startswith(start)]


def _problems_in(typed: Sequence[str]) -> list[str]:
    tags = _tags()
    if list(typed) == [_CORE]:
        return [id for id in tags if id in CORE_PROBLEMS]
    fitting = [_fitting(start, tags) for start in typed]
    if any(len(ids) != 1 for ids in fitting):
        raise InputError(say("web.print.bad-code"))
    return [ids[0] for ids in fitting]
