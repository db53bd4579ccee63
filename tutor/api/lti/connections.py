"""These operations connect a course site, confirm which of its courses may launch, and remove either."""

import time
from dataclasses import replace

from tutor.course.course import Course
from tutor.course.sites import Columns, Connection, Delivery, OwnKey, SiteCourse, key_of
from tutor.course.storage.store import Record, Store, reading, writing
from tutor.errors import InputError
from tutor.language import say
from tutor.lti.keys import new_private_key
from tutor.lti.launches import Launch, refusal
from tutor.lti.platforms import Platform
from tutor.lti.registration import ToolUrls, origins_of, register
from tutor.lti.services import Services

MOST_UNCONFIRMED = 30  # for each connection; the longest unused is forgotten


def private_key(course: Course) -> str:
    """Return the course's key, which is made when it is first needed and then kept for good."""
    with reading(course.folder) as store:
        key = store.site_record(OwnKey, "")
    if key is None:
        new = OwnKey("", new_private_key())
        with writing(course.folder) as store:
            store.save_site_records([key := store.site_record(OwnKey, "") or new])
    return key.jwk


def connections(course: Course) -> dict[str, Connection]:
    with reading(course.folder) as store:
        return store.site_records(Connection)


def site_courses(course: Course) -> dict[str, SiteCourse]:
    with reading(course.folder) as store:
        return store.site_records(SiteCourse)


def confirmed_keys(store: Store) -> set[str]:
    return {key for key, one in store.site_records(SiteCourse).items() if one.is_confirmed}


def stored(store: Store, kind: type[Record], key: str) -> Record:
    """Return what a page names, which may have been removed since that page was shown."""
    if (record := store.site_record(kind, key)) is None:
        raise InputError(say("lti.errors.gone"))
    return record


def services_for(course: Course, site_course: SiteCourse) -> Services:
    """Return the caller of a site's services, whose tokens last as long as the course stays loaded."""
    with reading(course.folder) as store:
        connection = stored(store, Connection, site_course.connection)
    key, platform = private_key(course), connection.platform
    return course.memory.get(("services", connection.key), platform, lambda: Services(platform, key))


def registration_address(course: Course, url: str, *, renew: bool = False) -> str:
    """Return the address for Dynamic Registration. Once it is used, or with `renew`, there is a new one."""
    with writing(course.folder) as store:
        if renew:
            store.withdraw_links("registration", "")
        return f"{url}/lti/register/{store.tokens('registration', [''])['']}"


def spend_registration(course: Course, code: str) -> bool:
    """Return whether this is the code in the registration address. If so, it is good no more."""
    with writing(course.folder) as store:
        link = store.link(code)
        if is_good := link is not None and link.role == "registration":
            store.withdraw_links("registration", "")
    return is_good


def connect_by_registration(
    course: Course, url: str, configuration_url: str, token: str, shown_in: str
) -> Connection:
    private_key(course)  # the site may ask for it at once
    name = f"Stepwise Tutor: {course.title}"[:200]
    return connect(course, register(configuration_url, token, name, ToolUrls.under(url), shown_in))


def connect(course: Course, platform: Platform) -> Connection:
    new = Connection(key_of(platform.issuer, platform.client_id), platform)
    with writing(course.folder) as store:
        # Other keys under the same name would inherit the courses that are confirmed.
        if (known := store.site_record(Connection, new.key)) and known != new:
            raise InputError(say("lti.register.known"))
        store.save_site_records([new])
    return new


def set_addresses(course: Course, key: str, addresses: list[str]) -> None:
    """Say under which names a site is known. Those of its login, tokens and keys always stay."""
    with writing(course.folder) as store:
        platform = stored(store, Connection, key).platform
        origins = origins_of([*addresses, platform.login_url, platform.token_url, platform.keys_url])
        store.save_site_records([Connection(key, replace(platform, origins=origins))])


def disconnect(course: Course, key: str) -> None:
    """Remove a connection, or one of its courses. Work, marks and who is whose account are kept."""
    with writing(course.folder) as store:
        for kind in (Connection, SiteCourse, Columns, Delivery) if key else ():
            store.remove_site_records(kind, key)


def confirm(course: Course, key: str) -> None:
    with writing(course.folder) as store:
        store.save_site_records([replace(stored(store, SiteCourse, key), is_confirmed=True)])


def connection_for(course: Course, issuer: str, client_id: str) -> Connection:
    """Return the connection that a login names. A site need not give the client id if there is only one."""
    fitting = [
        one
        for one in connections(course).values()
        if one.platform.issuer == issuer and client_id in ("", one.platform.client_id)
    ]
    if len(fitting) != 1:
        raise refusal("unknown-site")
    return fitting[0]


def note_launch(course: Course, connection: Connection, launch: Launch) -> SiteCourse:
    """Keep what a launch says of its course. One that is new then waits for the teacher to confirm it."""
    key = f"{connection.key}-{key_of(launch.deployment, launch.context)}"
    with writing(course.folder) as store:
        stored(store, Connection, connection.key)
        before = store.site_record(SiteCourse, key)
        known = before or SiteCourse(key, connection.key, launch.deployment, launch.context)
        own_column = {launch.column_url: launch.assignment} if launch.column_url else {}
        now = replace(
            known,
            title=launch.title or known.title,
            members_url=launch.members_url or known.members_url,
            columns_url=launch.columns_url or known.columns_url,
            scopes=launch.scopes or known.scopes,
            activities=known.activities | ({} if launch.choosing else own_column),
        )
        if not now.is_confirmed:
            staff = launch.person.name if launch.person.standing == "staff" else ""
            now = replace(now, asked=time.time(), asked_by=now.asked_by or staff)
        if now != before:
            store.save_site_records([now])
        if before is None:
            _forget_unconfirmed(store, connection)
    return now


def _forget_unconfirmed(store: Store, connection: Connection) -> None:
    unconfirmed = (
        one for one in store.site_records(SiteCourse, connection.key).values() if not one.is_confirmed
    )
    for one in sorted(unconfirmed, key=lambda one: -one.asked)[MOST_UNCONFIRMED:]:
        store.remove_site_records(SiteCourse, one.key)
