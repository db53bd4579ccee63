"""A student who knows no machine learning must not be able to tell true statements from false ones."""

import re
from collections import Counter, defaultdict

import pytest

from tutor.bank.library import Bank

BANK = Bank()
PROBLEMS = [BANK.problem(summary.id) for summary in BANK.summaries("en")]
PARTS = [(problem, part) for problem in PROBLEMS for part in problem.parts if part.pool]
POOLS = {part.pool[0].text.get("en"): (problem.id, part.pool) for problem, part in PARTS}
CUES = {
    "absolute": {
        "en": r"\b(always|never|must|guarantees?|only|certainly|necessarily)\b",
        "zh": r"总是|总能|总会|(?<!不)一定|必须|必然|必定|保证|绝不|永远|始终|只有|只能|不可能",
    },
    "hedged": {
        "en": r"\b(can(?! never)|may|might|could|often|usually|sometimes|tends?|need not)\b",
        "zh": r"(?<!不)可能|可以|常常|往往|通常|有时|未必|不必|不一定|倾向",
    },
    "unchanged": {"en": r"\b(unchanged|stays? the same|as it was)\b", "zh": r"不变|不会改变|不影响"},
    "negative": {"en": r"\b(not|no|cannot|neither|without)\b", "zh": r"不|没|无(?!论)"},
}
every_pool = pytest.mark.parametrize(
    "pool", [pool for _, pool in POOLS.values()], ids=[id for id, _ in POOLS.values()]
)
both_languages = pytest.mark.parametrize("language", ["en", "zh"])
WHOLE_BANK = [statement for _, pool in POOLS.values() for statement in pool]


def texts(statements, language):
    """The true texts and the false ones. One whose truth depends on the drawn numbers is neither."""
    by_truth = defaultdict(list)
    for statement in statements:
        by_truth[statement.true.lower()].append(statement.text.get(language))
    return by_truth["true"], by_truth["false"]


def cued(statements, language):
    """For each cue, how many true statements have it and how many false ones."""
    sides = texts(statements, language)
    return {
        cue: [sum(bool(re.search(patterns[language], text, re.I)) for text in side) for side in sides]
        for cue, patterns in CUES.items()
    }


def longer_is_true(statements, language):
    """The chance that a true statement is longer than a false one."""
    true, false = texts(statements, language)
    wins = sum((len(one) > len(other)) + (len(one) >= len(other)) for one in true for other in false)
    return wins / (2 * len(true) * len(false))


@every_pool
def test_about_half_of_a_pool_is_true(pool):
    true, false = map(len, texts(pool, "en"))
    assert 0.4 <= true / (true + false) <= 0.6


@every_pool
@both_languages
def test_no_wording_betrays_the_verdict_in_a_pool(pool, language):
    counts = cued(pool, language)
    assert {cue: (t, f) for cue, (t, f) in counts.items() if abs(t - f) > max(1, (t + f) / 3)} == {}


@every_pool
@both_languages
def test_length_does_not_betray_the_verdict_in_a_pool(pool, language):
    assert 0.3 <= longer_is_true(pool, language) <= 0.7


@both_languages
def test_small_leanings_do_not_add_up_over_the_bank(language):
    shares = {cue: true / (true + false) for cue, (true, false) in cued(WHOLE_BANK, language).items()}
    shares["longer"] = longer_is_true(WHOLE_BANK, language)
    assert {cue: share for cue, share in shares.items() if not 0.38 <= share <= 0.62} == {}


@both_languages
def test_no_statement_is_written_twice(language):
    written = Counter(statement.text.get(language) for statement in WHOLE_BANK)
    assert [text for text, times in written.items() if times > 1] == []


@every_pool
def test_a_pool_has_enough_groups_for_one_sheet_of_all_its_problems(pool):
    wanted = sum(part.pick for _, part in PARTS if part.pool == pool)
    assert len({statement.group or place for place, statement in enumerate(pool)}) >= wanted
