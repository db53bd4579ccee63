"""K-nearest neighbours.

Every solver takes `features` (their names), `points` (a list of coordinates each) and, but for leave-one-out,
a `query`. The points are called P1, P2, … in order, unless `names` deals those names out another way.
"""

from tutor.methods.knn.leave_one_out import solve_leave_one_out
from tutor.methods.knn.queries import (
    solve_metrics,
    solve_regression,
    solve_scaling,
    solve_two_ks,
    solve_weighted,
)

__all__ = [
    "solve_leave_one_out",
    "solve_metrics",
    "solve_regression",
    "solve_scaling",
    "solve_two_ks",
    "solve_weighted",
]
