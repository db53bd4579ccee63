"""This module exports pools of questions to a course site, for `tutor export` and `tutor.export`."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tutor.api.exercises import Place, as_paths
from tutor.bank.library import Bank
from tutor.errors import ArgumentsError, InputError
from tutor.files import writing_output
from tutor.language import Language, say, speaking
from tutor.lms.canvas import write_canvas
from tutor.lms.moodle import write_moodle
from tutor.lms.pools import Package, Pool
from tutor.workers import Progress, silently

MOST_COPIES = 5000
MOST_NAME = 100  # characters; both sites cut a name at 255
_SUFFIXES = {"moodle": ".xml", "canvas": ".zip"}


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
    problems: Sequence[str],
    out: Place,
    *,
    copies: int = 30,
    seed: int | None = None,
    topic: str | None = None,
    banks: Sequence[Place] = (),
    language: Language | None = None,
    name: str = "Stepwise Tutor",
    by_part: bool = False,
    progress: Progress = silently,
) -> Exported:
    """Write `copies` variants of each problem, and of each in `topic`, as Moodle XML or a Canvas zip.

    `by_part` gives each part its own group in Canvas. The file appears whole or not at all.
    """
    file, seed = Path(out), secrets.randbits(64) if seed is None else seed
    with speaking(language) as language:
        if not problems and not topic:
            raise ArgumentsError(say("lms.errors.no-problems"))
        if by_part and lms == "moodle":
            raise ArgumentsError(say("lms.errors.by-part"))
        _check(lms, file, copies, name)
        bank = Bank(as_paths(banks))
        named = map(bank.problem, [problems] if isinstance(problems, str) else problems)
        chosen = {problem.id: problem for problem in (*named, *(bank.topic(topic) if topic else ()))}
        pools = [Pool(problem, copies, seed, language) for problem in chosen.values()]
        package = Package(name, pools, by_part, progress)
        with writing_output(file, lms, say("cli.not-ours", file=file)) as draft:
            (write_moodle if lms == "moodle" else write_canvas)(package, draft)
            notices = list(package.notices())
            if not any(pool.questions for pool in pools):
                raise InputError(say("lms.errors.nothing", file=file, reasons=" ".join(notices)))
        if not file.suffix:
            notices.append(say("lms.suffix", file=file, suffix=_SUFFIXES[lms]))
    variants = {pool.problem.id: pool.variants for pool in pools if pool.questions}
    return Exported(file, package.title, seed, variants, sum(pool.questions for pool in pools), notices)


def _check(lms: str, file: Path, copies: int, name: str) -> None:
    if lms not in _SUFFIXES:
        raise InputError(say("lms.errors.unknown-site", site=lms))
    if not 1 <= copies <= MOST_COPIES:
        raise InputError(say("lms.errors.copies", copies=copies, limit=MOST_COPIES))
    if len(name) > MOST_NAME:
        raise InputError(say("lms.errors.long-name", limit=MOST_NAME))
    if file.is_dir():
        raise InputError(say("lms.errors.folder", file=file, example=file / f"pools{_SUFFIXES[lms]}"))
    if file.suffix.lower() not in ("", _SUFFIXES[lms]):
        raise InputError(say("lms.errors.suffix", file=file))
