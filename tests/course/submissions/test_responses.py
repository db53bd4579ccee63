from datetime import UTC, date, datetime, time
from types import SimpleNamespace

import pytest

from tests.tables.files import SAMPLES, text_file, xlsx_file
from tutor.course.rosters.columns import part_named
from tutor.course.submissions.responses import read_responses
from tutor.course.submissions.spreadsheet_damage import read_cell
from tutor.errors import InputError
from tutor.tables.cells import MonthFirstDate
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


def read(source, **options):
    table = read_table(text_file(source) if isinstance(source, str) else source)
    return SimpleNamespace(
        **dict(zip(("rows", "notices"), read_responses(table, PARTS, UTC, **options), strict=True))
    )


@pytest.mark.parametrize("name", EXPORTS)
def test_form_exports(name):
    responses = read(SAMPLES / "responses" / name)
    rows = sorted(responses.rows, key=lambda row: row.times)
    assert [(row.ids[0].zfill(10), row.answers["1a"], row.answers["2a"]) for row in rows] == [
        (IDS[0], "3/4", "ReLU"),
        (IDS[1], "80%", "过拟合"),
        (IDS[0], "0.750", "relu"),
        ("0020269999", "-3/5*2", ""),
    ]
    assert {datetime.fromtimestamp(time, UTC).date() for row in rows for time in row.times} == {
        date(2026, 9, 14)
    }
    assert responses.notices == []
    assert not any(private in repr(responses) for private in ("192.0.2.1", "昵称"))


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
    assert [list(row.flagged) for row in read(text).rows] == [["1b"], ["1b"]]
    assert [row.flagged for row in read(text_file(text, name="1_按文本_hw.csv")).rows] == [{}, {}]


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
    assert (row.ids, row.line, row.answers, row.version, row.times) == (["s1"], 4, {"1b": "0.5"}, "B", None)
    assert ["9z" in notice for notice in responses.notices] == [True]


def test_the_id_column_can_be_named():
    assert read("id,Code,1a\n1,s2,1\n", id_column="code").rows[0].ids[0] == "s2"


@pytest.mark.parametrize("top", ["", "Paste here\n", "Timestamp,Paste here\n2026-09-14 10:00,"])
def test_answer_lines_need_no_other_column(top):
    responses = read(f"{top}STUTOR1:abc.\n")
    assert [(row.answer_lines, row.answers) for row in responses.rows] == [(("STUTOR1:abc.",), {})]
    assert responses.notices == []


def test_an_unquoted_comma_does_not_shift_answers_unseen():
    assert [list(row.flagged) for row in read("id,1a,1b\ns1,A,C,0.5\ns2,A,0.5\n").rows] == [["1a", "1b"], []]


def test_damaged_cells_of_a_workbook():
    first, second, third = read(SAMPLES / "damaged/excel-cells.xlsx").rows
    assert (first.answers, first.flagged) == ({"1a": "3/4", "1b": "80%", "2a": "0.8"}, {})
    assert (second.answers["1b"], list(second.flagged)) == ("-3/5*2", ["1a", "2a"])
    assert list(third.flagged) == ["1a"]


@pytest.mark.parametrize("name", ["libreoffice-en-observed.csv", "libreoffice-zh-observed.xlsx"])
def test_what_libreoffice_made_dates_of_is_recovered_or_flagged(name):
    readings = {
        typed[1:-1]: read_cell(cell) for typed, cell in read_table(SAMPLES / "damaged" / name).sheets[0].rows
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
    assert read_cell(cell).damage


@pytest.mark.parametrize(
    "text", ["3/4", "1/2/3", "1-0.25-0.5", "0.800", "1e-3", "May", "2:1", "(1)", "P1, P3", "=3/4"]
)
def test_honest_answers_are_left_alone(text):
    assert read_cell(text) == (text, None, None)


def test_answers_on_every_sheet_are_read():
    def add_sheet(book):
        sheet = book.create_sheet("Class 2")
        sheet.append(["id", "1a"])
        sheet.append(["s2", 2])

    rows = read(xlsx_file([["id", "1a"], ["s1", "1"]], adjust=add_sheet)).rows
    assert [(*row.ids, row.answers["1a"]) for row in rows] == [("s1", "1"), ("s2", "2")]
