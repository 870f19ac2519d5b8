"""Cut a contract into paragraphs, and those into runs of text that are marked alike."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from assistant.contract.characters import plain
from assistant.contract.contract import Contract, Section
from assistant.contract.paragraphs import infer_paragraphs
from assistant.extraction.clauses import KEY_TERMS
from assistant.review.results import Finding, Review

# The browser finds a quote by counting characters, so each is replaced by exactly one.
_LAYOUT_CONTROLS = re.compile("[\r\f\v]")
_OTHER_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_TITLE = 100
_DEEPEST_INDENT = 4


@dataclass(frozen=True)
class Run:
    text: str
    is_heading: bool
    clause_types: list[str]
    finding: int | None
    """The position in the review of the worst finding on these words."""


@dataclass(frozen=True)
class MarkedParagraph:
    start: int
    end: int
    style: Literal["title", "heading", "row", "body"]
    indent: int
    new_page: int | None
    tags: list[str]
    """The types of the clauses that start in it."""
    runs: list[Run]


@dataclass(frozen=True, eq=False)
class _Mark:
    start: int
    end: int
    clause_type: str | None = None
    finding: int | None = None
    is_heading: bool = False


def tone(finding: Finding) -> str:
    """The colour in which a finding is shown."""
    return "unsure" if finding.is_unsure else finding.severity


def marked_paragraphs(contract: Contract, review: Review | None) -> Iterator[MarkedParagraph]:
    text = _OTHER_CONTROLS.sub("\ufffd", _LAYOUT_CONTROLS.sub(" ", contract.text))
    marks = _Sweep([*_heading_marks(contract), *(_review_marks(review) if review else ())])
    page = None
    for position, paragraph in enumerate(infer_paragraphs(plain(contract.text))):
        start, end = paragraph.span
        runs, tags = [], []
        for low, high, active in marks.across(start, end):
            types = list(dict.fromkeys(mark.clause_type for mark in active if mark.clause_type))
            worst = min((m.finding for m in active if m.finding is not None), default=None)
            runs.append(Run(text[low:high], any(m.is_heading for m in active), types, worst))
            tags += [m.clause_type for m in active if m.clause_type and m.start >= start]
        section = contract.section_at(start)
        last_page, page = page, contract.quote(start, end).page
        yield MarkedParagraph(
            start,
            end,
            style=_style(runs, section, is_first=position == 0),
            indent=min(max(section.level - 1, 0), _DEEPEST_INDENT) if section else 0,
            new_page=page if page != last_page else None,
            tags=[tag for tag in dict.fromkeys(tags) if tag not in KEY_TERMS[:3]],
            runs=runs,
        )


def _style(
    runs: list[Run], section: Section | None, is_first: bool
) -> Literal["title", "heading", "row", "body"]:
    text = "".join(run.text for run in runs)
    is_numbered = bool(section and section.label)
    if is_first and not is_numbered and len(text) <= _LONGEST_TITLE and text[-1] not in ".。:：":
        return "title"
    if all(run.is_heading or not run.text.strip(" .:：") for run in runs):
        return "heading"
    return "row" if "\t" in text else "body"


def heading_end(contract: Contract, section: Section) -> int:
    """Where a section's number and heading end, if it opens with them; otherwise its start."""
    opening = contract.text[section.start : section.start + 2 * _LONGEST_TITLE]
    length = 0
    for words in filter(None, (section.label, section.heading)):
        found = opening.find(words, length)
        if found >= 0 and not any(letter.isalnum() for letter in opening[length:found]):
            length = found + len(words)
    return section.start + length + (length > 0 and opening[length : length + 1] == ".")


def _heading_marks(contract: Contract) -> Iterator[_Mark]:
    for section in contract.sections:
        if (end := heading_end(contract, section)) > section.start:
            yield _Mark(section.start, end, is_heading=True)


def _review_marks(review: Review) -> Iterator[_Mark]:
    for clause in review.clauses:
        yield _Mark(clause.quote.start, clause.quote.end, clause_type=clause.type)
    for position, finding in enumerate(review.findings):
        if finding.quote:
            yield _Mark(finding.quote.start, finding.quote.end, finding=position)


class _Sweep:
    """Marks may overlap and cross paragraphs. One pass from left to right resolves them all."""

    def __init__(self, marks: list[_Mark]) -> None:
        self._starting: dict[int, list[_Mark]] = defaultdict(list)
        for mark in marks:
            self._starting[mark.start].append(mark)
        self._edges = deque(sorted({edge for mark in marks for edge in (mark.start, mark.end)}))
        self._active: list[_Mark] = []

    def across(self, start: int, end: int) -> Iterator[tuple[int, int, list[_Mark]]]:
        while start < end:
            while self._edges and self._edges[0] <= start:
                self._active += self._starting.get(self._edges.popleft(), [])
            self._active = [mark for mark in self._active if mark.end > start]
            stop = min(end, self._edges[0]) if self._edges else end
            yield start, stop, self._active
            start = stop
