"""Looking through the bank, and printing a practice sheet."""

import random
import re
from itertools import groupby

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from tutor.bank.library import CORE_PROBLEMS, Summary
from tutor.bank.variant import Variant
from tutor.documents.document import Document
from tutor.documents.formats import render
from tutor.errors import InputError
from tutor.language import current_language, say
from tutor.pages.questions import answer_instructions, question_section, solution_section
from tutor.pages.variant_view import VariantView
from tutor.web.pages import pdf_file, query_with, show, titled
from tutor.web.site import site

routes = Blueprint("browsing", __name__)

MOST_PROBLEMS = 50


def _by_topic() -> dict[str, list[Summary]]:
    return {topic: list(own) for topic, own in groupby(site().shelf().summaries(), lambda one: one.topic)}


def _with_new_seed() -> ResponseReturnValue:
    """It goes in the address, so that refreshing the page keeps its numbers."""
    return redirect(query_with(seed=random.randrange(1, 100_000)), 303)


def _seed() -> int | None:
    typed = request.args.get("seed", "").strip()
    if typed and not re.fullmatch(r"\d{1,18}", typed):
        raise InputError(say("web.bank.bad-seed"))
    return int(typed) if typed else None


@routes.get("/problems")
def problems() -> Response:
    return show("problems", titled("bank.title"), topics=_by_topic())


@routes.get("/problems/<id>")
def problem(id: str) -> ResponseReturnValue:
    if id not in {summary.id for summary in site().bank.summaries()}:
        abort(404)
    is_original, solved, seed = "original" in request.args, "solution" in request.args, _seed()
    if seed is None and not is_original:
        return _with_new_seed()
    variant = site().shelf().variant(id, None if is_original else seed)
    return show(
        "problem",
        VariantView(variant, current_language(), solved).document(),
        id=id,
        solved=solved,
        numbers={"original": 1} if is_original else {"seed": seed},
        offers_original=variant.problem.original is not None and not is_original,
    )


@routes.get("/print")
def choose() -> Response:
    return show("choose", titled("print.title"), topics=_by_topic(), ticked=CORE_PROBLEMS)


@routes.get("/print/sheet")
def sheet() -> ResponseReturnValue:
    ids, seed = list(dict.fromkeys(request.args.getlist("problem"))), _seed()
    if not 0 < len(ids) <= MOST_PROBLEMS:
        raise InputError(say("web.print.how-many", most=MOST_PROBLEMS))
    if seed is None:
        return _with_new_seed()
    solved = "solution" in request.args
    with site().limiter.slow_job(request.remote_addr):
        shelf = site().shelf()
        document = _sheet([shelf.variant(id, seed) for id in ids], seed, solved)
        if request.args.get("format") == "pdf":
            return pdf_file(render(document, "pdf"), f"{'solutions' if solved else 'practice'}-{seed}")
    return show("printed", document, solved=solved, same={"problem": ids, "seed": seed})


def _sheet(variants: list[Variant], seed: int, solved: bool) -> Document:
    language, section = current_language(), solution_section if solved else question_section
    sections = [section(variant, number, language) for number, variant in enumerate(variants, 1)]
    title = say("web.print.solutions" if solved else "web.print.sheet", seed=seed)
    return Document(title, language, (*([] if solved else [answer_instructions(language)]), *sections))
