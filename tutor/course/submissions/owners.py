"""This module works out whose a row or a file is. Where the signs disagree, it returns a doubt."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from tutor.course.assignment import Assignment
from tutor.course.model import Submission
from tutor.course.storage.store import Store
from tutor.course.student_ids import IdIndex, has_lost_digits
from tutor.language import say
from tutor.language.text import folded
from tutor.tables.layout import SUMMARY

# How each course site names a download. Students choose only what follows the part that is matched.
_SITE_LAYOUTS = (
    r"(?P<who>.*?)_(?P<account>\d+)_assignsubmission_",  # Moodle
    r"(?P<who>.+?)_(?:attempt|尝试)_(?P<time>\d{4}(?:-\d\d){5})",  # Blackboard
    r"(?P<account>\d+)-\d+ - (?P<who>.+?) - (?P<time>.+? [AP]M)?",  # Brightspace
)
# Canvas makes no folders, so only a file has this name. The 2026_11 of a date is no account.
_CANVAS = (
    r"(?P<who>[^\W\d_A-Z][^\s_]*)_(?:LATE_|late_)?(?!20\d\d_\d\d?_)(?P<account>\d+)_(?:\d+_|text\.|link\.)"
)
_SHORTEST_ID_IN_A_NAME = 3  # the 2 of `answers (2).txt` is nobody's id
_SAVED_NAME = re.compile(r"answers-[^\s_]+")
_SCRIPT = re.compile(r"[a-z0-9]+|[^a-z0-9]+")
_WORD = re.compile(r"[^\W_]+")


class Owner(NamedTuple):
    """An owner is one student, or else a doubt together with the students whom it could concern."""

    student: str = ""
    doubt: str = ""
    suspects: tuple[str, ...] = ()

    def given(self, submission: Submission) -> Submission:
        """Return the submission as this owner's."""
        return replace(submission, student=self.student, doubt=self.doubt, suspects=self.suspects)


def in_doubt(cause: str, suspects: Collection[str] = (), /, **values: str) -> Owner:
    return Owner("", say(f"classroom.doubts.{cause}", **values), tuple(sorted(suspects)))


class Uploader(NamedTuple):
    """An uploader is whoever a file's path names."""

    name: str
    students: tuple[str, ...]  # those on the roster who fit
    account: str = ""  # only a course site gives one
    time: str = ""
    is_certain: bool = True  # false if the path names different students

    @property
    def sender(self) -> str:
        return self.account or self.name


def _words(name: str) -> list[str]:
    """Return a name's words without case, accents or apostrophes, all of which sites drop."""
    return _WORD.findall(re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFD", folded(name))))


def _spelling(name: str) -> str:
    """Return one spelling for "Ada Quill", "Quill, Ada" and "quillada", and for 王玥 and "玥 王"."""
    letters = "".join(_words(name[:100]))
    return min((letters[at:] + letters[:at] for at in range(len(letters))), default="")


class Owners:
    """This finds students by the ids and names that files give for them."""

    def __init__(self, assignment: Assignment, store: Store) -> None:
        self._has_roster = assignment.has_roster
        self.matches = store.matches()  # the teacher's answers to earlier doubts
        known = assignment.students if assignment.lettered else assignment.sheets
        self._names = {id: one.name for id, one in known.items()}
        self._ids = IdIndex(self._names if self._has_roster else store.sitters())
        self._newcomers: dict[str, str] = {}

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        students = defaultdict(list)
        for id, name in self._names.items():
            if name:
                students[_spelling(name)].append(id)
        return students

    def _named(self, name: str) -> list[str]:
        return self._by_name.get(_spelling(name), [])

    def _could_be(self, student: str, name: str) -> bool:
        """Return whether a name fits a student's, allowing for a middle name that one of them leaves out."""
        own, given = set(_words(self._names[student])), set(_words(name))
        return len(own & given) > 1 and (own <= given or given <= own)

    def of_row(self, ids: Sequence[str], name: str, *, keeps_zeros: bool) -> Owner:
        """Find the owner of a table's row. `keeps_zeros` says that its column has not lost leading zeros."""
        typed = ids[0] if ids else ""
        if not self._has_roster:
            return self._sitter(typed)
        if typed in self.matches and not self._ids.only(typed):
            return Owner(self.matches[typed])
        # The first of its ids that fits just one student decides, and then the name must agree.
        known = next(filter(None, map(self._ids.only, ids)), "")
        fitting = [known] if known else self._ids.fitting(typed)
        if known and not keeps_zeros and len(padded := self._ids.but_for_zeros(typed)) > 1:
            fitting = padded
        is_as_listed = not name or [self._names[id] for id in fitting] == [name]
        named = [] if is_as_listed else self._named(name)
        agreeing = [id for id in fitting if id in named] if named else fitting
        if len(agreeing) == 1:
            return Owner(agreeing[0])
        cause = "other-name" if len(fitting) == 1 else "ambiguous-id" if fitting else _why_unknown(typed)
        return in_doubt(cause, {*fitting, *named}, id=typed, name=name)

    def is_summary(self, label: str) -> bool:
        """Return whether a row's id or name is a word such as Total, and could mean no student."""
        if not SUMMARY.fullmatch(label) or label in self.matches or self._ids.fitting(label):
            return False
        words = set(_words(label))  # Sum is also a surname
        return not any(words <= set(_words(name)) for name in self._names.values())

    def _sitter(self, typed: str) -> Owner:
        """Find who sat a lettered paper. There is no roster, so any whole id is a student's."""
        if not typed or has_lost_digits(typed):
            return in_doubt(_why_unknown(typed), id=typed)
        known = self.matches.get(typed) or self._ids.only(typed)
        return Owner(known or self._newcomers.setdefault(folded(typed), typed))

    def uploader(self, names: Sequence[str]) -> Uploader | None:
        """Return whoever a file's folders and name point to, as a course site or a person wrote them."""
        for depth, name in enumerate(names, 1):
            layouts = (_CANVAS, *_SITE_LAYOUTS) if depth == len(names) else _SITE_LAYOUTS
            if found := [match for layout in layouts if (match := re.match(layout, name))]:
                # The shortest match is the site's own, whatever the student called the file.
                return self._on_site(**min(found, key=re.Match.end).groupdict(""))
        # A sheet puts its own id into the name of the file that it saves, so that name is the weakest sign.
        stems = [*names[:-1], PurePosixPath(names[-1]).stem]
        for texts in ([_SAVED_NAME.sub(" ", stem) for stem in stems], stems):
            if named := [set(students) for text in texts for students in self._students_in(text)]:
                agreed = set.intersection(*named)
                students = sorted(agreed or set.union(*named))
                return Uploader(", ".join(students), tuple(students), is_certain=bool(agreed))
        return None

    def _on_site(self, who: str, account: str = "", time: str = "") -> Uploader:
        """Return the uploader that a site names. A file's name has no colons, so the time gets them back."""
        time = re.sub(r"-(\d\d)-(\d\d)-(\d\d)$", r" \1:\2:\3", time)
        time = re.sub(r"(?<=\d)(\d\d [AP]M)$", r":\1", time)
        signs = [[self.matches[who]]] if who in self.matches else self._students_in(who)
        return Uploader(who, tuple(signs[-1]) if signs else (), account or who, time)

    def _students_in(self, text: str) -> list[list[str]]:
        """Return, for each name and then each id in a text such as `2026001-王玥`, the students who fit."""
        words = [word for piece in _words(text[:200]) for word in _SCRIPT.findall(piece)]
        runs = (words[start : start + length] for start in range(len(words)) for length in range(1, 5))
        names = (" ".join(chosen) for run in runs for chosen in (run, [run[0], run[-1]]))
        pieces = [*re.split(r"[_\s()]", text), *re.split("[-_]", text), *words]
        ids = [text, *(piece for piece in pieces if len(piece) >= _SHORTEST_ID_IN_A_NAME)]
        named = [self._named(name) for name in names if len(name) > 1] if self._by_name else []
        return list(filter(None, [*named, self._named(text), *map(self._ids.fitting, ids)]))

    def of_line(self, claimed: str, uploader: Uploader | None) -> Owner:
        """Find the owner of an answer line. Anyone can save one under any id, so its uploader must agree."""
        suspects = uploader.students if uploader else ()
        if claimed not in self._names:
            return in_doubt("unknown-id", suspects, id=claimed)
        if uploader is None or (claimed in suspects and uploader.is_certain):
            return Owner(claimed)
        if others := [id for id in suspects if id != claimed]:
            return in_doubt("other-uploader", others, name=uploader.name, id=claimed)
        if not (self._names[claimed] and uploader.name) or self._could_be(claimed, uploader.name):
            return Owner(claimed)
        return in_doubt("unknown-uploader", [claimed], name=uploader.name, id=claimed)


def _why_unknown(typed: str) -> str:
    return "lost-digits" if has_lost_digits(typed) else "unknown-id" if typed else "no-id"
