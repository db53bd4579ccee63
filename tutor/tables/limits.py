"""This module says how large a user's file may be. Each limit is checked before the work that it bounds."""

from tutor.errors import InputError
from tutor.language import say

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_MEMBERS = 50_000
MAX_ROWS = 1_000_000
MAX_CELLS = 20_000_000
HEADER_SEARCH_ROWS = 30
_SMALL_SHEET = 500_000  # cells
_CELLS_PER_BYTE = 10  # a full sheet has less than one cell for each byte of its file


def check_size(file: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(say("tables.too-large", file=file, limit=MAX_FILE_BYTES // MEGABYTE))


def check_archive(file: str, members: int, unpacked: int) -> None:
    if members > MAX_MEMBERS:
        raise InputError(say("tables.too-many-members", file=file, limit=f"{MAX_MEMBERS:,}"))
    if unpacked > MAX_UNPACKED_BYTES:
        raise InputError(say("tables.unpacks-too-large", file=file, limit=MAX_UNPACKED_BYTES // MEGABYTE))


def check_extent(file: str, rows: int, cells: int = 0) -> None:
    if rows > MAX_ROWS + 1:  # the header is not counted
        raise InputError(say("tables.too-many-rows", file=file, limit=f"{MAX_ROWS:,}"))
    if cells > MAX_CELLS:
        raise InputError(say("tables.too-many-cells", file=file, limit=f"{MAX_CELLS:,}"))


def check_span(file: str, size: int, rows: int, columns: int, other_cells: int = 0) -> None:
    """Refuse a sheet that is far larger than its file could fill, since it is loaded as a full rectangle."""
    cells = other_cells + rows * columns
    if cells > max(_SMALL_SHEET, _CELLS_PER_BYTE * size):
        raise InputError(say("tables.stray-cell", file=file, row=rows, column=columns))
    check_extent(file, rows, cells)
