"""This module gives the program's one `Fraction`: that of quicktions, a compiled build of Python's own.

Never mix the two. They compare and hash alike, but neither is an instance of the other.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # quicktions has no annotations
    from fractions import Fraction  # noqa: TID251
else:
    from quicktions import Fraction

__all__ = ["Fraction"]
