"""Labelled clauses as the pairs that a detector is asked about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.conflict.verdict import Pair
from assistant.contract.wording import tidy
from finetune.data.labelled_clauses import LabelledClause
from finetune.detector.law_lessons import cited_passages
from finetune.detector.lessons import closest_in_wording
from finetune.recommender.law import CitedLaw


@dataclass(frozen=True)
class CitedPair:
    pair: Pair
    conflict: bool
    group: str
    is_first: bool
    """Whether the provision is the clause's most relevant."""


def cited_pairs(clauses: Iterable[LabelledClause], law: CitedLaw) -> Iterator[CitedPair]:
    """One for each citation that has a conflict label."""
    for clause in clauses:
        text = tidy(clause.clause)
        for rank, citation in enumerate(clause.provisions):
            if citation.conflict is not None:
                passages = {
                    p.text: p for p in cited_passages(law.provisions[citation.key], citation)
                }
                passage = passages[closest_in_wording(text, list(passages))]
                yield CitedPair(Pair(text, passage), citation.conflict, clause.group, rank == 0)
