"""This module finds answers that a spreadsheet changed, and recovers them where that is certain."""

import re
from datetime import date, time, timedelta
from typing import NamedTuple

from tutor.tables.cells import Cell, FormulaText, MonthFirstDate, cell_text
from tutor.tables.dates import MONTHS

_OTHER_MONTHS = "mär|mrz|mai|okt|dez|sept|janv|févr|mars|avr|juin|juil|août|déc|ene|abr|ago|dic"
_MONTH = rf"(?:{'|'.join(MONTHS)}|{_OTHER_MONTHS})\.?"
_MONTH_THEN_DAY = re.compile(r"(\d\d?)月(\d\d?)日")
_DATE = re.compile(
    rf"(?:(?:\d\d?\.?[- /]{_MONTH}(?:[- /]\d{{2,4}})?|{_MONTH}[- /]\d{{1,4}}(?:, \d{{4}})?"
    r"|(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:(?:19|20)\d\d|[23]\d)"
    r"|0\d([-/.])\d\d\3\d\d|\d\d([-/.])0\d\4\d\d|\d{2,4}年\d\d?月(?:\d\d?日)?)(?:[ T]\d\d?:\d\d.{0,9})?)",
    re.IGNORECASE,
)
_TIME = re.compile(r"\d+:\d\d:\d\d(?: ?[AP]M)?|\d\d?:\d\d ?[AP]M|\d\d?:0\d", re.IGNORECASE)
_ERROR = re.compile(r"#(?:NAME\?|DIV/0!|VALUE!|REF!|NUM!|NULL!|N/A|ERROR!|SPILL!|WERT!|#{2,})|Err:\d{3}")
# A date whose cell was then made plain shows as its count of days: these run from 2020 to 2039.
_SERIALS = range(43831, 51136)
_DEFUSED = re.compile(r"'(?=[=+\-@])")


class CellAnswer(NamedTuple):
    text: str
    damage: str | None = None  # a key under responses.flag
    recovered_from: str | None = None


def read_cell(cell: Cell) -> CellAnswer:
    if isinstance(cell, bool):
        return CellAnswer(cell_text(cell), "boolean")
    # 7/40 becomes 1 July 1940, and 1/32 becomes 1 January 1932; such cells are not shown as 3月4日.
    if isinstance(cell, MonthFirstDate):
        return _read_month_then_day(cell.month, cell.day)
    if isinstance(cell, date):  # it is not written as 2026-03-04, which could pass for a subtraction
        return CellAnswer(f"{cell.day}-{MONTHS[cell.month - 1].title()}-{cell.year}", "date")
    if isinstance(cell, time | timedelta):
        return CellAnswer(cell_text(cell), "time")
    if isinstance(cell, FormulaText):
        return CellAnswer(cell.removeprefix("="))
    return _read_text(cell_text(cell))


def _read_month_then_day(month: int, day: int) -> CellAnswer:
    """Recover a fraction, unless the day is over 12. 3月14日 could have been typed as 3/14 or as 14/3."""
    shown = f"{month}月{day}日"
    is_certain = 1 <= month <= len(MONTHS) and 1 <= day <= len(MONTHS)
    return CellAnswer(f"{month}/{day}", None, shown) if is_certain else CellAnswer(shown, "date")


def _read_text(text: str) -> CellAnswer:
    if found := _MONTH_THEN_DAY.fullmatch(text):
        return _read_month_then_day(int(found[1]), int(found[2]))
    if _DATE.fullmatch(text) or (len(text) == 5 and text.isdecimal() and int(text) in _SERIALS):
        return CellAnswer(text, "date")
    if _TIME.fullmatch(text):
        return CellAnswer(text, "time")
    if _ERROR.fullmatch(text):
        return CellAnswer(text, "error")
    return CellAnswer(text[1:] if _DEFUSED.match(text) else text)
