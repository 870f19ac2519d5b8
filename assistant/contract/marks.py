"""Find each place where a numbered section might start, and how sure its position makes it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from assistant.contract.characters import HAN
from assistant.contract.headings import PAGE_MARK, find_heading, is_title
from assistant.contract.labels import LABEL, SCHEDULE_WORD, Number, read_label
from assistant.contract.paragraphs import Paragraph


class Position(IntEnum):
    RUNNING = 0
    """Within a sentence: "...; (b) the"."""
    AFTER_STOP = 1
    PARAGRAPH = 2
    GIVEN = 3
    """The file says that it is a label."""


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    readings: tuple[Number, ...]
    position: Position
    paragraph: Paragraph


_POSSIBLE_START = re.compile(
    r"(?:(?<=[\s。；：│])|(?<=\D．)|(?<=[a-z]{2}\.)(?=\()|(?<=\d)(?=\([a-zA-Z]\) ))"
    r"(?=[\d(§第①-⒛一二三四五六七八九十]|[A-Za-z]{1,4}[.)]|(?i:article|section) )"
)
_MENTIONS = re.compile(
    rf"(?:\b(?i:(?:sub-?)?(?:section|clause|article|paragraph)s?|{SCHEDULE_WORD}|rule|suite|version)"
    r"|\b(?i:no\.|sec\.|art\.|of|to|in|under|with|by|this|the|see|per|through|than|at|on|from)"
    r"|[§$£€¥第见見])\Z"
)
_SECTION_WORD = re.compile(
    r"\b(?:in|of|to|under|by|with|this|see|and|or)\s+(?i:section|clause|article|paragraph)s?\Z"
)
_STOP = re.compile(r"""(?:[.!?。！？．│]["”')\]]{0,2}|\])(?:\s+-?\d{1,3}-?)?\Z""")
_PAUSE = re.compile(r"(?:[:：;；]|[;,]\s+(?:and|or|and/or))\Z", re.IGNORECASE)
_NEXT = re.compile(r"\s{0,200}(\S?)")
_QUANTITY = re.compile(
    r"\s{0,3}(?:%|(?i:million|billion|percent|per cent|(?:business |calendar |working )?days?"
    r"|weeks|months|years|USD|EUR|GBP|RMB)\b(?! [A-Z]?[a-z]+\.)"
    r"|(?:January|February|March|April|May|June|July|August|September|October|November|December)"
    r",? +\d|[万萬亿倍元％]|个月|個月|个工作日|[年月日天](?:[\d内以后前]|\s|$))"
)
_CONTINUES_A_MENTION = re.compile(
    r"\s{0,3}(?:[a-z,;)]|\((?:[a-z]{1,4}\)|[A-Z][^()]{2,60}\),?)\s+(?:of|shall|will|and|appl)"
    r")|所[述列称指规约]|[中之]?(?:的|规定|規定|约定|約定)|[至和及或]?第"
)
_OPENS_TEXT = re.compile(rf"""[A-Z"“'\[(<{HAN}]""")
_FEWEST_STRANDED = 3


def find_marks(text: str, paragraphs: Sequence[Paragraph]) -> list[Mark]:
    marks = [mark for paragraph in paragraphs for mark in _marks_in(text, paragraph)]
    return [mark for run in _runs(text, marks) if not _is_stranded(run) for mark in run]


def follows_an_item(text: str, offset: int) -> bool:
    """Whether the words before this offset end as a list's item does: ";" or ", and"."""
    before, _ = _before(text, offset)
    return bool(_PAUSE.search(before)) and before[-1] not in ":："


def _runs(text: str, marks: Sequence[Mark]) -> Iterator[Sequence[Mark]]:
    """Groups of marks that have no words between them."""
    first = 0
    for after, mark in enumerate(marks, 1):
        if after == len(marks) or text[mark.end : marks[after].start].strip():
            yield marks[first:after]
            first = after


def _is_stranded(run: Sequence[Mark]) -> bool:
    """Text copied from a PDF may have a page's numbers in a column apart from their clauses."""
    shapes = {(mark.readings[-1].style, len(mark.readings[-1].path)) for mark in run}
    is_typed = all(mark.position < Position.GIVEN for mark in run)
    return is_typed and len(run) >= _FEWEST_STRANDED and len(shapes) < len(run)


def _marks_in(text: str, paragraph: Paragraph) -> Iterator[Mark]:
    start, end = paragraph.span
    last = _opening_mark(text, paragraph)
    if last:
        yield last
    for place in _POSSIBLE_START.finditer(text, start + 1, end):
        if last and place.start() < last.end:
            continue
        label = LABEL.match(text, place.start(), end)
        if label and (position := _position(text, label, paragraph, last)) is not None:
            last = Mark(*label.span(), read_label(label), position, paragraph)
            yield last


def _opening_mark(text: str, paragraph: Paragraph) -> Mark | None:
    start, end = paragraph.span
    given = (paragraph.label or "").strip()
    if any(character.isalnum() for character in given):
        end = min(end, start + len(given))
        label = LABEL.match(text[start:end]) or LABEL.match(f"{text[start:end]}.")
        unknown = (Number(f"level {paragraph.level}", (1,)),)
        return Mark(start, end, read_label(label) if label else unknown, Position.GIVEN, paragraph)
    label = LABEL.match(text, start, end)
    if not label or PAGE_MARK.fullmatch(text, start, end):
        return None
    is_mentioned = label["decimal"] and _SECTION_WORD.search(_before(text, start)[0])
    if is_mentioned and not find_heading(text, label.end(), end):
        return None  # "... under Section", a page break, "4.2 (Fees) ..."
    if not _opens_text(text, label):
        # "8.5.2 examples are ..." is a label if it comes next after 8.5.1.
        is_item = "." in (label["decimal"] or "") and not _QUANTITY.match(text, label.end())
        return (
            Mark(*label.span(), read_label(label), Position.RUNNING, paragraph) if is_item else None
        )

    is_bare = label["decimal"] and label["decimal"].isdigit() and not label["stop"]
    is_run_in = (
        label["unit"]
        and "." in label[0].replace("．", ".")
        and text[label.end() : label.end() + 1].isalpha()
    )
    is_doubtful = (is_bare or is_run_in) and not paragraph.is_heading
    position = Position.AFTER_STOP if is_doubtful else Position.PARAGRAPH
    return Mark(*label.span(), read_label(label), position, paragraph)


def _opens_text(text: str, label: re.Match[str]) -> bool:
    """False for a date, an amount, and a mention such as "Section 4 applies"."""
    following = _next_character(text, label.end())
    if label["word"] or label["unit"]:
        return not _CONTINUES_A_MENTION.match(text, label.end()) or label[0][-1] in ".:、："
    if label["decimal"] and not label["stop"]:
        if _QUANTITY.match(text, label.end()):
            return False
        is_long = label["decimal"].count(".") > 0 and following.islower()
        # "3.1.2 comply with ..." is an item only in a list.
        in_list = is_long and _PAUSE.search(_before(text, label.start())[0].replace(",", ";"))
        return bool(_OPENS_TEXT.match(following) or in_list)
    return not (label["bracketed"] or "").isdigit() or not _QUANTITY.match(text, label.end())


def _position(
    text: str, label: re.Match[str], paragraph: Paragraph, last: Mark | None
) -> Position | None:
    before, gap = _before(text, label.start())
    is_number = bool(label["decimal"] or label["word"] or label["unit"])
    if label["decimal"] and label["decimal"].isdigit() and not label["stop"]:
        return None
    if _MENTIONS.search(before) or not _opens_text(text, label):
        return None
    is_capital = bool(_OPENS_TEXT.match(_next_character(text, label.end())))
    if last and last.position and label.start() - last.end < 200:
        between = text[last.end : label.start()].strip(" \t\n.:-–—")
        if not between or (is_title(between) and (is_capital or gap != " ")):
            return Position.AFTER_STOP
    is_spaced = "\n" in gap or (len(gap) >= 3)
    if "\t" in gap and not is_number and before.endswith(('"', "”")):
        return Position.AFTER_STOP  # The second cell of a row of definitions.
    if _STOP.search(before):
        return Position.AFTER_STOP if is_capital or not is_number else None
    if _PAUSE.search(before):
        is_set_off = is_spaced or (is_capital and before[-1] in ":：")
        return Position.AFTER_STOP if is_set_off else Position.RUNNING
    is_joined = before.endswith((",", " and", " or", "、"))
    if is_number and is_capital and not is_joined:
        return Position.RUNNING
    return Position.RUNNING if "\n" in gap and not is_joined and is_capital else None


def _before(text: str, offset: int) -> tuple[str, str]:
    """The last few characters of words before an offset, and the white space after them."""
    window = text[max(0, offset - 200) : offset]
    words = window.rstrip()
    return words[-24:], window[len(words) :]


def _next_character(text: str, offset: int) -> str:
    found = _NEXT.match(text, offset)
    return found[1] if found else ""
