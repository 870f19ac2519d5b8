"""Gathers spans into lines, and a line's spans into cells where wide gaps part them."""

from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import attrgetter

from assistant.contract.formats.blocks import superscript
from assistant.contract.formats.pdf.page import CHINESE, Span
from assistant.contract.formats.pdf.wording import is_label

_CELL_GAP = 2.0
"""In ems, as are all gaps here."""
_ALIGNED_GAP = 0.8
_LABEL_GAP = 0.65


@dataclass(slots=True)
class Line:
    cells: list[Span]
    page: int
    label: str = ""
    """A clause number or bullet that stands apart in front of the words."""
    column: int = 0
    column_right: float = 0.0

    @property
    def text(self) -> str:
        return " ".join([cell.text for cell in self.cells])

    @property
    def left(self) -> float:
        return self.cells[0].left

    @property
    def right(self) -> float:
        return self.cells[-1].right

    @property
    def baseline(self) -> float:
        return self.cells[0].baseline

    @property
    def size(self) -> float:
        return self.cells[0].size


def merge_neighbours(words: list[Span]) -> list[Span]:
    """Join words that were drawn one after another, so that later steps have less to sort."""
    spans: list[Span] = []
    for word in words:
        if not word.text:
            continue
        last = spans[-1] if spans else None
        if (
            last
            and abs(word.baseline - last.baseline) < 0.1 * word.size
            and abs(word.size - last.size) < 0.1 * word.size
            and -0.2 < (word.left - last.right) / word.size < 0.4
        ):
            _extend(last, word)
        else:
            word.order = len(spans) + 1
            spans.append(word)
    return spans


def group_rows(spans: list[Span]) -> list[list[Span]]:
    """Spans that share a baseline, top to bottom and left to right."""
    rows: list[list[Span]] = []
    widest = None
    for span in sorted(spans, key=attrgetter("baseline")):
        if widest is None or not _share_a_line(widest, span):
            rows.append([])
            widest = span
        elif span.right - span.left > widest.right - widest.left:
            widest = span
        rows[-1].append(span)
    return [sorted(row, key=attrgetter("left")) for row in rows]


def _share_a_line(upper: Span, lower: Span) -> bool:
    small, large = sorted((upper.size, lower.size))
    return lower.baseline - upper.baseline <= min(0.55 * large, small)


def build_lines(rows: list[list[Span]], page: int) -> list[Line]:
    """A narrower gap parts cells too, if the rows around have one that ends at the same place."""
    starts = [
        {round(b.left) for a, b in pairwise(row) if b.left - a.right > _ALIGNED_GAP * b.size}
        for row in rows
    ]
    lines = []
    for index, row in enumerate(rows):
        around = starts[max(0, index - 2) : index + 3]
        stops = {x for x in starts[index] if sum(x in other for other in around) >= 3}
        lines.append(build_line(row, page, stops))
    return lines


def build_line(row: list[Span], page: int, stops: Container[int] = ()) -> Line:
    widest = max(row, key=lambda span: span.right - span.left)
    size, baseline = widest.size, widest.baseline
    line = Line([], page)
    gaps = [after.left - before.right for before, after in pairwise(row)]
    # Justifying a narrow column stretches every space alike.
    is_stretched = (
        len(gaps) >= 3
        and max(gaps) - min(gaps) < 0.05 * size
        and all(" " not in span.text for span in row)
        and any(span.text.islower() for span in row)
    )
    was_raised = False
    for span in row:
        # A footnote mark must not turn $100 into $1002.
        is_raised = span.size < 0.85 * size and baseline - span.baseline > 0.2 * size
        text = superscript(span.text) if is_raised else span.text
        span = replace(span, text=text, size=size, baseline=baseline)
        if is_raised or was_raised:
            # Raised letters are often drawn last, and pdfium takes their place for a space.
            span.follows_space = False
        was_raised = is_raised
        if not line.cells:
            line.cells.append(span)
            continue
        last = line.cells[-1]
        gap = (span.left - last.right) / size
        is_number = is_label(last.text) or (len(last.text) <= 2 and last.text.isdecimal())
        hangs = gap > _LABEL_GAP and not is_stretched
        if len(line.cells) == 1 and not line.label and is_number and hangs:
            line.label = last.text
            last.is_bold, span.follows_space = span.is_bold, True
            _extend(last, span)
        elif (
            is_stretched
            or span.text[0] in ",;)"
            or (gap < _CELL_GAP and round(span.left) not in stops)
        ):
            _extend(last, span)
        else:
            line.cells.append(span)
    if line.label.isdecimal() and len(line.cells) > 1:
        # In a table, a bare number has a column of its own.
        first = line.cells[0]
        number = replace(first, text=line.label, right=row[0].right)
        first.text, first.left = first.text[len(line.label) + 1 :], row[1].left
        line.cells.insert(0, number)
        line.label = ""
    return line


def _extend(span: Span, following: Span) -> None:
    gap = (following.left - span.right) / following.size
    if CHINESE.match(span.text[-1]) or CHINESE.match(following.text):
        is_spaced = gap > 0.6 or (following.follows_space and gap > 0.1)
    else:
        is_spaced = following.follows_space or gap > 0.2
    span.text += " " + following.text if is_spaced else following.text
    span.right = max(span.right, following.right)
    span.is_bold = span.is_bold and following.is_bold
