"""Hold a model's verdict to the words that set a breach apart from its lawful neighbours.

A model finds "not liable even for fraud" in any exclusion, whether or not fraud is in it.
"""

import re

from assistant.conflict.carve_outs import without_carve_outs
from assistant.conflict.verdict import Verdict
from retrievers.provisions import Rule
from retrievers.signs import shows

_HAN = re.compile(r"[\u4e00-\u9fff]")
_WRAPPED_CHINESE = re.compile(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])")


def has_hallmark(clause: str, rule: Rule | None) -> bool:
    """True too where the rule has none, or none in the clause's language."""
    if rule is None or not rule.hallmarks:
        return True
    if bool(_HAN.search(clause)) != any(map(_HAN.search, rule.hallmarks)):
        return True
    words = without_carve_outs(_WRAPPED_CHINESE.sub("", clause))
    return any(shows(words, sign) for sign in rule.hallmarks)


def lacking_hallmark(verdict: Verdict) -> Verdict:
    """One step milder, and no more: a breach can be put in words that no sign foresaw."""
    if verdict.label == "conflict":
        reason = verdict.reason.replace("The clause reads as", "The clause may read as")
        return verdict.model_copy(update={"label": "unsure", "reason": reason})
    if verdict.label == "unsure":
        reason = "The clause lacks what would make it a breach."
        return verdict.model_copy(update={"label": "consistent", "reason": reason})
    return verdict
