"""Split a contract's text into sentences, as offsets into that text.

General sentence splitters cut after "Acme, Inc.", "Sec. 4" and a clause's own number, and know
nothing of list items or hard wrapping, which is most of what decides a boundary in a contract.
"""

import re
from collections.abc import Iterator

from assistant.contract.characters import (
    CHINESE_NUMERAL,
    HAN,
    HAN_CHARACTER,
    is_finished,
    plain,
    trim,
)

MAX_SENTENCE_CHARS = 1400

_LABEL = (
    r"(?:\(?(?:\d{1,3}|[A-Za-z]{1,2}|[ivxIVX]{1,5})\)|(?:[A-Za-z]|[ivxIVX]{1,5})\.(?=\s)"
    r"|\d{1,3}(?:\.\d{1,3})+\.?(?=\s+[^\sa-z])|\d{1,3}\.(?=\s)|[•·▪●◦*-](?=\s)"
    rf"|第 ?(?:\d+|{CHINESE_NUMERAL}) ?(?:[条條章节節]|部分)(?!的|[规约]定)"
    rf"|\((?:\d+|{CHINESE_NUMERAL})\)"
    rf"|(?:\d+|[A-Za-z]|{CHINESE_NUMERAL})[、．]|\d{{1,3}}(?:\.\d{{1,3}})*\.?(?=[{HAN}])(?<!\d)|[①-⒛])"
)
_OPENS_WITH_LABEL = re.compile(_LABEL)
_ONLY_A_LABEL = re.compile(
    r"(?:(?:section|article|clause)\s+)?\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-z]|[ivx]{1,6})\)?\.",
    re.IGNORECASE,
)
_LINE = re.compile(r"[^\n]+")
_STOP = re.compile(
    r"""[.!?]["'”)\]]*(?=\s+["'“(\[]?[A-Z0-9(•])"""
    rf"""|(?:[。！？｡]++|(?<=[{HAN}])[!?]++|(?<=[{HAN}”)])(?<![一二三四五六七八九十条章])．)["'”)】]*+(?![，、；]|(?<=[”)])的)"""
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:inc|corp|co|ltd|llc|plc|pty|pte|bros|no|nos|sec|secs|art|para|sch|mr|mrs|ms|dr|jr|sr"
    r"|st|ave|blvd|rd|ste|dept|attn|vs|v|cf|approx|cal|civ|lab|bus|prof|del|stat|reg|fed|rev|ann"
    r"|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec)|\b[a-z]\.[a-z]|(?<=\s)[a-z])\.$",
    re.IGNORECASE,
)
_CITES_NUMBERS = re.compile(r"(?:(?<=\barts\.)|(?<=\bparas\.))\s+\d", re.IGNORECASE)
# These words open a sentence even after an abbreviation: "... to Acme, Inc. The Buyer shall ..."
_SENTENCE_OPENER = re.compile(
    r"\s+(?:The|This|These|If|In|Each|Any|All|Such|No|Neither|Either|Upon|Except|Notwithstanding"
    r"|Nothing|You|We|It)\s"
)
_ENDS_MID_PHRASE = re.compile(r"\s(?:the|of|to|by|with|any|an|this|such|its|for|in|that)$")
_STANDS_ALONE = re.compile(r"#{1,6} |[│┌├└|]")
_FORM_FIELD = re.compile(r"[^，。；：:]{1,6}[(：:]")
_SHORTEST_WRAPPED_LINE = 50
_CHINESE_WRAP_COLUMNS = range(30, 131)
_LONGEST_LABEL = 200


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Return each sentence's start and end. Together they cover all but the white space."""
    text = plain(text)
    return [
        piece
        for paragraph in split_paragraphs(text)
        for sentence in _split_at_stops(text, *paragraph)
        for piece in _cut_to_length(text, *sentence)
    ]


def split_paragraphs(text: str) -> list[tuple[int, int]]:
    """Return each paragraph's start and end, joining lines that only wrapping has parted."""
    text = plain(text)
    spans = [trim(text, *match.span()) for match in _LINE.finditer(text)]
    lines = [(start, end, text[start:end]) for start, end in spans if start < end]
    margin = _chinese_margin([line for _, _, line in lines])
    paragraphs: list[tuple[int, int]] = []
    previous = ""
    for start, end, line in lines:
        if paragraphs:
            is_next_line = text.count("\n", paragraphs[-1][1], start) == 1
            if _continues(previous, line, is_next_line, margin):
                start = paragraphs.pop()[0]
        paragraphs.append((start, end))
        previous = line
    return paragraphs


def _continues(previous: str, line: str, is_next_line: bool, chinese_margin: int | None) -> bool:
    if _STANDS_ALONE.match(previous) or _STANDS_ALONE.match(line):
        return False
    if "\t" in previous and "\t" in line:
        return False  # Rows of a table.
    finished = is_finished(previous)
    if _is_chinese(previous):
        if finished or not is_next_line or _OPENS_WITH_LABEL.match(line):
            return False
        is_full = chinese_margin is not None and _columns(previous) >= chinese_margin
        return is_full or (previous[-1] in "，、" and not _FORM_FIELD.match(line))
    wrapped = is_next_line and len(previous) >= _SHORTEST_WRAPPED_LINE
    if _OPENS_WITH_LABEL.match(line):
        # "within thirty / (30) days" is wrapped; "TERM / (a) This ..." is a new item.
        return wrapped and not finished and previous[-1].islower()
    if line[0].islower():
        return wrapped or not finished
    if is_next_line and _ENDS_MID_PHRASE.search(previous[-6:]):
        return True
    if wrapped and line[0] == "(" and _ABBREVIATION.search(previous[-8:]):
        return True  # 'Acme, Inc. / (the "Buyer")'
    return wrapped and not finished and (line.isupper() or not previous.isupper())


def _chinese_margin(lines: list[str]) -> int | None:
    """The width at which a Chinese line is full, or None if the text is not hard-wrapped.

    Chinese has no capitals or spaces to show a broken sentence, and its forms are full of long
    lines with no stop. Wrapping shows as sentences that break off at the text's greatest width.
    """
    prose = [line for line in lines if _is_chinese(line) and not _STANDS_ALONE.match(line)]
    widths = sorted(map(_columns, prose))
    widest = widths[len(widths) * 19 // 20] if widths else 0
    if widest not in _CHINESE_WRAP_COLUMNS:
        return None
    margin = widest * 7 // 8
    full = [line for line in prose if _columns(line) >= margin]
    broken = sum(not is_finished(line) and "__" not in line for line in full)
    is_prose = any("，" in line or "。" in line for line in full)
    return margin if is_prose and 2 * broken > len(full) else None


def _is_chinese(line: str) -> bool:
    return len(HAN_CHARACTER.findall(line)) > len(re.findall("[A-Za-z]+", line))


def _columns(line: str) -> int:
    return len(line) + sum(not character.isascii() for character in line)


def _split_at_stops(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in _STOP.finditer(text, start, end):
        if stop.end() - start < _LONGEST_LABEL and _ONLY_A_LABEL.fullmatch(text, start, stop.end()):
            continue
        abbreviated = _ABBREVIATION.search(text, max(start, stop.end() - 8), stop.end())
        if abbreviated and not _SENTENCE_OPENER.match(text, stop.end(), end):
            continue
        if _CITES_NUMBERS.match(text, stop.end(), end):
            continue
        yield start, stop.end()
        start, _ = trim(text, stop.end(), end)
    if start < end:
        yield start, end


def _cut_to_length(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > MAX_SENTENCE_CHARS:
        earliest, latest = start + MAX_SENTENCE_CHARS // 3, start + MAX_SENTENCE_CHARS
        pauses = (text.rfind(mark, earliest, latest) for mark in ";；:,， ")
        cut = next((pause + 1 for pause in pauses if pause >= 0), latest)
        yield trim(text, start, cut)
        start, _ = trim(text, cut, end)
    if start < end:
        yield start, end
