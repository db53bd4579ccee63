"""This module exports pools of questions to a course site, for `tutor export` and `tutor.export`."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Literal

from tutor.api.exercises import Place, as_paths
from tutor.bank.library import Bank
from tutor.course.generate.plans import AssignmentPlan, is_assignment_file, plan_file
from tutor.errors import ArgumentsError, InputError
from tutor.files import writing_output
from tutor.language import Language, say, speaking
from tutor.lms.canvas import write_canvas
from tutor.lms.moodle import write_moodle
from tutor.lms.pools import Package, Pool
from tutor.workers import QUIETLY, Workers

MOST_COPIES = 5000
MOST_NAME = 100  # characters; both sites cut a name at 255
SUFFIXES = {"moodle": ".xml", "canvas": ".zip"}


@dataclass(frozen=True)
class Exported:
    file: Path
    title: str  # of Moodle's parent category, or of Canvas's quiz
    seed: int  # makes the same file again
    variants: Mapping[str, int]  # by problem id
    questions: int
    notices: Sequence[str]  # what was changed or left out


def export(
    lms: Literal["moodle", "canvas"],
    problems: Sequence[str] | Place | AssignmentPlan,
    out: Place,
    *,
    copies: int = 30,
    seed: int | None = None,
    topic: str | None = None,
    banks: Sequence[Place] = (),
    language: Language | None = None,
    name: str | None = None,
    by_part: bool = False,
    workers: Workers = QUIETLY,
) -> Exported:
    """Write `copies` variants of each problem, and of each in `topic`, as Moodle XML or a Canvas zip.

    `problems` are ids, or an assignment file, which gives their parts and marks, the language and the name.
    `by_part` gives each part its own group in Canvas. The file appears whole or not at all.
    """
    with speaking(language):
        plan = problems if isinstance(problems, AssignmentPlan) else _plan(problems, topic, as_paths(banks))
    file, name = Path(out), name or plan.settings.get("title", "")[:MOST_NAME] or "Stepwise Tutor"
    seed = next(one for one in (seed, plan.seed, secrets.randbits(64)) if one is not None)
    with speaking(language or plan.settings.get("language")) as language:
        if by_part and lms == "moodle":
            raise ArgumentsError(say("lms.errors.by-part"))
        _check(lms, file, copies, name)
        pools, uses = [], Counter[str]()
        for problem in plan.problems:
            uses[problem.id] += 1
            # A file may set a problem twice, and each needs a pool of its own.
            id = problem.id if uses[problem.id] == 1 else f"{problem.id}-{uses[problem.id]}"
            pools.append(Pool(problem.model_copy(update={"id": id}), copies, seed, language))
        package = Package(name, pools, by_part, workers)
        with writing_output(file, lms, say("cli.not-ours", file=file)) as draft:
            (write_moodle if lms == "moodle" else write_canvas)(package, draft)
            notices = list(package.notices())
            if not any(pool.questions for pool in pools):
                raise InputError(say("lms.errors.nothing", file=file, reasons=" ".join(notices)))
        if plan.chosen:
            notices.append(say("lms.from-file"))
        if not file.suffix:
            notices.append(say("lms.suffix", file=file, suffix=SUFFIXES[lms]))
    variants = {pool.problem.id: pool.variants for pool in pools if pool.questions}
    return Exported(file, package.title, seed, variants, sum(pool.questions for pool in pools), notices)


def _plan(problems: Sequence[str] | Place, topic: str | None, banks: Sequence[Path]) -> AssignmentPlan:
    ids = [str(problems)] if isinstance(problems, str | PathLike) else list(map(str, problems))
    if not ids and not topic:
        raise ArgumentsError(say("lms.errors.no-problems"))
    if any(map(is_assignment_file, ids)):
        if topic or len(ids) > 1:
            raise ArgumentsError(say("classroom.generate.one-source"))
        return plan_file(Path(ids[0]), banks)
    bank = Bank(banks)
    chosen = {one.id: one for one in (*map(bank.problem, ids), *(bank.topic(topic) if topic else ()))}
    return AssignmentPlan(list(chosen.values()))


def _check(lms: str, file: Path, copies: int, name: str) -> None:
    if lms not in SUFFIXES:
        raise InputError(say("lms.errors.unknown-site", site=lms))
    if not 1 <= copies <= MOST_COPIES:
        raise InputError(say("lms.errors.copies", copies=copies, limit=MOST_COPIES))
    if len(name) > MOST_NAME:
        raise InputError(say("lms.errors.long-name", limit=MOST_NAME))
    if file.is_dir():
        raise InputError(say("lms.errors.folder", file=file, example=file / f"pools{SUFFIXES[lms]}"))
    if file.suffix.lower() not in ("", SUFFIXES[lms]):
        raise InputError(say("lms.errors.suffix", file=file))
