"""This module makes the one list of all that waits for the teacher, for the files and for the browser."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from tutor.course.assignment import AssignedPart, Assignment, Sheet
from tutor.course.documents import document, headings
from tutor.course.marks.deadlines import Deadline
from tutor.course.marks.results import UNCOUNTED, PartResult, Result, figure
from tutor.course.marks.snapshot import Snapshot
from tutor.course.model import UNKNOWN_PAPER, Query, Student, Submission
from tutor.course.notices import MOST_NAMED, MOST_REPEATED, notices_naming, with_detail
from tutor.digests import PROGRAM_VERSION, digest
from tutor.documents.document import Block, Document, Items, Panel, Paragraph, Section, Table
from tutor.documents.text import line
from tutor.explain.words import Words
from tutor.language import Language, Rich, Strong, current_language, for_page, phrase, say, speaking
from tutor.tables.cells import excerpt

WorkKind: TypeAlias = Literal["unmatched", "unusable", "twice", "missing", "paper", "time", "late", "route"]

GUIDES = "guides"  # their topic in the store's cache
_MOST_COMMENTS = 30

_ANSWER_CONCERNS = ("changed", "flagged", "doubtful", "written", "unreadable")

# The kinds by which the list is counted and filtered, with the concerns and the kinds of work in each.
KINDS = {
    "written": ("written",),
    "unreadable": ("unreadable", "flagged"),
    "changed": ("changed",),
    "doubtful": ("doubtful", "twice", "missing"),
    "late": ("late", "time", "route"),
    "unmatched": ("unmatched", "paper"),
    "refused": ("unusable",),
    "queries": ("query",),
}
KIND_OF = {concern: kind for kind, concerns in KINDS.items() for concern in concerns}


class WaitingWork(NamedTuple):
    """This is a whole piece of work on which the teacher must decide."""

    kind: WorkKind
    students: Sequence[str]  # whose totals it holds back
    reason: str
    answers: Mapping[str, str]
    submissions: list[Submission]  # those that a ruling on it applies to
    late_by: float = 0  # seconds, if that is known

    @property
    def name(self) -> str:
        """Return what the teacher calls it in a command."""
        has_label = self.kind in ("unmatched", "unusable", "twice")
        return self.submissions[0].label if has_label else self.students[0]

    def as_json(self) -> dict[str, Any]:
        about = {"kind": self.kind, "name": self.name, "students": list(self.students), "reason": self.reason}
        return about | {"answers": dict(self.answers)}


class WaitingAnswer(NamedTuple):
    """This is one answer that needs a mark from the teacher."""

    result: Result
    part: PartResult

    @property
    def reason(self) -> str:
        """Return why it waits, as a page words it."""
        concern, state = self.part.concern, self.part.scan_state
        is_scanned = concern == "doubtful" or (concern, state) == ("written", "by-hand")
        key = f"scans.why.{state}" if is_scanned else f"classroom.review.why.{concern}"
        return _reason(key, self.part.detail, current_language())


@lru_cache(maxsize=64, typed=True)  # most answers wait for one of a few reasons
def _reason(key: str, detail: str, language: Language) -> str:
    return for_page(say(key, language, detail=detail))


class MarkingGuide(NamedTuple):
    question: str
    key: str  # or the model answer
    rubric: tuple[str, ...]


def state_of(result: Result, *parts: PartResult) -> str:
    """Return a digest of these answers and of the teacher's marks, by which a later change can be noticed."""
    overrides = map(result.override_for, parts) if result.record.overrides else [None] * len(parts)
    decided = [one and (one.mark, one.comment, one.typed, *one.points) for one in overrides]
    # With a letter in front, no spreadsheet takes it for a number.
    return "v" + digest([[(part.typed, part.out_of) for part in parts], decided])[:11]


@dataclass(frozen=True)
class ReviewList:
    """A review list holds all that waits. Every student with anything pending is named in it."""

    assignment: Assignment
    held: Snapshot
    results: Sequence[Result]
    # A guide needs a whole solution, so each is kept, with the digest of what it follows from.
    guides: dict[str, Any] = field(default_factory=dict)
    queries: Sequence[Query] = ()  # with those that have a reply
    _checked: set[str] = field(default_factory=set)  # the guides that are known to be current

    def __len__(self) -> int:
        return self.counts.total()

    @cached_property
    def counts(self) -> Counter[str]:
        """Return how many things of each of the `KINDS` wait."""
        concerns = [str(one.part.concern) for own in self.answers.values() for one in own]
        concerns += [*(work.kind for work in self.work), *("query" for _ in self.waiting_queries)]
        return Counter(KIND_OF[concern] for concern in concerns)

    @cached_property
    def by_id(self) -> dict[str, Result]:
        return {result.id: result for result in self.results}

    @cached_property
    def waiting_queries(self) -> list[Query]:
        """Return them part by part. They hold back no total."""
        order = list(self.assignment.parts)
        waiting = (one for one in self.queries if not one.reply and one.student in self.held.students)
        return sorted(waiting, key=lambda one: order.index(one.part))

    def replied(self) -> list[Query]:
        """Return the queries that have a reply, the latest reply first."""
        replied = (one for one in self.queries if one.reply and one.student in self.held.students)
        return sorted(replied, key=lambda one: -one.replied)

    def answer(self, student: str, part: str) -> WaitingAnswer:
        result = self.by_id[student]
        return WaitingAnswer(result, next(one for one in result.parts if one.part == part))

    def identical(self, answers: Sequence[WaitingAnswer]) -> Iterator[list[WaitingAnswer]]:
        """Yield together the answers that one mark is fair for: the same text, key and reason to wait."""
        alike = defaultdict(list)
        for one in answers:
            lines = tuple(text.rstrip() for text in one.part.typed.strip().splitlines())  # a tree is indented
            alike[lines, one.part.concern, one.part.detail, one.part.mark].append(one)
        for same_text in alike.values():
            by_guide = defaultdict(list)
            for one in same_text:
                by_guide[self.guide(one, self.assignment.whole) if same_text[1:] else None].append(one)
            yield from by_guide.values()

    def comments(self, part: str) -> list[str]:
        """Return the comments that have been given on a part, the most used first."""
        given = (one for record in self.held.students.values() for one in record.overrides)
        used = Counter(" ".join(one.comment.split()) for one in given if one.part == part and one.comment)
        return [comment for comment, _ in used.most_common(_MOST_COMMENTS)]

    @cached_property
    def _pending(self) -> list[Result]:
        return [result for result in self.results if result.pending]

    @cached_property
    def work(self) -> list[WaitingWork]:
        found = [_unmatched(one) for one in self.held.unmatched]
        for result in self._pending:
            counted, concerns = result.counted, {part.concern: part.detail for part in result.parts}
            if paper := concerns.get("paper"):
                key = "no-paper" if paper == UNKNOWN_PAPER else "other-paper"
                reason = say(f"classroom.review.why.{key}", entered=counted.version, fits=paper)
                found.append(WaitingWork("paper", [result.id], reason, counted.answers, []))
            if missing := [part.part for part in result.parts if _is_missing(part)]:
                reason = say("scans.why.missing", parts=", ".join(missing))
                found.append(WaitingWork("missing", [result.id], reason, {}, []))
            if concerns.keys() & UNCOUNTED:
                deadline = result.record.deadline
                doubtful = [one for one in counted.waiting if not deadline.why_waiting(one)]
                reason = self._why_waiting((doubtful or counted.waiting)[-1], deadline)
                work = (counted.late, counted.waiting, deadline.late_by(counted.waiting[-1]))
                found.append(WaitingWork(counted.why_waiting, [result.id], reason, *work))
        return sorted(found, key=lambda work: get_args(WorkKind).index(work.kind))

    @cached_property
    def answers(self) -> dict[str, list[WaitingAnswer]]:
        """Return the answers part by part, since like answers are marked most fairly together."""
        found: dict[str, list[WaitingAnswer]] = {number: [] for number in self.assignment.parts}
        for result in self._pending:
            for part in result.parts:
                if part.concern in _ANSWER_CONCERNS and not _is_missing(part):
                    found[part.part].append(WaitingAnswer(result, part))
        return {number: own for number, own in found.items() if own}

    @cached_property
    def typed_answers(self) -> dict[str, list[WaitingAnswer]]:
        """Return those of the answers that have no picture. The others are looked at one at a time."""
        typed = {
            n: [one for one in own if n not in one.result.counted.scans] for n, own in self.answers.items()
        }
        return {number: own for number, own in typed.items() if own}

    @cached_property
    def work_by_kind(self) -> dict[WorkKind, list[WaitingWork]]:
        return {kind: list(group) for kind, group in groupby(self.work, key=lambda work: work.kind)}

    @cached_property
    def unreadable(self) -> list[tuple[str, str, str]]:
        """Return the student, the part and the `state_of` each answer that cannot be read."""
        waiting = (answer for own in self.answers.values() for answer in own)
        return [
            (one.id, part.part, state_of(one, part)) for one, part in waiting if part.concern == "unreadable"
        ]

    def ruled(self, student: str | None = None) -> list[list[Submission]]:
        """Return the submissions of each ruling that can be undone, the latest ruling first."""
        together = defaultdict(list)
        for one in (one for own in self.held.submissions.values() for one in own if one.can_be_undone):
            if student is None or student in (one.student, *one.suspects):
                together[one.ruled or -one.number, one.ruling].append(one)
        return [together[key] for key in sorted(together, reverse=True)]

    def time_of(self, submission: Submission) -> str:
        return self.assignment.time_text(datetime.fromtimestamp(submission.shown_time, UTC))

    def _why_waiting(self, submission: Submission, deadline: Deadline) -> str:
        about = {"place": submission.place, "stamp": submission.stamp}
        if why := deadline.why_waiting(submission):
            return say(f"classroom.review.why.{why}", time=self.time_of(submission), **about)
        is_unread = not submission.times[0]
        key = "unread-time" if is_unread else "two-dates" if submission.has_two_dates else "vague-time"
        return say(f"classroom.review.why.{key}", **about)

    def guide(self, answer: WaitingAnswer, worded: Assignment | None = None) -> MarkingGuide:
        """Return the question and its key, in the language of the assignment or of `worded`."""
        assignment = worded or self.assignment
        asked = assignment.parts[answer.part.part]
        sheet = assignment.sheets.get(answer.result.version or answer.result.id) or assignment.first_sheet
        name, drawn = f"{asked.number} {sheet.id} {assignment.language}", sheet.variants[asked.question]
        if name not in self._checked:
            basis = digest([PROGRAM_VERSION, assignment.problems_digest, drawn])
            if self.guides.get(name, [""])[0] != basis:
                self.guides[name] = [basis, *_guide_to(assignment, sheet, asked)]
            self._checked.add(name)
        _, question, key, rubric = self.guides[name]
        return MarkingGuide(question, key, tuple(rubric))

    def notices(self) -> Iterator[str]:
        for kind, group in self.work_by_kind.items():
            named = [
                work.name if kind in ("late", "route") else with_detail(work.name, work.reason)
                for work in group
            ]
            # Every page that has gone astray is named, so that it can be looked for in the pile.
            most = len(named) if self.assignment.settings.answer_page else MOST_REPEATED
            yield from notices_naming(kind, named, min(most, MOST_NAMED))
        waiting: dict[str, dict[str, list[str]]] = {concern: {} for concern in _ANSWER_CONCERNS}
        for result in self._pending:
            for part in result.parts:
                if part.concern in waiting and not _is_missing(part):
                    waiting[part.concern].setdefault(result.id, []).append(part.part)
        for concern, parts in waiting.items():
            named = [with_detail(id, " ".join(own)) for id, own in parts.items()]
            yield from notices_naming(concern, named, MOST_REPEATED)
        asked = [with_detail(one.student, one.part) for one in self.waiting_queries]
        yield from notices_naming("queries", asked, MOST_REPEATED)


def _guide_to(assignment: Assignment, sheet: Sheet, asked: AssignedPart) -> MarkingGuide:
    variant = assignment.variant(sheet, asked.question)
    part, words = variant.part(asked.letter), Words(assignment.language, variant)
    key = line(part.answer_text(words)) if part.is_marked_by_hand else part.key(words).answer
    return MarkingGuide(line(part.question(words)), key, tuple(map(line, part.rubric(words))))


def _is_missing(part: PartResult) -> bool:
    return part.concern == "doubtful" and part.scan_state == "missing"


def _unmatched(one: Submission) -> WaitingWork:
    # A reader's refusal of a whole file names that file itself.
    is_named = one.source in one.doubt and not (one.page and one.page.picture)
    reason = one.doubt if is_named else say("classroom.review.why.at", place=one.place, doubt=one.doubt)
    if one.trouble in ("twice", "copy"):
        return WaitingWork("twice", one.suspects, reason, {}, [one])
    return WaitingWork("unusable" if one.unread else "unmatched", one.suspects, reason, one.answers, [one])


def review_document(review: ReviewList) -> Document:
    """Return the list as a page to read, with the commands that settle each kind."""
    assignment = review.assignment
    with speaking(assignment.language):
        review = replace(review)  # its reasons are then in that language
        blocks: list[Block] = [Paragraph(phrase(f"classroom.review.{'how' if review else 'empty'}"))]
        for kind, group in review.work_by_kind.items():
            rows = tuple(
                (_names(assignment, work), (for_page(work.reason),), _labelled(work.answers))
                for work in group
            )
            table = Table(headings(assignment, "student", "why", "answers"), rows, row_headers=True)
            how = Paragraph((say(f"classroom.review.kinds.{kind}.how"),))
            blocks.append(Section(phrase(f"classroom.review.kinds.{kind}.title"), (how, table)))
        for number, answers in review.answers.items():
            title = phrase("classroom.review.part", part=number)
            blocks.append(Section(title, tuple(_part_blocks(review, answers)), answers[0].part.out_of))
        if asked := tuple(((q.student,), (q.part,), (q.text,)) for q in review.waiting_queries):
            table = Table(headings(assignment, "student", "part", "why"), asked, row_headers=True)
            how = Paragraph(phrase("staff.query.in-browser"))
            blocks.append(Section(phrase("staff.kinds.queries"), (how, table)))
    return document(assignment, "review", blocks)


def _names(assignment: Assignment, work: WaitingWork) -> Rich:
    names = [f"{id} {assignment.students.get(id, Student(id)).name}".strip() for id in work.students]
    return ("\n".join(names if work.name in work.students else [work.name, *names]),)


def _labelled(answers: Mapping[str, str]) -> Rich:
    pairs = ((Strong((part,)), f"\xa0{excerpt(typed) or '–'}\u2003") for part, typed in answers.items())
    return tuple(piece for pair in pairs for piece in pair)


def _part_blocks(review: ReviewList, answers: Sequence[WaitingAnswer]) -> Iterator[Block]:
    by_guide, rows = defaultdict(list), []
    for answer in answers:
        guide, part = review.guide(answer), answer.part
        who, why = f"{answer.result.id} {answer.result.name}".strip(), answer.reason
        if guide.rubric:
            remarks = [] if part.concern == "written" else [Paragraph((why,), quiet=True)]
            by_guide[guide].append(Panel("waiting", (who,), (Paragraph((part.typed,)), *remarks)))
        else:
            rows.append(
                tuple((cell,) for cell in (who, part.typed[:2000], guide.key, figure(part.mark), why))
            )
    if rows:
        header = headings(review.assignment, "student", "typed", "key", "mark-now", "why")
        yield Table(header, tuple(rows), row_headers=True)
    for guide, panels in by_guide.items():
        yield Paragraph((guide.question,))
        model = (Paragraph((guide.key,)), Items(tuple(("", (point,)) for point in guide.rubric)))
        yield Panel("note", phrase("classroom.review.model"), model)
        yield from panels
