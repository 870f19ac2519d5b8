"""Builds blocks from lines: paragraphs that run on over columns and pages, and table rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise
from statistics import median

from assistant.contract.characters import is_finished
from assistant.contract.document import Block
from assistant.contract.formats.pdf.breaks import Breaks, reaches
from assistant.contract.formats.pdf.columns import split_columns
from assistant.contract.formats.pdf.hyphens import Hyphens
from assistant.contract.formats.pdf.lines import Line, build_lines, group_rows
from assistant.contract.formats.pdf.page import CHINESE, Page, Span
from assistant.contract.formats.pdf.wording import (
    ends_open,
    leading_label,
    runs_on,
    starts_in_lower_case,
)

_FOOTNOTE_MARK = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹*†‡]|\d{1,3} ")
_SMALL_PRINT = 0.92


@dataclass
class _Paragraph:
    lines: list[Line]
    cells: list[list[Span]] = field(default_factory=list)
    """For a table row, the lines of each cell. Empty for prose."""
    footnotes: list[Line] = field(default_factory=list)
    """Those that interrupted it at the foot of a page."""


def build_blocks(pages: list[Page]) -> list[Block]:
    lines = _lay_out(pages)
    breaks, hyphens = Breaks(lines), Hyphens(line.text for line in lines)
    blocks = []
    for paragraph in _gather(lines, breaks, _find_footnotes(lines, breaks)):
        blocks.append(_write(paragraph, hyphens))
        blocks += [_write(note, hyphens) for note in _gather(paragraph.footnotes, breaks, set())]
    return blocks


def _lay_out(pages: list[Page]) -> list[Line]:
    """Every line in reading order, knowing its column and where that column's lines wrap."""
    numbers = count()
    columns: list[tuple[list[Line], bool]] = []
    for page in pages:
        regions = split_columns(page.spans)
        for region in filter(None, regions):
            lines = build_lines(group_rows(region), page.number)
            number, margin = next(numbers), _wrapping_margin(lines)
            for line in lines:
                line.column, line.column_right = number, margin or 0.0
            columns.append((lines, len(regions) == 1))
    # Where no sentence wraps, the longest line may still be a short one: go by the other pages.
    page_right = {p.number: max(span.right for span in p.spans) for p in pages if p.spans}
    margins = [lines[0].column_right for lines, whole in columns if whole and lines[0].column_right]
    usual = median(margins) if margins else 0.0
    for lines, is_whole_page in columns:
        if not lines[0].column_right:
            least = usual or min(line.left for line in lines) + 30 * lines[0].size
            margin = max(least, page_right[lines[0].page])
            if not is_whole_page and len(lines) >= 8:
                margin = max(line.right for line in lines)
            for line in lines:
                line.column_right = margin
    return [line for lines, _ in columns for line in lines]


def _wrapping_margin(lines: list[Line]) -> float | None:
    furthest = max(line.right for line in lines)

    def wraps(above: Line, line: Line) -> bool:
        if above.right - above.left < 12 * above.size or not runs_on(above.text, line.text):
            return False
        # Chinese has no lower case to show that a sentence goes on, but its lines end flush.
        if CHINESE.match(above.text[-1]):
            return "，" in above.text and furthest - above.right < 3 * above.size
        return True

    ends = sorted(above.right for above, line in pairwise(lines) if wraps(above, line))
    return ends[int(0.8 * len(ends))] if ends else None


def _find_footnotes(lines: list[Line], breaks: Breaks) -> set[int]:
    """The indexes of lines in small type that end a page and start with a mark."""
    body_size = median(line.size for line in lines) if lines else 0.0
    found: set[int] = set()
    for end in range(1, len(lines)):
        page = lines[end - 1].page
        if lines[end].page == page:
            continue
        start = end
        while start > 1 and lines[start - 2].page == page:
            if lines[start - 1].size > _SMALL_PRINT * body_size:
                break
            start -= 1
        if (
            start < end
            and _FOOTNOTE_MARK.match(lines[start].text)
            and breaks.is_spaced(lines[start - 1], lines[start])
        ):
            found.update(range(start, end))
    return found


def _gather(lines: list[Line], breaks: Breaks, footnotes: set[int]) -> Iterator[_Paragraph]:
    current: _Paragraph | None = None
    for index, line in enumerate(lines):
        if current and index in footnotes:
            current.footnotes.append(line)
        elif current and _takes(current, line, breaks):
            current.lines.append(line)
        else:
            cells = [[cell] for cell in line.cells] if len(line.cells) > 1 else []
            if current and _tops_the_row(current, line, breaks):
                for span in current.lines[0].cells:
                    cells[_place_over(line, span)].insert(0, span)
            elif current:
                yield current
            current = _Paragraph([line], cells)
    if current:
        yield current


def _takes(paragraph: _Paragraph, line: Line, breaks: Breaks) -> bool:
    if not paragraph.cells:
        return breaks.continues(paragraph.lines, line)
    above, last = paragraph.lines[-1], paragraph.cells[-1]
    if breaks.is_spaced(above, line):
        return False
    first = line.cells[0]
    runs_under = first.left + line.size < last[0].left < first.right - line.size
    if runs_under or first.text[0] in ",;)":
        # The gap was a blank to fill in, or a tab after a heading, in the first line of prose.
        if len(paragraph.lines) > 1 or not breaks.continues(paragraph.lines, line):
            return False
        paragraph.cells = []
        return True
    if above.column != line.column:
        return False
    places = [_place_in_row(paragraph.cells, cell) for cell in line.cells]
    if len(set(places)) < len(places) or not _row_goes_on(paragraph.cells, places, line):
        return False
    for place, cell in zip(places, line.cells, strict=True):
        paragraph.cells[place].append(cell)
    return True


def _tops_the_row(paragraph: _Paragraph, line: Line, breaks: Breaks) -> bool:
    """Whether it is only the upper line of some column headings that are set to the bottom."""
    above = paragraph.lines[0]
    if len(paragraph.lines) > 1 or paragraph.footnotes or above.column != line.column:
        return False
    if len(line.cells) < len(above.cells) + 2 or breaks.is_spaced(above, line):
        return False
    return all(_place_over(line, span) > 0 for span in above.cells)


def _place_over(line: Line, span: Span) -> int:
    """The index of the cell that a short span lines up with, or -1."""
    for index, cell in enumerate(line.cells):
        offsets = span.left - cell.left, span.right - cell.right, span.middle[0] - cell.middle[0]
        if min(map(abs, offsets)) < 0.5 * span.size and span.text.count(" ") < 3:
            return index
    return -1


def _place_in_row(cells: list[list[Span]], span: Span) -> int:
    starts = (index for index, cell in enumerate(cells) if cell[0].left <= span.left + span.size)
    return max(starts, default=0)


def _row_goes_on(cells: list[list[Span]], places: list[int], line: Line) -> bool:
    """Whether the line holds the wrapped ends of these cells rather than the next row."""
    margins = [cell[0].left - line.size for cell in cells[1:]] + [line.column_right]
    wraps, flows = {}, False
    for place, span in zip(places, line.cells, strict=True):
        above = cells[place][-1]
        wraps[place] = reaches(above, margins[place], span.text)
        is_prose = above.text.count(" ") >= 3 or bool(CHINESE.match(above.text[-1]))
        flows |= is_prose and runs_on(above.text, span.text)
    first = line.cells[0].text
    if line.label or (leading_label(first) and not ends_open(cells[places[0]][-1].text)):
        return False
    if places[0] > 0:
        return flows or all(wraps.values())
    if is_finished(cells[0][-1].text) or cells[0][-1].text.endswith(("”", '"')):
        return starts_in_lower_case(first) and (flows or wraps[0])
    return (wraps[0] or starts_in_lower_case(first)) and (
        flows or (len(places) == 1 and (wraps[0] or runs_on(cells[0][-1].text, first)))
    )


def _write(paragraph: _Paragraph, hyphens: Hyphens) -> Block:
    if paragraph.cells:
        cells = ("".join(_join([s.text for s in cell], hyphens)) for cell in paragraph.cells)
        return Block("\t".join(cells), pages=((0, paragraph.lines[0].page),))
    pieces = _join([line.text for line in paragraph.lines], hyphens)
    offset = 0
    starts: dict[int, int] = {}
    for line, piece in zip(paragraph.lines, pieces, strict=True):
        starts.setdefault(line.page, offset)
        offset += len(piece)
    return Block("".join(pieces), pages=tuple((start, page) for page, start in starts.items()))


def _join(texts: list[str], hyphens: Hyphens) -> list[str]:
    """Each line with the ending that joins it to the next."""
    pieces = []
    for before, after in pairwise(texts):
        if before.endswith("-"):
            pieces.append(hyphens.join(before, after))
        elif CHINESE.match(before[-1]) or CHINESE.match(after) or _is_closed_up(before, after):
            pieces.append(before)
        else:
            pieces.append(before + " ")
    return [*pieces, texts[-1]]


def _is_closed_up(before: str, after: str) -> bool:
    """A line can break without a space after a slash or dash, and at Chinese quotation marks."""
    if before[-1] in "/–—" and before[-2:-1].isalnum():
        return True
    return bool(CHINESE.search(before[-2:]) and CHINESE.search(after[:2]))
