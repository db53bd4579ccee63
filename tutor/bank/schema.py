"""This module gives the shape of a problem file, which holds no solution text, no key and no code."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from tutor.errors import ProblemError
from tutor.language import Language, say
from tutor.maths.formula import formula
from tutor.maths.grammar import GrammarError

MOST_ITEMS = 200
ID = r"^\w[\w-]{0,63}$"


def _parses(text: str) -> str:
    try:
        _ = formula(text).tree
    except GrammarError as error:
        if not set(text).isdisjoint("（），＋－＊／＜＞＝×÷–—−"):
            raise ValueError(say("bank.wide-formula", formula=text)) from None
        raise ValueError(say("bank.bad-formula", formula=text, position=error.position + 1)) from None
    return text


FormulaText = Annotated[str, Field(max_length=500), AfterValidator(_parses)]


def _optional(description: str, default: object = None, **limits: Any) -> Any:
    """Return a field that a file may leave out. An editor shows its description."""
    return Field(default=default, description=description, **limits)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def _exactly_one(self, *fields: str) -> Self:
        if sum(getattr(self, name) is not None for name in fields) != 1:
            names = (type(self).model_fields[name].alias or name for name in fields)
            raise ValueError(say("bank.exactly-one", fields=", ".join(names)))
        return self


class Text(Strict):
    """This is wording in one or both languages. It may hold $maths$, **emphasis** and <names>."""

    en: str
    zh: str
    also: tuple[str, ...] = _optional("Other ways that a student may type this name.", ())

    @model_validator(mode="before")
    @classmethod
    def _one_for_both(cls, given: Any) -> Any:
        if isinstance(given, dict) and len(given.keys() & {"en", "zh"}) == 1:
            only = given.get("en", given.get("zh"))
            return {"en": only, "zh": only} | given
        return {"en": given, "zh": given} if isinstance(given, str) else given

    def get(self, language: Language) -> str:
        return (self.zh if language == "zh" else self.en).strip()


class Draw(Strict):
    """This says how a value is drawn. A string is a formula of earlier values, and a list holds draws."""

    start: Decimal | None = Field(
        default=None, alias="from", description="A number from here…", max_digits=20
    )
    to: Decimal | None = _optional("…to here, both included…", max_digits=20)
    step: Decimal = _optional("…in these steps.", Decimal(1), gt=0, max_digits=20)
    one_of: tuple[Any, ...] | None = _optional("Any of these.", min_length=1)
    shuffle: tuple[Any, ...] | None = _optional("These, in a random order.", min_length=1)
    formula: FormulaText | None = None
    each: dict[str, "Draw"] | None = _optional(
        "A mapping, with a draw for each key. A formula may name the keys before it."
    )
    items: tuple["Draw", ...] | None = _optional("A list, with a draw for each item.")
    count: FormulaText | None = _optional("Make a list of this many.")
    for_each: FormulaText | None = _optional("A list. The formula is worked for each of its items.")
    distinct: bool = _optional("No two in the list are the same.", False)
    sort: bool = _optional("Put the list in rising order.", False)

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, given: Any) -> Any:
        if isinstance(given, list):
            return {"items": given}
        return {"formula": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        self._exactly_one("start", "one_of", "shuffle", "formula", "each", "items")
        if self.start is not None and (self.to is None or self.to < self.start):
            raise ValueError(say("bank.bad-range"))
        if self.for_each and (self.count or not self.formula):
            raise ValueError(say("bank.misplaced.draw"))
        return self


class Story(Strict):
    """This is a setting for the problem. A plain string uses a shared story as it is."""

    use: str | None = _optional("A story in _shared.yaml to build on: `name` or `topic/name`.")
    words: dict[str, Text] = _optional("Names of classes and attributes, and the text's <words>.", {})
    given: dict[str, Any] = {}
    draw: dict[str, Draw] = _optional("Ranges that are plausible in this story.", {})

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, given: Any) -> Any:
        return {"use": given} if isinstance(given, str) else given


class Statement(Strict):
    text: Text
    why: Text
    true: FormulaText = Field(description="true, false, or a condition on the drawn values and steps.")
    group: str | None = _optional("At most one of a group is shown, so none betrays another.")


class Written(Strict):
    model: Text
    rubric: tuple[Text, ...] = Field(min_length=1)


class PartSpec(Strict):
    ask: str | None = _optional(
        "The id of one of the steps, or a vector of them: (x, y). It may hold <names>."
    )
    statements: tuple[Statement, ...] | str | None = _optional("A pool, or a shared pool's name.")
    written: Written | None = None
    prompt: Text | None = _optional("In place of the step's own prompt.")
    pick: int = _optional("How many statements are shown.", 4, ge=2, le=10)
    marks: float = Field(default=1, gt=0, le=1000)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.written and not self.prompt:
            raise ValueError(say("bank.schema.missing", field="prompt"))
        return self._exactly_one("ask", "statements", "written")

    @property
    def pool(self) -> tuple[Statement, ...]:
        return self.statements if isinstance(self.statements, tuple) else ()

    @property
    def model_answer(self) -> Text | None:
        return self.written.model if self.written else None


class Mistake(Strict):
    formula: FormulaText
    text: Text = Field(description="What the student seems to have done, and what to do instead.")


Bound = Annotated[float | FormulaText, Field(union_mode="left_to_right")]

Scores = Annotated[dict[str, FormulaText], Field(min_length=2)] | FormulaText


class StepSpec(Strict):
    """This is a calculation, or a decision between options. Later steps use it by its id."""

    formula: FormulaText | None = None
    largest: Scores | None = _optional(
        "Option: its score. Or the name of a list, whose items are the options."
    )
    smallest: Scores | None = _optional(
        "Option: its score. Or the name of a list, whose items are the options."
    )
    which: FormulaText | None = _optional(
        "The set of items for which this holds: LIST <= BAR or LIST >= BAR."
    )
    for_each: FormulaText | None = _optional("A list or a set. The step is worked for each of its items.")
    start: FormulaText | None = _optional("What ID.before stands for at the first item.")
    over: FormulaText | None = _optional("A set, or `not` and a set. Its sums take only those items.")
    like: str | None = _optional("An earlier step, whose rule this one uses again.")
    skill: str = _optional("A skill from elsewhere that this step practises, such as metrics.precision.", "")
    using: dict[str, FormulaText] = _optional("What the names in its formulas stand for here.", {})
    label: Text | None = None
    idea: Text | None = _optional("What the step is for. It is also the first hint.")
    ask: Text | None = _optional("The prompt, where a part asks for this step.")
    meaning: Text | None = _optional("A closing sentence on the step's <value>.")
    result: Text | None = _optional("A sentence on a decision's <pick>.")
    symbol: str | None = _optional("In LaTeX. By default the step's id.")
    least: Bound | None = _optional("Nothing follows through from a smaller value.")
    most: Bound | None = _optional("Nothing follows through from a larger value.")
    whole: bool = _optional("A count, which is marked exactly.", False)
    figures: bool = _optional("A tiny value, asked to three significant figures.", False)
    routes: tuple[FormulaText, ...] = _optional("Other valid ways to the same value.", ())
    mistakes: dict[Annotated[str, Field(pattern=ID)], Mistake] = {}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        return self._exactly_one("formula", "largest", "smallest", "which", "like")

    def formulas(self) -> list[str]:
        wrong = (mistake.formula for mistake in self.mistakes.values())
        limits = (bound for bound in (self.least, self.most) if isinstance(bound, str))
        return [*filter(None, [self.formula]), *self.routes, *wrong, *limits]


class NetworkSpec(Strict):
    """This is a drawing of a small network."""

    layers: tuple[tuple[str, ...], ...] = Field(min_length=2, max_length=5)
    weights: dict[str, dict[str, str]] = Field(description="For each unit, the label of each edge into it.")


class PlotSpec(Strict):
    """This is a scatter plot, or with `curves` a line chart. If it names a step, it is in the solution."""

    axes: tuple[str, str] = Field(description="Their titles, or the ids of words.")
    x: FormulaText = Field(description="The name of a list.")
    y: FormulaText | None = _optional("The name of a list.")
    curves: dict[str, FormulaText] | None = _optional(
        "A word: the list that it names.", min_length=1, max_length=6
    )
    names: FormulaText | None = _optional("The list of the points' names.")
    groups: dict[str, FormulaText] = _optional("A word: the condition for a point to be in that group.", {})
    marks: dict[str, tuple[FormulaText, FormulaText]] = _optional("A word: the [x, y] of one more point.", {})
    line: tuple[FormulaText, FormulaText, FormulaText] | None = _optional("[w1, w2, b] of a boundary.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        return self._exactly_one("y", "curves")

    def sources(self) -> list[str]:
        """Return the names that the plot is drawn from."""
        marked = (text for point in self.marks.values() for text in point)
        texts = [self.x, self.y, self.names, *(self.curves or {}).values(), *self.groups.values(), *marked]
        return [name for text in (*texts, *(self.line or ())) if text for name in formula(text).names]


class OwnData(Strict):
    """This is a teacher's own data, which a method of `tutor solve` works. Every cell stays text."""

    method: str = Field(description="The method, as `tutor solve` names it.")
    options: dict[str, Any] = _optional("Its options, by their names without the dashes.", {})
    sample: int | None = _optional("Each student gets this many rows of their own.", ge=2, le=MOST_ITEMS)
    table: tuple[tuple[str, ...], ...] = _optional("The rows, the header first.", ())

    @model_validator(mode="after")
    def _whole_rows(self) -> Self:
        if any(len(row) != len(self.table[0]) for row in self.table):
            raise ValueError(say("bank.ragged"))
        if self.sample and self.sample >= len(self.table) - 1:
            raise ValueError(say("own-table.large-sample", rows=max(len(self.table) - 1, 0)))
        return self


class Source(Strict):
    """This says how the `original` differs from a drawn variant. It is told in the first story."""

    question: Text | None = None
    words: dict[str, Text] = {}
    parts: tuple[PartSpec, ...] | None = None
    note: Text | None = _optional("Shown after the solution, where the source is wrong.")


class Problem(Strict):
    """This is one exercise: its stories, what to draw, the solver, and which steps are asked."""

    id: str = Field(pattern=ID)
    topic: str = Field(pattern=r"^\w[\w -]{0,63}$")
    title: Text
    solver: str | None = Field(default=None, pattern=r"^[a-z][a-z-]*(\.[a-z][a-z-]*)?$")
    data: OwnData | None = _optional("Your own table, in place of a solver.")
    question: Text | None = _optional("Blank lines part its paragraphs.")
    words: dict[str, Text] = _optional("Words and names that every story shares.", {})
    stories: tuple[Story, ...] = Field(default=(Story(),), min_length=1)
    given: dict[str, Any] = _optional("Values that are the same in every variant.", {})
    draw: dict[str, Draw] = {}
    require: tuple[FormulaText, ...] = _optional("Conditions on the drawn values and the steps.", ())
    steps: dict[FormulaText, StepSpec] = _optional(
        "The problem's own steps, worked after any solver's.", {}, max_length=100
    )
    symbols: dict[str, str] = _optional("LaTeX for the names in those steps' formulas.", {})
    table: tuple[tuple[Text, ...], ...] = _optional("Rows of data to show, the header first.", ())
    columns: dict[str, Text] = _optional("A table of lists. The name of a list: its heading.", {})
    network: NetworkSpec | None = None
    plots: tuple[PlotSpec, ...] = _optional("Scatter plots and line charts.", (), max_length=4)
    balance: str | None = _optional("A choice whose options are to be right equally often.")
    waive: tuple[str, ...] = _optional("ties, special-values, or mistakes that need not show.", ())
    hide: tuple[str, ...] = _optional("Steps to leave out of the worked solution.", ())
    parts: tuple[PartSpec, ...] = Field(min_length=1, max_length=26)
    closing: Text | None = _optional("The solution's last word, on what the results mean.")
    original: dict[str, Any] | None = _optional("The source text's own values.")
    source: Source = Source()

    def __hash__(self) -> int:
        return hash(self.id)

    def has_step(self, id: str) -> bool:
        """Return whether this is one of the problem's own steps, or that of one item."""
        return id in self.steps or id.partition(".")[0] in self.steps

    @property
    def is_fixed(self) -> bool:
        """Return whether it gives every student the same table of the teacher's own."""
        return bool(self.data and not self.draw and not any(story.draw for story in self.stories))

    def error(self, message: str, culprit: str = "") -> ProblemError:
        """Return an error that names this problem. `culprit` is the text at fault."""
        return ProblemError(say("bank.in-problem", id=self.id, message=message), culprit)

    def stored(self) -> dict[str, Any]:
        stored = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        # On a step that is `like` another, `mistakes: {}` or `whole: false` overrides what it would inherit.
        for id, spec in self.steps.items():
            if spec.like:
                stored["steps"][id] = spec.model_dump(mode="json", exclude_unset=True) | stored["steps"][id]
        return stored

    @classmethod
    def restore(cls, stored: dict[str, Any]) -> Self:
        """Return the problem that `stored()` wrote. Raise `ValueError` if the data is damaged."""
        from tutor.bank.consistency import check_stored

        problem = cls.model_validate(stored)
        check_stored(problem)
        return problem

    def with_marks(self, marks: Sequence[float]) -> Self:
        """Return the problem with this mark for each part."""
        parts = [
            part.model_copy(update={"marks": mark}) for part, mark in zip(self.parts, marks, strict=True)
        ]
        return self.model_copy(update={"parts": tuple(parts)})


class Shared(Strict):
    """This is a folder's `_shared.yaml`: stories and pools of statements that several problems use."""

    stories: dict[str, Story] = {}
    statements: dict[str, tuple[Statement, ...]] = {}
