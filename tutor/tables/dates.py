"""The times that forms put beside their responses."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, timedelta, timezone
from typing import TypeAlias

from tutor.tables.cells import SERIAL_ZERO, Cell, cell_text

Times: TypeAlias = list[datetime | None]

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)[-/.](\d{4}|\d\d)\b")
_MONTH_NAME = re.compile(rf"\b({'|'.join(MONTHS)})[a-z]*")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,6})\d*)?)?")
_ZONE = re.compile(r"(?:gmt|utc|z)$|([+-])(\d\d?):?(\d\d)?$")
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_UNIX = re.compile(r"1\d{9}(?:\d{3})?")


def read_times(cells: Sequence[Cell]) -> tuple[Times, str | None]:
    """A column's times, in this computer's zone where they name none, and None where unreadable.

    With them comes the order assumed, `month-first` or `day-first`, if the column does not settle it.
    """
    month_first, day_first = ([_read_time(cell, order) for cell in cells] for order in (False, True))
    if month_first == day_first or month_first.count(None) != day_first.count(None):
        return min(month_first, day_first, key=lambda times: times.count(None)), None
    # A class answers within days, and the wrong order would spread those over months.
    if _span(day_first) < _span(month_first):
        return day_first, "day-first"
    return month_first, "month-first"


def _span(times: Times) -> timedelta:
    known = [time.replace(tzinfo=None) for time in times if time]
    return max(known) - min(known)


def _read_time(cell: Cell, day_first: bool) -> datetime | None:
    try:
        time = cell if isinstance(cell, datetime) else _parse(cell, day_first)
        return time if time is None or time.tzinfo else time.astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def _parse(cell: Cell, day_first: bool) -> datetime | None:
    text = unicodedata.normalize("NFKC", cell_text(cell)[:100]).lower()
    if _SERIAL.fullmatch(text):
        return SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    if _UNIX.fullmatch(text):
        return datetime.fromtimestamp(int(text[:10]))
    clock = _CLOCK.search(text)
    day = _day(text[: clock.start()] if clock else text, day_first)
    if day is None or clock is None:
        return datetime(day.year, day.month, day.day) if day else None
    hour, minute, second = (int(digits or 0) for digits in clock.groups()[:3])
    if half := re.search(r"([ap])\.?m\b|([上下晚])[午上]", text):
        hour = hour % 12 + (12 if (half[1] or half[2]) in "p下晚" else 0)
    microsecond = int((clock[4] or "").ljust(6, "0"))
    zone = _zone(text[clock.end() :])
    return datetime(day.year, day.month, day.day, hour, minute, second, microsecond, zone)


def _day(text: str, day_first: bool) -> date | None:
    if found := _YEAR_FIRST.search(text):
        return date(*map(int, found.groups()))
    if found := _YEAR_LAST.search(text):
        first, second = int(found[1]), int(found[3])
        month, day = (second, first) if day_first or found[2] == "." else (first, second)
        return date(2000 + int(found[4]) % 100, month, day)
    name, numbers = _MONTH_NAME.search(text), re.findall(r"\d+", text)
    if name and len(numbers) == 2:
        return date(2000 + int(numbers[1]) % 100, MONTHS.index(name[1]) + 1, int(numbers[0]))
    return None


def _zone(text: str) -> timezone | None:
    found = _ZONE.search(text)
    if found is None:
        return None
    offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
    return timezone(-offset if found[1] == "-" else offset)
