"""Walk one flow of Word text (the body, a cell, a note, a header) as it reads when accepted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from assistant.contract import limits
from assistant.contract.document import Block
from assistant.contract.formats.archive import Element
from assistant.contract.formats.blocks import note, paragraph, superscript, table_row
from assistant.contract.formats.omissions import Omissions
from assistant.contract.formats.word.fields import Fields, is_unstored_number
from assistant.contract.formats.word.markup import W, is_on, value
from assistant.contract.formats.word.numbering import Numbering
from assistant.contract.formats.word.styles import Styles

_ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_REMOVED = (W + "del", W + "moveFrom")
_NOTES = {W + "footnoteReference": "Footnote", W + "endnoteReference": "Endnote"}
_CHARACTERS = {
    W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-",
}  # fmt: skip
_DRAWINGS = {W + "drawing", W + "pict"}
_PICTURES = {"blip", "imagedata", "chart", "relIds"}
# Ticked and empty boxes record what the parties chose, and symbol fonts have their own codes.
_SYMBOLS = {
    "Wingdings": {0x6F: "☐", 0x71: "☐", 0x72: "☐", 0xA8: "☐", 0x78: "☒", 0xFD: "☒", 0xFE: "☑",
                  0xFB: "✗", 0xFC: "✓"},
    "Wingdings 2": {0xA3: "☐", 0x2A: "☐", 0x52: "☑", 0x53: "☒", 0x54: "☒", 0x4F: "✗", 0x50: "✓"},
    "Symbol": {0x2D: "-", 0xA3: "≤", 0xB1: "±", 0xB3: "≥", 0xB4: "×", 0xB7: "•", 0xB8: "÷",
               0xD2: "®", 0xD3: "©", 0xD4: "™", 0xE2: "®", 0xE3: "©", 0xE4: "™"},
}  # fmt: skip


@dataclass
class _Line:
    """A paragraph being gathered. It can span several `w:p` whose marks are deleted or hidden."""

    runs: list[str] = field(default_factory=list)
    sources: list[Element] = field(default_factory=list)
    """The element that each of `runs` was read from."""
    attached: list[Block] = field(default_factory=list)
    """Its text boxes and notes."""
    fields: Fields = field(default_factory=Fields)
    style: str | None = None
    numbered: tuple[str | None, int] | None = None


@dataclass(frozen=True)
class TracedLine:
    """A paragraph as it was read, for whoever must find its words in the file again."""

    runs: list[tuple[Element, str]]
    blocks: list[Block]
    attached: list[Block]


@dataclass
class StoryReader:
    styles: Styles
    numbering: Numbering
    omissions: Omissions
    notes: dict[tuple[str, str | None], Element] = field(default_factory=dict)
    trace: list[TracedLine] | None = None
    _notes_read: Counter[str] = field(default_factory=Counter)
    _characters: int = 0

    def read(self, story: Element) -> list[Block]:
        blocks: list[Block] = []
        line = _Line()
        for element in _find(story, W + "p", W + "tbl", W + "altChunk"):
            if element.tag == W + "p":
                blocks += self._paragraph(element, line)
            elif element.tag == W + "tbl":
                blocks += self._end(line) + self._table(element)
            else:
                self.omissions.embedded_files += 1
        return blocks + self._end(line)

    def _table(self, table: Element) -> list[Block]:
        blocks = []
        for row in _find(table, W + "tr"):
            if value(row.find(W + "trPr"), "del") is None:
                cells = (c for c in _find(row, W + "tc") if c.find(f"{W}tcPr/{W}cellDel") is None)
                blocks += table_row([self.read(cell) for cell in cells])
        return blocks

    def _paragraph(self, element: Element, line: _Line) -> list[Block]:
        properties = next(element.iterchildren(W + "pPr"), None)
        mark = None if properties is None else properties.find(W + "rPr")
        line.style = value(properties, "pStyle") or self.styles.default
        for run in _find(element, W + "r", _MATH + "r"):
            self._run(run, line)
        self.omissions.end_passage()
        if value(mark, "del") is not None or value(mark, "moveFrom") is not None:
            return []
        if not line.runs and value(properties, "sectPr") is not None:
            return self._end(line)
        # A hidden paragraph still takes a number: that is how Word skips one.
        numbered = self.numbering.advance(properties, line.style)
        if line.runs and line.numbered is None:
            line.numbered = numbered
        if is_on(self.styles.run_value(mark, line.style, "vanish")):
            return []
        line.numbered = line.numbered or numbered
        return self._end(line, self.styles.heading_level(properties, line.style))

    def _end(self, line: _Line, heading_level: int | None = None) -> list[Block]:
        label, depth = line.numbered or (None, 0)
        own = paragraph("".join(line.runs), label, depth, heading_level)
        blocks = own + line.attached
        if blocks and self.trace is not None:
            runs = list(zip(line.sources, line.runs, strict=True))
            self.trace.append(TracedLine(runs, own, line.attached))
        line.runs, line.sources, line.attached, line.numbered = [], [], [], None
        self._characters += sum(len(block.text) for block in blocks[:1])
        limits.check_text_length(self._characters)
        return blocks

    def _run(self, run: Element, line: _Line) -> None:
        properties = next(run.iterchildren(W + "rPr"), None)

        def setting(name: str) -> str | None:
            return self.styles.run_value(properties, line.style, name)

        attached: list[Block] = []
        text = "".join(self._content(run, line, attached))
        hidden = is_on(setting("vanish"))
        struck = is_on(setting("strike")) or is_on(setting("dstrike"))
        if hidden or struck:
            text += "".join(f" {block.text} " for block in attached)
        else:
            line.attached += attached
        if text := self.omissions.sift(text, hidden=hidden, struck=struck):
            line.runs.append(superscript(text) if setting("vertAlign") == "superscript" else text)
            line.sources.append(run)
            if (setting("color") or "").upper() == "FFFFFF" and self._is_on_paper(run, line):
                self.omissions.white.extend(text)
            else:
                self.omissions.white.close()

    def _is_on_paper(self, run: Element, line: _Line) -> bool:
        """False where there may be a dark ground behind the run."""
        if next(run.iterancestors(W + "tc", W + "txbxContent"), None) is not None:
            return False
        shades = [run.find(f"{W}rPr/{W}shd")]
        shades += [p.find(f"{W}pPr/{W}shd") for p in run.iterancestors(W + "p")]
        fills = {shade.get(W + "fill", "auto").lower() for shade in shades if shade is not None}
        return fills <= {"auto", "ffffff"} and self.styles.value(line.style, "pPr/shd") is None

    def _content(self, run: Element, line: _Line, attached: list[Block]) -> Iterator[str]:
        for child in run:
            tag = child.tag
            if tag == W + "fldChar":
                yield line.fields.pass_mark(child)
            elif tag == W + "instrText":
                self.omissions.uncomputed_numbers += is_unstored_number(child.text)
            elif not line.fields.is_showing:
                continue
            elif tag in (W + "t", _MATH + "t"):
                yield (child.text or "").replace("\n", " ")
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag]
            elif tag == W + "sym":
                yield _symbol(child)
            elif tag == W + "ruby":
                yield from (t.text or "" for t in child.iterfind(f"{W}rubyBase//{W}t"))
            elif tag in _NOTES:
                attached += self._note(_NOTES[tag], child.get(W + "id"))
            elif tag in _DRAWINGS:
                attached += self._drawing(child)
            elif tag == W + "object":
                self.omissions.embedded_files += 1
            elif tag == _ALTERNATIVES and len(child):
                yield from self._content(child[0], line, attached)

    def _note(self, kind: str, key: str | None) -> list[Block]:
        element = self.notes.pop((kind, key), None)
        if element is None:
            return []
        self._notes_read[kind] += 1
        return note(f"{kind} {self._notes_read[kind]}", self.read(element))

    def _drawing(self, drawing: Element) -> list[Block]:
        boxes = list(_find(drawing, W + "txbxContent"))
        if not boxes:
            names = {element.tag.rpartition("}")[2] for element in drawing.iter()}
            self.omissions.pictures += not names.isdisjoint(_PICTURES)
        return [block for box in boxes for block in self.read(box)]


def _find(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost descendants with these tags, through content controls, links and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag == _ALTERNATIVES:
            # Each alternative holds the same text for another version of Word.
            yield from _find(child[0], *tags) if len(child) else ()
        elif child.tag not in _REMOVED and not child.tag.endswith("Pr"):
            yield from _find(child, *tags)


def _symbol(symbol: Element) -> str:
    try:
        code = int(symbol.get(W + "char", "")[-2:], 16)
    except ValueError:
        return "\ufffd"
    return _SYMBOLS.get(symbol.get(W + "font", ""), {}).get(code, "\ufffd")
