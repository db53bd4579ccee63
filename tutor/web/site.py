"""This module holds what one server is serving."""

from dataclasses import dataclass, field
from functools import lru_cache

from flask import current_app, request

from tutor.api import hand_in
from tutor.bank.library import Bank, Summary
from tutor.language import Language
from tutor.practice.held_back import Secrets
from tutor.practice.storage import ProfileFile, Visitors
from tutor.web.address import Address
from tutor.web.rates import Limiter, Rate
from tutor.web.served_assignment import ServedAssignment, ServedFolder

SOLVING_SECONDS = 20


@dataclass
class Site:
    address: Address
    bank: Bank
    profiles: ProfileFile | Visitors
    folder: ServedFolder | None = None
    language: Language | None = None  # for a visitor who has not chosen; by default their browser's
    solving_seconds: float = SOLVING_SECONDS
    limiter: Limiter = field(default_factory=Limiter)

    def secrets(self) -> Secrets:
        """Return what no page may show now."""
        served = self.folder.served() if self.folder else None
        if served is None or hand_in.status(served.assignment).released:
            return Secrets()
        return _secrets_of(served)

    def problems(self) -> list[Summary]:
        """Return the problems that visitors may open now."""
        secrets = self.secrets()
        return [summary for summary in self.bank.summaries() if not secrets.holds_problem(summary.id)]


@lru_cache(1)
def _secrets_of(served: ServedAssignment) -> Secrets:
    assignment = served.assignment
    return Secrets(variant for sheet in assignment.sheets.values() for variant in assignment.variants(sheet))


def site() -> Site:
    """Return the site that this request is for."""
    served: Site = current_app.config["SITE"]
    return served


def charge(rate: Rate) -> None:
    """Count this request against its address."""
    site().limiter.charge(rate, request.remote_addr)
