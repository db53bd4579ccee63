"""Simulated students who work the core problems by hand, sharing no code with the solvers or the marker."""

import math
import random
from collections import Counter
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from itertools import pairwise

from tutor.bank.drawing import draw
from tutor.marking.marker import mark_question


def three_places(value, mode):
    return float(Decimal(f"{value:.12f}").quantize(Decimal("0.001"), mode))


class Student:
    """Rounds or cuts after each operation, or keeps every digit; may slip once, or hold a mistake."""

    def __init__(self, rng, habit, slip=None, mistake=None):
        self.rng, self.habit, self.slip, self.mistake = rng, habit, slip, mistake
        self.typed, self.impossible = {}, False

    def keep(self, value):
        modes = {"rounds": [ROUND_HALF_UP], "cuts": [ROUND_DOWN], "mixes": [ROUND_HALF_UP, ROUND_DOWN, None]}
        mode = self.rng.choice(modes.get(self.habit, [None]))
        return three_places(value, mode) if mode else value

    def either(self, *routes):
        return self.rng.choice(routes)()

    def writes(self, letter, value, most=1, **mistaken):
        """Returns the value to go on with. `mistaken` gives what each mistake makes of this part."""
        value = self.keep(mistaken.get(str(self.mistake).replace("-", "_"), value))
        if letter == self.slip:
            right = value
            while abs(value - right) < 0.03 or not 0.02 < value < most - 0.02:
                value = self.keep(right + self.rng.uniform(-0.3, 0.3) * most)
        self.impossible |= not 0 <= value <= most
        self.typed[letter] = (
            f"{three_places(value, ROUND_DOWN if self.habit == 'cuts' else ROUND_HALF_UP):.3f}"
        )
        return value

    def picks(self, letter, ranked, count=1):
        chosen = ranked[:count]
        if letter == self.slip:
            chosen[self.rng.randrange(count)] = self.rng.choice(ranked[count:])
        self.typed[letter] = chosen
        return chosen


def best_first(scores):
    return sorted(scores, key=scores.get, reverse=True)


def knn_vote(s, data):
    distances = {}
    for number, point in enumerate(data["points"], 1):
        gaps = [abs(x - q) for x, q in zip(point, data["query"], strict=True)]
        distances[f"P{number}"] = s.keep(math.hypot(*gaps))
        if f"P{number}" == data["point"]:
            wrong = {"no_root": gaps[0] ** 2 + gaps[1] ** 2, "manhattan_for_euclidean": sum(gaps)}
            distances[data["point"]] = s.writes("a", math.hypot(*gaps), 15, **wrong)
    ranked = sorted(distances, key=distances.get)
    nearest = s.picks("b", ranked, data["small"])
    more = [*nearest, *(name for name in ranked if name not in nearest)][: data["large"]]
    for letter, names in (("c", nearest), ("d", more)):
        votes = Counter(data["labels"][int(name[1:]) - 1] for name in names)
        s.picks(letter, best_first({label: votes[label] for label in sorted(set(data["labels"]))}))


def bayes_posterior(s, data):
    prior, hit, alarm = (float(data[name]) for name in ("prior", "hit", "false_alarm"))
    first = s.keep(prior * hit)
    second = s.keep((1 - prior) * (1 - alarm if s.mistake == "specificity-for-false-alarm" else alarm))
    evidence = s.writes("a", first + second, multiplied_terms=first * second, unweighted_evidence=hit + alarm)
    wrong = {"likelihood_for_posterior": hit, "not_normalised": first, "prior_for_posterior": prior}
    wrong |= {"likelihoods_subtracted": hit - alarm, "prior_ignored": hit / (hit + alarm)}
    target = s.writes("b", first / evidence, **wrong)
    other = s.writes("c", s.either(lambda: second / evidence, lambda: 1 - target))
    s.picks("d", best_first({"target": target, "other": other}))


def confusion_metrics(s, data):
    tp, fp, fn, tn = (data[name] for name in ("tp", "fp", "fn", "tn"))
    n = tp + fp + fn + tn
    if s.mistake == "swapped-fp-fn":
        fp, fn = fn, fp
    right = s.either(lambda: (tp + tn) / n, lambda: 1 - s.keep((fp + fn) / n))
    s.writes("a", right, error_rate=(fp + fn) / n, true_negatives_left_out=tp / n)
    p = s.writes("b", tp / (tp + fp))
    wrong = {"sensitivity_specificity_swapped": tn / (tn + fp), "flagged_over_actual": (tp + fp) / (tp + fn)}
    r = s.writes("c", tp / (tp + fn), **wrong)
    wrong = {"sensitivity_specificity_swapped": tp / (tp + fn), "fpr_for_specificity": fp / (tn + fp)}
    s.writes("d", tn / (tn + fp), **wrong)
    f1 = s.either(
        lambda: s.keep(s.keep(2 * p) * r) / s.keep(p + r),
        lambda: 2 * s.keep(p * r) / s.keep(p + r),
        lambda: 2 * s.keep(s.keep(p * r) / s.keep(p + r)),
        lambda: 2 / s.keep(s.keep(1 / p) + s.keep(1 / r)),
        lambda: 2 * tp / (2 * tp + fp + fn),
    )
    wrong = {"arithmetic_mean": (p + r) / 2, "geometric_mean": math.sqrt(p * r), "product_for_f1": p * r}
    s.writes("e", f1, factor_two_lost=p * r / (p + r), **wrong)
    s.writes("f", (tn + data["fp"]) / n, false_positives_left_out=tn / n, always_positive=(tp + fn) / n)


def gain_ratio(s, data):
    log = {"natural-log": math.log, "common-log": math.log10}.get(s.mistake, math.log2)

    def entropy(counts):
        shares = [s.keep(count / sum(counts)) for count in counts if count]
        total = sum(s.keep(share * s.keep(log(share))) for share in shares)
        return s.keep(total if s.mistake == "minus-sign-lost" else -total)

    tables = dict(zip(data["attributes"], data["tables"], strict=True))
    before = s.writes("a", entropy([sum(column) for column in zip(*data["tables"][0], strict=True)]))
    gains, ratios = {}, {}
    for name, table in tables.items():
        sizes = [sum(row) for row in table]
        branches = [entropy(row) for row in table]
        after = s.keep(sum(s.keep(s.keep(n / sum(sizes)) * h) for n, h in zip(sizes, branches, strict=True)))
        if name != data["attributes"][0]:
            gains[name] = s.keep(before - after)
            ratios[name] = s.keep(gains[name] / entropy(sizes))
            continue
        wrong = {"unweighted_sum": sum(branches), "plain_mean": sum(branches) / len(branches)}
        after = s.writes("b", after, branch_sizes_for_classes=entropy(sizes), **wrong)
        gain = gains[name] = s.writes(
            "c", before - after, remainder_for_gain=after, remainder_added=before + after
        )
        iv = s.writes("d", entropy(sizes), 2, classes_for_branch_sizes=before)
        wrong = {"divided_by_entropy": gain / before, "ratio_inverted": iv / (gain or math.nan)}
        ratios[name] = s.writes("e", gain / iv, **wrong)
    s.picks("f", best_first(gains))
    average = s.keep(sum(gains.values()) / len(gains))
    s.picks("g", best_first({name: (gains[name] >= average, ratios[name]) for name in tables}))


def roc_auc(s, data):
    positives, negatives = data["positives"], data["negatives"]
    thresholds = sorted({*positives, *negatives}, reverse=True)
    counts = [[sum(score >= t for score in scores) for scores in (positives, negatives)] for t in thresholds]
    tp, fp = counts[data["rank"] - 1]
    tpr = s.writes("a", tp / len(positives), precision_for_recall=tp / (tp + fp))
    wrong = {"fpr_over_flagged": fp / (fp + tp), "specificity_for_fpr": 1 - fp / len(negatives)}
    fpr = s.writes("b", fp / len(negatives), **wrong)
    curve = [(0, 0), *((s.keep(fp / len(negatives)), s.keep(tp / len(positives))) for tp, fp in counts)]
    area = s.either(
        lambda: sum(s.keep((x - left) * y) for (left, _), (x, y) in pairwise(curve)),
        lambda: sum(p > n for p in positives for n in negatives) / (len(positives) * len(negatives)),
    )
    s.writes("c", area, area_above=1 - area, auc_from_one_threshold=(tpr + 1 - fpr) / 2)


def roc_versus_pr(s, data):
    curves, precisions = dict(zip(data["models"], data["curves"], strict=True)), {}
    for letter, model in zip("ab", "AB", strict=True):
        fpr, tpr = map(float, curves[model][-1])
        found, alarms = s.keep(tpr * float(data["positives"])), s.keep(fpr * float(data["negatives"]))
        wrong = {"rates_for_counts": tpr / (tpr + fpr), "specificity_for_precision": 1 - fpr}
        precisions[model] = s.writes(letter, found / (found + alarms), **wrong)
    s.picks("c", best_first(precisions))


# Each problem's working, and the parts whose steps each mistake distorts.
COURSE = {
    "knn-vote": (knn_vote, {"no-root": "a", "manhattan-for-euclidean": "a"}),
    "bayes-posterior": (
        bayes_posterior,
        dict.fromkeys(["specificity-for-false-alarm", "multiplied-terms", "unweighted-evidence"], "a")
        | dict.fromkeys(["likelihood-for-posterior", "not-normalised", "prior-for-posterior"], "b")
        | dict.fromkeys(["likelihoods-subtracted", "prior-ignored"], "b"),
    ),
    "confusion-metrics": (
        confusion_metrics,
        {
            "error-rate": "a",
            "true-negatives-left-out": "a",
            "swapped-fp-fn": "bcd",
            "flagged-over-actual": "c",
        }
        | {"sensitivity-specificity-swapped": "cd", "fpr-for-specificity": "d"}
        | dict.fromkeys(["arithmetic-mean", "geometric-mean", "product-for-f1", "factor-two-lost"], "e")
        | dict.fromkeys(["false-positives-left-out", "always-positive"], "f"),
    ),
    "gain-ratio": (
        gain_ratio,
        dict.fromkeys(["natural-log", "common-log", "minus-sign-lost"], "abd")
        | dict.fromkeys(["unweighted-sum", "plain-mean", "branch-sizes-for-classes"], "b")
        | {"remainder-for-gain": "c", "remainder-added": "c", "classes-for-branch-sizes": "d"}
        | {"divided-by-entropy": "e", "ratio-inverted": "e"},
    ),
    "roc-auc": (
        roc_auc,
        {"precision-for-recall": "a", "fpr-over-flagged": "b", "specificity-for-fpr": "b"}
        | {"area-above": "c", "auc-from-one-threshold": "c"},
    ),
    "roc-versus-pr": (roc_versus_pr, {"rates-for-counts": "ab", "specificity-for-precision": "ab"}),
}


def answers_of(student, variant):
    COURSE[variant.problem.id][0](student, variant.data)
    language = student.rng.choice(["en", "zh"])
    return {part.letter: ", ".join(part.true_letters) for part in variant.parts if part.field == "ticks"} | {
        letter: typed if isinstance(typed, str) else ", ".join(variant.name(id, language) for id in typed)
        for letter, typed in student.typed.items()
    }


def lost_parts(variant, answers):
    return {mark.part.letter for mark in mark_question(variant, answers) if mark.mark < mark.part.marks}


def trials(variant, rng):
    """(kind of student, whether they were treated as the marking rules promise, what they typed)."""
    for habit in ("rounds", "cuts", "mixes"):
        answers = answers_of(Student(rng, habit), variant)
        yield "honest", not lost_parts(variant, answers), answers
    for letter in (part.letter for part in variant.parts if part.step):
        student = Student(rng, rng.choice(["rounds", "cuts", "calculator"]), slip=letter)
        answers = answers_of(student, variant)
        if not student.impossible:
            yield "one slip", lost_parts(variant, answers) == {letter}, (letter, answers)
    for mistake, letters in COURSE[variant.problem.id][1].items():
        answers = answers_of(Student(rng, rng.choice(["rounds", "calculator"]), mistake=mistake), variant)
        marks = [mark for mark in mark_question(variant, answers) if mark.part.letter in letters]
        yield "named mistake", all(m.mark == 0 and mistake in m.mistakes for m in marks), (mistake, answers)
    for guess in ("0", "1", "0.5"):
        answers = {part.letter: ",".join(getattr(part, "letters", "")) or guess for part in variant.parts}
        yield "guesser", not any(mark.mark for mark in mark_question(variant, answers)), answers
    if invent := INVENTIONS.get(variant.problem.id):
        answers = {
            letter: f"{value:.3f}" for letter, value in invent(lambda: rng.randint(50, 950) / 1000).items()
        }
        marks = mark_question(variant, answers)
        # An invented number that happens to be right, or a named mistake, looks like a worked one.
        if not any(mark.verdict in ("correct", "imprecise") or mark.mistakes for mark in marks):
            yield "inventor", not any(mark.mark for mark in marks), answers
    right = answers_of(Student(rng, "calculator"), variant)
    for letter in (part.letter for part in variant.parts if part.kind == "number"):
        answers = right | {letter: f"{rng.uniform(0, max(1, 2 * float(right[letter]))):.3f}"}
        (mark,) = (mark for mark in mark_question(variant, answers) if mark.part.letter == letter)
        if mark.verdict == "incorrect":
            yield "random number", not mark.mistakes, answers


def _invented_metrics(any_number):
    p, r = any_number(), any_number()
    return {"a": any_number(), "b": p, "c": r, "d": any_number(), "e": 2 * p * r / (p + r), "f": any_number()}


def _invented_gains(any_number):
    after, before = sorted([any_number(), any_number()])
    iv = 1 + any_number()
    return {"a": before, "b": after, "c": before - after, "d": iv, "e": (before - after) / iv}


def _invented_posteriors(any_number):
    posterior = any_number()
    return {"b": posterior, "c": 1 - posterior}


INVENTIONS = {
    "bayes-posterior": _invented_posteriors,
    "confusion-metrics": _invented_metrics,
    "gain-ratio": _invented_gains,
}


def survey(problem, variants):
    """For each kind of student, how many trials there were, and those that went wrong."""
    rng, tried, failed = random.Random(problem.id), Counter(), {}
    for seed in range(variants):
        variant = draw(problem, f"fairness {seed}")
        for kind, fair, answers in trials(variant, rng):
            tried[kind] += 1
            failed.setdefault(kind, []).extend([] if fair else [(seed, answers)])
    return tried, failed
