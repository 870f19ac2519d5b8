"""CUAD's measures: area under the precision-recall curve, and precision at high recall."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from finetune.extractor.cuad import LabelledContract

Predictions = Mapping[str, Sequence[tuple[str, float]]]
"""For one contract: each type's predicted texts with their probabilities."""

_THRESHOLDS = np.array([*np.arange(99, 0, -1) / 100, 0.001, 0.0])


class Curve(NamedTuple):
    """A point for each of CUAD's thresholds, after one for finding nothing."""

    recall: NDArray[np.float64]
    precision: NDArray[np.float64]

    @property
    def interpolated(self) -> NDArray[np.float64]:
        return np.maximum.accumulate(self.precision[::-1])[::-1]

    def at(self, confidence: float) -> tuple[float, float]:
        """Precision and recall, in percent, of the candidates above a confidence."""
        point = int(np.abs(_THRESHOLDS - confidence).argmin()) + 1
        return _percent(self.precision[point]), _percent(self.recall[point])

    def scores(self) -> dict[str, float]:
        recall, precision = self.recall, self.interpolated
        return {
            "aupr": _percent(np.trapezoid(precision, recall)),
            "precision_at_80_recall": _percent(precision[recall >= 0.8].max(initial=0.0)),
            "precision_at_90_recall": _percent(precision[recall >= 0.9].max(initial=0.0)),
            "highest_recall": _percent(recall[-1]),
        }


def same_clause(gold: str, predicted: str) -> bool:
    """CUAD's rule: at least half of the two texts' distinct words are in both."""
    first, second = (
        set(re.sub("[.,;:]", "", text).lower().replace("/", " ").split(" "))
        for text in (gold, predicted)
    )
    return 2 * len(first & second) >= len(first | second)


def matching_clauses(contract: LabelledContract, clause_type: str, text: str) -> list[int]:
    golds = (contract.text[start:end] for start, end in contract.clauses[clause_type])
    return [
        index
        for index, gold in enumerate(golds)
        if same_clause(gold, text) or (clause_type == "Parties" and gold in text)
    ]


def cuad_scores(
    contracts: Sequence[LabelledContract], predictions: Sequence[Predictions]
) -> dict[str, float]:
    return cuad_curve(contracts, predictions).scores()


def cuad_curve(
    contracts: Sequence[LabelledContract],
    predictions: Sequence[Predictions],
    types: Collection[str] | None = None,
) -> Curve:
    gold_probabilities: list[float] = []
    false_probabilities: list[float] = []
    for contract, predicted in zip(contracts, predictions, strict=True):
        for name in (name for name in contract.clauses if types is None or name in types):
            best = [-1.0] * len(contract.clauses[name])
            for text, probability in predicted.get(name, ()):
                hits = matching_clauses(contract, name, text)
                for index in hits:
                    best[index] = max(best[index], probability)
                if not hits:
                    false_probabilities.append(probability)
            gold_probabilities += best

    true = (np.array(gold_probabilities) > _THRESHOLDS[:, None]).sum(axis=1)
    false = (np.array(false_probabilities) > _THRESHOLDS[:, None]).sum(axis=1)
    return Curve(
        np.append(0.0, true / max(len(gold_probabilities), 1)),
        np.append(1.0, true / np.maximum(true + false, 1)),
    )


def _percent(share: object) -> float:
    return round(100 * float(np.asarray(share)), 1)
