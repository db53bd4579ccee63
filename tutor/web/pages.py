"""This module answers a request with a page, in the visitor's language."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import Response, current_app, redirect, request, url_for
from markupsafe import Markup
from werkzeug.wrappers import Response as BareResponse

from tutor.course.documents import percent
from tutor.course.marks.results import figure
from tutor.documents import html
from tutor.documents.document import Block, Document
from tutor.language import LANGUAGES, Language, Rich, current_language, for_page, phrase, say, system_language
from tutor.methods.registry import topic_title
from tutor.web import access
from tutor.web.cookies import cookie, set_cookie
from tutor.web.guards import nonce
from tutor.web.navigation import FIRST_PAGES, home_url, menus
from tutor.web.site import site


def chosen_language() -> Language:
    if (asked := request.args.get("lang")) in LANGUAGES:
        set_cookie("language", str(asked))
    browsers = (tag[:2].lower() for tag in request.accept_languages.values())
    served = site().served()
    usual = site().language or (served and served.course.settings.language)
    wishes = (asked, cookie("language"), usual, *browsers)
    return next((known for wish in wishes for known in LANGUAGES if wish == known), system_language())


def titled(key: str, blocks: Iterable[Block] = ()) -> Document:
    return Document(say(f"web.{key}"), current_language(), tuple(blocks))


def course_page(key: str) -> Document:
    """Return an empty page of the course, whose title has this key."""
    return Document(say(key), current_language(), (), access.course().title)


def show(
    template: str,
    document: Document,
    status: int = 200,
    /,
    *,
    answers: Mapping[str, str] | None = None,
    address: str = "",
    **context: Any,
) -> Response:
    """Return a page. `address` is where a reload or a switch of language leads, if not to this request's."""
    tools: dict[str, Any] = {
        "t": _text,
        "url": url_for,
        "blocks": partial(html.fragment, language=document.language),
        "topic_name": partial(topic_title, language=current_language()),
        "nonce": nonce(),
        "menus": menus(),
        "open_assignment": access.assignment() if access.is_in_assignment() else None,
        "home": home_url(),
        "is_sample": access.is_in_sample(),
        "figure": figure,
        "for_page": for_page,
        "percent": percent,
        "query_with": query_with,
        "address": address or _address(),
        "is_posted": request.method == "POST",
    }
    page = html.page(document, answers=answers, template=f"web/{template}.html", **tools, **context)
    return Response(page, status)


def _address() -> str:
    """Return this request's address if a browser can open it, and otherwise the visitor's first page."""
    adapter = current_app.create_url_adapter(request)
    methods = list(adapter.allowed_methods()) if adapter else []
    if methods and "GET" not in methods:
        holder = access.holder()
        return url_for(FIRST_PAGES[holder.role] if holder else "practice.home")
    return query_with()


def _text(key: str, /, **values: object) -> Markup:
    return html.inline(phrase(f"web.{key}", **values))


def query_with(**changes: object) -> str:
    """Return a link to this page, with part of its query changed. The language is in a cookie by now."""
    dropped = (*changes, "lang", "do", "sending")
    kept = [(name, value) for name, value in request.args.items(multi=True) if name not in dropped]
    return "?" + urlencode([*kept, *changes.items()])


def go_to(endpoint: str, **values: Any) -> BareResponse:
    """Redirect after a change, so that a reload does not make the change again."""
    return redirect(url_for(endpoint, **values), 303)


def pdf_file(content: bytes, stem: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.pdf"'}
    return Response(content, mimetype="application/pdf", headers=headers)


def typed_in(field: str) -> str:
    """Return a field's text. Ticked statements come as several values, which are joined."""
    return ", ".join(request.form.getlist(field)).replace("\r\n", "\n")


def preview(reading: Rich | None) -> Markup:
    return _text("reading.as", reading=reading) if reading else _text("reading.not-yet")
