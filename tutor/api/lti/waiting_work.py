"""These operations let an account work while it waits, apart from any student's answers.

What it hands in is a submission with no owner yet, so it is in the review list and holds back totals.
"""

import time
from collections.abc import Mapping
from dataclasses import replace

from tutor.api.student import hand_in
from tutor.course.assignment import Assignment, Sheet
from tutor.course.course import Course
from tutor.course.generate.draw import drawn_for
from tutor.course.marks.deadlines import Deadlines
from tutor.course.marks.other_numbers import has_own_numbers
from tutor.course.marks.rulings import Rulings, apply_rulings
from tutor.course.model import Student, Submission
from tutor.course.sites import Account, WaitingSheet
from tutor.course.storage.store import Store, reading, writing
from tutor.errors import InputError
from tutor.language import say

_KEPT_OUT = "lti.doubts.kept-out"


def stored_sheet(assignment: Assignment, account: Account) -> WaitingSheet | None:
    with reading(assignment.folder) as store:
        return store.site_record(WaitingSheet, account.key)


def open_sheet(assignment: Assignment, account: Account, likeliest: Student | None) -> WaitingSheet:
    """Return an account's sheet: that of the student it probably is, or the one it would get as a newcomer.

    The numbers are fixed when they are first shown, whatever the account is called later.
    """
    if known := stored_sheet(assignment, account):
        if known.is_settled:  # another account has since taken its student
            wait_again(assignment, account.key)
        return known
    owner = assignment.id_of(likeliest) if likeliest else ""
    if owner in assignment.sheets:
        new = WaitingSheet(account.key, owner, assignment.sheets[owner].variants)
    else:
        drawn = drawn_for(assignment, account.own_id or account.key)
        new = WaitingSheet(account.key, "", [variant.stored() for variant in drawn])
    with writing(assignment.folder) as store:
        if (known := store.site_record(WaitingSheet, account.key)) is None:
            store.save_site_records([new])
            known = store.site_record(WaitingSheet, account.key)
    assert known
    return known


def as_sheet(sheet: WaitingSheet, account: Account) -> Sheet:
    return Sheet(id=account.number, name=account.label, variants=sheet.variants)


def _handed_in(store: Store, sheet: WaitingSheet) -> list[Submission]:
    """Return a sheet's hand-ins that stand, with those that the teacher has already given to a student."""
    return [one for one in store.submissions("") if one.typed_id == sheet.key and one.ruling != "refused"]


def _unowned(store: Store, sheet: WaitingSheet) -> list[Submission]:
    """Return a sheet's hand-ins that are nobody's, unless the teacher has set them aside one by one."""
    own = (one for one in store.submissions("") if one.typed_id == sheet.key and not one.student)
    return [one for one in own if not one.ruling or getattr(one.doubt, "key", "") == _KEPT_OUT]


def _in_doubt(submission: Submission, sheet: WaitingSheet) -> Submission:
    doubt = say("lti.doubts.on-sheet" if sheet.owner else "lti.doubts.on-own", id=sheet.owner)
    return replace(submission, doubt=doubt, suspects=(sheet.owner,) if sheet.owner else (), ruling="")


def _answers(
    assignment: Assignment, store: Store, key: str
) -> tuple[WaitingSheet, dict[str, str], dict[str, str]]:
    """Return a sheet as it stands, the answers last handed in, and those with its draft laid over them."""
    sheet = store.site_record(WaitingSheet, key)
    if sheet is None or sheet.is_settled:
        raise InputError(say("lti.waiting.settled"))
    last = dict.fromkeys(assignment.parts, "")
    for one in _handed_in(store, sheet):
        last |= one.answers
    return sheet, last, last | sheet.draft


def work_of(assignment: Assignment, sheet: WaitingSheet) -> hand_in.SavedAnswers:
    with reading(assignment.folder) as store:
        _, last, answers = _answers(assignment, store, sheet.key)
        own, deadline = _handed_in(store, sheet), Deadlines(assignment, store).of(sheet.owner)
    receipts = [hand_in.receipt_for(assignment, one, deadline, own[at + 1 :]) for at, one in enumerate(own)]
    return hand_in.SavedAnswers(answers, answers != last, receipts)


def save_draft(
    assignment: Assignment, account: Account, typed: Mapping[str, str], shown: Mapping[str, str] | None
) -> dict[str, str]:
    """Save the parts that differ from what the page had `shown`, and return all the current answers."""
    changes = hand_in.checked_changes(assignment, account.label, typed, shown)
    with writing(assignment.folder) as store:
        sheet, last, saved = _answers(assignment, store, account.key)
        answers = saved | changes | hand_in.newer_answers(changes, shown, saved)
        draft = {part: text for part, text in answers.items() if text != last[part]}
        store.save_site_records([replace(sheet, draft=draft)])
    return answers


def hand_in_draft(assignment: Assignment, account: Account) -> None:
    """Hand in what is saved. It replaces the last hand-in only while it is in time for the whole class."""
    with writing(assignment.folder) as store:
        sheet, last, answers = _answers(assignment, store, account.key)
        if not any(map(str.strip, answers.values())):
            raise InputError(say("classroom.intake.nothing"))
        is_closed = store.is_on("closures")
        new = Submission("", answers, account.label, time.time(), typed_id=sheet.key, after_close=is_closed)
        # Whose it is, and so its own deadline, is not known yet.
        deadline, earlier = Deadlines(assignment, store).of_class, _handed_in(store, sheet)
        is_as_late = earlier and deadline.lateness(earlier[-1]) == deadline.lateness(new)
        if is_as_late and not (deadline.lateness(new) or earlier[-1].student):
            new = replace(new, number=earlier[-1].number)
        if answers != last or not is_as_late:
            store.save([_in_doubt(new, sheet)])
        store.save_site_records([replace(sheet, draft={})])


def pass_on_work(course: Course) -> None:
    """Give the work of accounts that no longer wait to their students, or set it aside."""
    for assignment in course.assignments.values():
        with reading(assignment.folder) as store:
            keys = [key for key, one in store.site_records(WaitingSheet).items() if not one.is_settled]
        for key in keys:
            with reading(course.folder) as store:
                account = store.site_record(Account, key)
            student = course.students.get(account.student) if account else None
            if student and assignment.id_of(student) in assignment.sheets:
                _give(assignment, key, student)
            elif account and account.ruling == "refused":
                _set_aside(assignment, key)


def _give(assignment: Assignment, key: str, student: Student) -> None:
    id = assignment.id_of(student)
    with writing(assignment.folder) as store:
        if (sheet := store.site_record(WaitingSheet, key)) is None or sheet.is_settled:
            return
        own = [replace(one, suspects=(id,), ruling="") for one in _unowned(store, sheet)]
        if has_own_numbers(assignment, sheet, id):
            store.save(own)
            apply_rulings(assignment, store, Rulings(matches={one.label: id for one in own}))
            store.set_draft(id, store.draft(id) | sheet.draft)
            sheet = replace(sheet, draft={})
        else:  # these answers would be wrong on the student's own sheet, so they go on waiting
            store.save(replace(one, doubt=say("lti.doubts.other-sheet", id=id)) for one in own)
        store.save_site_records([replace(sheet, is_settled=True)])


def _set_aside(assignment: Assignment, key: str) -> None:
    with writing(assignment.folder) as store:
        sheet = store.site_record(WaitingSheet, key)
        if sheet and (own := [one for one in _unowned(store, sheet) if not one.ruling]):
            store.save(replace(one, doubt=say(_KEPT_OUT), ruling="refused", ruled=time.time()) for one in own)


def wait_again(assignment: Assignment, key: str) -> None:
    """Give an account its sheet back, with whatever it has handed in that is not yet a student's."""
    with writing(assignment.folder) as store:
        if sheet := store.site_record(WaitingSheet, key):
            store.save_site_records([replace(sheet, is_settled=False)])
            store.save(_in_doubt(one, sheet) for one in _unowned(store, sheet))
