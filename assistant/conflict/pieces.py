"""Cut a text that is too long for the model's window, so that none of it goes unread."""

import re

# In UTF-8 bytes. This leaves room in 512 tokens for a statement, in English and in Chinese.
_LONGEST_PIECE = 1300
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[.!?] )(?=[A-Z(\d])")
_BREAKS = (_SENTENCE_END, re.compile(r"(?<=[;；])"), re.compile(r"(?<=[\s,，])"), re.compile(""))


def pieces(text: str) -> list[str]:
    """Cut between sentences where that is enough, or else at the next strongest break."""
    found = [""]
    for part in _parts(text, _BREAKS):
        if len((found[-1] + part).encode()) > _LONGEST_PIECE:
            found.append("")
        found[-1] += part
    return [piece.strip() for piece in found]


def cuts_a_sentence(text: str) -> bool:
    return any(len(part.encode()) > _LONGEST_PIECE for part in _SENTENCE_END.split(text))


def _parts(text: str, breaks: tuple[re.Pattern[str], ...]) -> list[str]:
    if len(text.encode()) <= _LONGEST_PIECE:
        return [text]
    return [small for part in breaks[0].split(text) for small in _parts(part, breaks[1:])]
