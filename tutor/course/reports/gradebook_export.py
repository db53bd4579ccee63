"""Choosing which totals go to a gradebook, and writing it without harming the instructor's files."""

from dataclasses import dataclass
from pathlib import Path

from tutor.course.assignment import Assignment
from tutor.course.editable import is_edited, note_as_written
from tutor.course.marks.mark_student import current_results
from tutor.course.notices import notice
from tutor.course.reports.gradebook import ClassTotals, fill_gradebook
from tutor.errors import InputError
from tutor.files import write_whole
from tutor.language import say
from tutor.tables.reader import read_table


@dataclass(frozen=True, slots=True)
class Exported:
    path: Path
    notices: list[str]


def export_gradebook(
    assignment: Assignment,
    into: Path,
    out: Path,
    *,
    include_pending: bool = False,
    column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
) -> Exported:
    """A total that still waits for the teacher is left out, unless `include_pending`."""
    results = current_results(assignment)
    waiting = [result.id for result in results if result.pending]
    totals = {r.id: r.total for r in results if r.total is not None and (include_pending or not r.pending)}
    if not totals and not waiting:
        raise InputError(say("classroom.gradebook.no-marks", folder=assignment.folder))
    marks, table = ClassTotals(totals, results[0].out_of, waiting), read_table(into, encoding=encoding)
    filled = fill_gradebook(table, marks, column or assignment.title, id_column=id_column)
    path = _fitting(out, filled.suffix)
    if path.exists() and (
        path.samefile(into) or (path.stat().st_size and is_edited(assignment.folder, path))
    ):
        raise InputError(say("classroom.gradebook.exists", file=path))
    note_as_written(assignment.folder, path, filled.content)
    write_whole(path, filled.content)
    renamed = [say("classroom.gradebook.renamed", file=out, new=path)] * (path != out)
    held_back = notice("included" if include_pending else "held-back", waiting)
    return Exported(path, [*filled.notices, *renamed, *held_back])


def _fitting(out: Path, suffix: str) -> Path:
    """Excel refuses a file whose name promises another format."""
    return out if (out.suffix.lower() == ".xlsx") == (suffix == ".xlsx") else out.with_suffix(suffix)
