"""Opens a PDF and takes its pages through each step."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from assistant.contract.document import Document, PasswordError, UnreadableFileError
from assistant.contract.formats.pdf import ocr
from assistant.contract.formats.pdf.furniture import remove_furniture
from assistant.contract.formats.pdf.lines import merge_neighbours
from assistant.contract.formats.pdf.notices import OCR_HINT, name_pages, set_aside_notices
from assistant.contract.formats.pdf.page import Page
from assistant.contract.formats.pdf.paragraphs import build_blocks
from assistant.contract.formats.pdf.visible import read_page
from assistant.contract.limits import MAX_PAGES
from assistant.core.progress import track

# pdfium is not thread-safe, even across documents. Its objects are also closed under this lock,
# because the garbage collector would close them from any thread.
_PDFIUM_LOCK = threading.Lock()
_CHECK = "Check figures and names against the original."
_DAMAGED = "the PDF is damaged; save or download it again"


def read_pdf(path: Path) -> Document:
    with _open(path) as pdf:
        pages, notices = _read_pages(pdf)
        notices += _read_scans(pdf, pages)
    remove_furniture(pages)
    return Document(build_blocks(pages), notices + set_aside_notices(pages))


@contextmanager
def _open(path: Path) -> Iterator[pdfium.PdfDocument]:
    data = path.read_bytes()
    with _PDFIUM_LOCK:
        try:
            pdf = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise PasswordError from error
            raise UnreadableFileError(_DAMAGED) from error
    try:
        yield pdf
    finally:
        with _PDFIUM_LOCK:
            pdf.close()


def _read_pages(pdf: pdfium.PdfDocument) -> tuple[list[Page], list[str]]:
    notices = []
    with _PDFIUM_LOCK:
        pdf.init_forms()
        page_count = len(pdf)
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            notices.append("This is an XFA form, whose fields were not read. Print it to PDF.")
        if pdf.count_attachments():
            notices.append("Files attached to the PDF were not read.")
    if page_count > MAX_PAGES:
        raise UnreadableFileError(f"it has {page_count:,} pages, and the limit is {MAX_PAGES:,}")
    pages, damaged = [], []
    for index in range(page_count):
        try:
            with _PDFIUM_LOCK, closing(pdf[index]) as source:
                page = read_page(source, index + 1)
        except pdfium.PdfiumError:
            damaged.append(index + 1)
        else:
            page.spans = merge_neighbours(page.spans)
            pages.append(page)
    if not pages:
        raise UnreadableFileError(_DAMAGED)
    if damaged:
        notices.append(f"The file is damaged, and {name_pages(damaged)} could not be read.")
    return pages, notices


def _read_scans(pdf: pdfium.PdfDocument, pages: list[Page]) -> list[str]:
    notices = []
    if layered := [page.number for page in pages if page.is_scan]:
        notices.append(f"The text of {name_pages(layered)} is the scanner's own OCR. {_CHECK}")
    pictured = [page for page in pages if page.needs_ocr]
    if not pictured:
        return notices
    if not ocr.is_installed():
        named = name_pages([page.number for page in pictured])
        if not any(page.spans for page in pages):
            raise UnreadableFileError(f"it is a scan ({named}), which needs OCR: {OCR_HINT}")
        return [*notices, f"The scans or pictures on {named} were not read. For OCR, {OCR_HINT}."]
    for page in track(pictured, "Reading scanned pages"):
        with _PDFIUM_LOCK, closing(pdf[page.number - 1]) as source:
            scale = ocr.LONG_SIDE_PIXELS / max(source.get_size())
            rotation = (90 * page.turns - source.get_rotation()) % 360
            with closing(source.render(scale, rotation, draw_annots=False)) as bitmap:
                image = bitmap.to_numpy().copy()
        ocr.add_recognised_text(page, image, scale)
    if read := [page.number for page in pictured if page.is_scan]:
        notices.append(f"OCR was used to read {name_pages(read)}. {_CHECK}")
    if blank := [page.number for page in pictured if not page.is_scan]:
        notices.append(f"OCR found no words in the pictures on {name_pages(blank)}.")
    return notices
