"""This module reads what `generate` is asked to set: named problems, a topic, or an assignment file."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from tutor.bank.library import Bank
from tutor.bank.reading import YamlFile, load_yaml
from tutor.bank.schema import Problem
from tutor.bank.some_parts import with_parts
from tutor.course.settings import MOST_QUESTIONS, AssignmentFile, ChosenProblem, Settings
from tutor.documents.text import line
from tutor.errors import InputError, TutorError
from tutor.language import say
from tutor.language.markup import paragraphs

if TYPE_CHECKING:  # these load the store, which an export does not need
    from tutor.course.assignment import Assignment
    from tutor.course.model import CourseSettings

_UNITS_PER_MARK = (2, 4, 10, 20, 100)  # halves, then quarters, and so on


@dataclass(frozen=True)
class AssignmentPlan:
    """A plan says what to set. Whatever it leaves out stays as the folder has it, or takes its default."""

    problems: Sequence[Problem] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)  # fields of `Settings`
    seed: int | None = None
    chosen: Sequence[ChosenProblem] = ()  # the problems as an assignment file asks for them
    course: "CourseSettings | None" = None
    rewords: bool = False  # an edited problem is to take its new wording

    def difference_from(self, assignment: "Assignment") -> str | None:
        """Return what makes this another assignment, and not an amendment of that one, if anything does."""
        if self.problems and [p.id for p in self.problems] != [p.id for p in assignment.problems]:
            return "problems"
        if self.seed is not None and str(self.seed) != assignment.seed:
            return "seed"
        if self.problems and _parts_chosen(self.chosen) != _parts_chosen(assignment.chosen):
            return "parts"
        return "language" if self.settings.get("language") not in (None, assignment.language) else None


def _parts_chosen(chosen: Sequence[ChosenProblem]) -> dict[int, list[str]]:
    return {at: question.parts for at, question in enumerate(chosen) if question.parts}


def plan_problems(ids: Sequence[str], topic: str | None, banks: Sequence[Path]) -> AssignmentPlan:
    bank = Bank(banks)
    problems = bank.topic(topic) if topic else [bank.problem(id) for id in ids]
    if len(problems) > MOST_QUESTIONS:
        raise InputError(say("classroom.generate.too-many-problems", limit=MOST_QUESTIONS))
    proofread_own(bank, problems)
    return AssignmentPlan(problems)


def is_assignment_file(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def plan_file(path: Path, banks: Sequence[Path]) -> AssignmentPlan:
    """Read an assignment file. Its folders are found from where it lies."""
    source = load_yaml(path)
    file = source.validated(AssignmentFile)
    settings = {name: getattr(file, name) for name in Settings.model_fields}
    # Where the file is silent on these three, the folder keeps what it has.
    if not file.time_zone:
        del settings["time_zone"]
    for name in {"language", "answer_page"} - file.model_fields_set:
        del settings[name]
    if fault := file.contradiction():
        raise source.error((fault[0],), fault[1])
    if file.templates:
        settings["templates"] = str(_folder(source, "templates", file.templates).resolve())
    try:
        check_maths(file.instructions)
    except InputError as error:
        raise source.error(("instructions",), str(error)) from None
    bank = Bank([*(_folder(source, "banks", name) for name in file.banks), *banks])
    whole = [_problem(source, at, question, bank) for at, question in enumerate(file.problems)]
    proofread_own(bank, whole)
    chosen = [checked_choice(source, at, question, whole[at]) for at, question in enumerate(file.problems)]
    return AssignmentPlan(list(map(as_chosen, whole, chosen)), settings, file.seed, chosen)


def problems_now(assignment: "Assignment", banks: Sequence[Path]) -> list[Problem]:
    """Return an assignment's problems as the bank has them now."""
    whole = plan_problems([problem.id for problem in assignment.problems], None, banks).problems
    return list(map(_with_parts, whole, assignment.chosen) if assignment.chosen else whole)


def _with_parts(problem: Problem, question: ChosenProblem) -> Problem:
    return with_parts(problem, question.parts) if question.parts else problem


def as_chosen(problem: Problem, question: ChosenProblem) -> Problem:
    """Return a problem with the parts and the marks that an assignment file gives it."""
    problem = _with_parts(problem, question)
    return problem.with_marks(marks_of(problem, question.marks)) if question.marks else problem


def marks_of(problem: Problem, given: Sequence[float]) -> Sequence[float]:
    """Return a mark for each part, where `given` has those or has their total."""
    return given if len(given) > 1 else shared_out(given[0], [part.marks for part in problem.parts])


def shared_out(total: float, proportions: Sequence[float]) -> list[float]:
    """Share a total in these proportions, as nearly as the largest unit that gives every part something."""
    exact = [total * proportion / sum(proportions) for proportion in proportions]
    for per_mark in _UNITS_PER_MARK:
        units = round(total * per_mark)
        if units >= len(exact) and math.isclose(units, total * per_mark):
            given = [1] * len(exact)
            for _ in range(units - len(exact)):
                owed = [share * per_mark - own for share, own in zip(exact, given, strict=True)]
                given[owed.index(max(owed))] += 1
            return [own / per_mark for own in given]
    return exact


def proofread_own(bank: Bank, problems: Sequence[Problem]) -> None:
    for problem in problems:
        if bank.is_users(problem.id):
            from tutor.authoring.audit import proofread

            proofread(problem)


def _folder(source: YamlFile, field: str, name: str) -> Path:
    folder = source.path.parent / name.replace("\\", "/")
    if not folder.is_dir():
        raise source.error((field,), say("classroom.file.no-folder", folder=folder))
    return folder


def check_maths(instructions: str) -> None:
    try:
        for paragraph in paragraphs(instructions):
            line(paragraph)
    except TutorError as error:
        raise InputError(error.args[0]) from None


def _problem(source: YamlFile, at: int, question: ChosenProblem, bank: Bank) -> Problem:
    try:
        return bank.problem(question.id)
    except InputError as error:
        raise source.error(("problems", at), str(error)) from None


def checked_choice(source: YamlFile, at: int, question: ChosenProblem, problem: Problem) -> ChosenProblem:
    """Check the parts and the marks that are asked for, and return them in the problem's own order."""
    letters, asked = list(ascii_lowercase[: len(problem.parts)]), question.parts
    if not set(asked) <= set(letters) or len(set(asked)) < len(asked):
        message = say("course.file.parts", id=problem.id, letters=", ".join(letters))
        raise source.error(("problems", at, "parts"), message)
    marks, count = question.marks, len(asked or letters)
    if len(marks) not in (0, 1, count):
        raise source.error(("problems", at, "marks"), say("classroom.file.marks", id=problem.id, parts=count))
    if asked and len(marks) > 1:
        marks = [mark for _, mark in sorted(zip(asked, marks, strict=True))]
    return question.model_copy(
        update={"parts": sorted(asked) if count < len(letters) else [], "marks": marks}
    )
