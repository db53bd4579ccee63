"""Small models of how Moodle and Canvas read and mark a file. They import nothing from `tutor`."""

import html
import re
import zipfile
from base64 import b64decode
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from xml.etree import ElementTree

NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
GAP_START = re.compile(
    r"\{(\d*):(NUMERICAL|NM|MULTICHOICE\w*|MC\w*|MULTIRESPONSE\w*|MR\w*|SHORTANSWER\w*|SAC?):"
)


def visible_text(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


@dataclass
class Alternative:
    fraction: float
    answer: str
    feedback: str


@dataclass
class Gap:
    weight: int
    kind: str
    options: list

    def match(self, typed):
        """The leading number is marked, whatever follows it, by the first option that fits."""
        leading = re.match(NUMBER, typed.strip().replace(",", ""))
        for option in self.options if leading else ():
            if option.answer == "*":
                return option
            centre, _, tolerance = option.answer.partition(":")
            spread = float(tolerance or 0)
            if float(centre) - spread <= float(leading[0]) <= float(centre) + spread:
                return option
        return Alternative(0, "", "")

    def mark(self, response):
        """The share earned by typed text, or by the positions of the options picked."""
        if self.kind == "NUMERICAL":
            return self.match(response).fraction
        if self.kind != "MULTIRESPONSE":
            (position,) = response
            return self.options[position].fraction
        total = sum(option.fraction for option in self.options if option.fraction > 0)
        is_default = all(option.fraction in (0, 1) for option in self.options)
        shares = [self.options[position].fraction for position in response]
        return max(0, sum(s / total if s > 0 else -1 / total if is_default else s for s in shares))

    @property
    def texts(self):
        return [visible_text(option.answer) for option in self.options]


def _scan(text, at, stops, guards):
    """Up to the first of `stops` that no guard comes before."""
    start = at
    while text[at] not in stops or text.endswith(guards, start, at):
        at += 1
    return text[start:at], at


def _decoded(text):
    return html.unescape(text).replace("\\}", "}").replace("\\#", "#")


def read_gaps(text, answer_guards=("\\", "&", "&amp;")):
    """The text with Moodle's placeholders, and the gaps. Newer versions have only the first guard."""
    gaps = []
    while start := GAP_START.search(text):
        options, at = [], start.end() - 1
        while text[at] != "}":
            credit = re.compile(r"=|%(-?\d+(?:\.\d*)?)%|").match(text, at + 1)
            answer, at = _scan(text, credit.end(), "~#}", answer_guards)
            feedback, at = _scan(text, at + 1, "~}", "\\") if text[at] == "#" else ("", at)
            fraction = 1 if credit[0] == "=" else float(credit[1] or 0) / 100
            options.append(Alternative(fraction, _decoded(answer), _decoded(feedback)))
        gaps.append(Gap(int(start[1] or 1), start[2], options))
        text = f"{text[: start.start()]}{{#{len(gaps)}}}{text[at + 1 :]}"
    return text, gaps


@dataclass
class Cloze:
    category: str
    name: str
    source: str
    text: str
    gaps: list
    solution: str
    files: dict


def read_moodle(path):
    """Fails where Moodle would refuse the file, or show a broken question."""
    questions, category = [], None
    for node in ElementTree.parse(path).getroot():
        if node.get("type") == "category":
            category = node.findtext("category/text")
            continue
        assert node.get("type") == "cloze"
        source, solution = node.findtext("questiontext/text"), node.findtext("generalfeedback/text")
        text, gaps = read_gaps(source)
        assert gaps and re.findall(r"\{#(\d+)\}", text) == [str(n + 1) for n in range(len(gaps))]
        for gap in gaps:
            assert gap.weight > 0 and any(option.fraction == 1 for option in gap.options)
            if gap.kind == "NUMERICAL":
                assert all(re.fullmatch(rf"\*|{NUMBER}(:(?!-){NUMBER})?", o.answer) for o in gap.options)
                assert not any(r"\(" in option.feedback for option in gap.options)  # it is not typeset
            else:
                assert len(gap.options) > 1
            assert "@@PLUGINFILE@@" not in "".join(o.answer + o.feedback for o in gap.options)
        for area in ("questiontext", "generalfeedback"):
            linked = set(re.findall('@@PLUGINFILE@@/([^"]+)', node.findtext(f"{area}/text")))
            assert linked == {file.get("name") for file in node.findall(f"{area}/file")}
        files = {file.get("name"): b64decode(file.text) for file in node.iter("file")}
        questions.append(Cloze(category, node.findtext("name/text"), source, text, gaps, solution, files))
    return questions


def category_names(path):
    return [name.replace("//", "/") for name in re.split("(?<!/)/(?!/)", path)]


@dataclass
class Item:
    ident: str
    kind: str
    text: str
    ranges: list
    labels: list
    right: set  # positions
    feedback: dict

    def mark(self, response):
        """Every imported range has full weight, and an older page rounds what is typed to 4 places."""
        if self.kind == "numerical_question":
            try:
                value = Decimal(response)
            except InvalidOperation:
                return 0
            readings = (value, value.quantize(Decimal("0.0001"), ROUND_HALF_UP))
            return sum(any(low <= read <= high for low, high in self.ranges) for read in readings) / 2
        if self.kind == "multiple_choice_question":
            (position,) = response
            return int(position in self.right)
        return max(0, len(self.right & {*response}) - len({*response} - self.right)) / len(self.right)

    @property
    def texts(self):
        return list(map(visible_text, self.labels))


@dataclass
class Group:
    title: str
    picks: int
    points: float
    items: list


def _item(node):
    fields = {field[0].text: field[1].text for field in node.findall(".//{*}qtimetadatafield")}
    labels = node.findall(".//{*}render_choice/{*}response_label")
    earning = [c.find("{*}conditionvar") for c in node.findall(".//{*}respcondition[{*}setvar]")]
    bounds = [(c.findtext("{*}vargte"), c.findtext("{*}varlte")) for c in earning]
    named = {v.text for c in earning for v in c.findall("{*}varequal") + c.findall("{*}and/{*}varequal")}
    feedback = {f.get("ident"): f.findtext(".//{*}mattext") for f in node.findall("{*}itemfeedback")}
    assert {link.get("linkrefid") for link in node.findall(".//{*}displayfeedback")} == feedback.keys()
    text = node.findtext("{*}presentation/{*}material/{*}mattext")
    assert len(text) <= 16_384 and all(len(comment) <= 5120 for comment in feedback.values())
    return Item(
        node.get("ident"),
        fields["question_type"],
        text,
        [(Decimal(low), Decimal(high)) for low, high in bounds if low],
        [label.findtext(".//{*}mattext") for label in labels],
        {position for position, label in enumerate(labels) if label.get("ident") in named},
        feedback,
    )


def canvas_files(path):
    with zipfile.ZipFile(path) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


def canvas_documents(files):
    """The manifest, the quiz and its settings, found as Canvas finds them."""
    manifest = ElementTree.fromstring(files["imsmanifest.xml"])
    resources = {resource.get("identifier"): resource for resource in manifest.findall(".//{*}resource")}
    (quiz,) = (resource for resource in resources.values() if resource.get("type") == "imsqti_xmlv1p2")
    settings = resources[quiz.find("{*}dependency").get("identifierref")]
    return manifest, *(ElementTree.fromstring(files[r.find("{*}file").get("href")]) for r in (quiz, settings))


def read_canvas(path):
    files = canvas_files(path)
    manifest, quiz, _ = canvas_documents(files)
    groups = [
        Group(
            section.get("title"),
            int(section.findtext(".//{*}selection_number")),
            float(section.findtext(".//{*}points_per_item")),
            list(map(_item, section.findall("{*}item"))),
        )
        for section in quiz.findall(".//{*}section[@ident='root_section']/{*}section")
    ]
    idents = [node.get("ident") for tag in ("item", "section") for node in quiz.findall(f".//{{*}}{tag}")]
    assert len(set(idents)) == len(idents) and all(re.fullmatch(r"[a-z]\w*", i, re.ASCII) for i in idents)
    linked = set(re.findall('%24IMS-CC-FILEBASE%24/([^"]+)', "".join(quiz.itertext())))
    assert linked == {r.get("href") for r in manifest.findall(".//{*}resource[@type='webcontent']")}
    assert linked == {name for name in files if not name.endswith((".xml", "/"))}
    return groups
