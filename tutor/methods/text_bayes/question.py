"""This module makes a question on naive Bayes from a teacher's own texts."""

from tutor.errors import InputError
from tutor.language import say
from tutor.methods.common.reading import check_table, load_table
from tutor.methods.naive_bayes.question import as_question
from tutor.methods.text_bayes import TextBayesOptions
from tutor.methods.text_bayes.own_data import keep_text_column, work_out
from tutor.steps.work import Work
from tutor.tables.dataset import Dataset

MOST_CHARACTERS = 1000  # whose words a student has to count


def table_of(options: TextBayesOptions) -> Dataset:
    table = load_table(Work(), options)
    check_table(table)
    keep_text_column(Work(), table, options.text)
    return table


def pose(work: Work, options: TextBayesOptions) -> None:
    table = table_of(options)
    if sum(map(len, table.cells(table.features[0]))) > MOST_CHARACTERS:
        raise InputError(say("text-bayes.question.long", most=MOST_CHARACTERS))
    work_out(work, options, is_question=True)
    as_question(work, table)
