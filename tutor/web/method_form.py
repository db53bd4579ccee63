"""This module keeps and reads the form in which a table and the options of a method are given.

Whatever is posted is kept under a token, and the browser is sent to an address that has the token. A reload,
Back, a second tab and a switch of language therefore all show the same form, and the result of that form.
"""

import json
import re
import secrets
import threading
from collections.abc import Mapping
from typing import Any

from flask import abort, request

from tutor.errors import InputError
from tutor.language import current_language, lookup, say
from tutor.methods.common.options import label_of
from tutor.methods.declaration import Method, Option
from tutor.methods.registry import methods
from tutor.tables.cells import excerpt
from tutor.tables.grid import NamedBytes
from tutor.web.guards import LARGEST_REQUEST

MOST_KEPT_BYTES, MOST_KEPT_ITEMS = 200_000_000, 20_000


class TokenStore:
    """This holds visitors' forms and files in memory. When it is full, the least recently used go first."""

    def __init__(self) -> None:
        self._contents: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def keep(self, content: bytes) -> str:
        token = secrets.token_urlsafe(16)
        with self._lock:
            self._contents[token] = content
            size = sum(map(len, self._contents.values()))
            while size > MOST_KEPT_BYTES or len(self._contents) > MOST_KEPT_ITEMS:
                size -= len(self._contents.pop(next(iter(self._contents))))
        return token

    def find(self, token: str) -> bytes | None:
        with self._lock:
            if token in self._contents:
                self._contents[token] = self._contents.pop(token)
            return self._contents.get(token)


kept_forms, kept_files = TokenStore(), TokenStore()


def keep_posted(chosen: Method[...]) -> dict[str, Any]:
    """Keep the form that was posted. Return the `method`, the `form` and what to `show`, for its address."""
    typed = {name: text for name, text in request.form.items() if text and name != "do"}
    action, switch = request.values.get("do", "work"), typed.pop("switch", "")
    knows_files = typed.pop("scripted", "")  # the script selects a file's radio button once it is chosen
    for table in (option.name for option in chosen.options if option.kind == "table"):
        was_edited = typed.pop(f"{table}-shown", "").split() != typed.get(table, "").split()
        if was_edited and not knows_files and f"{table}-source" in typed:
            typed[f"{table}-source"] = "typed"
        if (file := request.files.get(f"{table}-file")) and file.filename:
            typed |= {f"{table}-token": kept_files.keep(file.read()), f"{table}-name": file.filename}
            if not knows_files:
                typed[f"{table}-source"] = "file"
    if switch:
        return {"method": method_named(switch).name, "form": _keep_form(typed)}
    if action == "sample":
        typed = _sample_after(typed, chosen)
    wanted = action if action in ("work", "pdf") else None
    return {"method": chosen.name, "form": _keep_form(typed), "show": wanted}


def method_named(name: str) -> Method[...]:
    return methods().get(name or next(iter(methods()))) or abort(404)


def _keep_form(typed: Mapping[str, str]) -> str:
    return kept_forms.keep(json.dumps(typed, ensure_ascii=False).encode())


def form_kept(token: str) -> dict[str, str] | None:
    content = kept_forms.find(token)
    return None if content is None else json.loads(content)


def _sample(method: Method[...]) -> dict[str, str]:
    names = (option.name for option in method.options)
    texts = {name: lookup(f"{method.catalogue}.sample.{name}", current_language()) for name in names}
    return {name: text for name, text in texts.items() if text}


def _sample_after(typed: Mapping[str, str], method: Method[...]) -> dict[str, str]:
    """Return the method's sample, with a token that leads back to what the visitor had filled in."""
    filled = {name: text.replace("\r\n", "\n") for name, text in typed.items() if name != "own"}
    if filled and filled not in map(_sample, methods().values()):
        return _sample(method) | {"own": _keep_form(typed)}
    return _sample(method) | {"own": typed.get("own", "")}


def form_context(method: Method[...], typed: Mapping[str, str]) -> dict[str, Any]:
    """Return what the form's template needs."""

    def choices_of(option: Option) -> dict[str, str]:
        """Return the label of each choice. The default is sent as nothing, like an empty field."""
        labels = {}
        for choice in dict.fromkeys([option.default, *option.choices]):
            key, language = f"choices.{option.name}.{choice or 'default'}", current_language()
            label = lookup(f"{method.catalogue}.{key}", language) or lookup(f"solve.{key}", language)
            labels["" if choice == option.default else choice] = label or choice or ""
        return labels

    tools = {"label_of": label_of, "choices_of": choices_of, "largest": LARGEST_REQUEST}
    own = form_kept(typed.get("own", ""))
    return tools | {"methods": methods().values(), "method": method, "typed": typed, "own": own}


def options_in(method: Method[...], typed: Mapping[str, str]) -> dict[str, Any]:
    """Return the arguments that the form gives the method."""
    values = {option.name: _value(method, option, typed) for option in method.options}
    return {name: value for name, value in values.items() if value is not None}


def count_in(text: str, label: str) -> int:
    if not re.fullmatch(r"\d{1,15}", text):
        raise InputError(say("solve.page.not-a-count", field=label))
    return int(text)


def _value(method: Method[...], option: Option, typed: Mapping[str, str]) -> Any:
    """Return what the form gives for an option, or None for its default."""
    text, label = typed.get(option.name, "").strip(), label_of(method.catalogue, option.name)
    tables = [each.name for each in method.options if each.kind == "table"]
    has_file = any(typed.get(f"{table}-source") == "file" for table in tables)
    if option.kind == "table" and typed.get(f"{option.name}-source") == "file":
        return _file(typed, option.name)
    if not text and option.is_required:
        raise InputError(say("solve.page.needed", field=label))
    if not text or (option.name == "encoding" and not has_file):
        return None
    if option.kind == "table":
        return _typed_table(typed[option.name], typed.get("encoding", "").strip() if has_file else "")
    if option.kind == "count":
        return count_in(text, label)
    return True if option.kind == "tick" else text


def _file(typed: Mapping[str, str], table: str) -> NamedBytes:
    name, content = typed.get(f"{table}-name", ""), kept_files.find(typed.get(f"{table}-token", ""))
    if content is None:
        raise InputError(say("solve.page.file-gone", file=excerpt(name)))
    return NamedBytes(name, content)


def _typed_table(text: str, encoding: str) -> NamedBytes:
    """Return the text as a file in the other table's encoding. As a string it would be taken for a path."""
    try:
        return NamedBytes(say("tables.pasted"), text.encode(encoding or "utf-8-sig"))
    except (LookupError, ValueError):
        raise InputError(say("solve.page.cannot-encode", encoding=excerpt(encoding))) from None
