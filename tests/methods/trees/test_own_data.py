import random
from fractions import Fraction

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.tree import DecisionTreeClassifier

from tests.cases import CASES, check_run, runs_of, solve
from tests.oracles import trees as oracle
from tests.printed import check_equations
from tutor import tree
from tutor.cli.main import main
from tutor.errors import InputError
from tutor.methods.trees import growing

TENNIS = CASES / "playtennis-id3" / "data.csv"
MELONS = CASES / "watermelon2a-missing" / "data.csv"


def table(*lines):
    return [line.split(",") for line in lines]


def notes(worked):
    return " ".join(worked.json()["notes"])


@pytest.mark.parametrize(("folder", "run"), runs_of("tree"))
def test_published_examples(folder, run):
    check_run(folder, run)


@pytest.mark.parametrize("rows", [30, 120])
@pytest.mark.parametrize(("ours", "theirs"), [("gain", "entropy"), ("gini", "gini")])
@pytest.mark.parametrize("seed", range(3))
def test_every_numeric_split_is_as_good_as_scikit_learns(seed, ours, theirs, rows):
    dice = np.random.default_rng(seed)
    x, y = dice.integers(0, 40, (rows, 3)), dice.choice(["p", "q", "r"], rows)
    data = [["a", "b", "c", "y"], *([*point, cls] for point, cls in zip(x.tolist(), y.tolist(), strict=True))]
    waiting = [(tree(data, criterion=ours).solution.tree.root, x, y)]
    while waiting:
        node, x, y = waiting.pop()
        if not node.branches:
            assert len(set(y)) == 1 or len(np.unique(x, axis=0)) == 1
            continue
        stump = DecisionTreeClassifier(criterion=theirs, max_depth=1).fit(x, y).tree_
        below = x[:, "abc".index(node.attribute)] <= float(node.threshold)
        sides = [np.unique(y[side], return_counts=True)[1] for side in (below, ~below)]
        left = sum(side.sum() * (oracle.gini if ours == "gini" else oracle.bits)(side) for side in sides)
        assert left == pytest.approx(np.dot(stump.impurity[1:], stump.n_node_samples[1:]), abs=1e-9)
        waiting += [
            (child, x[at], y[at]) for (_, child), at in zip(node.branches, (below, ~below), strict=True)
        ]


@pytest.mark.parametrize(("criterion", "pick"), [("gain", oracle.id3), ("c4.5", oracle.c45)])
@pytest.mark.parametrize("seed", range(4))
def test_categorical_trees_agree_with_a_plain_recursion(seed, criterion, pick):
    dice = random.Random(seed)
    values = {"a": "uv", "b": "uvw", "c": "uvwx", "d": "uvw", "class": "pqr"}
    rows = [{name: dice.choice(options) for name, options in values.items()} for _ in range(40)]
    met = {name: list(dict.fromkeys(row[name] for row in rows)) for name in values}
    classes = met.pop("class")
    assert tree(rows, criterion=criterion).tree == oracle.grow(rows, met, classes, pick)


@pytest.mark.parametrize("values", [4, 7])
def test_the_best_subset_is_that_of_ordering_the_values_by_class_share(values):
    dice = random.Random(values)
    counts = {f"v{n}": [dice.randint(1, 6), dice.randint(1, 6)] for n in range(values)}
    rows = [
        [v, cls] for v, pair in counts.items() for cls, n in zip("pq", pair, strict=True) for _ in range(n)
    ]
    ordered = np.array(sorted(counts.values(), key=lambda pair: pair[0] / sum(pair)))
    best = min(oracle.after([ordered[:n].sum(0), ordered[n:].sum(0)], oracle.gini) for n in range(1, values))
    worked = tree([["a", "y"], *rows], criterion="gini", binary=True, depth=1)
    assert float(worked.solution.tree.root_split.scores["a"].value) == pytest.approx(best)


def test_binary_branches_are_named_by_their_values():
    grown = tree(TENNIS, criterion="gini", binary=True, depth=1).tree
    assert grown == {"Outlook": {"Overcast": "Yes", "{Sunny, Rain}": "No"}}


def test_incomplete_rows_go_down_every_branch():
    root = tree(MELONS).solution.tree.root
    sizes = {branch.text(): sum(child.counts) for branch, child in root.branches}
    assert sizes == {"清晰": 7 + Fraction(14, 15), "稍糊": 5 + Fraction(10, 15), "模糊": 3 + Fraction(6, 15)}
    iv = tree(MELONS, criterion="c4.5").steps["iv.纹理"]
    assert float(iv.value) == pytest.approx(oracle.bits([7, 5, 3, 2]))


def test_a_missing_value_in_the_query_weighs_the_leaves():
    # Sunny and Rain both lead to No, and Overcast to Yes.
    worked = tree(TENNIS, ",Hot,High,Strong")
    assert (worked.prediction, worked.steps["query.No"].value) == ("No", Fraction(10, 14))
    assert "no value for “Outlook”" in notes(worked)


def test_a_large_table_with_missing_values_keeps_its_weight():
    dice = random.Random(0)
    rows = [
        [dice.randrange(50) if dice.random() > 0.2 else None for _ in "abc"] + [dice.choice("pq")]
        for _ in range(150)
    ]
    worked = tree([["a", "b", "c", "y"], *rows], [None, None, 7], criterion="gini")
    leaves = [node for node in worked.solution.tree.root.walk() if not node.branches]
    assert float(sum(sum(leaf.counts) for leaf in leaves)) == pytest.approx(150, abs=0.01)
    assert float(worked.steps["query.p"].value + worked.steps["query.q"].value) == pytest.approx(1)


def test_unseen_values_empty_branches_and_ties_are_told():
    unseen = tree(TENNIS, "Foggy,Hot,High,Weak")
    assert (unseen.prediction, "Outlook = Foggy" in notes(unseen)) == ("Yes", True)
    empty = tree(CASES / "watermelon2-id3" / "data.csv", "浅白,稍蜷,浊响,清晰,稍凹,硬滑")
    assert "parent's majority" in notes(empty) and "There are ties" in notes(empty)
    tied = tree(table("a,y", "u,p", "u,q", "v,p"), "u")
    assert (tied.prediction, "There is a tie" in notes(tied)) == (None, True)


def test_a_split_with_no_gain_is_still_made():
    worked = tree(table("a,b,y", "0,0,n", "0,1,y", "1,0,y", "1,1,n"), categorical="a,b", criterion="c4.5")
    assert worked.tree == {"a": {"0": {"b": {"0": "n", "1": "y"}}, "1": {"b": {"0": "y", "1": "n"}}}}
    assert "-0" not in str(worked.json()) and "−0" not in str(worked)


def test_a_table_that_needs_no_split_is_one_leaf():
    worked = tree(table("a,y", "u,p", "v,p"), "v")
    assert (worked.tree, worked.prediction) == ("p", "p")
    assert tree(table("a,b,y", "u,,p", "u,,q", "u,,q", "v,,")).tree == "q"


@pytest.mark.parametrize("format", ["text", "markdown", "html", "pdf"])
def test_awkward_names_stay_text(format):
    rows = table("$a$,1.a,a,y", "<=30,x,1,$5 [low]", "31..40,x,2,*hi*", ">40,z,3,$5 [low]", "<=30,z,4,*hi*")
    worked = tree(rows, "<=30,x,1", criterion="c4.5")
    assert worked.prediction == "$5 [low]"
    assert worked.render(format)
    assert "31..40" in str(worked)


def test_names_that_look_like_step_ids_do_not_collide():
    rows = table("a,1.after.a,1.a,y", "1,3,u,p", "2,1,v,q", "3,2,u,q")
    assert tree(rows).tree == {"a": {"<=1.5": "p", ">1.5": "q"}}


@pytest.mark.parametrize("options", [{"criterion": "c4.5"}, {"criterion": "gini", "binary": True}])
def test_its_printed_equations_are_true(options):
    assert check_equations(tree(MELONS, ",稍蜷,浊响,,稍凹,硬滑", **options).in_full().document().blocks)


def test_a_second_table_is_classified(tmp_path):
    test = tmp_path / "test.csv"
    test.write_text(
        "Wind,Outlook,Temperature,Humidity,PlayTennis\nWeak,sunny,Hot,High,No\nStrong,,Hot,High,No\n"
        "Weak,Foggy,Hot,High,No\nWeak,Rain,Hot,High,Yes\n"
    )
    solved = solve("tree", TENNIS, "--test", test)
    assert {step["id"]: step["value"] for step in solved["steps"]}["test/accuracy"] == 0.75
    assert any("never saw: 1" in note for note in solved["notes"])


def test_a_deep_tree_stops_and_says_so_in_a_few_pages():
    worked = tree([["x", "y"], *([n, "pq"[n % 2]] for n in range(300))])
    assert "stopped at 200 levels" in notes(worked)
    assert worked.render("json") and len(str(worked).splitlines()) < 400


def test_limits_and_bad_options_are_refused(monkeypatch):
    many = [["a", "y"], *([f"v{n}", "pq"[n % 2]] for n in range(13))]
    for options, cause in [
        ({"binary": True}, "at most 12"),
        ({"depth": 0}, "depth"),
        ({"criterion": "best"}, "c4.5"),
        ({"query": "u,v"}, "2 given"),
        ({"categorical": ["z"]}, "z"),
    ]:
        with pytest.raises(InputError, match=cause):
            tree(many, **options)
    monkeypatch.setattr(growing, "MOST_NODES", 10)
    with pytest.raises(InputError, match="over 10 nodes"):
        tree(many)
    assert CliRunner().invoke(main, ["solve", "tree", str(TENNIS), "--depth", "0"]).exit_code == 2


def test_a_column_that_only_names_the_rows_is_pointed_out(tmp_path):
    rows = [f"{row},{60 + 5 * row}K,{row * row},{'ab'[row > 3]}" for row in range(1, 7)]
    (tmp_path / "loans.csv").write_text("\n".join(["Tid,Income,Debt,Class", *rows]))
    notes = " ".join(tree(tmp_path / "loans.csv", language="en").json()["notes"])
    assert "“Tid” is different" in notes and "“Income” is different" in notes and "Debt" not in notes


def test_a_query_that_stops_at_the_root_does_not_call_the_tree_a_leaf(tmp_path):
    (tmp_path / "ages.csv").write_text("Age,Buys\nyoung,no\nold,yes\nold,yes")
    worked = tree(tmp_path / "ages.csv", ["teen"], language="en")
    assert worked.json()["notes"][-1] == "The query ends at the root, so the class is “yes”."
