"""These operations put a whole course into one file, and bring it back."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from tutor.api.exercises import Place
from tutor.api.setting.generate import set_work, students_for
from tutor.course.course import Course, load_course
from tutor.course.folder import GRADED, sole_writer
from tutor.course.generate.plans import AssignmentPlan
from tutor.course.marks.write_graded import write_graded
from tutor.course.storage.backups import pack, unpack
from tutor.course.storage.database import check_whole
from tutor.errors import ArgumentsError, InputError, TutorError
from tutor.files import numbered_names, writing_output
from tutor.language import say
from tutor.tables.grid import listed
from tutor.workers import QUIETLY, Workers


@dataclass(frozen=True, slots=True)
class Copied:
    """This is the outcome of a backup or of its restoring."""

    path: Path  # the file, or the restored folder
    course: Course
    notices: list[str]


def backup_name(course: Course) -> str:
    return f"{course.folder.resolve().name}-{datetime.now():%Y-%m-%d}.zip"


def backup(folder: Place | Course, out: Place | None = None) -> Copied:
    """Write one zip of a course, by default beside its folder. Its server may be running.

    An assignment in a course stands for the whole course. Return the `path` written and the `notices`.
    """
    course = folder if isinstance(folder, Course) else load_course(folder)
    home = course.folder.resolve()
    path = home.parent if out is None else Path(out)
    if path.is_dir():
        path = next(name for name in numbered_names(path / backup_name(course)) if not name.exists())
    if path.suffix.lower() != ".zip":
        raise InputError(say("backup.suffix", file=path))
    if path.resolve().is_relative_to(home):
        raise InputError(say("backup.inside", file=path, folder=course.folder))
    kind = f"backup {course.settings.identity}"
    with writing_output(path, kind, say("cli.not-ours", file=path), durable=True) as file:
        notices = write_backup(course, file)
    return Copied(path, course, notices)


def write_backup(course: Course, file: BinaryIO) -> list[str]:
    skipped = pack(course.folder, file)
    return [say("backup.skipped", files=listed(list(map(str, skipped))))] if skipped else []


def restore(file: Place, folder: Place, workers: Workers = QUIETLY) -> Copied:
    """Restore a backup as a new folder, which appears only once it is whole. Nothing is ever written over."""
    file, folder = Path(file), Path(folder)
    if folder.suffix.lower() == ".zip" and folder.is_file() and not file.is_file():
        raise ArgumentsError(say("backup.swapped", file=folder))
    _check_new(folder)
    # The draft lies one level down, so that it is in no course while it is made.
    scratch = folder.parent / f".{folder.name}.restoring"
    scratch.mkdir(parents=True, exist_ok=True)
    try:
        with sole_writer(scratch):
            draft = scratch / "draft" / folder.name
            shutil.rmtree(draft.parent, ignore_errors=True)  # what an interrupted run left
            draft.parent.mkdir()
            try:
                unpack(file, draft)
                notices = _write_pages(_checked(file, draft), workers)
                _check_new(folder)
                if folder.exists():
                    folder.rmdir()
                draft.rename(folder)
            finally:
                shutil.rmtree(draft.parent, ignore_errors=True)
    finally:
        with suppress(OSError):
            (scratch / ".lock").unlink(missing_ok=True)
            scratch.rmdir()
    return Copied(folder, load_course(folder), notices)


def _check_new(folder: Path) -> None:
    if folder.name in ("", "..") or (
        os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir()))
    ):
        raise InputError(say("backup.in-the-way", folder=folder))


def _checked(file: Path, draft: Path) -> Course:
    try:
        course = load_course(draft)
        for place in {course.folder, *(one.folder for one in course.assignments.values())}:
            check_whole(place)
    except InputError as error:
        is_newer = getattr(error.args[0], "key", "") == "classroom.folder.newer"
        raise InputError(
            say("classroom.folder.newer" if is_newer else "backup.damaged", file=file)
        ) from error
    return course


def _write_pages(course: Course, workers: Workers) -> list[str]:
    """Write the pages that a backup leaves out. The records are worth having even if that fails."""
    notices = []
    for name, assignment in course.assignments.items():
        try:
            plan = AssignmentPlan(course=None if course.is_lone else course.settings)
            students = [] if course.is_lone else students_for(assignment)
            issued = set_work(assignment.folder, plan, students, workers=workers).assignment
            if (assignment.folder / GRADED).is_dir():
                write_graded(issued, workers, tells_changes=False)
        except TutorError as error:
            notices.append(say("backup.no-pages", name=name, cause=error))
    return notices
