"""Measure a recommender on labelled clauses."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from finetune.data.labelled_clauses import LabelledClause
from finetune.recommender.law import CitedLaw
from retrievers.ranking import Candidates, Ranking
from retrievers.recommender import Recommender, best_of_each_provision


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
    """R@k counts only the clause's first provision, and "any@k", the paper's R@k, any of them.

    Top-3 EM needs all of them in the top three.
    """
    hits: dict[str, list[bool]] = defaultdict(list)
    for trial in trials:
        matches = best_of_each_provision(ranking.matches(trial.candidates))
        found = [(m.passage.provision.code, m.passage.provision.number) for m in matches]
        cited = [citation.key for citation in trial.clause.provisions]
        if not cited:
            hits["none"].append(not found)
            continue
        for k in (1, 3, 5):
            hits[f"R@{k}"].append(cited[0] in found[:k])
            hits[f"any@{k}"].append(not set(cited).isdisjoint(found[:k]))
        hits["top-3 EM"].append(set(cited[:3]) <= set(found[:3]))
    return {name: round(100 * float(np.mean(hits[name])), 1) for name in sorted(hits)}
