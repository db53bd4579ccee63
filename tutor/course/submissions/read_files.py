"""This module turns tables, answer files, folders and zips into submissions. It stores nothing."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.course.assignment import Assignment
from tutor.course.editable_files import copies_of, digest_of
from tutor.course.folder import RESPONSES
from tutor.course.model import UNKNOWN_PAPER, Submission
from tutor.course.submissions.answer_lines import read_line
from tutor.course.submissions.owners import Owner, Owners, Uploader
from tutor.course.submissions.responses import Response, read_responses
from tutor.course.submissions.uploads import Upload, files_under, uploads_in
from tutor.errors import InputError
from tutor.language import say
from tutor.language.text import normal_width
from tutor.tables.cells import excerpt
from tutor.tables.dates import read_times
from tutor.tables.grid import listed
from tutor.tables.reader import read_table

LONGEST_ANSWER = 20_000  # characters


@dataclass
class FileReader:
    """This reads files one after another. What it cannot use becomes a submission with a doubt."""

    assignment: Assignment
    owners: Owners
    received: float
    taken_in: Container[str]  # digests of the zips that were read before
    id_column: str | None = None
    encoding: str | None = None
    notices: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # on files that the teacher named, and can name again
    origins: set[str] = field(default_factory=set)  # of the files that were read
    zips: set[str] = field(default_factory=set)  # digests of those read now
    _found: list[tuple[Submission, Uploader | None]] = field(default_factory=list)

    def read(self, given: Path) -> None:
        try:
            files = files_under(given, self.assignment.folder)
        except InputError as error:
            self.failures.append(error.args[0])
            return
        for path in files:
            try:
                for upload in uploads_in(path, given):
                    self._read_upload(upload, is_named=path == given and not upload.zip_size)
            except InputError as error:
                self.failures.append(error.args[0])
            except OSError as error:
                self.failures.append(say("cli.file-failed", file=error.filename, cause=error.strerror))

    def submissions(self) -> list[Submission]:
        """Return all that was read, once the uploads have been compared with one another."""
        answering = {
            uploader.account or uploader.name for one, uploader in self._found if uploader and one.answers
        }
        accounts, claims = defaultdict(set), defaultdict(set)
        for one, uploader in self._found:
            if one.student and uploader and uploader.account:
                accounts[one.student].add(uploader.account)
                claims[uploader.account].add(one.student)
        found = []
        for one, uploader in self._found:
            sender = uploader.account or uploader.name if uploader else ""
            if one.unread.startswith("sha256:") and sender in answering:
                continue  # a scan of the working, or the site's receipt, beside the answers
            # The roster may have no names, or the same name twice.
            is_contested = len(accounts[one.student]) > 1 or len(claims[sender]) > 1
            if uploader and one.student and is_contested and uploader.students != (one.student,):
                doubt = say("classroom.doubts.two-uploaders", name=uploader.name, id=one.student)
                one = _owned(one, Owner("", doubt, (one.student,)))
            found.append(one)
        return found

    def _read_upload(self, upload: Upload, *, is_named: bool) -> None:
        lines = upload.answer_lines()
        uploader = self.owners.uploader(upload.names)
        is_from_site = (
            uploader and uploader.account and (uploader.students or "_assignsubmission_" in upload.place)
        )
        if is_named and upload.may_be_table and not lines and not is_from_site:
            uploader = None  # a teacher's own table may be called anything
        blank = self._blank_submission(upload, uploader)
        try:
            found = [self._from_line(blank, line, uploader) for line in lines]
            found = found or list(self._from_table(blank, upload, uploader))
        except InputError as error:
            if is_named and uploader is None:
                raise
            unread = f"sha256:{digest_of(upload.file.content)}"
            found = [replace(blank, doubt=error.args[0], unread=unread)]
        self.origins.add(blank.origin)
        for one in found:
            if one.unread or any(map(str.strip, one.answers.values())):
                self._found.append((_with_long_answers_flagged(one), uploader))
            else:
                self.notices.append(say("classroom.intake.all-blank", file=one.place))

    def _blank_submission(self, upload: Upload, uploader: Uploader | None) -> Submission:
        source = upload.file.name.encode(errors="replace").decode()
        place = upload.place
        if Path(place).parent == self.assignment.folder.resolve():
            place = Path(place).name  # the folder may be moved
        elif upload.zip_digest and uploader and uploader.account and upload.zip_digest not in self.taken_in:
            place = f"{uploader.account}/{upload.names[-1]}"  # a new download has the student's present file
        self.zips.add(upload.zip_digest)
        blank = Submission("", {}, source, self.received, origin=digest_of(place)[:32])
        if uploader is None:
            return blank
        stamp = re.sub(r"-(\d\d)-(\d\d)-(\d\d)$", r" \1:\2:\3", uploader.time)
        stamp = re.sub(r"(?<=\d)(\d\d [AP]M)$", r":\1", stamp)
        times = read_times([stamp], self.assignment.zone)[0] if stamp else None
        return replace(
            blank, typed_id=uploader.name, suspects=uploader.students, stamp=stamp, times=times or ()
        )

    def _from_line(self, blank: Submission, written: str, uploader: Uploader | None) -> Submission:
        try:
            line = read_line(written)
            if line.assignment != self.assignment.identity:
                raise InputError(say("classroom.doubts.another-assignment", title=excerpt(line.title)))
        except InputError as error:
            return replace(blank, doubt=error.args[0], unread=written[: 5 * LONGEST_ANSWER])
        answers = {part: line.answers.get(part, "") for part in self.assignment.parts}
        found = replace(blank, answers=answers, typed_id=blank.typed_id or line.id)
        return _owned(found, self.owners.of_line(line.id, uploader))

    def _from_table(
        self, blank: Submission, upload: Upload, uploader: Uploader | None
    ) -> Iterator[Submission]:
        name = upload.file.name
        if upload.is_damaged:
            raise InputError(say("tables.damaged-member", file=name))
        # Students choose what goes into a site's zip, so a table there speaks for its uploader alone.
        if not upload.may_be_table or (len(uploader.students) != 1 if uploader else upload.zip_size > 1):
            raise InputError(say("classroom.intake.not-answers", file=name))
        table = read_table(upload.file, encoding=self.encoding, language=self.assignment.language)
        rows, notices = read_responses(
            table, list(self.assignment.parts), self.assignment.zone, self.id_column
        )
        keeps_zeros = any(row.ids and row.ids[0].startswith("0") for row in rows)
        owned = [(row, self.owners.of_row(row.ids, row.name, keeps_zeros=keeps_zeros)) for row in rows]
        if self.assignment.lettered:
            owned = self._one_paper_each(owned)
        if uploader:
            own = [(row, owner) for row, owner in owned if (owner.student,) == uploader.students]
            if not own:
                raise InputError(say("classroom.doubts.others-rows", name=uploader.name))
            if len(own) < len(owned):
                notices.append(say("classroom.intake.own-row-only", file=name, id=uploader.students[0]))
            owned = own
        self.notices += notices + self._table_notices(name, owned)
        # The folder's own table holds answers from paper, whatever columns the teacher has added to it.
        if Path(upload.place) in copies_of(self.assignment.folder.resolve() / RESPONSES):
            owned = [(replace(row, route="paper", stamp="", times=None), owner) for row, owner in owned]
        for row, owner in owned:
            yield from self._from_row(blank if uploader else self._timed(blank, row), row, owner)

    def _one_paper_each(self, rows: Sequence[tuple[Response, Owner]]) -> list[tuple[Response, Owner]]:
        """Put in doubt the rows of an id that has answers to two papers, since those may be two people's."""
        sat: dict[str, dict[str, str]] = defaultdict(dict)
        for row, owner in rows:
            if owner.student and self._version(row) in self.assignment.sheets:
                sat[owner.student][self._version(row)] = repr(row.answers)
        shared = {id for id, papers in sat.items() if len(set(papers.values())) > 1}
        return [
            (row, Owner("", say("classroom.doubts.two-papers", id=owner.student), (owner.student,)))
            if owner.student in shared
            else (row, owner)
            for row, owner in rows
        ]

    def _table_notices(self, file: str, rows: Sequence[tuple[Response, Owner]]) -> list[str]:
        if not rows:
            return [say("classroom.intake.no-rows", file=file)]
        respelt = [
            f"{row.ids[0]} → {owner.student}"
            for row, owner in rows
            if owner.student not in ("", *row.ids) and row.ids and row.ids[0] not in self.owners.matches
        ]
        return [say("responses.recovered-ids", file=file, items=listed(respelt))] if respelt else []

    def _timed(self, blank: Submission, row: Response) -> Submission:
        """Add what a teacher's own table says of a row. An unreadable time may be any time until now."""
        unknown = (0, self.received) * 2 if row.stamp else ()
        typed_id = row.ids[0] if row.ids else ""
        return replace(blank, route=row.route, typed_id=typed_id, stamp=row.stamp, times=row.times or unknown)

    def _from_row(self, blank: Submission, row: Response, owner: Owner) -> Iterator[Submission]:
        suspects = (owner.student,) if owner.student else owner.suspects
        blank = replace(blank, line=row.line, suspects=suspects)
        sender = Uploader(owner.student or row.name, suspects) if suspects else None
        yield from (self._from_line(blank, line, sender) for line in row.answer_lines)
        if any(row.answers.values()):
            # A student's blank takes an answer back. A cell that a teacher left empty changes nothing.
            keeps_blanks = row.stamp and not row.answer_lines
            answers = {
                part: typed
                for part, typed in row.answers.items()
                if typed or keeps_blanks or part in row.flagged
            }
            yield _owned(
                replace(blank, answers=answers, flagged=row.flagged, version=self._version(row)), owner
            )

    def _version(self, row: Response) -> str:
        papers = self.assignment.sheets
        written = row.version or next((id for id in row.ids if id in papers), "")
        if not (self.assignment.lettered and written):
            return ""
        letters = re.findall(r"(?<![A-Z])[A-Z](?![A-Z])", normal_width(written).upper())
        return str(letters[0]) if len(letters) == 1 and letters[0] in papers else UNKNOWN_PAPER


def _owned(submission: Submission, owner: Owner) -> Submission:
    return replace(
        submission, student=owner.student, doubt=owner.doubt, suspects=tuple(sorted(owner.suspects))
    )


def _with_long_answers_flagged(submission: Submission) -> Submission:
    long = [part for part, typed in submission.answers.items() if len(typed) > LONGEST_ANSWER]
    if not long:
        return submission
    why = say("responses.flag.too-long", limit=f"{LONGEST_ANSWER:,}")
    return replace(submission, flagged={**submission.flagged, **dict.fromkeys(long, why)})
