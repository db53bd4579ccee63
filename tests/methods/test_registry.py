import inspect
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tutor.language import LANGUAGES, area_entries
from tutor.methods.registry import find_solver, methods, methods_for, topic_title

ROOT = Path(__file__).parents[2]
TABLE = "target=None, ignore=(), encoding=None, language=None"
SIGNATURES = {
    "knn": "data, query=None, k=3, *, metric=None, p=None, weights='uniform', regress=False, scale=None,"
    f" test=None, {TABLE}",
    "bayes": "prior, likelihood, *, evidence='E', language=None",
    "naive_bayes": "data, query=None, *, smoothing=0, smooth_prior=False, categorical=(), variance='sample',"
    f" test=None, {TABLE}",
    "text_bayes": "data, query=None, *, model='multinomial', smoothing=1, smooth_prior=False, text=None,"
    f" split=None, test=None, {TABLE}",
    "tree": "data, query=None, *, criterion='gain', binary=False, depth=None, categorical=(),"
    f" test=None, {TABLE}",
    "svm": "data, query=None, *, kernel='linear', C=None, gamma=None, degree=3, coef0=0, positive=None,"
    f" scale=None, test=None, {TABLE}",
    "metrics": f"data=None, predicted=None, positive=None, *, tp=None, fp=None, fn=None, tn=None, {TABLE}",
    "roc": f"data, score, positive, *, {TABLE}",
}
VISIT_EVERY_FRONT_END = """
import json, runpy, tempfile, pathlib, click
from click.testing import CliRunner
import tutor
from tutor.bank.library import Bank
from tutor.cli.main import main
from tutor.methods.registry import topic_title
from tests.web.servers import client_of, new_site

pathlib.Path("points.csv").write_text("x,y\\n1,2\\n3,8\\n")
client = client_of(new_site(pathlib.Path(tempfile.mkdtemp(dir="."))))
solve = main.get_command(None, "solve")
sections = runpy.run_path("generate.py")["command_sections"]
print(json.dumps({
    "listed": CliRunner().invoke(main, ["solve", "--help"]).output,
    "command": CliRunner().invoke(main, "solve mean-point points.csv --times 2 --format json".split()).output,
    "python": [float(step.value) for step in tutor.mean_point("points.csv").steps.values()],
    "names": tutor.__all__,
    "sample": client.post("/solve/mean-point", data={"do": "sample"}, follow_redirects=True).text,
    "page": client.post("/solve/mean-point", data={"data": "x,y\\n1,2\\n3,80"}, follow_redirects=True).text,
    "reference": "".join(sections(solve, click.Context(solve, info_name="tutor solve"))),
    "topics": [summary.topic for summary in Bank().summaries()],
    "title": topic_title("clustering", "zh"),
    "solution": str(tutor.draw("mean-point", 1, language="en").solution),
}))
"""


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_python_functions_keep_their_signatures(name):
    parameters = inspect.signature(getattr(tutor, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == f"({SIGNATURES[name]})"


@pytest.mark.parametrize("method", methods().values(), ids=methods())
def test_every_solver_is_declared_and_found(method):
    problems = vars(method.load("problems"))
    defined = {problems[name] for name in problems if name.startswith("solve")}
    assert {find_solver(name) for name in method.solvers} == defined


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("area", ["solve", *(method.catalogue for method in methods().values())])
def test_only_a_remedy_for_the_terminal_names_an_option_or_a_command(area, language):
    for key, text in area_entries(area, language).items():
        assert key.endswith("@terminal") or not re.search(r"--[a-zA-Z]|tutor \w", text), key


def test_a_problem_leads_to_the_methods_that_can_work_it():
    assert methods_for("knn.two-ks", "week-3") == {"knn"}
    assert methods_for("bayes", "bayes") == {"bayes", "naive-bayes", "text-bayes"}
    assert methods_for("roc.pr", "roc") == {"metrics", "roc"}
    assert methods_for("formula", "trees") == {"tree"}
    assert methods_for(None, "models") == set()


def test_a_topic_has_a_title_or_goes_by_its_id():
    titles = [topic_title(topic, "en") for topic in ("trees", "models", "week-3")]
    assert titles == ["Decision trees", "Other models", "week-3"]


def test_a_long_tables_classes_are_shown_as_read():
    rows = [["x", "类别"], *([x, "违约" if x == 20 else "正常"] for x in range(40))]
    assert "as read: 正常, 违约." in str(tutor.knn(rows, [1], language="en"))
    assert "as read: 正常, 违约." in str(tutor.roc(rows[:1] + rows[19:23], "x", "正常", language="en"))


def test_a_new_method_needs_only_its_own_files(tmp_path):
    for folder in ("tutor", "templates", "problems"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "tests" / "samples" / "new-method", tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "docs" / "generate.py", tmp_path)
    program = f"import sys; sys.path.insert(1, {str(ROOT)!r})\n{VISIT_EVERY_FRONT_END}"
    seen = json.loads(subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path))
    assert re.search("mean-point +Find the mean of the rows", seen["listed"])
    assert [step["value"] for step in json.loads(seen["command"])["steps"]] == [4, 10]
    assert seen["python"] == [2, 5] and "mean_point" in seen["names"]
    assert "Multiply by" in seen["sample"] and "7,9</textarea>" in seen["sample"]
    assert "<mn>41</mn>" in seen["page"]
    assert "## tutor solve mean-point" in seen["reference"] and "`--times" in seen["reference"]
    assert seen["topics"][-1] == "models" and seen["topics"][0] == "clustering" and seen["title"] == "聚类"
    assert "Mean of x" in seen["solution"]
