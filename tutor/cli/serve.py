"""This module is the command `tutor serve`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli import options as shared
from tutor.cli.options import command_line, opened, tell
from tutor.cli.practice import profile_option
from tutor.course.folder import LINKS
from tutor.language import Language

if TYPE_CHECKING:
    from tutor.practice.storage import ProfileFile, Visitors
    from tutor.web.site import Site


@click.command("serve")
@click.argument("folder", metavar="[DIR]", type=shared.PATH, required=False)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other computers in.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option("--url", metavar="URL", help="The address that students use, such as your HTTPS proxy's.")
@profile_option
@shared.bank_option
@shared.language_option
def serve_command(folder: Path | None, url: str | None, language: Language | None, **options: Any) -> None:
    """Practise in a browser. Given an assignment's DIR, also take hand-ins and review them.

    Each student's own link is written to DIR/links.csv, and the teacher's is printed. Ctrl-C stops it.
    """
    with suppress(KeyboardInterrupt):
        from tutor.bank.library import Bank
        from tutor.web.address import Address, listen, public_url
        from tutor.web.served_assignment import ServedFolder
        from tutor.web.server import serve
        from tutor.web.site import Site

        if folder:
            language = language or opened(folder, language).language
        bank, public = Bank(options["banks"]), public_url(url) if url else ""
        with listen(options["host"], options["port"]) as listener:
            address = Address(listener.getsockname()[0], listener.getsockname()[1], public)
            profiles = _profiles(options["profile"], folder, address.is_private)
            served = ServedFolder(folder, address.url) if folder else None
            site = Site(address, bank, profiles, served, language)
            site.problems()  # a fault in the bank is told now, and not to the first visitor
            serve(site, listener, lambda: _announce(site))
    with suppress(OSError):  # the terminal may have been closed
        tell("web.start.stopped")


def _profiles(profile: Path | None, folder: Path | None, is_private: bool) -> "ProfileFile | Visitors":
    from tutor.practice.storage import ProfileFile, Visitors

    own = ProfileFile(profile)
    if is_private and not folder:
        own.read()
        return own
    beside_own = own.path.parent / f"{own.path.stem}-visitors"
    return Visitors(folder / ".practice" if folder and not profile else beside_own)


def _announce(site: "Site") -> None:
    address = site.address
    tell("web.start.listening", url=f"{address.direct}/")
    if address.public:
        tell("web.start.public", url=f"{address.public}/")
    if site.folder:
        served = site.folder.served()
        folder, key = served.assignment.folder, "lettered" if served.assignment.lettered else "links"
        tell("web.start.teacher", url=served.teacher_link)
        tell(f"web.start.{key}", file=served.links_file, command=command_line("grade", folder))
        if served.links_file != folder / LINKS:
            tell("web.start.links-edited", file=folder / LINKS)
        if address.is_private:
            tell("web.start.private")
    if not address.is_loopback and not address.public and address.host in ("127.0.0.1", "::1"):
        tell("web.start.no-network")
    elif not (address.is_loopback or address.is_secure):
        tell("web.start.unencrypted")
    tell("web.start.next")
