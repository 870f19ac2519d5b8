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

_LEAST_RECOGNISED = 0.02


def recognise(example: str, scorer: "Extractor") -> dict[str, float]:
    """How sure the extractor is that the example is of each type."""
    found = scorer.score(example, split_sentences(example))
    sure = {name: candidates[0].probability for name, candidates in found.items() if candidates}
    return {name: chance for name, chance in sure.items() if chance >= _LEAST_RECOGNISED}


def clauses_like(
    closest: Sequence[tuple[Sentence, float]], types: Mapping[str, float], extracted: Candidates
) -> list[Candidate]:
    """The best first. `closest` is from the search, and `types` from `recognise`."""
    chances: dict[Span, float] = defaultdict(float)
    for sentence, chance in closest:
        chances[sentence.start, sentence.end] = chance
    ranked = sorted(chances.items(), key=lambda item: -item[1])
    return [Candidate(chance, *span) for span, chance in ranked]
