import pytest

import tutor
from tutor.errors import InputError
from tutor.methods.common.query import read_case, read_point
from tutor.tables.dataset import load_dataset

WEATHER = [
    ["Outlook", "Temp", "Wind", "Play"],
    ["Sunny", "Cool", "Strong", "No"],
    ["Sunny", "Very hot", "Weak", "No"],
    ["Rain", "Cool", "Weak", "Yes"],
    ["Rain", "Very hot", "Weak", "Yes"],
]
POINTS = [["x", "y", "class"], [1, 1, "A"], [2, 0, "A"], [5, -4, "B"], [6, -5, "B"]]
BRACKETS = [
    "()",
    "[]",
    "{}",
    "<>",
    "（）",
    "［］",
    "｛｝",
    "【】",
    "〔〕",
    "《》",
    "⟨⟩",
    "「」",
    "“”",
    "''",
    '""',
]


def row(query, rows=WEATHER):
    return list(read_case(query, load_dataset(rows), ()).values())


@pytest.mark.parametrize("brackets", BRACKETS)
@pytest.mark.parametrize("name", ["", "x = ", "q＝", "Query: "])
def test_a_query_may_have_a_name_and_any_brackets(name, brackets):
    start, end = name + brackets[0], brackets[1]
    assert read_point(f"{start}3, −4.5{end}", load_dataset(POINTS)) == (3, -4.5)
    assert row(f"{start}Sunny, Cool, Strong{end}") == ["Sunny", "Cool", "Strong"]
    assert row(f"{start}Fog，Cool，Gale{end}") == ["Fog", "Cool", "Gale"]


@pytest.mark.parametrize(
    "query",
    [
        "(sunny, very hot, strong).",
        "x = (Sunny, Very hot, Strong)。",
        "(Sunny, Very hot, Strong)^T",
        "(Sunny, Very hot, Strong",
        "[[Sunny; Very hot; Strong]]",
        "(Sunny), (Very hot), (Strong)",
        "['Sunny', 'Very hot', 'Strong']",
        '("Sunny", "Very hot", "Strong")',
        "Sunny\tVery hot\tStrong\t?",
        "Sunny,\nVery hot,\nStrong\n",
        "Ｓｕｎｎｙ、Very hot、Strong",
        "Outlook = Sunny, Temp = Very hot, Wind = Strong.",
        "x = (Wind = Strong, Outlook = Sunny, Temp = Very hot)",
        "outlook＝Sunny，temp＝Very hot，wind＝Strong，Play＝？",
        "Outlook = Sunny, Temp = Very hot and Wind = Strong",
        "Outlook = Sunny ∧ Temp = Very hot ∧ Wind = Strong",
        "Wind: Strong; Temp: Very hot; Outlook: Sunny",
        '{"Outlook": "Sunny", "Temp": "Very hot", "Wind": "Strong"}',
        "Sunny, Temp = Very hot, Strong",
    ],
)
def test_a_row_is_read_as_people_write_it(query):
    assert row(query) == ["Sunny", "Very hot", "Strong"]


@pytest.mark.parametrize(
    "query",
    ["3 4", "(3 4)", "x = 3, y = 4", "y = 4 x = 3", "（ｙ＝４，ｘ＝３）", "q(3,4)", "y = (3, 4)", "3, 4, ?"],
)
def test_a_point_is_read_as_people_write_it(query):
    assert read_point(query, load_dataset(POINTS)) == (3, 4)


@pytest.mark.parametrize("query", ["(Sunny, , )", "(Sunny, ?, ?)", "[Outlook = Sunny]"])
def test_a_value_may_be_missing(query):
    assert row(query) == ["Sunny", None, None]


@pytest.mark.parametrize("around", ["{}", "({})", "x = [{}]"])
@pytest.mark.parametrize(
    "values",
    [["(0-5]", "age<=30", "(big)"], ["<=30", "a=b", ">40"], ["9:30", "x", "10:15"], ["<5", "x", "St."]],
)
def test_a_tables_own_signs_are_kept(values, around):
    rows = [["age", "b", "c", "class"], [*values, "A"], ["one", "two", "big", "B"]]
    assert row(around.format(", ".join(values)), rows) == values


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("Outlook = Sunny, Tmp = Cool, Wind = Strong", "Tmp"),
        ("(Sky = Sunny, Heat = Cool, Air = Strong)", "Sky"),
        ("Wind = Strong, Sunny, Cool", "out of order"),
        ("Wind = Strong, Wind = Weak", "Wind twice"),
        ("(Sunny, Cool)", "3 needed, 2 given"),
    ],
)
def test_a_doubtful_query_is_refused(query, said):
    with tutor.speaking("en"), pytest.raises(InputError, match=said):
        row(query)


def test_every_method_gives_the_result_of_the_plain_query():
    texts = [["message", "class"], ["free x prize", "spam"], ["message at noon", "normal"]]
    for method, rows, plain, written in [
        (tutor.naive_bayes, WEATHER, "Sunny,Cool,Strong", "x = (Sunny, Cool, Strong)"),
        (tutor.tree, WEATHER, "Sunny,Cool,Strong", "（Sunny，Cool，Strong）"),
        (tutor.knn, POINTS, "4,-3", "q = (4, −3)"),
        (tutor.svm, POINTS, "4,-3", "【y = -3, x = 4】"),
        (tutor.text_bayes, texts, "free prize", "x = (free, prize)"),
        (tutor.text_bayes, texts, "free prize", "message = “free prize”"),
    ]:
        assert method(rows, written).json() == method(rows, plain).json()


@pytest.mark.parametrize(
    "prior", ["(a = 0.3, b = 0.7)", "｛a＝0.3，b＝70%｝", "P(a) = 0.3, P(b) = 0.7.", '{"a": 0.3, "b": 0.7}']
)
def test_probabilities_are_read_as_people_write_them(prior):
    worked = tutor.bayes(prior, "P(E | a) = 0.8; P(E|b) = 0.1")
    assert float(worked.steps["posterior.a"].value) == pytest.approx(0.24 / 0.31)
