"""A key depends on nothing but what its sheet prints: every rule that it needs, and enough digits."""

import math
import re
import statistics
from fractions import Fraction

import pytest

import tutor


def rows_of(text):
    return [row.split(",") for row in text.split(";")]


def sheet_of(exercise):
    return " ".join(str(exercise).split())


@pytest.fixture
def from_table(tmp_path):
    def draw(method, text, **options):
        tutor.write_problem(tmp_path / "own.yaml", method, rows_of(text), language="en", **options)
        return tutor.draw("own", seed=1, banks=tmp_path, language="en")

    return draw


@pytest.fixture
def from_file(tmp_path):
    def draw(text):
        (tmp_path / "own.yaml").write_text(f"{{id: own, topic: mine, title: Own, original: {{}}, {text}}}")
        return tutor.draw("own", original=True, banks=tmp_path, language="en")

    return draw


def test_a_pruned_node_breaks_a_tie_as_the_sheet_says(from_file):
    exercise = from_file(
        "solver: trees.pruning, parts: [{ask: pre.accuracy}], given: {classes: [ant, bee, cat],"
        " tree: {size: {s: ant, m: cat, l: bee}}, sizes: [1, 4, 4], validation: [["
        "{size: s, target: bee}, {size: m, target: bee}, {size: l, target: bee}, {size: l, target: cat}]]}"
    )
    # The root has four bees and four cats. As a leaf for bees it gets three cases right, and split only one.
    assert exercise.keys["a"].answer == "0.75"
    assert "comes first in this order: “ant”, “bee”, “cat”" in sheet_of(exercise)


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("knn", {"k": 1, "scale": "min-max", "ask": "scaled.query.1"}),
        ("naive-bayes", {"ask": "density.1.p"}),
        ("tree", {"ask": "prediction"}),
        ("svm", {"ask": "side", "scale": "min-max"}),
    ],
)
def test_a_query_keeps_all_its_digits(from_table, method, options):
    query = "0.00145678901234568"
    sheet = sheet_of(from_table(method, "x,c;0.0012,p;0.0016,p;0.0023,n;0.004,n", query=query, **options))
    assert query in sheet and not re.search(r"[=(] ?0\.001\b", sheet)


def test_given_probabilities_keep_all_their_digits(tmp_path):
    chances = {"prior": "a=12345/67891,b=55546/67891", "likelihood": "a=0.00456789012345678,b=0.002"}
    tutor.write_problem(tmp_path / "own.yaml", "bayes", **chances)
    sheet = sheet_of(tutor.draw("own", seed=1, banks=tmp_path))
    assert "a 12345/67891 0.00456789012345678" in sheet


def test_scaled_points_are_not_rounded(from_table):
    table = "pay,age,c;31517,20,A;48233,25,A;60751,45,B;70998,52,B"
    sheet = sheet_of(from_table("svm", table, query="50000,30", scale="min-max"))
    assert f"P2 {Fraction(48233 - 31517, 70998 - 31517)} " in sheet


def test_the_multipliers_of_distant_points_are_not_rounded(from_file):
    exercise = from_file(
        "solver: svm.multipliers, parts: [{ask: score}], given: {features: [u, v], classes: [a, b],"
        " points: [[13001, 17100], [0, 0]], labels: [a, b], query: [30000, 20000]}"
    )
    assert f"P2 0 0 −1 {Fraction(2, 13001**2 + 17100**2)} " in sheet_of(exercise)


def test_a_distant_point_may_be_named_by_its_coordinates(from_table):
    exercise = from_table("svm", "a,b,c;1234567,1,A;1234565,0,A;1234570,3,B;1234575,3,B", ask="support")
    assert exercise.mark(a="(1234567, 1), (1234570, 3)").total == 2


def printed_machine(exercise):
    """Return each support vector's name with its y times its multiplier, and the bias."""
    sheet = str(exercise).replace("−", "-")
    rows = re.findall(r"^ +(P\d+) +(-?1) +([\d.]+)$", sheet, re.MULTILINE)
    bias = float(re.search(r"b\s=\s(-?[\d.]+)", sheet)[1])
    return {name: int(y) * float(alpha) for name, y, alpha in rows}, bias


def points_of(text):
    return {f"P{n}": list(map(float, row[:-1])) for n, row in enumerate(rows_of(text)[1:], 1)}


@pytest.mark.parametrize("kernel", ["poly", "rbf"])
def test_kernel_values_come_from_the_printed_gamma(from_table, kernel):
    table = "len,wid,c;51.3,35.2,a;49.1,30.7,a;70.4,32.3,b;64.9,31.1,b;58.3,27.7,b;46.6,34.1,a"
    exercise = from_table("svm", table, query="55.5,30", kernel=kernel, degree=2, ask="kernel.P1")
    gamma = float(re.search(r"γ = ([\d.]*\d)", sheet_of(exercise))[1])
    poly, rbf = (gamma * (51.3 * 55.5 + 35.2 * 30)) ** 2, math.exp(-gamma * (4.2**2 + 5.2**2))
    assert float(exercise.keys["a"].answer) == pytest.approx(poly if kernel == "poly" else rbf, abs=5e-4)


def test_printed_multipliers_keep_the_boundary_far_from_the_origin(from_table):
    table = "year,x,c;2020,1,A;2019,0,A;2018,5,A;2020,-1,A;2023,3,B;2025,3,B;2021,8,B"
    exercise = from_table("svm", table, query="2026,4", C=10, ask="w.2")
    (weights, bias), points = printed_machine(exercise), points_of(table)
    for year, x in points.values():
        terms = (weight * (points[name][0] * year + points[name][1] * x) for name, weight in weights.items())
        # The widest margin has the edges 2 year + x = 4041 and 4049.
        assert sum(terms) + bias == pytest.approx((2 * year + x - 4045) / 4, rel=0.02, abs=0.02)
    assert float(exercise.keys["a"].answer) == pytest.approx(1 / 4, abs=5e-4)


def test_a_boundary_that_no_calculator_could_keep_is_refused(from_table):
    table = "t,x,c;1700000020,1,A;1700000018,6,A;1700000023,3,B;1700000021,19,B;1700000017,0,A"
    with pytest.raises(tutor.InputError, match="Scale the features"):
        from_table("svm", table, query="1700000030,4", C=10)


TOUCHING = "x,y,c;1,1,A;2,1,B;1,2,B;6,5,B;-3,0,A"


@pytest.mark.parametrize(
    ("table", "options", "key", "rule"),
    [
        (TOUCHING, {"query": "1,1", "weights": "distance", "ask": "prediction"}, "A", "at distance 0, only"),
        (
            TOUCHING,
            {"test": rows_of("x,y,c;1,1,A;6,4,A"), "weights": "distance", "ask": "test/accuracy"},
            "0.5",
            "at distance 0, only",
        ),
        (
            "x,y,c;0,0,A;2,1,B;-1,2,A;-6,5,B",
            {"query": "3,1", "metric": "cosine", "k": 2, "ask": "nearest"},
            "P1, P2",
            "its cosine with anything counts as 0",
        ),
        (
            "x,z,c;0,5,A;2,5,B;10,5,B",
            {"query": "3,7", "scale": "min-max", "k": 1, "ask": "distance.P1"},
            "0.3",
            "same value at every training point is left out",
        ),
    ],
)
def test_knn_says_what_it_does_in_place_of_dividing_by_zero(from_table, table, options, key, rule):
    exercise = from_table("knn", table, **options)
    assert exercise.keys["a"].answer == key and rule in sheet_of(exercise)


ROOMS = "rooms,area,c;1,30,a;2,45,b;3,52,a;2,38,b;3,80,b;2,70,b;1,66,a;3,30,a"


@pytest.mark.parametrize(
    ("method", "ask", "key"),
    [("tree", "gain.rooms", 1 - 3 / 8 * (math.log2(3) - 2 / 3)), ("naive-bayes", "likelihood.1.b", 3 / 4)],
)
def test_a_column_of_codes_is_named(from_table, method, ask, key):
    exercise = from_table(method, ROOMS, query="2,58", categorical=["rooms"], ask=ask)
    assert float(exercise.keys["a"].answer) == pytest.approx(key, abs=5e-4)
    assert "The numbers under “rooms” are categories" in sheet_of(exercise)


def test_a_query_with_a_gap_has_its_rule(from_table):
    # The larger leaf says yes, but its rows are 4 to 3, and the other's are 0 to 3.
    table = "a,b,c;" + "p,u,yes;" * 4 + "p,u,no;" * 3 + "q,u,no;q,u,no;q,u,no"
    exercise = from_table("tree", table, query=",u", ask="prediction")
    assert exercise.keys["a"].answer == "no"
    assert "Each leaf divides its weight among the classes" in sheet_of(exercise)


def test_gini_with_gaps_says_that_the_smallest_index_need_not_win(from_table):
    # On its two known rows, a has the index 0 and a scaled fall of 1/8. For b they are 1/5 and 3/10.
    table = "a,b,c;p,u,y;,u,y;,u,y;,u,y;,u,n;,v,n;,v,n;q,v,n"
    exercise = from_table("tree", table, criterion="gini", depth=1, ask="split")
    assert exercise.keys["a"].answer == "b"
    assert "largest fall in Gini on those rows, scaled by their share" in sheet_of(exercise)


def test_depth_is_counted_from_a_stated_root(from_table):
    exercise = from_table("tree", ROOMS, categorical=["rooms"], depth=2, ask="splits")
    assert exercise.keys["a"].answer == "2" and "The root is at depth 0" in sheet_of(exercise)


def test_marks_inside_a_word_are_said_to_belong_to_it(from_table):
    table = "t,c;don't miss e-mail 3.50,spam;win_big,spam;miss mail,ham"
    exercise = from_table("text-bayes", table, query="mail", ask="vocabulary")
    assert int(exercise.keys["a"].answer) == len({"don't", "miss", "e-mail", "3.50", "win_big", "mail"})
    assert "hyphen, underscore or decimal point inside a word does not split it" in sheet_of(exercise)


def printed_page(exercise, path):
    """Return the words of the sheet as a web page, without its figures."""
    exercise.save(path)
    page = re.sub(r"(?s)<(figure|svg|style|script)\b.*?</\1>", " ", path.read_text("utf-8"))
    return " ".join(re.sub("<[^>]+>", " ", page).split())


def test_a_matrix_has_its_long_class_names_in_full(from_table, tmp_path):
    soon, late = (f"Customer who has cancelled the subscription within {days} days" for days in (30, 60))
    table = "p,t" + f";{soon},{soon}" * 25 + f";{soon},{late}" * 7 + f";{late},{late}" * 15
    exercise = from_table("metrics", table, predicted="p", ask="accuracy")
    assert f"“{soon}”, “{late}”" in printed_page(exercise, tmp_path / "sheet.html")


def test_roc_points_between_the_grid_lines_are_given_in_a_table(from_file, tmp_path):
    exercise = from_file(
        "solver: roc.reading, parts: [{ask: auc}],"
        " given: {points: {A: [0.17, 0.43], B: [0.36, 0.82]}, at: A, positives: 400, negatives: 600}"
    )
    assert "A 0.17 0.43 B 0.36 0.82" in printed_page(exercise, tmp_path / "sheet.html")


def test_a_class_with_no_spread_has_its_variance_stated(from_file):
    exercise = from_file(
        "solver: naive-bayes, parts: [{ask: density.1.a}],"
        " given: {features: [x], examples: {a: [[3], [3]], b: [[1], [5]]}, query: [3]}"
    )
    assert float(exercise.keys["a"].answer) == pytest.approx(1 / math.sqrt(math.tau * 2e-9), rel=5e-3)
    assert "a billionth of that of the whole column" in sheet_of(exercise)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "solver: metrics.labels, parts: [{ask: fp}],"
            " given: {classes: [a, b], labels: [[a, a], [c, a], [b, a], [b, b]]}",
            "“c” is not one of the two classes",
        ),
        (
            "solver: trees.gain-ratio, parts: [{ask: gain.a}], given: {attributes: [b, a], classes: [y, n],"
            " levels: {a: [p, q], b: [r, s]}, tables: [[[3, 1], [1, 4]], [[5, 1], [2, 1]]]}",
            "same total",
        ),
    ],
)
def test_values_that_contradict_each_other_are_refused(from_file, text, cause):
    with tutor.speaking("en"), pytest.raises(tutor.TutorError, match=cause):
        from_file(text)


def test_a_percentage_keeps_the_digits_that_the_key_uses(from_file):
    exercise = from_file(
        "question: 'It clears <s:percent>.', given: {s: 0.99995},"
        " steps: {n: {formula: 1 / (1 - s)}}, parts: [{ask: n}]"
    )
    percent = Fraction(re.search(r"([\d.]+)%", str(exercise))[1])
    assert Fraction(exercise.keys["a"].answer) * (100 - percent) == 100


def test_a_threshold_between_tiny_decimals_may_be_typed_as_a_decimal(from_table):
    table = "x,c;0.0000123456789012,p;0.0000234567890123,p;0.0000345678901234,n;0.0000456789012345,n"
    assert from_table("tree", table, ask="cut.x").mark(a="0.00002901233956785").total == 1


@pytest.mark.parametrize(
    ("values", "right", "wrong"),
    [
        ("0.00001 0.00002 0.00003 0.00004", ["0.000025", "2.5E-05", "2.5×10^-5", "x ≤ 0.000025"], "0.000015"),
        ("-0.00001 -0.00002 -0.00003 -0.00004", ["-0.000025", "−2.5e-5"], "-0.000035"),
        ("0.00001 0.00002 0.5 0.7", ["0.250010", "(0.00002+0.5)/2"], ".6"),
        ("1e12 2e12 3e12 4e12", ["2500000000000", "2.5e12"], "1.5e12"),
        ("1/7 2/7 3/7 4/7", ["5/14", "10/28", "(2/7+3/7)/2"], "1/2"),
        ("1700000000 1700000001 1700000002 1700000003", ["1700000001.5", "1700000001.50"], "1700000000.5"),
    ],
)
def test_a_threshold_is_read_however_it_is_spelt(from_table, values, right, wrong):
    rows = ";".join(f"{x},{cls}" for x, cls in zip(values.split(), "ppnn", strict=True))
    exercise = from_table("tree", f"x,c;{rows}", ask="cut.x")
    verdicts = [exercise.mark(a=typed).marks["a"].verdict for typed in (*right, wrong)]
    assert verdicts == ["correct"] * len(right) + ["incorrect"]


def test_a_threshold_between_long_decimals_may_be_typed_as_a_decimal(from_table):
    table = "x,c;0.0012345678901234,p;0.0023456789012345,p;0.0034567890123456,n;0.0045678901234567,n"
    assert from_table("tree", table, ask="cut.x").mark(a="0.00290123395679005").total == 1


def test_the_best_subset_is_said_not_to_be_the_one_with_the_best_ratio(from_table):
    exercise = from_table("tree", ROOMS, categorical=["rooms"], binary=True, criterion="gain-ratio")
    assert "subset is never chosen by the gain ratio" in sheet_of(exercise)


@pytest.mark.parametrize(
    "value",
    ["11431/30011", "-11431/30011", "1/3", "0.1234567890123456789", "0.99999999999999999", "0.123456789"],
)
@pytest.mark.parametrize(
    "wording",
    [
        *(f"question: 'It is {mention} here.'" for mention in ("<r>", "$<r>$", "<r:percent>", "<r:is>")),
        "question: 'It is <rs:point> here.'",
        "table: [[It is], [<r>]]",
        "columns: {rs: It is}",
    ],
)
def test_an_authors_value_is_printed_as_the_key_uses_it(from_file, wording, value):
    exercise = from_file(
        f"{wording}, given: {{r: {value}, rs: [{value}]}},"
        f" steps: {{u: {{formula: 70 * r}}}}, parts: [{{ask: u}}]"
    )
    number, percent = re.search(r"It is\D*?(-?[\d./]+)(%?)", sheet_of(exercise).replace("−", "-")).groups()
    assert Fraction(number) / (100 if percent else 1) == Fraction(value)


@pytest.mark.parametrize(("value", "drawn"), [("-1/3", "−1/3"), ("0.000025", "2.5 × 10⁻⁵")])
def test_a_networks_weight_is_drawn_as_a_number(from_file, value, drawn):
    exercise = from_file(
        f"given: {{r: {value}}}, network: {{layers: [[x], [h]], weights: {{h: {{x: <r>}}}}}},"
        " steps: {u: {formula: 70 * r}}, parts: [{ask: u}]"
    )
    assert f"x → h: {drawn} " in sheet_of(exercise)


def test_a_value_in_a_prompt_is_printed_as_the_key_uses_it(from_file):
    exercise = from_file(
        "question: Find it., given: {r: 11431/30011}, steps: {u: {formula: 70 * r}},"
        " parts: [{ask: u, prompt: Multiply <r> by 70.}]"
    )
    assert "Multiply 11431/30011 by 70." in sheet_of(exercise)


@pytest.mark.parametrize("query", ["0.00145678901234568", "12345/67891"])
@pytest.mark.parametrize("solve", [tutor.knn, tutor.naive_bayes, tutor.tree, tutor.svm])
def test_worked_data_is_shown_with_all_its_digits(solve, query):
    rows = rows_of("x,c;0.00123456789012345,p;0.0016,p;0.23,n;0.4,n")
    worked = sheet_of(solve(rows, query=query, language="en"))
    assert query in worked and rows[1][0] in worked


def test_a_gamma_that_is_worked_out_is_stated_as_a_decimal():
    numbers = [0.123456789012, 0.9, 2.345678901234, 3.7]
    rows = [["x", "c"], *zip(numbers, "aabb", strict=True)]
    gamma = re.search(r"γ = ([\d./]*\d)", sheet_of(tutor.svm(rows, kernel="rbf", query="1", language="en")))[
        1
    ]
    assert float(gamma) == pytest.approx(1 / statistics.pvariance(numbers), rel=1e-9)


RATES = "rate,age,c;12%,1,p;20%,2,p;15%,4,p;45%,3,n;60%,7,n;52%,5,n"


@pytest.mark.parametrize(
    ("method", "options", "key"),
    [
        ("knn", {"query": "42%,1.4", "k": 1, "ask": "distance.P1"}, math.hypot(0.42 - 0.12, 0.4)),
        ("naive-bayes", {"query": "30%,3", "ask": "mean.1.p"}, (0.12 + 0.2 + 0.15) / 3),
        ("tree", {"ask": "cut.rate"}, (0.2 + 0.45) / 2),
        ("svm", {"ignore": ["age"], "query": "30%", "ask": "width"}, 0.45 - 0.2),
        ("svm", {"query": "30%,3", "ask": "side"}, None),
        ("roc", {"score": "rate", "positive": "n", "ask": "auc"}, 1),
    ],
)
def test_a_sheet_says_that_percentages_are_worked_as_decimals(from_table, method, options, key):
    exercise = from_table(method, RATES, **options)
    assert "Work with each percentage as a decimal: 12% is 0.12." in sheet_of(exercise)
    assert key is None or float(exercise.keys["a"].answer) == pytest.approx(key, abs=5e-4)


def test_a_sheet_with_no_percentage_says_nothing_of_them(from_table):
    assert "percentage" not in sheet_of(from_table("tree", RATES.replace("%", ""), ask="cut.rate"))


@pytest.mark.parametrize("sign", ["%", " %", "％"])
@pytest.mark.parametrize("solve", [tutor.knn, tutor.naive_bayes, tutor.tree, tutor.svm])
def test_worked_data_says_that_percentages_are_read_as_decimals(solve, sign):
    with tutor.speaking("en"):
        worked = sheet_of(solve(rows_of(RATES.replace("%", sign)), query="30,3"))
    assert "“rate”, each percentage is read as a decimal" in worked and "“age”, each" not in worked


def test_a_weighted_vote_is_asked_alike_when_the_query_is_a_training_point(from_table):
    exercise = from_table("knn", "x,c;1,p;2,n;4,n;9,p", query="1", k=3, weights="distance", ask="prediction")
    assert exercise.keys["a"].answer == "p"  # a plain vote of the three would go to n
    assert "the weighted vote predict" in sheet_of(exercise) and "K = 1" not in sheet_of(exercise)


def test_one_neighbour_is_asked_for_in_the_singular(from_table):
    exercise = from_table("knn", "x,c;1,p;2,n;4,n;9,p", query="7", k=1, ask="nearest")
    assert "Which point is the query's nearest neighbour?" in sheet_of(exercise)
