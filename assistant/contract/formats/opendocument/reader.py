"""Read an OpenDocument text file, as LibreOffice shows it with changes accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from assistant.contract import limits
from assistant.contract.document import Block, Document, PasswordError
from assistant.contract.formats.archive import Archive, Element
from assistant.contract.formats.blocks import note, paragraph, superscript, table_row
from assistant.contract.formats.numerals import integer
from assistant.contract.formats.omissions import Omissions
from assistant.contract.formats.opendocument.markup import (
    DRAW,
    OFFICE,
    STYLE,
    TABLE,
    TEXT,
    Styles,
)
from assistant.contract.formats.opendocument.numbering import (
    DEEPEST_LEVEL,
    OUTLINE,
    Counts,
    Numbering,
)

_PARAGRAPHS = (TEXT + "p", TEXT + "h")
_CHARACTERS = {TEXT + "s": " ", TEXT + "tab": "\t", TEXT + "line-break": "\n"}
_NOT_TEXT = {TEXT + "number", TEXT + "ruby-text", TEXT + "script", OFFICE + "binary-data"}
_MARGINS = [
    f"{STYLE}{margin}{page}" for margin in ("header", "footer") for page in ("", "-left", "-first")
]
_MANIFEST = "META-INF/manifest.xml"


@dataclass(frozen=True)
class _List:
    counts: Counts
    style: str | None
    depth: int


@dataclass
class _Reader:
    styles: Styles
    numbering: Numbering
    omissions: Omissions = field(default_factory=Omissions)
    characters: int = 0

    def read(self, parent: Element) -> list[Block]:
        return [block for element in parent for block in self._element(element)]

    def _element(self, element: Element) -> list[Block]:
        tag = element.tag
        if tag == TEXT + "h" and self._has_outline_number(element):
            depth = _outline_depth(element)
            label = self.numbering.advance(self.numbering.outline, OUTLINE, depth, element)
            return self._paragraph(element, label, depth)
        if tag in _PARAGRAPHS:
            return self._paragraph(element)
        if tag == TEXT + "list":
            return self._list(element, _List(self.numbering.open_list(element), None, -1))
        if tag == TABLE + "table-row":
            return table_row([self.read(cell) for cell in element.iterfind(TABLE + "table-cell")])
        if tag == TEXT + "tracked-changes":
            # Deleted text is kept here, outside the body; inserted text is already in place.
            self.omissions.has_tracked_changes |= len(element) > 0
        elif tag == TEXT + "section" and element.get(TEXT + "display") == "none":
            self.omissions.hidden.add(self.aside(element))
        elif tag in (DRAW + "object", DRAW + "object-ole"):
            self.omissions.embedded_files += 1
        elif tag == DRAW + "frame" and len(element) and element[0].tag == DRAW + "image":
            self.omissions.pictures += 1
        elif tag != DRAW + "image":
            return self.read(element)
        return []

    def aside(self, element: Element) -> str:
        """Text that is outside the body, and so has no part in its numbering or notices."""
        blocks = _Reader(self.styles, Numbering()).read(element)
        return " ".join(block.text for block in blocks)

    def _has_outline_number(self, heading: Element) -> bool:
        list_style = self.styles.value(heading, STYLE + "list-style-name")
        return list_style in (None, OUTLINE) and heading.get(TEXT + "is-list-header") != "true"

    def _list(self, element: Element, outer: _List) -> list[Block]:
        own = replace(
            outer,
            style=element.get(TEXT + "style-name", outer.style),
            depth=min(outer.depth + 1, DEEPEST_LEVEL),
        )
        blocks = []
        for item in element:
            is_numbered = item.tag == TEXT + "list-item"
            for child in item:
                if child.tag == TEXT + "list":
                    blocks += self._list(child, own)
                elif child.tag in _PARAGRAPHS:
                    style = (
                        item.get(TEXT + "style-override")
                        or own.style
                        or self.styles.value(child, STYLE + "list-style-name")
                    )
                    label = None
                    if is_numbered and style:
                        label = self.numbering.advance(own.counts, style, own.depth, item)
                    blocks += self._paragraph(child, label, own.depth)
                else:
                    continue
                is_numbered = False
        return blocks

    def _paragraph(self, element: Element, label: str | None = None, depth: int = 0) -> list[Block]:
        attached: list[Block] = []
        text = "".join(self._inline(element, attached, hidden=False, struck=False))
        self.omissions.end_passage()
        self.characters += len(text) + len(label or "")
        limits.check_text_length(self.characters)
        if not text.strip() and self.styles.value(element, TEXT + "display") == "none":
            return []
        heading_level = _outline_depth(element) if element.tag == TEXT + "h" else None
        return paragraph(text, label, depth, heading_level) + attached

    def _inline(
        self, element: Element, attached: list[Block], *, hidden: bool, struck: bool
    ) -> Iterator[str]:
        if display := self.styles.value(element, TEXT + "display"):
            hidden = display == "none"
        hidden |= element.get(TEXT + "is-hidden") == "true"
        if line := self.styles.value(element, STYLE + "text-line-through-style"):
            struck = line != "none"
        position = self.styles.value(element, STYLE + "text-position") or "0"
        is_raised = not position.startswith(("0", "-", "sub"))

        def sift(text: str) -> str:
            text = superscript(text) if is_raised else text
            return self.omissions.sift(text, hidden=hidden, struck=struck)

        yield sift((element.text or "").replace("\n", " "))
        for child in element:
            if child.tag in _CHARACTERS:
                yield sift(_CHARACTERS[child.tag])
            elif child.tag == OFFICE + "annotation":
                self.omissions.comments.add(self.aside(child))
            elif child.tag == TEXT + "note" and (hidden or struck):
                sift(f" {self.aside(child)} ")
            elif child.tag == TEXT + "note":
                kind = child.get(TEXT + "note-class", "footnote").capitalize()
                number = child.findtext(TEXT + "note-citation", "")
                attached += note(f"{kind} {number}".strip(), self.read(child))
            elif child.tag.startswith(DRAW):
                attached += self._element(child)
            elif child.tag not in _NOT_TEXT:
                yield from self._inline(child, attached, hidden=hidden, struck=struck)
            yield sift((child.tail or "").replace("\n", " "))


def read_opendocument(path: Path) -> Document:
    archive = Archive(path.read_bytes(), "an OpenDocument text file")
    if _MANIFEST in archive and b"encryption-data" in archive.read(_MANIFEST):
        raise PasswordError
    content = archive.parse(archive.read("content.xml"))
    body = content.find(f"{OFFICE}body/{OFFICE}text")
    if body is None:
        raise archive.damaged()
    shared = [archive.parse(archive.read("styles.xml"))] if "styles.xml" in archive else []
    reader = _Reader(Styles(*shared, content), Numbering(*shared, content))
    blocks = reader.read(body)
    margins = _Reader(Styles(*shared), Numbering())
    for margin in (margin for root in shared for margin in root.iter(*_MARGINS)):
        reader.omissions.add_margin(margins.read(margin))
    return reader.omissions.document(blocks)


def _outline_depth(heading: Element) -> int:
    return min(max(integer(heading.get(TEXT + "outline-level"), 1) - 1, 0), DEEPEST_LEVEL)
