"""These operations check a draft, add it up, preview it, and set or amend an assignment from it."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from tutor.api.setting.drafts import SHARES, TIMES, Draft, Question, all_kept, draft_of
from tutor.api.setting.generate import GenerateRequest, generate
from tutor.bank.drawing import draw
from tutor.bank.library import Bank, Summary, yaml_paths
from tutor.bank.schema import Problem
from tutor.bank.variant import Variant
from tutor.bank.working_time import working_minutes
from tutor.course.assignment import Assignment, Sheet
from tutor.course.course import Course
from tutor.course.documents import DrawnSheet, sheet_documents, solution_documents
from tutor.course.folder import OWN_PROBLEMS, SERVER, sole_writer
from tutor.course.generate import issue, plans
from tutor.course.generate.amend import amended_problems, amended_settings
from tutor.course.resits import original_of
from tutor.course.settings import MOST_QUESTIONS, ChosenProblem, Marks, Settings
from tutor.course.storage.store import reading
from tutor.documents.document import Document
from tutor.errors import InputError
from tutor.language import say
from tutor.language.text import normal_width
from tutor.workers import QUIETLY, Workers

_REMOVED = "removed"
_MARK = TypeAdapter[float](Marks)


class FieldError(InputError):
    """One field of a draft cannot be used."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class Size(NamedTuple):
    marks: float
    minutes: float


def course_bank(course: Path, others: Sequence[Path] = ()) -> Bank:
    """Return our problems, with those in these folders and the course's own."""
    folders = (*others, *([course / OWN_PROBLEMS] if (course / OWN_PROBLEMS).is_dir() else []))
    files = tuple((path, path.stat().st_mtime_ns) for folder in folders for path in yaml_paths(folder))
    return _bank(folders, files)


@lru_cache(4)
def _bank(folders: tuple[Path, ...], _files: object) -> Bank:
    return Bank(folders)


def own_problems(course: Path) -> list[Summary]:
    bank = course_bank(course)
    return [one for one in bank.summaries() if bank.is_users(one.id)]


def remove_problem(course: Path, id: str) -> None:
    """Move one of the course's own problems among the server's files. Work that is set has its own copy."""
    if any(one.id == id and not one.stored for draft in all_kept(course).values() for one in draft.questions):
        raise InputError(say("setup.own.in-draft"))
    if (bank := course_bank(course)).is_users(id):
        path, place = bank.file(id).path, course / SERVER / "removed-problems" / str(time.time_ns())
        place.mkdir(parents=True)
        path.rename(place / path.name)


@lru_cache(256)
def specimen(problem: Problem) -> Variant:
    """Return one variant that stands for all, to list its parts and count its steps."""
    return draw(problem, "specimen")


def _mark(typed: str) -> float | None:
    try:
        return _MARK.validate_python(normal_width(typed).strip())
    except ValidationError:
        return None


def _marks(question: Question) -> list[float | None]:
    typed = dict(zip(ascii_lowercase, question.marks, strict=False))
    return [_mark(typed.get(letter, "")) for letter in question.parts]


def size_of(question: Question, bank: Bank) -> Size:
    minutes = working_minutes(specimen(question.problem(bank)), question.parts)
    return Size(sum(filter(None, _marks(question))), minutes)


def _settings(typed: Mapping[str, str]) -> Settings:
    """Read a draft's fields. What is left empty takes its default."""
    fields = {name: text.strip() for name, text in typed.items()}
    for name in ("weight", "tries", "penalty", "cap", *SHARES):
        fields[name] = normal_width(fields.get(name, "")).removesuffix("%").strip()
    for name in TIMES:
        if fields.get(f"{name}_time"):
            fields[name] = f"{fields.get(name, '')} {fields[f'{name}_time']}"
    fields |= {name: f"{fields[name]}e-2" for name in ("penalty", "cap", *SHARES) if fields[name]}

    def given(*names: str) -> dict[str, Any]:
        return {name: fields[name] for name in names if fields.get(name)}

    nested = {"late": given("penalty", "until") or None, "marking": given(*SHARES)}
    try:
        return Settings.model_validate(given(*Settings.model_fields) | nested)
    except ValidationError as invalid:
        field = str(invalid.errors()[0]["loc"][-1])
        kind = "time" if field in TIMES else "share" if field in ("penalty", "cap", *SHARES) else field
        kind = kind if kind in ("time", "share", "title", "instructions", "weight", "tries") else "other"
        raise FieldError(field, say(f"setup.work.invalid.{kind}", field=_label(field))) from None


def _label(field: str) -> str:
    return say(f"setup.fields.{field}")


def _check(settings: Settings, course: Course, name: str) -> None:
    if fault := settings.model_copy(update={"time_zone": course.settings.time_zone}).contradiction():
        key = getattr(fault[1], "key", "").rpartition(".")[2]
        field = {"late-without-due": "due", "until-before-due": "until"}.get(key, fault[0])
        raise FieldError(field, say(f"setup.work.invalid.{key}"))
    if settings.replaces:
        others = {one.name: one.settings.replaces for one in course.assignments.values()}
        original_of(name, others | {name: settings.replaces})
    try:
        plans.check_maths(settings.instructions)
    except InputError as error:
        raise FieldError("instructions", error.args[0]) from None


def _chosen(draft: Draft, problems: Sequence[Problem]) -> list[ChosenProblem]:
    if not 0 < len(problems) <= MOST_QUESTIONS:
        raise FieldError("bank", say("setup.work.invalid.how-many", limit=MOST_QUESTIONS))
    chosen = []
    for at, (question, problem) in enumerate(zip(draft.questions, problems, strict=True)):
        letters, marks = ascii_lowercase[: len(problem.parts)], _marks(question)
        if not question.parts or question.parts != [one for one in letters if one in question.parts]:
            raise FieldError(f"question-{at}", say("setup.work.invalid.no-parts", number=at + 1))
        if None in marks:
            part = f"{at + 1}{question.parts[marks.index(None)]}"
            raise FieldError(f"question-{at}", say("setup.work.invalid.mark", part=part))
        parts = question.parts if len(question.parts) < len(letters) else []
        chosen.append(ChosenProblem(id=problem.id, parts=parts, marks=list(filter(None, marks))))
    return chosen


def _versions(draft: Draft) -> int:
    typed = normal_width(draft.fields.get("versions", "")).strip() or "0"
    if typed not in map(str, range(issue.MOST_VERSIONS + 1)):
        raise FieldError("versions", say("setup.work.invalid.versions", limit=issue.MOST_VERSIONS))
    return int(typed)


def _new_plan(draft: Draft, bank: Bank) -> plans.AssignmentPlan:
    whole = [question.problem(bank) for question in draft.questions]
    chosen, settings = _chosen(draft, whole), dict(_settings(draft.fields))
    del settings["time_zone"]  # the course's
    return plans.AssignmentPlan(list(map(plans.as_chosen, whole, chosen)), settings, None, chosen)


def _amending_plan(assignment: Assignment, draft: Draft) -> plans.AssignmentPlan:
    """Return a plan with only the settings that were changed, so that the rest stay exactly as they are."""
    before, after = _settings(draft_of(assignment).fields), _settings(draft.fields)
    changes = {name: value for name, value in after if value != getattr(before, name)}
    chosen = _chosen(draft, assignment.problems)
    for at, issued in enumerate(assignment.chosen):
        chosen[at] = chosen[at].model_copy(update={"parts": issued.parts})
    return plans.AssignmentPlan(assignment.problems, changes, None, chosen)


def as_it_would_be(course: Course, draft: Draft, bank: Bank, amended: Assignment | None = None) -> Assignment:
    """Check a draft, and return the assignment that it would make, with no sheets. Nothing is written."""
    plan = _amending_plan(amended, draft) if amended else _new_plan(draft, bank)
    plan = replace(plan, course=None if course.is_lone else course.settings)
    base = amended or issue.unissued(course.folder / "-", plan, lettered=bool(_versions(draft)))
    made = replace(amended_problems(base, plan)[0], settings=amended_settings(base, plan), course=plan.course)
    _check(made.settings, course, made.name)
    return made


def preview(assignment: Assignment, seed: str, *, solved: bool) -> Document:
    """Return a sheet or its solution, with numbers that were drawn for nobody."""
    variants: list[Variant] = []
    for problem in assignment.problems:
        variants.append(draw(problem, f"preview {seed}", sheet=variants))
    student = Sheet(id="0", name=say("setup.preview.student", assignment.language))
    sheet = Sheet(id="A", version="A") if assignment.lettered else student
    return (solution_documents if solved else sheet_documents)(assignment, [DrawnSheet(sheet, variants)])[0]


def new_folder(course: Course, draft: Draft) -> str:
    """Make the folder for a draft that is to be set, and return its name."""
    if not course.students and not _versions(draft):
        raise InputError(say("course.no-students", folder=course.title))
    is_exam = _versions(draft) or draft.fields.get("answer_page")
    for name in (f"{'exam' if is_exam else 'hw'}{number}" for number in count(1)):
        with suppress(FileExistsError):  # a student's open page of removed work must not reach the new
            if not (course.folder / SERVER / _REMOVED / name).exists():
                (course.folder / name).mkdir()
                break
    return name


def set_draft(folder: Path, draft: Draft, bank: Bank, workers: Workers = QUIETLY) -> issue.Issued:
    """Set a draft in its course. Sheets that are only served are not written."""
    try:
        plans.proofread_own(bank, [one.problem(bank) for one in draft.questions if not one.stored])
        request = GenerateRequest(
            folder, plan=_new_plan(draft, bank), versions=_versions(draft), no_files=True
        )
        return generate(request, workers)
    finally:
        with suppress(OSError):
            folder.rmdir()  # if it is still empty


def amend(assignment: Assignment, draft: Draft, workers: Workers = QUIETLY) -> issue.Issued:
    request = GenerateRequest(assignment.folder, plan=_amending_plan(assignment, draft), no_files=True)
    return generate(request, workers)


def set_aside(course: Course, assignment: Assignment) -> None:
    """Take an assignment that has no work out of its course. Its folder is kept among the server's files."""
    if resits := [
        one.name for one in course.assignments.values() if one.settings.replaces == assignment.name
    ]:
        raise InputError(say("setup.remove.has-resit", name=course.labels[resits[0]]))
    place = course.folder / SERVER / _REMOVED / assignment.name / str(time.time_ns())
    with sole_writer(assignment.folder), reading(assignment.folder) as store:
        if store.submissions() or store.overrides():
            raise InputError(say("setup.remove.has-work"))
    place.parent.mkdir(parents=True, exist_ok=True)
    assignment.folder.rename(place)
