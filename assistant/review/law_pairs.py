"""Set every sentence of a contract beside the rules that bear on it, as many as time allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.contract.contract import Contract, Sentence
from assistant.contract.glosses import Glosses
from assistant.contract.wording import headed, in_context
from retrievers.packs import Pack
from retrievers.passages import Passage
from retrievers.provisions import ContractKind

if TYPE_CHECKING:
    from retrievers.recommender import Recommender

RULES_PER_CLAUSE = 3
RELEVANT = 0.15
"""The least score from the recommender at which a rule is worth judging a clause against."""
PAIRS_A_CONTRACT = 150
"""Of up to the mean length. A longer one gets more in proportion."""

_MEAN_CONTRACT_BYTES = 52_000
_SHORTEST_TERM_BYTES = 24
_SECTIONS_NAMED = 40


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    passage: Passage
    relevance: float

    @property
    def is_default(self) -> bool:
        return self.passage.rule is not None and self.passage.rule.force == "default"


def find_candidates(
    contract: Contract,
    packs: Sequence[Pack],
    kinds: frozenset[ContractKind],
    recommender: "Recommender",
    glosses: Glosses,
    applies: Callable[[Passage], bool],
) -> list[Candidate]:
    sentences = [
        sentence
        for sentence in contract.sentences
        if sentence.is_operative
        and len(in_context(contract, sentence).encode()) >= _SHORTEST_TERM_BYTES
    ]
    clauses = [glosses.inserted(headed(contract, sentence)) for sentence in sentences]
    matched = recommender.match(clauses, packs, kinds)
    return [
        Candidate(sentence, match.passage, match.score)
        for sentence, matches in zip(sentences, matched, strict=True)
        for match in matches[:RULES_PER_CLAUSE]
        if match.score >= RELEVANT and _can_be_broken(match.passage) and applies(match.passage)
    ]


def within_budget(
    contract: Contract, candidates: Sequence[Candidate]
) -> tuple[list[Candidate], list[str]]:
    """The candidates to judge, and a notice that names the rest.

    Only default rules are ever left out: against those a clause is lawful whatever it says.
    """
    budget = round(PAIRS_A_CONTRACT * max(1, len(contract.text.encode()) / _MEAN_CONTRACT_BYTES))
    kept = [candidate for candidate in candidates if not candidate.is_default]
    defaults = sorted((c for c in candidates if c.is_default), key=lambda c: -c.relevance)
    room = max(budget - len(kept), 0)
    left_out = sorted(defaults[room:], key=lambda candidate: candidate.sentence.start)
    return kept + defaults[:room], [_notice(contract, left_out)] if left_out else []


def _notice(contract: Contract, left_out: Sequence[Candidate]) -> str:
    quotes = (contract.quote(c.sentence.start, c.sentence.end) for c in left_out)
    places = list(dict.fromkeys(quote.section or "unnumbered text" for quote in quotes))
    more = len(places) - _SECTIONS_NAMED
    return (
        f"To save time, the {len(left_out)} least relevant default rules, which a contract may "
        f"lawfully vary, were not checked against: {'; '.join(places[:_SECTIONS_NAMED])}"
        f"{f', and {more} later sections' if more > 0 else ''}."
    )


def _can_be_broken(passage: Passage) -> bool:
    return passage.rule is None or bool(passage.rule.breaches or passage.rule.limit)
