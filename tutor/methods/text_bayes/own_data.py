"""`text_bayes`: from the options and the texts to the worked solution."""

from collections.abc import Iterable, Sequence

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import Language, say, speaking
from tutor.methods.common.bayes_models import by_class, check_work, read_smoothing, run_test
from tutor.methods.common.notes import note_rows
from tutor.methods.common.options import check_choice
from tutor.methods.common.testing import load_test
from tutor.methods.common.training import check_asked, check_table
from tutor.methods.naive_bayes.cases import abridged
from tutor.methods.text_bayes.model import TextModel
from tutor.methods.text_bayes.splitting import Split, Splitter, has_chinese, likely_split
from tutor.methods.text_bayes.texts import Model, fit
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.cells import excerpt
from tutor.tables.dataset import Dataset, DataSource, load_dataset


def text_bayes(
    data: DataSource,
    query: str | Iterable[str] | None = None,
    *,
    model: Model = "multinomial",
    smoothing: float | str = 1,
    smooth_prior: bool = False,
    text: str | None = None,
    split: Split | None = None,
    test: DataSource | None = None,
    target: str | None = None,
    ignore: Iterable[str] = (),
    encoding: str | None = None,
    language: Language | None = None,
) -> Worked:
    """Classify the text `query`, or every row of `test`, by naive Bayes on the words in `data`.

    `text` names the column of texts, by default the one with the longest cells. Chinese is split into `words`
    if the training texts have spaces between them, and otherwise into `characters`; `split` overrides that.
    """
    work = Work()
    with speaking(language) as language:
        check_choice("--model", model, ("multinomial", "bernoulli"))
        check_choice("--split", split or "words", ("words", "characters"))
        alpha = read_smoothing(smoothing, smooth_prior)
        table = load_dataset(data, target=target, ignore=ignore, encoding=encoding)
        check_asked(query, test)
        check_table(table)
        _keep_text_column(work, table, text)
        splitter = _splitter(work, table, split)
        fitted = fit(by_class(work, table, splitter.training), model, alpha, smooth_prior)
        if not fitted.vocabulary:
            raise InputError(
                say("text-bayes.errors.no-words", file=table.source, column=excerpt(table.features[0]))
            )
        fitted.state_conventions(work)
        if query is not None:
            _explain(
                work, fitted, splitter.words(query if isinstance(query, str) else " ".join(map(str, query)))
            )
        if test is not None:
            _test(work, fitted, splitter, table, load_test(test, table, encoding))
    return Worked(Phrase(f"text-bayes.title.{model}"), work.solution, language)


def _keep_text_column(work: Work, table: Dataset, named: str | None) -> None:
    longest = max(table.features, key=lambda name: sum(map(len, table.cells(name))))
    if named is None and len(table.features) > 1:
        work.note("text-bayes.column-used", column=longest)
    table.features = (longest if named is None else table.column(named),)
    if table.target in table.features:
        raise InputError(
            say("text-bayes.errors.same-column", file=table.source, column=excerpt(table.target))
        )


def _texts(table: Dataset) -> list[str]:
    return [text or "" for text in table.text(table.features[0])]


def _splitter(work: Work, table: Dataset, split: Split | None) -> Splitter:
    texts = _texts(table)
    corpus = ".".join(texts)
    split = split or likely_split(corpus)
    work.convention(f"text-bayes.conventions.{split if has_chinese(corpus) else 'spaces'}")
    return Splitter(texts, split)


def _explain(work: Work, model: TextModel, words: Sequence[str]) -> None:
    if not words:
        raise InputError(say("text-bayes.errors.empty-query"))
    check_work(len(model.sizes), len(model.vocabulary.keys() & words))
    work.given(Phrase("text-bayes.query", words=abridged(words)))
    model.classify(work, words)


def _test(work: Work, model: TextModel, splitter: Splitter, training: Dataset, test: Dataset) -> None:
    rows = list(map(splitter.words, _texts(test)))
    unseen = [row for row, words in enumerate(rows) if any(word not in model.vocabulary for word in words)]
    note_rows(work, "text-bayes.test-unseen", test, unseen)
    run_test(work, model, training, test, rows)
