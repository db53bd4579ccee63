"""This operation sets an assignment, or adds to one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.course.assignment import SheetFormat, read_assignment
from tutor.course.folder import ASSIGNMENT, GRADED
from tutor.course.generate import issue, plans
from tutor.course.settings import zone_named
from tutor.errors import ArgumentsError, InputError
from tutor.language import LANGUAGES, Language, current_language, say, speaking
from tutor.workers import QUIETLY, Workers

_FORMATS: dict[str, SheetFormat] = {"html": "html", "pdf": "pdf", "markdown": "markdown", "md": "markdown"}


@dataclass(frozen=True)
class GenerateRequest:
    """This says what to set, and for whom."""

    out: Path | None = None
    problems: Sequence[str] = ()  # ids, or one assignment file
    topic: str | None = None
    roster: Path | Mapping[str, str] | None = None  # a file, or each student's name by id
    copies: int = 0
    versions: int = 0
    seed: int | None = None
    formats: Sequence[str] = ()
    banks: Sequence[Path] = ()
    language: Language | None = None
    time_zone: str | None = None
    id_column: str | None = None  # these three say how to read a roster's file
    name_column: str | None = None
    encoding: str | None = None


def sheet_formats(names: Sequence[str]) -> list[SheetFormat]:
    names = [names] if isinstance(names, str) else names
    if unknown := [name for name in names if name.lower() not in _FORMATS]:
        raise ArgumentsError(say("classroom.generate.no-such-format", format=unknown[0]))
    return [_FORMATS[name.lower()] for name in names]


def generate(
    request: GenerateRequest,
    workers: Workers = QUIETLY,
    on_language: Callable[[Language], object] | None = None,
) -> issue.Issued:
    """Carry out the request. `on_language` is told the assignment's language as soon as that is known."""
    files = [Path(name) for name in request.problems if name.lower().endswith((".yaml", ".yml"))]
    _check(request, has_file=bool(files))
    formats, plan = sheet_formats(request.formats), _plan(request, files)
    out = request.out or (Path(files[0].stem) if files else None)
    before = read_assignment(out, ASSIGNMENT) if out else None
    language = plan.settings.get("language") or (before.language if before else current_language())
    if on_language:
        on_language(language)
    with speaking(language):
        students: Sequence[tuple[str, str]] = issue.numbered_students(request.copies)
        emails, notices, summary = dict[str, str](), list[str](), ""
        if isinstance(request.roster, Path):
            from tutor.course.rosters.reader import read_roster

            how = (request.id_column, request.name_column, request.encoding)
            students, emails, notices, summary = read_roster(request.roster, *how)
        elif request.roster:
            students = [(str(id), name) for id, name in request.roster.items()]
        folder = out or issue.new_folder("assignment")
        issued = issue.generate(folder, plan, students, emails, request.versions, formats, workers)
        notices += issued.notices
        if before and before != issued.assignment and (folder / GRADED).is_dir():
            from tutor.course.marks.write_graded import write_graded

            notices += write_graded(issued.assignment, workers, tells_changes=False).notices
    return replace(issued, notices=notices, roster_summary=summary)


def _check(request: GenerateRequest, *, has_file: bool) -> None:
    if (request.problems and request.topic) or (has_file and len(request.problems) > 1):
        raise ArgumentsError(say("classroom.generate.one-source"))
    if sum(map(bool, (request.roster is not None, request.copies, request.versions))) > 1:
        raise ArgumentsError(say("classroom.generate.one-class"))
    if request.language not in (None, *LANGUAGES):
        raise ArgumentsError(say("classroom.generate.no-such-language", "en", language=request.language))
    if request.roster == {} or min(request.copies, request.versions) < 0:
        raise ArgumentsError(say("classroom.generate.nobody"))
    issue.check_size(request.copies, request.versions)


def _plan(request: GenerateRequest, files: Sequence[Path]) -> plans.AssignmentPlan:
    """Return what the file or the ids set. The request's own language, zone and seed win over a file's."""
    if files:
        plan = plans.plan_file(files[0], request.banks)
    else:
        plan = plans.plan_problems(request.problems, request.topic, request.banks)
    if request.time_zone:
        try:
            zone_named(request.time_zone)
        except ValueError as error:
            raise InputError(error.args[0]) from None
    given = {name: value for name in ("language", "time_zone") if (value := getattr(request, name))}
    seed = plan.seed if request.seed is None else request.seed
    return replace(plan, settings={**plan.settings, **given}, seed=seed)
