"""These operations fetch the members of a site's course, and compare them with the roster."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from tutor.api.lti import accounts
from tutor.api.lti.connections import confirmed_keys, services_for, stored
from tutor.course.course import Course
from tutor.course.model import Student
from tutor.course.sites import Account, Connection, SiteCourse
from tutor.course.storage.store import notice_data, reading, writing
from tutor.language import say
from tutor.lti.platforms import Person, SiteError


@dataclass
class SiteRoster:
    """This compares a site's course with the roster."""

    site_course: SiteCourse
    matched: list[Account] = field(default_factory=list)
    waiting: list[Account] = field(default_factory=list)
    new: list[Account] = field(default_factory=list)
    maybe_staff: list[Account] = field(default_factory=list)  # they are added only if the teacher says so
    unusable: list[Account] = field(default_factory=list)  # they have no id, or one that another has
    staff: list[Account] = field(default_factory=list)
    unlisted: list[Student] = field(default_factory=list)  # on the roster, but in none of the site's courses


def fetch_members(course: Course, key: str) -> tuple[SiteCourse, list[tuple[Person, Account]]]:
    """Ask the site who is in a confirmed course, and match them to the roster."""
    with reading(course.folder) as store:
        site_course = stored(store, SiteCourse, key)
        connection = stored(store, Connection, site_course.connection)
    try:
        if not (site_course.is_confirmed and site_course.members_url):
            raise SiteError(say("lti.errors.no-members-yet"))
        people = services_for(course, site_course).members(site_course.members_url)
    except SiteError as error:
        _note_trouble(course, key, error.args[0])
        raise
    _note_trouble(course, key, "")
    noted = accounts.note_members(course, connection, site_course, people)
    return site_course, list(zip(people, noted, strict=True))


def _note_trouble(course: Course, key: str, notice: str) -> None:
    with writing(course.folder) as store:
        known, trouble = store.site_record(SiteCourse, key), notice_data(notice) if notice else None
        if known and known.members_trouble != trouble:
            store.save_site_records([replace(known, members_trouble=trouble)])


def site_roster(course: Course, key: str) -> SiteRoster:
    site_course, members = fetch_members(course, key)
    found = SiteRoster(site_course, staff=[one for person, one in members if person.standing != "student"])
    listed = [one for person, one in members if person.standing == "student" and one.ruling != "refused"]
    # Moodle lists a non-editing teacher as a learner. The only sign is that they lack a student number.
    most_have_numbers = 2 * sum(bool(one.number) for one in listed) > len(listed)
    ids, accounted = Counter(one.own_id.casefold() for one in listed), set[str]()
    for account, students, _, _ in accounts.claims_of(course, listed):
        is_matched, could_match = account.student in course.students, students and not account.student
        if account.is_staff and (is_matched or could_match):
            found.staff.append(account)
        elif is_matched:
            found.matched.append(account)
            accounted.add(account.student)
        elif could_match:
            found.waiting.append(account)
            accounted.update(one.id for one in students)
        elif not account.student and (not account.own_id or ids[account.own_id.casefold()] > 1):
            found.unusable.append(account)
        else:
            is_doubtful = account.is_staff or (most_have_numbers and not account.number)
            (found.maybe_staff if is_doubtful else found.new).append(account)
    with reading(course.folder) as store:
        others = confirmed_keys(store) - {key}
    elsewhere = (one for one in accounts.settled_accounts(course) if others.intersection(one.courses))
    accounted |= {one.student for one in elsewhere if not one.is_staff}
    found.unlisted = [one for id, one in course.students.items() if id not in accounted]
    return found


def choose_newcomers(course: Course, offered: Collection[str], ticked: Collection[str]) -> list[Student]:
    """Return the students to add for the `ticked` accounts. The others count as staff until they launch."""
    with writing(course.folder) as store:
        known = filter(None, (store.site_record(Account, key) for key in offered))
        chosen = [replace(one, is_staff=one.key not in ticked) for one in known]
        store.save_site_records(chosen)
    joining = [one for one in chosen if not one.is_staff and one.student not in course.students]
    new = (Student(one.student or one.own_id, one.name, email=one.email) for one in joining)
    return [one for one in new if one.id and one.id not in course.students]
