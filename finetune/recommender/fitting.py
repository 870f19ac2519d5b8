"""Give a trained adapter its examples, and fit the weights that join its scores."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from assistant.core.progress import report
from finetune.data.labelled_clauses import LabelledClause
from finetune.recommender.batches import relevance_to
from finetune.recommender.evaluation import Trial
from retrievers.encoder import Encoder
from retrievers.examples import Cited, Example, hashed_terms
from retrievers.ranking import FEATURES, Ranking, Weights

UNFITTED = Ranking(cosine=6, attention=6, keywords=1, bias=-8)
_FEWEST_TO_FIT = 30
# "No provision is relevant" may be said of this share of the clauses that do have one.
_MISSED = 0.01
# Law without examples is mostly law that the encoder never saw, which scores lower.
_UNSEEN_LAW = 1 / 3
# Among thousands of citations, the least like its clause is a slip or a far-fetched third.
_STRAY_CITATIONS = 0.003


def as_examples(clauses: Sequence[LabelledClause], encoder: Encoder) -> list[Example]:
    vectors = encoder.encode([c.clause for c in clauses], "Encoding the examples", report).vectors
    return [
        Example(
            vector,
            hashed_terms(clause.clause),
            tuple(Cited(c.code, c.number, c.pinpoint) for c in clause.provisions),
        )
        for clause, vector in zip(clauses, vectors, strict=True)
    ]


def others_than(clauses: Sequence[LabelledClause], examples: Sequence[Example]) -> list[Example]:
    """So that a new label replaces the old, and no set-aside clause votes for itself."""
    known = {hashed_terms(clause.clause).tobytes() for clause in clauses}
    return [example for example in examples if example.terms.tobytes() not in known]


def fit_ranking(trials: Sequence[Trial]) -> Ranking | None:
    """None where there are too few trials."""
    features = [trial.candidates.features for trial in trials]
    relevance = [
        np.array([relevance_to(trial.clause, passage) for passage in trial.candidates.passages])
        for trial in trials
    ]
    found = [position for position, row in enumerate(relevance) if 1 in row and 0 in row]
    if len(found) < _FEWEST_TO_FIT:
        return None
    unvoted = [scores[:, : FEATURES.index("votes")] for scores in features]
    plain, voted = _fit_weights(unvoted, relevance), _fit_weights(features, relevance)
    for weights, share in (plain, _UNSEEN_LAW), (voted, 1):
        best = [weights.chances(features[position]).max() for position in found]
        weights.least_relevant = round(share * float(np.quantile(best, _MISSED)), 4)
    cosines = np.concatenate(features)[np.concatenate(relevance) > 0, FEATURES.index("cosine")]
    least_cosine = round(float(np.quantile(cosines, _STRAY_CITATIONS)), 3)
    return Ranking(**plain.model_dump(), with_examples=voted, least_cosine=least_cosine)


def _fit_weights(
    features: Sequence[NDArray[np.float32]], relevance: Sequence[NDArray[np.float64]]
) -> Weights:
    """Weigh the scores to put the first provision first, then scale them to a chance."""
    wins = np.concatenate(
        [
            scores[np.argmax(np.where(cited == 1, scores[:, 0], -np.inf))] - scores[cited == 0]
            for scores, cited in zip(features, relevance, strict=True)
            if 1 in cited
        ]
    )
    order = LogisticRegression(C=30, fit_intercept=False)
    order.fit(np.concatenate([wins, -wins]), [True] * len(wins) + [False] * len(wins))
    level = LogisticRegression()
    level.fit(np.concatenate(features) @ order.coef_.T, np.concatenate(relevance) > 0)
    weights = (order.coef_[0] * level.coef_[0, 0]).astype(float).round(3).tolist()
    bias = round(float(level.intercept_[0]), 3)
    return Weights(**dict(zip(FEATURES, weights, strict=False)), bias=bias)
