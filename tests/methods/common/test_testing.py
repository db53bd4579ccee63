from fractions import Fraction

import pytest

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import speaking
from tutor.methods.common.reading import spelt_as_in
from tutor.methods.common.testing import Guess, load_test, report_classes
from tutor.methods.declaration import ClassifierOptions
from tutor.steps.record import Phrase
from tutor.steps.work import Work
from tutor.tables.dataset import load_dataset

HEADER = ["Outlook", "Wind", "Play"]
TRAINING = load_dataset([HEADER, ["sunny", 1, "yes"], ["rain", 2, "no"]])


def second_table(rows, training):
    return load_test(ClassifierOptions(None, test=rows), training)


def reported(classes, predicted, tied=()):
    work = Work()
    with speaking("en"):
        test = second_table([HEADER, *(["sunny", 1, cls] for cls in classes)], TRAINING)
        report_classes(work, TRAINING, test, [Guess(cls, row in tied) for row, cls in enumerate(predicted)])
    return Worked(Phrase("metrics.title"), work.solution, "en")


def test_columns_are_matched_by_name_in_any_order():
    test = second_table(
        [["play", "id", "WIND", "outlook"], ["No", 7, 3, "Sunny"], ["no", 8, 4, "fog"]], TRAINING
    )
    assert (test.features, test.target) == (("outlook", "WIND"), "play")
    assert test.numbers("Wind") == [3, 4]
    assert spelt_as_in(TRAINING, test, "Outlook") == ["sunny", "fog"]
    assert spelt_as_in(TRAINING, test, "Play") == ["no", "no"]


def test_a_missing_column_is_named():
    with speaking("en"), pytest.raises(InputError, match=r"lacks these columns of .*: Wind, Play"):
        second_table([["Outlook", "Breeze"], ["sunny", 1]], TRAINING)


def test_a_class_called_minus_is_not_a_blank():
    training = load_dataset([["x", "y"], [1, "+"], [2, "-"]])
    assert spelt_as_in(training, second_table([["x", "y"], [1, "-"]], training), "y") == ["-"]


def test_the_predictions_are_measured():
    steps = reported(["yes", "yes", "yes", "no"], ["yes", "yes", "no", "no"]).steps
    assert all(id.startswith("test/") for id in steps)
    expected = {"accuracy": (3, 4), "recall.yes": (2, 3), "precision.no": (1, 2), "macro.f1": (11, 15)}
    assert all(steps[f"test/{id}"].value == Fraction(*ratio) for id, ratio in expected.items())


def test_ties_gaps_and_new_classes_are_never_silent():
    worked = reported(["yes", None, "no", "maybe"], ["yes", "no", None, "no"], tied=[0])
    assert worked.steps["test/accuracy"].value == Fraction(1, 2)
    notes = worked.json()["notes"]
    for words, line in (("a tie", 2), ("no actual class", 3), ("no prediction", 4), ("table lacks", 5)):
        assert any(words in note and f"(line {line})" in note for note in notes)


def test_a_table_with_no_classes_filled_in_still_gets_its_predictions():
    worked = reported([None, None], ["yes", "no"])
    assert not worked.steps
    assert "yes" in str(worked)
