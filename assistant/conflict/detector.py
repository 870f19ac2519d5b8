"""The detectors in the order in which they are asked, and the carve-outs that overrule them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assistant.conflict.breaches import BreachDetector
from assistant.conflict.inference import SURE, InferenceModel
from assistant.conflict.limits import LimitDetector
from assistant.conflict.verdict import Pair, Verdict
from assistant.core.progress import report
from retrievers.provisions import Provision

if TYPE_CHECKING:
    from retrievers.recommender import Recommender

_WORST_FIRST = ("conflict", "departs", "unsure", "consistent", "unrelated")
_PAIRS_AT_ONCE = 64
_RIVAL_RULES = 2
_RIVAL_MARGIN = 0.1


class ConflictDetector:
    def __init__(self, model: InferenceModel) -> None:
        self._model = model
        self._limits = LimitDetector(model)
        self._breaches = BreachDetector(model)

    def judge_all(self, pairs: Sequence[Pair]) -> list[Verdict]:
        """A verdict for each pair, in order. Faster than one at a time, and reports progress."""
        verdicts: list[Verdict] = []
        for first in range(0, len(pairs), _PAIRS_AT_ONCE):
            report("Checking clauses against the law", first, len(pairs))
            some = pairs[first : first + _PAIRS_AT_ONCE]
            # The model remembers its answers, so most of what `judge` asks is answered in batches.
            self._model.infer([asked for pair in some for asked in self._breaches.questions(pair)])
            verdicts += map(self.judge, some)
        return verdicts

    def judge(self, pair: Pair) -> Verdict:
        verdict = self._limits.judge(pair) or self._breaches.judge(pair)
        if verdict.label == "consistent" or verdict.rule is None:
            return verdict
        for exception in verdict.rule.exceptions:
            (inference,) = self._model.infer([(pair.surroundings or pair.clause, exception)])
            if inference.entailed >= SURE:
                return Verdict(
                    label="consistent",
                    confidence=inference.entailed,
                    reason=f"An exception applies: {exception}",
                    rule=verdict.rule,
                    decided_by="nli",
                )
        return verdict

    def judge_provision(
        self, clause: str, provision: Provision, recommender: "Recommender"
    ) -> Verdict:
        """Judge a clause against whichever of the provision's rules it is about."""
        related = recommender.related_passages(clause, provision)
        closest = related[0][1]
        if closest < recommender.ranking.least_cosine:
            return Verdict(
                label="unrelated",
                confidence=1 - max(closest, 0),
                reason="The clause and the provision are about different things.",
                rule=None,
                decided_by="recommender",
            )
        rivals = [p for p, cosine in related[:_RIVAL_RULES] if cosine >= closest - _RIVAL_MARGIN]
        return min((self.judge(Pair(clause, passage)) for passage in rivals), key=gravity)


def gravity(verdict: Verdict) -> tuple[int, float]:
    """Sorts the worst verdict first."""
    return _WORST_FIRST.index(verdict.label), -verdict.confidence
