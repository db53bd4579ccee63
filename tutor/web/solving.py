"""The page that works a pasted or uploaded table by any method of `tutor solve`."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from flask import Blueprint, Response, abort, request
from markupsafe import Markup
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from tutor.errors import InputError
from tutor.language import current_language, lookup, say
from tutor.tables.grid import NamedBytes
from tutor.web.pages import pdf_file, show, titled
from tutor.web.site import site
from tutor.web.solve_process import Job, worked

routes = Blueprint("solving", __name__)


class Field(NamedTuple):
    """An argument of a method. Left empty, it has the method's default."""

    name: str
    kind: Literal["text", "count", "tick", "pick", "table"] = "text"
    choices: tuple[str, ...] = ()
    required: bool = False


class Form(NamedTuple):
    main: tuple[Field, ...]
    more: tuple[Field, ...] = ()


def _pick(name: str, *choices: str) -> Field:
    """The `choices` are those besides the default."""
    return Field(name, "pick", choices)


_DATA, _QUERY, _TARGET = Field("data", "table", required=True), Field("query"), Field("target")
_READING = (Field("ignore"), Field("encoding"))
_TESTING = (*_READING, Field("test", "table"))
_SMOOTHING, _SMOOTH_PRIOR = Field("smoothing"), Field("smooth_prior", "tick")

METHODS = {
    "knn": Form(
        (_DATA, _QUERY, Field("k", "count"), _TARGET),
        (
            *(_pick("metric", "manhattan", "minkowski", "cosine"), Field("p")),
            *(_pick("weights", "distance"), _pick("scale", "min-max", "z-score")),
            *(Field("regress", "tick"), *_TESTING),
        ),
    ),
    "bayes": Form((Field("prior", required=True), Field("likelihood", required=True), Field("evidence"))),
    "naive-bayes": Form(
        (_DATA, _QUERY, _SMOOTHING, _TARGET),
        (_pick("variance", "population"), Field("categorical"), _SMOOTH_PRIOR, *_TESTING),
    ),
    "text-bayes": Form(
        (_DATA, _QUERY, _pick("model", "bernoulli"), _TARGET),
        (_SMOOTHING, Field("text"), _pick("split", "words", "characters"), _SMOOTH_PRIOR, *_TESTING),
    ),
    "tree": Form(
        (_DATA, _QUERY, _pick("criterion", "gain-ratio", "c4.5", "gini"), _TARGET),
        (Field("depth", "count"), Field("categorical"), Field("binary", "tick"), *_TESTING),
    ),
    "svm": Form(
        (_DATA, _QUERY, _pick("kernel", "poly", "rbf"), _TARGET),
        (
            *(Field("C"), Field("gamma"), Field("degree", "count"), Field("coef0")),
            *(Field("positive"), _pick("scale", "min-max"), *_TESTING),
        ),
    ),
    "metrics": Form(
        (
            *(Field("data", "table"), Field("predicted"), Field("positive"), _TARGET),
            *(Field(count, "count") for count in ("tp", "fp", "fn", "tn")),
        ),
        _READING,
    ),
    "roc": Form((_DATA, Field("score", required=True), Field("positive", required=True), _TARGET), _READING),
}


@routes.before_request
def _not_during_hand_in() -> Response | None:
    if (status := site().status()) and status.is_open:
        return show("message", titled("solve.title"), 403, message=say("web.solve.off"))
    return None


@routes.route("/solve", methods=["GET", "POST"])
@routes.route("/solve/<method>", methods=["GET", "POST"])
def solve(method: str = "knn") -> Response:
    if method not in METHODS:
        abort(404)
    action = request.form.get("do", "work") if request.method == "POST" else "switch"
    if action in ("switch", "sample"):
        return _form(method, _sample(method) if action == "sample" else request.form)
    try:
        result = _result(method, as_pdf=action == "pdf")
    except InputError as error:
        return _form(method, request.form, 400, error=str(error))
    except (TooManyRequests, ServiceUnavailable) as error:
        return _form(method, request.form, error.code or 503, error=say(f"web.errors.{error.code}"))
    if action == "pdf":
        return pdf_file(result, method)
    return _form(method, request.form, result=Markup(result.decode()))


def _form(
    method: str, typed: Mapping[str, str], status: int = 200, *, error: str = "", result: str = ""
) -> Response:
    page, typed = titled("solve.title"), {name: text for name, text in typed.items() if text}
    return show(
        "solve", page, status, methods=METHODS, method=method, typed=typed, error=error, result=result
    )


def _sample(method: str) -> dict[str, str]:
    names = (field.name for field in METHODS[method].main)
    return {name: lookup(f"web.samples.{method}.{name}", current_language()) or "" for name in names}


def _result(method: str, *, as_pdf: bool) -> bytes:
    values = {field.name: _value(field) for fields in METHODS[method] for field in fields}
    options = {name: value for name, value in values.items() if value is not None}
    is_full, seconds = "full" in request.form, site().solving_seconds
    with site().limiter.slow_job(request.remote_addr):
        return worked(Job(method.replace("-", "_"), options, current_language(), is_full, as_pdf, seconds))


def _value(field: Field) -> Any:
    typed, label = request.form.get(field.name, "").strip(), say(f"web.fields.{field.name}")
    if field.kind == "table" and (table := _table(field.name)):
        return table
    if not typed:
        if field.required:
            raise InputError(say("web.solve.needed", field=label))
        return None
    if field.kind == "count" and not re.fullmatch(r"\d{1,15}", typed):
        raise InputError(say("web.solve.not-a-count", field=label))
    if field.kind == "pick" and typed not in field.choices:
        abort(400)
    return int(typed) if field.kind == "count" else field.kind == "tick" or typed


def _table(name: str) -> NamedBytes | None:
    """Always bytes: a method would take text for the path of a file on the server."""
    if (file := request.files.get(f"{name}-file")) and file.filename:
        return NamedBytes(file.filename, file.read())
    pasted = request.form.get(name, "")
    return NamedBytes(say("tables.pasted"), pasted.encode("utf-8-sig")) if pasted.strip() else None
