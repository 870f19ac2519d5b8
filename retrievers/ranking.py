"""Join a candidate's scores into its chance of being relevant to a clause."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import expit

from retrievers.passages import Passage

FEATURES = ("cosine", "attention", "keywords", "votes")
_NEGLIGIBLE = 0.004
"""A provision with less of a chance would only pad the list."""


@dataclass(frozen=True)
class Match:
    passage: Passage
    score: float
    attention: NDArray[np.float32]


@dataclass(frozen=True)
class Candidates:
    passages: list[Passage]
    features: NDArray[np.float32]
    """A row for each passage, and a column for each of `FEATURES`."""
    has_examples: NDArray[np.bool_]
    """For each passage, whether any example cites it, and so could have voted for it."""
    attention: NDArray[np.float32]


class Weights(BaseModel):
    """A logistic regression."""

    cosine: float
    attention: float
    keywords: float
    votes: float = 0.0
    bias: float = 0.0
    least_relevant: float = 0.0
    """If no provision scores this much, none is relevant."""

    def chances(self, features: NDArray[np.float32]) -> NDArray[np.float64]:
        weights = np.array([getattr(self, name) for name in FEATURES])
        return np.asarray(expit(features @ weights + self.bias))


class Ranking(Weights):
    """Its own weights are for law that no example cites, which must not lose for want of votes."""

    with_examples: Weights | None = None
    least_cosine: float = -1.0
    """A provision less like the clause than this is about something else."""

    def scores(self, candidates: Candidates) -> NDArray[np.float64]:
        voted = (self.with_examples or self).chances(candidates.features)
        return np.where(candidates.has_examples, voted, self.chances(candidates.features))

    def matches(self, candidates: Candidates) -> list[Match]:
        """The most relevant first; none, if none is relevant."""
        scores = self.scores(candidates)
        voted = self.with_examples if candidates.has_examples.any() else None
        least = (voted or self).least_relevant
        if scores.max(initial=0) < least:
            return []
        return [
            Match(candidates.passages[i], float(scores[i]), candidates.attention[i])
            for i in np.argsort(-scores, kind="stable")
            if scores[i] >= min(_NEGLIGIBLE, least)
        ]
