"""Tell a statute's titles, and the headings of its parts and schedules, from its text."""

import re
from typing import NamedTuple

from retrievers.citations import CHINESE_NUMBER

NUMBER = r"\d{1,6}[A-Za-z]{0,3}(?:[-–.]\d{1,5}[A-Za-z]{0,2}){0,3}"
# "Section 4 applies" and "Section 4(2)" are references; "Section 4. Gifts" opens a provision.
THEN = r"(?:[.:]?$|\s?[.:]?\s?[—–-]\s?(?=\D)|[.:]\s+|\.(?=[A-Z(])|\s+(?![a-z\s]))"
_DIVISION = re.compile(
    r"(?P<label>(?i:part|chapter|title|division|book|subchapter|subpart|article|section)"
    rf"\s+(?:{NUMBER}|[IVXLC]{{1,7}}|[A-Z]){THEN}"
    rf"|第\s?{CHINESE_NUMBER}\s?(?:分编|部分|[编編章节節])(?!的|[规規]定|第)|附\s*则$)"
)
_SCHEDULE = re.compile(
    rf"(?P<label>(?i:schedule|annex|appendix)(?:$|\s+(?:{NUMBER}|[IVX]{{1,5}}|[A-Z]){THEN})"
    rf"|附[件表录]\s?{CHINESE_NUMBER}?(?:$|[\s：:]))"
)
_SMALL_WORDS = {"a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to", "with"}
LONGEST_TITLE = 150


class Line(NamedTuple):
    """One paragraph."""

    text: str
    is_heading: bool = False


def reads_as_title(line: Line) -> bool:
    text = line.text
    if line.is_heading or not text:
        return line.is_heading
    if len(text) > LONGEST_TITLE or text.endswith((*";:,—–-。；：，！？”", " and", " or")):
        return False
    if re.match(r"[(（]\w{1,4}[)）]|\d+[.、]|•", text) or re.search("[。；，]", text):
        return False
    if re.search(r"\b(?:shall|must|may not|cannot)\b|不得|应当|必须|禁止", text):
        return False
    words = text.split()
    in_title_case = not any(word.islower() and word not in _SMALL_WORDS for word in words)
    return not text.endswith(".") or (in_title_case and len(words) <= 10)


def division(line: Line) -> re.Match[str] | None:
    """The heading of a part or chapter, which is no provision's text."""
    return _heading(_DIVISION, line)


def schedule(line: Line) -> re.Match[str] | None:
    return _heading(_SCHEDULE, line)


def _heading(pattern: re.Pattern[str], line: Line) -> re.Match[str] | None:
    match = pattern.match(line.text)
    rest = line.text[match.end() :].strip() if match else ""
    return match if not rest or reads_as_title(Line(rest, line.is_heading)) else None
