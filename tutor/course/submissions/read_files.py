"""Reading submissions out of tables, answer files, folders and zips. Nothing is stored here."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.course.assignment import Assignment
from tutor.course.records import Submission
from tutor.course.student_ids import IdIndex, has_lost_digits
from tutor.course.submissions.answer_lines import read_line
from tutor.course.submissions.responses import Response, Responses, read_responses
from tutor.course.submissions.uploads import Upload, files_under, uploads_in
from tutor.errors import InputError
from tutor.language import say
from tutor.tables.cells import excerpt
from tutor.tables.grid import NamedBytes, listed

LONGEST_ANSWER = 20_000  # characters
NO_ID = "?"


@dataclass
class Arrivals:
    """What some files hold. A file that cannot be used goes in `refusals`, and stops no other."""

    assignment: Assignment
    received: float
    versions: Mapping[str, str]  # for lettered papers, the one that each student is known to have sat
    id_column: str | None = None
    encoding: str | None = None
    matches: Mapping[str, str] = field(default_factory=dict)  # the teacher's, from mistyped ids to right ones
    batches: list[list[Submission]] = field(default_factory=list)  # one for each student in each file
    strays: list[Submission] = field(default_factory=list)  # under ids that fit no student
    matched: set[str] = field(default_factory=set)  # those of `matches` that some row had
    notices: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    files_read: int = 0

    def read(self, path: Path) -> None:
        with _noting(self.refusals):
            for file in files_under(path, self.assignment.folder):
                self._read_file(file)

    def _read_file(self, path: Path) -> None:
        with _noting(self.refusals):
            for upload in uploads_in(path, self.refusals):
                with _noting(self.refusals):
                    self._keep(upload, self._submissions_in(upload))

    def _submissions_in(self, upload: Upload) -> list[Submission]:
        name, found = upload.file.name, []
        if not (lines := upload.answer_lines()):
            if not upload.may_be_table:
                raise InputError(say("classroom.intake.not-answers", file=name))
            return list(self._from_table(upload))
        for line in lines:
            with _noting(self.notices) if len(lines) > 1 else nullcontext():
                found.append(self._from_line(line, name))
        return found

    def _keep(self, upload: Upload, found: Sequence[Submission]) -> None:
        by_student = defaultdict(list)
        for submission in _traced(upload, found):
            if any(map(str.strip, submission.answers.values())):
                by_student[submission.student].append(submission)
            else:
                self.notices.append(say("classroom.intake.all-blank", file=submission.source))
        self.batches += by_student.values()
        self.files_read += 1

    def _from_line(self, written: str, place: str) -> Submission:
        line, assignment = read_line(written, place), self.assignment
        if line.assignment != assignment.identity:
            raise InputError(say("classroom.intake.another", place=place, title=excerpt(line.title)))
        if line.id not in assignment.sheets:
            raise InputError(say("classroom.intake.unknown-id", place=place, id=excerpt(line.id)))
        answers = {part: line.answers.get(part, "") for part in assignment.items}
        return Submission(line.id, within_limit(answers, place), _printable(place), self.received)

    def _from_table(self, upload: Upload) -> Iterator[Submission]:
        table = self._table_in(upload.file)
        self.notices += table.notices
        self.matched |= {row.id for row in table.rows if row.id in self.matches}
        strays = []
        for row in (replace(row, id=self.matches.get(row.id, row.id)) for row in table.rows):
            place = say("classroom.intake.line", file=table.source, line=row.line)
            with _noting(self.notices):
                yield from self._from_row(row, place)
                if not row.matched and any(row.answers.values()):
                    strays.append(self._typed_in(replace(row, id=row.id or NO_ID), place))
        self.strays += _traced(upload, strays)
        if any(row.student != NO_ID and not has_lost_digits(row.student) for row in strays):
            self.notices.append(say("classroom.intake.match-hint"))

    def _table_in(self, file: NamedBytes) -> Responses:
        table = self._responses(file, () if self.assignment.lettered else self.assignment.sheets)
        if self.assignment.lettered:  # whoever sat a paper is a student
            ids = {row.id for row in table.rows if row.id and not has_lost_digits(row.id)}
            table = self._responses(file, {*self.versions, *ids - _respelt(ids, self.versions)})
        if not table.rows:
            self.notices.append(say("classroom.intake.no-rows", file=table.source))
        return table

    def _responses(self, file: NamedBytes, ids: Collection[str]) -> Responses:
        return read_responses(
            file,
            list(self.assignment.items),
            {*ids, *self.matches},
            id_column=self.id_column,
            encoding=self.encoding,
            in_chinese=self.assignment.language == "zh",
        )

    def _from_row(self, row: Response, place: str) -> Iterator[Submission]:
        for pasted in (self._from_line(line, place) for line in row.lines):
            if row.matched and row.id != pasted.student:
                raise InputError(
                    say("classroom.intake.two-ids", place=place, id=row.id, other=pasted.student)
                )
            yield replace(pasted, stamped=_stamp(row))
        if row.matched and any(row.answers.values()):
            yield self._typed_in(row, place)

    def _typed_in(self, row: Response, place: str) -> Submission:
        answers = {part: typed for part, typed in row.answers.items() if typed or not row.lines}
        version = self._version(row, place) if self.assignment.lettered else ""
        typed = within_limit(answers, place)
        return Submission(row.id, typed, _printable(place), self.received, _stamp(row), version, row.flags)

    def _version(self, row: Response, place: str) -> str:
        papers = self.assignment.sheets
        written = row.version or self.versions.get(row.id) or (row.id if row.id in papers else "")
        letters = re.findall(r"(?<![A-Z])[A-Z](?![A-Z])", unicodedata.normalize("NFKC", written).upper())
        if len(letters) != 1 or letters[0] not in papers:
            raise InputError(
                say("classroom.intake.no-version", place=place, id=row.id, papers=listed([*papers]))
            )
        return str(letters[0])


def within_limit(answers: dict[str, str], place: str) -> dict[str, str]:
    for part, typed in answers.items():
        if len(typed) > LONGEST_ANSWER:
            raise InputError(say("classroom.intake.too-long", place=place, part=part, limit=LONGEST_ANSWER))
    return answers


def _stamp(row: Response) -> float | None:
    return row.timestamp.timestamp() if row.timestamp else None


def _traced(upload: Upload, found: Sequence[Submission]) -> list[Submission]:
    origin, digest = digest_of(upload.place.encode(errors="replace")), digest_of(upload.file.content)
    return [replace(submission, origin=origin, digest=digest) for submission in found]


def _respelt(typed: Collection[str], known: Collection[str]) -> set[str]:
    """Those that are a known student's id in another case, or without its zeros."""
    index = IdIndex(known)
    return {id for id in typed if len(index.fitting(id)) == 1}


@contextmanager
def _noting(failures: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        failures.append(str(error))
    except OSError as error:
        failures.append(say("cli.file-failed", file=error.filename, cause=error.strerror))


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
