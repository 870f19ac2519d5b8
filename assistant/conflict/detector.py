"""The detectors in the order in which they are asked, and the carve-outs that overrule them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from assistant.conflict.breaches import BreachDetector
from assistant.conflict.carve_outs import is_carved_out
from assistant.conflict.inference import SURE, InferenceModel
from assistant.conflict.judge import Judge
from assistant.conflict.limits import LimitDetector, past_limit
from assistant.conflict.pieces import cuts_a_sentence, pieces
from assistant.conflict.suspicion import Suspicion, TrainedDetector
from assistant.conflict.verdict import Pair, Verdict, against
from assistant.core.progress import report
from retrievers.provisions import Provision

if TYPE_CHECKING:
    from retrievers.recommender import Recommender

_WORST_FIRST = ("conflict", "departs", "unsure", "consistent", "unrelated")
_PAIRS_AT_ONCE = 64
_RIVAL_RULES = 2
_RIVAL_MARGIN = 0.1


class Thresholds(NamedTuple):
    """The chances from which a suspicion is raised as `unsure`, and as a conflict."""

    possible: float
    sure: float


IN_A_REVIEW = Thresholds(0.5, 0.85)
"""Nearly all of a contract's hundred pairs are lawful, so each must clear a higher bar."""
ADAPTER_IN_A_REVIEW = Thresholds(0.65, 0.93)
"""The same for a trained adapter, chosen on whole contracts, lawful and with planted breaches."""
WHEN_ASKED = Thresholds(0.4, 0.5)
"""For a clause and a provision that someone has picked out."""


class ConflictDetector:
    def __init__(
        self,
        model: InferenceModel,
        trained: TrainedDetector | None = None,
        thresholds: Thresholds = IN_A_REVIEW,
    ) -> None:
        """`model` picks out numbers and exceptions, whichever detector is `trained`."""
        self.model = model
        self._thresholds = thresholds
        self._limits = LimitDetector(model)
        self._trained = trained or BreachDetector(model)

    def judge_all(
        self, pairs: Sequence[Pair], thresholds: Thresholds | None = None
    ) -> list[Verdict]:
        """A verdict for each pair, in order; by default, as strictly as a review needs."""
        thresholds = thresholds or self._thresholds
        verdicts: list[Verdict] = []
        for first in range(0, len(pairs), _PAIRS_AT_ONCE):
            report("Checking clauses against the law", first, len(pairs))
            verdicts += self._judge(pairs[first : first + _PAIRS_AT_ONCE], thresholds)
        return verdicts

    def judge_provision(
        self, clause: str, provision: Provision, recommender: "Recommender", judge: Judge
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
        # Rules of one section are much alike, and a number tells more than a cosine does.
        rivals += [
            passage
            for passage, _ in related
            if passage not in rivals
            and passage.rule
            and passage.rule.limit
            and past_limit(clause, passage.rule.limit)
        ]
        pairs = [Pair(clause, passage) for passage in rivals]
        worst = min(judge.reconsider(pairs, self.judge_all(pairs, WHEN_ASKED)), key=gravity)
        return worst.model_copy(update={"reason": " ".join([worst.reason, *judge.notices])})

    def _judge(self, pairs: Sequence[Pair], thresholds: Thresholds) -> list[Verdict]:
        cut = [[replace(pair, clause=piece) for piece in pieces(pair.clause)] for pair in pairs]
        parts = [part for own in cut for part in own]
        by_number = self._limits.judge_all(parts, thresholds.sure)
        worded = [i for i, part in enumerate(parts) if _needs_reading(part, by_number[i])]
        suspicions = self._trained.suspect([parts[i] for i in worded])
        by_wording = {
            i: self._verdict(parts[i], suspicion, thresholds)
            for i, suspicion in zip(worded, suspicions, strict=True)
        }
        verdicts = (
            min(filter(None, [verdict, by_wording.get(i)]), key=gravity)
            for i, verdict in enumerate(by_number)
        )
        worst = [min(islice(verdicts, len(own)), key=gravity) for own in cut]
        return [self._qualified(pair, verdict) for pair, verdict in zip(pairs, worst, strict=True)]

    def _verdict(self, pair: Pair, suspicion: Suspicion, thresholds: Thresholds) -> Verdict:
        chance, breach = suspicion
        is_sure = chance >= thresholds.sure
        label = against(pair.passage.rule) if is_sure else "unsure"
        said = f"saying: {breach}" if breach else "contrary to the provision."
        reason = f"The clause {'reads' if is_sure else 'may read'} as {said}"
        if chance < thresholds.possible:
            label, chance = "consistent", 1 - chance
            reason = "Nothing in the clause reads as contrary to the provision."
        elif is_carved_out(pair.clause, breach):
            label, reason = "unsure", f"But for its carve-out, the clause would say: {breach}"
        rule, name = pair.passage.rule, self._trained.name
        return Verdict(label=label, confidence=chance, reason=reason, rule=rule, decided_by=name)

    def _qualified(self, pair: Pair, verdict: Verdict) -> Verdict:
        """What is left of a verdict once the rest of the clause, and its neighbours, are read."""
        if verdict.label == "consistent":
            return verdict
        exceptions = verdict.rule.exceptions if verdict.rule else ()
        asked = [(text, e) for text in pieces(pair.surroundings or pair.clause) for e in exceptions]
        for (_, exception), inference in zip(asked, self.model.infer(asked), strict=True):
            if inference.entailed >= SURE:
                return Verdict(
                    label="consistent",
                    confidence=inference.entailed,
                    reason=f"An exception applies: {exception}",
                    rule=verdict.rule,
                    decided_by="nli",
                )
        if cuts_a_sentence(pair.clause):
            reason = f"{verdict.reason} The sentence is so long that it was read in parts."
            return verdict.model_copy(update={"label": "unsure", "reason": reason})
        return verdict


def _needs_reading(pair: Pair, by_number: Verdict | None) -> bool:
    """A doubtful number must not hide a breach that is put in words."""
    rule = pair.passage.rule
    return by_number is None or (by_number.label == "unsure" and bool(rule and rule.breaches))


def gravity(verdict: Verdict) -> tuple[int, float]:
    """Sorts the worst verdict first."""
    return _WORST_FIRST.index(verdict.label), -verdict.confidence
