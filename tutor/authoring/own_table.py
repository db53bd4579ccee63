"""This module makes the text of a problem file from a teacher's own table."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from tutor.authoring.audit import audit, table_notes
from tutor.authoring.own_parts import Offer, Trials
from tutor.bank.drawing import described
from tutor.bank.loading import load_problem
from tutor.bank.own_data import with_row_draw
from tutor.bank.reading import LARGEST_FILE, parse_yaml
from tutor.bank.schema import MOST_ITEMS, PartSpec, Problem
from tutor.bank.variant import Variant, blamed_on
from tutor.errors import InputError
from tutor.explain.words import Words
from tutor.language import LANGUAGES, Language, Rich, lookup, say, wording
from tutor.methods.common.posing import table_for, used_columns
from tutor.methods.common.reading import column_numbers, spelt_as_in
from tutor.methods.common.running import check_options
from tutor.methods.common.testing import load_test
from tutor.methods.declaration import ClassifierOptions, LabelledOptions, Method, Options, TableOptions
from tutor.tables.cells import cell_text
from tutor.tables.dataset import Dataset
from tutor.tables.grid import listed
from tutor.tables.numbers import read_number

MOST_KEPT_ROWS = 2000  # that samples are drawn from; every assignment keeps its own copy of them
MOST_COLUMNS = 12
MOST_PARTS = 26
_CHECKED_DRAWS = 40
_NO_MARKUP = str.maketrans("<>$*", "＜＞＄∗")  # a problem's text would take these for placeholders or maths
_SPENT = ("data", "test", "ignore", "encoding", "target", "categorical")  # on reading the table


@dataclass
class WrittenProblem:
    text: str
    problem: Problem
    notices: list[str]


class TableQuestion:
    """This is a table and the options of a method, from which a problem can be written."""

    def __init__(self, method: Method[...], options: Options, sample: int | None = None) -> None:
        check_options(method, options)
        self.method, self.sample = method, sample
        self.notices: list[str] = []
        self._options = {
            option.name.replace("_", "-"): _as_text(value)
            for option in method.options
            if option.name not in _SPENT and (value := getattr(options, option.name)) is not None
            if _as_text(value) != _as_text(option.default)
        }
        self._rows: list[list[str]] = []
        if isinstance(options, TableOptions) and options.data is not None:
            self._read(options)
        elif sample is not None:
            raise InputError(say("own-table.no-rows"))

    def _read(self, options: TableOptions) -> None:
        table = table_for(self.method, options)
        self.notices += table.notices
        if (numbering := list(filter(table.numbers_the_rows, table.features))) and len(table.features) > 1:
            table.features = tuple(name for name in table.features if name not in numbering)
            self.notices = [
                one for one in self.notices if getattr(one, "key", "") != "tables.numbers-the-rows"
            ]
            self.notices.append(say("own-table.numbering", columns=listed(numbering)))
        columns = used_columns(table)
        if len(columns) > MOST_COLUMNS:
            raise InputError(say("own-table.many-columns", columns=len(columns), most=MOST_COLUMNS))
        if isinstance(options, LabelledOptions) and table.target != columns[-1]:
            self._options["target"] = _printable(table.target)
        self._fix_kinds(table, options)
        self._rows = [list(map(_printable, columns)), *self._kept_rows(table, columns)]
        if isinstance(options, ClassifierOptions) and (test := load_test(options, table)):
            own = [
                test.text(one) if table.is_numeric(one) else spelt_as_in(table, test, one) for one in columns
            ]
            self._options["test"] = [self._rows[0], *_rows_of(own)]

    def _fix_kinds(self, table: Dataset, options: TableOptions) -> None:
        """Refuse a mistyped number now, and keep a column of codes from being numbers in some samples."""
        codes = table.columns_in(getattr(options, "categorical", ()))
        for name in table.features:
            if name not in codes and table.is_numeric(name):
                column_numbers(table, name)
            elif any(read_number(text or "") is not None for text in table.text(name)):
                codes.add(name)
        if hasattr(options, "categorical") and (named := [one for one in table.features if one in codes]):
            self._options["categorical"] = list(map(_printable, named))

    def _kept_rows(self, table: Dataset, columns: Sequence[str]) -> list[list[str]]:
        every, target = _rows_of(list(map(table.text, columns))), columns.index(table.target)
        rows = [row for row in every if (row[target] if self.method.asking.takes_gaps else all(row))]
        if len(rows) < len(every):
            self.notices.append(say("own-table.incomplete", count=len(every) - len(rows)))
        most = self.method.asking.most_rows
        if self.sample is None:
            if len(rows) > most:
                raise InputError(say("own-table.many-rows", rows=len(rows), most=most))
            return rows
        if not 2 <= self.sample <= (most := min(most, MOST_ITEMS, len(rows) - 1)):
            raise InputError(say("own-table.bad-sample", rows=len(rows), most=max(most, 2)))
        if len(rows) > MOST_KEPT_ROWS:
            self.notices.append(say("own-table.kept", rows=len(rows), most=MOST_KEPT_ROWS))
            rows = [rows[at] for at in sorted(random.Random(0).sample(range(len(rows)), MOST_KEPT_ROWS))]
        return rows

    def _fields(self, id: str, title: str, parts: Sequence[Offer], waived: Sequence[str]) -> dict[str, Any]:
        data = {
            "method": self.method.name,
            "options": self._options,
            "sample": self.sample,
            "table": self._rows,
        }
        fields = {
            "id": id,
            "topic": self.method.topic,
            "title": _printable(title).translate(_NO_MARKUP) or self._wording("title"),
            "question": self._wording("text"),
            "parts": [{"ask": offer.id, "marks": offer.ask.marks} for offer in parts],
            "waive": waived,
            "data": {name: value for name, value in data.items() if value},
        }
        return {name: _as_text(value) for name, value in fields.items() if value}

    def _wording(self, entry: str) -> dict[str, str]:
        own = {
            language: lookup(f"{self.method.catalogue}.question.{entry}", language) for language in LANGUAGES
        }
        return {one: own[one] or wording(f"own-table.question.{entry}", one) for one in LANGUAGES}

    @cached_property
    def _trials(self) -> Trials:
        waived = ["ties"] if self.sample and self.method.asking.allows_ties else []
        fields = self._fields("table", "", [], waived) | {"parts": [{"ask": ""}]}
        problem = with_row_draw(Problem.model_validate(fields))
        try:
            return Trials(problem)
        except (ValueError, ArithmeticError):
            with blamed_on(problem):
                raise

    @cached_property
    def _finer_trials(self) -> Trials:
        return self._trials.with_more_digits()

    @cached_property
    def offers(self) -> list[Offer]:
        return self._trials.offers()

    def prompt(self, offer: Offer, language: Language) -> Rich:
        """Return the words in which a step would be asked."""
        problem = offer.variant.problem.model_copy(update={"parts": (PartSpec(ask=offer.id),)})
        variant = Variant(problem, 0, offer.variant.drawn)
        variant.solution = offer.variant.solution
        return variant.parts[0].question(Words(language, variant))

    def usual_parts(self) -> tuple[list[str], list[str]]:
        """Return the steps that a teacher would ask, and why any of the usual ones are not among them."""
        ids, left_out = self._trials.usual_parts(self.offers)
        if any(flaw.reason in ("wide", "close") for flaw in left_out.values()):
            ids, left_out = self._finer_trials.usual_parts(self.offers)
        return ids, [say("own-table.left-out", step=id, flaw=described(left_out[id])) for id in left_out]

    def written(self, id: str, ask: Iterable[str] = (), title: str = "") -> WrittenProblem:
        """Return the problem that asks these steps, or the usual ones. Raise an error if it is unfair."""
        ids, left_out = (list(ask), []) if ask else self.usual_parts()
        if not ids:
            raise InputError(say("own-table.nothing-fair", reasons=" ".join(left_out)))
        parts = self._parts(ids)
        ids = [part.id for part in parts]
        trials = self._trials if self._trials.is_often_fair(ids) else self._finer_trials
        waived = [*trials.problem.waive, *(trials.lasting_mistakes(ids) if self.sample else [])]
        text = f"# {say('own-table.comment')}\n{_dumped(self._fields(id, title, parts, waived))}"
        if len(text.encode()) > LARGEST_FILE:
            raise InputError(say("own-table.too-large"))
        problem = load_problem(parse_yaml(Path(f"{id}.yaml"), text.encode()))
        checked = audit(problem, _CHECKED_DRAWS, read=2, seconds=2)
        if checked.findings:
            raise InputError(checked.findings[0].message)
        return WrittenProblem(text, problem, [*self.notices, *left_out, *table_notes(checked)])

    def _parts(self, ids: Sequence[str]) -> list[Offer]:
        """Return the offers that are named, in the order of the working. Refuse one that is never fair."""
        known = [offer.id for offer in self.offers]
        if len(set(ids)) > MOST_PARTS:
            raise InputError(say("own-table.many-parts", most=MOST_PARTS))
        for id in ids:
            if id not in known:
                raise InputError(say("own-table.no-step", step=id, steps=", ".join(known)))
            if all(self._trials.flaws_of(id)) and all(self._finer_trials.flaws_of(id)):
                flaw = described(self._finer_trials.commonest_flaw(id))
                raise InputError(say("own-table.unfair-step", step=id, flaw=flaw))
        return [offer for offer in self.offers if offer.id in ids]


def _rows_of(columns: Sequence[Sequence[str | None]]) -> list[list[str]]:
    return [[_printable(cell or "") for cell in row] for row in zip(*columns, strict=True)]


def _printable(text: str) -> str:
    """Return text on one line, without the control characters that a problem file may not hold."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _as_text(value: Any) -> Any:
    """Return a value as a problem file is read: text, in lists and mappings."""
    if isinstance(value, str):
        return _printable(value)
    if hasattr(value, "items"):
        return {_printable(str(key)): _as_text(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        return list(map(_as_text, value))
    return str(value).lower() if isinstance(value, bool) else cell_text(value)


class _Dumper(yaml.SafeDumper):
    """This writes numbers without quotes, as the reader of problems takes every value for text."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return self.DEFAULT_SCALAR_TAG if kind is yaml.ScalarNode else super().resolve(kind, value, implicit)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        is_plain = re.fullmatch(r"[\w.+/-]+( [\w.+/-]+)*", data)
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if is_plain else "'")


_Dumper.add_representer(str, _Dumper.represent_str)


def _dumped(fields: Mapping[str, Any]) -> str:
    """Return the file's text. A row of the table, or a part, takes one line."""
    return yaml.dump(
        fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=10**6
    )
