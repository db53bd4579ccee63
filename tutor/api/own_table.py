"""These operations write a problem file that sets a teacher's own table."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tutor.api.exercises import Place
from tutor.authoring.own_table import TableQuestion, WrittenProblem
from tutor.authoring.starting import check_id
from tutor.bank.library import Bank
from tutor.course.folder import OWN_PROBLEMS
from tutor.digests import digest
from tutor.errors import InputError
from tutor.files import writing_output
from tutor.language import say, speaking
from tutor.methods.registry import methods


def write_problem(
    out: Place, method: str, /, *data: Any, sample: int | None = None, ask: Sequence[str] = (), **options: Any
) -> list[str]:
    """Do what `tutor solve METHOD … --out NAME.yaml` does, and return the notices.

    `data` and `options` are the arguments of the method's own function, such as `tutor.knn`. With `sample`,
    each student gets that many rows of their own. `ask` names the steps to ask in place of the usual ones.
    """
    path, chosen = Path(out), methods().get(method.replace("_", "-"))
    with speaking(options.get("language")):
        if chosen is None:
            raise InputError(say("own-table.no-method", name=method, methods=", ".join(methods())))
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise InputError(say("own-table.not-yaml", file=path))
        check_id(path.stem)
        question = TableQuestion(chosen, chosen.options_class(*data, **options), sample)
        written = question.written(path.stem, [ask] if isinstance(ask, str) else ask)
        save_problem(path, written)
        asked = [str(part.ask) for part in written.problem.parts]
        notices = [*written.notices, say("own-table.asked", steps=", ".join(asked))]
        if others := [offer.id for offer in question.offers if offer.id not in asked]:
            notices.append(say("own-table.also", steps=", ".join(others)))
        if any(summary.id == path.stem for summary in Bank().summaries()):
            notices.append(say("own-table.replaces", id=path.stem))
    return notices


def add_to_course(course: Path, question: TableQuestion, ask: Sequence[str], title: str) -> str:
    """Keep the problem among the course's own, and return its id. The same problem is kept only once."""
    id = f"table-{digest(question.written('table', ask, title).problem.model_dump_json())[:8]}"
    save_problem(course / OWN_PROBLEMS / f"{id}.yaml", question.written(id, ask, title))
    return id


def save_problem(path: Path, written: WrittenProblem) -> None:
    """Write the file. One that the teacher has edited is never replaced."""
    with writing_output(path, "problem", say("cli.not-ours", file=path)) as file:
        file.write(written.text.encode())
