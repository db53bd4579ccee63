import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "tutor"
POINTS = str(SOURCE.parent / "examples" / "data" / "points.csv")
ORDER = [
    *("errors", "files", "digests", "language", "workers", "maths", "steps", "answers", "marking"),
    *("documents", "explain", "tables", "methods", "parts", "bank", "pages", "authoring"),
    *("handwriting", "scans", "lti", "course", "practice", "lms", "api", "web", "cli"),
]


def nodes_of(package):
    paths = [*(SOURCE / package).rglob("*.py"), *SOURCE.glob(f"{package}.py")]
    return [(path, node) for path in paths for node in nodes_that_run(ast.parse(path.read_bytes()))]


def nodes_that_run(node):
    yield node
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from nodes_that_run(child)


def test_every_package_has_a_place_in_the_order():
    found = {
        path.stem for path in SOURCE.iterdir() if path.suffix == ".py" or (path / "__init__.py").exists()
    }
    assert found - {"__init__", "__main__"} == set(ORDER)


@pytest.mark.parametrize("package", ORDER)
def test_a_package_imports_only_those_before_it(package):
    allowed = ORDER[: ORDER.index(package) + 1]
    for path, node in nodes_of(package):
        if isinstance(node, ast.Import | ast.ImportFrom):
            within = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for top, name, *_ in (f"{within}{alias.name}.".split(".") for alias in node.names):
                assert top != "tutor" or name in allowed, f"{path} imports tutor.{name}"


@pytest.mark.parametrize("package", ORDER)
def test_no_text_is_ever_run_as_python(package):
    for path, node in nodes_of(package):
        if isinstance(node, ast.Call):
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            assert called not in ("eval", "exec", "sympify", "parse_expr"), path


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [
        (["--help"], {"yaml", "jinja2", "lark", "pydantic", "numpy", "sympy"}),
        (["list"], {"jinja2", "lark", "pydantic", "numpy", "sympy"}),
        (["show", "gain-ratio", "--solution"], {"sympy", "typst", "openpyxl", "flask"}),
        (["solve", "knn", POINTS, "--query", "3,4"], {"pydantic", "numpy", "sympy", "typst", "openpyxl"}),
        (["solve", "tree", POINTS, "--format", "json"], {"pydantic", "sympy", "typst", "openpyxl"}),
    ],
)
def test_a_command_loads_only_what_it_needs(arguments, unneeded):
    program = "import sys; from tutor.cli.main import main; main(standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program, *arguments]).split()
    assert not unneeded & {name.decode(errors="replace") for name in loaded}


def test_no_template_with_macros_switches_escaping():
    """Threads share an imported template's switch, so one could leave it off for another's page."""
    files = (path for path in (SOURCE.parent / "templates").rglob("*") if path.is_file())
    switching = [path for path in files if re.search(rb"\{%-? *autoescape", path.read_bytes())]
    assert not [path for path in switching if re.search(rb"\{%-? *macro", path.read_bytes())]
