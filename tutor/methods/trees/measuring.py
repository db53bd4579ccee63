"""The working at one node: how much each attribute would tell about the class, and which to split on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from tutor.language import Math
from tutor.maths.exact import Rational
from tutor.methods.trees import rules
from tutor.steps.record import About, Choice, Grid, Mention, Operand, Phrase, Step
from tutor.steps.rule import Decision, Rule
from tutor.steps.trees import Branch
from tutor.steps.work import Work

Criterion: TypeAlias = Literal["gain", "gain-ratio", "c4.5", "gini"]
Counts: TypeAlias = Sequence[Rational]  # rows in each class

ROOT: About = {"D": Math("D"), "at": ""}
_KNOWN_ROWS: About = {"D": Math(r"\tilde{D}")}
_MOST_CLASS_COLUMNS = 5
_MEASURES = ("known-share", "known", "after", "known-gain", "gain", "iv", "ratio")


class Impurity(NamedTuple):
    """Entropy and Gini are used in the same way, so each has the same set of rules."""

    name: str
    node: Rule
    branch: Rule
    after: Rule
    gain: Rule
    known: Rule
    known_gain: Rule
    scaled_gain: Rule


ENTROPY = Impurity(
    "entropy",
    rules.ENTROPY,
    rules.BRANCH_ENTROPY,
    rules.CONDITIONAL,
    rules.GAIN,
    rules.KNOWN_ENTROPY,
    rules.KNOWN_GAIN,
    rules.SCALED_GAIN,
)
GINI = Impurity(
    "gini",
    rules.GINI,
    rules.BRANCH_GINI,
    rules.GINI_INDEX,
    rules.REDUCTION,
    rules.KNOWN_GINI,
    rules.KNOWN_REDUCTION,
    rules.SCALED_REDUCTION,
)


class Split(NamedTuple):
    """One way to divide a node's rows by an attribute. Branches that would be empty are left out."""

    branches: Sequence[Branch]
    counts: Sequence[Counts]
    name: str = ""  # of a two-way split, among the attribute's others
    threshold: Rational | None = None


class Weighed(NamedTuple):
    split: Split
    branches: list[Operand]  # the impurity of each
    after: Step  # their weighted mean


def branch_name(branch: Branch) -> Mention:
    if branch.sign:
        return Phrase("trees.bound", sign=branch.sign, threshold=branch.values[0])
    return Phrase("trees.values", values=branch.values) if len(branch.values) > 1 else branch.values[0]


def condition(attribute: str, branch: Branch) -> Phrase:
    sign = branch.sign or ("∈" if len(branch.values) > 1 else "=")
    value = branch.values[0] if branch.sign else branch_name(branch)
    return Phrase("trees.condition", attribute=attribute, sign=sign, value=value)


def count_header(classes: Sequence[str]) -> Sequence[Mention]:
    return classes if len(classes) <= _MOST_CLASS_COLUMNS else [Phrase("trees.columns.rows")]


def count_cells(counts: Counts) -> Counts:
    return counts if len(counts) <= _MOST_CLASS_COLUMNS else [sum(counts)]


def impurity_step(work: Work, id: str, rule: Rule, about: About, counts: Counts) -> Step:
    present = [count for count in counts if count]
    # Names that only a pure set's mistake, or a route for two classes, can use.
    extra = {"pure": 1} if len(present) == 1 else {"first": present[0]} if len(present) == 2 else {}
    return work.step(id, rule, about, c=present, n=sum(present), **extra)


@dataclass
class NodeWork:
    """Step ids, after the node's `prefix`: `entropy` or `gini`; `branch.<n>.A`, `after.A`, `gain.A`, `iv.A`
    and `ratio.A` for an attribute A; `known-share.A`, `known.A` and `known-gain.A` if it has missing values;
    `cut-<n>.after.A` and the choice `cut.A` if it can be cut in several ways.
    """

    work: Work
    classes: Sequence[str]
    counts: Counts
    criterion: Criterion
    prefix: str = ""
    about: About = field(default_factory=lambda: ROOT)
    root: Step | None = None  # the root's impurity, at any other node
    focus: str = ""  # the attribute whose working is shown in full; by default the first
    is_brief: bool = False  # a pure branch's 0 is not worked out: a large tree has thousands of them

    def __post_init__(self) -> None:
        self.kind = GINI if self.criterion == "gini" else ENTROPY
        self.size = sum(self.counts)
        self.impurity = impurity_step(
            self.work, self.prefix + self.kind.name, self.kind.node, self.about, self.counts
        )
        self.splits: dict[str, Split] = {}
        self.measures: dict[str, dict[str, Step]] = {}
        self._branch_rows: list[Sequence[Mention]] = []

    def measure(self, attribute: str, candidates: Sequence[Split]) -> dict[str, Step]:
        """Take the attribute's best split, and find all that the criterion needs to know of it."""
        known = sum(map(sum, candidates[0].counts))
        about = {**self.about, "attribute": attribute}
        if known < self.size:
            return self._measure_known_rows(attribute, candidates, known, about)
        best = self._best(attribute, candidates, about)
        root = {"root": self.root} if self.root else {}
        gain = self._step(
            "gain", self.kind.gain, best.after.about, before=self.impurity, after=best.after, **root
        )
        return self._finish(attribute, best.split, {"after": best.after, "gain": gain}, about)

    def _measure_known_rows(
        self, attribute: str, candidates: Sequence[Split], known: Rational, about: About
    ) -> dict[str, Step]:
        share = self._step("known-share", rules.KNOWN_SHARE, about, known=known, n=self.size)
        of_known = {**about, **_KNOWN_ROWS}
        counts = [sum(column) for column in zip(*candidates[0].counts, strict=True)]
        before = impurity_step(
            self.work, f"{self.prefix}known.{attribute}", self.kind.known, of_known, counts
        )
        split, _, after = self._best(attribute, candidates, of_known)
        unscaled = self._step("known-gain", self.kind.known_gain, after.about, before=before, after=after)
        gain = self._step("gain", self.kind.scaled_gain, about, rho=share, gain=unscaled)
        steps = {"known-share": share, "known": before, "after": after, "known-gain": unscaled, "gain": gain}
        return self._finish(attribute, split, steps, about)

    def _finish(self, attribute: str, split: Split, steps: dict[str, Step], about: About) -> dict[str, Step]:
        if self.criterion in ("gain-ratio", "c4.5"):
            sizes = [sum(counts) for counts in split.counts]
            if missing := self.size - sum(sizes):
                sizes.append(missing)
            entropy = self.impurity
            steps["iv"] = iv = self._step("iv", rules.IV, about, c=sizes, n=self.size, entropy=entropy)
            steps["ratio"] = self._step(
                "ratio", rules.RATIO, about, gain=steps["gain"], iv=iv, entropy=entropy
            )
        self.splits[attribute], self.measures[attribute] = split, steps
        return steps

    def _step(self, name: str, rule: Rule, about: About, **inputs: object) -> Step:
        return self.work.step(f"{self.prefix}{name}.{about['attribute']}", rule, about, **inputs)

    def _best(self, attribute: str, candidates: Sequence[Split], about: About) -> Weighed:
        if len(candidates) == 1:
            only = self._weigh(self.prefix, attribute, candidates[0], about)
            rows = zip(only.split.branches, only.split.counts, only.branches, strict=True)
            self._branch_rows += [
                [attribute, branch_name(branch), *count_cells(counts), step] for branch, counts, step in rows
            ]
            return only
        cuts = {
            split.name: self._weigh(f"{self.prefix}cut-{number}.", attribute, split, about)
            for number, split in enumerate(candidates, 1)
        }
        self._show_cuts(attribute, list(cuts.values()))
        rule = rules.SUBSET if candidates[0].threshold is None else rules.THRESHOLD
        scores = {name: cut.after for name, cut in cuts.items()}
        choice = self.work.choose(f"{self.prefix}cut.{attribute}", rule, scores, about)
        if self.kind is GINI:
            choice.slips = {"largest-gini": [_largest(scores)]}
        return cuts[choice.pick]

    def _weigh(self, prefix: str, attribute: str, split: Split, about: About) -> Weighed:
        branches = [
            self._branch_impurity(f"{prefix}branch.{number}.{attribute}", about, branch, counts)
            for number, (branch, counts) in enumerate(zip(split.branches, split.counts, strict=True), 1)
        ]
        sizes = [sum(counts) for counts in split.counts]
        about = {**about, "split": self._split_name(attribute, split)}
        id = f"{prefix}after.{attribute}"
        after = self.work.step(id, self.kind.after, about, size=sizes, n=sum(sizes), branch=branches)
        return Weighed(split, branches, after)

    def _split_name(self, attribute: str, split: Split) -> Mention:
        if not split.name:
            return attribute
        test = condition(attribute, split.branches[0])
        if self.kind is GINI:
            return test
        # Ent(D | x ≤ 5) would be read as the entropy of that one branch.
        if split.threshold is None:
            return Phrase("trees.whether", test=test)
        return Phrase("trees.cut-at", attribute=attribute, threshold=split.name)

    def _branch_impurity(self, id: str, about: About, branch: Branch, counts: Counts) -> Operand:
        if self.is_brief and max(counts) == sum(counts):
            return 0
        about = {**about, "branch": condition(str(about["attribute"]), branch)}
        return impurity_step(self.work, id, self.kind.branch, about, counts)

    def _column(self, name: str) -> Phrase:
        return Phrase(f"trees.columns.{self.kind.name}.{name}")

    def _show_cuts(self, attribute: str, cuts: Sequence[Weighed]) -> None:
        classes, impurity = count_header(self.classes), self._column("branch")
        passing, failing = (
            Phrase(f"trees.columns.{side}", classes=classes) for side in ("passing", "failing")
        )
        header: list[Mention] = [attribute, passing, impurity, failing, impurity, self._column("after")]
        rows: list[Sequence[Mention]] = [
            [branch_name(split.branches[0]), left, branches[0], right, branches[1], after]
            for split, branches, after in cuts
            for left, right in [map(count_cells, split.counts)]
        ]
        self.work.show(Grid(header, rows, first=_example(cuts[0].branches)))

    def show_branches(self) -> None:
        if self._branch_rows:
            names = [Phrase("trees.columns.attribute"), Phrase("trees.columns.value")]
            header: list[Mention] = [*names, *count_header(self.classes), self._column("branch")]
            focus = self.focus or self._branch_rows[0][0]
            branches = [row[-1] for row in self._branch_rows if row[0] == focus]
            self.work.show(Grid(header, self._branch_rows, first=_example(branches)))

    def show_tables(self) -> None:
        self.show_branches()
        used = {name for steps in self.measures.values() for name in steps}
        columns = [name for name in _MEASURES if name in used]
        rows: list[Sequence[Mention]] = [
            [attribute, *[steps.get(name, "–") for name in columns]]
            for attribute, steps in self.measures.items()
        ]
        header = [Phrase("trees.columns.attribute"), *map(self._column, columns)]
        self.work.show(Grid(header, rows, first=[*self.measures.get(self.focus, {}).values()]))

    def scores(self, measure: str) -> dict[str, Step]:
        return {attribute: steps[measure] for attribute, steps in self.measures.items()}

    def choose(self, id: str, criterion: Criterion, options: Sequence[str]) -> Choice:
        """The attribute to split on. A student may name any of the `options`."""
        rule, scores, slips = self._contest(criterion)
        choice = self.work.choose(id, rule, scores, self.about, options=options)
        choice.slips = {mistake: [pick] for mistake, pick in slips.items()}
        return choice

    def _contest(self, criterion: Criterion) -> tuple[Decision, Mapping[str, Step], dict[str, str]]:
        """The rule of the choice, the scores in the running, and what each mistake would pick."""
        gains = self.scores("gain")
        if criterion == "gain":
            return rules.BY_GAIN, gains, {"smallest-gain": min(gains, key=lambda a: float(gains[a].defined))}
        if criterion == "gini":
            if any("known" in steps for steps in self.measures.values()):
                return rules.BY_REDUCTION, gains, {}
            return rules.BY_GINI, self.scores("after"), {"largest-gini": _largest(self.scores("after"))}
        ratios, slips = self.scores("ratio"), {"gain-for-ratio": _largest(gains)}
        if criterion == "gain-ratio" or len(gains) == 1:
            return rules.BY_RATIO, ratios, slips
        kept = {attribute: ratios[attribute] for attribute in self._at_least_average(gains)}
        return rules.BY_C45, kept or ratios, slips | {"average-ignored": _largest(ratios)}

    def _at_least_average(self, gains: Mapping[str, Step]) -> Sequence[str]:
        work, prefix = self.work, self.prefix
        average = work.step(
            prefix + "average-gain", rules.AVERAGE_GAIN, self.about, gain=[*gains.values()], m=len(gains)
        )
        return work.select(prefix + "shortlist", rules.ABOVE_AVERAGE, gains, self.about, bar=average).picked


def _example(branches: Sequence[Mention]) -> list[Step]:
    """The branch to work in full. A pure one would teach nothing, and an even one little."""
    steps = [branch for branch in branches if isinstance(branch, Step)]
    return sorted(steps, key=lambda step: (step.value == 0, len(set(step.inputs["c"])) == 1))[:1]


def _largest(scores: Mapping[str, Step]) -> str:
    """For what a mistaken student would pick, where floats will do."""
    return max(scores, key=lambda name: float(scores[name].defined))
