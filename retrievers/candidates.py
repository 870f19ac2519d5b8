"""Find the passages that may bear on a clause, and score each in four ways."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_array

from retrievers.attention import attend
from retrievers.encoder import Encoder
from retrievers.examples import Voters
from retrievers.index import PackIndex
from retrievers.provisions import ContractKind
from retrievers.ranking import FEATURES, Candidates

_BY_VECTOR = 30
_BY_KEYWORDS = 10
_BY_VOTES = 10
_LEAST_VOTE = 0.01


class SearchablePack:
    """A pack's index, and which of its passages each example cites."""

    def __init__(self, index: PackIndex, voters: Voters) -> None:
        self.index = index
        self._ballots = voters.ballots(index.passages)
        self.has_examples: NDArray[np.bool_] = self._ballots.sum(axis=0) > 0

    def ballots(self, kinds: frozenset[ContractKind] | None) -> csr_array:
        if kinds is None:
            return self._ballots
        return csr_array(self._ballots * self.index.governs(kinds))


@dataclass(frozen=True)
class _Found:
    pack: SearchablePack
    row: int
    keywords: float
    votes: float


def find_candidates(
    clauses: Sequence[str],
    encoder: Encoder,
    voters: Voters,
    packs: Sequence[SearchablePack],
    kinds: frozenset[ContractKind] | None,
) -> Iterator[Candidates]:
    encoded = encoder.encode(clauses)
    nearest = [pack.index.nearest(encoded.vectors, _BY_VECTOR, kinds) for pack in packs]
    every_vote = voters.votes(clauses, encoded.vectors, [pack.ballots(kinds) for pack in packs])
    for position, votes in enumerate(every_vote):
        found = []
        for pack, rows, shares in zip(packs, nearest, votes, strict=True):
            keywords = pack.index.keyword_scores(clauses[position], kinds)
            others = _best(keywords, _BY_KEYWORDS, 0) + _best(shares, _BY_VOTES, _LEAST_VOTE)
            found += [
                _Found(pack, row, keywords[row], shares[row])
                for row in dict.fromkeys(rows[position] + others)
            ]
        yield _scored(encoded.vectors[position], encoded.tokens[position], found)


def _best(scores: NDArray[np.float32], count: int, above: float) -> list[int]:
    rows = np.flatnonzero(scores > above)
    if len(rows) > count:
        rows = rows[np.argpartition(-scores[rows], count - 1)[:count]]
    return [int(row) for row in rows]


@torch.inference_mode()
def _scored(
    vector: NDArray[np.float32], tokens: NDArray[np.float16], found: list[_Found]
) -> Candidates:
    if not found:
        nothing = np.zeros((0, len(FEATURES)), np.float32)
        return Candidates([], nothing, np.zeros(0, bool), nothing)
    provisions = torch.nn.utils.rnn.pad_sequence(
        [torch.from_numpy(one.pack.index.tokens(one.row)) for one in found], batch_first=True
    )
    attention, drawn = attend(torch.from_numpy(tokens).float()[None], provisions.float())
    keywords = np.array([one.keywords for one in found])
    features = [
        np.array([one.pack.index.vectors[one.row] for one in found]) @ vector,
        attention[0].numpy(),
        keywords / (keywords.max() or 1),
        np.log(np.array([one.votes for one in found]) + _LEAST_VOTE),
    ]
    return Candidates(
        [one.pack.index.passages[one.row] for one in found],
        np.stack(features, axis=1, dtype=np.float32),
        np.array([one.pack.has_examples[one.row] for one in found]),
        drawn[0].numpy(),
    )
