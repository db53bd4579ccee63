import datetime

import openpyxl
import pytest

from tests.course.course import (
    contents,
    course_from_file,
    held,
    new_course,
    read_table,
    refusal,
    write_table,
    zipped,
)


def test_absent_is_not_zero_and_a_blank_row_is_no_submission(course):
    keys, blank = course.keys(), dict.fromkeys(["1a", "1b", "1c", "1d"], " ")
    rows = [{"id": "s01", **keys["s01"], "9z": "?"}, {"id": "s02", **blank}, {"id": "x9", **keys["s01"]}]
    marks = course.grade(course.table("a.csv", *rows))
    assert [(one["submitted"], one["total"]) for one in marks.students.values()] == [
        (True, 6),
        *[(False, None)] * 2,
    ]
    assert all(named in marks.notices for named in ("9z", "x9", "s02, s03"))
    assert [row["total"] for row in read_table(course.folder / "graded" / "marks.csv")] == ["6", "", ""]
    assert not (course.folder / "graded" / "s02.html").exists()


@pytest.mark.parametrize(("times", "total"), [(("2026-09-14 10:05", "2026-09-14 09:40"), 2), (("", ""), 0)])
def test_the_later_stamp_counts_or_else_the_later_row(course, times, total):
    answers = (course.keys()["s01"]["1a"], "7")
    rows = ({"Timestamp": time, "id": "s01", "1a": typed} for time, typed in zip(times, answers, strict=True))
    marks = course.grade(course.table("a.csv", *rows))
    assert marks.total("s01") == total
    assert "more than once; the latest counts: s01" in marks.notices
    assert f"Total: {total} out of 6" in (course.folder / "graded" / "s01.html").read_text(encoding="utf-8")
    assert [one.answers["1a"] for one in held(course)] == list(answers)


def test_a_table_for_some_parts_leaves_the_others_alone(course):
    keys = course.keys()["s01"]
    course.grade(course.table("a.csv", {"id": "s01", "1a": keys["1a"], "1b": keys["1b"]}))
    marks = course.grade(course.table("b.csv", {"id": "s01", "1c": keys["1c"]}))
    assert marks.total("s01") == 5
    assert "more than once" not in marks.notices
    assert course.grade(course.table("c.csv", {"id": "s01", "1a": "", "1d": keys["1d"]})).total("s01") == 6
    form = course.table("d.csv", {"Timestamp": "2099-01-01 10:00", "id": "s01", "1a": "", "1d": keys["1d"]})
    assert course.grade(form).total("s01") == 4


def test_a_date_in_the_folders_own_workbook_waits_for_the_teacher(course):
    book = openpyxl.load_workbook(course.folder / "responses.xlsx")
    book.active["C2"], book.active["D2"] = datetime.date(2027, 3, 4), course.keys()["s01"]["1b"]
    book.active["C2"].number_format = "d-mmm"
    book.save(course.folder / "responses.xlsx")
    marks = course.grade()
    assert [marks.part("s01", "1a")[field] for field in ("verdict", "mark", "review")] == [
        "pending",
        None,
        "flagged",
    ]
    assert (marks.total("s01"), marks.students["s01"]["pending"]) == (2, 1)
    assert course.grade(course.table("a.csv", {"id": "s01", "1a": "3/4"})).students["s01"]["pending"] == 0


def test_lines_come_in_columns_files_folders_and_zips(tmp_path):
    course = new_course(tmp_path, copies=5)
    lines = {id: course.line(id, answers) for id, answers in course.keys().items()}
    (tmp_path / "in" / "Ann").mkdir(parents=True)
    (tmp_path / "in" / "Ann" / "answers.txt").write_text(course.line("s01", {"1a": "7"}))
    (tmp_path / "in" / "Ann" / "answers (1).txt").write_text(lines["s01"], encoding="utf-16")
    (tmp_path / "mail.txt").write_text(f"Dear Dr Lee,\n\n{lines['s02'][:60]}\n{lines['s02'][60:]}\nThanks")
    members = {"Cy_1_file/answers.txt": lines["s03"], "Di_2_text/onlinetext.html": f"<p>{lines['s04']}</p>"}
    table = course.table("form.csv", {"Timestamp": "2026-09-14 10:05", "Paste your line": lines["s05"]})
    marks = course.grade(tmp_path / "in", tmp_path / "mail.txt", zipped(tmp_path / "lms.zip", members), table)
    assert [student["total"] for student in marks.students.values()] == [6] * 5


def test_one_bad_file_does_not_stop_the_rest(course, tmp_path):
    (tmp_path / "other").mkdir()
    other = course_from_file(tmp_path / "other", "seed: 8\nproblems: [bayes-posterior]")
    keys = course.keys()
    members = {
        "good.txt": course.line("s01", keys["s01"]),
        "last-week.txt": other.line("s02", keys["s02"]),
        "cut.txt": course.line("s02", keys["s02"])[:-30],
        "future.txt": course.line("s02", keys["s02"]).replace("STUTOR1", "STUTOR2"),
        "stranger.txt": course.line("x9", keys["s02"]),
        "blank.txt": course.line("s02", {}),
        "essay.txt": course.line("s02", {"1a": "x" * 20_001}),
        "../everyone.csv": "id,1a\ns01,0\ns03,0\n",
        "scan.pdf": "%PDF-1.4",
    }
    marks = course.grade(zipped(tmp_path / "lms.zip", members), tmp_path / "missing.csv")
    assert [student["total"] for student in marks.students.values()] == [6, 0, None]
    assert marks.part("s02", "1a")["review"] == "flagged"
    del members["essay.txt"]
    assert all(name in marks.notices for name in [*list(members)[1:], "missing.csv"])
    assert "last-week.txt: These answers were saved from another assignment" in marks.notices
    assert "future.txt: This was made by a newer version" in marks.notices


def test_a_classmates_line_replaces_nobodys_answers(course):
    marks = course.grade(course.table("a.csv", {"id": "s01", "line": course.line("s02", {"1a": "7"})}))
    assert "s01 handed this in, but it was saved from the sheet of s02" in marks.notices
    assert [one["pending"] for one in marks.students.values()] == [1, 0, 0]
    assert not held(course)


def test_a_useless_file_is_refused_and_nothing_changes(course, tmp_path):
    before = contents(course.folder)
    assert "a.csv" in refusal(
        "grade", course.folder, write_table(tmp_path / "a.csv", [["1a", "1b"], ["1", "2"]])
    )
    assert contents(course.folder) == before


def test_our_own_marks_are_never_taken_for_answers(course):
    course.grade(course.table("a.csv", {"id": "s01", **course.keys()["s01"]}))
    assert "override --from" in refusal("grade", course.folder, course.folder / "graded" / "marks.csv")
    assert course.grade(course.folder).total("s01") == 6


def test_names_and_answers_stay_text(tmp_path):
    name, typed = "=cmd|<script>alert(1)</script>", '=HYPERLINK("x")<img src=x>\x1b[2J'
    roster = write_table(tmp_path / "roster.csv", [["id", "name"], ["a", name]])
    course = new_course(tmp_path, "--roster", roster, copies=0)
    (tmp_path / "a.txt").write_text(course.line("a", {"1a": typed}))
    assert "\x1b" not in course.run("grade", tmp_path / "a.txt").output
    assert course.grade().part("a", "1a")["typed"] == typed
    course.run("report")
    for page in course.folder.rglob("*.html"):
        assert not any(
            markup in page.read_text(encoding="utf-8") for markup in ("<script>alert", "<img src=x")
        )
    assert read_table(course.folder / "graded" / "marks.csv")[0]["name"] == f"'{name}"
    book = openpyxl.load_workbook(course.folder / "graded" / "marks.xlsx")
    assert book["review"]["E2"].value.startswith("=HYPERLINK")
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)


def test_lost_zeros_are_matched_and_the_teacher_can_place_a_mistyped_id(tmp_path):
    ids = ["00417", "202600000000000123"]
    course = new_course(tmp_path, "--roster", write_table(tmp_path / "r.csv", [["id"], *zip(ids)]), copies=0)
    keys = course.keys()
    table = course.table("a.csv", {"id": "417", **keys[ids[0]]}, {"id": "2O26", **keys[ids[1]]})
    marks = course.grade(table)
    assert [marks.total(id) for id in ids] == [6, None]
    assert all(said in marks.notices for said in ("417 → 00417", "2O26", "--match"))
    assert "nobody" in refusal("grade", course.folder, table, "--match", "2O26=nobody")
    assert course.grade(table, "--match", f"2O26={ids[1]}").total(ids[1]) == 6
    assert len(held(course)) == 2


def test_a_damaged_member_of_a_zip_stops_no_other(course, tmp_path):
    lines = {f"{id}.txt": course.line(id, answers) for id, answers in course.keys().items()}
    path, first = zipped(tmp_path / "all.zip", lines), lines["s01.txt"].encode()
    path.write_bytes(path.read_bytes().replace(first, first[::-1]))
    marks = course.grade(path)
    assert [marks.total(id) for id in ("s01", "s02", "s03")] == [None, 6, 6]
    assert "all.zip/s01.txt is damaged" in marks.notices


def test_a_table_beside_a_damaged_member_is_still_a_students(course, tmp_path):
    path = zipped(tmp_path / "all.zip", {"s01.txt": "broken", "s02.csv": "id,1a\ns03,0\n"})
    path.write_bytes(path.read_bytes().replace(b"broken", b"nekorb"))
    marks = course.grade(path)
    assert "s01.txt is damaged" in marks.notices
    assert [(one["total"], one["pending"]) for one in marks.students.values()] == [
        (None, 1),
        (None, 1),
        (None, 0),
    ]


def test_answers_left_in_the_folders_own_table_are_pointed_out(course):
    book = openpyxl.load_workbook(course.folder / "responses.xlsx")
    book.active["C2"] = "0.5"
    book.save(course.folder / "responses.xlsx")
    other = course.table("a.csv", {"id": "s02", "1a": "0.5"})
    assert "responses.xlsx has been filled in, but not taken in" in course.grade(other).notices
    assert course.grade().part("s01", "1a")["typed"] == "0.5"
    assert "responses.xlsx" not in course.grade(other).notices


def test_a_table_with_no_answers_says_so(course, tmp_path):
    assert "a.csv has no answers" in course.grade(write_table(tmp_path / "a.csv", [["id", "1a"]])).notices


def test_chinese_misread_as_western_text_is_never_marked_wrong(tmp_path):
    course = course_from_file(tmp_path, "language: zh\nproblems: [bayes-posterior]\n", "--copies", 30)
    rows = (f"s{number:02},0.3,{'下无'[number % 2]}雨\r\n" for number in range(1, 31))
    (table := tmp_path / "a.csv").write_bytes("".join(["id,1a,1d\r\n", *rows]).encode("gbk"))
    marks = course.grade(table, "--encoding", "cp1252")
    assert marks.students["s01"]["pending"] == 1
    assert "--encoding gbk" in marks.notices
    assert course.grade(table, "--encoding", "gbk").part("s01", "1d")["typed"] == "无雨"


def test_a_binary_upload_costs_only_itself(course, tmp_path):
    members = {"s01/w.doc": bytes(range(256)) + course.line("s01", {"1a": "9"}).encode() + b"\xff\x81" * 99}
    members["s02/a.txt"] = course.line("s02", course.keys()["s02"])
    marks = course.grade(zipped(tmp_path / "a.zip", members))
    assert marks.students["s01"]["submitted"] and marks.total("s02") == 6
