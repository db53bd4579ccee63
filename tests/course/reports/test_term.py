"""The term's gradebook and report, on one small course whose totals are worked out by hand."""

import json
import re
from datetime import UTC, datetime

import openpyxl
import pytest

import tutor
from tests.course.course import course_with_essay, read_table, refusal, write_table
from tests.course.term import Clock, Term
from tutor.api.reports import term_summary
from tutor.course.model import Practised
from tutor.course.reports.term_report import term_document
from tutor.documents.text import as_text
from tutor.language import speaking

ROSTER = [("id", "name", "email", "section")] + [
    (f"002026000{n}", name, f"{name}@x.org", "AB"[n > 2])
    for n, name in enumerate(["Ann", "<b>Bo", "Cy", "Di"], 1)
]
ANN, BO, CY, DI = (row[0] for row in ROSTER[1:])


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """Each homework is out of 6, and hw3 has weight 2. Bo gives the likelihood for the posterior each time.

    Ann has 6, 6, 3. Bo has 2 each time. Cy has 6 and then nothing. Di is excused, has 6, and then waits.
    """
    with pytest.MonkeyPatch.context() as patch:
        clock, term = Clock(patch), Term(tmp_path_factory.mktemp("term") / "ml")
        roster = write_table(term.folder.parent / "class.csv", ROSTER)
        term.run("course", "--roster", roster, "--time-zone", "UTC", "--lang", "en")
        work = [
            term.set(f"hw{n}", f"title: HW{n}\ndue: 2027-03-1{n}\nweight: {max(1, n - 1)}") for n in (1, 2, 3)
        ]
        for one in work:
            hit = one.assignment.sheets[BO].variants[0]["drawn"]["hit"]
            one.hand_in(BO, "1a", b=hit)
        for one, id in [(work[0], ANN), (work[1], ANN), (work[0], CY), (work[1], DI)]:
            one.hand_in(id)
        work[2].hand_in(ANN, "1a", "1d")
        work[2].hand_in(DI, a="0.4 or 0.6")
        work[0].run("excuse", DI)
        clock.set("2027-04-01 09:00")
        yield term


def filled(term, tmp_path, rows, *words):
    into, out = write_table(tmp_path / "in.csv", rows), tmp_path / "out.csv"
    said = term.run("gradebook", "--into", into, "--out", out, *words).output
    return [list(row.values()) for row in read_table(out)], list(read_table(out)[0]), said


def test_the_json_has_each_assignment_and_the_weighted_total(term):
    students = json.loads(term.run("gradebook", "--json").stdout)["students"]
    marks = {"hw1": 6, "hw2": 6, "hw3": 3}
    assert students[0] == {
        "id": ANN,
        "name": "Ann",
        "section": "A",
        "assignments": marks,
        "total": 75,
        "pending": 0,
    }
    assert [one["total"] for one in students] == [75, pytest.approx(100 / 3), 25, None]
    assert students == tutor.term_totals(term.folder)["students"]


@pytest.mark.parametrize("heading", ["平时成绩", "平时成绩（30%）", "平时"])
def test_a_registrars_sheet_takes_the_total_in_its_own_column(term, tmp_path, heading):
    rows = [("学号", "姓名", heading, "期末"), *((id.lstrip("0"), "x", "", "70") for id in (ANN, CY, DI))]
    cells, header, said = filled(term, tmp_path, rows)
    assert header[2:] == [heading, "期末", "HW1", "HW2", "HW3"]
    assert [row[2:] for row in cells] == [
        ["75", "70", "6", "6", "3"],
        ["25", "70", "6", "", ""],
        ["", "70", "", "6", ""],
    ]
    assert re.search(f"HW3 holds back .*{DI}", said) and re.search(f"does not list .*{BO}", said)


def test_marks_that_are_exported_while_they_wait_are_named_by_their_assignments_title(term, tmp_path):
    said = filled(term, tmp_path, ROSTER, "--include-pending")[2]
    assert "HW3: These totals were exported" in said and "hw3" not in said


def test_the_terms_total_is_not_called_an_assignments_in_chinese(term, tmp_path):
    into = write_table(tmp_path / "in.csv", [("学号", "姓名", "平时成绩（满分30）"), (ANN, "x", "")])
    with speaking("zh"):
        scaled = tutor.gradebook(term.folder, into, tmp_path / "out.csv", total_only=True).notices[1]
    assert "满分 100" in scaled and "满分 30" in scaled and "作业" not in scaled


def test_the_total_alone_is_scaled_and_matched_by_email(term, tmp_path):
    rows = [("Email", "Name", "Marks (out of 40)"), ("ann@X.org", "A", "")]
    assert filled(term, tmp_path, rows, "--total-only", "--column", "Marks")[0] == [["ann@X.org", "A", "30"]]


def test_canvas_columns_are_scaled_and_an_excusal_is_kept(term, tmp_path):
    header = ("Student", "ID", "SIS User ID", "HW1 (91)", "Third (93)")
    rows = [
        header,
        ("    Points Possible", "", "", "12", "10"),
        ("A", "1", ANN, "", ""),
        ("D", "4", DI, "", ""),
    ]
    cells, _, said = filled(term, tmp_path, rows, "--assignment-column", "hw3=Third")
    assert [row[3:] for row in cells] == [
        ["12", "10", "6", "100"],
        ["12", "5", "6", "75"],
        ["EX", "", "6", ""],
    ]
    assert "counts twice" in said


def test_a_moodle_column_is_not_filled_until_its_maximum_is_known(term, tmp_path):
    rows = [
        ("ID number", "Email address", "Quiz: HW1 (Real)", "Quiz: HW3 (Real)"),
        (ANN, "a@x.org", "-", "-"),
    ]
    words = ("--into", write_table(tmp_path / "in.csv", rows), "--out", tmp_path / "out.csv")
    assert "HW1" in refusal("gradebook", term.folder, *words)
    cells, _, _ = filled(term, tmp_path, rows, "--out-of", 20, "--assignment-out-of", "hw3=50")
    assert cells[0][2:] == ["20", "25", "6", "15"]
    assert "hw9" in refusal("gradebook", term.folder, *words, "--assignment-out-of", "hw9=5")
    twice = ("--out-of", 5, "--assignment-column", "hw2=HW1")
    assert "two different" in refusal("gradebook", term.folder, *words, *twice)


def test_without_a_file_a_new_table_is_written(term, tmp_path):
    tutor.gradebook(term.folder, None, tmp_path / "new.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "new.xlsx").active.values)
    assert rows[0][3:] == ("HW1", "HW2", "HW3", "Term total") and rows[1] == (ANN, "Ann", "A", 6, 6, 3, 75)


def test_the_summary_has_skills_mistakes_and_who_is_behind(term):
    summary = term_summary(term.folder)
    standings = {one.student.id: one for one in summary.standings}
    assert {id: one.warnings for id, one in standings.items()} == {
        ANN: [],
        BO: ["low"],
        CY: ["low", "missing"],
        DI: [],
    }
    assert (standings[DI].total, standings[DI].is_final, standings[CY].missing) == (
        100,
        False,
        ["hw2", "hw3"],
    )
    first, second, *_ = summary.skills
    assert (standings[BO].skills[first], standings[BO].skills[second]) == (1, 0)
    assert summary.mistakes[0].students == {BO: {"HW1", "HW2", "HW3"}}
    assert [one.student.id for one in term_summary(term.folder, "b").standings] == [DI, CY]


def test_the_report_is_a_page_for_the_class_or_a_section(term, tmp_path):
    term.run("report")
    page = (term.folder / "report.html").read_text(encoding="utf-8")
    assert f"Repeated by: {BO} &lt;b&gt;Bo" in page and "<b>Bo" not in page
    assert "Not handed in: HW2, HW3" in page and page.count("<figure") == 4
    section = tutor.report(term.folder, tmp_path / "b.html", section="B").read_text(encoding="utf-8")
    assert CY in section and BO not in section
    assert "A, B" in refusal("report", term.folder, "--section", "C")


def test_the_report_lists_who_has_practised(term, monkeypatch):
    monkeypatch.setattr("tutor.api.reports.who_practised", lambda _: {CY: Practised(3, 17, 2, 0)})
    summary = term_summary(term.folder, language="en")
    text = as_text(term_document(summary, datetime.now(UTC)).blocks)
    assert "1 of 4" in text and re.search(rf"{CY} Cy +3 +17 +2 +1970-01-01", text)


def test_both_reports_say_which_statement_was_missed(tmp_path):
    term = Term(tmp_path / "ml")
    term.enrol()
    work = term.set("hw1", "problems: [choosing-a-method]")
    variant = work.assignment.variant(work.assignment.sheets["s1"], 0)
    left_out, *ticked = work.keys()["s1"]["1a"].split(", ")
    work.hand_in("s1", a=", ".join(ticked) or "none")
    work.hand_in("s2")
    texts = [statement.text.get("en") for statement in variant.statements("a")]
    for folder in (term.folder, work.folder):
        page = tutor.report(folder, tmp_path / "report.md").read_text(encoding="utf-8")
        assert [letter for letter, text in zip("ABCDEFGH", texts, strict=False) if text[:40] in page] == [
            left_out
        ]


def test_blanks_alone_do_not_make_an_unmarked_skill_weak(tmp_path):
    course = course_with_essay(tmp_path)
    essays = {"s01": "So.", "s02": "Thus.", "s03": ""}
    course.grade(course.table("a.csv", *({"id": id, "1a": "1", "2a": essays[id]} for id in essays)))
    course.run("close")
    summary = term_summary(course.folder)
    assert summary.skills and "ideas.essay" not in summary.skills and summary.assignments[0].mean is None
