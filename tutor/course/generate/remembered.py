"""This module remembers what the class's files hold of each sheet, so that only new sheets are worded."""

import re
from collections.abc import Iterable

from tutor.course import folder
from tutor.course.assignment import Assignment, Sheet
from tutor.course.editable_files import digest_of
from tutor.course.generate.write_files import Handout, Outdated, has_own_files
from tutor.course.storage.store import Store, reading
from tutor.digests import PROGRAM_VERSION, digest, digest_of_folder

_HANDOUTS = "handouts"  # their topic in the store's cache
_PACKED = re.compile(rb'"([A-Za-z0-9+/=]+)"\]')


def remember_handouts(
    store: Store, assignment: Assignment, shown: object, handouts: Iterable[Handout]
) -> None:
    """Keep these handouts. Their questions are large, and are found again in class.html by a digest."""
    common = _common(assignment, shown)
    entries = {
        one.sheet.id: [_basis(common, one.sheet), one.signatures, one.answers, digest_of(one.questions)]
        for one in handouts
    }
    store.cache(_HANDOUTS, entries)


def recall_handouts(assignment: Assignment, shown: object, outdated: Outdated) -> dict[str, Handout]:
    """Return the handouts of the students for whom nothing has to be written, by id."""
    with reading(assignment.folder) as store:
        remembered = {} if assignment.settings.answer_page else store.cached(_HANDOUTS)
    page, common, handouts = assignment.folder / folder.CLASS_PAGE, _common(assignment, shown), {}
    content = page.read_bytes() if remembered and page.is_file() else b""
    packed = {digest_of(questions): questions.decode() for questions in (b"", *_PACKED.findall(content))}
    for id, (basis, signatures, answers, questions) in remembered.items():
        sheet = assignment.sheets.get(id)
        is_same = sheet and id not in outdated.students and basis == _basis(common, sheet)
        if sheet and is_same and questions in packed and has_own_files(assignment, sheet):
            handouts[id] = Handout(sheet, signatures, packed[questions], answers)
    return handouts


def _common(assignment: Assignment, shown: object) -> str:
    own_templates = assignment.templates and digest_of_folder(assignment.templates)
    return digest([PROGRAM_VERSION, shown, own_templates, assignment.formats, assignment.places])


def _basis(common: str, sheet: Sheet) -> str:
    return digest_of(common + sheet.model_dump_json(include={"name", "variants"}))
