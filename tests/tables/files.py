"""Files for the readers to read, made without our own writers."""

import io
import zipfile
from pathlib import Path

import openpyxl

from tutor.tables.grid import NamedBytes

SAMPLES = Path(__file__).parents[1] / "samples" / "class-files"


def text_file(text, encoding="utf-8", name="table.csv"):
    return NamedBytes(name, text.encode(encoding))


def xlsx_file(rows, formats=None, adjust=None, name="table.xlsx"):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for place, code in (formats or {}).items():
        book.active[place].number_format = code
    if adjust:
        adjust(book)
    content = io.BytesIO()
    book.save(content)
    return NamedBytes(name, content.getvalue())


def zip_file(members, name="download.zip"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, data in members.items():
            archive.writestr(member, data)
    return NamedBytes(name, content.getvalue())


def with_xml_changed(file, old, new):
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in data for data in members.values())
    return zip_file({name: data.replace(old, new) for name, data in members.items()}, file.name)


def ods_file(rows_xml):
    base = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{base}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="S">{rows_xml}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{base}:manifest:1.0"/>',
        "content.xml": content,
    }
    return zip_file(members, "table.ods")


def format_when_typed_in(sheet, row, column):
    """A cell that the file does not hold takes its column's format. Asking openpyxl for it would make it."""
    if (row, column) in sheet._cells:
        return sheet.cell(row, column).number_format
    return next(one for one in sheet.column_dimensions.values() if one.min <= column <= one.max).number_format
