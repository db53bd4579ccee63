"""What figures show and say."""

import math
import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from tests.documents.figures.random_pictures import roc_points
from tutor.documents.figures import Bar, bars, draw, histogram
from tutor.documents.figures.text import numeral, proportion
from tutor.steps.pictures import (
    ConfusionMatrix,
    Curves,
    Densities,
    Dot,
    Fork,
    LineChart,
    Network,
    ProbabilityTree,
    Scatter,
)

DOTS = [Dot("A", (1, 1), "no"), Dot("B", (3, 3), "yes"), Dot("C", (4, 3), "yes")]
HUMIDITY = Fork("humidity", [("≤", ["75"], Fork("yes", on_path=True)), (">", ["75"], Fork("no"))], True)
WEATHER = Fork("outlook", [("", ["sunny"], HUMIDITY), ("", ["rain", "fog"], Fork("no"))], True)


def elements(drawing, tag):
    return list(ElementTree.fromstring(drawing.svg).iterfind(f".//{{*}}{tag}"))


def texts(drawing):
    return ["".join(element.itertext()) for element in elements(drawing, "text")]


def numbers(path):
    return [float(number) for number in re.findall(r"-?[\d.]+", path)]


def path_with(drawing, attribute, value):
    return next(path.get("d") for path in elements(drawing, "path") if path.get(attribute) == value)


def axes_of(drawing):
    """Pixels to values, read from the tick labels as a student would."""
    ticks = {"middle": {}, "end": {}}
    for group in elements(drawing, "g"):
        for text in group:
            if group.get("text-anchor") in ticks and (text.text or "").isdigit():
                ticks[group.get("text-anchor")][int(text.text)] = (
                    float(text.get("x")),
                    float(text.get("y")) - 4,
                )
    across, up = ticks["middle"], ticks["end"]
    return lambda x, y: (
        1 + 2 * (x - across[1][0]) / (across[3][0] - across[1][0]),
        1 + 2 * (y - up[1][1]) / (up[3][1] - up[1][1]),
    )


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (-0.0, "0"),
        (1.0625, "1.063"),
        (-2.0, "−2"),
        (1 - 0.9, "0.1"),
        (52000, "52000"),
        (4.32e-5, "0.0000432"),
        (4.32e-9, "4.32 × 10⁻⁹"),
        (Fraction(1, 8), "0.125"),
    ],
)
def test_numerals(value, text):
    assert numeral(value) == text


def test_proportions_are_exact_where_that_is_short():
    assert [proportion(p) for p in (2 / 3, 0.3125, 1 - 1e-5, 1 / math.pi)] == [
        "2/3",
        "0.3125",
        "0.99999",
        "0.3183",
    ]


def test_the_boundary_and_its_margins_lie_where_the_axes_say():
    drawing = draw(Scatter(("x", "y"), DOTS, hyperplane=(0.5, 0.5, -2)), "en")
    # The last piece of each path is its sample in the legend.
    boundary = numbers(path_with(drawing, "stroke-width", "1.7"))[:-4]
    ends = boundary + numbers(path_with(drawing, "stroke-dasharray", "6 4"))[:-4]
    points = map(axes_of(drawing), ends[::2], ends[1::2])
    assert [0.5 * x + 0.5 * y - 2 for x, y in points] == pytest.approx([0, 0, -1, -1, 1, 1], abs=0.03)
    assert "The decision boundary is the line through (0, 4) and (1, 3)." in drawing.description


@pytest.mark.parametrize("p", [1, 3])
def test_a_neighbourhood_has_the_shape_of_its_distance(p):
    drawing = draw(Scatter(("x", "y"), DOTS, (2, 2), neighbourhoods={2: 2}, minkowski_p=p), "en")
    outline = numbers(path_with(drawing, "stroke-dasharray", "7 3").split("M")[1])
    for x, y in map(axes_of(drawing), outline[::2], outline[1::2]):
        assert (abs(x - 2) ** p + abs(y - 2) ** p) ** (1 / p) == pytest.approx(2, abs=0.05)


def test_a_question_scatter_says_only_where_the_points_are():
    drawing = draw(Scatter(("x", "y"), DOTS, (2, -0.0)), "en")
    assert drawing.description.splitlines() == [
        "Scatter plot with x across and y up.",
        "no: A (1, 1)",
        "yes: B (3, 3), C (4, 3)",
        "Query point: (2, 0)",
    ]
    assert "neighbour" not in drawing.svg


def test_coincident_points_share_a_label():
    dots = [*DOTS, Dot("D", (1, 1), "yes"), Dot("", (4, 3), "yes")]
    assert {"A, D", "B", "×2"} <= set(texts(draw(Scatter(("x", "y"), dots), "en")))


def test_unequal_scales_are_announced():
    dots = [Dot("A", (25, 30000), "no"), Dot("B", (60, 90000), "yes")]
    assert "The two axes have different scales." in texts(draw(Scatter(("age", "income"), dots), "en"))


def test_a_crowd_is_shown_close_up_round_the_query():
    dots = [Dot(f"P{x}-{y}", (x, y), "ab"[x % 2]) for x in range(100) for y in range(100)]
    drawing = draw(Scatter(("x", "y"), dots, (50, 50), frozenset({5050}), {1: 1}), "en")
    assert re.search(r"Close-up round the query: \d\d of 10000 points", drawing.svg)
    assert [text for text in texts(drawing) if text.startswith("P")] == ["P50-50"]


def test_a_crowd_does_not_bury_the_boundary():
    dots = [Dot("", (x, y), "ab"[x > y]) for x in range(30) for y in range(30)]
    paths = elements(draw(Scatter(("x", "y"), dots, hyperplane=(1, -1, 0)), "en"), "path")
    assert paths[-1].get("stroke-width") == "1.7"


def test_a_tree_is_described_whole():
    assert draw(WEATHER, "en").description.splitlines()[1:] == [
        "outlook = sunny *",
        "  humidity ≤ 75 → yes *",
        "  humidity > 75 → no",
        "outlook = rain, fog → no",
    ]


def test_names_are_put_into_the_readers_language():
    chinese = {
        "outlook": "天气",
        "sunny": "晴",
        "humidity": "湿度",
        "yes": "是",
        "no": "否",
        "rain": "雨",
        "fog": "雾",
    }
    drawing = draw(WEATHER, "zh", lambda name: chinese.get(name, name))
    assert {"天气", "晴", "雨、雾", "≤ 75", "是"} <= set(texts(drawing))
    assert not re.search("[a-z]", drawing.description)


def test_a_deep_tree_is_cut_in_the_picture_but_not_in_words():
    tree = Fork("end")
    for depth in range(1500):
        tree = Fork(f"x{depth}", [("≤", ["1"], Fork("no")), (">", ["1"], tree)])
    drawing = draw(tree, "en")
    assert "19 of 3001 nodes are drawn." in drawing.svg
    assert len(drawing.description.splitlines()) == 3001


def test_a_wide_tree_keeps_the_querys_branch():
    branches = [("", [f"id {k}"], Fork("yes", on_path=k == 77)) for k in range(100)]
    assert {"id 77", "… 87 more"} <= set(texts(draw(Fork("id", branches, True), "en")))


def leaves_in(svg):
    """Return the text of each leaf that starts with @. The tree's other labels are single capitals."""
    lines = ["".join(one.itertext()) for one in ElementTree.fromstring(svg).iterfind(".//{*}text")]
    return (
        "".join(line for line in lines if len(line) > 1 or not line.isupper()).replace(" ", "").split("@")[1:]
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Customer who has cancelled the premium subscription within ", "0 days"),
        ("在三十天内取消了高级会员订阅并且没有再次购买任何商品的第", "类客户"),
        ("long " * 40, ""),
        ("long " * 20, " tail" * 20),
        ("名" * 1200, "名" * 1200),
    ],
    ids=["words", "Chinese", "last sign", "middle sign", "huge"],
)
@pytest.mark.parametrize("depth", [0, 6])
def test_two_classes_never_look_alike_in_a_tree(before, after, depth):
    classes = [f"@{before}{digit}{after}" for digit in "36"]
    tree = Fork("X", [("", ["A"], Fork(classes[0])), ("", ["B"], Fork(classes[1]))])
    for _ in range(depth):
        tree = Fork("X", [("", ["C"], tree), ("", ["D"], Fork("N"))])
    drawing = draw(tree, "en")
    for svg in filter(None, (drawing.svg, drawing.narrow_svg)):
        first, second = leaves_in(svg)
        assert first != second
        assert len(before) > 1000 or ("3" in first and "6" in second)


WITH_CLASSES = {
    "confusion": lambda names: ConfusionMatrix(names, [[0] * len(names)] * len(names)),
    "network": lambda names: Network([names, ["Z"]], {(name, "Z"): "" for name in names}),
    "priors": lambda names: ProbabilityTree("Z", dict.fromkeys(names, 0.125), dict.fromkeys(names, 0.5)),
    "densities": lambda names: Densities("Z", dict.fromkeys(names, (0, 1)), 0),
    "points": lambda names: Scatter(("Z", "Z"), [Dot("", (n, n), name) for n, name in enumerate(names)]),
    "curves": lambda names: Curves("roc", {name: [(0, 0), (1, 1)] for name in names}),
    "lines": lambda names: LineChart(("Z", "Z"), {name: [(0, 0), (1, 1)] for name in names}),
}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Customer who has cancelled the premium subscription within ", "0 days"),
        ("在三十天内取消了高级会员订阅并且没有再次购买任何商品的第" * 3, "类"),
        ("long " * 40, ""),
        ("名" * 1200, "名" * 1200),
    ],
    ids=["words", "Chinese", "last sign", "huge"],
)
@pytest.mark.parametrize("count", [2, 8])
@pytest.mark.parametrize("kind", WITH_CLASSES)
def test_two_classes_never_look_alike_in_any_figure(kind, count, before, after):
    letters = "αβγδεζηθ"[:count]
    drawing = draw(WITH_CLASSES[kind]([f"@{before}{letter}{after}" for letter in letters]), "en")
    labels = "".join(texts(drawing)).replace(" ", "").split("@")[1:]
    own = letters if len(before) < 1000 else [f"名({place})" for place in range(1, count + 1)]
    assert [mark in label for mark, label in zip(own, labels, strict=True)] == [True] * count
    size = ElementTree.fromstring(drawing.svg).attrib
    assert int(size["width"]) <= 640 and int(size["height"]) <= 900


def test_a_long_weight_keeps_all_its_digits():
    weight = "0." + "1234567890" * 3
    assert weight in "".join(texts(draw(Network([["x", "y"], ["h"]], {("x", "h"): weight}), "en")))


def test_each_count_stands_under_its_role():
    drawing = draw(ConfusionMatrix(["ill", "well"], [[5, 7], [11, 13]]), "en")
    at = {text.text: (int(text.get("x")), int(text.get("y"))) for text in elements(drawing, "text")}
    for role, count in {"TP": "5", "FN": "7", "FP": "11", "TN": "13"}.items():
        assert math.dist(at[role], at[count]) < 20
    assert at["FN"][1] == at["TP"][1] < at["FP"][1]
    assert "Actual well: FP = 11, TN = 13" in drawing.description


def test_a_curve_is_described_by_its_exact_corners():
    points = [(0, 0), (0, 0.25), (0, 0.5), (1 / 3, 0.5), (2 / 3, 0.5), (1, 1)]
    drawing = draw(Curves("roc", {"": points}, grid=(3, 4)), "en")
    assert drawing.description.splitlines()[1:] == [
        "Straight lines join (0, 0), (0, 0.5), (2/3, 0.5), (1, 1)."
    ]
    assert {"1/3", "2/3", "0.75"} <= set(texts(drawing))


def shaded_share(drawing):
    outline = numbers(path_with(drawing, "fill-opacity", ".14"))
    xs, ys = outline[::2], outline[1::2]
    left, top, right, bottom, _ = numbers(path_with(drawing, "stroke-width", ".9"))
    area = abs(sum(xs[k - 1] * ys[k] - xs[k] * ys[k - 1] for k in range(len(xs)))) / 2
    return area / ((right - left) * (bottom - top))


@pytest.mark.parametrize("order", [1, -1])
def test_the_area_under_steps_is_the_average_precision(order):
    points = [(0.5, 1), (0.5, 0.5), (1, 2 / 3), (1, 0.5)][::order]
    drawing = draw(Curves("pr", {"": points}, shaded=True, stepped=True), "en")
    assert shaded_share(drawing) == pytest.approx(5 / 6, abs=0.002)


def test_a_long_curve_is_thinned_and_keeps_its_area():
    drawing = draw(Curves("roc", {"": roc_points(random.Random(1), 50_000, 50_000)}, shaded=True), "en")
    assert len(drawing.svg) < 25_000
    assert len(drawing.description) < 500
    # Scores are unit Gaussians one apart, so the area is Φ(1/√2).
    assert shaded_share(drawing) == pytest.approx((1 + math.erf(0.5)) / 2, abs=0.006)


def test_a_probability_tree_shows_complements_but_no_posterior():
    drawing = draw(ProbabilityTree("positive", {"ill": 0.01, "well": 0.99}, {"ill": 0.9, "well": 0.05}), "en")
    assert [text for text in texts(drawing) if text[0] == "0"] == [
        "0.01",
        "0.9",
        "0.1",
        "0.99",
        "0.05",
        "0.95",
    ]
    assert drawing.description.splitlines()[1:4] == ["ill: 0.01", "  positive: 0.9", "  otherwise: 0.1"]


@pytest.mark.parametrize("name", ["<=30", "R&D", "$5 [low]", "<b>x</b>", "{{ x }}", '"q" \\', "**a**"])
def test_names_stay_text(name):
    for picture in (
        Scatter(("x", "y"), [Dot(name, (0, 0), "")]),
        ProbabilityTree(name, {"a": 1}, {"a": 1}),
        Densities(name, {"a": (0, 1)}, 0),
        Fork(name),
        ConfusionMatrix([name], [[1]]),
        Curves("roc", {name: [(0, 0), (1, 1)]}),
        Network([[name], ["y"]], {(name, "y"): "1"}),
    ):
        drawing = draw(picture, "en")
        assert name in texts(drawing)
        assert name in drawing.description


def test_line_breaks_and_control_characters_become_spaces():
    assert texts(draw(Fork("two\r\nlines\x0bhere"), "en")) == ["two lines here"]


def test_a_histogram_counts_edges_upwards_and_full_marks_in_the_last_bin():
    lines = histogram([0, 0.3, 0.7, 0.95, 1], "en", top=1).description.splitlines()
    assert [line for line in lines[1:] if not line.endswith(": 0")] == [
        "0 to under 0.1: 1",
        "0.3 to under 0.4: 1",
        "0.7 to under 0.8: 1",
        "0.9 to 1: 2",
    ]


def test_bars_are_as_long_as_their_values():
    drawing = bars([Bar("recall", 0.25, "25%"), Bar("F1", 0.5)], "en", top=1)
    full = numbers(path_with(drawing, "fill", "#eceef1"))[2]
    assert numbers(path_with(drawing, "fill", "#86a6c4"))[2::5] == [full / 4, full / 2]
    assert drawing.description.splitlines()[1:] == ["recall: 25%", "F1: 0.5"]


def test_charts_of_nothing_are_drawn():
    assert "0 to 1: 0" in histogram([], "en").description
    assert texts(bars([], "zh")) == []
