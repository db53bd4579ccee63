"""This module does Bayesian knowledge tracing: it updates the chance that a student knows a skill."""

PRIOR = 0.1
LEARN = 0.15
SLIP = 0.1
GUESS = 0.2  # also covers a right answer copied from the pattern of the last one
MASTERED = 0.95
LUCK_CEILING = 0.9  # as far as answers that could be lucky can go
MOST_LUCK = 1e-4  # the odds that a guesser gave a skill's answers must be below this for it to be mastered
CEILING = 0.99  # short of certainty, so that one miss reopens a skill


def traced(mastery: float, right: bool, chance: float = 0) -> float:
    """Return the mastery after a first attempt. A blind guess is right with this `chance`."""
    guess = max(GUESS, chance)
    knowing = mastery * (1 - SLIP if right else SLIP)
    known = knowing / (knowing + (1 - mastery) * (guess if right else 1 - guess))
    return min(known + (1 - known) * LEARN, CEILING)


def luck_after(luck: float, right: bool, chance: float) -> float:
    """Return the odds that a guesser gave the answers. Tracing alone would pass a guesser in the end."""
    odds = chance / (1 - SLIP) if right else (1 - chance) / SLIP
    return min(max(luck * odds, MOST_LUCK**2), 1)
