"""Tells the user what was read by OCR, left out of the text, or not read."""

from collections import defaultdict
from itertools import groupby

from assistant.contract.formats.omissions import excerpts
from assistant.contract.formats.pdf.page import Page

OCR_HINT = 'install Clausewise again with its "ocr" extra (see docs/install.md)'
SET_ASIDE = {
    "illegible": "Some words on {pages} were hard to make out, and may be missing or wrong",
    "hidden": "Hidden text on {pages} (white, invisible or off the page) was left out",
    "struck": "Struck-through text on {pages} was read as deleted and left out",
    "marked": "Text on {pages} is marked for deletion by a comment, and was read as it stands",
    "comment": "Comments or typed notes on {pages} were left out of the text",
    "drawn": "Handwriting, stamps or attachments added to {pages} were not read",
    "slanted": "A watermark or sideways text on {pages} was left out",
    "running": "Running headers and footers were left out",
}


def set_aside_notices(pages: list[Page]) -> list[str]:
    found: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for page in pages:
        for kind, text in page.set_aside:
            found[kind].append((page.number, text))
    return [
        sentence.format(pages=name_pages([number for number, _ in found[kind]]))
        + _quote([text for _, text in found[kind]])
        for kind, sentence in SET_ASIDE.items()
        if kind in found
    ]


def name_pages(numbers: list[int]) -> str:
    """Such as "page 3" or "pages 1, 4–8"."""
    numbers = sorted(set(numbers))
    ranges = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in group)
        ranges.append(f"{first}–{rest[-1]}" if rest else str(first))
    return ("page " if len(numbers) == 1 else "pages ") + ", ".join(ranges)


def _quote(texts: list[str]) -> str:
    texts = [text for text in dict.fromkeys(texts) if text]
    return f": {excerpts(texts)}." if texts else "."
