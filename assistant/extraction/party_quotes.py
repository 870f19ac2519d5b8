"""Join the marks on a party's name and on its short name into one quote that introduces it.

CUAD marks 'Acme, Inc.' and 'Buyer' apart, and so does the model. A reader wants them together:
'Acme, Inc., a Delaware corporation (the "Buyer")'.
"""

import re
from collections.abc import Sequence

from assistant.contract.parts import Span
from assistant.extraction.reading import Phrase

# Chosen on the contracts set aside from CUAD's training file.
_LEAST_LOGIT = -8
_LEAST_RIVAL_LOGIT = -3
_LONGEST_NAME = 120
_LONGEST_BRACKET = 200
_ASIDE = r'\([^()"“]{0,80}\)'
_UP_TO_SHORT_NAME = re.compile(
    rf"(?:[^()]|{_ASIDE}){{0,300}}"
    rf'(?P<bracket>\([^()"“]{{0,120}}["“]\s?(?P<word>\w*+)(?:[^()]|{_ASIDE}){{0,200}}\))'
)
_LISTS_ANOTHER = re.compile(r"(?i)(?:\band|[,;])\s+(?:the\s+)?\Z")


def introduce_parties(
    text: str, sentences: Sequence[Span], marks: Sequence[Phrase]
) -> list[Phrase]:
    """`marks` do not overlap and come best first. So does the result."""
    loose = list(marks)
    joined: list[Phrase] = []
    for name in marks:
        if name not in loose:
            continue
        stop = min(
            [sentences[name.sentence][1], *(q.start for q in joined if q.start > name.start)]
        )
        if end := _end_of_introduction(text, name, stop, loose):
            parts = [mark for mark in loose if name.start <= mark.start < end]
            loose = [mark for mark in loose if mark not in parts]
            joined.append(name._replace(end=end, logit=max(part.logit for part in parts)))
    # A name comes again in the title and over the signatures, and its short form throughout.
    for row, quote in enumerate(joined):
        repeats = [mark for mark in loose if _repeats(text, mark, quote)]
        loose = [mark for mark in loose if mark not in repeats]
        joined[row] = quote._replace(logit=max(part.logit for part in (quote, *repeats)))
    return sorted([*joined, *loose], reverse=True)


def _end_of_introduction(text: str, name: Phrase, stop: int, marks: Sequence[Phrase]) -> int | None:
    """Where the bracket with a name's short form closes, unless another party comes first."""
    is_name = name.logit >= _LEAST_LOGIT and name.end - name.start <= _LONGEST_NAME
    if not is_name or _is_bracketed(text, name.start):
        return None
    if not (rest := _UP_TO_SHORT_NAME.match(text, name.end, stop)):
        return None
    # The bracket may instead define something else: 'Acme's widgets (the "Products")'.
    is_its_own = rest["word"].casefold() in text[name.start : name.end].casefold()
    for other in (mark for mark in marks if name.end <= mark.start < rest.end()):
        if other.end > rest.end():
            return None
        if other.start >= rest.start("bracket"):
            is_its_own |= other.logit >= _LEAST_LOGIT
        elif other.logit > _LEAST_RIVAL_LOGIT and _LISTS_ANOTHER.search(
            text, name.end, other.start
        ):
            return None
    return rest.end() if is_its_own else None


def _repeats(text: str, mark: Phrase, introduction: Phrase) -> bool:
    """Whether it is the introduced name or short name, and not a word of the description."""
    words, whole = text[mark.start : mark.end], text[introduction.start : introduction.end]
    places = [0] if whole.startswith(words) else []
    places += [whole.find(opening + words) + 1 for opening in '"“' if opening + words in whole]
    return any(not whole[place + len(words) :][:1].isalnum() for place in places)


def _is_bracketed(text: str, offset: int) -> bool:
    before = text[max(0, offset - _LONGEST_BRACKET) : offset + 1]
    return before.rfind("(") > before.rfind(")")
