"""Decision trees: ID3, C4.5 and CART."""

from tutor.methods.trees.counted import (
    solve_entropy,
    solve_gain_ratio,
    solve_id_column,
    solve_missing,
    solve_subset,
)
from tutor.methods.trees.listed import solve_following, solve_threshold, solve_whole

__all__ = [
    "solve_entropy",
    "solve_following",
    "solve_gain_ratio",
    "solve_id_column",
    "solve_missing",
    "solve_subset",
    "solve_threshold",
    "solve_whole",
]
