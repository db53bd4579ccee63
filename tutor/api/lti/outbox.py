"""These operations say which marks are to go to a site, and what has become of each.

Nothing is ever put in the outbox. It is whatever differs between the marks as they stand and the stored
deliveries, so no change can be missed, whoever made it and whether or not the server was running.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.api.lti.connections import confirmed_keys, stored
from tutor.api.student import hand_in
from tutor.api.student.own_work import hidden_parts
from tutor.course.assignment import Assignment
from tutor.course.course import Course
from tutor.course.marks.mark_student import class_marks
from tutor.course.marks.results import Result
from tutor.course.marks.term import WAITING, cells_basis, class_cells
from tutor.course.model import Student, Submission
from tutor.course.sites import Account, Columns, Delivery, SiteCourse, key_of
from tutor.course.storage.store import Store, notice_from, reading, writing
from tutor.language import say
from tutor.lti.services import Score, column_id

# The states of a mark, the worst first. The last five are reasons for having none to send.
STATES = (
    "failed",
    "kept",
    "no-account",
    "queued",
    "arrived",
    "waits",
    "extended",
    "withheld",
    "absent",
    "excused",
)


def final_scores(assignment: Assignment) -> dict[str, Score | str]:
    """Return each student's released total, or else why there is none to send. Before release it is empty."""
    state = hand_in.status(assignment)
    if not (state.released and state.has_opened):
        return {}

    def scores() -> dict[str, Score | str]:
        found: dict[str, Score | str] = {}
        held, cells = class_marks(assignment)[0], class_cells(assignment)
        for id, student in assignment.students.items():
            cell = cells[student.id]
            if cell.stage == "excused":
                found[student.id] = "excused"
            elif cell.stage == "open":
                found[student.id] = "extended"
            elif cell.stage in WAITING or cell.result is None:
                found[student.id] = "waits"
            elif cell.marks is None or not cell.result.out_of:
                found[student.id] = "absent"
            elif hidden_parts(assignment, id, state):  # a student's own page holds this total back too
                found[student.id] = "withheld"
            else:
                last = _handed_in(cell.result, held.submissions.get(id, ()))
                found[student.id] = Score(cell.marks, cell.result.out_of, last)
        return found

    return assignment.memory.get("final scores", cells_basis(assignment), scores)


def _handed_in(result: Result, submissions: Sequence[Submission]) -> float:
    """Return when the work that counts came. A site may take marks off for a later time."""
    days, counted = result.record.deadline.settled_days, range(result.counted.days_late + 1)
    own = [one for one in submissions if one.route in ("student", "check") and one.ruling != "refused"]
    # Late work that was never accepted still counts where it is marked by hand.
    own = [one for one in own if days(one) in counted] or own
    return max((min((*one.times, one.received)) for one in own), default=0)


class Parcel(NamedTuple):
    """This is one student's mark for one column."""

    account: Account
    column_url: str  # empty until the column has been found or made
    score: Score
    delivery: Delivery

    @property
    def state(self) -> str:
        return self.delivery.state if self.delivery.share == self.score.share else "queued"


class OutboxRow(NamedTuple):
    student: Student
    score: Score | None
    state: str
    trouble: str = ""
    delivery: Delivery | None = None


@dataclass(frozen=True)
class Outbox:
    """This holds one assignment's marks for one course of a site."""

    course: Course
    assignment: Assignment
    site_course: SiteCourse
    columns: Columns
    scores: dict[str, Score | str]
    accounts: dict[str, Account]  # of those in this course of the site, by student
    elsewhere: set[str]  # the students who are in another
    deliveries: dict[str, Delivery]

    @property
    def column_urls(self) -> list[str]:
        """Return the columns last found, with what launches have shown since."""
        found = {column_id(url): (url, self.assignment.name) for url in self.columns.urls}
        found |= {column_id(url): (url, name) for url, name in self.site_course.activities.items()}
        return [url for url, name in found.values() if name == self.assignment.name]

    @property
    def lacks_accounts(self) -> bool:
        sendable = {id for id, score in self.scores.items() if isinstance(score, Score)}
        return bool(sendable - self.accounts.keys() - self.elsewhere)

    def _deliveries_to(self, account: Account, urls: Sequence[str]) -> list[tuple[str, Delivery]]:
        keys = {url: f"{self.columns.key}-{key_of(column_id(url), account.key)}" for url in urls or [""]}
        return [(url, self.deliveries.get(key) or Delivery(key)) for url, key in keys.items()]

    def parcels(self) -> list[Parcel]:
        urls = self.column_urls
        return [
            Parcel(account, url, score, delivery)
            for id, account in self.accounts.items()
            if isinstance(score := self.scores.get(id), Score)
            for url, delivery in self._deliveries_to(account, urls)
        ]

    def rows(self) -> list[OutboxRow]:
        """Return what has become of everyone's mark, with those that need the teacher first."""
        urls = self.column_urls
        here = (id for id in self.scores if id in self.accounts or id not in self.elsewhere)
        rows = [self._row(self.course.students[id], urls) for id in here]
        return sorted(rows, key=lambda row: STATES.index(row.state))

    def _row(self, student: Student, urls: Sequence[str]) -> OutboxRow:
        score, account = self.scores[student.id], self.accounts.get(student.id)
        deliveries = self._deliveries_to(account, urls) if account else []
        if not isinstance(score, Score):
            return OutboxRow(student, None, score, "", deliveries[0][1] if deliveries else None)
        if account is None:
            trouble = self.site_course.members_trouble
            return OutboxRow(student, score, "no-account", notice_from(trouble) if trouble else "")
        parcels = (Parcel(account, url, score, delivery) for url, delivery in deliveries)
        worst = min(parcels, key=lambda parcel: STATES.index(parcel.state))
        if worst.state == "queued" and self.columns.is_paused:
            return OutboxRow(student, score, "queued", say("lti.marks.paused"), worst.delivery)
        trouble = {"queued": self.columns.trouble, "failed": worst.delivery.trouble}.get(worst.state)
        state, why = ("failed", notice_from(trouble)) if trouble else (worst.state, "")
        return OutboxRow(student, score, state, why, worst.delivery)

    def counts(self) -> Counter[str]:
        return Counter(row.state for row in self.rows())


def _columns_key(site_course: str, assignment: Assignment) -> str:
    return f"{site_course}-{key_of(assignment.name)}"


def _columns(store: Store, key: str) -> Columns:
    return store.site_record(Columns, key) or Columns(key)


def outbox(course: Course, key: str, assignment: Assignment) -> Outbox:
    """Return an assignment's outbox for the site's course that has this key."""
    scores, own_key = final_scores(assignment), _columns_key(key, assignment)
    with reading(course.folder) as store:
        site_course = stored(store, SiteCourse, key)
        columns = _columns(store, own_key)
        confirmed = confirmed_keys(store)
        accounts = store.site_records(Account).values() if scores and key in confirmed else ()
        deliveries = store.site_records(Delivery, own_key) if scores else {}
    bound = [one for one in accounts if one.student and not one.is_staff]
    here = {one.student: one for one in bound if key in one.courses}
    elsewhere = {one.student for one in bound if confirmed.intersection(one.courses)} - here.keys()
    return Outbox(course, assignment, site_course, columns, scores, here, elsewhere, deliveries)


def set_paused(course: Course, key: str, assignment: Assignment, is_paused: bool) -> None:
    with writing(course.folder) as store:
        own_key = _columns_key(stored(store, SiteCourse, key).key, assignment)
        columns = _columns(store, own_key)
        store.save_site_records([replace(columns, is_paused=is_paused)])


def check_again(course: Course, key: str, assignment: Assignment) -> None:
    """Have every mark compared with the site's at once. A column that is gone will be made again."""
    with writing(course.folder) as store:
        own_key = _columns_key(stored(store, SiteCourse, key).key, assignment)
        deliveries = store.site_records(Delivery, own_key).values()
        is_paused = _columns(store, own_key).is_paused
        store.save_site_records([Columns(own_key, is_paused=is_paused, wants_members=True)])
        store.save_site_records(replace(one, state="queued", attempts=0) for one in deliveries)


def send_anyway(course: Course, delivery_key: str) -> None:
    """Let our mark replace the one that the site was seen to have, but none that it was given since."""
    with writing(course.folder) as store:
        delivery = store.site_record(Delivery, delivery_key)
        if delivery and delivery.state == "kept" and delivery.shown:
            marks, out_of = delivery.shown
            store.save_site_records(
                [replace(delivery, state="queued", ours=(*delivery.ours, marks / out_of))]
            )
