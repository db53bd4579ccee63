"""This module joins finished PDFs into one file for the printer."""

import io
import re
import threading
from collections.abc import Iterable, Sequence
from hashlib import sha256

from tutor.documents.pdf import blank_pdf

PDFIUM = threading.Lock()  # it cannot serve two threads at once


class DamagedPdfError(ValueError):
    """One of the files to be joined cannot be read."""

    def __init__(self, position: int) -> None:
        super().__init__(position)
        self.position = position


def join(pdfs: Iterable[bytes], *, double_sided: bool = True, leaves: Sequence[bytes] = ()) -> bytes:
    """Return one print file of finished PDFs, each starting on a new sheet of paper.

    `leaves` may give a further PDF to follow each, with nothing on the back of any of its pages.
    """
    from pypdfium2 import PdfDocument, PdfiumError
    from pypdfium2.raw import FPDF_INCREMENTAL

    digest, output = sha256(), io.BytesIO()
    # A file made by PDFium would be stamped with the time, so ours starts as an empty one from Typst.
    empty = blank_pdf()
    with PDFIUM:
        joined = PdfDocument(empty)
        joined.del_page(0)
    for position, pdf in enumerate(pdfs):
        digest.update(pdf)
        try:
            with PDFIUM, PdfDocument(pdf) as pages:
                joined.import_pages(pages)
                if double_sided and len(pages) % 2:
                    joined.new_page(*pages.get_page_size(0)).close()
            if leaves and leaves[position]:
                digest.update(leaves[position])
                with PDFIUM, PdfDocument(leaves[position]) as pages:
                    start = len(joined)
                    joined.import_pages(pages)
                    for at in range(len(pages)):
                        joined.new_page(*pages.get_page_size(at), index=start + 2 * at + 1).close()
        except PdfiumError as error:
            with PDFIUM:
                joined.close()
            raise DamagedPdfError(position) from error
    with PDFIUM, joined:
        joined.save(output, flags=FPDF_INCREMENTAL)  # or it searches every page for unused objects
    return _with_identifier(output, digest.hexdigest()[:32])


def _with_identifier(pdf: io.BytesIO, identifier: str) -> bytes:
    """Replace the random identifier in the trailer, which comes after everything that has an offset."""
    pdf.seek(-400, io.SEEK_END)
    start, tail = pdf.tell(), pdf.read()
    pdf.seek(start)
    pdf.write(re.sub(rb"/ID ?\[.*>\]", f"/ID[<{identifier}><{identifier}>]".encode(), tail))
    pdf.truncate()
    return pdf.getvalue()
