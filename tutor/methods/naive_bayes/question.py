"""This module makes a question on naive Bayes from a teacher's own table."""

from tutor.methods.common.posing import give_table, has_note, refuse, state_codes
from tutor.methods.common.reading import load_table
from tutor.methods.naive_bayes import NaiveBayesOptions
from tutor.methods.naive_bayes.own_data import work_out
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

# A student could not be expected to know what is done in these cases.
_SPECIAL = {
    "all-zero": ("naive-bayes.all-zero",),
    "no-spread": ("naive-bayes.no-spread", "naive-bayes.left-out.constant", "naive-bayes.left-out.unknown"),
    "in-logs": ("naive-bayes.in-logs",),
}


def pose(work: Work, options: NaiveBayesOptions) -> None:
    work_out(work, options)
    table = load_table(Work(), options)
    state_codes(work, table, options.categorical)
    as_question(work, table)


def as_question(work: Work, table: Dataset) -> None:
    """Show the whole table above the query, and refuse working that needs a rule which is not taught."""
    query = [one for one in work.solution.givens if isinstance(one, Phrase) and one.key.endswith(".query")]
    give_table(work, table, *query)
    work.convention("naive-bayes.conventions.figures")
    for reason, notes in _SPECIAL.items():
        if has_note(work, *notes):
            refuse(work, f"naive-bayes.question.{reason}")
