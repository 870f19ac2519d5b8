"""Work out the number that Word shows before each paragraph. The file stores only the rules."""

import re
from dataclasses import dataclass, field, replace

from assistant.contract.formats.archive import Element
from assistant.contract.formats.blocks import BULLET
from assistant.contract.formats.numerals import format_number, integer
from assistant.contract.formats.word.markup import W, is_on, value
from assistant.contract.formats.word.styles import Styles

_PLACEHOLDER = re.compile(r"%([1-9])")
_LONGEST_TEMPLATE = 255


@dataclass(frozen=True)
class _Level:
    start: int = 0
    format: str = "decimal"
    template: str = ""
    is_legal: bool = False
    """Show every level in digits: "4.1" under "ARTICLE IV"."""
    in_capitals: bool = False
    restarts_after: int = 9
    """The count starts again after an item at any depth less than this."""
    style: str | None = None


@dataclass
class _List:
    levels: dict[int, _Level]
    counts: dict[int, int]
    """Shared by all lists with one abstract definition, which Word counts as one."""
    restarts: set[int] = field(default_factory=set)
    """Depths that start again the first time this list uses them."""


class Numbering:
    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists: dict[str | None, _List] = {}
        abstracts = {a.get(W + "abstractNumId"): a for a in root.iter(W + "abstractNum")}
        numbers = {number.get(W + "numId"): number for number in root.iter(W + "num")}
        definitions = {key: _List(_levels(abstract), {}) for key, abstract in abstracts.items()}
        for key, number in numbers.items():
            abstract = value(number, "abstractNumId")
            if list_style := value(abstracts.get(abstract), "numStyleLink"):
                linked = numbers.get(styles.value(list_style, "pPr/numPr/numId"))
                abstract = value(linked, "abstractNumId")
            if abstract in definitions:
                self._lists[key] = _with_overrides(definitions[abstract], number)

    def advance(self, properties: Element | None, style: str | None) -> tuple[str | None, int]:
        """Count a paragraph, given its `w:pPr`, and return its label and depth."""
        own = None if properties is None else properties.find(W + "numPr")
        key = value(own, "numId") or self._styles.value(style, "pPr/numPr/numId")
        numbered = None if key in (None, "0") else self._lists.get(key)
        if numbered is None:
            return None, 0
        depth = integer(value(own, "ilvl"), self._depth_of_style(numbered, style))
        if depth not in numbered.levels:
            return None, 0
        _count(numbered, depth)
        return _label(numbered, depth), depth

    def _depth_of_style(self, numbered: _List, style: str | None) -> int:
        depths = {level.style: depth for depth, level in numbered.levels.items()}
        if style is not None and style in depths:
            return depths[style]
        inherited = (depths[name] for name in self._styles.lineage(style) if name in depths)
        return integer(self._styles.value(style, "pPr/numPr/ilvl"), next(inherited, 0))


def _levels(parent: Element) -> dict[int, _Level]:
    levels = {integer(level.get(W + "ilvl"), 0): level for level in parent.iter(W + "lvl")}
    return {depth: _level(level) for depth, level in levels.items() if 0 <= depth < 9}


def _level(level: Element) -> _Level:
    # A custom format comes first, and the standard one that stands in for it comes last.
    formats = [setting.get(W + "val", "") for setting in level.iter(W + "numFmt")]
    return _Level(
        start=integer(value(level, "start"), 0),
        format=formats[-1] if formats else "decimal",
        template=(value(level, "lvlText") or "")[:_LONGEST_TEMPLATE],
        is_legal=is_on(value(level, "isLgl")),
        in_capitals=is_on(value(level.find(W + "rPr"), "caps")),
        restarts_after=integer(value(level, "lvlRestart"), 9),
        style=value(level, "pStyle"),
    )


def _with_overrides(definition: _List, number: Element) -> _List:
    numbered = _List(definition.levels | _levels(number), definition.counts)
    for override in number.iter(W + "lvlOverride"):
        depth, start = integer(override.get(W + "ilvl"), 0), value(override, "startOverride")
        if start is not None and depth in numbered.levels:
            numbered.levels[depth] = replace(numbered.levels[depth], start=integer(start, 0))
            numbered.restarts.add(depth)
    return numbered


def _count(numbered: _List, depth: int) -> None:
    counts = numbered.counts
    for other, level in numbered.levels.items():
        if (
            other <= depth
            and other in numbered.restarts
            and (other == depth or other not in counts)
        ):
            numbered.restarts.remove(other)
            counts.pop(other, None)
        if other < depth:
            # A list that opens at 3.1 has used up 3.
            counts.setdefault(other, level.start)
        elif other == depth:
            counts[depth] = counts.get(depth, level.start - 1) + 1
        elif depth < level.restarts_after:
            counts.pop(other, None)


def _label(numbered: _List, depth: int) -> str:
    own = numbered.levels[depth]
    if own.format == "bullet":
        return BULLET if own.template.strip() else ""

    def numeral(placeholder: re.Match[str]) -> str:
        shown = int(placeholder[1]) - 1
        level = numbered.levels.get(shown)
        if level is None or level.format == "bullet":
            return ""
        in_digits = own.is_legal and level.format not in ("decimalZero", "none")
        count = numbered.counts.get(shown, level.start)
        return format_number(count, "decimal" if in_digits else level.format)

    label = _PLACEHOLDER.sub(numeral, own.template)
    return label.upper() if own.in_capitals else label
