"""Times every command and the Python interface on inputs drawn afresh, and prints a Markdown table.

    python -m tests.benchmarks.speed [--large] [--only WORD] [--peer "NAME=COMMAND"]

`--large` adds ten times the students and rows. A peer's command is timed alike. Not for Windows.
"""

import argparse
import csv
import json
import os
import random
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FIVE = "knn-vote bayes-posterior confusion-metrics gain-ratio roc-auc"
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
RNG = random.Random()


class Bench:
    def __init__(self, only):
        self.only = only

    def wants(self, label):
        return self.only.lower() in label.lower()

    def time(self, label, command, runs=1, typed="", needed=False):
        """The median run. CPU time includes child processes, and memory is that of the largest.

        `-RUN` in a name becomes the run's number, so that no run finds the files of another.
        """
        if self.wants(label) or needed:
            commands = ([word.replace("-RUN", f"-{run}") for word in command] for run in range(runs))
            cpu, wall, memory = sorted(_run(one, typed) for one in commands)[runs // 2]
            print(f"| {label} | {cpu:.2f} | {wall:.2f} | {memory:.0f} |", flush=True)

    def tutor(self, label, arguments, **settings):
        self.time(label, [sys.executable, "-m", "tutor", *shlex.split(arguments)], **settings)

    def python(self, label, program):
        self.time(label, [sys.executable, "-c", f"import tutor\n{program}"])


def _run(command, typed):
    start = time.perf_counter()
    with open("output", "wb") as output:  # noqa: PTH123
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=subprocess.STDOUT)
        process.stdin.write(typed.encode())
        process.stdin.close()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, Path("output").read_text(encoding="utf-8")[-2000:]
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / per_megabyte


def write_table(name, header, rows):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])


def small_commands(bench):
    data = shlex.quote(str(EXAMPLES / "data"))
    for label, arguments in {
        "`--help`": "--help",
        "`list`": "list",
        "`show`, with the solution": "show gain-ratio --solution",
        "`show`, as PDF": "show gain-ratio --solution --out one.pdf",
        "`solve knn`, 6 rows": f"solve knn {data}/points.csv --query 3,4",
        "`solve tree`, 10 rows": f"solve tree {data}/picnics.csv",
        "`solve svm`, 6 rows": f"solve svm {data}/points.csv",
        "`solve bayes`": "solve bayes --prior a=0.3,b=0.7 --likelihood a=0.8,b=0.1",
        "`practice`, to the first question": "practice --profile profile.json",
        "`progress`": "progress --profile profile.json",
    }.items():
        bench.tutor(label, arguments, runs=5)
    bench.tutor("`demo`", "demo")
    if bench.wants("`generate` `answer` one sheet"):
        bench.tutor("`generate`, one sheet", "generate --out mine", needed=True)
        bench.tutor("`answer`, one sheet", "answer mine", typed="0.3\n" * 80)
    if bench.wants("`new` `check`"):
        bench.tutor("`new`", "new mine", needed=True)
        bench.tutor("`check`, one problem", "check mine.yaml")


def sheets(bench):
    pdf = "generate --format pdf"
    for label, command in {
        "`generate`, 300 HTML sheets and solutions": "generate --out html-RUN",
        "`generate`, 300 as PDF, with print files": f"{pdf} --out pdf-RUN",
        "`generate`, 300 as PDF with `--no-solutions`": f"{pdf} --no-solutions --out papers-RUN",
        "`export moodle`, 300 variants": "export moodle --out pool-RUN.xml",
        "`export canvas`, 300 variants": "export canvas --out pool-RUN.zip",
    }.items():
        bench.tutor(label, f"{command} {FIVE} --copies 300", runs=5)


def a_class(bench, students):
    if not bench.wants("class"):
        return
    course, of = f"course{students}", f"class of {students:,}"
    folder, roster = f"{course}/hw1", [[f"s{number}", f"Sample {number}"] for number in range(students + 2)]

    def set_work(label, weight):
        settings = {"problems": FIVE.split(), "due": "2099-01-01 12:00", "weight": weight}
        Path("hw1.yaml").write_text(json.dumps(settings), encoding="utf-8")
        bench.tutor(f"{label}, {of}", f"generate hw1.yaml --out {folder}")

    write_table("roster.csv", ["id", "name"], roster[:-2])
    bench.tutor(f"`course`, {of}", f"course {course} --roster roster.csv")
    set_work("`generate`", 1)
    write_table("roster.csv", ["id", "name"], roster[:-1])
    bench.tutor(f"One late joiner, {of}", f"course {course} --roster roster.csv")
    bench.tutor(f"`key`, {of}", f"key {folder} --json")
    first = write_answers()
    bench.tutor(f"`grade`, {of}, a third of the answers wrong", f"grade {folder} answers.xlsx")
    write_table("roster.csv", ["id", "name"], roster)
    bench.tutor(f"One late joiner, once the work is marked, {of}", f"course {course} --roster roster.csv")
    write_table("one.csv", ["id", "1b", "2a"], [[roster[-1][0], "0.3", "0.4"]])
    bench.tutor(f"One more submission, {of}", f"grade {folder} one.csv")
    bench.tutor(f"`override`, {of}", f"override {folder} {first} 1a 0.5")
    bench.tutor(f"`extend`, {of}", f"extend {folder} {first} 2099-02-01")
    set_work("A new weight", 2)
    start = time.time()
    bench.tutor(f"`drop`, with every student's feedback, {of}", f"drop {folder} 2d")
    until_current = Path(folder, "graded", "marks.csv").stat().st_mtime - start
    print(f"| `drop`, until the table of marks is written, {of} | | {until_current:.2f} | |")
    bench.tutor(f"`report`, {of}", f"report {folder}")
    bench.tutor(f"`gradebook`, {of}", f"gradebook {folder} --into roster.csv --out {course}.csv")


def write_answers():
    """In a process of its own, since a child's peak memory counts that of its parent."""
    program = "from tests.benchmarks.speed import answers_from_keys; print(answers_from_keys())"
    settings = {"env": os.environ | {"PYTHONPATH": str(EXAMPLES.parent)}, "text": True}
    return subprocess.check_output([sys.executable, "-c", program], **settings).strip()


def answers_from_keys():
    from tutor.tables.writers import OutputSheet, workbook_bytes

    students = json.loads(Path("output").read_bytes())["students"]

    def typed(place, part):
        if RNG.random() > 1 / 3:
            return part["answer"]
        if part["value"] is None:
            return RNG.choice(students)["parts"][place]["answer"]
        return f"{part['value'] * RNG.uniform(0.4, 1.3):.3f}"

    header = ["id", *(part["part"] for part in students[0]["parts"])]
    rows = [[student["id"], *(typed(*each) for each in enumerate(student["parts"]))] for student in students]
    Path("answers.xlsx").write_bytes(workbook_bytes([OutputSheet("Answers", [header, *rows])]))
    return students[0]["id"]


def tables(bench, rows):
    def categories():
        values = [RNG.choice("abc") for _ in range(10)]
        is_yes = (values[0] == "a" or values[1] == values[2]) != (RNG.random() < 0.15)
        return [*values, "yes" if is_yes else "no"]

    def point():
        label = RNG.randrange(2)
        return [*(f"{RNG.gauss(label, 1):.3f}" for _ in range(4)), "AB"[label]]

    def scored():
        actual = RNG.randrange(2)
        score = RNG.gauss(actual, 1)
        return [f"{score:.5f}", int(score > 0.5), actual]

    def text():
        label = RNG.randrange(2)
        return [" ".join(f"w{RNG.randrange(2000) + 500 * label}" for _ in range(12)), "AB"[label]]

    write_table("categories.csv", [*"ABCDEFGHIJ", "class"], (categories() for _ in range(rows)))
    write_table("points.csv", [*"wxyz", "class"], (point() for _ in range(rows)))
    write_table("scores.csv", ["score", "guess", "actual"], (scored() for _ in range(rows)))
    write_table("texts.csv", ["text", "class"], (text() for _ in range(rows)))
    for label, arguments in {
        "tree`, 10 columns": "tree categories.csv",
        "tree`, as JSON": "tree categories.csv --format json",
        "knn`, 4 columns": "knn points.csv --query 0,1,0,1 --k 5",
        "naive-bayes`": "naive-bayes points.csv --query 0,1,0,1",
        "text-bayes`": "text-bayes texts.csv --query 'w1 w700 w2200'",
        "metrics`": "metrics scores.csv --predicted guess",
        "roc`": "roc scores.csv --score score --positive 1",
    }.items():
        bench.tutor(f"`solve {label}, {rows:,} rows", f"solve {arguments}")


def from_python(bench):
    spellings = ["{}/{}", "0.{}{}", "{}.{}%", r"\frac{{{}}}{{{}}}", "P = {}/{} ≈ 0.7"]
    spellings += ["√{}/{}", "{}分之{}", "log2({})/{}"]
    bench.python(
        "Python: `check_answer` on 100,000 new answers",
        f"from random import choice, randint\nfor _ in range(100_000): tutor.check_answer('24/31', "
        f"choice({spellings}).format(randint(1, 999), randint(1, 999)))",
    )
    bench.python(
        "Python: draw and mark 300 problems",
        "for _ in range(300): tutor.draw('gain-ratio').mark(a='0.9', b='0.4', c='0.5')",
    )


def slowest_problem():
    from tutor.bank.drawing import draw
    from tutor.bank.library import Bank
    from tutor.pages.variant_view import VariantView

    def milliseconds(problem, count):
        start = time.process_time()
        for _ in range(count):
            variant = draw(problem, str(RNG.random()))
            for solved in (False, True):
                VariantView(variant, "en", solved).render("html")
        return (time.process_time() - start) * 1000 / count

    bank = Bank()
    problems = [bank.problem(summary.id) for summary in bank.summaries()]
    times = {problem.id: (milliseconds(problem, 2), milliseconds(problem, 50))[1] for problem in problems}
    slowest = max(times, key=times.get)
    mean = sum(times.values()) / len(times)
    print(
        f"\nTo draw, solve and render a problem: {mean:.1f} ms on average; {slowest} {times[slowest]:.1f} ms."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true")
    parser.add_argument("--only", default="", metavar="WORD")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    options = parser.parse_args()
    bench = Bench(options.only)
    print("| Work | CPU s | Wall s | Peak MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        small_commands(bench)
        sheets(bench)
        for name, _, command in (peer.partition("=") for peer in options.peer):
            bench.time(name, shlex.split(command), needed=True)
        for times in (1, 10)[: 1 + options.large]:
            a_class(bench, 1000 * times)
            tables(bench, 10_000 * times)
        if options.large:
            bench.tutor("`generate`, 1,000 as PDF", f"generate {FIVE} --copies 1000 --format pdf --out many")
        from_python(bench)
        os.chdir(EXAMPLES)
    if bench.wants("problem"):
        slowest_problem()


if __name__ == "__main__":
    main()
