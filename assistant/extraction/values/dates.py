"""Find whole dates in English and Chinese text."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from dateutil import parser

from assistant.contract.characters import one_line
from assistant.core.numerals import read_number

_FIRST_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: number for number, word in enumerate(_FIRST_ORDINALS.split(), 1)}
_ORDINALS |= {f"twenty-{word}": 20 + n for word, n in _ORDINALS.items() if n < 10}
_ORDINALS |= {"thirtieth": 30, "thirty-first": 31}
# Text taken from a PDF often has a gap in a superscript: "14t h".
_SUFFIX = r"(?:\s?(?:s\s?t|n\s?d|r\s?d|t\s?h))"
ORDINAL = (
    rf"(?:\d\d?{_SUFFIX}|(?:{'|'.join(_ORDINALS).replace('-', '[- ]')})(?:\s\(\d\d?{_SUFFIX}?\))?)"
)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_DAY = rf"(?:{ORDINAL}|\d\d?(?!\d))"
_YEAR = r"(?:1[89]|2[01])\d\d"
_GAP = r"[\s,._]{0,8}"
_HAN_DIGITS = str.maketrans("〇零○一二三四五六七八九", "000123456789")
_HAN_DAY = r"(?:\d\d?|[一二三四五六七八九十]{1,3})"
_DATE = re.compile(
    r"(?<![a-z\d])(?:"
    rf"(?P<month_first>{_MONTH}){_GAP}(?:the\s)?(?P<day_second>{_DAY}){_GAP}(?:of\s)?"
    rf"(?P<year_third>{_YEAR})"
    rf"|(?P<day>{_DAY})[\s_-]{{0,8}}(?:day\s{{1,4}})?(?:of[\s_]{{1,8}})?(?P<month>{_MONTH})"
    rf"(?:-|{_GAP})(?P<year>{_YEAR})"
    rf"|(?P<iso>{_YEAR}[/.-]\d\d?[/.-]\d\d?)"
    # With full stops and a short year, 4.2.10 is a section.
    rf"|(?P<figures>\d\d?[/.-]\d\d?[/.-]{_YEAR}|\d\d?/\d\d?/\d\d|\d\d?-\d\d?-\d\d)(?![/-]\d)"
    rf"|(?P<nian>{_YEAR}|[一二][〇零○一二三四五六七八九]{{3}})[\s_】\]]{{0,4}}年[\s_【\[]{{0,4}}"
    rf"(?P<yue>{_HAN_DAY})[\s_】\]]{{0,4}}月[\s_【\[]{{0,4}}(?P<ri>{_HAN_DAY})[\s_】\]]{{0,4}}[日号]"
    r")(?:(?<!\d)|(?!\d))",
    re.IGNORECASE,
)


class WrittenDate(NamedTuple):
    start: int
    end: int
    written: str
    day: date | None
    """None where it has two readings: 03/04/2025 is March in New York and April in London."""

    def __str__(self) -> str:
        return str(self.day or self.written)


def find_dates(text: str, start: int = 0, end: int | None = None) -> Iterator[WrittenDate]:
    """Dates with a blank, and those that no calendar has, are passed over."""
    for match in _DATE.finditer(text, start, len(text) if end is None else end):
        try:
            first, *others = _readings(match)
        except ValueError:
            continue
        yield WrittenDate(*match.span(), one_line(match[0]), None if others else first)


def without_dates(text: str) -> str:
    """With the same offsets. The 15日 of a date is not fifteen days."""
    return _DATE.sub(lambda match: "#" * len(match[0]), text)


def read_ordinal(written: str) -> int:
    if digits := re.match(r"\d+", written):
        return int(digits[0])
    return _ORDINALS[re.sub(r"\s", "-", written.lower().partition("(")[0].strip())]


def _readings(match: re.Match[str]) -> set[date]:
    if match["figures"]:
        short_year_first = int(re.split(r"\D", match[0])[0]) > 31
        orders = () if short_year_first else (False, True)
        return {parser.parse(match[0], dayfirst=day_first).date() for day_first in orders}
    if match["iso"]:
        return {date(*map(int, re.split(r"\D", match[0])))}
    if match["nian"]:
        month, day = (int(read_number(match[part]) or 0) for part in ("yue", "ri"))
        return {date(int(match["nian"].translate(_HAN_DIGITS)), month, day)}
    name = match["month"] or match["month_first"]
    day = read_ordinal(match["day"] or match["day_second"])
    return {date(int(match["year"] or match["year_third"]), parser.parse(f"{name} 1").month, day)}
