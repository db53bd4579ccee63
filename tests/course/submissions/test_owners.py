"""Whose a row or a file is."""

import pytest

from tests.course.course import (
    new_course,
    refusal,
    review_page,
    standing,
    write_table,
    zipped,
)

ROSTER = [["id", "name"], ["s01", "Ada Quill"], ["s02", "Bo O'Reed"], ["s03", "王玥"]]
LAYOUTS = {
    "moodle": ("Ada Quill_101_assignsubmission_file/{}", "Bo OReed_102_assignsubmission_file/{}"),
    "moodle-flat": ("Ada Quill_101_assignsubmission_file_{}", "Bo OReed_102_assignsubmission_file_{}"),
    "canvas": ("quillada_101_9001_{}", "oreedbo_LATE_102_9002_{}"),
    "blackboard": ("HW_1_s01_attempt_2026-11-30-10-00-00_{}", "HW_1_s02_attempt_2026-11-30-11-00-00_{}"),
    "brightspace": (
        "1-7 - Ada Quill - Nov 30, 2026 1005 PM - {}",
        "2-7 - Bo O'Reed - Nov 30, 2026 1006 PM - {}",
    ),
    "google-forms": ("{} - Ada Quill.txt", "{} - Bo O'Reed.txt"),
    "sakai": ("Quill, Ada(aq1)/Submission attachment(s)/{}", "O'Reed, Bo J(br2)/Submission attachment(s)/{}"),
    "prefixed": ("s01_{}", "ML_2026_1_s02_{}"),
    "folders": ("HW1/s01-Ada Quill/{}", "HW1/s02-Bo O'Reed/{}"),
}


@pytest.fixture
def named(tmp_path):
    return new_course(tmp_path, "--roster", write_table(tmp_path / "roster.csv", ROSTER), copies=0)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("ada_hands_in", [True, False])
def test_a_file_under_a_classmates_id_waits(named, tmp_path, layout, ada_hands_in):
    ada, bo = (path.format("answers-s01.txt") for path in LAYOUTS[layout])
    members = {bo: named.line("s01", {"1a": "0.9"})}
    if ada_hands_in:
        members[ada] = named.line("s01", named.keys()["s01"])
    for _ in range(2):
        marks = named.grade(zipped(tmp_path / "site.zip", members))
        assert standing(marks) == [(6 if ada_hands_in else None, 0), (None, 1), (None, 0)]
    assert "saved from the sheet of s01" in review_page(named)


def test_a_doubtful_file_can_be_counted_set_aside_and_brought_back(named, tmp_path):
    path = tmp_path / "玥 王_103_assignsubmission_file" / "answers.txt"
    path.parent.mkdir()
    path.write_text(named.line("s01", named.keys()["s03"]))
    (waiting,) = named.grade(path).output["waiting"]
    assert standing(named.grade("--accept-unmatched"))[2] == (6, 0)
    assert standing(named.grade(path, "--undo", "s03"))[2] == (None, 1)
    assert standing(named.grade("--refuse", waiting["name"]))[2] == (None, 0)
    assert standing(named.grade(path))[2] == (None, 0)


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "google-forms"])
def test_a_students_table_speaks_for_that_student_alone(named, tmp_path, layout):
    table = f"id,1a\ns01,0.9\ns02,{named.keys()['s02']['1a']}\ns03,0.9\n"
    marks = named.grade(zipped(tmp_path / "site.zip", {LAYOUTS[layout][1].format("answers.csv"): table}))
    assert standing(marks) == [(None, 0), (2, 0), (None, 0)]


def test_a_forms_own_zip_is_still_the_teachers_table(named, tmp_path):
    marks = named.grade(zipped(tmp_path / "HW1.csv.zip", {"HW1.csv": "id,1a\ns01,9\ns02,9\n"}))
    assert standing(marks) == [(0, 0), (0, 0), (None, 0)]


def test_a_teachers_table_may_have_any_name(named):
    for name in ("form_2026_11_30.csv", "s02.csv"):
        assert standing(named.grade(named.table(name, {"id": "s01", "1a": "9"})))[:2] == [(0, 0), (None, 0)]


def test_an_uploader_who_is_not_on_the_roster_waits_and_is_remembered(named, tmp_path):
    def upload(answers):
        return zipped(
            tmp_path / "site.zip", {"Yue Wang_103_assignsubmission_file/a.txt": named.line("s03", answers)}
        )

    assert standing(named.grade(upload({"1a": "9"})))[2] == (None, 1)
    assert standing(named.grade("--match", "Yue Wang=s03"))[2] == (0, 0)
    assert standing(named.grade(upload(named.keys()["s03"])))[2] == (6, 0)


def test_without_names_two_uploaders_of_one_id_both_wait(course, tmp_path):
    claims = {"Ann": "s01", "Bob": "s01", "Cy": "s03"}
    members = {
        f"{name}_{at}_assignsubmission_file/a.txt": course.line(id, {"1a": f"{at + 7}"})
        for at, (name, id) in enumerate(claims.items())
    }
    assert standing(course.grade(zipped(tmp_path / "site.zip", members))) == [(None, 2), (None, 0), (0, 0)]


def test_a_scan_waits_only_if_it_is_all_that_was_handed_in(named, tmp_path):
    ada, bo = LAYOUTS["moodle"]
    members = {
        ada.format("a.txt"): named.line("s01", {"1a": "9"}),
        ada.format("w.pdf"): "%PDF",
        bo.format("w.pdf"): "%PDF",
    }
    assert standing(named.grade(zipped(tmp_path / "site.zip", members))) == [(0, 0), (None, 1), (None, 0)]


def test_a_cut_line_is_listed_until_a_good_one_comes(named):
    line = named.line("s02", named.keys()["s02"])
    rows = [{"id": "s01", "line": named.line("s01", {"1a": "9"})}, {"id": "s02", "line": line[:-20]}]
    marks = named.grade(named.table("form.csv", *rows, {"id": "s03", "line": "I forgot"}))
    assert standing(marks) == [(0, 0), (None, 1), (None, 1)]
    assert "cut short" in review_page(named) and "Nothing handed in" not in marks.notices
    assert standing(named.grade(named.table("again.csv", {"id": "s02", "line": line})))[1:] == [
        (6, 0),
        (None, 1),
    ]
    assert not named.grade("--refuse-unmatched").output["waiting"]


def test_one_long_cell_costs_that_cell(named):
    marks = named.grade(named.table("long.csv", {"id": "s01", **named.keys()["s01"], "1d": "x" * 20_001}))
    assert (standing(marks)[0], marks.part("s01", "1d")["review"]) == ((5, 1), "flagged")


def test_an_id_and_a_name_that_disagree_hold_both_students(named):
    marks = named.grade(named.table("a.csv", {"id": "s01", "name": "王玥", **named.keys()["s03"]}))
    assert standing(marks) == [(None, 1), (None, 0), (None, 1)]
    assert standing(named.grade("--match", "no.1=s03")) == [(None, 0), (None, 0), (6, 0)]


@pytest.mark.parametrize(
    ("typed", "ids", "expected"),
    [
        ("417", ["00417", "418"], [(0, 0), (None, 0)]),
        ("417", ["00417", "0417"], [(None, 1), (None, 1)]),
        ("417", ["00417", "417"], [(None, 1), (None, 1)]),
        ("Ｓ1 ", ["s1"], [(0, 0)]),
        ("2.026E+11", ["202600000000"], [(None, 0)]),
    ],
)
def test_an_id_counts_only_if_one_student_fits(tmp_path, typed, ids, expected):
    course = new_course(tmp_path, "--roster", write_table(tmp_path / "r.csv", [["id"], *zip(ids)]), copies=0)
    assert standing(course.grade(course.table("a.csv", {"id": typed, "1a": "9"}))) == expected


def test_a_student_listed_under_an_email_is_found(tmp_path):
    course = new_course(
        tmp_path, "--roster", write_table(tmp_path / "r.csv", [["id"], ["ann@x.invalid"]]), copies=0
    )
    row = {"Email Address": "ann@x.invalid", "What is your student ID?": "123", "1a": "9"}
    assert standing(course.grade(course.table("a.csv", row))) == [(0, 0)]


def test_a_rounded_id_that_rows_share_is_matched_a_row_at_a_time(course):
    course.grade(course.table("a.csv", {"id": "2.026E+11", "1a": "8"}, {"id": "2.026E+11", "1a": "9"}))
    assert "no.1, no.2" in refusal("grade", course.folder, "--match", "2.026E+11=s01")
    marks = course.grade("--match", "no.1=s01", "--match", "no.2=s02")
    assert [marks.part(id, "1a")["typed"] for id in ("s01", "s02")] == ["8", "9"]


@pytest.fixture
def quiz(tmp_path):
    return new_course(tmp_path, "--versions", 4, copies=0)


def test_a_mistyped_sitter_becomes_one_student(quiz):
    table = quiz.table("a.csv", {"id": "1060", "version": "B", **quiz.keys()["B"]})
    quiz.grade(table)
    quiz.run("override", "1060", "1a", 1)
    for words in ([table, "--match", "1060=1006"], [table], []):
        assert {id: one["total"] for id, one in quiz.grade(*words).students.items()} == {"1006": 5}
    assert not (quiz.folder / "graded" / "1060.html").exists()


@pytest.mark.parametrize("entered", ["A", "", "Z"])
def test_a_paper_entered_under_the_wrong_letter_waits(quiz, entered):
    rows = [
        {"id": "1", "version": entered, **quiz.keys()["D"]},
        {"id": "2", "version": "A", "1a": "9", "1b": "8"},
    ]
    marks = quiz.grade(quiz.table("a.csv", *rows))
    assert [bool(one["pending"]) for one in marks.students.values()] == [True, False]
    assert ("fit paper D" if entered == "A" else "version is missing") in review_page(quiz)
    assert standing(quiz.grade("--paper", "1=A"))[0][1] == 0
    assert standing(quiz.grade(quiz.table("a.csv", rows[0] | {"version": "D"})))[0] == (6, 0)


@pytest.mark.parametrize(
    ("id", "name"), [("Total", ""), ("average:", ""), ("合计", ""), ("", "平均"), ("平均分", "平均分")]
)
def test_a_row_of_totals_is_set_aside_and_can_still_be_given_to_a_student(course, id, name):
    keys = course.keys()
    table = course.table(
        "a.csv", {"id": "s01", "name": "", **keys["s01"]}, {"id": id, "name": name, **keys["s02"]}
    )
    marks = course.grade(table)
    assert standing(marks) == [(6, 0), (None, 0), (None, 0)] and not marks.output["waiting"]
    assert f"line 3: the row “{id or name}”" in marks.notices
    assert course.grade("--match", f"{id or name}=s02").total("s02") == 6


def test_a_row_that_was_taken_for_a_total_counts_once_it_has_an_id(course):
    for id, total in (("Total", None), ("s02", 6)):
        assert course.grade(course.table("a.csv", {"id": id, **course.keys()["s02"]})).total("s02") == total


@pytest.mark.parametrize(
    "who",
    [{"id": "Sum"}, {"id": "Total", "name": "Bo Reed"}, {"id": "Total", "Timestamp": "2026-11-30 10:00"}],
)
def test_a_row_of_totals_that_could_be_a_students_waits(tmp_path, who):
    roster = write_table(tmp_path / "class.csv", [["id", "name"], ["s01", "Ada Sum"], ["s02", "Bo Reed"]])
    course = new_course(tmp_path, "--roster", roster, copies=0)
    assert len(course.grade(course.table("a.csv", who | {"1a": "0.5"})).output["waiting"]) == 1


def test_a_row_of_totals_is_no_sitter_of_a_lettered_paper(tmp_path):
    course = new_course(tmp_path, "--versions", 2, copies=0)
    rows = [("id", "version", "1a"), ("417", "A", "0.5"), ("Sum", "B", "0.3"), ("Average", "", "0.4")]
    assert set(course.grade(write_table(tmp_path / "a.csv", rows)).students) == {"417", "Sum"}


def test_a_row_of_totals_is_not_counted_as_a_submission(course):
    table = course.table("a.csv", {"id": "s01", "1a": "0.5"}, {"id": "Total", "1a": "0.5"})
    assert "New submissions taken in: 1.\n" in course.run("grade", table).output
    assert "New submissions taken in: 0. Already held: 1." in course.run("grade", table).output
