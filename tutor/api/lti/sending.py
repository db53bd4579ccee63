"""This module empties the outbox, one request at a time, in a thread of its own."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from tutor.api.lti.accounts import match_waiting
from tutor.api.lti.connections import services_for, site_courses
from tutor.api.lti.outbox import Outbox, Parcel, final_scores, outbox
from tutor.api.lti.roster import fetch_members
from tutor.api.student import hand_in
from tutor.course.assignment import Assignment
from tutor.course.course import Course
from tutor.course.marks.term import cells_basis
from tutor.course.sites import Account, Columns, Delivery, SiteCourse
from tutor.course.storage.database import keeping_files_open
from tutor.course.storage.store import notice_data, reading, writing
from tutor.errors import TutorError
from tutor.language import say
from tutor.lti.platforms import SiteError
from tutor.lti.services import Services, SiteMark, column_for, column_id
from tutor.workers import Progress

PAUSE_SECONDS = 1
FIRST_RETRY, LONGEST_FOR_SITE, LONGEST_FOR_MARK = 5, 300, 3600  # seconds; each wait is twice the last
MEMBERS_SECONDS, MEMBERS_RETRY = 600, 30
BATCH = 20  # marks whose progress is stored together

_ABOUT_ONE_MARK = (400, 409, 422)  # any other refusal would meet the next student too


def _wait(attempts: int, longest: int) -> float:
    return float(min(longest, FIRST_RETRY * 2 ** min(attempts - 1, 20)))


def _due(parcel: Parcel) -> float:
    """Return when a mark is next to be tried. Moodle refuses two for one student in the same second."""
    tried, attempts = parcel.delivery.tried, parcel.delivery.attempts
    if parcel.state == "failed":
        return tried + _wait(attempts, LONGEST_FOR_MARK)
    return tried + 1 if parcel.state == "queued" else math.inf


class Sender:
    """A sender remembers only when there can next be something to do. All else is in the store."""

    def __init__(self, course: Callable[[], Course], warn: Callable[[str], None], pace: Progress) -> None:
        self._pace = pace  # it lets the server's requests go first
        self._course, self._warn, self._stop = course, warn, threading.Event()
        self._matched: Course | None = None
        self._idle: dict[tuple[str, str], tuple[object, float]] = {}  # on what basis, and until when
        self._members_due: dict[str, float] = {}  # by the address of the list, which a launch may give late

    @contextmanager
    def running(self) -> Iterator[None]:
        """Send marks while the block runs. A request that is under way at its end is not waited for."""
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stop.set()
            thread.join(1)

    def _run(self) -> None:
        while not self._stop.wait(PAUSE_SECONDS):
            try:
                self.send_what_is_due()
            except Exception:  # a fault of ours must not end the sending for good
                logging.getLogger(__name__).exception("Sending marks failed")
                self._stop.wait(60)

    def send_what_is_due(self) -> None:
        with self._warning(), keeping_files_open():
            course = self._course()
            confirmed = [one.key for one in site_courses(course).values() if one.is_confirmed]
            if confirmed and course is not self._matched:  # the roster may have changed
                match_waiting(course)
                self._matched = course
            for key in confirmed:
                for assignment in course.assignments.values():
                    with self._warning():
                        self._look_at(course, key, assignment)

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except (TutorError, OSError) as error:
            self._warn(str(error))

    def _look_at(self, course: Course, key: str, assignment: Assignment) -> None:
        if not hand_in.status(assignment).released:
            self._idle.pop((key, assignment.name), None)
            return
        with reading(course.folder) as store:
            revision = store.site_revision()
        basis = (revision, cells_basis(assignment), assignment.memory, hand_in.has_opened(assignment))
        idle_basis, until = self._idle.get((key, assignment.name), (None, 0))
        if basis != idle_basis or time.time() >= until:
            self._idle[key, assignment.name] = basis, self._send(outbox(course, key, assignment))

    def _send(self, box: Outbox) -> float:
        """Send the marks that are due, and return when the next will be."""
        course, key, members = box.course, box.site_course.key, box.site_course.members_url
        if box.columns.is_paused or time.time() < box.columns.next_try:
            return math.inf if box.columns.is_paused else box.columns.next_try
        is_list_due = box.columns.wants_members or time.time() >= self._members_due.get(members, 0)
        if box.lacks_accounts and is_list_due:
            _note_columns(box, wants_members=False)
            self._members_due[members] = time.time() + MEMBERS_RETRY
            with suppress(SiteError):  # the teacher's page says why, beside each student who has no account
                fetch_members(course, key)
                self._members_due[members] = time.time() + MEMBERS_SECONDS
            box = outbox(course, key, box.assignment)
        first = min(map(_due, box.parcels()), default=math.inf)
        if first > time.time():
            return min(first, self._members_due.get(members, math.inf) if box.lacks_accounts else math.inf)
        services = services_for(course, box.site_course)
        try:
            _find_columns(box, services)
            self._send_parcels(outbox(course, key, box.assignment), services)
            _note_columns(box, trouble=None, attempts=0)
        except SiteError as error:
            attempts = box.columns.attempts + 1
            next_try = time.time() + _wait(attempts, LONGEST_FOR_SITE)
            _note_columns(box, trouble=notice_data(error.args[0]), attempts=attempts, next_try=next_try)
        return 0

    def _send_parcels(self, box: Outbox, services: Services) -> None:
        due = [one for one in box.parcels() if one.column_url and _due(one) <= time.time()]
        due.sort(key=lambda one: one.delivery.attempts)  # so that one which always fails holds up no other
        for start in range(0, len(due), BATCH):
            if self._course() is not box.course:
                return
            batch, done = due[start : start + BATCH], list[Delivery]()
            # If the server stops now, these marks must later be looked at again, and be known for our own.
            under_way = [replace(one.delivery, state="queued", ours=_with_share(one)) for one in batch]
            _note_deliveries(box, under_way)
            try:
                for parcel in self._pace(batch, len(batch), ""):
                    if self._stop.is_set() or not self._still_stands(box, parcel):
                        return
                    delivery, error = _deliver(services, parcel)
                    done.append(delivery)
                    if error and error.status not in _ABOUT_ONE_MARK:
                        raise error
            finally:
                _note_deliveries(box, [*done, *(one.delivery for one in batch[len(done) :])])

    def _still_stands(self, box: Outbox, parcel: Parcel) -> bool:
        """Return whether nothing has happened, during a long run, that should stop this mark."""
        with reading(box.course.folder) as store:
            columns = store.site_record(Columns, box.columns.key)
            account = store.site_record(Account, parcel.account.key)
        is_wanted = (
            columns and not columns.is_paused and account and account.student == parcel.account.student
        )
        return bool(is_wanted and final_scores(box.assignment).get(parcel.account.student) == parcel.score)


def _note_columns(box: Outbox, **changes: Any) -> None:
    with writing(box.course.folder) as store:
        if store.site_record(SiteCourse, box.site_course.key):  # it may have been removed meanwhile
            known = store.site_record(Columns, box.columns.key)
            if (now := replace(known or box.columns, **changes)) != known:
                store.save_site_records([now])


def _note_deliveries(box: Outbox, deliveries: Sequence[Delivery]) -> None:
    with writing(box.course.folder) as store:
        if store.site_record(SiteCourse, box.site_course.key):
            store.save_site_records(deliveries)


def _find_columns(box: Outbox, services: Services) -> None:
    """Look up the assignment's columns, and make one if it never had any. No column is ever changed."""
    site_course, name, urls = box.site_course, box.assignment.name, box.column_urls
    if site_course.columns_url:
        listed = services.columns(site_course.columns_url, site_course.scopes)
        # What an activity really opens counts for more than what its column was first made for.
        opened = {column_id(url): opens for url, opens in site_course.activities.items()}
        urls = [url for url, made_for in listed.items() if opened.get(column_id(url), made_for) == name]
        if not urls and box.columns.urls:
            raise SiteError(say("lti.errors.column-gone"))
        if not urls:
            out_of = sum(part.marks for part in box.assignment.parts.values())
            column = column_for(name, box.course.labels[name], out_of)
            urls = [services.add_column(site_course.columns_url, column)]
        _forget_activities(box, opened.keys() - set(map(column_id, listed)))
    if not urls:
        raise SiteError(say("lti.errors.not-allowed.columns"))
    _note_columns(box, urls=tuple(urls))


def _forget_activities(box: Outbox, gone: set[str]) -> None:
    with writing(box.course.folder) as store:
        if gone and (known := store.site_record(SiteCourse, box.site_course.key)):
            left = {url: name for url, name in known.activities.items() if column_id(url) not in gone}
            store.save_site_records([replace(known, activities=left)])


def _with_share(parcel: Parcel) -> tuple[float, ...]:
    return tuple(dict.fromkeys([*parcel.delivery.ours, parcel.score.share]))


def _deliver(services: Services, parcel: Parcel) -> tuple[Delivery, SiteError | None]:
    """Send one mark, unless the site has someone else's. A site's "OK" proves nothing, so it is read back."""
    account, url, score, before = parcel
    now = replace(before, share=score.share, trouble=None, attempts=0)
    try:
        shown = services.mark(url, account.subject)
        is_ours = shown.marks is None or any(map(shown.agrees_with, before.ours))
        if is_ours and not shown.agrees_with(score.share):
            now = replace(now, ours=_with_share(parcel))
            shown = _sent(services, parcel, shown)
    except SiteError as error:
        failed = replace(
            now, state="failed", trouble=notice_data(error.args[0]), attempts=before.attempts + 1
        )
        return replace(failed, tried=time.time()), error
    assert shown.marks is not None
    now = replace(now, shown=(shown.marks, shown.out_of), tried=time.time())
    if shown.agrees_with(score.share):
        return replace(now, state="arrived", ours=(score.share,) if is_ours else before.ours), None
    return replace(now, state="kept"), None


def _sent(services: Services, parcel: Parcel, before: SiteMark) -> SiteMark:
    """Send a mark, and return what the site then has."""
    url, subject = parcel.column_url, parcel.account.subject
    try:
        services.send(url, subject, parcel.score, before)
    except SiteError as error:
        # Moodle says this of a repeat too, so the mark may be there.
        if error.status != 409 or not services.mark(url, subject).agrees_with(parcel.score.share):
            raise
    if (shown := services.mark(url, subject)).marks is None:
        raise SiteError(say("lti.errors.not-shown"), 409)
    return shown
