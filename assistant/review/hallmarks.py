"""Hold a model's verdict to the words that set a breach apart from its lawful neighbours.

A model finds "not liable even for fraud" in any exclusion, whether or not fraud is in it.
"""

import re

from assistant.conflict.carve_outs import without_carve_outs
from assistant.conflict.verdict import Verdict
from retrievers.provisions import Rule
from retrievers.signs import shows

_DEPARTS_WITH_A_HALLMARK = 0.8
_READS, _MAY_READ = "The clause reads as", "The clause may read as"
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


def weighed(verdict: Verdict, is_marked: bool) -> Verdict:
    """One step milder without a hallmark, and no more: no sign foresees every wording.

    With one, less is needed to say that a default rule is varied, since most contracts vary them.
    """
    rule, label, reason = verdict.rule, verdict.label, verdict.reason
    if not is_marked and label == "conflict":
        label, reason = "unsure", reason.replace(_READS, _MAY_READ)
    elif not is_marked and label == "unsure":
        label, reason = "consistent", "The clause lacks what would make it a breach."
    elif (
        rule
        and rule.hallmarks
        and rule.force == "default"
        and verdict.confidence >= _DEPARTS_WITH_A_HALLMARK
        and reason.startswith(_MAY_READ)
    ):
        label, reason = "departs", reason.replace(_MAY_READ, _READS)
    return verdict.model_copy(update={"label": label, "reason": reason})
