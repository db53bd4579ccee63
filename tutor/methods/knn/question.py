"""This module makes a question on K-nearest neighbours from a teacher's own table."""

from tutor.methods.common.posing import give_table, query_at
from tutor.methods.common.query import read_point
from tutor.methods.common.reading import load_table
from tutor.methods.knn import KnnOptions, rules
from tutor.methods.knn.own_data import work_out
from tutor.steps.record import Choice, Phrase
from tutor.steps.work import Work, ranked


def pose(work: Work, options: KnnOptions) -> None:
    """Record distance.<point>, nearest, total.<class> if the vote is weighted, and prediction."""
    work_out(work, options)
    table = load_table(Work(), options)
    facts = [Phrase("knn.question.regress" if options.regress else "knn.question.vote", k=options.k)]
    if options.query is not None:
        facts.append(query_at(table, read_point(options.query, table)))
    give_table(work, table, *facts, as_points=True)
    nearest = work.solution.results.get("nearest")
    if isinstance(nearest, Choice) and nearest.rule in (rules.NEAREST, rules.ONE_NEAREST):
        nearest.add_mistake("farthest-taken", ranked(nearest.scores)[-options.k :])
