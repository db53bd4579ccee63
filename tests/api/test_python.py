from datetime import UTC, date, datetime
from decimal import Decimal
from fractions import Fraction

import pytest
import sympy

import tutor
from tests.course.course import write_table
from tutor.language import LANGUAGES, for_page


@pytest.mark.parametrize(
    "arguments",
    [
        {"topic": "knn"},
        {"roster": {"s1": "A"}, "copies": 5},
        {"copies": 2, "versions": 2},
        {"copies": -1},
        {"copies": 10**9},
        {"roster": {}},
        {"formats": ["docx"]},
        {"language": "fr"},
    ],
)
def test_python_refuses_what_the_command_refuses(tmp_path, arguments):
    with pytest.raises(tutor.TutorError):
        tutor.generate(tmp_path / "hw", ["bayes-posterior"], **arguments)
    assert not (tmp_path / "hw").exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_python_settles_what_waits_and_a_page_gets_no_option(tmp_path, language):
    folder, table = tmp_path / "hw", tmp_path / "a.csv"
    tutor.generate(folder, ["bayes-posterior"], copies=1)
    table.write_text("id,1a\nzz,what?\n")
    with tutor.speaking(language):
        notices = tutor.grade(folder, table)["notices"]
        assert "--match" in "".join(notices) and "--" not in "".join(map(for_page, notices))
    (student,) = tutor.grade(folder, matches={"zz": "s01"}, zero_unreadable=True)["students"]
    assert (student["total"], student["pending"]) == (0, 0)


def right_choice(folder, sheet):
    """The answer to 1d of bayes-posterior, which is worth 1 of its 6 marks."""
    return tutor.key(folder, sheet)["students"][0]["parts"][3]["answer"]


def totals(graded):
    return {student["id"]: student["total"] for student in graded["students"]}


@pytest.fixture
def homework(tmp_path):
    spec = tmp_path / "hw.yaml"
    spec.write_text("seed: 7\ndue: 2020-03-15 23:59\nproblems: [bayes-posterior]\n")
    tutor.generate(
        tmp_path / "hw", spec, roster={417: "Ann", 418: "Bo", 419: "Cy"}, time_zone="Asia/Shanghai"
    )
    return tmp_path / "hw"


def test_files_are_graded_from_a_list_as_they_are_one_by_one(homework, tmp_path):
    rows = {
        id: [("id", "name", "1a", "1b", "1c", "1d"), (id, "", "", "", "", right_choice(homework, id))]
        for id in (417, 418, 419)
    }
    first, second, third = (write_table(tmp_path / f"{id}.csv", rows[id]) for id in rows)
    assert totals(tutor.grade(homework, [first, str(second)])) == {"417": 1, "418": 1, "419": None}
    assert totals(tutor.grade(homework, (first,), third)) == {"417": 1, "418": 1, "419": 1}


@pytest.mark.parametrize(
    ("due", "last_minute", "too_late"),
    [
        (date(2020, 3, 20), "2020-03-20 23:59", "2020-03-21 00:00"),
        (datetime(2020, 3, 20, 9, 30, 0, 250), "2020-03-20 09:30", "2020-03-20 09:31"),
        (datetime(2020, 3, 20, 9, 30, tzinfo=UTC), "2020-03-20 17:30", "2020-03-20 17:31"),
    ],
)
def test_an_extension_may_be_a_date_or_a_time(homework, tmp_path, due, last_minute, too_late):
    assert tutor.extend(homework, 417, due) == tutor.extend(homework, 418, due) == []
    rows = [(time, id, right_choice(homework, id)) for time, id in ((last_minute, 417), (too_late, 418))]
    graded = tutor.grade(homework, write_table(tmp_path / "form.csv", [("Timestamp", "id", "1d"), *rows]))
    assert totals(graded)["417"] == 1 and not totals(graded)["418"]
    assert totals(tutor.grade(homework, accept=418))["418"] == 1


@pytest.mark.parametrize("mark", [Fraction(1, 2), Decimal("0.5"), sympy.Rational(1, 2)])
def test_a_mark_may_be_an_exact_number(homework, tmp_path, mark):
    table = write_table(tmp_path / "a.csv", [("id", "1d"), (417, right_choice(homework, 417))])
    tutor.grade(homework, table, accept_late=True)
    tutor.override(homework, 417, "1a", mark)
    assert totals(tutor.grade(homework))["417"] == 1.5


def test_ids_on_a_roster_may_be_numbers(homework, tmp_path):
    table = write_table(tmp_path / "a.csv", [("id", "1d"), (471, right_choice(homework, 417))])
    assert totals(tutor.grade(homework, table, matches={471: 417}, accept_late=True))["417"] == 1
    tutor.override(homework, 417, "1a", 2)
    assert totals(tutor.grade(homework))["417"] == 3
    tutor.excuse(homework, 418)
    assert tutor.link(homework, 419) == tutor.link(homework, "419")


def test_ids_may_be_numbers_on_lettered_papers_with_no_roster(tmp_path):
    folder = tmp_path / "exam"
    tutor.generate(folder, ["bayes-posterior"], versions=2, seed=7)
    rows = [
        ("id", "version", "1d"),
        ("00417", "A", right_choice(folder, "A")),
        (481, "", right_choice(folder, "B")),
    ]
    table = write_table(tmp_path / "a.csv", rows)
    assert totals(tutor.grade(folder, table, matches={481: 418}, papers={418: "B"})) == {"00417": 1, "418": 1}
    tutor.override(folder, 417, "1a", 2)
    tutor.excuse(folder, 418)
    assert totals(tutor.grade(folder, accept=[417]))["00417"] == 3
    with pytest.raises(tutor.InputError, match="419"):
        tutor.override(folder, 419, "1a", 2)


def test_parts_are_dropped_from_a_list_as_they_are_one_by_one(homework):
    def out_of():
        return tutor.grade(homework)["students"][0]["out_of"]

    tutor.drop(homework, ["1a", "1c"])
    assert out_of() == 6 - 2 - 1
    tutor.drop(homework, "1a", ("1c",), undo=True)
    assert out_of() == 6
    with pytest.raises(tutor.InputError, match="1a, 1b, 1c, 1d"):
        tutor.drop(homework, ["1a", 2])
    assert out_of() == 6
