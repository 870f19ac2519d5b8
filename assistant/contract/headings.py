"""Tell a heading from a sentence."""

import re

from assistant.contract.characters import HAN_CHARACTER, trim
from assistant.contract.parts import Span

LONGEST_HEADING = 140
VERB = re.compile(
    r"\b(?:shall|will|must|may(?!\s+\d)|can|cannot|means?|is|are|was|were|has|have|does|agrees?"
    r"|hereby|acknowledges?|undertakes?|warrants|represents|grants)\b"
    r"|应|應|不得|有权|有權|必须|必須|可以|同意|是指|负责|負責",
    re.IGNORECASE,
)
PAGE_MARK = re.compile(
    r"(?:page\s+)?[-–\s]{0,3}(?:\d{1,4}|[ivx]{1,4})[-–\s]{0,3}(?:of\s+\d+)?", re.I
)

_SMALL_WORDS = frozenset(
    "a an and against as at between by during etc for from in into not of on or per the this to "  # noqa: SIM905
    "under upon with without after".split()
)
_WORD = re.compile(r"[^\W\d_][\w'/-]*")
_PRONOUN_AS_SUBJECT = re.compile(r"(?:We|You|I|It|They|He|She)[ '][a-z]")
_BEFORE_HEADING = re.compile(r"[\s.:：、\-–—]{0,80}")
_RUN_IN_END = re.compile(
    r"(?<!\b[A-Z])[.:](?=\s|$|[A-Z][a-z])|\s[-–—]\s|(?:\t|\n| {3})(?!\s*[a-z])"
)
_CAPITALS = re.compile(r"[A-Z][A-Z'&/,;\- ]{3,}[A-Z](?=\s+(?:[A-Z][a-z]|\(|\d))")
_CHINESE_HEADING = re.compile(r"[^\s：:。，,；;_]{2,20}(?=[\s：:]|$)")
_SPACED_OUT = re.compile(r"\w(?: {1,3}\w){1,5}")


def is_title(words: str) -> bool:
    """Whether these words are capitalised and phrased like a heading."""
    if not words or len(words) > LONGEST_HEADING or words[0] in "\"“'<" or "__" in words:
        return False
    if HAN_CHARACTER.search(words):
        return len(words) <= 20 and not re.search("[。，,；;：:]", words) and not VERB.search(words)
    found = _WORD.findall(words)
    return (
        0 < len(found) <= 14
        and found[0][0].isupper()
        and all(word[0].isupper() or word in _SMALL_WORDS for word in found)
        and not (words.isupper() and len(found) > 3 and VERB.search(words))
    )


def find_heading(text: str, start: int, end: int) -> Span | None:
    """The heading that opens `text[start:end]`, which is a paragraph less its label."""
    if lead := _BEFORE_HEADING.match(text, start, end):
        start = lead.end()
    start, end = trim(text, start, end)
    opening = text[start : min(end, start + LONGEST_HEADING + 1)]
    if HAN_CHARACTER.search(opening[:4]):
        length = _chinese_heading_length(opening)
    else:
        length = _english_heading_length(opening)
    return trim(text, start, start + length) if length else None


def _english_heading_length(opening: str) -> int:
    stop = _RUN_IN_END.search(opening)
    words = opening[: stop.start()] if stop else opening
    if len(words) < 3 or not (words[0].isupper() or words[0] == "["):
        return 0
    if is_title(words) and not words.endswith((";", ",", " and", " or")):
        return len(words)
    has_verb = VERB.search(words) or _PRONOUN_AS_SUBJECT.match(words)
    is_statement = has_verb and not words.startswith(("How ", "What ", "Who ", "When "))
    if len(words) <= LONGEST_HEADING and not is_statement and words[-1] not in ";,":
        # In sentence case: "Governing law. This ...", or alone on its line with no stop.
        runs_in = stop is not None and stop[0] == "." and stop.end() < len(opening)
        if len(words.split()) <= (5 if runs_in else 0 if stop else 10) and ";" not in words:
            return len(words)
    capitals = _CAPITALS.match(opening)
    return capitals.end() if capitals and is_title(capitals[0]) else 0


def _chinese_heading_length(opening: str) -> int:
    if _SPACED_OUT.fullmatch(opening):
        return len(opening)
    if is_title(opening):
        return len(opening)
    words = _CHINESE_HEADING.match(opening)
    if not words or words[0].endswith("第") or words[0].count("(") != words[0].count(")"):
        return 0  # The space is a blank to fill in.
    return words.end() if len(words[0]) <= 12 and is_title(words[0]) else 0
