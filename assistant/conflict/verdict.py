"""What a detector is asked, and what it answers."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from assistant.conflict.sums import Sums
from retrievers.passages import Passage
from retrievers.provisions import Rule

Label = Literal["conflict", "departs", "consistent", "unrelated", "unsure"]


class Verdict(BaseModel):
    label: Label
    confidence: float
    reason: str
    rule: Rule | None
    decided_by: Literal["nli", "attention", "numeric limit", "recommender", "llm"]


@dataclass(frozen=True)
class Pair:
    """A clause, and the rule or stretch of statute that it is judged against."""

    clause: str
    passage: Passage
    surroundings: str = ""
    """The clause with its neighbours, where a carve-out may be."""
    sums: Sums = field(default_factory=Sums)


def against(rule: Rule | None) -> Label:
    """Most contracts vary default rules, and calling that a conflict buries the real ones."""
    return "departs" if rule and rule.force == "default" else "conflict"
