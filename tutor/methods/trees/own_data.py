"""A decision tree on the user's own table."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import get_args

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.methods.common.notes import note_reading, note_rows
from tutor.methods.common.options import check_choice
from tutor.methods.common.query import Query, as_category, as_number, read_row
from tutor.methods.common.spellings import spelt_as_in
from tutor.methods.common.testing import load_test, report_test
from tutor.methods.common.training import check_table
from tutor.methods.trees import examples
from tutor.methods.trees.cuts import MOST_SUBSET_VALUES
from tutor.methods.trees.following import Case, Follower, Stop, classify, picture
from tutor.methods.trees.growing import DEEPEST, Grower
from tutor.methods.trees.listed import CRITERION_CONVENTIONS
from tutor.methods.trees.measuring import Criterion
from tutor.steps.record import Chapter, Phrase
from tutor.steps.trees import Tree
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, DataSource, load_dataset

_FEWEST_ROWS_FOR_ID = 6


def tree(
    data: DataSource,
    query: Query | None = None,
    *,
    criterion: Criterion = "gain",
    binary: bool = False,
    depth: int | None = None,
    categorical: Iterable[str] = (),
    test: DataSource | None = None,
    target: str | None = None,
    ignore: Iterable[str] = (),
    encoding: str | None = None,
    language: Language | None = None,
) -> Worked:
    """Grow a decision tree on `data`, and classify `query` or every row of `test` with it.

    A column of numbers is cut at a threshold, unless it is named in `categorical`. Any other has a branch for
    each value, or if `binary` is split into a subset and the rest. `depth=1` is one split. Missing values
    are treated as in C4.5. The result's `tree` is `{attribute: {branch: subtree or class}}`.
    """
    work = Work()
    with speaking(language) as language:
        check_choice("--criterion", criterion, get_args(Criterion))
        if depth is not None and (depth < 1 or depth != int(depth)):
            raise InputError(say("trees.errors.depth"))
        table = load_dataset(data, target=target, ignore=ignore, encoding=encoding)
        check_table(table)
        numeric = set(filter(table.is_numeric, table.features)) - table.columns_in(categorical)
        case = None if query is None else _case(query, table, numeric)
        tested = None if test is None else load_test(test, table, encoding)
        rows = _examples(work, table, numeric, binary)
        grower = Grower(work, rows, criterion, binary, DEEPEST if depth is None else depth, table.source)
        for convention in _conventions(grower):
            work.convention(f"trees.conventions.{convention}", depth=grower.depth)
        follower = Follower(grower.grow())
        _conclude(work, grower, follower, case)
        if tested is not None:
            _test(work, follower, table, tested, numeric)
    return Worked(Phrase(f"trees.titles.{criterion.replace('.', '')}"), work.solution, language)


def _case(query: Query, table: Dataset, numeric: Collection[str]) -> Case:
    return {
        name: as_number(text, name) if name in numeric else as_category(text, table, name)
        for name, text in zip(table.features, read_row(query, table), strict=True)
    }


def _examples(work: Work, table: Dataset, numeric: Collection[str], binary: bool) -> examples.Examples:
    """The rows that have a class."""
    labels = table.text(table.target)
    kept = [row for row, cls in enumerate(labels) if cls is not None]

    def column(name: str) -> examples.Column:
        if name in numeric:
            return examples.numeric(name, list(map(table.numbers(name).__getitem__, kept)))
        return examples.categorical(name, list(map(table.text(name).__getitem__, kept)))

    rows = examples.Examples(list(map(column, table.features)), column(table.target))
    for name, _, values, _ in rows.attributes:
        if binary and len(values) > MOST_SUBSET_VALUES:
            sizes = {"count": len(values), "limit": MOST_SUBSET_VALUES}
            raise InputError(
                say("trees.errors.many-values", file=table.source, column=excerpt(name), **sizes)
            )
    work.given(rows.table())
    note_reading(work, table)
    for name, *_ in filter(_names_the_rows, rows.attributes):
        work.note("trees.notes.all-different", column=name)
    note_rows(work, "naive-bayes.unlabelled", table, [row for row, cls in enumerate(labels) if cls is None])
    return rows


def _names_the_rows(column: examples.Column) -> bool:
    """As an ID does, or amounts such as 125K, which are read as categories."""
    rows = len(column.codes)
    is_count = all(column.cell(row) == row + 1 for row in range(rows))
    return rows >= _FEWEST_ROWS_FOR_ID and (is_count or len(column.values) == rows)


def _conventions(grower: Grower) -> Iterator[str]:
    """Those that this tree depends on."""
    columns = grower.examples.attributes
    has_numbers = any(column.numbers for column in columns)
    yield from CRITERION_CONVENTIONS[grower.criterion]
    yield "candidates"
    if any(column.values for column in columns):
        yield "subsets" if grower.binary else "by-value"
    if has_numbers:
        yield "gini-thresholds" if grower.criterion == "gini" else "thresholds"
    if has_numbers or grower.binary:
        yield from ("reused", "best-cuts")
    if any(examples.MISSING in column.codes for column in columns):
        yield from ("missing", "light" if grower.is_by_hand else "nearly-pure")
    yield from ("stopping", "first-tie")
    if grower.depth < DEEPEST:
        yield "depth"


def _conclude(work: Work, grower: Grower, follower: Follower, case: Case | None) -> None:
    stops: Sequence[Stop] = () if case is None else list(follower.stops(case))
    work.show(Chapter(Phrase("trees.chapters.tree"), essential=True), picture(follower.tree, stops))
    _summarise(work, follower.tree)
    if grower.was_cut_short:
        work.note("trees.notes.deepest", depth=DEEPEST)
    if case is not None:
        work.show(Chapter(Phrase("trees.chapters.query"), essential=True))
        values = [
            Phrase("trees.condition", attribute=name, sign="=", value="?" if value is None else value)
            for name, value in case.items()
        ]
        work.note("trees.notes.query", values=values)
        classify(work, follower.tree, case, stops)


def _summarise(work: Work, grown: Tree) -> None:
    """Ties are counted here too, since the working that tells of each may have been shortened."""
    nodes = list(grown.root.walk())
    leaves = [node for node in nodes if not node.branches]
    work.note("trees.notes.size", splits=len(nodes) - len(leaves), leaves=len(leaves))
    tied_choices = sum(bool(choice.tied) for choice in work.solution.choices())
    tied_leaves = sum(len(leaf.majority) > 1 for leaf in leaves)
    if tied_choices or tied_leaves:
        work.note("trees.notes.ties", choices=tied_choices, leaves=tied_leaves)


def _test(work: Work, follower: Follower, training: Dataset, test: Dataset, numeric: Collection[str]) -> None:
    names = training.features
    columns = [test.numbers(name) if name in numeric else spelt_as_in(training, test, name) for name in names]
    classes: list[Sequence[str]] = []
    unseen = []
    for row, values in enumerate(zip(*columns, strict=True)):
        stops = list(follower.stops(dict(zip(names, values, strict=True))))
        classes.append(follower.classes(stops))
        unseen += [row] * any(stop.node.branches for stop in stops)
    if any(None in column for column in columns):
        work.convention("trees.conventions.missing")
    tied = [row for row, best in enumerate(classes) if len(best) > 1]
    report_test(work, training, test, [best[0] for best in classes], tied)
    note_rows(work, "trees.notes.test-unseen", test, unseen)
