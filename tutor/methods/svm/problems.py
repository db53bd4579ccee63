"""Support vector machines.

Every solver takes `features` (their names) and `classes`, the one labelled +1 first. Points are called
P1, P2, … in order, unless `names` deals those names out another way. Features are numbered from 1.
"""

from tutor.methods.svm.by_hand import (
    solve_hyperplane,
    solve_kernel,
    solve_multipliers,
    solve_two_support_vectors,
)

__all__ = ["solve_hyperplane", "solve_kernel", "solve_multipliers", "solve_two_support_vectors"]
