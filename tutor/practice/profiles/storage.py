"""This module keeps profiles in files."""

import hashlib
import json
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from platformdirs import user_data_path
from pydantic import ValidationError

from tutor.errors import InputError
from tutor.files import write_whole
from tutor.language import say
from tutor.practice.profiles.older_profiles import upgraded
from tutor.practice.profiles.profile import FORMAT, Profile

LARGEST_FILE = 20_000_000
MOST_PROFILES = 2000
_BUSY_SECONDS = 60


class ProfileStore(Protocol):
    """This is a place where one student's profile is kept."""

    def read(self) -> Profile: ...

    def editing(self) -> AbstractContextManager[Profile]:
        """Give the latest profile, and save it after the block."""


@dataclass
class MemoryStore:
    """This keeps a profile in memory only, for a scripted student."""

    profile: Profile = field(default_factory=Profile)

    def read(self) -> Profile:
        return self.profile

    def editing(self) -> AbstractContextManager[Profile]:
        return nullcontext(self.profile)


class ProfileFile:
    """This is a profile's file. By default it is the one in the user's data folder."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("stepwise-tutor", appauthor=False) / "profile.json"
        self._file = self.path.resolve()  # saving must not replace a link
        self._lock = self._file.with_name(f".{self._file.name}.lock")

    def read(self) -> Profile:
        # Windows cannot replace a file while it is being read.
        with self._locked() if sys.platform == "win32" and self._file.exists() else nullcontext():
            return self._loaded()

    @contextmanager
    def editing(self) -> Iterator[Profile]:
        """Yield the latest profile, and save it after the block. Nobody else can change it meanwhile."""
        if not self._lock.exists():
            self._loaded()  # so that nothing is left beside a file that is no profile
            self._file.parent.mkdir(parents=True, exist_ok=True)
        with self._locked():
            profile = self._loaded()
            yield profile
            write_whole(self._file, profile.model_dump_json(), durable=True)

    def _locked(self) -> AbstractContextManager[object]:
        from filelock import FileLock, Timeout  # slow to import, and reading seldom needs it

        try:
            return FileLock(self._lock).acquire(_BUSY_SECONDS, poll_interval=0.01)
        except Timeout:
            raise _refusal("locked", self.path) from None

    def _loaded(self) -> Profile:
        if not self._file.exists():
            return Profile()
        size = self._file.stat().st_size
        if size > LARGEST_FILE or not self._file.is_file():
            raise _refusal("foreign", self.path)
        return parsed_profile(self._file.read_bytes(), self.path) if size else Profile()


def parsed_profile(content: bytes | str, file: Path) -> Profile:
    """Return a stored profile in the newest format. `file` is named if it is refused."""
    with suppress(ValidationError):  # the usual case is read in one quick pass
        profile = Profile.model_validate_json(content)
        if profile.format == FORMAT and "format" in profile.model_fields_set:
            return profile
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise _refusal("damaged", file, place=say("practice.profile.line", line=line)) from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise _refusal("foreign", file)
    if data["format"] > FORMAT:
        raise _refusal("newer", file)
    try:
        return upgraded(data) if data["format"] < FORMAT else Profile.model_validate(data)
    except ValidationError as error:
        raise _refusal("damaged", file, place=".".join(map(str, error.errors()[0]["loc"]))) from None


def _refusal(cause: str, file: Path, **details: object) -> InputError:
    return InputError(say(f"practice.profile.{cause}", file=file, **details))


class Visitors:
    """This is a folder with a profile for each browser that visits a server."""

    def __init__(self, folder: Path, most: int = MOST_PROFILES) -> None:
        self._folder, self._most, self._lock = folder, most, threading.Lock()

    def profile(self, cookie: str) -> ProfileFile:
        """Return this browser's profile. Nothing is stored until it is edited."""
        return ProfileFile(self._folder / f"{hashlib.sha256(cookie.encode()).hexdigest()[:32]}.json")

    def admit(self, profile: ProfileFile) -> None:
        """Start a profile, in place of the one longest unused if there is no room."""
        with self._lock:
            self._folder.mkdir(parents=True, exist_ok=True)
            held = list(self._folder.glob("*.json"))
            if (excess := len(held) + 1 - self._most) > 0:
                for unused in sorted(held, key=lambda path: path.stat().st_mtime_ns)[:excess]:
                    for path in self._folder.glob(f"*{unused.name}*"):  # with its lock
                        path.unlink(missing_ok=True)
            profile.path.touch()
