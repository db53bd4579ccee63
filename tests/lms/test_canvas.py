from decimal import Decimal
from pathlib import Path

import pytest

from tests.lms.exports import exported, own_problem, statements
from tests.lms.sites import canvas_documents, canvas_files, read_canvas, visible_text
from tutor.api.setting.export import export
from tutor.errors import InputError

SAMPLE = Path(__file__).parents[1] / "samples" / "lms" / "text2qti-quiz.zip"


def item_for(tmp_path, formula, **step):
    steps = {"y": {"formula": formula, **step}}
    return own_problem(tmp_path, "canvas", steps=steps, waive=["special-values"])[1][0][1]["a"]


def shapes(node, above=""):
    """Every element's path and attribute names, with the values of those that are vocabulary."""
    here = f"{above}/{node.tag}"
    names = ("ident", "identifier", "identifierref", "title", "href", "linkrefid")
    own = frozenset(
        (key, key in names or value) for key, value in node.items() if "schemaLocation" not in key
    )
    return {(here, own)}.union(*(shapes(child, here) for child in node))


def test_the_structure_is_text2qtis(tmp_path):
    problems = ["knn-vote", "knn-explain-k", "gain-ratio"]
    made = export("canvas", problems, tmp_path / "a.zip", copies=6, seed=1, by_part=True)
    ours, theirs = (canvas_documents(canvas_files(path)) for path in (made.file, SAMPLE))
    assert shapes(ours[0]) <= shapes(theirs[0]) and shapes(ours[2]) <= shapes(theirs[2])
    assert shapes(ours[1]) == shapes(theirs[1])
    assert ours[1].find("{*}assessment").get("ident") == ours[2].get("identifier")


def test_a_group_for_each_problem_or_for_each_part(tmp_path):
    for by_part, expected in (
        (False, [(4, 1, 12), (2, 1, 6)]),
        (True, [(1, marks, 3) for marks in (2, 2, 1, 1, 2, 2, 3)]),
    ):
        made = export(
            "canvas",
            ["bayes-posterior", "knn-explain-k"],
            tmp_path / "a.zip",
            copies=3,
            by_part=by_part,
            language="en",
        )
        groups = read_canvas(made.file)
        assert [(group.picks, group.points, len(group.items)) for group in groups] == expected
        total = canvas_documents(canvas_files(made.file))[2].findtext("{*}points_possible")
        assert total == ("13" if by_part else "6")
        assert any("knn-explain-k (c)" in notice for notice in made.notices)
    assert {item.kind for item in groups[-1].items} == {"essay_question"}


def test_each_question_has_the_whole_setting_and_what_its_prompt_refers_to(tmp_path):
    _, ((_, items),) = exported("canvas", ["knn-leave-one-out"], tmp_path)
    setting = items["a"].text.partition("<p><strong>Answer part")[0]
    assert "<table" in setting and all(item.text.startswith(setting) for item in items.values())
    text = visible_text(items["b"].text)
    assert text.index("are its nearest neighbours") < text.index(
        "Answer part (b). Which class do those three"
    )


def test_a_questions_figures_are_png_and_each_is_stored_once(tmp_path):
    made, pairs = exported("canvas", ["confusion-metrics"], tmp_path, copies=2)
    images = [content for name, content in canvas_files(made.file).items() if name.startswith("images/")]
    assert len(images) == 2 and all(image.startswith(b"\x89PNG") for image in images)
    assert all("<img" in item.text for _, items in pairs for item in items.values())


def test_a_figure_that_only_the_solution_has_is_svg(tmp_path):
    made, _ = exported("canvas", ["roc-auc"], tmp_path, copies=1)
    ((name, image),) = (one for one in canvas_files(made.file).items() if one[0].startswith("images/"))
    assert name.endswith(".svg") and image.startswith(b"<svg xmlns=")


def test_a_range_has_four_places_and_no_partly_right_value(tmp_path):
    item = item_for(tmp_path, "7 / 9")
    assert item.ranges == [(Decimal("0.777"), Decimal("0.7786"))]
    assert [item.mark(typed) for typed in ("0.778", "0.7777778", "0.77827", "0.78", "0.77")] == [
        1,
        1,
        1,
        0,
        0,
    ]
    item = item_for(tmp_path, "0.571428")
    assert [item.mark(typed) for typed in ("0.571", "0.5719", "0.572")] == [1, 1, 0]
    assert item_for(tmp_path, "4 / 7").mark("0.572") == 1  # as 1 − 0.428
    assert item_for(tmp_path, "1 / 8").ranges == [(Decimal("0.1245"), Decimal("0.1255"))]


@pytest.mark.parametrize(
    ("formula", "factor", "typed"),
    [("27 / 625000", r"\(10^{6}\)", "43.2"), ("12 / 10^5", "1000", "0.12"), ("-1 / 24", "1000", "-41.7")],
)
def test_a_small_value_is_rescaled_in_the_question(tmp_path, formula, factor, typed):
    item = item_for(tmp_path, formula, figures=True)
    assert f"Multiply your result by {factor} " in item.text
    assert (item.mark(typed), item.mark("0"), item.mark(str(float(typed) * 1.03))) == (1, 0, 0)


def test_a_part_that_would_pay_for_a_mistake_is_left_out_and_a_tiny_one_is_rescaled(tmp_path):
    near = {"formula": "7 / 9", "mistakes": {"near": {"formula": "0.7789", "text": "No."}}}
    steps = {"y": {"formula": "x / 7"}, "small": {"formula": "1 / 3000"}, "z": near}
    parts = [{"ask": id} for id in steps]
    made, ((_, items),) = own_problem(
        tmp_path, "canvas", steps=steps, parts=parts, waive=["special-values", "near"]
    )
    assert list(items) == ["a", "b"] and made.notices[-1].startswith("Left out mine (c)")
    assert (items["b"].mark("0.333"), items["b"].mark("0")) == (1, 0)


def test_no_variant_pays_for_zero(tmp_path):
    fields = {"steps": {"y": {"formula": "1 / x"}}, "draw": {"x": {"from": 3, "to": 1500}}}
    _, pairs = own_problem(tmp_path, "canvas", {"copies": 15}, waive=["special-values"], **fields)
    assert len(pairs) == 15 and not any(items["a"].mark("0") for _, items in pairs)


@pytest.mark.parametrize("true", [1, 2, 3])
def test_ticking_every_statement_earns_nothing(tmp_path, true):
    part = statements(*[True] * true, *[False] * (4 - true))
    _, ((variant, items),) = own_problem(tmp_path, "canvas", parts=[part])
    wanted = "statements are true?" in visible_text(items["a"].text)
    assert wanted != ("statements are false?" in visible_text(items["a"].text))
    assert items["a"].mark([n for n, truth in enumerate(variant.parts[0].truths) if truth == wanted]) == 1
    assert items["a"].mark(range(4)) == 0


def test_text_over_the_limit_is_never_exported(tmp_path):
    parts = [{"ask": "y"}, {"ask": "y", "prompt": "Long. " * 2800}]
    made, ((_, items),) = own_problem(tmp_path, "canvas", parts=parts)
    assert list(items) == ["a"] and "mine (b)" in made.notices[0] and "16,384" in made.notices[0]
    with pytest.raises(InputError, match="16,384"):
        own_problem(tmp_path, "canvas", question="Long. " * 2800)


def test_wording_stays_text(tmp_path):
    wording = '<1 b> & "]]>" [blank] {#1}'
    _, ((_, items),) = own_problem(
        tmp_path, "canvas", {"name": wording + "\x01"}, question=wording, title=wording
    )
    assert visible_text(items["a"].text).startswith(wording)
    assert read_canvas(tmp_path / "pool.zip")[0].title == f"1. {wording}"


def test_a_long_solution_keeps_each_parts_own_working_and_the_answers(tmp_path):
    _, ((_, items),) = exported("canvas", ["gain-ratio"], tmp_path)
    for letter, item in items.items():
        feedback = item.feedback["general_fb"]
        assert f"<strong>({letter}) " in feedback and "Answers" in feedback and "are left out" in feedback
