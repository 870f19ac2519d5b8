"""The interface that the trained detectors share."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from assistant.conflict.verdict import Pair


class Suspicion(NamedTuple):
    chance: float
    """That the clause goes against the rule, if about two in five such clauses do."""
    breach: str = ""
    """The statement of a breach that the clause implies, if it implies one."""


class TrainedDetector(Protocol):
    @property
    def name(self) -> Literal["nli", "attention"]: ...

    def suspect(self, pairs: Sequence[Pair]) -> list[Suspicion]: ...
