"""This module builds the class report: the spread of marks, how each part behaved, and what to reteach."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import fmean, median

from tutor.course.assignment import Assignment
from tutor.course.documents import document
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.model import Student
from tutor.course.reports import findings
from tutor.course.reports.findings import MarkedClass, Mistake, ReportWords, percent
from tutor.course.reports.statistics import discrimination
from tutor.documents.document import Block, Document, Heading, Panel, Paragraph, Section
from tutor.documents.figures import Bar, bars, histogram
from tutor.explain.words import Words
from tutor.language import Rich, say

HARD, EASY, WEAK = 0.4, 0.9, 0.2  # share of the marks earned, twice; and discrimination


def report_document(assignment: Assignment, results: Sequence[Result], made: datetime) -> Document:
    # A student whose every answer is late has no marks yet, which is not a total of nought.
    marked = [one for one in results if any(map(_is_marked, one.parts))]
    students = {one.id: one for one in assignment.students.values()}
    blocks = _Report(assignment.language, students, assignment, results, marked).blocks(made)
    return document(assignment, "report", blocks)


def _is_marked(part: PartResult) -> bool:
    return bool(part.override or (part.typed.strip() and part.mark is not None))


@dataclass(frozen=True)
class _Report(ReportWords):
    assignment: Assignment
    everyone: Sequence[Result]
    marked: Sequence[Result]

    @cached_property
    def work(self) -> MarkedClass:
        students = self.assignment.students
        return MarkedClass(
            self.assignment, {students.get(one.id, Student(one.id)).id: one for one in self.marked}
        )

    def blocks(self, made: datetime) -> Iterator[Block]:
        yield Paragraph(self.words("made", time=self.assignment.time_text(made)), quiet=True)
        submitted = sum(one.submitted or one.total is not None for one in self.everyone)
        yield Paragraph(self.words("handed-in", count=submitted, students=len(self.everyone)))
        yield from self.left_out()
        if not self.marked:
            yield Paragraph(self.words("nothing"))
            return
        yield Section(self.words("spread.title"), tuple(self.spread()))
        yield Section(self.words("mistakes.title"), tuple(self.mistakes()))
        yield Section(self.words("parts.title"), tuple(self.parts()))
        yield from self.statements(findings.missed_statements([self.work], self.language))
        memory = self.work.assignment.memory
        yield self.matches(findings.matching_answers([self.work], self.language, memory, with_absent=True))

    def left_out(self) -> Iterator[Block]:
        counted, between = {one.id for one in self.marked}, say("classroom.between", self.assignment.language)
        named = defaultdict(list)
        for one in self.everyone:
            if one.pending:
                named["in-part" if one.id in counted else "waiting"].append(one.id)
            elif one.id not in counted:
                named["not-counted" if one.submitted else "absent"].append(one.id)
        about = {key: {"count": len(ids), "students": between.join(ids)} for key, ids in named.items()}
        lines = tuple(Paragraph(self.words(f"left-out.{key}", **about[key])) for key in about)
        if lines:
            yield Panel("waiting" if any(one.pending for one in self.everyone) else "note", (), lines)

    def spread(self) -> Iterator[Block]:
        totals, out_of = [one.total or 0 for one in self.marked], self.marked[0].out_of
        middle = {"mean": figure(fmean(totals)), "median": figure(median(totals))}
        ends = {"lowest": figure(min(totals)), "highest": figure(max(totals))}
        yield Paragraph(self.words("spread.summary", out_of=figure(out_of), **middle, **ends))
        yield histogram(totals, self.assignment.language, top=out_of)

    def parts(self) -> Iterator[Block]:
        yield Paragraph(self.words("parts.how"), quiet=True)
        language, places = self.assignment.language, {n: at for at, n in enumerate(self.assignment.parts)}
        for number, variant in enumerate(self.assignment.variants(self.work.sheet(self.marked[0])), 1):
            words = Words(language, variant)
            yield Heading((f"{number}. ", *words.fill(variant.problem.title.get(language))))
            asked = {f"{number}{part.letter}": part.question(words) for part in variant.parts}
            measured = {part: self.measure(places[part]) for part in asked}
            shares = ((part, share) for part, (share, _) in measured.items() if share is not None)
            if earned := [Bar(part, share, percent(share)) for part, share in shares]:
                yield bars(earned, language, top=1)
            rows = (((part,), asked[part], *cells) for part, (_, cells) in measured.items())
            yield self.table(("part", "asks", "earned", "discrimination", "blank", "remark"), rows)

    def measure(self, at: int) -> tuple[float | None, tuple[Rich, ...]]:
        """Return the share of a part's marks that was earned, and the cells of its row."""
        pairs = [(one.parts[at], one.earned) for one in self.marked if one.parts[at].mark is not None]
        share, spread, blank = None, None, sum(part.verdict == "blank" for part, _ in pairs)
        if pairs and pairs[0][0].dropped:
            remark, blank = "dropped", 0
        elif len(self.marked) - len(pairs) > sum(_is_marked(part) for part, _ in pairs):
            remark = "waiting"  # blanks are marked at once, and must not speak for the class
        else:
            marks = [part.mark or 0 for part, _ in pairs]
            share = fmean(marks) / pairs[0][0].out_of
            spread = discrimination(marks, [total for _, total in pairs])
            # In a small class a low correlation is often luck, so it must be low by more than its error.
            is_weak = spread is not None and spread + 1.64 / len(marks) ** 0.5 < WEAK
            remark = "hard" if share < HARD else "easy" if share > EASY else "weak" if is_weak else ""
        shown = "–" if spread is None else f"{spread:z.2f}".replace("-", "−")
        worded = self.words(f"parts.remarks.{remark}") if remark else ()
        return share, ((percent(share),), (shown,), (str(blank),), worded)

    def mistakes(self) -> Iterator[Block]:
        made = findings.common_mistakes([self.work], self.language)
        yield Paragraph(self.words("mistakes.how" if made else "mistakes.none"), quiet=bool(made))
        if made:
            yield self.table(("students", "parts", "reteach"), map(self.mistake, made))

    def mistake(self, mistake: Mistake) -> tuple[Rich, ...]:
        count = f"{len(mistake.students)}\xa0({percent(len(mistake.students) / len(self.marked))})"
        return (count,), (", ".join(sorted(mistake.parts)),), mistake.text
