"""Search within one text. Its vectors stay in memory: nothing of it is written to Chroma."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict
from scipy.special import expit
from torch.nn.utils.rnn import pad_sequence

from retrievers.attention import attend
from retrievers.encoder import Encoded, Encoder, OnProgress, no_progress
from retrievers.keywords import KeywordIndex

SIGNALS = ("cosine", "attention", "keywords", "name")
_BY_COSINE = 30
_BY_KEYWORDS = 10
_NAME_WORD = re.compile(r"[\u4e00-\u9fff]{2}|(?!(?i:not|and|for|the)\b)\b[^\W\d_]{3,}")
_HALF_OF_KEYWORDS = 4.0
"""The BM25 score that counts as half of a perfect match."""


class Fusion(BaseModel):
    """A logistic regression from a passage's signals to the chance that it is what was sought."""

    model_config = ConfigDict(frozen=True)

    cosine: float = 10
    attention: float = 0
    keywords: float = 1.5
    name: float = 0
    """The share of the name's words that it holds. They tell "joint ownership" from ownership."""
    bias: float = -6

    def probabilities(self, signals: NDArray[np.float32]) -> NDArray[np.float64]:
        weights = np.array([getattr(self, name) for name in SIGNALS])
        return np.asarray(expit(signals @ weights + self.bias))


@dataclass(frozen=True)
class Queries:
    """Several wordings of one wish, encoded once for any number of texts."""

    texts: Sequence[str]
    encoded: Encoded
    name: str = ""
    """What is sought is called this, where it has a name."""

    @classmethod
    def encode(cls, texts: Sequence[str], encoder: Encoder, name: str = "") -> "Queries":
        return cls(texts, encoder.encode(texts), name)


class TextSearch:
    def __init__(
        self, passages: Sequence[str], encoder: Encoder, on_progress: OnProgress = no_progress
    ) -> None:
        self._passages = encoder.encode(passages, "Indexing the contract", on_progress)
        self._keywords = KeywordIndex.build(passages) if passages else None

    def rank(self, queries: Queries, fusion: Fusion, limit: int) -> list[tuple[int, float]]:
        """The best passages' indices, each with its probability."""
        indices, signals = self.signals(queries, limit)
        chances = fusion.probabilities(signals)
        order = np.argsort(-chances, kind="stable")[:limit]
        return [(indices[place], float(chances[place])) for place in order]

    def signals(self, queries: Queries, least: int = 0) -> tuple[list[int], NDArray[np.float32]]:
        """A shortlist of passages, and a row of `SIGNALS` for each: the mean over the queries."""
        if self._keywords is None:
            return [], np.zeros((0, len(SIGNALS)), np.float32)
        cosines = self._passages.vectors @ queries.encoded.vectors.mean(axis=0)
        bm25 = np.mean([self._keywords.scores(text) for text in queries.texts], axis=0)
        best = np.argsort(-cosines)[: max(least, _BY_COSINE)], np.argsort(-bm25)[:_BY_KEYWORDS]
        indices = np.union1d(*best).tolist()
        words = _NAME_WORD.findall(queries.name)
        holds = [self._keywords.scores(word) > 0 for word in words]
        columns = [
            cosines[indices],
            self._attention(queries, indices),
            (bm25 / (bm25 + _HALF_OF_KEYWORDS))[indices],
            np.mean(holds or [np.zeros_like(cosines)], axis=0)[indices],
        ]
        return indices, np.stack(columns, axis=1).astype(np.float32)

    def _attention(self, queries: Queries, indices: list[int]) -> NDArray[np.float32]:
        scores = np.zeros(len(indices), np.float32)
        for first in range(0, len(indices), _BY_COSINE):
            some = [self._passages.tokens[index] for index in indices[first : first + _BY_COSINE]]
            passages = pad_sequence([torch.from_numpy(rows) for rows in some], batch_first=True)
            for tokens in queries.encoded.tokens:
                found = attend(torch.from_numpy(tokens)[None].float(), passages.float())[0]
                scores[first : first + _BY_COSINE] += found[0].numpy()
        return scores / np.float32(len(queries.texts))
