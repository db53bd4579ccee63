"""This module writes a Canvas quiz in QTI 1.2, with a group of questions for each problem or part."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tutor.documents.pdf import svg_to_png
from tutor.lms.canvas_items import CanvasItem, WorkedSolution, item_for, pose, rewards_wrong_value
from tutor.lms.pools import Package, Pool, SiteQuestion, xml
from tutor.maths.rounding import short_text
from tutor.parts.site import SiteEssay, SitePart, SitePicks


@dataclass
class _Group:
    items: IO[bytes]
    points: float = 1  # for each question
    picks: int = 0


def write_canvas(package: Package, file: BinaryIO) -> None:
    # A zip takes one file at a time, so the questions wait on disk while the figures go in.
    with ZipFile(file, "w") as archive, TemporaryFile() as body:
        quiz = _Quiz(package, archive, body)
        for position, pool in enumerate(package.pools, 1):
            quiz.add(position, pool)
        quiz.finish()


@dataclass
class _Quiz:
    package: Package
    archive: ZipFile
    body: IO[bytes]
    images: set[str] = field(default_factory=set)
    points: float = 0

    @property
    def ident(self) -> str:
        return f"tutor_{self.package.tag}"

    def add(self, position: int, pool: Pool) -> None:
        with ExitStack() as spools:
            groups: dict[str, _Group] = defaultdict(lambda: _Group(spools.enter_context(TemporaryFile())))
            for question in self.package.questions(pool, pose):
                self._deal(question, pool, f"{self.ident}_q{position}_v{pool.variants}", groups)
            for letter, group in sorted(groups.items()):
                self._write_group(group, f"{position}{letter}", pool.title)

    def _deal(self, question: SiteQuestion, pool: Pool, ident: str, groups: Mapping[str, _Group]) -> None:
        if not (items := list(self._expressible(pool, question))):
            return
        solution = WorkedSolution(question)
        for ask, item in items:
            feedback = solution.feedback(ask.letter, item.wrong_answers)
            self._store(question.setting.figures | feedback.figures)
            group = groups[ask.letter if self.package.by_part else ""]
            group.points, group.picks = (ask.marks, 1) if self.package.by_part else (1, len(items))
            about = {"ident": ident + ask.letter, "title": pool.title, "points": short_text(group.points)}
            group.items.write(xml("canvas-item.xml", item=item, feedback_html=feedback.html, **about))
        pool.questions += len(items)

    def _expressible(self, pool: Pool, question: SiteQuestion) -> Iterator[tuple[SitePart, CanvasItem]]:
        for ask in question.asks:
            item = item_for(question, ask)
            if reason := self._reason_to_leave_out(ask, item):
                pool.note(ask.letter, reason)
                continue
            pool.note_form(ask)
            if item.is_inverted or isinstance(ask, SiteEssay):
                pool.note(ask.letter, "inverted" if item.is_inverted else "essay")
            yield ask, item

    def _reason_to_leave_out(self, ask: SitePart, item: CanvasItem) -> str:
        if isinstance(ask, SiteEssay) and not self.package.by_part:
            return "written-canvas"
        if isinstance(ask, SitePicks) and len(ask.options) < 2:
            return "one-option"
        return "too-close" if rewards_wrong_value(ask) else "too-long" if item.is_too_long else ""

    def _store(self, figures: Mapping[str, str]) -> None:
        for name, svg in figures.items():
            if name not in self.images:
                self.images.add(name)
                picture = svg_to_png(svg) if name.endswith(".png") else svg
                self.archive.writestr(_entry(f"images/{name}"), picture)

    def _write_group(self, group: _Group, number: str, title: str) -> None:
        about = {"ident": f"{self.ident}_g{number}", "title": f"{number}. {title}"}
        self.body.write(xml("canvas-group.xml", picks=group.picks, points=short_text(group.points), **about))
        _copy(group.items, self.body)
        self.body.write(b"</section>\n")
        self.points += group.picks * group.points

    def finish(self) -> None:
        about = {"ident": self.ident, "title": self.package.title}
        with self.archive.open(_entry(f"{self.ident}/{self.ident}.xml", self.body.tell()), "w") as assessment:
            assessment.write(xml("canvas-assessment.xml", **about))
            _copy(self.body, assessment)
            assessment.write(b"</section></assessment></questestinterop>\n")
        settings = xml("canvas-settings.xml", points=short_text(self.points), **about)
        self.archive.writestr(_entry(f"{self.ident}/assessment_meta.xml"), settings)
        manifest = xml("canvas-manifest.xml", images=sorted(self.images), **about)
        self.archive.writestr(_entry("imsmanifest.xml"), manifest)


def _copy(spool: IO[bytes], destination: IO[bytes]) -> None:
    spool.seek(0)
    copyfileobj(spool, destination)


def _entry(name: str, size: int = 0) -> ZipInfo:
    """Return an entry with no date, so that a seed gives the same bytes. A huge `size` makes a zip64."""
    entry = ZipInfo(name)
    entry.compress_type, entry.file_size = ZIP_DEFLATED, size
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry
