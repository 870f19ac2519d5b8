"""Set every sentence of a contract beside the rules that bear on it, as many as time allows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.conflict.limits import past_limit
from assistant.conflict.sums import Sums
from assistant.contract.contract import Contract, Sentence
from assistant.contract.glosses import Glosses
from assistant.contract.wording import headed, in_context
from assistant.review.hallmarks import has_hallmark
from retrievers.packs import Pack
from retrievers.passages import Passage
from retrievers.provisions import ContractKind

if TYPE_CHECKING:
    from retrievers.ranking import Match
    from retrievers.recommender import Recommender

RULES_PER_CLAUSE = 3
RELEVANT = 0.2
"""The least score from the recommender at which a rule is worth judging a clause against."""
PAIRS_A_CONTRACT = 150
"""Of up to the mean length. A longer one gets more in proportion."""

_LONG_SHOTS_PER_CLAUSE = 5
_LONG_SHOT = 0.05
_LONG_SHOT_WITH_A_HALLMARK = 0.02
_PAIRS_WITH_LONG_SHOTS = 60
"""Less relevant rules that bind the parties are tried too, until a contract has this many pairs."""
_LONG_SHOTS_ALWAYS_TRIED = 15
"""So are this many mandatory rules whose own hallmark a sentence shows, however many pairs."""
_MEAN_CONTRACT_BYTES = 52_000
_SHORTEST_TERM_BYTES = 24
_SECTIONS_NAMED = 40


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    passage: Passage
    relevance: float
    has_hallmark: bool
    is_long_shot: bool = False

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
    candidates = [
        candidate
        for sentence, clause, matches in zip(sentences, clauses, matched, strict=True)
        for candidate in _worth_judging(
            sentence,
            clause,
            [m for m in matches if _can_be_broken(m.passage) and applies(m.passage)],
        )
    ]
    likely = [candidate for candidate in candidates if not candidate.is_long_shot]
    long_shots = sorted((c for c in candidates if c.is_long_shot), key=lambda c: -c.relevance)
    room = max(_PAIRS_WITH_LONG_SHOTS - len(likely), 0)
    telling = [candidate for candidate in long_shots[room:] if _is_telling(candidate.passage)]
    return likely + long_shots[:room] + telling[:_LONG_SHOTS_ALWAYS_TRIED]


def _is_telling(passage: Passage) -> bool:
    return bool(passage.rule and passage.rule.force == "mandatory" and passage.rule.hallmarks)


def _worth_judging(sentence: Sentence, clause: str, matches: list["Match"]) -> Iterator[Candidate]:
    for rank, match in enumerate(matches):
        rule = match.passage.rule
        if match.score < (_LONG_SHOT_WITH_A_HALLMARK if rule and rule.hallmarks else _LONG_SHOT):
            continue
        is_marked = has_hallmark(clause, rule)
        candidate = Candidate(sentence, match.passage, match.score, is_marked)
        # It could only come out as a doubt about something lawful.
        if candidate.is_default and not is_marked:
            continue
        limit = rule.limit if rule else None
        # The rules of one section are much alike, and would crowd out the one with the limit.
        if match.score >= RELEVANT and (
            rank < RULES_PER_CLAUSE or (limit and (limit.of or past_limit(clause, limit)))
        ):
            yield candidate
        elif rank < _LONG_SHOTS_PER_CLAUSE and is_marked and not candidate.is_default:
            yield replace(candidate, is_long_shot=True)


def worked_out_candidates(
    contract: Contract, passages: Sequence[Passage], sums: Sums, known: Sequence[Candidate]
) -> list[Candidate]:
    """A sentence that gives only sums looks nothing like a rule on interest, or on a total."""
    limits = [
        (passage, limit)
        for passage in passages
        if (limit := passage.rule and passage.rule.limit) and (limit.is_interest or limit.adds_up)
    ]
    paired = {(c.sentence.start, c.passage.text) for c in known}
    return [
        Candidate(sentence, passage, RELEVANT, has_hallmark=True)
        for passage, limit in limits
        for sentence in contract.sentences
        if sentence.is_operative
        and (sentence.start, passage.text) not in paired
        and (clause := in_context(contract, sentence)) in sums
        and (
            len(sums.adding_up(clause, limit.adds_up)) > 1
            if limit.adds_up
            else sums.implied_rate(clause)
        )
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
