"""This module defines the commands that serve pages in a browser."""

import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from tutor.cli import options as shared
from tutor.cli.options import command_line, echo_notices, speak, tell
from tutor.cli.practice import profile_option
from tutor.course.folder import ASSIGNMENT, LINKS, course_folder, is_course
from tutor.language import Language

if TYPE_CHECKING:
    from tutor.practice.profiles.storage import ProfileFile, Visitors
    from tutor.web.site import Site

_USUAL_FOLDER = "course"


def _serving_options(command: Callable[..., None]) -> Callable[..., None]:
    ports = click.IntRange(0, 65535)
    options = (
        click.argument("folder", metavar="[DIR]", type=shared.PATH, required=False),
        click.option(
            "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other computers in."
        ),
        click.option("--port", type=ports, default=8000, show_default=True, help="0 picks a free one."),
        click.option(
            "--url", metavar="URL", help="The address that students use, such as your HTTPS proxy's."
        ),
        profile_option,
        shared.bank_option,
        shared.language_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command("serve")
@_serving_options
def serve_command(folder: Path | None, **options: Any) -> None:
    """Practise in a browser. Given the DIR of a course or an assignment, also take hand-ins and review them.

    Each student's own link is written to DIR/links.csv, and the teacher's is printed. Ctrl-C stops it.
    """
    _serve(folder, is_teaching=False, **options)


@click.command("teach")
@_serving_options
def teach_command(folder: Path | None, **options: Any) -> None:
    """Serve a course, and open the teacher's page in a browser. The course is started if need be.

    Without DIR it is the course in this folder, or else the folder `course` here.
    """
    here = Path()
    is_here = is_course(here) or (here / ASSIGNMENT).exists()
    _serve(folder or (here if is_here else Path(_USUAL_FOLDER)), is_teaching=True, **options)


def _serve(
    folder: Path | None, is_teaching: bool, url: str | None, language: Language | None, **options: Any
) -> None:
    with suppress(KeyboardInterrupt):
        from tutor.bank.library import Bank
        from tutor.web.address import Address, listen, public_url
        from tutor.web.network import Network, kept_reach
        from tutor.web.served_course import ServedFolder
        from tutor.web.server import serve
        from tutor.web.site import Site

        is_usual = click.get_current_context().get_parameter_source("host") == ParameterSource.DEFAULT
        network, reach = Network(not is_usual, bool(url)), kept_reach(folder and course_folder(folder))
        bank, public = Bank(options["banks"]), public_url(url) if url else reach.url
        with listen(reach.host if is_usual else options["host"], options["port"]) as listener:
            address = Address(listener.getsockname()[0], listener.getsockname()[1], public)
            if folder and is_teaching:
                _start_if_new(folder, language)
            served = ServedFolder(folder, address.url) if folder else None
            if served:
                course = served.served().course
                folder = course.folder
                speak(language or course.settings.language)
            profiles = _profiles(options["profile"], folder, address.is_private)
            site = Site(address, bank, profiles, served, language, network=network)
            site.problems()  # a fault in the bank is told now, and not to the first visitor
            serve(site, listener, lambda: _announce(site, is_teaching))
    with suppress(OSError):  # the terminal may have been closed
        tell("web.start.stopped")


def _start_if_new(folder: Path, language: Language | None) -> None:
    from tutor.api.course import CourseRequest, update_course

    if not (is_course(folder) or (folder / ASSIGNMENT).exists()):
        updated = update_course(folder, CourseRequest(language=language), shared.ON_TERMINAL)
        echo_notices(updated.notices)
        shared.tell_of_course("course.made", updated.course)


def _profiles(profile: Path | None, folder: Path | None, is_private: bool) -> "ProfileFile | Visitors":
    from tutor.practice.profiles.storage import ProfileFile, Visitors

    own = ProfileFile(profile)
    if is_private and not folder:
        own.read()
        return own
    beside_own = own.path.parent / f"{own.path.stem}-visitors"
    return Visitors(folder / ".practice" if folder and not profile else beside_own)


def _announce(site: "Site", opens_browser: bool) -> None:
    from tutor.api.links import links_of

    address = site.address
    tell("web.start.listening", url=f"{address.direct}/")
    if address.public:
        tell("web.start.public", url=f"{address.public}/")
    if site.folder:
        course, file = site.folder.served().course, site.folder.links_file
        tell("web.start.teacher", url=(link := links_of(course, site.network.teachers_url(address)).teacher))
        if opens_browser:  # a browser that runs in the terminal would not return
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        if file:
            tell("web.start.links", file=file)
        elif course.is_lone:
            tell("web.start.lettered", command=command_line("grade", course.folder))
        elif not opens_browser:
            tell("course.next-roster", command=command_line("course", course.folder, "--roster", "FILE"))
        if file and file.name != LINKS:
            tell("web.start.links-edited", file=course.folder / LINKS)
        if address.is_private:
            tell("web.start.private")
    if not address.is_loopback and not address.public and address.host in ("127.0.0.1", "::1"):
        tell("web.start.no-network")
    elif not (address.is_loopback or address.is_secure):
        tell("web.start.unencrypted")
    tell("web.start.next")
