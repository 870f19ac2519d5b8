"""Work out the numbers of OpenDocument's lists and headings."""

from assistant.contract.formats.archive import Element
from assistant.contract.formats.blocks import BULLET
from assistant.contract.formats.numerals import format_number, integer
from assistant.contract.formats.opendocument.markup import STYLE, TEXT

Counts = dict[int, int]
OUTLINE = "Outline"
DEEPEST_LEVEL = 9

_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
# A format is named by its first numeral: "a", or "一, 二, 三, ...".
_FORMATS = {
    "": "none", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman",
    "01": "decimalZero", "1st": "ordinal", "One": "cardinalText", "First": "ordinalText",
    "一": "chineseCounting", "壹": "chineseLegalSimplified", "甲": "ideographTraditional",
    "子": "ideographZodiac", "①": "decimalEnclosedCircle", "１": "decimalFullWidth",
}  # fmt: skip
_IS_LEGAL = "{urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0}is-legal"


class Numbering:
    def __init__(self, *roots: Element) -> None:
        self._levels = {
            (style.get(STYLE + "name", OUTLINE), integer(level.get(TEXT + "level"), 1) - 1): level
            for root in roots
            for style in root.iter(TEXT + "list-style", TEXT + "outline-style")
            for level in style
        }
        self.outline: Counts = {}
        self._by_id: dict[str | None, Counts] = {}
        self._by_style: dict[str | None, Counts] = {}

    def open_list(self, element: Element) -> Counts:
        """The counts of an outermost list: new ones, or those of the list that it continues."""
        style = element.get(TEXT + "style-name")
        counts: Counts = {}
        if style == OUTLINE:
            counts = self.outline
        elif continued := element.get(TEXT + "continue-list"):
            counts = self._by_id.get(continued, counts)
        elif element.get(TEXT + "continue-numbering") == "true":
            counts = self._by_style.get(style, counts)
        self._by_id[element.get(_XML_ID)] = self._by_style[style] = counts
        return counts

    def advance(self, counts: Counts, style: str, depth: int, item: Element) -> str | None:
        """Count an item or heading, and return its label."""
        own = self._levels.get((style, depth))
        if own is None:
            return None
        for outer in range(depth):
            counts.setdefault(outer, self._start(style, outer))
        following = counts.get(depth, self._start(style, depth) - 1) + 1
        counts[depth] = integer(item.get(TEXT + "start-value"), following)
        for inner in range(depth + 1, DEEPEST_LEVEL + 1):
            counts.pop(inner, None)
        if own.tag in (TEXT + "list-level-style-bullet", TEXT + "list-level-style-image"):
            return BULLET
        first = max(depth + 1 - integer(own.get(TEXT + "display-levels"), 1), 0)
        in_digits = own.get(_IS_LEGAL) == "true"
        numerals = (
            format_number(counts[shown], "decimal" if in_digits else self._format(style, shown))
            for shown in range(first, depth + 1)
        )
        number = ".".join(numeral for numeral in numerals if numeral)
        return own.get(STYLE + "num-prefix", "") + number + own.get(STYLE + "num-suffix", "")

    def _start(self, style: str, depth: int) -> int:
        level = self._levels.get((style, depth))
        return 1 if level is None else integer(level.get(TEXT + "start-value"), 1)

    def _format(self, style: str, depth: int) -> str:
        level = self._levels.get((style, depth))
        name = "" if level is None else level.get(STYLE + "num-format", "")
        return _FORMATS.get(name.partition(",")[0], "decimal")
