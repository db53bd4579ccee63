"""This module marks a part that asks for a name, a set of names, or the true statements."""

from dataclasses import replace
from itertools import islice

from tutor.answers.names import read_letters, read_names
from tutor.marking.attempt import Attempt
from tutor.marking.question import Part, spellings_for
from tutor.marking.verdicts import Mark, Policy, Verdict
from tutor.steps.branches import MOST_BRANCHES, picks_within
from tutor.steps.record import Choice


def mark_choice(attempt: Attempt, part: Part, typed: str, policy: Policy) -> Mark:
    keys: list[Choice] = attempt.keys(part.step)
    picks = read_names(typed, spellings_for(attempt.question, keys[0]))
    if not picks or (len(picks) > 1 and not keys[0].is_set):
        return Mark(part, typed, Verdict.UNREADABLE, key=keys[0])
    mark = Mark(part, typed, Verdict.INCORRECT, reading=picks, key=keys[0])
    judge_picks(attempt, mark, picks, keys)
    mark.mark = part.marks * policy.credit(mark.verdict)
    return mark


def judge_picks(attempt: Attempt, mark: Mark, picks: tuple[str, ...], keys: list[Choice]) -> None:
    """Set the verdict, and let later parts follow the student's choice."""
    step = keys[0].id
    if right := next((key for key in keys if key.is_right(picks)), None):
        mark.verdict, mark.key = Verdict.CORRECT, replace(right, picked=picks) if right.tied else right
        attempt.tie_breaks[step] = picks
    elif attempt.has_strayed() and (followed := _followed(attempt, step, picks)):
        mark.verdict, mark.followed = Verdict.FOLLOW_THROUGH, followed
    else:
        mark.mistakes = _diagnose(attempt, keys[0], picks)
    if keys[0].count in (None, len(picks)):
        attempt.picks[step] = picks
    # One name can be guessed, or made to follow from an invented number; several take the data.
    attempt.anchored |= len(picks) > 1 and mark.verdict != Verdict.INCORRECT


def _followed(
    attempt: Attempt, step: str, picks: tuple[str, ...], mistake: str | None = None
) -> Choice | None:
    for choice in attempt.own_choices(step, mistake):
        allowed = islice(picks_within(choice, attempt.replay(mistake)), MOST_BRANCHES)
        if any(set(picks) == set(way) for way in allowed):
            return replace(choice, picked=picks)
    return None


def _diagnose(attempt: Attempt, key: Choice, picks: tuple[str, ...]) -> tuple[str, ...]:
    """Return the choice's own mistakes, and earlier ones that lead to these picks if they are repeated."""
    own = [mistake for mistake, wrong in key.slips.items() if set(wrong) == set(picks)]
    earlier = [mistake for mistake in dict.fromkeys(attempt.mistakes) if mistake not in own]
    return (*own, *(mistake for mistake in earlier if _followed(attempt, key.id, picks, mistake)))


def mark_statements(part: Part, typed: str) -> Mark:
    """Award the share of true statements ticked, less the share of false ones. Ticking all earns nothing."""
    ticked = read_letters(typed, part.letters)
    if ticked is None:
        return Mark(part, typed, Verdict.UNREADABLE)
    true = set(part.true_letters)
    share = len(ticked & true) / len(true) - len(ticked - true) / (len(part.truths) - len(true))
    verdict = Verdict.CORRECT if ticked == true else Verdict.INCORRECT
    return Mark(part, typed, verdict, part.marks * max(share, 0.0), tuple(sorted(ticked)))
