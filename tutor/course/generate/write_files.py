"""This module writes each student's files, and those that hold the whole class."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from tutor.bank.variant import Variant
from tutor.course import folder
from tutor.course.assignment import Assignment, Sheet
from tutor.course.documents import DrawnSheet, document, sheet_documents, solution_documents
from tutor.course.editable_files import digest_of, is_unedited, write_unless_edited
from tutor.course.generate.fillable import class_page, fillable_sheet
from tutor.course.generate.keys import KeyEntry, key_documents, short_answers
from tutor.course.generate.render_files import is_written, path_of, rendered, renderer
from tutor.course.scans.printing import AnswerPages, answer_pages
from tutor.course.storage.store import writing
from tutor.documents import html
from tutor.documents.document import Section
from tutor.errors import InputError
from tutor.files import write_whole
from tutor.language import say
from tutor.tables import writers
from tutor.workers import in_step

PRINT_FILES = (folder.PRINTED_SHEETS, folder.PRINTED_SOLUTIONS, folder.PRINTED_KEY)

_PRINTED = {folder.SHEETS: folder.PRINTED_SHEETS, folder.SOLUTIONS: folder.PRINTED_SOLUTIONS}
_WORDED_BY = {folder.SHEETS: sheet_documents, folder.SOLUTIONS: solution_documents}


@dataclass(slots=True)
class Handout:
    """A handout is what is kept of a sheet once its files are written."""

    sheet: Sheet
    signatures: list[str]
    questions: str = ""  # for class.html
    answers: Sequence[KeyEntry] = ()  # for the key
    answer_pages: AnswerPages = field(default_factory=AnswerPages)
    notices: list[str] = field(default_factory=list)
    digests: list[str] = field(default_factory=list)  # of its files
    kept: list[str] = field(default_factory=list)  # outdated files that someone has edited


@dataclass(frozen=True, slots=True)
class Outdated:
    """These students' files show an old name or old settings, and must be written again."""

    students: Container[str] = ()
    written: Container[str] = ()  # the digests of the files as we wrote them


def write_handouts(
    assignment: Assignment, drawn_sheets: Sequence[DrawnSheet], outdated: Outdated
) -> list[Handout]:
    """Write the sheets and solutions that are new, missing or outdated."""
    handouts = [_handout(assignment, *drawn) for drawn in drawn_sheets]
    if "pdf" in assignment.formats or assignment.lettered:
        keys = in_step([short_answers(assignment, drawn.variants) for drawn in drawn_sheets])
        for handout, answers in zip(handouts, keys, strict=True):
            handout.answers = answers
    # Typst is a tenth faster if it does one file straight after another.
    due = list(_files_due(assignment, drawn_sheets, handouts, outdated))
    for (handout, path, is_new, _), content in zip(due, [render() for *_, render in due], strict=True):
        handout.digests.append(digest_of(content))
        if is_new or is_unedited(path, outdated.written):
            write_whole(path, content)
        elif path.read_bytes() != content:
            handout.kept.append(str(path.relative_to(assignment.folder)))
    return handouts


def _files_due(
    assignment: Assignment, drawn_sheets: Sequence[DrawnSheet], handouts: list[Handout], outdated: Outdated
) -> Iterator[tuple[Handout, Path, bool, Callable[[], bytes]]]:
    """Yield each file's handout and path, whether it is new, and what renders it."""
    worded = [_WORDED_BY[place](assignment, drawn_sheets) for place in assignment.places]
    students = zip(drawn_sheets, handouts, *worded, strict=True)
    # A solution follows its sheet, while Typst still remembers the layout of what they share.
    for format, ((sheet, _), handout, *pages) in product(assignment.formats, students):
        for place, page in zip(assignment.places, pages, strict=True):
            ready = ""
            if (place, format) == (folder.SHEETS, "html") and not assignment.is_exam:
                ready, handout.questions = fillable_sheet(assignment, page)
            path = path_of(assignment, place, sheet, format)
            is_new = not sheet.variants or not is_written(path)
            if is_new or sheet.id in outdated.students:
                render = ready.encode if ready else renderer(assignment, page, format, handout.notices)
                yield handout, path, is_new, render


def _handout(assignment: Assignment, sheet: Sheet, variants: Sequence[Variant]) -> Handout:
    if not sheet.variants:
        sheet = sheet.model_copy(update={"variants": [variant.stored() for variant in variants]})
    handout = Handout(sheet, [variant.signature for variant in variants])
    if assignment.settings.answer_page and not sheet.has_left:
        handout.answer_pages = answer_pages(assignment, sheet, variants)
    return handout


def class_files(assignment: Assignment) -> list[str]:
    """Return the names of the files that hold the whole class."""
    names: list[str] = []
    if not assignment.places:
        return names
    if "html" in assignment.formats and assignment.lettered:
        names.append(folder.KEY_PAGE)
    if "html" in assignment.formats and not assignment.is_exam and len(assignment.sheets) > 1:
        names.append(folder.CLASS_PAGE)
    if "pdf" in assignment.formats:
        names += [*(_PRINTED[place] for place in assignment.places), folder.PRINTED_KEY]
    if assignment.settings.answer_page:
        names.append(folder.ANSWER_PAGES)
    return names


def has_own_files(assignment: Assignment, sheet: Sheet) -> bool:
    files = product(assignment.places, assignment.formats)
    return all(is_written(path_of(assignment, place, sheet, format)) for place, format in files)


def is_complete(assignment: Assignment) -> bool:
    shared = (assignment.folder / name for name in (*class_files(assignment), folder.RESPONSES))
    own = (has_own_files(assignment, sheet) for sheet in assignment.sheets.values())
    return all(own) and all(map(is_written, shared))


def write_class_files(assignment: Assignment, handouts: Sequence[Handout]) -> list[str]:
    """Write the files that hold the whole class, and return notices."""
    handouts = [handout for handout in handouts if not handout.sheet.has_left]
    if folder.CLASS_PAGE in class_files(assignment):
        page = class_page(assignment, {handout.sheet.id: handout.questions for handout in handouts})
        write_whole(assignment.folder / folder.CLASS_PAGE, page)
    answers = {handout.sheet.id: handout.answers for handout in handouts}
    if folder.KEY_PAGE in class_files(assignment):
        papers = (Section((key.title,), key.blocks) for key in key_documents(assignment, answers))
        keys = document(assignment, "key", papers)
        page = html.page(keys, templates=assignment.templates, template="classroom/key.html")
        write_whole(assignment.folder / folder.KEY_PAGE, page)
    if folder.PRINTED_KEY in class_files(assignment):
        _write_print_files(assignment, handouts)
        # A name that no font can print has had its notice, with the student's sheet.
        _write_joined(assignment, folder.PRINTED_KEY, _key_pdfs(assignment, answers))
    if assignment.settings.answer_page:
        with writing(assignment.folder) as store:  # first, so that no page can be printed that is not known
            store.set_printed_pages(page for handout in handouts for page in handout.answer_pages.pages)
        _write_joined(assignment, folder.ANSWER_PAGES, (handout.answer_pages.pdf for handout in handouts))
    return _write_responses(assignment)


def _key_pdfs(assignment: Assignment, answers: Mapping[str, Sequence[KeyEntry]]) -> Iterator[bytes]:
    return (rendered(assignment, page, "pdf", []) for page in key_documents(assignment, answers))


def _write_joined(assignment: Assignment, name: str, pdfs: Iterator[bytes]) -> None:
    from tutor.documents.print_file import join

    write_whole(assignment.folder / name, join(pdfs, double_sided=False))


def _write_print_files(assignment: Assignment, handouts: Sequence[Handout]) -> None:
    from tutor.documents.print_file import DamagedPdfError, join

    for place in assignment.places:
        paths = [path_of(assignment, place, handout.sheet, "pdf") for handout in handouts]
        leaves = [handout.answer_pages.pdf for handout in handouts if place == folder.SHEETS]
        try:
            joined = join((path.read_bytes() for path in paths), leaves=leaves)
            write_whole(assignment.folder / _PRINTED[place], joined)
        except DamagedPdfError as error:
            raise InputError(say("classroom.generate.damaged-pdf", file=paths[error.position])) from error


def _write_responses(assignment: Assignment) -> list[str]:
    header = ["id", "version" if assignment.lettered else "name", *assignment.parts]
    students = [] if assignment.lettered else assignment.current_sheets
    blanks = [None] * len(assignment.parts)
    rows: list[Sequence[str | None]] = [header, *([sheet.id, sheet.name, *blanks] for sheet in students)]
    title = say("classroom.headings.answers", assignment.language)
    content = writers.workbook_bytes([writers.OutputSheet(title, rows, frozen_columns=2)])
    usual = assignment.folder / folder.RESPONSES
    (used,) = write_unless_edited(assignment.folder, {usual: content})
    return [] if used == usual else [say("classroom.generate.responses-kept", file=usual, new=used)]
