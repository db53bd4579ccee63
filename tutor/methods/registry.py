"""A module or package per method, with its rules and their mistakes.

A solver is an ordinary function of a `Work` and the data. A problem's `solver: bayes` is `bayes.solve`, and
`solver: knn.two-ks` is `knn.solve_two_ks`; it is passed the problem's values that it has parameters for.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def find_solver(name: str) -> Callable[..., object] | None:
    method, _, task = name.replace("-", "_").partition(".")
    if not (Path(__file__).parent / method / "problems.py").exists():
        return None
    return getattr(import_module(f"tutor.methods.{method}.problems"), f"solve_{task}".rstrip("_"), None)
