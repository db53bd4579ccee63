import io

import openpyxl
import pytest

from tests.tables.files import SAMPLES, text_file, xlsx_file
from tutor.course.reports.gradebook import fill_gradebook
from tutor.errors import InputError
from tutor.tables.grid import NamedBytes

FIRST = {"0020260001": 6.5}
CANVAS = SAMPLES / "rosters/canvas-gradebook.csv"


def fill(into, totals=FIRST, title="HW1", out_of=10, **options):
    return fill_gradebook(into, totals, title=title, out_of=out_of, **options)


def cells(content):
    return [list(row) for row in openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].values]


@pytest.mark.parametrize(
    ("name", "encoding", "before", "after"),
    [
        ("canvas-gradebook.csv", "utf-8", "ML-1,7.50", "ML-1,6.5"),
        ("canvas-gradebook-semicolon-bom.csv", "utf-8", "ML-1;7,50", "ML-1;6,5"),
        ("moodle-gradebook.csv", "utf-8", "invalid,7.50", "invalid,6.5"),
        ("blackboard-utf16-tab.xls", "utf-16-le", '"Yes"\t""\t""', '"Yes"\t""\t"6.5"'),
    ],
)
def test_only_the_mark_changes(name, encoding, before, after):
    path = SAMPLES / "rosters" / name
    content, suffix, _ = fill(path)
    assert content == path.read_bytes().replace(before.encode(encoding), after.encode(encoding), 1)
    assert suffix == path.suffix


def test_a_new_canvas_column_has_its_points_and_absent_is_not_zero():
    content, _, notices = fill(CANVAS, {**FIRST, "s003": 0, "gone": 1}, title="作业, 2", out_of=12)
    added = ['"作业, 2"', "", "12", "6.5", "", "0", ""]
    lines = CANVAS.read_text().splitlines()
    assert content.decode().splitlines() == [
        f"{line},{cell}" for line, cell in zip(lines, added, strict=True)
    ]
    assert "0020260002" in notices[1] and "gone" in notices[2]


def test_excused_students_and_another_maximum_are_pointed_out():
    content, _, notices = fill(CANVAS, {**FIRST, "0020260002": 3}, title="Trees", column="hw1", out_of=12)
    assert b",EX," in content and b",10.00," in content
    for said in ("out of 10, but this assignment is out of 12", "excused", "7.50 → 6.5"):
        assert any(said in notice for notice in notices)


def test_a_gbk_file_stays_gbk():
    content, _, _ = fill(text_file("学号,姓名\r\n0020260001,张三\r\n2,李四", "gbk"), title="作业")
    assert content == "学号,姓名,作业\r\n0020260001,张三,6.5\r\n2,李四,".encode("gbk")


def test_a_title_is_never_a_formula():
    assert fill(text_file("id\n0020260001\n"), title="=1+1").content == b"id,'=1+1\n0020260001,6.5\n"
    content = fill(xlsx_file([["id"], ["0020260001"]]), title="=1+1").content
    assert openpyxl.load_workbook(io.BytesIO(content)).active["B1"].data_type == "s"


def test_lost_zeros_never_give_a_mark_to_a_classmate():
    assert fill(text_file("id\n417\n"), {"00417": 1}).content == b"id,HW1\n417,1\n"
    assert fill(text_file("id\n417\n00417\n"), {"00417": 1}).content == b"id,HW1\n417,\n00417,1\n"


def test_a_similar_title_is_not_overwritten():
    assert fill(text_file("id,HW 1.1\n1,9\n"), {"1": 2}, title="HW 11").content == b"id,HW 1.1,HW 11\n1,9,2\n"


def test_an_xls_register_goes_out_as_xlsx():
    content, suffix, _ = fill(SAMPLES / "rosters/registrar-dianmingce.xls", {"0020260003": 4})
    rows = cells(content)
    assert (suffix, rows[0][0], rows[-1][0]) == (".xlsx", "示例大学学生点名册", "任课教师签名：")
    assert [(row[1], row[-1]) for row in rows[5:10]] == [
        ("学号", "HW1"),
        (None, None),
        ("0020260001", None),
        ("0020260002", None),
        ("0020260003", 4),
    ]


def test_a_workbook_keeps_its_formulas_merges_and_other_sheets():
    def dress(book):
        book.active.merge_cells("D1:F1")
        book.create_sheet("Notes")["A1"] = "keep"

    file = xlsx_file([["学号", "姓名", "总评", "考勤"], [20260001, "甲", "=1+2"]], {"A2": "0" * 10}, dress)
    book = openpyxl.load_workbook(io.BytesIO(fill(file).content))
    sheet = book.active
    assert [sheet[place].value for place in ("A2", "C2", "G1", "G2")] == [20260001, "=1+2", "HW1", 6.5]
    assert (str(sheet.merged_cells), book["Notes"]["A1"].value) == ("D1:F1", "keep")


def test_lists_side_by_side_can_be_filled_twice():
    once = fill(
        xlsx_file([["学号", "姓名", "学号", "姓名"], ["1", "甲", "2", "乙"]]), {"1": 1, "2": 2}
    ).content
    twice = fill(NamedBytes("again.xlsx", once), {"1": 3, "2": 4}).content
    assert cells(twice) == [["学号", "姓名", "学号", "姓名", "HW1", "HW1"], ["1", "甲", "2", "乙", 3, 4]]


@pytest.mark.parametrize(
    ("into", "options", "cause"),
    [
        (CANVAS, {"totals": {"101": 1}}, "none of the marked students"),
        (CANVAS, {"column": "ID"}, "cannot take marks"),
        (CANVAS, {"column": "Final Score"}, "cannot take marks"),
        (text_file("id,HW1 (1),HW1 (2)\n0020260001,,\n"), {}, "more than one column"),
        (text_file("id,name\n0020260001,Schüler Müller\n", "cp1252"), {"title": "作业"}, "cannot hold"),
    ],
)
def test_doubt_is_refused(into, options, cause):
    with pytest.raises(InputError, match=cause):
        fill(into, **options)
