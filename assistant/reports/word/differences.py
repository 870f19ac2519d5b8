"""The least that must change to turn one sentence into another, as a person would mark it."""

import re
from difflib import SequenceMatcher

from assistant.contract.characters import HAN, plain

_TOKEN = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:['.,-][^\W{HAN}]+)*|\s+|.")
_ALIKE = 0.5
_SHORTEST_KEPT = 12
"""A word or two left standing between two changes makes them harder to read."""


def differences(old: str, new: str) -> list[tuple[int, int, str]]:
    """Spans of `old`, each with what takes its place. None is empty at the very start."""
    before, after = ([m.span() for m in _TOKEN.finditer(plain(text))] for text in (old, new))

    def keys(text: str, spans: list[tuple[int, int]]) -> list[str]:
        tokens = (plain(text[start:end]) for start, end in spans)
        return [re.sub("[“”]", '"', token.strip()) for token in tokens]

    def offset(spans: list[tuple[int, int]], index: int) -> int:
        return spans[index][0] if index < len(spans) else spans[-1][1]

    matcher = SequenceMatcher(None, keys(old, before), keys(new, after), autojunk=False)
    changes: list[list[int]] = []
    for action, *ends in matcher.get_opcodes():
        if action != "equal":
            start, end = (offset(before, index) for index in ends[:2])
            new_start, new_end = (offset(after, index) for index in ends[2:])
            if changes and len(old[changes[-1][1] : start].encode()) < _SHORTEST_KEPT:
                changes[-1][1], changes[-1][3] = end, new_end
            else:
                changes.append([start, end, new_start, new_end])
    kept = len(old) - sum(end - start for start, end, _, _ in changes)
    if kept < _ALIKE * min(len(old), len(new)):
        return [(0, len(old), new)]
    if changes and changes[0][1] == 0:
        changes[0][1] += before[0][1]
        changes[0][3] += before[0][1]
    return [(start, end, new[new_start:new_end]) for start, end, new_start, new_end in changes]
