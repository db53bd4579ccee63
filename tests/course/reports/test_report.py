import json
import re

from tests.course.course import course_with_essay, new_course, refusal


def report(course):
    course.run("report")
    page = (course.folder / "report.html").read_text(encoding="utf-8")
    return re.sub(r"\s+", " ", re.sub(r"<[^>]+>", " ", page.partition("<body>")[2])), page


def test_the_report_has_the_spread_the_mistakes_and_the_matches(tmp_path):
    course = new_course(tmp_path, copies=6)
    assert "no marks to report" in report(course)[0]
    keys = course.keys()
    drawn = json.loads((course.folder / "assignment.json").read_bytes())["sheets"]
    rows = [{"id": id, **keys[id]} for id in ("s01", "s02", "s03", "s04")]
    for row in rows[:2]:  # the likelihood, given for the posterior
        row["1b"] = drawn[int(row["id"][1:]) - 1]["variants"][0]["drawn"]["hit"]
    rows.append({"id": "s05", **keys["s06"], "1d": ""})
    marks = course.grade(course.table("a.csv", *rows))
    text, page = report(course)
    assert "5 of 6" in text
    assert f"mean is {sum(marks.total(row['id']) for row in rows) / 5:g} " in text
    assert "2 (40%) 1b" in text
    assert "s05 s06 1a, 1b, 1c less than 1 in 100" in text
    assert "<svg" in page
    assert not re.search(r"(src|href)=\"http", page)


def test_the_report_says_when_it_was_made_and_whom_it_leaves_out(marked):
    marked.run("close")
    marked.grade(marked.table("b.csv", {"id": "s03", "1a": "9"}))
    marked.run("report")
    page = (marked.folder / "report.html").read_text(encoding="utf-8")
    assert "Made at 20" in page and "all their work waits for you (1): s03" in page
    assert "a.csv" in refusal("report", marked.folder, "--out", marked.folder.parent / "a.csv")
    (own := marked.folder.parent / "notes.md").write_text("mine")
    refusal("report", marked.folder, "--out", own)
    assert own.read_text() == "mine"


def test_blanks_alone_do_not_make_an_unmarked_part_hard(tmp_path):
    course = course_with_essay(tmp_path)
    essays = {"s01": "So.", "s02": "Thus.", "s03": ""}
    course.grade(course.table("a.csv", *({"id": id, "1a": "1", "2a": essays[id]} for id in essays)))
    course.run("report", "--out", tmp_path / "report.md")
    lines = (tmp_path / "report.md").read_text(encoding="utf-8").splitlines()
    assert any("2a" in line and "Not marked yet" in line for line in lines)


def test_discrimination_is_measured_before_any_late_penalty(term, clock, tmp_path):
    term.enrol({f"s{number}": "" for number in range(1, 7)})
    hw = term.set("hw", "due: 2027-03-10\nlate: {penalty: 1}")
    for id in ("s1", "s2", "s3"):
        hw.hand_in(id, a="0.9873")
    clock.set("2027-03-11 12:00")
    for id in ("s4", "s5", "s6"):
        hw.hand_in(id)
    hw.run("report", "--out", tmp_path / "hw.md")
    lines = (tmp_path / "hw.md").read_text(encoding="utf-8").splitlines()
    (row,) = (line for line in lines if re.match(r"\|\W*1a\b", line) and "50%" in line)
    assert "1.00" in map(str.strip, row.split("|"))
