"""This module lays out the term's report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean, median

from tutor.course.marks.results import figure
from tutor.course.reports.findings import Mistake, ReportWords, percent
from tutor.course.reports.term_summary import FALL, LOW, RECENT, Standing, TermSummary
from tutor.course.resits import originals
from tutor.course.settings import zone_named
from tutor.documents.document import Block, Document, Heading, Panel, Paragraph, Section
from tutor.documents.figures import ShadedRow, histogram, shaded_grid
from tutor.language import Rich, say

MOST_COLUMNS = 100  # in the picture of the class; more students share columns
MOST_NAMED = 12  # beside one mistake
ROWS_IN_A_PICTURE = 45  # so that it fits a printed page
WEAK = 0.5  # of a skill's marks
WEAKEST = 3  # skills named for one student


def term_document(summary: TermSummary, made: datetime) -> Document:
    course, language = summary.course, summary.language
    title = say(
        "report.term.section-title" if summary.section else "report.term.title",
        language,
        section=summary.section,
    )
    blocks = _TermReport(language, course.students, summary).blocks(made)
    first = next(iter(course.assignments.values()), None)
    return Document(
        title, language, tuple(blocks), course.title, paper=first.settings.paper if first else "a4"
    )


@dataclass(frozen=True)
class _TermReport(ReportWords):
    summary: TermSummary

    def listed(self, texts: Sequence[str]) -> str:
        return say("classroom.between", self.language).join(texts)

    def day(self, time: float) -> str:
        zone = zone_named(self.summary.course.settings.time_zone or "UTC")
        return f"{datetime.fromtimestamp(time, zone):%Y-%m-%d}"

    def blocks(self, made: datetime) -> Iterator[Block]:
        summary, first = self.summary, next(iter(self.summary.course.assignments.values()), None)
        yield Paragraph(
            self.words("made", time=first.time_text(made) if first else self.day(made.timestamp())),
            quiet=True,
        )
        yield Paragraph(
            self.words("term.size", students=len(summary.standings), assignments=len(summary.assignments))
        )
        if not summary.skills:
            yield Paragraph(self.words("nothing"))
            yield Section(self.words("practice.title"), tuple(self.practice()))
            return
        yield Section(self.words("term.totals"), tuple(self.totals()))
        yield Section(self.words("skills.title"), tuple(self.skills()))
        yield Section(self.words("persistent.title"), tuple(self.mistakes()))
        yield from self.statements(summary.statements)
        yield self.matches(summary.matches)
        yield Section(self.words("behind.title"), tuple(self.behind()))
        yield Section(self.words("practice.title"), tuple(self.practice()))
        yield Section(self.words("skills.everyone"), tuple(self.everyone()))

    def totals(self) -> Iterator[Block]:
        course, standings = self.summary.course, self.summary.standings
        if totals := [one.total for one in standings if one.total is not None]:
            middle = {"mean": figure(round(fmean(totals), 1)), "median": figure(round(median(totals), 1))}
            ends = {"lowest": figure(round(min(totals), 1)), "highest": figure(round(max(totals), 1))}
            yield Paragraph(self.words("spread.summary", out_of=100, **middle, **ends))
            yield histogram(totals, self.language, top=100)
        else:
            yield Paragraph(self.words("term.no-totals"))
        if waiting := sum(not one.is_final for one in standings):
            yield Paragraph(self.words("term.waiting", count=waiting))
        # A resit has no weight of its own.
        weights = {name: one.settings.weight for name, one in course.assignments.items()}
        weights |= {name: weights[original] for name, original in originals(course.assignments).items()}
        rows = (
            (course.labels[name], figure(weights[name]), handed_in, percent(mean), waits)
            for name, handed_in, waits, mean in self.summary.assignments
        )
        yield self.table(("assignment", "weight", "handed-in", "mean", "waiting"), map(_cells, rows))
        if len(groups := self.groups()) > 1:
            yield self.table(
                ("section", "students", "mean", "behind", "practised"), map(_section_row, groups.items())
            )

    def groups(self) -> dict[str, list[Standing]]:
        groups: dict[str, list[Standing]] = {name: [] for name in (*self.summary.course.sections, "")}
        for one in self.summary.standings:
            groups[one.student.section].append(one)
        return {name or "–": own for name, own in groups.items() if own}

    def skills(self) -> Iterator[Block]:
        students = [one.skills for one in self.summary.standings if one.skills]
        size = -(-len(students) // MOST_COLUMNS)
        columns = [students[start : start + size] for start in range(0, len(students), size)]
        rows = []
        for number, (id, name) in enumerate(self.summary.skills.items(), 1):
            shares = [_mean([own[id] for own in column if id in own]) for column in columns]
            whole = _mean([own[id] for own in students if id in own])
            rows.append(ShadedRow(f"{number}. {name}", shares, percent(whole)))
        yield Paragraph(self.words("skills.pooled" if size > 1 else "skills.how", count=size), quiet=True)
        ends = (say("report.skills.strongest", self.language), say("report.skills.weakest", self.language))
        yield shaded_grid(rows, self.language, ends=ends)

    def everyone(self) -> Iterator[Block]:
        yield Paragraph(self.words("skills.each"), quiet=True)
        skills, groups = self.summary.skills, self.groups()
        yield Paragraph(
            (self.listed([f"{at}.\xa0{name}" for at, name in enumerate(skills.values(), 1)]),), quiet=True
        )
        for name, standings in groups.items():
            if len(groups) > 1:
                yield Heading((name,))
            rows = [
                ShadedRow(self.who(one.student.id), list(map(one.skills.get, skills)), _total(one))
                for one in standings
            ]
            for start in range(0, len(rows), ROWS_IN_A_PICTURE):
                yield shaded_grid(rows[start : start + ROWS_IN_A_PICTURE], self.language)

    def mistakes(self) -> Iterator[Block]:
        mistakes = self.summary.mistakes
        yield Paragraph(self.words("persistent.how" if mistakes else "mistakes.none"), quiet=bool(mistakes))
        for mistake in mistakes:
            yield Panel(
                "plain",
                self.words("persistent.counts", made=len(mistake.students), repeated=len(mistake.repeaters)),
                tuple(self.mistake(mistake)),
            )

    def mistake(self, mistake: Mistake) -> Iterator[Block]:
        yield Paragraph(mistake.text)
        counts = Counter(label for labels in mistake.students.values() for label in labels)
        where = [
            f"{label}\xa0({counts[label]})" for label in self.summary.course.labels.values() if counts[label]
        ]
        yield Paragraph(self.words("persistent.where", places=self.listed(where)), quiet=True)
        if repeaters := sorted(mistake.repeaters, key=lambda id: -len(mistake.students[id])):
            key = "persistent.who" if len(repeaters) <= MOST_NAMED else "persistent.who-most"
            yield Paragraph(
                self.words(key, students=self.listed(list(map(self.who, repeaters[:MOST_NAMED])))), quiet=True
            )

    def behind(self) -> Iterator[Block]:
        behind = [one for one in reversed(self.summary.standings) if one.warnings]
        yield Paragraph(self.words("behind.count", count=len(behind)))
        rule = {"low": LOW, "recent": RECENT, "among": RECENT + 1, "fall": round(100 * FALL)}
        yield Paragraph(self.words("behind.how", **rule), quiet=True)
        if behind:
            yield self.table(("student", "total", "why", "weakest", "answers"), map(self.warning, behind))

    def warning(self, one: Standing) -> tuple[Rich, ...]:
        why = [say(f"report.behind.{sign}", self.language) for sign in one.warnings if sign != "missing"]
        if one.missing:
            names = self.listed([self.summary.course.labels[name] for name in one.missing])
            why.append(say("report.behind.missing", self.language, names=names))
        weak = sorted((id for id in one.skills if one.skills[id] < WEAK), key=one.skills.__getitem__)
        skills = self.listed([self.summary.skills[id] for id in weak[:WEAKEST]])
        answers = one.practised.answers if one.practised else 0
        return _cells((self.who(one.student.id), _total(one), "\n".join(why), skills, answers))

    def practice(self) -> Iterator[Block]:
        standings = self.summary.standings
        keen = {one.student.id: one.practised for one in standings if one.practised}
        yield Paragraph(self.words("practice.count", count=len(keen), students=len(standings)))
        if keen:
            order = sorted(keen.items(), key=lambda found: -found[1].answers)
            rows = (
                (self.who(id), one.problems, one.answers, one.mastered, self.day(one.last))
                for id, one in order
            )
            yield self.table(("student", "problems", "answers", "mastered", "last"), map(_cells, rows))


def _cells(row: Sequence[object]) -> tuple[Rich, ...]:
    return tuple((str(cell),) for cell in row)


def _mean(shares: Sequence[float]) -> float | None:
    return fmean(shares) if shares else None


def _total(one: Standing) -> str:
    return percent(None if one.total is None else one.total / 100) + ("" if one.is_final else "*")


def _section_row(section: tuple[str, Sequence[Standing]]) -> tuple[Rich, ...]:
    name, students = section
    mean = _mean([one.total / 100 for one in students if one.total is not None])
    behind, keen = sum(bool(one.warnings) for one in students), sum(bool(one.practised) for one in students)
    return _cells((name, len(students), percent(mean), behind, keen))
