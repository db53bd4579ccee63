import random
from datetime import date

import pytest

from tests.tables.files import SAMPLES, ods_file, text_file, with_xml_changed, xlsx_file, zip_file
from tutor.errors import InputError
from tutor.tables import limits
from tutor.tables.archives import is_archive, zip_members
from tutor.tables.cells import FormulaText, MonthFirstDate, Percent
from tutor.tables.grid import NamedBytes
from tutor.tables.reader import read_table

ROWS = [["学号", "姓名"], ["007", "欧阳喆"], ["008", "张三"]]
TEXT = "学号,姓名\n007,欧阳喆\n008,张三\n"


def texts(source, **options):
    grid = read_table(source, **options).sheets[0]
    return [grid.texts(row) for row in grid.filled_rows()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "，", "|", " , ", "  "])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_as_people_save_it(encoding, separator, newline):
    assert texts(text_file(TEXT.replace(",", separator).replace("\n", newline), encoding)) == ROWS


@pytest.mark.parametrize(
    "file",
    [
        xlsx_file(ROWS, name="renamed.csv"),
        text_file(TEXT, name="renamed.xlsx"),
        text_file("sep=:\n" + TEXT.replace(",", ":")),
        text_file(f"```csv\n{TEXT}```\n"),
        text_file(
            "<html><table><tr><th>学号<th>姓名<tr><td>007</td><td><b>欧阳</b>喆<tr><td>008<td>张三&nbsp;"
        ),
        zip_file({"Form.csv": TEXT, "__MACOSX/._Form.csv": "x"}),
    ],
    ids=["xlsx", "text", "declared", "fenced", "html", "zipped"],
)
def test_the_bytes_tell_the_format(file):
    assert texts(file) == ROWS


def test_ods():
    cells = (
        '<table:table-cell office:value-type="string"><text:p>007</text:p></table:table-cell>'
        '<table:table-cell office:value-type="float" office:value="2.5"/>'
    )
    assert texts(ods_file(f"<table:table-row>{cells}</table:table-row>")) == [["007", "2.5"]]


def test_an_encoding_can_be_named():
    assert texts(text_file("學號,姓名\n1,陳\n", "big5"), encoding="big5") == [["學號", "姓名"], ["1", "陳"]]


def test_a_name_far_down_a_long_file_is_decoded():
    assert texts(text_file("id,name\n" + "123456789,abcdefghijklmno\n" * 10_000 + "2,张三\n"))[-1] == [
        "2",
        "张三",
    ]


def test_lines_are_counted_as_an_editor_counts_them():
    assert list(read_table(text_file('a,b\n\n1,"x\ny"\n2,z\n')).sheets[0].lines) == [1, 2, 3, 5]


def test_cells_keep_their_type():
    row = ["1", 1.0, 0.774, True, date(2026, 3, 4), date(2026, 3, 4), 417, "=3/4"]
    file = xlsx_file([row], {"C1": "0.0%", "F1": 'm"月"d"日"', "G1": "00000"})
    grid = read_table(file).sheets[0]
    assert list(map(type, grid.rows[0])) == [
        str,
        float,
        Percent,
        bool,
        date,
        MonthFirstDate,
        str,
        FormulaText,
    ]
    assert grid.texts(0) == ["1", "1", "77.4%", "TRUE", "2026-03-04", "2026-03-04", "00417", "=3/4"]


def test_a_chinese_excel_date_is_not_its_serial_number():
    file = with_xml_changed(xlsx_file([[46085]], {"A1": "0.00"}), b'numFmtId="2"', b'numFmtId="58"')
    cell = read_table(file).sheets[0].cell(0, 0)
    assert (type(cell), cell) == (MonthFirstDate, date(2026, 3, 4))


def test_a_formula_that_gave_empty_text_is_empty():
    file = xlsx_file([["a", '=IF(1,"")']])
    assert texts(with_xml_changed(file, b'<c r="B1">', b'<c r="B1" t="str">')) == [["a", ""]]


def test_hidden_sheets_are_not_read():
    def add_hidden(book):
        book.create_sheet("old").sheet_state = "hidden"

    assert len(read_table(xlsx_file(ROWS, adjust=add_hidden)).sheets) == 1


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (text_file(""), "holds no table"),
        (text_file("\n,,\n", "utf-8-sig"), "holds no table"),
        (xlsx_file([]), "holds no table"),
        (text_file("%PDF-1.7\n1 0 obj"), "not a table"),
        (text_file("a,\0b\n" + "1,x\n" * 20), "NUL"),
        (text_file('a,b\n1,"x\n2,y\n3,z\n'), "line 2: a quotation mark"),
        (text_file('a,b\n1,"x\n2,"y"\n3,z\n'), "line 2: a quotation mark"),
        (NamedBytes("cut.xlsx", xlsx_file(ROWS).content[:900]), "damaged"),
        (zip_file({"[Content_Types].xml": "", "word/document.xml": ""}), "not a table"),
        (zip_file({"a.csv": TEXT, "b.csv": TEXT}), "Unpack it"),
        (SAMPLES / "nothing.csv", "no such file"),
        (SAMPLES, "is a folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_with_its_cause(file, cause):
    with pytest.raises(InputError, match=cause) as error:
        read_table(file)
    assert file.name in str(error.value) and "\n" not in str(error.value)


@pytest.mark.parametrize(("encoding", "cause"), [("utf-9", "not a known encoding"), ("ascii", "line 1")])
def test_a_wrong_encoding_is_named(encoding, cause):
    with pytest.raises(InputError, match=cause):
        read_table(text_file(TEXT), encoding=encoding)


@pytest.mark.parametrize("name", ["rosters/registrar-dianmingce.xls", "damaged/excel-cells.xlsx"])
def test_a_download_cut_short_is_refused(name):
    content = (SAMPLES / name).read_bytes()
    for length in random.Random(1).sample(range(8, 1500), 10):
        with pytest.raises(InputError, match="damaged"):
            read_table(NamedBytes(name, content[:length]))


def test_too_many_rows_are_refused():
    with pytest.raises(InputError, match="1,000,000 rows"):
        read_table(text_file("a,b\n" + "1,2\n" * 1_000_001))


def test_a_cell_in_a_far_corner_is_refused_before_the_sheet_is_loaded():
    with pytest.raises(InputError, match="cells"):
        read_table(with_xml_changed(xlsx_file([["a", "b"]]), b'r="B1"', b'r="XFD900000"'))


def test_a_nearly_empty_sheet_is_refused_with_its_stray_cell():
    with pytest.raises(InputError, match="row 999999 and column 20"):
        read_table(xlsx_file(ROWS, adjust=lambda book: book.active.cell(999_999, 20, "x")))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"</fills>", b"<fill/></fills>"),
        (b"</fonts>", b'<font><family val="34"/><color rgb="red"/></font></fonts>'),
        (b"</fills>", b"<fill"),
        (b'numFmtId="2"', b'numFmtId="two"'),
        (b's="1"', b's="99"'),
    ],
)
def test_bad_styles_do_not_stop_the_values(old, new):
    file = xlsx_file([["a", 0.5, "=1/2"]], {"B1": "0.00"})
    assert texts(with_xml_changed(file, old, new)) == [["a", "0.5", "=1/2"]]


def test_an_empty_fill_does_not_hide_the_number_formats():
    file = xlsx_file([[417, 0.5]], {"A1": "00000", "B1": "0%"})
    assert texts(with_xml_changed(file, b"</fills>", b"<fill/></fills>")) == [["00417", "50%"]]


@pytest.mark.parametrize("cell", ["x" * 200_000, '"' + "x\n" * 100_000 + '"', "1\0002"], ids=len)
def test_one_bad_cell_costs_only_that_cell(cell):
    rows = texts(text_file(f"id,1a,1b\ns01,{cell},0.5\ns02,0.25,0.75\n"))
    assert [rows[1][2], rows[2]] == ["0.5", ["s02", "0.25", "0.75"]] and rows[1][1] != "12"


@pytest.mark.parametrize(
    ("name", "encoding", "language"),
    [
        ("欧阳喆", "gbk", "en"),
        ("欧阳喆", "gbk", "zh"),
        ("欧阳喆", "utf-8", "zh"),
        ("Jürgen Müller", "utf-8", "zh"),
        ("Jürgen Müller", "cp1252", "en"),
        ("是否" * 20, "gbk", "zh"),
        ("是", "gbk", "zh"),
    ],
)
def test_the_language_chooses_the_encodings(name, encoding, language):
    assert texts(text_file(f"id,name\n1,{name}\n", encoding), language=language)[1] == ["1", name]


def test_a_western_file_needs_its_encoding_named_in_chinese():
    file = text_file("id,name\n1,José\n", "cp1252")
    with pytest.raises(InputError, match="--encoding"):
        read_table(file, language="zh")
    assert texts(file, language="zh", encoding="cp1252")[1] == ["1", "José"]


def test_repeats_in_an_ods_count_only_if_they_hold_something():
    row = '<table:table-row table:number-rows-repeated="{}"><table:table-cell {}/></table:table-row>'
    value, wide = 'office:value-type="float" office:value="1"', 'table:number-columns-repeated="1000"'
    assert texts(ods_file(row.format(1, value) + row.format(1_048_575, wide))) == [["1"]]
    with pytest.raises(InputError, match="cells"):
        read_table(ods_file(row.format(90_000, f"{value} {wide}")))


def test_empty_cells_formatted_far_away_do_not_count():
    assert texts(xlsx_file(ROWS, {"XFD900000": "@"})) == ROWS


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_FILE_BYTES", 100), ("MAX_UNPACKED_BYTES", 5000), ("MAX_MEMBERS", 1)]
)
def test_a_zip_is_refused_before_any_member_is_unpacked(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(InputError, match="limit"):
        next(zip_members(zip_file({"small.txt": "x", "large.txt": "0" * 10_000})))


def test_zip_members_leave_out_folders_and_clutter():
    file = zip_file({"s1/": "", "s1/a.txt": "one", "s1/.DS_Store": "", "../b.txt": "two"})
    assert list(zip_members(file)) == [("download.zip/s1/a.txt", b"one"), ("download.zip/../b.txt", b"two")]
    assert is_archive(file) and not is_archive(xlsx_file(ROWS)) and not is_archive(text_file(TEXT))
