from datetime import date, datetime, time, timedelta, timezone

import pytest

from tests.tables.files import SAMPLES, text_file, xlsx_file
from tutor.course.rosters.columns import part_named
from tutor.course.submissions.responses import read_responses
from tutor.course.submissions.spreadsheet_damage import read_answer
from tutor.errors import InputError
from tutor.tables.cells import MonthFirstDate
from tutor.tables.dates import read_times
from tutor.tables.reader import read_table

PARTS = ["1a", "1b", "2a", "2b"]
IDS = ["0020260001", "0020260002", "0020260003"]
EXPORTS = [
    "google-forms-download.csv",
    "google-sheets-quiz.csv",
    "microsoft-forms.xlsx",
    "microsoft-forms-quiz.xlsx",
    "tencent-docs.xlsx",
    "tencent-wenjuan.csv",
    "wjx-by-text.xlsx",
]


def read(source, ids=("s1", "s2"), **options):
    return read_responses(text_file(source) if isinstance(source, str) else source, PARTS, ids, **options)


@pytest.mark.parametrize("name", EXPORTS)
def test_form_exports(name):
    responses = read(SAMPLES / "responses" / name, IDS)
    rows = sorted(responses.rows, key=lambda row: row.timestamp)
    assert [(row.id, row.matched, row.answers["1a"], row.answers["2a"]) for row in rows] == [
        (IDS[0], True, "3/4", "ReLU"),
        (IDS[1], True, "80%", "过拟合"),
        (IDS[0], True, "0.750", "relu"),
        ("0020269999", False, "-3/5*2", ""),
    ]
    assert {row.timestamp.date() for row in rows} == {date(2026, 9, 14)}
    assert ["0020269999" in notice for notice in responses.notices] == [True]
    assert not any(private in repr(responses) for private in ("192.0.2.1", "昵称", "@example"))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (SAMPLES / "responses/wjx-by-index.xlsx", "按文本"),
        (SAMPLES / "responses/moodle-quiz-responses.csv", "which variant"),
        ("name,1a\nAnn,1\n", "no id column.*name, 1a"),
        ("序号,1a\n1,1\n", "no id column"),
        ("ID,Start time,Completion time,1a\n1,,,1\n", "no id column"),
        ("id,first,second\ns1,1,2\n", "no column is named after a part"),
        ("id,1a,1A\ns1,1,2\n", "both “1a” and “1A”"),
    ],
)
def test_a_table_that_cannot_be_marked_says_why(source, cause):
    with pytest.raises(InputError, match=cause):
        read(source)


def test_numbers_that_may_be_wenjuanxing_options_wait_for_the_teacher():
    text = "序号,提交答卷时间,1、学号,2、1a,3、1b\n1,2026/9/14 10:00,s1,0.5,2\n2,2026/9/14 10:01,s2,3,-2\n"
    assert [list(row.flags) for row in read(text).rows] == [["1b"], ["1b"]]
    assert [row.flags for row in read(text_file(text, name="1_按文本_hw.csv")).rows] == [{}, {}]


@pytest.mark.parametrize(
    "heading",
    ["1A", "2、1a", "2.1a", "1a（必填）", "Q1(a)", "1.a", "１ａ", "1a. What is the recall?", "第1题(a)"],
)
def test_decorated_headings(heading):
    assert part_named(heading) == "1a"


@pytest.mark.parametrize(
    "heading", ["Points - 1a", "Feedback - 1a", "1a [Score]", "1a mark", "11a", "1ab", "1. Age"]
)
def test_headings_that_are_not_the_answer(heading):
    assert part_named(heading) != "1a"


def test_blank_rows_some_parts_and_unknown_columns():
    responses = read("Homework 1\n\nid,name,version,1b,9z\ns1,Ann,B,0.5,x\ns2,Bo,A,,x\n")
    [row] = responses.rows
    assert (row.id, row.line, row.answers, row.version, row.timestamp) == ("s1", 4, {"1b": "0.5"}, "B", None)
    assert ["9z" in notice for notice in responses.notices] == [True]


@pytest.mark.parametrize(
    ("typed", "ids", "student", "said"),
    [
        ("417", ["00417", "202600000000000123"], "00417", "417 → 00417"),
        ("417", ["00417", "0417"], None, "more than one student"),
        ("417", ["00417", "417"], "417", "Please check"),
        ("Ｓ1 ", ["s1"], "s1", "S1 → s1"),
        ("2.026E+11", ["202600000000"], None, "rounded"),
        ("", ["s1"], None, "no id"),
    ],
)
def test_an_id_is_matched_only_if_one_student_fits(typed, ids, student, said):
    responses = read(f"id,1a\n{typed},1\n", ids)
    assert (responses.rows[0].id, responses.rows[0].matched) == (student or typed, student is not None)
    assert [said in notice for notice in responses.notices] == [True]


def test_a_student_listed_under_an_email_is_found():
    text = "Email Address,What is your student ID?,1a\nann@x.invalid,123,1\n"
    assert read(text, ["ann@x.invalid"]).rows[0].id == "ann@x.invalid"


def test_the_id_column_can_be_named():
    assert read("id,Code,1a\n1,s2,1\n", id_column="code").rows[0].id == "s2"


@pytest.mark.parametrize("top", ["", "Paste here\n", "Timestamp,Paste here\n2026-09-14 10:00,"])
def test_answer_lines_need_no_other_column(top):
    responses = read(f"{top}STUTOR1:abc.\n")
    assert [(row.lines, row.answers) for row in responses.rows] == [(("STUTOR1:abc.",), {})]
    assert responses.notices == []


def test_a_row_with_no_answer_line_is_pointed_out():
    assert "marked: 3" in read("id,Paste here\ns1,STUTOR1:abc.\ns2,I forgot\n").notices[0]


def test_an_unquoted_comma_does_not_shift_answers_unseen():
    assert [list(row.flags) for row in read("id,1a,1b\ns1,A,C,0.5\ns2,A,0.5\n").rows] == [["1a", "1b"], []]


def test_damaged_cells_of_a_workbook():
    first, second, third = read(SAMPLES / "damaged/excel-cells.xlsx", IDS).rows
    assert (first.answers, first.flags) == ({"1a": "3/4", "1b": "80%", "2a": "0.8"}, {})
    assert (second.answers["1b"], list(second.flags)) == ("-3/5*2", ["1a", "2a"])
    assert (third.matched, list(third.flags)) == (False, ["1a"])


@pytest.mark.parametrize("name", ["libreoffice-en-observed.csv", "libreoffice-zh-observed.xlsx"])
def test_what_libreoffice_made_dates_of_is_recovered_or_flagged(name):
    readings = {
        typed[1:-1]: read_answer(cell)
        for typed, cell in read_table(SAMPLES / "damaged" / name).sheets[0].rows
    }
    for typed in ("3/4", "2/3", "1/2", "1:2"):
        assert readings[typed].damage or readings[typed].text == typed
    for typed in ("13/20", "7/40", "-3/5*log2(3/5)", "+1/2", "0,75"):
        assert readings[typed] == (typed, None, None)


@pytest.mark.parametrize(
    "cell",
    [
        "4-Mar",
        "03. Apr",
        "Jul-40",
        "2026/3/4",
        "3/4/2026",
        "03/04/27",
        "1940年7月",
        "3月14日",
        "13月4日",
        MonthFirstDate(2026, 3, 14),
        "46085",
        "#NAME?",
        "01:02:00 AM",
        date(2026, 3, 4),
        time(1, 2),
        True,
    ],
)
def test_uncertain_cells_are_flagged(cell):
    assert read_answer(cell).damage


@pytest.mark.parametrize(
    "text", ["3/4", "1/2/3", "1-0.25-0.5", "0.800", "1e-3", "May", "2:1", "(1)", "P1, P3", "=3/4"]
)
def test_honest_answers_are_left_alone(text):
    assert read_answer(text) == (text, None, None)


def test_answers_on_every_sheet_are_read():
    def add_sheet(book):
        sheet = book.create_sheet("Class 2")
        sheet.append(["id", "1a"])
        sheet.append(["s2", 2])

    rows = read(xlsx_file([["id", "1a"], ["s1", "1"]], adjust=add_sheet)).rows
    assert [(row.id, row.answers["1a"]) for row in rows] == [("s1", "1"), ("s2", "2")]


@pytest.mark.parametrize(
    "cell",
    [
        "2026/9/14 21:00",
        "9/14/2026 9:00:00 PM",
        "14/09/2026 21:00",
        "14.09.26 21:00",
        "2026年9月14日 下午9:00",
        "14 September 2026  9:00 PM",
        "Sep 14, 2026 9:00 pm",
        "2026-09-14T21:00:00",
        46279.875,
        datetime(2026, 9, 14, 21),
    ],
)
def test_times_as_forms_write_them(cell):
    assert read_times([cell]) == ([datetime(2026, 9, 14, 21).astimezone()], None)


def test_a_named_zone_is_kept():
    expected = datetime(2026, 9, 14, 0, 5, tzinfo=timezone(timedelta(hours=8)))
    assert read_times(["2026/09/14 12:05:00 AM GMT+8", "2026-09-13T16:05:00Z", "soon"])[0] == [
        expected,
        expected,
        None,
    ]


def test_the_order_of_day_and_month_holds_for_a_whole_column():
    times, assumed = read_times(["30/09/2026 10:00", "01/10/2026 10:00"])
    assert (times[1].month, assumed) == (10, None)
    responses = read("Timestamp,id,1a\n02/10/2026 10:00,s1,1\n03/10/2026 10:00,s1,2\n")
    assert [row.timestamp.day for row in responses.rows] == [2, 3]
    assert "day first" in responses.notices[0]
