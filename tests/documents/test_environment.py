import subprocess
import sys
from pathlib import Path

import pytest

from tests.documents.samples import NAME, document, everything, pdf_pages
from tutor.documents.document import Paragraph
from tutor.documents.environment import Dialect, fill_template
from tutor.documents.formats import SUFFIXES, render
from tutor.documents.html import page
from tutor.errors import InputError
from tutor.files import packaged
from tutor.language import LANGUAGES, Strong, say, speaking

RELEASED = Path(__file__).parents[1] / "samples/typst-v1"  # the templates of 0.1.0, unchanged
PAGES = {
    "text": "text/page.txt",
    "markdown": "markdown/page.md",
    "html": "html/page.html",
    "pdf": "typst/page.typ",
}


def override(folder, name, content):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def refusal(format, templates):
    with pytest.raises(InputError) as raised:
        render(everything(), format, templates)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("format", SUFFIXES)
def test_an_instructors_template_replaces_ours_as_notepad_saves_it(tmp_path, format):
    override(tmp_path, PAGES[format], "\ufeffOur college\r\n{{ document.student_id }}\r\n")
    content = render(everything(), format, tmp_path)
    assert (pdf_pages(content)[0] if format == "pdf" else content.decode()).split() == [
        "Our",
        "college",
        "00417",
    ]


def test_a_name_stays_text_in_an_instructors_typst(tmp_path):
    override(tmp_path, "typst/page.typ", "{{ document.student_name }}")
    assert pdf_pages(render(everything(), "pdf", tmp_path)) == [NAME]


def test_one_file_is_replaced_and_the_rest_are_ours(tmp_path):
    page = render(everything(), "html", override(tmp_path, "html/style.css", "h1 { color: teal }")).decode()
    assert "color: teal" in page
    assert "Is it spam?" in page


@pytest.mark.parametrize("format", SUFFIXES)
@pytest.mark.parametrize(
    "fault", ["{% if %}", "{{ document.colour }}", "{{ 1 / 0 }}", '{% include "gone" %}']
)
def test_a_broken_template_is_named_with_its_line(tmp_path, format, fault):
    message = refusal(format, override(tmp_path, PAGES[format], f"fine\n{fault}\n"))
    assert message.startswith(f"{tmp_path / PAGES[format]}, line 2: ")


def test_broken_typst_is_named_with_its_line(tmp_path):
    style = (packaged("templates") / "typst/style.typ").read_text("utf-8")
    message = refusal(
        "pdf", override(tmp_path, "typst/style.typ", f"// mine\n#set text(colour: red)\n{style}")
    )
    assert message.startswith(f"{tmp_path / 'typst/style.typ'}, line 2: unexpected argument")


@pytest.mark.parametrize(
    ("name", "ours", "theirs", "place"),
    [
        ("language.typ", "language =", "language = oops +", ", line 1"),
        ("blocks.typ", "block.tone", '"teal"', ""),
    ],
)
def test_the_file_at_fault_is_named_when_typst_stops_in_another(tmp_path, name, ours, theirs, place):
    source = (packaged("templates") / "typst" / name).read_text("utf-8")
    message = refusal("pdf", override(tmp_path, f"typst/{name}", source.replace(ours, theirs)))
    assert message.startswith(f"{tmp_path / 'typst' / name}{place}: ")


def test_a_page_that_imports_nothing_can_print_rich_text(tmp_path):
    page = "#let bold = strong\n#{{ document.blocks[0].text|rich }}"
    sheet = document(Paragraph(("one ", Strong(("two",)))))
    assert pdf_pages(render(sheet, "pdf", override(tmp_path, "typst/page.typ", page))) == ["one two"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("names", ["style", "blocks", "page", "style blocks page"])
def test_typst_templates_copied_from_the_first_release_still_print_everything(tmp_path, names, language):
    for name in names.split():
        override(tmp_path, f"typst/{name}.typ", (RELEASED / f"{name}.typ").read_bytes())
    sheet = everything(language)
    theirs, ours = ("".join(pdf_pages(render(sheet, "pdf", folder))) for folder in (tmp_path, None))
    assert "".join(theirs.split()) == "".join(ours.split())


def test_typst_cannot_read_files(tmp_path):
    assert "file not found" in refusal("pdf", override(tmp_path, "typst/page.typ", '#read("pyproject.toml")'))


def test_a_template_in_another_encoding_is_named(tmp_path):
    message = refusal("html", override(tmp_path, "html/style.css", "\n/* 样式 */".encode("gbk")))
    assert "style.css, line 2" in message
    assert "UTF-8" in message


def test_a_missing_folder_is_named(tmp_path):
    assert refusal("html", tmp_path / "gone").startswith(str(tmp_path / "gone"))


def test_only_the_format_asked_for_is_imported():
    script = (
        "import sys; from tests.documents.samples import everything;"
        "from tutor.documents.formats import render;"
        "render(everything(), 'text');"
        "assert not {'typst', 'pypdfium2', 'tutor.documents.html'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=packaged("templates").parent)


def test_a_constant_key_is_worded_anew_for_each_reader(tmp_path):
    (tmp_path / "name.txt").write_text('{{ "page.name"|say }} {{ "page.name"|word }}', encoding="utf-8")
    dialect = Dialect()
    for language in ("en", "zh"):
        with speaking(language):
            assert fill_template(dialect, "name.txt", tmp_path) == " ".join([say("page.name")] * 2)


def test_the_released_prompt_still_makes_a_blank_form(tmp_path):
    override(tmp_path, "html/prompt.html", (RELEASED.with_name("html-v1") / "prompt.html").read_bytes())
    form = page(everything(), answers={}, templates=tmp_path)
    assert 'type="checkbox"' in form
    assert " checked" not in form.partition("<main>")[2].partition("</main>")[0]


def test_wording_that_the_program_lacks_is_named(tmp_path):
    override(tmp_path, "html/page.html", '{{ "page.withdrawn"|word(language) }}')
    assert "line 1: this version of the program has nothing called page.withdrawn" in refusal(
        "html", tmp_path
    )
