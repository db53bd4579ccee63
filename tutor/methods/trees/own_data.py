"""This module grows a decision tree on the user's own table."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.query import read_case
from tutor.methods.common.reading import check_table, load_table, note_reading, note_unlabelled, table_error
from tutor.methods.common.testing import Guess, cases_in, load_test, run_test
from tutor.methods.trees import TreeOptions, examples
from tutor.methods.trees.cuts import MOST_SUBSET_VALUES
from tutor.methods.trees.following import Case, Follower, Stop, classify, picture, shown
from tutor.methods.trees.growing import DEEPEST, Grower
from tutor.methods.trees.steps import CONVENTIONS
from tutor.steps.record import Chapter, Phrase
from tutor.steps.trees import Tree
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

_FEWEST_ROWS_FOR_ID = 6


def work_out(work: Work, options: TreeOptions) -> Phrase:
    grow(work, options)
    return Phrase(f"trees.titles.{options.criterion.replace('.', '')}")


def grow(work: Work, options: TreeOptions) -> tuple[Dataset, Follower, Case | None]:
    """Grow the tree, and classify the query and the test table. Return the table, the tree and the query."""
    depth = DEEPEST if options.depth is None else options.depth
    if depth < 1 or depth != int(depth):
        raise InputError(say("trees.errors.depth"))
    table = load_table(work, options)
    check_table(table)
    numeric = set(filter(table.is_numeric, table.features)) - table.columns_in(options.categorical)
    case = None if options.query is None else read_case(options.query, table, numeric)
    test = load_test(options, table)
    rows = _examples(work, table, numeric, options.binary)
    grower = Grower(work, rows, options.criterion, options.binary, depth, table.source)
    for convention in _conventions(grower):
        work.convention(f"trees.conventions.{convention}", depth=grower.depth)
    follower = Follower(grower.grow())
    _conclude(work, grower, follower, case)
    if test:
        _test(work, follower, table, test, numeric)
    return table, follower, case


def _examples(work: Work, table: Dataset, numeric: Collection[str], binary: bool) -> examples.Examples:
    """Return the rows that have a class."""
    kept = [row for row, cls in enumerate(table.text(table.target)) if cls is not None]

    def column(name: str) -> examples.Column:
        if name in numeric:
            return examples.numeric(name, list(map(table.numbers(name).__getitem__, kept)))
        return examples.categorical(name, list(map(table.text(name).__getitem__, kept)))

    rows = examples.Examples(list(map(column, table.features)), column(table.target))
    for name, _, values, _ in rows.attributes:
        if binary and len(values) > MOST_SUBSET_VALUES:
            sizes = {"count": len(values), "limit": MOST_SUBSET_VALUES}
            raise table_error(table, "trees.errors.many-values", name, **sizes)
    work.given(rows.table())
    note_reading(work, table)
    for name, *_ in filter(_names_the_rows, rows.attributes):
        work.note("trees.notes.all-different", column=name)
    note_unlabelled(work, table)
    return rows


def _names_the_rows(column: examples.Column) -> bool:
    """Return whether every row has its own value, as in a column of ids or of amounts such as 125K."""
    rows = len(column.codes)
    is_count = all(column.cell(row) == row + 1 for row in range(rows))
    return rows >= _FEWEST_ROWS_FOR_ID and (is_count or len(column.values) == rows)


def _conventions(grower: Grower) -> Iterator[str]:
    """Yield the conventions that this tree depends on."""
    columns = grower.examples.attributes
    has_numbers = any(column.numbers for column in columns)
    yield from CONVENTIONS[grower.criterion]
    yield "candidates"
    if any(column.values for column in columns):
        yield "subsets" if grower.binary else "by-value"
    if has_numbers:
        yield "gini-thresholds" if grower.criterion == "gini" else "thresholds"
    if has_numbers or grower.binary:
        yield from ("reused", "best-cuts")
    if any(examples.MISSING in column.codes for column in columns):
        yield from ("missing", "light" if grower.is_by_hand else "nearly-pure")
        if grower.criterion == "gini":
            yield "gini-missing"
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
        if None in case.values():
            work.convention("trees.conventions.missing-in-query")
        work.show(Chapter(Phrase("trees.chapters.query"), essential=True))
        values = [Phrase("trees.condition", attribute=key, sign="=", value=shown(case[key])) for key in case]
        work.note("trees.notes.query", values=values)
        classify(work, follower.tree, case, stops)


def _summarise(work: Work, grown: Tree) -> None:
    """Note the tree's size and its ties, since the working that tells of each tie may have been shortened."""
    nodes = list(grown.root.walk())
    leaves = [node for node in nodes if not node.branches]
    work.note("trees.notes.size", splits=len(nodes) - len(leaves), leaves=len(leaves))
    tied_choices = sum(bool(choice.tied) for choice in work.solution.choices())
    tied_leaves = sum(len(leaf.majority) > 1 for leaf in leaves)
    if tied_choices or tied_leaves:
        work.note("trees.notes.ties", choices=tied_choices, leaves=tied_leaves)


def _test(work: Work, follower: Follower, training: Dataset, test: Dataset, numeric: Collection[str]) -> None:
    def guess(values: tuple[Any, ...]) -> Guess:
        stops = list(follower.stops(dict(zip(training.features, values, strict=True))))
        best = follower.classes(stops)
        return Guess(best[0], len(best) > 1, any(stop.node.branches for stop in stops))

    cases = cases_in(test, training, numeric)
    if any(None in case for case in cases):
        work.convention("trees.conventions.missing-in-query")
    run_test(work, training, test, cases, lambda rows: map(guess, rows), unseen="trees.notes.test-unseen")
