"""This module writes a Canvas quiz in QTI 1.2, with a group of questions for each problem or part."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from tutor.documents.pdf import svg_to_png
from tutor.lms.canvas_items import CanvasItem, WorkedSolution, item_for, pose, rewards_wrong_value
from tutor.lms.pools import QUESTIONS, Package, Pool, SiteQuestion, xml
from tutor.maths.rounding import short_text
from tutor.parts.site import SiteEssay, SitePart, SitePicks


@dataclass
class _Group:
    items: IO[bytes]
    points: float = 1  # for each question
    picks: int = 0


def write_canvas(package: Package, file: BinaryIO) -> None:
    images, points = set[str](), 0.0
    # A zip takes one file at a time, so the questions wait on disk while the figures go in.
    with ZipFile(file, "w") as archive, TemporaryFile() as body:
        for worth, folder in package.written(_write_pool):
            points += worth
            with (folder / QUESTIONS).open("rb") as questions:
                copyfileobj(questions, body)
            for image in sorted(folder.glob("images/*")):
                if image.name not in images:
                    images.add(image.name)
                    archive.writestr(_entry(f"images/{image.name}"), image.read_bytes())
        ident = _ident(package)
        about = {"ident": ident, "title": package.title}
        with archive.open(_entry(f"{ident}/{ident}.xml", body.tell()), "w") as assessment:
            assessment.write(xml("canvas-assessment.xml", **about))
            _copy(body, assessment)
            assessment.write(b"</section></assessment></questestinterop>\n")
        settings = xml("canvas-settings.xml", points=short_text(points), **about)
        archive.writestr(_entry(f"{ident}/assessment_meta.xml"), settings)
        manifest = xml("canvas-manifest.xml", images=sorted(images), **about)
        archive.writestr(_entry("imsmanifest.xml"), manifest)


def _ident(package: Package) -> str:
    return f"tutor_{package.tag}"


def _write_pool(package: Package, place: int, folder: Path) -> float:
    """Write a pool's groups of questions and its figures, and return the points that they are worth."""
    pool, dealer = package.pools[place], _Dealer(package, folder / "images")
    dealer.images.mkdir()
    with ExitStack() as spools, (folder / QUESTIONS).open("wb") as body:
        groups: dict[str, _Group] = defaultdict(lambda: _Group(spools.enter_context(TemporaryFile())))
        for question in package.questions(pool, pose):
            dealer.deal(question, pool, f"{_ident(package)}_q{place + 1}_v{pool.variants}", groups)
        for letter, group in sorted(groups.items()):
            number = f"{place + 1}{letter}"
            about = {"ident": f"{_ident(package)}_g{number}", "title": f"{number}. {pool.title}"}
            body.write(xml("canvas-group.xml", picks=group.picks, points=short_text(group.points), **about))
            _copy(group.items, body)
            body.write(b"</section>\n")
    return sum(group.picks * group.points for group in groups.values())


@dataclass
class _Dealer:
    """A dealer puts each part of a question into its group, and the figures into a folder."""

    package: Package
    images: Path

    def deal(self, question: SiteQuestion, pool: Pool, ident: str, groups: Mapping[str, _Group]) -> None:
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
            if not (path := self.images / name).exists():
                path.write_bytes(svg_to_png(svg) if name.endswith(".png") else svg.encode())


def _copy(spool: IO[bytes], destination: IO[bytes]) -> None:
    spool.seek(0)
    copyfileobj(spool, destination)


def _entry(name: str, size: int = 0) -> ZipInfo:
    """Return an entry with no date, so that a seed gives the same bytes. A huge `size` makes a zip64."""
    entry = ZipInfo(name)
    entry.compress_type, entry.file_size = ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED, size
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry
