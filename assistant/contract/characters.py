"""Characters that differ only in how they were typed, shared ranges, and closing punctuation."""

import re

HAN = r"\u3400-\u4dbf\u4e00-\u9fff"
HAN_CHARACTER = re.compile(f"[{HAN}]")
CHINESE_NUMERAL = "[一二三四五六七八九十百千零〇两]{1,7}"

_CLOSERS = r"""["'”’)）\]]{0,3}"""
_FULL_STOP = re.compile(rf"[.!?。．！？]{_CLOSERS}\Z")
_STOP_OR_PAUSE = re.compile(rf"(?:[.:;!?。．：；！？]{_CLOSERS}|[;,]\s(?:and|or|and/or))\Z")
_SPACES = "\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000"
_INVISIBLE = "\u200b\ufeff"
_FULL_WIDTH = (*range(0xFF10, 0xFF1A), *range(0xFF21, 0xFF3B), *range(0xFF41, 0xFF5B))
_PLAIN = (
    dict.fromkeys(map(ord, _SPACES + _INVISIBLE), " ")
    | dict.fromkeys(map(ord, "\r\f\v\x85\u2028\u2029"), "\n")
    | {code: chr(code - 0xFEE0) for code in _FULL_WIDTH}
    | str.maketrans("（）‘’ʺ＂„「」『』‑＿", "()''\"\"““”“”-_")
)


def plain(text: str) -> str:
    """The text with one kind of space, line break, bracket and digit, and the same offsets."""
    return text.replace("\r\n", " \n").translate(_PLAIN)


def one_line(text: str) -> str:
    return " ".join(text.split())


def ends_with_stop(text: str, end: int) -> bool:
    return bool(_FULL_STOP.search(text, max(0, end - 4), end))


def is_finished(line: str) -> bool:
    """Whether it ends as a sentence, a lead-in or a list's item does."""
    return bool(_STOP_OR_PAUSE.search(line[-12:]))


def trim(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and text[start].isspace():
        start += 1
    while end > start and text[end - 1].isspace():
        end -= 1
    return start, end
