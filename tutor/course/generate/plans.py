"""This module reads what `generate` is asked to set: named problems, a topic, or an assignment file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tutor.bank.library import Bank
from tutor.bank.reading import YamlFile, load_yaml
from tutor.bank.schema import Problem
from tutor.course.assignment import Assignment
from tutor.course.documents import paragraphs
from tutor.course.settings import MOST_QUESTIONS, AssignmentFile, ChosenProblem, Settings
from tutor.documents.text import line
from tutor.errors import InputError, TutorError
from tutor.language import say


@dataclass(frozen=True)
class AssignmentPlan:
    """A plan says what to set. Whatever it leaves out stays as the folder has it, or takes its default."""

    problems: Sequence[Problem] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)  # fields of `Settings`
    seed: int | None = None
    reweighted: frozenset[int] = frozenset()  # the questions whose marks were chosen

    def difference_from(self, assignment: Assignment) -> str | None:
        """Return what makes this another assignment, if anything does."""
        if self.problems and [p.id for p in self.problems] != [p.id for p in assignment.problems]:
            return "problems"
        if self.seed is not None and str(self.seed) != assignment.seed:
            return "seed"
        if any(_marks(self.problems[at]) != _marks(assignment.problems[at]) for at in self.reweighted):
            return "marks"
        fixed = (name for name in ("course", "title", "language") if name in self.settings)
        changed = (name for name in fixed if self.settings[name] != getattr(assignment.settings, name))
        return next(changed, None)


def _marks(problem: Problem) -> list[float]:
    return [part.marks for part in problem.parts]


def plan_problems(ids: Sequence[str], topic: str | None, banks: Sequence[Path]) -> AssignmentPlan:
    bank = Bank(banks)
    problems = bank.topic(topic) if topic else [bank.problem(id) for id in ids]
    if len(problems) > MOST_QUESTIONS:
        raise InputError(say("classroom.generate.too-many-problems", limit=MOST_QUESTIONS))
    _proofread(bank, problems)
    return AssignmentPlan(problems)


def plan_file(path: Path, banks: Sequence[Path]) -> AssignmentPlan:
    """Read an assignment file. Its folders are found from where it lies."""
    source = load_yaml(path)
    file = source.validated(AssignmentFile)
    settings = {name: getattr(file, name) for name in Settings.model_fields}
    # Where the file is silent on these two, the folder keeps what it has.
    if not file.time_zone:
        del settings["time_zone"]
    if "language" not in file.model_fields_set:
        del settings["language"]
    if file.templates:
        settings["templates"] = str(_folder(source, "templates", file.templates).resolve())
    _check_maths(source, file.instructions)
    bank = Bank([*(_folder(source, "banks", name) for name in file.banks), *banks])
    problems = [_problem(source, at, question, bank) for at, question in enumerate(file.problems)]
    _proofread(bank, problems)
    reweighted = frozenset(at for at, question in enumerate(file.problems) if question.marks)
    return AssignmentPlan(problems, settings, file.seed, reweighted)


def _proofread(bank: Bank, problems: Sequence[Problem]) -> None:
    for problem in problems:
        if bank.is_users(problem.id):
            from tutor.authoring.audit import proofread

            proofread(problem)


def _folder(source: YamlFile, field: str, name: str) -> Path:
    folder = source.path.parent / name.replace("\\", "/")
    if not folder.is_dir():
        raise source.error((field,), say("classroom.file.no-folder", folder=folder))
    return folder


def _check_maths(source: YamlFile, instructions: str) -> None:
    try:
        for paragraph in paragraphs(instructions):
            line(paragraph)
    except TutorError as error:
        raise source.error(("instructions",), str(error)) from None


def _problem(source: YamlFile, at: int, question: ChosenProblem, bank: Bank) -> Problem:
    try:
        problem, marks = bank.problem(question.id), question.marks
    except InputError as error:
        raise source.error(("problems", at), str(error)) from None
    if len(marks) not in (0, 1, len(problem.parts)):
        message = say("classroom.file.marks", id=problem.id, parts=len(problem.parts))
        raise source.error(("problems", at, "marks"), message)
    return problem.with_marks(marks if len(marks) > 1 else marks[0]) if marks else problem
