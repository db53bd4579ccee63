"""This module opens the server's socket, and knows the names by which the server may be reached."""

import errno
import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from werkzeug.serving import get_interface_ip

from tutor.errors import InputError
from tutor.language import say

_PORT_IN_USE = (errno.EADDRINUSE, 10048)  # the second is Windows' own number


def listen(host: str, port: int) -> socket.socket:
    host = host.strip("[]")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((socket.getaddrinfo(host, port, family)[0][4][0], port), family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in _PORT_IN_USE:
            raise InputError(say("web.start.port-busy", port=port)) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(say("web.start.cannot-listen", host=host, port=port, cause=cause)) from None


def public_url(typed: str) -> str:
    with suppress(ValueError):
        url = urlsplit(typed.strip())
        is_plain = not (url.query or url.fragment or url.username) and url.port != 0
        if url.scheme in ("http", "https") and url.hostname and is_plain:
            return url.geturl().rstrip("/")
    raise InputError(say("web.start.bad-url", url=typed))


@dataclass(frozen=True)
class Address:
    ip: str
    port: int
    public: str = ""  # what visitors type, if a proxy stands in front

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.ip).is_loopback

    @property
    def is_private(self) -> bool:
        """Return whether only this computer can reach it."""
        return self.is_loopback and not self.public

    @property
    def prefix(self) -> str:
        return urlsplit(self.public).path

    @property
    def is_secure(self) -> bool:
        return self.public.startswith("https:")

    @property
    def direct(self) -> str:
        """Return the server's own URL, which does not go through the proxy."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}{self.prefix}"

    @cached_property
    def host(self) -> str:
        """Return the IP address for links. It is never a host name, which phones cannot look up."""
        if not ipaddress.ip_address(self.ip).is_unspecified:
            return self.ip
        return get_interface_ip(socket.AF_INET6 if ":" in self.ip else socket.AF_INET)

    @property
    def url(self) -> str:
        return self.public or self.direct

    def answers_to(self, host: str) -> bool:
        """Return whether a request may name this host. Another site could point its name at loopback."""
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        ours = {"localhost", self.ip, urlsplit(self.public).hostname or self.ip}
        return name in ours or not self.is_loopback

    def is_own_origin(self, origin: str, host: str) -> bool:
        name = origin.partition("://")[2].lower()
        return bool(name) and name in (host.lower(), urlsplit(self.public).netloc.lower())
