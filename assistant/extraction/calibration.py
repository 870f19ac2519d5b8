"""Turn a candidate's logit into its chance of being right, given its rivals in the contract."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import expit

from assistant.extraction.reading import Phrase

FEATURES = (
    "logit",
    "high_logit",
    "name_or_date",
    "name_or_date_logit",
    "name_or_date_rank",
    "name_or_date_rival",
    "rank",
    "rival",
    "length",
    "great_length",
    "low_logit",
    "neighbour",
    "disagreement",
    "contract_size",
)
_LOW_LOGIT, _HIGH_LOGIT = -5, -2
_RIVAL_LOGITS = -7, 4
_GREAT_LENGTH = 400
_NEIGHBOURS = 6
_LEAST_NEIGHBOUR_LOGIT = -9
# A fit on whole contracts says nothing of a single clause, or of a thousand pages.
_SENTENCE_COUNTS = 60, 1000


class Calibration(BaseModel):
    """A logistic regression. Unfitted, it leaves the logit as it is."""

    weights: dict[str, float] = {"logit": 1.0}
    bias: float = 0.0
    type_biases: dict[str, float] = {}

    def chances(self, features: NDArray[np.float64], clause_type: str) -> list[float]:
        weights = np.array([self.weights.get(name, 0.0) for name in FEATURES])
        bias = self.bias + self.type_biases.get(clause_type, 0.0)
        return list(expit(features @ weights + bias).tolist())


def describe(
    ranked: Sequence[Phrase],
    is_name_or_date: bool,
    blended: NDArray[np.float32],
    encoders: NDArray[np.float32],
) -> NDArray[np.float64]:
    """A row of `FEATURES` for each of a type's candidates, which come best first.

    The arrays hold each sentence's logit for the type, with and without the word head's vote.
    """
    rows = [candidate.sentence for candidate in ranked]
    logits = np.array([candidate.logit for candidate in ranked])
    lengths = np.log([candidate.end - candidate.start for candidate in ranked])
    ranks = np.log1p(np.arange(len(ranked)))
    best, second = [*logits[:2], -np.inf, -np.inf][:2]
    rivals = np.where(ranks == 0, second, best).clip(*_RIVAL_LOGITS)
    of_phrases = np.array([np.ones_like(logits), logits, ranks, rivals])
    of_sentences = np.array(
        [
            ranks,
            rivals,
            lengths,
            (lengths - np.log(_GREAT_LENGTH)).clip(0),
            np.minimum(logits - _LOW_LOGIT, 0),
            [_best_neighbour(blended, row) for row in rows],
            np.abs(blended[rows] - encoders[rows]),
            np.full(len(rows), np.log(np.clip(len(blended), *_SENTENCE_COUNTS))),
        ]
    )
    return np.column_stack(
        [
            logits,
            (logits - _HIGH_LOGIT).clip(0),
            *(of_phrases * is_name_or_date),
            *(of_sentences * (not is_name_or_date)),
        ]
    )


def _best_neighbour(logits: NDArray[np.float32], row: int) -> float:
    """Clauses of a type tend to stand together."""
    before, after = logits[max(0, row - _NEIGHBOURS) : row], logits[row + 1 :][:_NEIGHBOURS]
    return float(max([_LEAST_NEIGHBOUR_LOGIT, *before.tolist(), *after.tolist()]))
