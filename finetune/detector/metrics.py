"""Scores for a detector's answers, in per cent."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from assistant.conflict.verdict import Verdict
from finetune.data.scores import f1, percent


class Trial(NamedTuple):
    conflict: bool
    verdict: Verdict
    group: str = ""

    @property
    def said_conflict(self) -> bool:
        """The paper's "contradiction". `unsure` is not one."""
        return self.verdict.label in ("conflict", "departs")


def measure(trials: Sequence[Trial]) -> dict[str, float]:
    """ProvBench's Table 4, and the share of minimal pairs with both halves right."""
    scores = {
        "entailment_accuracy": percent(not t.said_conflict for t in trials if not t.conflict),
        "contradiction_accuracy": percent(t.said_conflict for t in trials if t.conflict),
        "f1": f1([(t.conflict, t.said_conflict) for t in trials], True),
        "unsure": percent(t.verdict.label == "unsure" for t in trials),
    }
    if pairs := minimal_pairs(trials):
        scores["minimal_pairs"] = percent(
            all(t.said_conflict == t.conflict for t in halves) for halves in pairs
        )
    return scores


def minimal_pairs(trials: Sequence[Trial]) -> list[list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[trial.group].append(trial)
    return [
        members
        for name, members in groups.items()
        if name and len({t.conflict for t in members}) > 1
    ]
