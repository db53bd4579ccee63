"""This module makes a question on decision trees from a teacher's own table."""

from tutor.methods.common.posing import drop_conventions, give_table, refuse, state_codes
from tutor.methods.trees import TreeOptions, rules
from tutor.methods.trees.following import Case, Follower
from tutor.methods.trees.layout import count_splits
from tutor.methods.trees.own_data import grow
from tutor.steps.record import Phrase
from tutor.steps.work import Work


def pose(work: Work, options: TreeOptions) -> None:
    """Record the steps of `Grower`, and `prediction`. A tree that cannot be typed has `splits` instead."""
    table, follower, case = grow(work, options)
    tree, notes = follower.tree, {one.key: one for one in work.solution.entries if isinstance(one, Phrase)}
    query = [notes["trees.notes.query"]] if case else []
    give_table(work, table, Phrase(f"trees.question.{options.criterion.replace('.', '')}"), *query)
    if different := notes.get("trees.notes.all-different"):
        refuse(work, "trees.question.all-different", **different.about)
    if not tree.root.branches:
        refuse(work, "trees.question.no-split")
    if "trees.notes.unseen" in notes or "trees.notes.test-unseen" in notes:
        refuse(work, "trees.question.unseen")
    state_codes(work, table, options.categorical)
    drop_conventions(work, "trees.conventions.first-tie", "trees.conventions.best-cuts")
    work.convention("trees.conventions.any-tie")
    work.convention("trees.conventions.no-gain")
    if len(tree.attributes) < len(table.features):
        work.solution.tree = None
        work.step("splits", rules.SPLITS, n=count_splits(tree.root))
    if case and "prediction" not in work.solution.results:
        _choose_class(work, follower, case)


def _choose_class(work: Work, follower: Follower, case: Case) -> None:
    best = follower.classes(list(follower.stops(case)))
    scores = {cls: int(cls in best) for cls in follower.tree.classes}
    work.choose("prediction", rules.LEAF_CLASS, scores, {"case": Phrase("solve.points.the-query")})
