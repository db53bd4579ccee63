"""This module draws a confusion matrix with every cell labelled."""

from collections.abc import Iterator, Sequence

from tutor.documents.figures.canvas import WIDEST, Canvas
from tutor.documents.figures.geometry import around, rectangle
from tutor.documents.figures.long_names import UNCUT, lines_for_each, short_names
from tutor.documents.figures.text import FigureWords, TextBlock, small, typeset
from tutor.steps.pictures import ConfusionMatrix

MOST_CLASSES = 20
_NAME_WIDTH = 120
_ROOM = WIDEST - _NAME_WIDTH - 60  # for the cells
_ROLES = (("TP", "FN"), ("FP", "TN"))


def _headings(
    classes: Sequence[str], words: FigureWords, least_width: float
) -> tuple[list[TextBlock], list[TextBlock]]:
    """Return the headings of the rows and of the columns. Columns too narrow for their names go by number."""
    names, room = list(map(words.name, classes)), min(_ROOM // len(classes) - 8, _NAME_WIDTH)
    rows = [typeset(name, _NAME_WIDTH, most_lines=UNCUT) for name in names]
    columns = [typeset(name, room, most_lines=UNCUT) for name in names]
    if room >= min(70, max(row.width for row in rows)) and all(len(one.lines) <= 3 for one in columns):
        return rows, columns
    width = _NAME_WIDTH + min(_NAME_WIDTH, int(_ROOM - len(classes) * least_width))
    short = short_names(words, classes, width, lines_for_each(len(classes)))
    rows = [typeset(f"({k}) {short[id]}", width, most_lines=UNCUT) for k, id in enumerate(classes, 1)]
    return rows, [small(f"({k})") for k in range(1, len(classes) + 1)]


def sketch(matrix: ConfusionMatrix, words: FigureWords) -> Canvas:
    canvas = Canvas()
    is_binary = len(matrix.classes) == 2
    least_width = max(64 if is_binary else 30, typeset(str(max(map(max, matrix.counts)))).width + 10)
    names = matrix.classes[: min(MOST_CLASSES, int(_ROOM // least_width))]
    rows, columns = _headings(names, words, least_width)
    width = max(least_width, *(column.width + 6 for column in columns))
    height = max(40 if is_binary else 26, *(row.height + 6 for row in rows))
    for place, (row, column) in enumerate(zip(rows, columns, strict=True)):
        canvas.write(row, -7, (place + 0.5) * height, "end")
        canvas.write(column, (place + 0.5) * width, -4 - column.height / 2)
    _draw_cells(canvas, matrix, len(names), width, height)
    left, top, _, _ = canvas.bounds()
    predicted, actual = typeset(words.say("confusion.predicted")), typeset(words.say("confusion.actual"))
    canvas.write(predicted, len(names) * width / 2, top - 11, quiet=True)
    canvas.write(actual, left - 10, len(names) * height / 2, "end", quiet=True)
    if len(names) < len(matrix.classes):
        canvas.note(words.say("classes_cut", shown=len(names), total=len(matrix.classes)))
    return canvas


def _draw_cells(canvas: Canvas, matrix: ConfusionMatrix, size: int, width: float, height: float) -> None:
    for row in range(size):
        for column in range(size):
            x, y = (column + 0.5) * width, (row + 0.5) * height
            canvas.include(box := around(x, y, width, height))
            canvas.add("leaf" if row == column else "node", rectangle(box))
            if len(matrix.classes) == 2:
                canvas.write(small(_ROLES[row][column]), x, y - 8, quiet=True)
                y += 7
            canvas.write(typeset(str(matrix.counts[row][column])), x, y)


def describe(matrix: ConfusionMatrix, words: FigureWords) -> Iterator[str]:
    names = [words.name(name) for name in matrix.classes]
    yield words.say("confusion.title", classes=words.listed(names))
    for row, (name, counts) in enumerate(zip(names, matrix.counts, strict=True)):
        cells = [f"{_ROLES[row][k]} = {n}" if len(names) == 2 else str(n) for k, n in enumerate(counts)]
        yield words.say("confusion.row", name=name, counts=words.listed(cells))
