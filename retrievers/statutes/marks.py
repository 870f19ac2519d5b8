"""Find the lines of a plain text that open a provision, among all that start with a number."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from retrievers.citations import CHINESE_NUMBER, bare_number, number_parts
from retrievers.statutes.headings import (
    LONGEST_TITLE,
    NUMBER,
    THEN,
    Line,
    division,
    reads_as_title,
    schedule,
)


@dataclass(frozen=True)
class Mark:
    line: int
    number: str
    rest: str
    """What follows the number on its line."""
    is_punctuated: bool = True

    @property
    def major(self) -> int:
        return next(iter(number_parts(self.number)), 0)


_MONTH = (
    "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
    r",? \d{4}|[年月日]"
)
_GOES_ON_AS_A_REFERENCE = (
    rf"[的之，,、。]|[规規约約]定|第{CHINESE_NUMBER}[款项項]|[至和及或]第|所[称稱列述指规規]"
)
_NAMED = {
    "条": rf"(?P<number>第\s?{CHINESE_NUMBER}\s?[条條](?:之{CHINESE_NUMBER})?)"
    rf"(?:[\s：:]+|、(?!第)|(?!{_GOES_ON_AS_A_REFERENCE}))",
    "article": rf"(?i:article|art\.)\s*(?P<number>{NUMBER}|[IVXLC]{{1,7}}){THEN}",
    "section": rf"(?:(?i:section|sec\.|s\.)|§)\s*(?P<number>{NUMBER}){THEN}",
    "code §": rf"[A-Z0-9][\w.&' ]{{1,60}}§\s*(?P<number>{NUMBER})\.?$",
    "rule": rf"(?i:rule|regulation|clause)\s+(?P<number>{NUMBER}){THEN}",
}
_BARE = {
    "一、": r"(?P<number>[一二三四五六七八九十]{1,3})(?P<stop>[、．])\s*",
    "1.": r"(?P<number>\d{1,6}[A-Za-z]{0,2}(?:[-.]\d{1,5}[a-z]?)?)"
    rf"(?:(?P<stop>[.)](?=\s|$|[^\d])|[、．](?!\d))[\s—]*|\s*(?!{_MONTH})"
    r"(?:(?<=\s)(?=[A-Z(\[“\"\u4e00-\u9fff])|(?<=\.\d)(?=[\u4e00-\u9fff])))",
}
_STYLES = {style: re.compile(pattern) for style, pattern in (_NAMED | _BARE).items()}
_LONGEST_LIST = 50
_LONGEST_UNPUNCTUATED_JUMP = 10


class Outline(NamedTuple):
    marks: list[Mark]
    contents: range
    """The lines of a table of contents."""
    schedules_start: int
    inner: set[int]
    """Lines such as "Section 1" in each article, which are within a provision, not above it."""


def outline(lines: Sequence[Line]) -> Outline:
    found = {style: _find(pattern, lines) for style, pattern in _STYLES.items()}
    contents = max((_contents(marks, lines) for marks in found.values()), key=len)
    found = {s: [m for m in marks if m.line not in contents] for s, marks in found.items()}
    chosen = _provision_marks(found, lines)
    end = _schedules_start(lines, found, chosen)
    if end < len(lines):
        found = {s: [mark for mark in marks if mark.line < end] for s, marks in found.items()}
        chosen = _provision_marks(found, lines)
    inner = {m.line for s in _NAMED if _restarts_under(found[s], chosen) for m in found[s]}
    return Outline(chosen, contents, end, inner)


def _find(pattern: re.Pattern[str], lines: Sequence[Line]) -> list[Mark]:
    marks = []
    for index, line in enumerate(lines):
        if match := pattern.match(line.text):
            number = bare_number(match["number"])
            punctuated = bool(match.groupdict().get("stop", True)) or not number.isalnum()
            marks.append(Mark(index, number, line.text[match.end() :].strip(), punctuated))
    return marks


def _contents(marks: list[Mark], lines: Sequence[Line]) -> range:
    """The opening run of marks, if most come again with the same words."""
    again = next((i for i, m in enumerate(marks) if i and m.number == marks[0].number), 0)
    if again < 2 or any(len(mark.rest) > 2 * LONGEST_TITLE for mark in marks[:again]):
        return range(0)
    first, last = marks[0].line, marks[again - 1].line
    between = set(range(first, last)) - {mark.line for mark in marks[:again]}
    if not all(reads_as_title(lines[i]) or lines[i].text[-1].isdigit() for i in between):
        return range(0)

    def words(mark: Mark) -> str:
        text = mark.rest or "".join(line.text for line in lines[mark.line + 1 : mark.line + 2])
        return re.sub(r"[\W\d]", "", text[: 2 * LONGEST_TITLE]).casefold()

    later = {mark.number: words(mark) for mark in reversed(marks[again:])}
    repeated = sum(later.get(mark.number, "").startswith(words(mark)) for mark in marks[:again])
    return range(first, last + 1) if 2 * repeated > again else range(0)


def _provision_marks(found: dict[str, list[Mark]], lines: Sequence[Line]) -> list[Mark]:
    """The finest numbering that runs through the text and doesn't start again under another."""
    runs = {s: _in_sequence(m, lines) if s in _BARE else m for s, m in found.items() if m}
    ranked = sorted(runs, key=lambda style: -len({mark.number for mark in runs[style]}))
    for style in ranked:
        outer = (
            runs[s] for s in runs if s not in (style, "1.") and (style in _BARE or s in _NAMED)
        )
        least = 1 if style in _BARE else 2
        if not any(len(marks) >= least and _restarts_under(found[style], marks) for marks in outer):
            return runs[style]
    return runs[ranked[0]] if ranked else []


def _restarts_under(inner: list[Mark], outer: list[Mark]) -> bool:
    starts = [mark.line for mark in outer]
    firsts = {bisect_left(starts, mark.line): mark for mark in reversed(inner)}
    firsts.pop(0, None)
    return 2 * sum(mark.number == "1" for mark in firsts.values()) > len(firsts)


def _in_sequence(marks: list[Mark], lines: Sequence[Line]) -> list[Mark]:
    """Bare numbers, less the lists inside a provision and the lines that start with a figure."""
    kept: list[Mark] = []
    index = 0
    while index < len(marks):
        mark = marks[index]
        current = kept[-1].major if kept else 0
        if kept and mark.number == "1":
            above = lines[max(mark.line - 2, kept[-1].line + 1) : mark.line]
            if not any(map(division, above)):
                index = _end_of_list(marks, index, current)
                continue
            current = 0
        following = marks[index + 1].major if index + 1 < len(marks) else -1
        is_stray = mark.major > current + 1 and following == current + 1
        is_doubtful = not mark.is_punctuated and not lines[mark.line].is_heading
        is_far = mark.major > current + _LONGEST_UNPUNCTUATED_JUMP and following != mark.major + 1
        is_behind = mark.major < current and not lines[mark.line].is_heading
        if not (is_stray or is_behind or (is_doubtful and is_far)):
            kept.append(mark)
        index += 1
    return kept


def _end_of_list(marks: list[Mark], start: int, current: int) -> int:
    """Where the list 1, 2, 3 ends that starts inside the provision numbered `current`."""
    end = start + 1
    while end < len(marks) and marks[end].number == str(end - start + 1):
        end += 1
        # Past `current` the run may be the provisions again, so look no further than a list goes.
        if end - start > current + _LONGEST_LIST:
            break
    resumes = end < len(marks) and marks[end].number != "1" and marks[end].major <= current + 1
    next_is_child = end < len(marks) and marks[end].number == f"{current + 1}.1"
    if resumes and not next_is_child:
        return end
    stop = min(end, start + max(current, 1))
    while stop < end and marks[stop - 1].rest.endswith((*";,；，", " and", " or")):
        stop += 1
    return stop


def _schedules_start(
    lines: Sequence[Line], found: dict[str, list[Mark]], chosen: list[Mark]
) -> int:
    """The first schedule's heading after which the provisions' numbering doesn't carry on."""
    places = [(marks, [mark.line for mark in marks]) for marks in found.values()]
    first = min((marks[0].line for marks in found.values() if marks), default=len(lines))
    accepted = {mark.line for mark in chosen}
    for index in range(first + 1, len(lines)):
        if schedule(lines[index]) and not any(
            0 < (after := bisect_left(starts, index)) < len(marks)
            and marks[after].line in accepted
            and marks[after].number != "1"
            and marks[after].major - marks[after - 1].major in (0, 1)
            for marks, starts in places
        ):
            return index
    return len(lines)
