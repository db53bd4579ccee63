"""This module says which operation each kind of job calls. Each returns notices, and any file to download."""

import os
import shutil
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import Any

from tutor.api import backup, gradebook, marks
from tutor.api.background.job import Job, Kind
from tutor.api.course import CourseRequest, update_course
from tutor.api.demo import sample_beside
from tutor.api.setting import drafts, handouts, planning
from tutor.api.setting.export import SUFFIXES, export
from tutor.api.student import hand_in
from tutor.course.assignment import Assignment, load_assignment
from tutor.course.course import load_course
from tutor.course.folder import SERVER, is_course, natural_order
from tutor.course.generate.plans import AssignmentPlan
from tutor.course.model import Student
from tutor.language import say
from tutor.workers import Workers

Outcome = tuple[list[str], Path | None]


def _assignment(job: Job) -> Assignment:
    return load_assignment(job.course / job.work if is_course(job.course) else job.course)


def _uploads(job: Job) -> list[Path]:
    return sorted(job.uploads.glob("*"), key=lambda path: natural_order(path.stem))


def _course(job: Job, workers: Workers) -> Outcome:
    rosters = [[Student(*one) for one in roster] for roster in job.arguments.get("rosters", ())]
    asked: dict[str, Any] = job.arguments | {"rosters": rosters}
    updated = update_course(job.course, CourseRequest(**asked), workers)
    count = [say("setup.roster.done", count=len(updated.course.students))] if rosters else []
    return count + updated.notices, None


def _set(job: Job, workers: Workers) -> Outcome:
    draft = drafts.Draft.model_validate(job.arguments["draft"])
    bank = planning.course_bank(job.course, list(map(Path, job.arguments["banks"])))
    issued = planning.set_draft(job.course / job.work, draft, bank, workers)
    drafts.discard(job.course, job.id)
    made = issued.assignment
    if made.due and hand_in.status(made).overdue and not made.is_exam:
        return [say("setup.work.overdue", time=made.time_text(made.due)), *issued.notices], None
    return issued.notices, None


def _amend(job: Job, workers: Workers) -> Outcome:
    draft = drafts.Draft.model_validate(job.arguments["draft"])
    return planning.amend(_assignment(job), draft, workers).notices, None


def _handout(job: Job, workers: Workers) -> Outcome:
    return handouts.write_handout(_assignment(job), job.arguments["name"], job.folder, workers)


def _pool(job: Job, workers: Workers) -> Outcome:
    assignment = _assignment(job)
    plan = AssignmentPlan(assignment.problems, {"title": assignment.title, "language": assignment.language})
    file = job.folder / f"{assignment.name}-{job.arguments['lms']}{SUFFIXES[job.arguments['lms']]}"
    return list(export(problems=plan, out=file, workers=workers, **job.arguments).notices), file


def _take_in(job: Job, workers: Workers) -> Outcome:
    # A file is known again by its place. So a corrected table is read where the last of its name lay.
    inbox = job.course / SERVER / "inbox" / job.work
    shutil.rmtree(inbox, ignore_errors=True)
    inbox.mkdir(parents=True)
    try:
        for path in _uploads(job):
            try:
                os.link(path, inbox / path.name)
            except OSError:
                shutil.copyfile(path, inbox / path.name)
        with chdir(inbox):  # so that the records name each file as the teacher knows it
            files = [Path(path.name) for path in _uploads(job)]
            graded = marks.grade(_assignment(job), files, workers=workers, **job.arguments)
    finally:
        shutil.rmtree(inbox, ignore_errors=True)
    counts = say("setup.take-in.done", new=graded.new, known=graded.known, waiting=len(graded.review))
    return [counts, *graded.notices, *graded.reminders], None


def _gradebook(job: Job, _: Workers) -> Outcome:
    marked, into = _assignment(job) if job.work else load_course(job.course), next(iter(_uploads(job)), None)
    filled = gradebook.filled_gradebook(marked, into, gradebook.GradebookRequest(**job.arguments))
    stem = into.stem if into else job.work or job.course.name
    file = job.folder / f"{stem}-{say('setup.gradebook.suffix')}{filled.suffix}"
    file.write_bytes(filled.content)
    return filled.notices, file


def _backup(job: Job, _: Workers) -> Outcome:
    course = load_course(job.course)
    file = job.folder / backup.backup_name(course)
    with file.open("wb") as content:
        return backup.write_backup(course, content), file


def _sample(job: Job, _: Workers) -> Outcome:
    sample_beside(job.course, job.language)
    return [], None


TASKS: dict[Kind, Callable[[Job, Workers], Outcome]] = {
    "course": _course,
    "set": _set,
    "amend": _amend,
    "handout": _handout,
    "pool": _pool,
    "take-in": _take_in,
    "gradebook": _gradebook,
    "backup": _backup,
    "sample": _sample,
}
