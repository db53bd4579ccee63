"""This module works naive Bayes on the user's own texts."""

import re
from collections.abc import Iterable

from tutor.methods.common.options import check_asked, option_error
from tutor.methods.common.reading import check_table, load_table, table_error
from tutor.methods.common.testing import load_test
from tutor.methods.naive_bayes.own_data import by_class, check_work, read_smoothing, run_model_test
from tutor.methods.naive_bayes.steps import abridged
from tutor.methods.text_bayes import TextBayesOptions
from tutor.methods.text_bayes.splitting import Splitter, has_chinese, likely_split
from tutor.methods.text_bayes.steps import fit
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset
from tutor.tables.grid import columns_named


def work_out(work: Work, options: TextBayesOptions, *, is_question: bool = False) -> Phrase:
    """Work the query and the test table. A question shows its query whole, however long that is."""
    alpha = read_smoothing(options)
    table = load_table(work, options)
    check_asked(options.query, options.test)
    check_table(table)
    keep_text_column(work, table, options.text)
    corpus = ".".join(_texts(table))
    split = options.split or likely_split(corpus)
    work.convention(f"text-bayes.conventions.{split if has_chinese(corpus) else 'spaces'}")
    work.convention("text-bayes.conventions.joined")
    splitter = Splitter(_texts(table), split)
    model = fit(by_class(work, table, splitter.training), options.model, alpha, options.smooth_prior)
    if not model.vocabulary:
        raise table_error(table, "text-bayes.errors.no-words", table.features[0])
    model.state_conventions(work)
    if options.query is not None:
        words = splitter.words(_query_text(options.query, table))
        if not words:
            raise option_error(options, "query", "text-bayes.errors.empty-query")
        check_work(len(model.sizes), len(model.vocabulary.keys() & words))
        work.given(Phrase("text-bayes.query", words=words if is_question else abridged(words)))
        model.classify(work, words)
    if test := load_test(options, table):
        texts = list(map(splitter.words, _texts(test)))
        run_model_test(work, model, table, test, texts, "text-bayes.test-unseen")
    return Phrase(f"text-bayes.title.{options.model}")


def _query_text(query: str | Iterable[str], table: Dataset) -> str:
    """Return the text to classify, without a name before it such as `x =` or `message =`."""
    text = query if isinstance(query, str) else " ".join(map(str, query))
    name, *rest = re.split("[=＝]", text, maxsplit=1)
    return rest[0] if rest and columns_named(name, [*table.features, "x"]) else text


def keep_text_column(work: Work, table: Dataset, named: str | None) -> None:
    longest = max(table.features, key=lambda name: sum(map(len, table.cells(name))))
    if named is None and len(table.features) > 1:
        work.note("text-bayes.column-used", column=longest)
    table.features = (longest if named is None else table.column(named),)
    if table.target in table.features:
        raise table_error(table, "text-bayes.errors.same-column")


def _texts(table: Dataset) -> list[str]:
    return [text or "" for text in table.text(table.features[0])]
