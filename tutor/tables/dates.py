"""This module reads the times that forms put beside their responses. It keeps every possible reading."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import NamedTuple, TypeAlias

from tutor.language.text import folded
from tutor.tables.cells import SERIAL_ZERO, Cell, cell_text

_Span: TypeAlias = tuple[float, float]


class Readings(NamedTuple):
    """These are the earliest and the latest moment that a time can mean, by each order of day and month."""

    month_first_earliest: float
    month_first_latest: float
    day_first_earliest: float
    day_first_latest: float


MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

# The names of zones, by their hours ahead of UTC. Some names, such as CST, stand for several.
_ZONE_NAMES = {
    -10: "hst",
    -9: "akst",
    -8: "pst akdt",
    -7: "mst pdt",
    -6: "cst mdt",
    -5: "est cdt cst cot",
    -4: "edt ast cdt",
    -3: "adt brt art",
    0: "gmt utc z wet wez",
    1: "cet mez hnec bst west wesz wat ist",
    2: "cest mesz haec eet oez sast cat ist",
    3: "eest oesz msk eat ast trt",
    5: "pkt",
    5.5: "ist",
    6: "bst",
    7: "ict wib",
    8: "cst hkt sgt myt pst pht awst 北京时间 中国标准时间",
    9: "jst kst",
    9.5: "acst",
    10: "aest",
    11: "aedt",
    12: "nzst",
    13: "nzdt",
}
_HALF_DAYS = {
    "am": re.compile(r"(?<![a-z])a\. ?m\b\.?|上午|早上|凌晨|午前|오전|vorm\."),
    "pm": re.compile(r"(?<![a-z])p\. ?m\b\.?|下午|晚上(?! ?12)|傍晚|中午|午後|午后|오후|nachm\."),
}
_WEEKDAY = re.compile(r"(?:星期|周)[一二三四五六日天]")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?: ?[日일.])?")
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4}|\d\d)\b")
_RECENT_YEAR = re.compile(r"(?<![\d.])20[2-9]\d(?!\d)|\.20[2-9]\d ")
_CLOCK = re.compile(r"\d:\d\d[\d:.,]*(?: ?[ap]m\b)?")
_OFFSET = re.compile(r"(?:gmt|utc)? ?([+-])(\d\d?):?(\d\d)?(?: \(.*\))?")
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_UNIX = re.compile(r"1\d{9}(?:\d{3})?")
_HOUR = 3600


def read_times(cells: Sequence[Cell], zone: tzinfo | None) -> list[Readings | None]:
    """Return the readings of each time in a column, or None where one cannot be read.

    A time that names no zone is in `zone`. One date such as 14/09 settles the order for the whole column.
    """
    month_first = [_span(cell, zone, day_first=False) for cell in cells]
    day_first = [_span(cell, zone, day_first=True) for cell in cells]
    pairs = list(zip(month_first, day_first, strict=True))
    needs_month_first = any(month and not day for month, day in pairs)
    needs_day_first = any(day and not month for month, day in pairs)
    if needs_month_first != needs_day_first:
        pairs = [(span, span) for span in (month_first if needs_month_first else day_first)]
    spans = ((month or day, day or month) for month, day in pairs)
    return [Readings(*month, *day) if month and day else None for month, day in spans]


def looks_like_time(cell: Cell) -> bool:
    """Return whether a cell holds a recent date, even one that cannot be read."""
    text = re.sub(r"^(20\d\d)(\d{10})$", r"\1 \2", cell_text(cell)[:100])
    return bool(_YEAR_LAST.search(text) or (_RECENT_YEAR.search(text) and len(re.findall(r"\d+", text)) > 1))


def _span(cell: Cell, zone: tzinfo | None, *, day_first: bool) -> _Span | None:
    text = folded(cell_text(cell)[:100]).replace("−", "-")
    if _UNIX.fullmatch(text):
        return int(text[:10]), int(text[:10])
    if _SERIAL.fullmatch(text):
        time = SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 24 * _HOUR))
        text = str(time.date() if text.isdecimal() else time)
    text = _with_am_or_pm(_WEEKDAY.sub(" ", text))
    clock = _CLOCK.search(text)
    end = clock.end() if clock else len(text)
    try:
        time = _parse(text[:end], day_first)
        zones = _zones_named(text[end:].strip(" ()"), time, zone)
        # The hour that is lived twice when clocks go back has two readings.
        moments = [time.replace(tzinfo=one, fold=fold).timestamp() for one in zones for fold in (0, 1)]
        return min(moments), max(moments) + (0 if clock else 24 * _HOUR - 1)
    except (ValueError, OverflowError, OSError):
        return None


def _with_am_or_pm(text: str) -> str:
    """Put `am` or `pm` after the clock, in place of another language's word for it."""
    for half, words in _HALF_DAYS.items():
        if words.search(text):
            return _CLOCK.sub(rf"\g<0> {half}", words.sub(" ", text), 1)
    return text


def _parse(text: str, day_first: bool) -> datetime:
    from dateutil.parser import parse

    # Numeric dates are put year first, since dateutil would swap a month and day that do not fit.
    if found := _YEAR_FIRST.search(text):
        year, month, day = map(int, found.groups())
    elif found := _YEAR_LAST.search(text):
        year, month, day = 2000 + int(found[4]) % 100, int(found[1]), int(found[3])
        if day_first or found[2] == ".":
            month, day = day, month
    if found:
        text = f"{text[: found.start()]} {datetime(year, month, day):%Y-%m-%d} {text[found.end() :]}"
    time = parse(text, default=datetime(1, 1, 1), ignoretz=True)
    if time.year < 2015 or (not found and len(re.findall(r"(?<![\d:])\d+(?![\d:])", text)) < 2):
        raise ValueError(text)
    return time


def _zones_named(name: str, time: datetime, own: tzinfo | None) -> list[tzinfo]:
    """Return every zone that a name can stand for. A name that fits the assignment's zone is that zone."""
    if offset := _OFFSET.fullmatch(name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return [timezone(-ahead if offset[1] == "-" else ahead)]
    if not name:
        return [own] if own else [timezone(timedelta(hours=hours)) for hours in (-12, 14)]
    offsets = [timedelta(hours=hours) for hours, names in _ZONE_NAMES.items() if name in names.split()]
    local = time.replace(tzinfo=own or UTC)
    if own and local.utcoffset() in offsets:
        offsets = [local.utcoffset() or timedelta()]
    elif own and name == (local.tzname() or "").lower():
        return [own]
    return list(map(timezone, offsets))
