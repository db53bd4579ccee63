"""Question pools for a course site."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Literal, TypeAlias

from tutor.bank.library import Bank
from tutor.bank.schema import Problem
from tutor.errors import InputError
from tutor.files import writing_output
from tutor.language import Language, say, speaking
from tutor.lms.canvas import write_canvas
from tutor.lms.moodle import write_moodle
from tutor.lms.pools import Package, Pool
from tutor.workers import Progress, silently

Lms: TypeAlias = Literal["moodle", "canvas"]

MOST_COPIES = 5000
MOST_NAME = 100  # characters; both sites cut a name at 255
_FORMATS = {"moodle": (write_moodle, ".xml"), "canvas": (write_canvas, ".zip")}


@dataclass(frozen=True)
class Exported:
    file: Path
    title: str  # of Moodle's parent category, or of Canvas's quiz
    seed: int  # makes the same file again
    variants: Mapping[str, int]  # by problem id
    questions: int
    notices: Sequence[str]  # what was changed or left out


def export(
    lms: Lms,
    problems: Sequence[str],
    out: str | PathLike[str],
    *,
    copies: int = 30,
    seed: int | None = None,
    topic: str | None = None,
    banks: Sequence[str | PathLike[str]] = (),
    language: Language | None = None,
    name: str = "Stepwise Tutor",
    by_part: bool = False,
    progress: Progress = silently,
) -> Exported:
    """Write `copies` variants of each problem, and of each in `topic`, as Moodle XML or a Canvas zip.

    `by_part` gives each part its own group in Canvas. The file appears whole or not at all.
    """
    seed = secrets.randbits(64) if seed is None else seed
    with speaking(language) as language:
        _check(lms, Path(out), copies, name)
        chosen = _chosen(Bank(list(map(Path, banks))), problems, topic)
        pools = [Pool(problem, copies, seed, language) for problem in chosen]
        package = Package(name, pools, by_part and lms == "canvas", progress)
        notices = _write(lms, package, Path(out))
    variants = {pool.problem.id: pool.variants for pool in pools if pool.questions}
    return Exported(Path(out), package.title, seed, variants, sum(pool.questions for pool in pools), notices)


def _chosen(bank: Bank, ids: Sequence[str], topic: str | None) -> Iterable[Problem]:
    """Each once, however often it is named."""
    named = map(bank.problem, [ids] if isinstance(ids, str) else ids)
    return {problem.id: problem for problem in (*named, *(bank.topic(topic) if topic else ()))}.values()


def _write(lms: Lms, package: Package, file: Path) -> list[str]:
    write, suffix = _FORMATS[lms]
    with writing_output(file, lms, say("cli.not-ours", file=file)) as draft:
        write(package, draft)
        notices = list(package.notices())
        if not any(pool.questions for pool in package.pools):
            raise InputError(" ".join([say("lms.errors.nothing", file=file, reasons=""), *notices]))
    if file.suffix.lower() != suffix:
        notices.append(say("lms.suffix", file=file, suffix=suffix))
    return notices


def _check(lms: str, file: Path, copies: int, name: str) -> None:
    if lms not in _FORMATS:
        raise InputError(say("lms.errors.unknown-site", site=lms))
    if not 1 <= copies <= MOST_COPIES:
        raise InputError(say("lms.errors.copies", copies=copies, limit=MOST_COPIES))
    if len(name) > MOST_NAME:
        raise InputError(say("lms.errors.long-name", limit=MOST_NAME))
    if file.is_dir():
        raise InputError(say("lms.errors.folder", file=file, example=file / f"pools{_FORMATS[lms][1]}"))
