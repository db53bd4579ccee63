"""What the teacher is told when a command cannot do, or need not do, what was asked."""

from tests.course.course import course_with_essay, new_course, refusal, write_table


def test_a_name_in_place_of_an_id_gives_every_namesakes_id(tmp_path):
    roster = write_table(tmp_path / "r.csv", [["id", "name"], ["01", "张伟"], ["02", "王玥"], ["03", "张伟"]])
    course = new_course(tmp_path, "--roster", roster, copies=0)
    assert refusal("override", course.folder, "张伟", "1a", "1").endswith("01, 03.")
    assert refusal("key", course.folder, "--student", "王玥").endswith("02.")


def test_a_ruling_says_whom_it_touched(course):
    course.run("close")
    course.grade(course.table("a.csv", {"id": "s01", "1a": "1"}, {"id": "s02", "1a": "1"}))
    notices = course.grade("--refuse", "s02", "--accept", "s03", "--accept-late").notices
    assert all(said in notices for said in ("now count: s01.", "set aside: s02.", "these students: s03."))


def test_a_total_that_waits_is_not_also_called_missing(tmp_path):
    course = course_with_essay(tmp_path)
    course.grade(
        course.table("a.csv", {"id": "s01", "1a": "1", "2a": "So."}, {"id": "s02", "1a": "1", "2a": ""})
    )
    roster = write_table(tmp_path / "r.csv", [["id"], ["s01"], ["s02"], ["s03"]])
    said = course.run("gradebook", "--into", roster, "--out", tmp_path / "out.csv").output
    assert "as they were: s03." in said
    assert "were left out: s01." in said


def test_blanks_alone_do_not_make_an_unmarked_part_hard(tmp_path):
    course = course_with_essay(tmp_path)
    essays = {"s01": "So.", "s02": "Thus.", "s03": ""}
    course.grade(course.table("a.csv", *({"id": id, "1a": "1", "2a": essays[id]} for id in essays)))
    course.run("report", "--out", tmp_path / "report.md")
    lines = (tmp_path / "report.md").read_text(encoding="utf-8").splitlines()
    assert any("2a" in line and "Not marked yet" in line for line in lines)


def test_a_damaged_pdf_is_named_and_can_be_made_again(tmp_path):
    course = new_course(tmp_path, "--format", "pdf", copies=2)
    (damaged := course.folder / "sheets" / "s02.pdf").write_bytes(b"%PDF-1.7 cut short")
    assert "s02.pdf is damaged" in refusal("generate", "--out", course.folder, "--copies", 3)
    damaged.unlink()
    assert list(new_course(tmp_path).keys()) == ["s01", "s02", "s03"]
    assert damaged.read_bytes().rstrip().endswith(b"%%EOF")
