"""This module builds the class report: the spread of marks, how each part behaved, and what to reteach."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean, median

from tutor.course.assignment import AssignedPart, Assignment, Sheet
from tutor.course.documents import document
from tutor.course.marks.results import PartResult, Result, figure
from tutor.course.reports.statistics import Coincidence, coincidences, discrimination
from tutor.documents.document import Block, Document, Heading, Panel, Paragraph, Section, Table
from tutor.documents.figures import Bar, bars, histogram
from tutor.explain.words import Words
from tutor.language import Rich, phrase, say
from tutor.pages.feedback import mistake_text
from tutor.parts.number import as_asked
from tutor.steps.record import Step

HARD, EASY, WEAK = 0.4, 0.9, 0.2  # share of the marks earned, twice; and discrimination
MOST_MISTAKES = 10
MOST_MATCHES = 20


def report_document(assignment: Assignment, results: Sequence[Result], made: datetime) -> Document:
    # A student whose every answer is late has no marks yet, which is not a total of nought.
    marked = [one for one in results if any(map(_is_marked, one.parts))]
    return document(assignment, "report", _Report(assignment, results, marked).blocks(made))


def _is_marked(part: PartResult) -> bool:
    return bool(part.override or (part.typed.strip() and part.mark is not None))


@dataclass(frozen=True)
class _Report:
    assignment: Assignment
    everyone: Sequence[Result]
    marked: Sequence[Result]

    def words(self, key: str, /, **values: object) -> Rich:
        return phrase(f"report.{key}", self.assignment.language, **values)

    def table(self, keys: Sequence[str], rows: Iterator[tuple[Rich, ...]]) -> Table:
        return Table(tuple(self.words(f"headings.{key}") for key in keys), tuple(rows), row_headers=True)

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
        yield Section(self.words("matches.title"), tuple(self.matches()))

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
        for number, variant in enumerate(self.assignment.variants(self.sheet(self.marked[0])), 1):
            words = Words(language, variant)
            yield Heading((f"{number}. ", *words.fill(variant.problem.title.get(language))))
            asked = {f"{number}{part.letter}": part.question(words) for part in variant.parts}
            measured = {part: self.measure(places[part]) for part in asked}
            shares = ((part, share) for part, (share, _) in measured.items() if share is not None)
            if earned := [Bar(part, share, _percent(share)) for part, share in shares]:
                yield bars(earned, language, top=1)
            rows = (((part,), asked[part], *cells) for part, (_, cells) in measured.items())
            yield self.table(("part", "asks", "earned", "discrimination", "blank", "remark"), rows)

    def measure(self, at: int) -> tuple[float | None, tuple[Rich, ...]]:
        """Return the share of a part's marks that was earned, and the cells of its row."""
        pairs = [(one.parts[at], one.total or 0) for one in self.marked if one.parts[at].mark is not None]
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
        return share, ((_percent(share),), (shown,), (str(blank),), worded)

    def sheet(self, result: Result) -> Sheet:
        return self.assignment.sheets.get(result.version or result.id, self.assignment.first_sheet)

    def mistakes(self) -> Iterator[Block]:
        made: dict[tuple[int, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for result, item, part in self.answers():
            for mistake in part.mistakes:
                made[item.question, mistake][result.id].append(part.part)
        commonest = sorted(made, key=lambda found: -len(made[found]))[:MOST_MISTAKES]
        yield Paragraph(self.words("mistakes.how" if made else "mistakes.none"), quiet=bool(made))
        if made:
            rows = (self.mistake(*one, made[one]) for one in commonest)
            yield self.table(("students", "parts", "reteach"), rows)

    def mistake(self, question: int, mistake: str, parts: dict[str, list[str]]) -> tuple[Rich, ...]:
        example = next(result for result in self.marked if result.id in parts)
        variant = self.assignment.variants(self.sheet(example))[question]
        count = f"{len(parts)} ({_percent(len(parts) / len(self.marked))})".replace(" ", "\xa0")
        where = ", ".join(sorted({part for own in parts.values() for part in own}))
        return (count,), (where,), mistake_text(variant, mistake, self.assignment.language)

    def answers(self) -> Iterator[tuple[Result, AssignedPart, PartResult]]:
        """Yield the answers that count and that lost marks."""
        for result in self.marked:
            for item, part in zip(self.assignment.parts.values(), result.parts, strict=True):
                if part.mark is not None and part.mark < part.out_of:
                    yield result, item, part

    def matches(self) -> Iterator[Block]:
        wrong: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
        for result, _, part in self.answers():
            if part.value is not None and not part.mistakes:
                wrong[result.id, self.sheet(result).id][part.part] = part.value
        found = coincidences(self.keys() if wrong else {}, wrong)
        counts = {"wrong": found.wrong, "matching": found.matching}
        yield Paragraph(self.words("matches.summary", expected=figure(round(found.expected, 1)), **counts))
        if found.matches:
            yield Paragraph(self.words("matches.how", most=MOST_MATCHES), quiet=True)
            rows = map(self.match, found.matches[:MOST_MATCHES])
            yield self.table(("student", "whose", "parts", "chance"), rows)

    def keys(self) -> dict[str, dict[str, float]]:
        """Return the keys of every sheet, since an absent student's can be copied too."""
        known = {
            self.sheet(result).id: {p.part: p.key_value for p in result.parts if p.key_value is not None}
            for result in self.marked
        }
        return {id: known.get(id) or self.solved(sheet) for id, sheet in self.assignment.sheets.items()}

    def solved(self, sheet: Sheet) -> dict[str, float]:
        variants = self.assignment.variants(sheet)
        steps = (variant.solution.results.get(part.step) for variant in variants for part in variant.parts)
        pairs = zip(self.assignment.parts, steps, strict=True)
        return {number: as_asked(step.defined, step) for number, step in pairs if isinstance(step, Step)}

    def match(self, match: Coincidence) -> tuple[Rich, ...]:
        sheets, lettered = self.assignment.sheets, self.assignment.lettered
        student = match.student if lettered else f"{match.student} {sheets[match.student].name}".strip()
        other = f"{match.sheet} {sheets[match.sheet].name}".strip()
        whose = phrase("page.version", self.assignment.language, version=other) if lettered else (other,)
        return (student,), whose, (", ".join(match.parts),), self.chance(match.chance)

    def chance(self, chance: float) -> Rich:
        if chance < 0.001:
            return self.words("matches.rare")
        if chance > 0.5:
            return self.words("matches.usual")
        return self.words("matches.one-in", count=f"{float(f'{1 / chance:.2g}'):,.0f}")


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{int(share * 100 + 0.5)}%"
