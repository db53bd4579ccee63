"""This package holds the kinds of part. A new kind is a new module here, with a subclass of `Part`."""

from functools import cache
from importlib import import_module
from inspect import getmembers, isabstract, isclass
from pkgutil import iter_modules

from tutor.parts.part import Part


@cache
def kinds() -> list[type[Part]]:
    """Return every kind in the order in which they are tried, which puts a subclass before its base."""
    found = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    classes = dict.fromkeys(one for module in found for _, one in getmembers(module, isclass))
    concrete = [one for one in classes if issubclass(one, Part) and not isabstract(one)]
    return sorted(concrete, key=lambda kind: -len(kind.__mro__))
