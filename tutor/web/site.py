"""This module holds what one server is serving."""

from dataclasses import dataclass, field

from flask import current_app, g, has_request_context, request

from tutor.bank.library import Bank, Summary
from tutor.language import Language
from tutor.lti.launches import Logins
from tutor.practice.held_back import Secrets
from tutor.practice.profiles.storage import ProfileFile, Visitors
from tutor.web.address import Address
from tutor.web.network import Network
from tutor.web.rates import Limiter, Rate
from tutor.web.served_course import ServedCourse, ServedFolder

SOLVING_SECONDS = 20


@dataclass
class Site:
    address: Address
    bank: Bank
    profiles: ProfileFile | Visitors
    folder: ServedFolder | None = None
    language: Language | None = None  # for a visitor who has not chosen; by default the course's
    solving_seconds: float = SOLVING_SECONDS
    network: Network = field(default_factory=Network)
    limiter: Limiter = field(default_factory=Limiter)
    logins: Logins = field(default_factory=Logins)

    def served(self) -> ServedCourse | None:
        """Return the course, if there is one. It stays the same throughout a request."""
        if self.folder is None or not has_request_context():
            return self.folder.served() if self.folder else None
        if "served" not in g:
            g.served = self.folder.served()
        served: ServedCourse = g.served
        return served

    def secrets(self) -> Secrets:
        """Return what no page may show now. The sample's pages keep the real course's secrets."""
        is_sample = self.folder and has_request_context() and "sample" in g
        served = self.folder.served() if self.folder and is_sample else self.served()
        return served.secrets() if served else Secrets()

    def problems(self, bank: Bank | None = None) -> list[Summary]:
        """Return the problems that may be opened now, of a student's own bank or else the visitors'."""
        secrets = self.secrets()
        return [
            summary for summary in (bank or self.bank).summaries() if not secrets.holds_problem(summary.id)
        ]


def site() -> Site:
    """Return the site that this request is for."""
    served: Site = current_app.config["SITE"]
    return served


def served_folder() -> ServedFolder:
    """Return the folder that this request's link is of: the course's, or its sample's."""
    folder: ServedFolder | None = g.get("sample") or site().folder
    assert folder
    return folder


def charge(rate: Rate) -> None:
    """Count this request against its address."""
    site().limiter.charge(rate, request.remote_addr)
