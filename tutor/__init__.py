"""This package sets, solves, marks and teaches the hand calculations of machine-learning classification."""

from typing import Any

import lazy_loader

# Each name loads on first use, so that starting is quick. The methods are found in their own packages, and
# the other names are those that __init__.pyi imports from this package.
_load, _, _listed = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if name in _listed or name not in _methods():
        return _load(name)
    return _methods()[name].function


def __dir__() -> list[str]:
    return sorted([*_listed, *_methods()])


def _methods() -> dict[str, Any]:
    from tutor.methods.registry import methods

    return {method.python_name: method for method in methods().values()}
