"""Read HTML as a browser shows it, less the page numbers and page breaks of EDGAR's exhibits."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from lxml import etree

from assistant.contract import limits
from assistant.contract.document import Block, Document, UnreadableFileError
from assistant.contract.formats.archive import Element
from assistant.contract.formats.blocks import BULLET, paragraph, superscript, table_row, unwrap
from assistant.contract.formats.html.pages import PAGE_BREAK, join_pages
from assistant.contract.formats.html.styles import StyleSheet
from assistant.contract.formats.numerals import format_number, integer
from assistant.contract.formats.omissions import Omissions
from assistant.contract.formats.text import decode

_HEADINGS = {f"h{level + 1}": level for level in range(6)}
_BLOCKS = {
    *_HEADINGS, "address", "article", "aside", "blockquote", "body", "caption", "center", "dd",
    "details", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header",
    "hr", "legend", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td",
    "th", "tr", "ul",
}  # fmt: skip
_NEVER_SHOWN = {"script", "style", "template", "title", "xml", "rt", "rp"}
_NUMBER_FORMATS = {
    "a": "lowerLetter", "lower-alpha": "lowerLetter", "lower-latin": "lowerLetter",
    "A": "upperLetter", "upper-alpha": "upperLetter", "upper-latin": "upperLetter",
    "i": "lowerRoman", "lower-roman": "lowerRoman", "I": "upperRoman", "upper-roman": "upperRoman",
    "cjk-ideographic": "chineseCounting", "simp-chinese-informal": "chineseCounting",
    "decimal-leading-zero": "decimalZero", "none": "none",
}  # fmt: skip
# Browsers show what follows these tags, and the parser would drop it.
_PAGE_ENDS = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_EDGAR_HEADER = re.compile(r"^<(?:TYPE|SEQUENCE|FILENAME|DESCRIPTION)>[^<\n]*", re.MULTILINE)


@dataclass
class _List:
    format: str
    count: int
    prefix: str
    """The number of the item that holds this list, where both are in digits: "4."."""
    depth: int


@dataclass(frozen=True)
class _Context:
    """What an element hands down to those inside it."""

    blocks: list[Block]
    cells: list[list[Block]] | None = None
    items: _List | None = None
    item_number: str = ""
    heading_level: int | None = None
    deleted: bool = False
    hidden: bool = False
    struck: bool = False
    preformatted: bool = False
    raised: bool = False


@dataclass
class _Reader:
    sheet: StyleSheet
    omissions: Omissions
    runs: list[str] = field(default_factory=list)
    label: str | None = None
    level: int = 0
    characters: int = 0

    def read(self, root: Element) -> Document:
        stack = [_Context([])]
        for event, element in etree.iterwalk(root, events=("start", "end")):
            if event == "start":
                stack.append(self._open(element, stack[-1]))
                self._write(element.text, stack[-1])
            else:
                self._close(element, stack.pop(), stack[-1])
                self._write(element.tail, stack[-1])
        self._end_paragraph(stack[0])
        return self.omissions.document(join_pages(stack[0].blocks))

    def _open(self, element: Element, outer: _Context) -> _Context:
        tag, style = element.tag, self.sheet.style_of(element)
        if tag in _NEVER_SHOWN or outer.deleted:
            return replace(outer, deleted=True)
        if tag in ("del", "ins"):
            self.omissions.has_tracked_changes = True
        inner = replace(
            outer,
            deleted=tag == "del",
            hidden=outer.hidden or style.is_hidden,
            struck=outer.struck or style.is_struck,
            preformatted=outer.preformatted or style.is_preformatted,
            raised=outer.raised or tag == "sup",
            heading_level=_HEADINGS.get(tag, outer.heading_level),
        )
        if tag in _BLOCKS or style.is_block:
            self._end_paragraph(outer)
        if inner.hidden or inner.deleted:
            return inner
        if tag in ("hr", "page") or style.breaks_page:
            self._end_paragraph(outer)
            outer.blocks.append(PAGE_BREAK)
        if tag == "br":
            self.runs.append("\n")
        elif tag == "img":
            self.omissions.pictures += 1
        elif tag in ("iframe", "frame", "object", "embed"):
            self.omissions.embedded_files += 1
        elif tag == "input":
            self._write(_input_value(element), inner)
        elif tag == "tr":
            return replace(inner, cells=[])
        elif tag in ("td", "th") and outer.cells is not None:
            outer.cells.append([])
            return replace(inner, blocks=outer.cells[-1], cells=None)
        elif tag in ("ol", "ul"):
            if self.label:
                self._end_paragraph(outer, even_if_empty=True)
            return replace(inner, items=_new_list(element, style.list_style, outer))
        elif tag == "li":
            return replace(inner, item_number=self._number_item(element, style.list_style, outer))
        return inner

    def _number_item(self, item: Element, list_style: str, outer: _Context) -> str:
        items = outer.items or _List("bullet", 0, "", 0)
        items.count = integer(item.get("value"), items.count + 1)
        style = _NUMBER_FORMATS.get(list_style, items.format)
        self.level = items.depth
        if style in ("bullet", "none"):
            self.label = BULLET if style == "bullet" else None
        elif style == "decimal":
            self.label = f"{items.prefix}{items.count}" if items.prefix else f"{items.count}."
            return f"{items.prefix}{items.count}."
        else:
            self.label = format_number(items.count, style) + ("、" if "chinese" in style else ".")
        return ""

    def _close(self, element: Element, inner: _Context, outer: _Context) -> None:
        if inner.deleted:
            return
        if element.tag in _BLOCKS or self.sheet.style_of(element).is_block:
            self._end_paragraph(inner)
        if element.tag == "li":
            self.label = None
        if element.tag == "tr" and inner.cells:
            # Empty cells in a web page are nearly always spacing.
            cells = ([block for block in cell if block is not PAGE_BREAK] for cell in inner.cells)
            outer.blocks.extend(table_row([cell for cell in cells if cell]))

    def _write(self, text: str | None, context: _Context) -> None:
        if text and not context.deleted:
            self.characters += len(text.strip())
            limits.check_text_length(self.characters)
            shown = text if context.preformatted else unwrap(text).replace("\t", " ")
            shown = superscript(shown) if context.raised else shown
            self.runs.append(
                self.omissions.sift(shown, hidden=context.hidden, struck=context.struck)
            )

    def _end_paragraph(self, context: _Context, even_if_empty: bool = False) -> None:
        text = "".join(self.runs)
        self.runs.clear()
        self.omissions.end_passage()
        if text.strip() or even_if_empty:
            context.blocks.extend(paragraph(text, self.label, self.level, context.heading_level))
            self.label = None


def read_html(path: Path) -> Document:
    return parse_html(_EDGAR_HEADER.sub("", decode(path.read_bytes())), Omissions())


def parse_html(markup: str, omissions: Omissions) -> Document:
    limits.check_tag_count(markup.count("<"))
    # Old pages leave hundreds of <font> tags open, which is deeper than the parser's usual limit.
    parser = etree.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(_PAGE_ENDS.sub("", markup).encode() or b" ", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UnreadableFileError("its HTML is too damaged to read to the end")
    return Document([]) if root is None else _Reader(StyleSheet(root), omissions).read(root)


def _new_list(element: Element, list_style: str, outer: _Context) -> _List:
    usual = "decimal" if element.tag == "ol" else "bullet"
    return _List(
        format=_NUMBER_FORMATS.get(list_style, usual),
        count=integer(element.get("start"), 1) - 1,
        prefix=outer.item_number,
        depth=outer.items.depth + 1 if outer.items else 0,
    )


def _input_value(element: Element) -> str:
    kind = element.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☐" if element.get("checked") is None else "☒"
    return element.get("value", "") if kind in ("text", "date", "number", "email") else ""
