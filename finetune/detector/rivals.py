"""Lessons from the rules that a review would set beside a lawful clause, and that it keeps.

They are nearly all of a review's pairs, and many share no word with the clause.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from assistant.conflict.breaches import wording_of
from assistant.conflict.limits import past_limit
from assistant.contract.wording import tidy
from finetune.data.labelled_clauses import LabelledClause
from finetune.detector.lessons import Answer, Lesson
from finetune.recommender.law import CitedLaw
from retrievers.passages import Passage
from retrievers.recommender import Recommender

_RULES_A_CLAUSE = 6
# Nobody labelled the clause against these rules.
_WEIGHT = 0.6


class Rivals:
    def __init__(
        self, clauses: Sequence[LabelledClause], law: CitedLaw, recommender: Recommender, count: int
    ) -> None:
        """`count` is how many lessons a draw takes for each clause."""
        self._count = count
        lawful = defaultdict(list)
        for clause, pack in zip(clauses, law.packs_by_clause(clauses), strict=True):
            if all(citation.conflict is False for citation in clause.provisions):
                lawful[pack].append(clause)
        self._lessons: dict[str, list[Lesson]] = {}
        for pack, members in lawful.items():
            found = recommender.candidates([c.clause for c in members], [law.packs[pack]])
            for clause, candidates in zip(members, found, strict=True):
                order = np.argsort(-recommender.ranking.scores(candidates), kind="stable")
                ranked = (candidates.passages[row] for row in order)
                kept = [passage for passage in ranked if _is_kept(clause, passage, law)]
                self._lessons[clause.clause] = [
                    lesson
                    for passage in kept[:_RULES_A_CLAUSE]
                    for lesson in _denials(tidy(clause.clause), passage)
                ]

    def draw(self, clauses: Sequence[LabelledClause], generator: random.Random) -> Iterator[Lesson]:
        for clause in clauses:
            lessons = self._lessons.get(clause.clause, [])
            yield from generator.sample(lessons, min(self._count, len(lessons)))


def _is_kept(clause: LabelledClause, passage: Passage, law: CitedLaw) -> bool:
    """A lawful clause may still vary a default rule, or break one for another kind of contract."""
    rule = passage.rule
    if rule is None or rule.force == "default" or not (rule.breaches or rule.limit):
        return False
    cited = (law.provisions[citation.key] for citation in clause.provisions[:1])
    kinds = {kind for provision in cited for own in provision.rules for kind in own.applies_to}
    return not (kinds and rule.applies_to and kinds.isdisjoint(rule.applies_to))


def _denials(clause: str, passage: Passage) -> Iterator[Lesson]:
    if rule := passage.rule:
        for statement in [*rule.breaches, *(past_limit(clause, rule.limit) if rule.limit else ())]:
            yield Lesson(clause, (statement,), ~Answer.ENTAILED, _WEIGHT)
    yield Lesson(clause, (wording_of(passage),), ~Answer.CONTRADICTED, _WEIGHT)
