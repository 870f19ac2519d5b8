"""Measure a recommender on labelled clauses, and fit the weights that combine its scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from finetune.data.labelled_clauses import LabelledClause
from finetune.recommender.batches import relevance_to
from finetune.recommender.law import CitedLaw
from retrievers.passages import Passage
from retrievers.recommender import Candidates, Ranking, Recommender, best_of_each_provision

UNFITTED = Ranking(cosine=6, attention=6, keywords=1, bias=-8)
_FEWEST_TO_FIT = 30
# "No provision is relevant" may be said of this share of the clauses that do have one.
_MISSED = 0.01


@dataclass(frozen=True)
class Trial:
    clause: LabelledClause
    candidates: Candidates


def run_trials(
    recommender: Recommender, clauses: Sequence[LabelledClause], law: CitedLaw
) -> list[Trial]:
    """Search the whole of each clause's pack, as for a contract of unknown kind."""
    packs = law.packs_by_clause(clauses)
    trials = []
    for name in dict.fromkeys(packs):
        own = [clause for clause, pack in zip(clauses, packs, strict=True) if pack == name]
        found = recommender.candidates([clause.clause for clause in own], [law.packs[name]])
        trials += [Trial(clause, candidates) for clause, candidates in zip(own, found, strict=True)]
    return trials


def measure(trials: Sequence[Trial], ranking: Ranking) -> dict[str, float]:
    """R@k counts only the clause's first provision; top-3 EM needs all of them in the top three."""
    hits: dict[str, list[bool]] = {"R@1": [], "R@3": [], "R@5": [], "top-3 EM": [], "none": []}
    for trial in trials:
        matches = best_of_each_provision(trial.candidates.ranked(ranking))
        relevant = bool(matches) and matches[0].score >= ranking.least_relevant
        found = [_key(match.passage) for match in matches] if relevant else []
        cited = [citation.key for citation in trial.clause.provisions]
        if not cited:
            hits["none"].append(not found)
            continue
        for k in (1, 3, 5):
            hits[f"R@{k}"].append(cited[0] in found[:k])
        hits["top-3 EM"].append(set(cited[:3]) <= set(found[:3]))
    return {name: round(100 * float(np.mean(hit)), 1) for name, hit in hits.items() if hit}


def fit_ranking(trials: Sequence[Trial], training: Sequence[LabelledClause]) -> Ranking | None:
    """Weigh the scores to put the first provision first, then scale them to a chance.

    None where there are too few trials.
    """
    found = [(trial, row) for trial in trials if (row := _first_provision(trial)) is not None]
    if len(found) < _FEWEST_TO_FIT:
        return None
    counted = UNFITTED.model_copy(update={"citations": _first_citations(training)})
    rivals = ((counted.features(trial.candidates), row, ~_cited(trial)) for trial, row in found)
    wins = np.concatenate([features[row] - features[wrong] for features, row, wrong in rivals])
    if not len(wins):
        return None
    order = LogisticRegression(C=30, fit_intercept=False)
    order.fit(np.concatenate([wins, -wins]), [True] * len(wins) + [False] * len(wins))
    features = np.concatenate([counted.features(trial.candidates) for trial in trials])
    level = LogisticRegression().fit(
        features @ order.coef_.T, np.concatenate(list(map(_cited, trials)))
    )
    weights = (order.coef_[0] * level.coef_[0, 0]).astype(float).round(3).tolist()
    fitted = dict(zip(("cosine", "attention", "keywords", "popularity"), weights, strict=True))
    ranking = counted.model_copy(update=fitted | {"bias": round(float(level.intercept_[0]), 3)})
    best = [ranking.scores(trial.candidates).max() for trial, _ in found]
    cosines = [trial.candidates.features[row, 0] for trial, row in found]
    ranking.least_relevant = round(float(np.quantile(best, _MISSED)), 4)
    ranking.least_cosine = round(float(np.min(cosines)), 3)
    return ranking


def _first_citations(clauses: Sequence[LabelledClause]) -> dict[str, dict[str, int]]:
    counts = Counter(clause.provisions[0].key for clause in clauses if clause.provisions)
    by_code: dict[str, dict[str, int]] = {}
    for (code, number), count in sorted(counts.items()):
        by_code.setdefault(code, {})[number] = count
    return by_code


def _key(passage: Passage) -> tuple[str, str]:
    return passage.provision.code, passage.provision.number


def _relevance(trial: Trial) -> np.ndarray:
    return np.array([relevance_to(trial.clause, passage) for passage in trial.candidates.passages])


def _cited(trial: Trial) -> np.ndarray:
    return _relevance(trial) > 0


def _first_provision(trial: Trial) -> int | None:
    """The row of its closest passage, if it is among the candidates."""
    rows: list[int] = np.flatnonzero(_relevance(trial) == 1).tolist()
    return max(rows, key=lambda row: trial.candidates.features[row, 0], default=None)
