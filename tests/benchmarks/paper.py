"""Mark simulated papers from simulated scans: python -m tests.benchmarks.paper GLYPHS.npz [options]

training/README.md describes the file of glyphs. Each wrong mark is described on standard error.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from threadpoolctl import threadpool_limits

from tests.benchmarks.speed import FIVE
from tests.handwriting.writers import CROSSINGS, Writer, load_digits
from tests.scans.sheets import SCALE, photographed, printed, saved
from tests.students import WORKINGS
from tests.students.kinds import plain
from tests.students.student import SHARE, Number, Student
from tutor.bank.drawing import draw as draw_variant
from tutor.bank.library import Bank
from tutor.documents.document import Document
from tutor.explain.words import Words
from tutor.handwriting.deciding import decide
from tutor.handwriting.ids import match_id
from tutor.marking.marker import Policy, mark_question
from tutor.scans.codes import page_code
from tutor.scans.drawing import draw
from tutor.scans.layout import lay_out
from tutor.scans.locating import LocatedPage, locate
from tutor.scans.pictures import ScanFile
from tutor.scans.reading import read_page

MEDIA = (
    "grey, 200 dpi",
    "photo",
    "1-bit, 300 dpi",
    "grey, 150 dpi",
    "photo",
    "1-bit, 200 dpi",
    "1-bit, 150 dpi",
)
FORMS = ("decimals", "decimal commas", "fractions", "percentages")
MANNERS = ("in the cells", "ignoring the cells")
ROSTER = [str(20270001 + n) for n in range(120)]  # the hardest case: each id is one digit from many others
CPU = Counter()


class Sitter(Student):
    """This student gets 70% of numbers right, 10% one digit out, and 20% otherwise wrong."""

    def __init__(self, dice, form, carries_errors):
        super().__init__(seed=dice.random())
        self.form, self.carries_errors, self.kinds = form, carries_errors, {}

    def writes(self, letter, value, within=SHARE, form="decimals", **mistaken):
        dice, number = self.dice, Number(value, form, within)
        text = self.spelt(number)
        (kind,) = dice.choices(("right", "one digit out", "otherwise wrong"), (7, 1, 2))
        if kind == "one digit out":
            place = dice.choice([at for at, character in enumerate(text) if character.isdigit()])
            text = text[:place] + dice.choice("0123456789".replace(text[place], "")) + text[place + 1 :]
        elif kind == "otherwise wrong":
            size = max(abs(value), 3) if form == "count" or abs(value) > 1 else min(3 * abs(value), 1) or 1
            is_named = mistaken and dice.random() < 0.5
            wrong = (
                dice.choice([*mistaken.values()])
                if is_named
                else dice.uniform(0, 2 * size if size > 1 else size)
            )
            text = self.spelt(number._replace(value=wrong if is_named or value >= 0 else -wrong))
        self.answers[letter], self.kinds[letter] = text, kind
        if kind == "right" or not self.carries_errors:
            return value
        meant = float(Fraction(text.replace(",", ".").rstrip("%"))) / (100 if "%" in text else 1)
        return meant if within[0] <= meant <= within[1] else value

    def spelt(self, number):
        value, text = number.value, self.written(number, 3)
        fraction = Fraction(value).limit_denominator(200)
        if self.form == "fractions" and abs(fraction - value) < 1e-12:
            return str(fraction)
        if self.form == "percentages" and number.within == SHARE and number.form == "decimals":
            return f"{100 * float(text):.1f}%"
        if "." in text and abs(float(text) - value) < 1e-12:
            text = text.rstrip("0").rstrip(".")
        return text.replace(".", ",") if self.form == "decimal commas" else text

    def choice(self, letter, ranked, count):
        return ranked[:count] if self.dice.random() < 0.8 else self.dice.sample(ranked, count)


class Question(NamedTuple):
    variant: object
    written: dict  # what each part truly says
    kinds: dict  # of the numbers
    spaces: dict


class Paper(NamedTuple):
    questions: list
    groups: tuple  # the rows of the table that it counts in
    student: str
    boxes: dict | None  # by the part's number; None if the page was not located


@contextmanager
def timed(stage):
    start = time.process_time()
    yield
    CPU[stage] += time.process_time() - start


def sat(problem, dice, form, carries_errors):
    variant = draw_variant(problem, str(dice.random()))
    words, student = Words("en", variant), Sitter(dice, form, carries_errors)
    # A student who reaches an impossible value leaves the rest blank.
    with suppress(ArithmeticError, ValueError):
        WORKINGS[problem.id](student, plain(variant.data))
    # A vector's combs are read and decided just as its components' would be, if each were a part.
    variant.parts = [one for part in variant.parts for one in part.components]
    spaces = {part.letter: part.answer_space(words) for part in variant.parts}
    written = {}
    for letter, space in spaces.items():
        answer = student.answers.get(letter)
        if letter in student.kinds and len(answer) <= space.cells:
            written[letter] = answer
        elif options := getattr(space, "options", ()):
            names = [variant.name(id, "en") for id in answer] if answer else dice.sample(options, 1)
            written[letter] = ", ".join(name for name in options if name in names)
    return Question(
        variant, written, {one: student.kinds[one] for one in student.kinds if one in written}, spaces
    )


def fill_in(writer, boxes, question, crosses_out):
    dice = writer.dice
    for letter, text in question.written.items():
        box = boxes[letter]
        for name, rect in box.options.items():
            if name in text.split(", "):
                writer.tick(rect)
            elif dice.random() < 0.02:
                writer.cancel(rect)
        if box.cells and crosses_out and dice.random() < 0.1:
            question.written[letter], question.kinds[letter] = "", "blank"
        elif box.cells:
            room = writer.write(box.rect, text)
            if crosses_out and question.kinds[letter] == "right":
                writer.cross_out(room, dice.choice(CROSSINGS))
                question.written[letter], question.kinds[letter] = "", "crossed out"


def captured(picture, medium, dice):
    """Return the file that a copier or a phone makes of a page, which may have been scaled in printing."""
    if medium == "photo":
        return saved([photographed(picture, dice.getrandbits(32), dice.uniform(0, 3))], "JPEG", quality=80)
    dpi, noise = int(medium[-7:-4]), np.random.default_rng(dice.getrandbits(32))
    size = [round(side / SCALE / 25.4 * dpi) for side in picture.size]
    shrunk = Image.new("L", size, 255)
    scale = dice.choice((1, 1, 0.96, 0.92))
    page = picture.filter(ImageFilter.GaussianBlur(0.5)).resize([round(side * scale) for side in size])
    shrunk.paste(page, [round(side * (1 - scale) / 2) for side in size])
    turned = shrunk.rotate(dice.uniform(-1.5, 1.5), Image.Resampling.BILINEAR, fillcolor=255)
    pixels = np.asarray(turned.rotate(dice.choice((0, 180)))) * np.float32(dice.uniform(0.92, 1))
    pixels += 5 * noise.standard_normal(pixels.shape, np.float32)
    for row, column in noise.integers(pixels.shape, size=(300, 2)):
        pixels[row : row + dice.randint(1, 2), column : column + dice.randint(1, 2)] = 60  # dust
    if medium.startswith("1-bit"):
        return saved([Image.fromarray(pixels > dice.uniform(135, 175))], "TIFF", compression="group4")
    return saved([Image.fromarray(pixels.clip(0, 255).astype(np.uint8))], "PDF", quality=75, resolution=dpi)


def scanned(content, code, page):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "scan")).write_bytes(content)
        with timed("opening and locating"):
            file = ScanFile(path, "scan")
            found = locate(partial(file.picture, 0), {code: page})
            file.close()
    if not isinstance(found, LocatedPage):
        return None
    with timed("cutting out and reading"):
        boxes, id_box = read_page(found)
    return boxes | {"id": id_box}


def one_page(questions, paper):
    """Return the answer page, after dropping any questions that do not fit on it."""
    spaces = {f"{n}{at}": space for n, one in enumerate(questions, 1) for at, space in one.spaces.items()}
    page, *more = lay_out(spaces, paper, id_cells=len(ROSTER[0]))
    return one_page(questions[:-1], paper) if more else (questions, page)


def simulated_paper(index, seed, problems, digits):
    """Return one page of six questions. Every tenth has its right answers crossed out, and some blanks."""
    dice, medium, crosses_out = Random(f"{seed} {index}"), MEDIA[index % len(MEDIA)], index % 10 == 9
    (form,) = dice.choices(FORMS, (7, 1, 1, 1))
    carries_errors, ignores_cells = dice.random() < 0.6, dice.random() < 0.12
    questions = [sat(problem, dice, form, carries_errors) for problem in dice.sample(problems, 6)]
    questions, page = one_page(questions, dice.choice(("a4", "letter")))
    code = page_code("benchmark", "A", "A", 0, page)
    picture = printed(draw(Document("Sample", "en", (), version="A"), {code: page}))
    writer, student = Writer(picture, digits, dice, ignores_cells), dice.choice(ROSTER)
    writer.write(page.id_box.rect, student)
    for n, question in enumerate(questions, 1):
        boxes = {letter: page.boxes[f"{n}{letter}"] for letter in question.spaces}
        fill_in(writer, boxes, question, crosses_out)
    groups = () if crosses_out else ("All", medium, form, MANNERS[ignores_cells])
    return Paper(questions, groups, student, scanned(captured(picture, medium, dice), code, page))


def count(paper, counts):
    student = match_id(paper.boxes["id"].seen, ROSTER).student
    counts["ids"].update(all=1, decided=bool(student), wrong=student not in (None, paper.student))
    for n, (variant, written, kinds, spaces) in enumerate(paper.questions, 1):
        found = {letter: paper.boxes[f"{n}{letter}"] for letter in spaces}
        boxes = {letter: box.seen for letter, box in found.items() if box.kind == "comb"}
        known = {letter: box.certain_text for letter, box in found.items() if letter not in boxes}
        with timed("deciding"):
            decisions = decide(variant, boxes, known, Policy())
        texts = {letter: decision.text for letter, decision in decisions.items()}
        for given, true in zip(mark_question(variant, texts), mark_question(variant, written), strict=True):
            letter, decision = true.part.letter, decisions[true.part.letter]
            is_decided, kind = not decision.is_doubtful, kinds.get(letter)
            is_named = is_decided and decision.is_value_sure and bool(given.mistakes)
            facts = {
                "all": 1,
                "decided": is_decided,
                "dependent": decision.is_dependent,
                "wrong": is_decided and given.mark != true.mark,
                "misread": letter in boxes and boxes[letter].best != true.typed.replace(",", "."),
                "named": is_named,
                "misnamed": is_named and given.mistakes != true.mistakes,
            }
            if found[letter].kind == "ticks":
                rows = ["ticks"] if paper.groups else []
            elif kind in ("crossed out", "blank"):
                rows = [kind]
            else:
                kind = "following through" if true.verdict == "follow-through" and kind == "right" else kind
                rows = [*paper.groups, kind] if kind and paper.groups else []
            for row in rows:
                counts[row].update(facts)
            if rows and facts["wrong"]:
                about = (variant.problem.id, letter, *rows[1:], written, texts, given.mark, true.mark)
                print("Wrong mark:", *about, file=sys.stderr)


def report(counts):
    print("| Numbers | Count | Best reading wrong | Decided | Waiting only for another box | Wrong marks |")
    print("|---|---|---|---|---|---|")
    kinds = ("right", "following through", "one digit out", "otherwise wrong")
    for row in ("All", *kinds, *sorted(set(MEDIA)), *MANNERS, *FORMS):
        if total := (one := counts[row])["all"]:
            shares = (f"{one[fact] / total:.1%}" for fact in ("misread", "decided", "dependent"))
            print(f"| {row[0].upper()}{row[1:]} | {total:,} |", " | ".join(shares), f"| {one['wrong']} |")
    numbers = counts["All"]
    print(f"\nWrong marks in 1,000 decided: {1000 * numbers['wrong'] / numbers['decided']:.2f}")
    print(f"Mistakes named: {numbers['named']}, of which {numbers['misnamed']} wrongly")
    print(f"Pages located: {counts['pages']['located']} of {counts['pages']['all']}")
    for row in ("ticks", "crossed out", "blank", "ids"):
        one = counts[row]
        print(f"{row}: {one['decided']} of {one['all']} decided, {one['wrong']} wrongly")


def sheet_seconds(copies=300):
    """Return the CPU time of one five-problem HTML sheet, by which that of a page is judged."""
    command = [sys.executable, "-m", "tutor", "generate", *FIVE.split(), "--copies", str(copies), "--out"]
    with tempfile.TemporaryDirectory() as folder:
        before = sum(os.times()[2:4])
        subprocess.run([*command, Path(folder, "sheets")], check=True, capture_output=True)
        return (sum(os.times()[2:4]) - before) / copies


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glyphs", type=Path)
    parser.add_argument("--source", default="semeion", help="an array in that file, which was not trained on")
    parser.add_argument("--numbers", type=int, default=3000)
    parser.add_argument("--seed", default="report")
    options = parser.parse_args()
    threadpool_limits(1)  # as the commands do, since idle threads only spin
    digits, problems = load_digits(options.glyphs, options.source), list(map(Bank().problem, WORKINGS))
    counts = defaultdict(Counter)
    while counts["All"]["all"] < options.numbers:
        paper = simulated_paper(counts["pages"]["all"], options.seed, problems, digits)
        counts["pages"].update(all=1, located=paper.boxes is not None)
        if paper.boxes:
            count(paper, counts)
    report(counts)
    for stage, seconds in (*CPU.items(), ("in all", CPU.total())):
        print(f"CPU {stage}: {1000 * seconds / counts['pages']['all']:.0f} ms a page")
    print(f"CPU for one HTML sheet: {1000 * sheet_seconds():.0f} ms")


if __name__ == "__main__":
    main()
