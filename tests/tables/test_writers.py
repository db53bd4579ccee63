import csv
import io

import openpyxl
import pytest

from tests.tables.files import format_when_typed_in
from tutor.maths.fraction import Fraction
from tutor.tables.writers import OutputSheet, csv_bytes, workbook_bytes

RISKY = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1"]


def reopened(*sheets):
    return openpyxl.load_workbook(io.BytesIO(workbook_bytes(sheets)))


def test_csv_is_for_excel_and_holds_no_formula():
    content = csv_bytes([RISKY, ["张三", "-0.5", -0.5, 3.0, None, Fraction(1, 4), 'a,"b"']])
    assert content.startswith(b"\xef\xbb\xbf")
    risky, plain = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert risky == [f"'{text}" for text in RISKY]
    assert plain == ["张三", "-0.5", "-0.5", "3", "", "0.25", 'a,"b"']


@pytest.mark.parametrize("text", [*RISKY, "{=1}", "007", "3/4", "#N/A", "https://a.invalid", "<r>a & <b</r>"])
def test_text_stays_text_in_a_workbook(text):
    cell = reopened(OutputSheet("s", [["h"], [text]])).active["A2"]
    assert (cell.value, cell.data_type, cell.number_format, cell.hyperlink) == (text, "s", "@", None)


def test_a_workbook_is_ready_to_fill_in():
    rows = [["id", "name", "1a", "mark"], ["007", "欧阳喆欧阳喆欧阳喆", None, 2.5]]
    book = reopened(OutputSheet("Answers", rows), OutputSheet("a/b" * 20, [["x"], ["\x07"]]))
    sheet = book["Answers"]
    assert format_when_typed_in(sheet, 2, 3) == "@" and sheet["C2"].value is None
    assert (sheet["D2"].value, sheet["D2"].number_format) == (2.5, "General")
    assert sheet.freeze_panes == "B2" and sheet.column_dimensions["B"].width >= 18
    assert len(book.sheetnames[1]) <= 31


def test_the_same_sheets_give_the_same_bytes():
    assert workbook_bytes([OutputSheet("s", [["a"], [1]])]) == workbook_bytes(
        [OutputSheet("s", [["a"], [1]])]
    )
