"""Exporting in a test, and seeing which variants went into the file."""

import json
import re

from tests.lms.sites import read_canvas, read_moodle
from tutor.api.setting.export import export
from tutor.workers import Workers


def exported(lms, problems, folder, **options):
    """What was reported; and for each variant, its cloze question or its Canvas items by letter."""
    variants = []

    def watch(questions, total, label):
        for question in questions:
            variants.append(question.words.variant)
            yield question

    options = {"copies": 1, "seed": 1, "language": "en", "workers": Workers(progress=watch)} | options
    made = export(lms, problems, folder / ("pool.xml" if lms == "moodle" else "pool.zip"), **options)
    if lms == "moodle":
        return made, list(zip(variants, read_moodle(made.file), strict=True))
    by_variant = {}
    for item in (item for group in read_canvas(made.file) for item in group.items):
        variant, letter = re.fullmatch(r"(.*)([a-z]\d?)", item.ident).groups()
        by_variant.setdefault(variant, {})[letter] = item
    return made, list(zip(variants, by_variant.values(), strict=True))


def own_problem(folder, lms, options=None, **fields):
    """Exports an instructor's problem. By default it asks for x / 7."""
    problem = {"id": "mine", "topic": "mine", "title": "Mine", "question": "Take x = <x>."}
    problem |= {"draw": {"x": {"from": 8, "to": 13}}, "parts": [{"ask": "y"}]}
    problem |= {"steps": {"y": {"formula": "x / 7"}}} | fields
    (folder / "mine.yaml").write_text(json.dumps(problem), encoding="utf-8")
    return exported(lms, ["mine"], folder, banks=[folder], **(options or {}))


def statements(*truths, texts=()):
    texts = texts or [f"Claim {n}" for n in range(len(truths))]
    pool = [
        {"text": text, "why": "So it is.", "true": str(true).lower()}
        for text, true in zip(texts, truths, strict=True)
    ]
    return {"statements": pool, "pick": len(pool)}


def response(field, typed, variant):
    """What a student types or picks, given their answer to the printed sheet."""
    if isinstance(typed, str):
        return typed
    return [field.texts.index(variant.name(id, "en")) for id in typed]
