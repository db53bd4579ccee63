"""These operations match a site's accounts to the roster, and take the teacher's rulings on the doubtful."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from tutor.api.lti.connections import confirmed_keys, stored
from tutor.api.lti.waiting_work import pass_on_work, wait_again
from tutor.course.actor import acting
from tutor.course.course import Course
from tutor.course.model import Student
from tutor.course.sites import Account, Connection, SiteCourse, key_of
from tutor.course.storage.store import Store, reading, writing
from tutor.course.student_ids import IdIndex
from tutor.errors import InputError
from tutor.language import say
from tutor.lti.platforms import Person

Doubt: TypeAlias = Literal["", "unknown", "disagree", "taken", "rivals", "undone"]


class Claim(NamedTuple):
    """This says whom an account could be, and why it is not simply taken for them."""

    account: Account
    students: list[Student]  # the likeliest first
    doubt: Doubt
    holders: Mapping[str, Account]  # the account that each of those students already has

    @property
    def is_plain(self) -> bool:
        """Return whether it points to one student only, who has no account yet."""
        return len(self.students) == 1 and not self.holders and self.doubt == "disagree"


class RosterIndex:
    """This finds students by number and by email, and never by name."""

    def __init__(self, students: Mapping[str, Student]) -> None:
        self._students, self._ids = students, IdIndex(students)
        self._emails = defaultdict[str, list[str]](list)
        for id, student in students.items():
            for email in {student.email.casefold(), id.casefold() if "@" in id else ""} - {""}:
                self._emails[email].append(id)

    def match(self, account: Account) -> tuple[list[Student], Doubt]:
        by_email = self._emails.get(account.email.casefold(), [])
        by_number = self._ids.fitting(account.number) if account.number else []
        students = [self._students[id] for id in dict.fromkeys([*by_email, *by_number])]
        if len(by_number) == 1 and by_number[0] in by_email:
            return [self._students[by_number[0]]], ""
        if len(students) != 1:
            return students, "disagree" if students else "unknown"
        # Only one of the two fits. The other must then be missing, from the site or from the roster.
        (student,) = students
        differs = account.email and student.email if by_number else account.number and "@" not in student.id
        return students, "disagree" if differs else ""


def _index(course: Course) -> RosterIndex:
    return course.memory.get("roster index", None, lambda: RosterIndex(course.students))


def _present(store: Store, accounts: Iterable[Account]) -> list[Account]:
    """Return the accounts that are in a confirmed course. The others are of sites that were removed."""
    confirmed = confirmed_keys(store)
    return [one for one in accounts if confirmed.intersection(one.courses)]


def _issuers_of(account: Account, issuers: Iterable[str]) -> list[str]:
    return [issuer for issuer in issuers if key_of(issuer, account.subject) == account.key]


def _claims(course: Course, store: Store, accounts: Iterable[Account]) -> list[Claim]:
    claims, confirmed = [], confirmed_keys(store)
    issuers = {one.platform.issuer for one in store.site_records(Connection).values()}
    for account in accounts:
        students, doubt = _index(course).match(account)
        bound = (one for student in students for one in store.accounts_of(student.id) if one != account)
        # Within one site, a match outlasts the course in which it was made.
        site = _issuers_of(account, issuers)
        lasting = (one for one in bound if confirmed.intersection(one.courses) or _issuers_of(one, site))
        holders = {one.student: one for one in lasting}
        students.sort(key=lambda student: student.id in holders)
        doubt = "undone" if account.ruling else doubt or ("taken" if holders else "")
        claims.append(Claim(account, students, doubt, holders))
    # Of accounts that are heard of together, none is the first. Nor does an undone match make room.
    wanted = Counter(one.students[0].id for one in claims if one.students and one.doubt in ("", "undone"))
    return [
        one._replace(doubt="rivals") if not one.doubt and wanted[one.students[0].id] > 1 else one
        for one in claims
    ]


def _open_claims(course: Course, store: Store) -> list[Claim]:
    unbound = _present(store, store.accounts_of(""))
    return _claims(course, store, (one for one in unbound if one.is_waiting))


def _bind_sure(course: Course, store: Store) -> dict[str, Account]:
    sure = (claim for claim in _open_claims(course, store) if not claim.doubt)
    bound = {one.account.key: replace(one.account, student=one.students[0].id) for one in sure}
    store.save_site_records(bound.values())
    return bound


def _described(known: Account | None, key: str, site_course: SiteCourse, person: Person) -> Account:
    """Return a person's account with what the site now says of them."""
    known = known or Account(key, person.subject)
    courses = tuple(dict.fromkeys([*known.courses, site_course.key]))
    return replace(known, name=person.name, number=person.number, email=person.email, courses=courses)


def admit(
    course: Course, connection: Connection, site_course: SiteCourse, person: Person
) -> tuple[Account, str]:
    """Note who has launched from a confirmed course, and match them. Return them, and their link's token."""
    with writing(course.folder) as store:
        before = store.site_record(Account, key := key_of(connection.platform.issuer, person.subject))
        account = _described(before, key, site_course, person)
        account = replace(account, has_launched=True, is_staff=person.standing != "student")
        if account != before:
            store.save_site_records([account])
        could_match = account.is_waiting and not _index(course).match(account)[1]
        bound = _bind_sure(course, store) if could_match else {}
        token = "" if account.is_staff else store.tokens("account", [key])[key]
    if bound.keys() - {key} or (bound and before):
        with acting("site"):
            pass_on_work(course)
    return bound.get(key, account), token


def note_members(
    course: Course, connection: Connection, site_course: SiteCourse, people: Sequence[Person]
) -> list[Account]:
    """Note the members of a site's course, and match them, so that their marks need no launch."""
    listed = {key_of(connection.platform.issuer, person.subject): person for person in people}
    with writing(course.folder) as store:
        known = store.site_records(Account)
        described = (_described(known.get(key), key, site_course, one) for key, one in listed.items())
        # Moodle lists a non-editing teacher as a learner, so what a launch has said stands.
        now = (replace(a, is_staff=a.is_staff or listed[a.key].standing != "student") for a in described)
        store.save_site_records(one for one in now if one != known.get(one.key))
    match_waiting(course)
    with reading(course.folder) as store:
        known = store.site_records(Account)
    return [known[key] for key in listed]


def match_waiting(course: Course) -> None:
    """Bind the accounts that the roster now leaves no doubt about, and give their students their work."""
    with writing(course.folder) as store:
        _bind_sure(course, store)
    with acting("site"):
        pass_on_work(course)


def claims_of(course: Course, accounts: Iterable[Account]) -> list[Claim]:
    with reading(course.folder) as store:
        return _claims(course, store, accounts)


def waiting_accounts(course: Course) -> list[Claim]:
    """Return the accounts that wait for the teacher. A stranger who is only listed by the site does not."""
    with reading(course.folder) as store:
        claims = _open_claims(course, store)
    return [one for one in claims if one.doubt and (one.students or one.account.has_launched)]


def settled_accounts(course: Course) -> list[Account]:
    """Return the accounts that are bound or refused."""
    with reading(course.folder) as store:
        return [
            one
            for one in _present(store, store.site_records(Account).values())
            if one.student or one.ruling == "refused"
        ]


def bind(course: Course, students: Mapping[str, str], displaced: Collection[str] = ()) -> None:
    """Say whose these accounts are, by their keys. A student's earlier account must be among `displaced`."""
    with writing(course.folder) as store:
        for key, typed in students.items():
            account, student = stored(store, Account, key), course.student(typed)
            if account.student not in ("", student.id):
                raise InputError(say("lti.accounts.settled-since", name=account.label, id=account.student))
            others = [one for one in store.accounts_of(student.id) if one.key != key]
            if unseen := [one for one in _present(store, others) if one.key not in displaced]:
                raise InputError(say("lti.accounts.has-account", id=student.id, name=unseen[0].label))
            store.save_site_records(replace(one, student="", ruling="doubted") for one in others)
            store.save_site_records([replace(account, student=student.id, ruling="", is_staff=False)])
    pass_on_work(course)
    match_waiting(course)  # a rival may now be the only claimant


def refuse(course: Course, key: str) -> None:
    """Keep an account that waits out of the course. What it has handed in is set aside."""
    with writing(course.folder) as store:
        if (account := stored(store, Account, key)).student:
            raise InputError(say("lti.accounts.settled-since", name=account.label, id=account.student))
        store.save_site_records([replace(account, ruling="refused")])
    match_waiting(course)


def undo(course: Course, key: str) -> None:
    """Have an account wait again. What it has handed in as a student stays that student's."""
    with writing(course.folder) as store:
        store.save_site_records([replace(stored(store, Account, key), student="", ruling="doubted")])
    for assignment in course.assignments.values():
        wait_again(assignment, key)


def as_newcomer(course: Course, key: str) -> Student:
    """Return the student to add to the roster for an account. It is matched to them once they are on it."""
    with writing(course.folder) as store:
        account = stored(store, Account, key)
        if account.student or _index(course).match(account)[0] or not account.own_id:
            raise InputError(say("lti.accounts.not-new", name=account.label))
        store.save_site_records([replace(account, ruling="")])
    return Student(account.own_id, account.name, email=account.email)
