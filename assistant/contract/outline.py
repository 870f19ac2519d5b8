"""The section tree as it grows."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from assistant.contract.characters import one_line, trim
from assistant.contract.landmarks import OPERATIVE_WORDS
from assistant.contract.numbering import Level
from assistant.contract.parts import SectionKind, Span

_LONGEST_UNMARKED_PREAMBLE = 5000


@dataclass(eq=False)
class Node:
    kind: SectionKind
    start: int
    label: Span | None = None
    heading: Span | None = None
    numbered: Level | None = None
    heading_level: int = 0
    holds_numbers: bool = True
    is_row: bool = False
    end: int = 0
    children: list["Node"] = field(default_factory=list)


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.roots: list[Node] = []
        self.open: list[Node] = []
        self.has_body = False
        self.has_signatures = False
        self._has_clauses = False
        self._is_subheading_last = False
        self.last_label_end = 0
        self.title_spans: list[Span] = []
        """Each section's label and heading together."""

    @property
    def levels(self) -> list[Level]:
        return [node.numbered for node in self.open if node.numbered]

    def is_in(self, kind: SectionKind) -> bool:
        return any(node.kind == kind for node in self.open)

    def close_to(self, count: int, offset: int) -> None:
        """End all but the outermost `count` open sections before this offset."""
        while len(self.open) > count:
            node = self.open.pop()
            node.end = trim(self.text, node.start, offset)[1]

    def open_numbered(self, level: Level, depth: int, heading: Span | None) -> None:
        mark, number = level.mark, level.number
        is_clause = number.rank is not None
        keep = self._around(depth)
        if depth == 0 and keep:
            holder = self.open[keep - 1]
            # Recitals are seldom numbered like clauses; when they are, the clauses start again.
            ends_recitals = is_clause and (number.style != "1" or heading is not None)
            ends_recitals = ends_recitals or (number.is_first and bool(self.levels) and is_clause)
            if holder.kind == "signatures" or not holder.holds_numbers:
                keep -= 1
            elif heading and is_clause and not number.is_decimal and not self._has_clauses:
                keep = int(self.is_in("schedule"))  # Headings above clause 1 are a cover's.
            elif holder.kind == "preamble" and ends_recitals:
                keep = 0
        above = self.title_spans[-1] if self._is_subheading_last else None
        if above and not self.text[above[1] : mark.start].strip(" \n:"):
            self.close_to(keep, above[0])
        else:
            above = None
        node = Node("numbered", mark.start, (mark.start, mark.end), heading, level)
        self._push(node, keep)
        node.heading = heading or above
        if not self.is_in("preamble") and (is_clause or heading or number.style in ("I.", "一.")):
            self.has_body = self._has_clauses = True

    def open_recitals(self, heading: Span) -> None:
        self._push(Node("preamble", heading[0], heading=heading), 0)

    def open_heading(self, heading: Span, level: int, *, stands_alone: bool, is_row: bool) -> None:
        """A heading in a table row names that row alone, within the part that holds the table."""
        keep = sum(
            node.kind == "schedule" or (_is_part(node) and (is_row or node.heading_level < level))
            for node in self.open[: self._around(0)]
        )
        holds_numbers = not stands_alone or self._has_clauses
        node = Node("unnumbered", heading[0], None, heading, None, level, holds_numbers, is_row)
        self._push(node, keep)

    def close_row(self, offset: int) -> None:
        rows = (index for index, node in enumerate(self.open) if node.is_row)
        self.close_to(next(rows, len(self.open)), offset)

    def note_subheading(self, heading: Span) -> None:
        """A heading amid the numbering is no section, but it names the one right below it."""
        self.title_spans.append(heading)
        self._is_subheading_last = True

    def open_schedule(self, label: Span, heading: Span | None) -> None:
        name = one_line(self.text[slice(*label)]).casefold()
        current = self.open[0].label if self.open and self.open[0].kind == "schedule" else None
        # A schedule's name is often repeated on each of its pages.
        if current is None or one_line(self.text[slice(*current)]).casefold() != name:
            self._push(Node("schedule", label[0], label, heading), 0)
            self.has_body, self._has_clauses = True, False

    def open_signatures(self, start: int) -> None:
        self._push(Node("signatures", start), int(self.is_in("schedule")))
        self.has_signatures = True

    def finish(self, contents: Sequence[Span]) -> None:
        self.close_to(0, len(self.text))
        self._gather_preamble()
        for start, end in contents:
            _insert(self.roots, Node("contents", start, end=end))

    def _around(self, depth: int) -> int:
        """How many open sections hold a numbered one at this depth."""
        numbered = [index for index, node in enumerate(self.open) if node.numbered]
        if depth:
            return numbered[depth - 1] + 1
        return numbered[0] if numbered else len(self.open)

    def _push(self, node: Node, keep: int) -> None:
        self.close_to(keep, node.start)
        (self.open[-1].children if self.open else self.roots).append(node)
        self.open.append(node)
        self._is_subheading_last = False
        self.last_label_end = node.label[1] if node.label else node.start + 1
        if title := node.heading or node.label:
            self.title_spans.append((node.start, title[1]))

    def _gather_preamble(self) -> None:
        """All that comes before the first clause is the preamble, lettered recitals included."""
        first = next((i for i, node in enumerate(self.roots) if _is_clause(node)), None)
        if first is None:
            first = next((i for i, n in enumerate(self.roots) if n.kind != "preamble"), None)
            if first is None or self.roots[first].kind in ("signatures", "schedule"):
                return
            if self.roots[first].start > _LONGEST_UNMARKED_PREAMBLE:
                return  # The clauses have no numbers, so nothing shows where they start.
        else:
            own = (i for i, n in enumerate(self.roots[:first]) if _has_own_text(n))
            first = next(own, self._past_numbered_recitals(first))
        start, end = trim(self.text, 0, self.roots[first].start)
        if self.text[start:end].strip("# "):
            self.roots[:first] = [Node("preamble", start, end=end, children=self.roots[:first])]

    def _past_numbered_recitals(self, first: int) -> int:
        """Recitals with no heading look like clauses, until "now, therefore" and a second "1."."""
        for index, (above, node) in enumerate(pairwise(self.roots[first:]), first + 1):
            if above.children or above.heading or not node.numbered:
                break
            if node.numbered.number.is_first:
                return (
                    index if OPERATIVE_WORDS.search(self.text, above.start, node.start) else first
                )
        return first


def _is_clause(node: Node) -> bool:
    if not node.numbered:
        return False
    number = node.numbered.number
    return number.rank is not None or number.style in ("I.", "一.")


def _is_part(node: Node) -> bool:
    return node.kind == "unnumbered" and node.holds_numbers and not node.is_row


def _has_own_text(node: Node) -> bool:
    """Whether a section that comes before clause 1 is more than the contract's opening."""
    if node.kind == "unnumbered":
        return node.holds_numbers
    return node.kind in ("schedule", "signatures") or bool(node.numbered and node.heading)


def _insert(siblings: list[Node], table: Node) -> None:
    """Put a table within the section that holds it, or between two. Never across one's edge."""
    index = bisect_right(siblings, table.start, key=lambda node: node.end)
    if index == len(siblings) or table.end <= siblings[index].start:
        siblings.insert(index, table)
    elif siblings[index].start <= table.start and table.end <= siblings[index].end:
        _insert(siblings[index].children, table)
