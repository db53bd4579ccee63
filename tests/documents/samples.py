"""Sample documents that use every block, with long formulas and awkward text."""

import io
from unicodedata import normalize

from tutor.documents.document import (
    Document,
    Drawing,
    Equation,
    Heading,
    Items,
    Panel,
    Paragraph,
    Prompt,
    Section,
    Table,
)
from tutor.language import Math, Strong, fill

NAME = "Ann_Marie O'Neil #2 *R&D*"
AWKWARD = ("<=30", "31..40", ">40", "$5 [low]", "a^b~c`d'e\"f", "x|y\\z{}%", "<b>@a</b>//--")
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 100" width="240" height="100">'
    '<rect x="1" y="1" width="238" height="98" fill="none" stroke="black"/>'
    '<text x="20" y="55" font-family="sans-serif">spam 垃圾邮件</text></svg>'
)
TEN_TERMS = "".join(rf"-\frac{{{n}}}{{55}}\log_2\frac{{{n}}}{{55}}" for n in range(1, 11))
SQUARES = "+".join(f"({n}.25-{n + 3}.75)^2" for n in range(12))
PRODUCTS = "+".join(rf"0.{n}25\times 0.{n}75" for n in range(1, 10))


def rich(template, **values):
    return fill(template, lambda name, _style: (values[name],))


def document(*blocks, language="en", **details):
    return Document("Homework 1", language, blocks, **details)


def table(rows, **settings):
    header, *body = (tuple((cell,) for cell in row) for row in rows)
    return Table(header, tuple(body), **settings)


CLAIMS = tuple((x, (f"Claim {x}",)) for x in "ABCDE")
PROMPTS = (
    Prompt("1a", rich(r"Find $P(\text{spam}\mid w)$."), 2, "number", ("Three significant figures.",)),
    Prompt("1b", ("Which class is it?",), 1, "choice", (), "options", "choice", options=("spam", "normal")),
    Prompt("1c", ("Which are true?",), 1.5, "set", (), "ticks", "set", statements=CLAIMS),
    Prompt("1d", ("Explain why.",), 3, "written", (), "text-area", "written"),
    Prompt("1e", ("Give the tree.",), 4, "tree", room="tree"),
)
LONG_FORMULAS = (
    Equation(r"\mathrm{Ent}(D)", (("=", TEN_TERMS), ("≈", "3.10"))),
    Equation("d", (("=", rf"\sqrt{{{SQUARES}}}"), ("=", r"\sqrt{147}"), ("≈", "12.1"))),
    Equation("p", (("=", rf"\frac{{0.125\times 0.175}}{{{PRODUCTS}}}"), ("≈", "0.00678"))),
    Equation("g", (("=", rf"0.940-\left({TEN_TERMS}\right)"), ("≈", "-2.16"))),
    Equation("q", (("=", r"\frac{0.81\times 0.35}{0.81\times 0.35+0.12\times 0.45+0.33\times 0.2}"),)),
    Paragraph(("In a sentence, ", Math(TEN_TERMS), " breaks too.")),
)


def everything(language="en", **details):
    question = (
        Paragraph(("A filter sees ", Strong(("free",)), " in a message. 已知先验概率，求后验概率。")),
        table([("Value", "Count"), *((value, str(n)) for n, value in enumerate(AWKWARD))], caption=("Data",)),
        Drawing(SVG, "A box.\nIt says spam."),
        Paragraph(("Logarithms are to base 2.",), quiet=True),
        *PROMPTS,
    )
    bayes = (("=", r"\frac{P(w\mid S)P(S)}{P(w)}"), ("=", r"\frac{0.8\times 0.3}{0.31}"))
    solution = (
        Heading(("The posterior",)),
        Equation(r"P(\text{spam}\mid w)", (*bayes, ("=", r"\frac{24}{31}"), ("≈", "0.774"))),
        *LONG_FORMULAS,
        Paragraph(sum((rich(r"$P(<value>)$ ", value=value) for value in AWKWARD), ())),
        table(
            [("Point", Math("d"), "类别"), ("A", Math(r"\sqrt{2}"), "正例"), ("B", Math("|x|"), "反")],
            row_headers=True,
            marked=frozenset({0}),
        ),
        table([[f"Column{n}" for n in range(18)], [f"0.{n}12345" for n in range(18)]]),
        Items((("", ("A bullet",)), ("1a", (Math(r"\frac{24}{31}"),)))),
        Panel(
            "wrong",
            ("Not quite",),
            (Paragraph(("You typed this.\nAnd this.",)), Equation("x", (("=", "1"),))),
        ),
    )
    blocks = Section(("1. Is it spam?",), question, 11.5), Section(("Solution",), solution)
    details = {"course": "Machine Learning", "student_id": "00417", "student_name": NAME} | details
    return document(*blocks, language=language, **details)


def pdf_pages(content):
    """The text of each page, with the letters of formulas made plain."""
    from pypdf import PdfReader

    return [normalize("NFKC", page.extract_text()) for page in PdfReader(io.BytesIO(content)).pages]


def overhang(content):
    """How many points the ink reaches into the side margins, at worst."""
    from pypdfium2 import PdfDocument

    margin, worst = 21 / 25.4 * 72, 0
    for page in PdfDocument(content):
        for left, _bottom, right, _top in (item.get_bounds() for item in page.get_objects(max_depth=1)):
            worst = max(worst, margin - left, right - (page.get_width() - margin))
    return worst
