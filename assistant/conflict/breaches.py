"""Judge a clause by what it implies, with an NLI model."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import Final, NamedTuple

from pydantic import BaseModel

from assistant.conflict.inference import Inference, InferenceModel
from assistant.conflict.limits import figures_rule_out
from assistant.conflict.suspicion import Suspicion
from assistant.conflict.verdict import Pair
from retrievers.passages import Passage

# Most pairs in a review fall below this, and so cost no second reading.
_WORTH_A_SECOND_READING = 0.02
_WORTH_QUOTING = 0.2
_CERTAINTY = 1e-4


class Signs(NamedTuple):
    """What the model says of a pair, as log odds."""

    breach: float
    """That the clause entails the likeliest statement of a breach."""
    contradiction: float
    """That it contradicts the law's own wording."""
    agreement: float
    """That it entails that wording. A model says so of much that is merely on the same subject."""


class Calibration(BaseModel):
    """A logistic regression from the signs to the chance of a breach.

    The defaults suit an NLI model that has no adapter.
    """

    breach: float = 1.0
    contradiction: float = 0.4
    agreement: float = -0.4
    bias: float = 0.0

    def chance(self, signs: Signs) -> float:
        weights = self.breach, self.contradiction, self.agreement
        odds = self.bias + sum(weight * sign for weight, sign in zip(weights, signs, strict=True))
        return 1 / (1 + math.exp(-odds))


def wording_of(passage: Passage) -> str:
    """What the law says, without the breach statements that a passage carries for matching."""
    rule = passage.rule
    return (rule.summary or passage.provision.digest) if rule else passage.text


class _Reading(NamedTuple):
    breach: str
    entailed: float
    law: Inference | None
    """None where the breach is too unlikely for the law's wording to matter."""

    @property
    def signs(self) -> Signs | None:
        if not self.breach or self.law is None:
            return None
        return Signs(*map(_log_odds, (self.entailed, self.law.contradicted, self.law.entailed)))


class BreachDetector:
    """Asks whether the clause implies a plain statement of the breach, then reads the law itself.

    ProvBench asks only whether it contradicts the provision, which is all that can be asked of law
    that has no breach statements.
    """

    name: Final = "nli"

    def __init__(self, model: InferenceModel, calibration: Calibration | None = None) -> None:
        self._model = model
        self._calibration = calibration or Calibration()

    def suspect(self, pairs: Sequence[Pair]) -> list[Suspicion]:
        return [self._suspicion(reading) for reading in self._read(pairs)]

    def signs(self, pairs: Sequence[Pair]) -> list[Signs | None]:
        """What a calibration is fitted to. None for a pair that it would play no part in."""
        return [reading.signs for reading in self._read(pairs)]

    def _suspicion(self, reading: _Reading) -> Suspicion:
        if signs := reading.signs:
            quoted = reading.breach if reading.entailed >= _WORTH_QUOTING else ""
            return Suspicion(self._calibration.chance(signs), quoted)
        return Suspicion(reading.law.contradicted if reading.law else reading.entailed)

    def _read(self, pairs: Sequence[Pair]) -> list[_Reading]:
        breaches = [pair.passage.rule.breaches if pair.passage.rule else () for pair in pairs]
        asked = [
            (p.clause, breach) for p, own in zip(pairs, breaches, strict=True) for breach in own
        ]
        chances = (
            0.0 if figures_rule_out(*question) else inference.entailed
            for question, inference in zip(asked, self._model.infer(asked), strict=True)
        )
        likeliest = [
            max(zip(islice(chances, len(own)), own, strict=True), default=(0.0, ""))
            for own in breaches
        ]
        again = {
            position: (pairs[position].clause, wording_of(pairs[position].passage))
            for position, (chance, breach) in enumerate(likeliest)
            if not breach or chance >= _WORTH_A_SECOND_READING
        }
        laws = dict(zip(again, self._model.infer(list(again.values())), strict=True))
        return [
            _Reading(breach, chance, laws.get(position))
            for position, (chance, breach) in enumerate(likeliest)
        ]


def _log_odds(chance: float) -> float:
    return math.log((chance + _CERTAINTY) / (1 - chance + _CERTAINTY))
