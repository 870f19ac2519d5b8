"""The forms that the language model fills in, and the checks on what it writes there."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.contract.wording import STRAIGHT_QUOTES

_SHORTEST_EVIDENCE_BYTES = 8
_LONGEST_REASON = 400
_QUOTED = re.compile(r"\"([^\"]*)\"|(?<!\w)'(.*?)'(?!\w)|[「『《](.*?)[」』》]")
_NUMBER = re.compile(r"\d+(?:[.,-]\d+)*|(?<=第)[零一二三四五六七八九十百千]+(?=[条條])")
_OUTSIDE_AUTHORITY = re.compile(r"\svs?\.?\s|://|\bwww\.")

# The server's grammar keeps these short. One that ignores the bound is not wrong for that.
_Short = Annotated[str, Field(json_schema_extra={"maxLength": _LONGEST_REASON})]
Certainty = Literal["high", "medium", "low"]
CONFIDENCES: dict[Certainty, float] = {"high": 0.9, "medium": 0.7, "low": 0.5}
"""The model's own word for it. Log-probabilities come before the grammar, so they don't say."""


class _Form(BaseModel):
    """The evidence and the reason come first, so that the verdict is written after them."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})

    words: _Short
    reason: _Short


class ConflictForm(_Form):
    verdict: Literal["contradicts", "consistent", "unrelated", "unsure"]
    certainty: Certainty


class StatementForm(_Form):
    verdict: Literal["supported", "contradicted", "not_mentioned", "unsure"]
    certainty: Certainty


def find_words(words: str, clause: str) -> str | None:
    """The clause's own characters for these words, whatever their case, spacing and quote marks."""
    wanted = "".join(words.translate(STRAIGHT_QUOTES).split()).strip("\"'.,;。，；…")
    if len(wanted.encode()) < _SHORTEST_EVIDENCE_BYTES:
        return None
    pattern = r"(?<![A-Za-z0-9])" if wanted[0].isascii() and wanted[0].isalnum() else ""
    pattern += r"\s*".join(map(re.escape, wanted))
    pattern += r"(?![A-Za-z0-9])" if wanted[-1].isascii() and wanted[-1].isalnum() else ""
    found = re.search(pattern, clause.translate(STRAIGHT_QUOTES), re.IGNORECASE)
    return clause[found.start() : found.end()] if found else None


def checked_reason(reason: str, given: str) -> str:
    """The model's reason, or nothing if it quotes, cites or counts anything it was not given."""
    reason = " ".join(reason.translate(STRAIGHT_QUOTES).split())
    given = " ".join(given.translate(STRAIGHT_QUOTES).split()).casefold()
    quotations = ("".join(groups).strip(".,").casefold() for groups in _QUOTED.findall(reason))
    is_grounded = (
        all(quotation in given for quotation in quotations)
        and set(_NUMBER.findall(reason)) <= set(_NUMBER.findall(given))
        and not _OUTSIDE_AUTHORITY.search(reason)
    )
    return reason if is_grounded and len(reason) <= _LONGEST_REASON else ""
