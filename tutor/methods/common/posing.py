"""This module works a teacher's own table as a question, which shows the table and gives nothing away."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tutor.errors import InputError, ProblemError
from tutor.language import say
from tutor.methods.common.points import Vector
from tutor.methods.common.reading import load_table, table_error, values_in
from tutor.methods.common.running import check_options
from tutor.methods.common.testing import load_test
from tutor.methods.declaration import ClassifierOptions, Method, Option, Options, TableOptions
from tutor.steps.record import Chapter, Grid, Mention, Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset
from tutor.tables.grid import listed

MOST_TEST_ROWS = 20
_OPEN_TESTS = ("solve.test.tied", "solve.test.unclassified", "knn.test-tied")


def pose(work: Work, method: Method[...], options: Options) -> None:
    """Record the working of a question. Raise `InputError` if these rows cannot make one."""
    (method.own_function("question", "pose") or method.load("own_data").work_out)(work, options)
    solution = work.solution
    if has_note(work, *_OPEN_TESTS):
        refuse(work, "own-table.unfair.open-test")
    # The teacher was told how the file was read when the problem was written.
    solution.givens = [given for given in solution.givens if not _is_on_reading(given)]
    solution.entries = [entry for entry in solution.entries if not _is_on_reading(entry)]
    if isinstance(options, ClassifierOptions) and options.test is not None:
        _give_test(work, table_for(method, options), options)


def refuse(work: Work, key: str, /, **values: object) -> None:
    """Raise the error `key`, unless this is a student's own way through rows that were fair to set."""
    if not work.forced:
        raise InputError(say(key, **values))


def table_for(method: Method[...], options: TableOptions) -> Dataset:
    """Return the table, with only the columns that the method reads as its features."""
    own = method.own_function("question", "table_of")
    return own(options) if own else load_table(Work(), options)


def has_note(work: Work, *keys: str) -> bool:
    return any(isinstance(entry, Phrase) and entry.key in keys for entry in work.solution.entries)


def _is_on_reading(entry: object) -> bool:
    return isinstance(entry, Phrase) and entry.key.startswith("solve.notes.")


def _give_test(work: Work, training: Dataset, options: ClassifierOptions) -> None:
    test = load_test(options, training)
    assert test is not None
    if test.rows > MOST_TEST_ROWS:
        raise InputError(say("own-table.unfair.long-test", rows=test.rows, most=MOST_TEST_ROWS))
    lines = [str(test.line(row)) for row in range(test.rows)]
    work.given(Phrase("own-table.test"), as_written(test, Phrase("solve.test.line"), lines))
    for entry in work.solution.entries:
        if isinstance(entry, Chapter) and isinstance(entry.title, Phrase) and "file" in entry.title.about:
            entry.title = Phrase("own-table.testing")


def used_columns(table: Dataset) -> list[str]:
    return [name for name in table.columns if name in (*table.features, table.target)]


def as_written(table: Dataset, heading: Mention, names: Sequence[str] = ()) -> Grid:
    """Return the table in its own order of columns. Its rows are numbered, unless they have `names`."""
    columns = used_columns(table)
    cells = [[text or "?" for text in table.text(column)] for column in columns]
    names = names or [str(row + 1) for row in range(table.rows)]
    return Grid([heading, *columns], list(zip(names, *cells, strict=True)))


def give_table(work: Work, table: Dataset, *more: Phrase, as_points: bool = False) -> None:
    """Show the table as it was written and then `more`, in place of whatever was to be shown."""
    if len(values_in(table, table.target)) < 2:
        raise table_error(table, "own-table.unfair.one-class")
    names = [f"P{row + 1}" for row in range(table.rows)] if as_points else []
    shown = as_written(table, Phrase("solve.points.point" if as_points else "own-table.row"), names)
    work.solution.givens = [shown, Phrase("own-table.target", target=table.target), *more]
    drop_conventions(work, "solve.points.rows")
    if table.has_percentages():
        work.convention("own-table.percentages")


def query_at(table: Dataset, point: Vector) -> Phrase:
    return Phrase("own-table.query", features=table.features, at=point)


def state_codes(work: Work, table: Dataset, categorical: Iterable[str]) -> None:
    """Name the columns whose numbers are categories, since nothing in the table tells them from amounts."""
    named = table.columns_in(categorical)
    if codes := [name for name in table.features if name in named and table.is_numeric(name)]:
        work.convention("own-table.codes", columns=codes)


def drop_conventions(work: Work, *keys: str) -> None:
    work.solution.conventions = [stated for stated in work.solution.conventions if stated.key not in keys]


def read_options(method: Method[...], written: Mapping[str, Any], table: Sequence[Sequence[str]]) -> Options:
    """Return the options that a problem file gives as text, with the `table` as their data."""
    known = {option.name: option for option in method.options if option.name != "data"}
    given: dict[str, Any] = {"data": table} if table and len(known) < len(method.options) else {}
    for name, value in written.items():
        if (option := known.get(name.replace("-", "_"))) is None:
            raise ProblemError(say("own-table.no-option", name=name, options=listed(list(known))), name)
        given[option.name] = _read_option(option, value)
    if absent := [one.name for one in method.options if one.is_required and one.name not in given]:
        field = "table" if absent[0] == "data" else absent[0]
        raise ProblemError(say("bank.schema.missing", field=field), "data")
    options = method.options_class(**given)
    check_options(method, options)
    return options


def _read_option(option: Option, value: Any) -> Any:
    fits = {
        "tick": value in ("true", "false"),
        "count": isinstance(value, str) and value.isdecimal() and len(value) < 20,
        "table": isinstance(value, list),  # never a path: a problem reads no other file
    }
    if not fits.get(option.kind, True):
        raise ProblemError(say(f"own-table.bad-option.{option.kind}", name=option.name), option.name)
    return value == "true" if option.kind == "tick" else int(value) if option.kind == "count" else value
