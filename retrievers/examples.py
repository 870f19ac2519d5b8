"""Labelled clauses vote for the rules that they cite, each by its likeness to a new clause.

A clause seldom reads like the article that governs it, but it does read like other clauses.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax

from retrievers.keywords import terms
from retrievers.passages import Passage

LESSER_WEIGHT = 0.3
"""Of a provision that a clause cites after its first."""

_BUCKETS = 2**16
_K1, _B = 1.5, 0.75
_KEYWORD_WEIGHT = 0.3
_SHARPNESS = 12.0
_ABSTAINING = 0.9
"""The likeness of one more voter, who cites nothing: a clause unlike any example gets few votes."""


class Cited(NamedTuple):
    code: str
    number: str
    pinpoint: str


@dataclass(frozen=True)
class Example:
    vector: NDArray[np.float32]
    terms: NDArray[np.uint16]
    """From `hashed_terms`. The clause's own text is not kept."""
    cited: tuple[Cited, ...]
    """The most relevant first. None marks boilerplate."""


def hashed_terms(text: str) -> NDArray[np.uint16]:
    return np.unique([zlib.crc32(term.encode()) % _BUCKETS for term in terms(text)]).astype("u2")


def names_rule(pinpoint: str, passage: Passage) -> bool:
    """Whether citing its provision with this pinpoint cites it. One that fits no rule cites all."""
    wanted = pinpoint.strip(" ,")
    named = [rule for rule in passage.provision.rules if rule.pinpoint.strip(" ,") == wanted]
    return not (wanted and named and passage.rule) or passage.rule in named


class Voters:
    def __init__(self, examples: Sequence[Example], width: int) -> None:
        self._citations = [example.cited for example in examples]
        self._cite_nothing = np.array([not example.cited for example in examples], bool)
        self._vectors = np.array([example.vector for example in examples], "f4").reshape(-1, width)
        self._keywords = _bm25_weights(_term_matrix([example.terms for example in examples]))

    def ballots(self, passages: Sequence[Passage]) -> sparse.csr_array:
        """How strongly each example cites each passage."""
        rows = defaultdict(list)
        for row, passage in enumerate(passages):
            rows[passage.provision.code, passage.provision.number].append(row)
        weights: dict[tuple[int, int], float] = {}
        for voter, citations in enumerate(self._citations):
            for rank, (code, number, pinpoint) in enumerate(citations):
                own = rows.get((code, number), [])
                for row in own:
                    # A lawful penalty cites the rule that allows one, and bears on the cap too.
                    part = 1 if names_rule(pinpoint, passages[row]) else LESSER_WEIGHT / len(own)
                    weight = part * (LESSER_WEIGHT if rank else 1)
                    weights[voter, row] = max(weight, weights.get((voter, row), 0))
        places = np.array(list(weights), dtype=int).reshape(-1, 2).T
        shape = len(self._citations), len(passages)
        return sparse.csr_array((list(weights.values()), tuple(places)), shape, np.float32)

    def votes(
        self,
        clauses: Sequence[str],
        vectors: NDArray[np.float32],
        ballots: Sequence[sparse.csr_array],
    ) -> Iterator[list[NDArray[np.float32]]]:
        """For each clause and each pack's ballots, every passage's share of the vote.

        Examples under other law stay out, or they would draw the vote from their twins in this.
        """
        voting = np.flatnonzero(self._cite_nothing | (sum(b.sum(axis=1) for b in ballots) > 0))
        queries = _term_matrix([hashed_terms(clause) for clause in clauses])
        keywords = (queries @ self._keywords).toarray()[:, voting]
        keywords /= keywords.max(axis=1, keepdims=True, initial=1)
        likeness = (vectors @ self._vectors.T)[:, voting] + _KEYWORD_WEIGHT * keywords
        likeness = np.pad(likeness, ((0, 0), (0, 1)), constant_values=_ABSTAINING)
        cast = [ballot[voting].T for ballot in ballots]
        for shares in softmax(_SHARPNESS * likeness, axis=1)[:, :-1]:
            yield [ballot @ shares for ballot in cast]


def _term_matrix(texts: Sequence[NDArray[np.uint16]]) -> sparse.csr_array:
    columns = np.concatenate([np.zeros(0, np.int32), *texts])
    starts = np.cumsum([0, *map(len, texts)])
    ones = np.ones(len(columns), np.float32)
    return sparse.csr_array((ones, columns, starts), (len(texts), _BUCKETS))


def _bm25_weights(held: sparse.csr_array) -> sparse.csr_array:
    """By term and text, counting each term once. bm25s indexes texts, and examples keep none."""
    counts, lengths = held.sum(axis=0), held.sum(axis=1)
    rarity = np.log1p((len(lengths) - counts + 0.5) / (counts + 0.5))
    brevity = 1 / (1 + _K1 * (1 - _B + _B * lengths * len(lengths) / max(held.nnz, 1)))
    return sparse.csr_array((held * rarity * brevity[:, None]).T, dtype=np.float32)
