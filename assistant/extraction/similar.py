"""Clause discovery (ConReader, section 3): the clauses of a contract that are like an example.

The search finds any kind. Where the extractor knows the example's kind, it knows it far better.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from assistant.contract.contract import Sentence
from assistant.contract.parts import Span
from assistant.contract.sentences import split_sentences
from assistant.extraction.clauses import Candidate, Candidates

if TYPE_CHECKING:
    from assistant.extraction.loading import Extractor

_LEAST_RECOGNISED = 0.05
_ENOUGH_COVERED = 1 / 3
_NAMES = ("Document Name", "Parties")
_SURELY_A_NAME = 0.6
"""Read alone, any sentence stands where a contract's title would, and looks a little like one."""
_LONGEST_NAME = 100
_FEW_CLAUSES = 2
_TRUST_PER_CHANCE = 2
_MOST_TRUST = 0.9
"""The search keeps a say, so that of two clauses of the type the more alike comes first."""


def recognise(example: str, scorer: "Extractor") -> dict[str, float]:
    """How sure the extractor is that the example is of each type."""
    found = scorer.score(example, split_sentences(example))
    # A company's name within a long clause does not make that an example of Parties.
    sure = {
        name: best.probability * min(1, (best.end - best.start) / len(example) / _ENOUGH_COVERED)
        for name, candidates in found.items()
        for best in candidates[:1]
    }
    is_a_sentence = len(example) > _LONGEST_NAME or example.endswith((".", ";", ":"))
    least = dict.fromkeys(_NAMES if is_a_sentence else (), _SURELY_A_NAME)
    return {n: chance for n, chance in sure.items() if chance >= least.get(n, _LEAST_RECOGNISED)}


def clauses_like(
    closest: Sequence[tuple[Sentence, float]], types: Mapping[str, float], extracted: Candidates
) -> list[Candidate]:
    """The best first. `closest` is from the search, and `types` from `recognise`."""
    trust = min(_MOST_TRUST, _TRUST_PER_CHANCE * max(types.values(), default=0))
    shares = {
        name: trust * recognised / sum(types.values()) * _telling(name, extracted[name])
        for name, recognised in types.items()
    }
    chances: dict[Span, float] = defaultdict(float)
    for sentence, chance in closest:
        chances[sentence.start, sentence.end] = (1 - sum(shares.values())) * chance
    for name, share in shares.items():
        for found in extracted[name]:
            chances[found.start, found.end] += share * found.probability
    kept: list[Candidate] = []
    for (start, end), chance in sorted(chances.items(), key=lambda item: -item[1]):
        if not any(start < better.end and better.start < end for better in kept):
            kept.append(Candidate(chance, start, end))
    return kept


def _telling(name: str, found: Sequence[Candidate]) -> float:
    """Most of an NDA is about confidentiality, so that type can't say which clause is meant."""
    count = sum(candidate.probability for candidate in found)
    return 1.0 if name in _NAMES or count <= _FEW_CLAUSES else (_FEW_CLAUSES / count) ** 3
