"""This module turns tables, answer files, folders and zips into submissions. It stores nothing."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path

from tutor.course.assignment import Assignment
from tutor.course.editable_files import copies_of, digest_of
from tutor.course.folder import RESPONSES
from tutor.course.model import LONGEST_ANSWER, UNKNOWN_PAPER, Submission
from tutor.course.scans.pile import Pile, is_scan
from tutor.course.storage.store import Store
from tutor.course.submissions.answer_lines import read_line
from tutor.course.submissions.owners import Owner, Owners, Uploader, in_doubt
from tutor.course.submissions.responses import Response, read_responses
from tutor.course.submissions.uploads import Upload, files_under, uploads_in
from tutor.errors import InputError
from tutor.language import say
from tutor.language.text import normal_width
from tutor.tables.dates import read_times
from tutor.tables.grid import listed
from tutor.tables.reader import read_table


class FileReader:
    """This reads files one after another. What it cannot use becomes a submission with a doubt."""

    def __init__(
        self,
        assignment: Assignment,
        store: Store,
        id_column: str | None,
        encoding: str | None,
        pile: Pile | None = None,
    ) -> None:
        """Note what is needed from the store, so that no transaction is open while files are read.

        Scans are left on the `pile`, if there is one.
        """
        self.pile = pile
        self.assignment, self.id_column, self.encoding = assignment, id_column, encoding
        self.owners, self.received = Owners(assignment, store), time.time()
        self._written, self._taken_in = store.known_files("written"), store.known_files("taken-in")
        self.origins: set[str] = set()  # of the files that were read
        self.digests: set[str] = set()  # of the zips and of the folder's own tables among them
        self._notices: list[str] = []
        self._found: list[tuple[Submission, Uploader | None]] = []

    def read(self, files: Sequence[Path]) -> tuple[list[Submission], list[str]]:
        """Read these files, or with none the folder's own tables. Return the submissions, and notices."""
        tables = copies_of(self.assignment.folder / RESPONSES)
        digests = {path: digest_of(path.read_bytes()) for path in tables}
        filled_in = {path: digest for path, digest in digests.items() if digest not in self._written}
        failures = [failure for given in files or filled_in for failure in self._read_path(given)]
        if files and not self.origins and not (self.pile and self.pile.files):
            raise none_usable(failures)
        for table, digest in filled_in.items():
            if not files or any(table.resolve().is_relative_to(path.resolve()) for path in files):
                self.digests.add(digest)
            elif digest not in self._taken_in:
                self._notices.append(say("classroom.intake.passed-over", file=table))
        return list(_compared(self._found)), list(dict.fromkeys(failures + self._notices))

    def _read_path(self, given: Path) -> list[str]:
        """Read a file or a folder. Return the failures, on files that the teacher can name again."""
        try:
            files, failures = files_under(given, self.assignment.folder), []
        except InputError as error:
            return [error.args[0]]
        for path in files:
            try:
                if self.pile and self.pile.takes(path, is_named=path == given):
                    continue
                for upload in uploads_in(path, given):
                    if not (self.pile and is_scan(upload.file.name)):
                        self._read_upload(upload, is_named=path == given and not upload.zip_size)
            except InputError as error:
                failures.append(error.args[0])
            except OSError as error:
                failures.append(say("cli.file-failed", file=error.filename, cause=error.strerror))
        return failures

    def _read_upload(self, upload: Upload, *, is_named: bool) -> None:
        """Read one file. `is_named` says that the teacher gave this very file, and not its folder or zip."""
        lines, uploader = upload.answer_lines(), self.owners.uploader(upload.names)
        if uploader and is_named and upload.may_be_table and not lines:
            is_from_site = uploader.account and (uploader.students or "_assignsubmission_" in upload.place)
            uploader = uploader if is_from_site else None  # a teacher's own table may be called anything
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
                self._notices.append(say("classroom.intake.all-blank", file=one.place))

    def _blank_submission(self, upload: Upload, uploader: Uploader | None) -> Submission:
        source = upload.file.name.encode(errors="replace").decode()
        place = upload.place
        if Path(place).parent == self.assignment.folder.resolve():
            place = Path(place).name  # the folder may be moved
        elif upload.zip_digest and uploader and uploader.account and upload.zip_digest not in self._taken_in:
            place = f"{uploader.account}/{upload.names[-1]}"  # a new download has the student's present file
        self.digests.add(upload.zip_digest)
        blank = Submission("", {}, source, self.received, origin=digest_of(place)[:32])
        if uploader is None:
            return blank
        stamp = uploader.time
        times = (read_times([stamp], self.assignment.zone)[0] if stamp else None) or ()
        return replace(blank, typed_id=uploader.name, suspects=uploader.students, stamp=stamp, times=times)

    def _from_line(self, blank: Submission, written: str, uploader: Uploader | None) -> Submission:
        try:
            line = read_line(written)
            if line.assignment != self.assignment.identity:
                raise InputError(say("classroom.doubts.another-assignment"))
        except InputError as error:
            return replace(blank, doubt=error.args[0], unread=written[: 5 * LONGEST_ANSWER])
        answers = {part: line.answers.get(part, "") for part in self.assignment.parts}
        found = replace(blank, answers=answers, typed_id=blank.typed_id or line.id)
        return self.owners.of_line(line.id, uploader).given(found)

    def _from_table(
        self, blank: Submission, upload: Upload, uploader: Uploader | None
    ) -> Iterator[Submission]:
        name = upload.file.name
        if upload.is_damaged:
            raise InputError(say("tables.damaged-member", file=name))
        # Students choose what goes into a site's zip, so a table there speaks for its uploader alone.
        has_unknown_sender = len(uploader.students) != 1 if uploader else upload.zip_size > 1
        if has_unknown_sender or not upload.may_be_table:
            raise InputError(say("classroom.intake.not-answers", file=name))
        table = read_table(upload.file, encoding=self.encoding, language=self.assignment.language)
        parts = list(self.assignment.parts)
        rows, notices = read_responses(table, parts, self.assignment.zone, self.id_column)
        summaries = [] if uploader else list(filter(self._is_summary, rows))
        owned = self._with_owners(list(filterfalse(self._is_summary, rows)) if summaries else rows)
        if uploader:
            owned = [(row, owner) for row, owner in owned if owner.student == uploader.students[0]]
            if not owned:
                raise InputError(say("classroom.doubts.others-rows", name=uploader.name))
            if len(owned) < len(rows):
                notices.append(say("classroom.intake.own-row-only", file=name, id=uploader.students[0]))
        self._notices += notices + self._table_notices(name, owned)
        # The folder's own table holds answers from paper, whatever columns the teacher has added to it.
        if Path(upload.place) in copies_of(self.assignment.folder.resolve() / RESPONSES):
            owned = [(replace(row, route="paper", stamp="", times=None), owner) for row, owner in owned]
        for row, owner in owned:
            yield from self._from_row(blank if uploader else self._timed(blank, row), row, owner)
        for row in summaries:
            yield from self._set_aside(blank, row, name)

    def _is_summary(self, row: Response) -> bool:
        """Return whether a row is a teacher's total or average, with no sign of being a student's work."""
        labels = list(filter(None, [*row.ids, row.name]))
        is_handed_in = row.stamp or row.answer_lines or self._version(row) in self.assignment.sheets
        return bool(labels) and not is_handed_in and all(map(self.owners.is_summary, labels))

    def _set_aside(self, blank: Submission, row: Response, file: str) -> Iterator[Submission]:
        """Keep a summary as nobody's, so that it holds nothing back and can still be given to a student."""
        label = row.typed_id or row.name
        self._notices.append(say("responses.summary", file=file, line=row.line, label=label))
        blank = replace(blank, route=row.route, typed_id=label, ruling="refused")
        return self._from_row(blank, row, in_doubt("summary", id=label))

    def _with_owners(self, rows: Sequence[Response]) -> list[tuple[Response, Owner]]:
        """Find each row's owner. An id with answers to two papers is in doubt, as it may be two people's."""
        keeps_zeros = any(row.typed_id.startswith("0") for row in rows)
        owners = [self.owners.of_row(row.ids, row.name, keeps_zeros=keeps_zeros) for row in rows]
        papers: dict[str, dict[str, str]] = defaultdict(dict)
        for row, owner in zip(rows, owners, strict=True):
            if owner.student and (letter := self._version(row)) in self.assignment.sheets:
                papers[owner.student][letter] = repr(row.answers)
        for at, (id, _, _) in enumerate(owners):
            if len(set(papers[id].values())) > 1:
                owners[at] = in_doubt("two-papers", [id], id=id)
        return list(zip(rows, owners, strict=True))

    def _table_notices(self, file: str, rows: Sequence[tuple[Response, Owner]]) -> list[str]:
        if not rows:
            return [say("classroom.intake.no-rows", file=file)]
        typed = ((row, owner) for row, owner in rows if row.ids and row.typed_id not in self.owners.matches)
        respelt = [f"{row.typed_id} → {id}" for row, (id, _, _) in typed if id and id not in row.ids]
        return [say("responses.recovered-ids", file=file, items=listed(respelt))] if respelt else []

    def _timed(self, blank: Submission, row: Response) -> Submission:
        """Add what a teacher's own table says of a row. An unreadable time may be any time until now."""
        times = row.times or ((0, self.received, 0, self.received) if row.stamp else ())
        return replace(blank, route=row.route, typed_id=row.typed_id, stamp=row.stamp, times=times)

    def _from_row(self, blank: Submission, row: Response, owner: Owner) -> Iterator[Submission]:
        suspects = (owner.student,) if owner.student else owner.suspects
        blank = replace(blank, line=row.line, suspects=suspects)
        sender = Uploader(owner.student or row.name, suspects) if suspects else None
        yield from (self._from_line(blank, line, sender) for line in row.answer_lines)
        if any(row.answers.values()):
            # A student's blank takes an answer back. A cell that a teacher left empty changes nothing.
            kept = row.answers if row.stamp and not row.answer_lines else row.flagged
            answers = {part: typed for part, typed in row.answers.items() if typed or part in kept}
            found = replace(blank, answers=answers, flagged=row.flagged, version=self._version(row))
            yield owner.given(found)

    def _version(self, row: Response) -> str:
        papers = self.assignment.sheets
        written = row.version or next((id for id in row.ids if id in papers), "")
        if not (self.assignment.lettered and written):
            return ""
        letters = re.findall(r"(?<![A-Z])[A-Z](?![A-Z])", normal_width(written).upper())
        return str(letters[0]) if len(letters) == 1 and letters[0] in papers else UNKNOWN_PAPER


def none_usable(failures: Sequence[str]) -> InputError:
    first, *others = failures
    return InputError(
        say("classroom.intake.none-usable", first=first, others=len(others)) if others else first
    )


def _compared(found: Sequence[tuple[Submission, Uploader | None]]) -> Iterator[Submission]:
    """Yield the submissions, once each upload has been compared with the others."""
    answering = {uploader.sender for one, uploader in found if uploader and one.answers}
    accounts, claims = defaultdict(set), defaultdict(set)
    for one, uploader in found:
        if one.student and uploader and uploader.account:
            accounts[one.student].add(uploader.account)
            claims[uploader.account].add(one.student)
    for one, uploader in found:
        sender = uploader.sender if uploader else ""
        if one.unread.startswith("sha256:") and sender in answering:
            continue  # a scan of the working, or the site's receipt, beside the answers
        # The roster may have no names, or the same name twice.
        is_contested = len(accounts[one.student]) > 1 or len(claims[sender]) > 1
        if uploader and one.student and is_contested and uploader.students != (one.student,):
            one = in_doubt("two-uploaders", [one.student], name=uploader.name, id=one.student).given(one)
        yield one


def _with_long_answers_flagged(submission: Submission) -> Submission:
    long = [part for part, typed in submission.answers.items() if len(typed) > LONGEST_ANSWER]
    if not long:
        return submission
    why = say("responses.flag.too-long", limit=f"{LONGEST_ANSWER:,}")
    return replace(submission, flagged={**submission.flagged, **dict.fromkeys(long, why)})
