from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tutor.tables.dates import read_times

BERLIN, SHANGHAI = ZoneInfo("Europe/Berlin"), ZoneInfo("Asia/Shanghai")


def moments(cell, zone):
    (readings,) = read_times([cell], zone)
    return readings and sorted({f"{datetime.fromtimestamp(time, UTC):%m-%d %H:%M}" for time in readings})


@pytest.mark.parametrize(
    "cell",
    [
        "2026/9/14 21:00",
        "9/14/2026 9:00:00 PM",
        "14/09/2026 21:00",
        "14/9/2026 9:00:00 p. m.",
        "14/9/2026 9:00:00 p.m.",
        "14.09.26 21:00",
        "2026年9月14日 下午9:00",
        "2026年9月14日 星期一 21:00",
        "2026/09/14 9:00:00 午後",
        "2026/09/14 午後9:00:00",
        "2026. 9. 14 오후 9:00:00",
        "14 September 2026  9:00 PM",
        "Monday, 14 September 2026, 9:00 PM",
        "Sep 14, 2026 9:00 pm",
        "2026-09-14T21:00:00",
        "2026-09-14T13:00:00.000Z",
        "2026/09/14 9:00:00 PM GMT+8",
        "2026/09/14 9:00:00 下午 CST",
        "2026/09/14 3:00:00 PM MESZ",
        "2026/09/14 9:00:00 AM EDT",
        "1789390800",
        46279.875,
        datetime(2026, 9, 14, 21),
    ],
)
def test_times_as_forms_write_them(cell):
    assert moments(cell, SHANGHAI) == ["09-14 13:00"]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("2026/11/30 11:30:00 PM MEZ", ["11-30 22:30"]),
        ("2026/11/30 12:05:00 AM", ["11-29 23:05"]),
        ("01/12/2026 10:05", ["01-12 09:05", "12-01 09:05"]),
        ("2026-11-30", ["11-29 23:00", "11-30 22:59"]),
        ("2026-10-25 02:30", ["10-25 00:30", "10-25 01:30"]),
        ("2026-11-30 12:00 CST", ["11-30 04:00", "11-30 18:00"]),
    ],
)
def test_every_possible_reading_is_kept(cell, expected):
    assert moments(cell, BERLIN) == expected


@pytest.mark.parametrize(
    "cell",
    ["soon", "", "10:05", "95秒", "Sep 2026", "2026-11-30 10:00 XYZ", "2026-11-30 ч. 10:00", "31/31/2026"],
)
def test_what_is_not_understood_is_not_read(cell):
    assert moments(cell, BERLIN) is None


def test_one_date_settles_the_order_for_a_whole_column():
    _, second = read_times(["30/09/2026 10:00", "01/10/2026 10:00"], UTC)
    assert set(second) == {datetime(2026, 10, 1, 10, tzinfo=UTC).timestamp()}
