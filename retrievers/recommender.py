"""Recommend provisions for clauses: Chroma and BM25 offer candidates, and attention ranks them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from bm25s.stopwords import STOPWORDS_EN_PLUS
from numpy.typing import NDArray
from pydantic import BaseModel

from retrievers.attention import attend
from retrievers.encoder import Encoder, OnProgress, no_progress
from retrievers.index import PackIndex
from retrievers.packs import Pack
from retrievers.passages import Passage, passages_of
from retrievers.provisions import ContractKind, Provision, Rule

_VECTOR_CANDIDATES = 30
_KEYWORD_CANDIDATES = 10
_CLAUSES_AT_ONCE = 128
_MATCHED_WORDS = 5
_TYPICAL_CITATIONS = 5
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W_\u4e00-\u9fff]+(?:[-'’][^\W_]+)*")


class Ranking(BaseModel):
    """A logistic regression from a candidate's scores to its chance of being relevant."""

    cosine: float
    attention: float
    keywords: float
    popularity: float = 0.0
    citations: dict[str, dict[str, int]] = {}
    """By code and number, how many training clauses cited a provision first."""
    bias: float = 0.0
    least_relevant: float = 0.0
    """If no provision scores this much, none is relevant."""
    least_cosine: float = -1.0
    """A provision less like the clause than this is about something else."""

    def scores(self, candidates: "Candidates") -> NDArray[np.float64]:
        weights = np.array([self.cosine, self.attention, self.keywords, self.popularity])
        return np.asarray(1 / (1 + np.exp(-(self.features(candidates) @ weights + self.bias))))

    def features(self, candidates: "Candidates") -> NDArray[np.float64]:
        popularity = [self._popularity(passage.provision) for passage in candidates.passages]
        return np.column_stack([candidates.features, popularity])

    def _popularity(self, provision: Provision) -> float:
        """Lawyers cite a few articles again and again. Law not trained on is taken as typical."""
        counts = self.citations.get(provision.code)
        count = counts.get(provision.number, 0) if counts else _TYPICAL_CITATIONS
        return float(np.log((count + 2) / (_TYPICAL_CITATIONS + 2)))


class Recommendation(BaseModel):
    provision: Provision
    rule: Rule | None
    """The rule of the provision that matched best."""
    score: float
    matched_words: list[str]
    """The provision's words that the clause attended to most (the paper's Figure 4)."""


@dataclass(frozen=True)
class Match:
    passage: Passage
    score: float
    attention: NDArray[np.float32]


@dataclass(frozen=True)
class Candidates:
    passages: list[Passage]
    features: NDArray[np.float32]
    """A row for each passage: its cosine, attention and keyword scores."""
    attention: NDArray[np.float32]

    def ranked(self, ranking: Ranking) -> list[Match]:
        scores = ranking.scores(self)
        order = np.argsort(-scores, kind="stable")
        return [Match(self.passages[i], float(scores[i]), self.attention[i]) for i in order]


class Recommender:
    def __init__(
        self,
        encoder: Encoder,
        encoder_key: str,
        ranking: Ranking,
        cache: Path,
        chroma_url: str | None = None,
        on_progress: OnProgress = no_progress,
    ) -> None:
        """`encoder_key` must change whenever the encoder's output would."""
        self.encoder = encoder
        self.ranking = ranking
        self._encoder_key = encoder_key
        self._cache = cache
        self._chroma_url = chroma_url
        self._on_progress = on_progress
        self._indexes: dict[str, tuple[Pack, PackIndex]] = {}
        self._lock = Lock()

    def recommend(
        self,
        clause: str,
        packs: Sequence[Pack],
        limit: int = 3,
        kinds: frozenset[ContractKind] | None = None,
    ) -> list[Recommendation]:
        """The best provisions first; none, if none is relevant."""
        (matches,) = self.match([clause], packs, kinds)
        return [
            Recommendation(
                provision=match.passage.provision,
                rule=match.passage.rule,
                score=match.score,
                matched_words=self._matched_words(match),
            )
            for match in best_of_each_provision(matches)[:limit]
        ]

    def match(
        self, clauses: Sequence[str], packs: Sequence[Pack], kinds: frozenset[ContractKind] | None
    ) -> Iterator[list[Match]]:
        """For each clause, the rules that govern such a contract, most relevant first."""
        for candidates in self.candidates(clauses, packs, kinds):
            matches = candidates.ranked(self.ranking)
            yield matches if matches and matches[0].score >= self.ranking.least_relevant else []

    def candidates(
        self,
        clauses: Sequence[str],
        packs: Sequence[Pack],
        kinds: frozenset[ContractKind] | None = None,
    ) -> Iterator[Candidates]:
        indexes = [self._index(pack) for pack in packs if pack.provisions]
        for first in range(0, len(clauses), _CLAUSES_AT_ONCE):
            self._on_progress("Finding the relevant law", first, len(clauses))
            texts = clauses[first : first + _CLAUSES_AT_ONCE]
            yield from find_candidates(texts, self.encoder, indexes, kinds)

    def related_passages(self, clause: str, provision: Provision) -> list[tuple[Passage, float]]:
        """One provision's passages with their cosines to the clause, closest first."""
        passages = passages_of(provision)
        vectors = self.encoder.encode([clause, *(passage.text for passage in passages)]).vectors
        cosines = (vectors[1:] @ vectors[0]).tolist()
        return sorted(zip(passages, cosines, strict=True), key=lambda pair: -pair[1])

    def _index(self, pack: Pack) -> PackIndex:
        with self._lock:
            known = self._indexes.get(pack.name)
            if known is None or (known[0] is not pack and known[0] != pack):
                description = f"Indexing {pack.name} (first use only)"
                index = PackIndex(
                    [
                        passage
                        for provision in pack.provisions
                        for passage in passages_of(provision)
                    ],
                    lambda texts: self.encoder.encode(texts, description, self._on_progress),
                    self._encoder_key,
                    self._cache,
                    self._chroma_url,
                )
                self._indexes[pack.name] = pack, index
            return self._indexes[pack.name][1]

    def _matched_words(self, match: Match) -> list[str]:
        text = match.passage.text
        spans = self.encoder.token_spans(text)
        words = [word.span() for word in _WORD.finditer(text)]
        found: dict[str, None] = {}
        for token in np.argsort(-match.attention[: len(spans)]):
            start, end = spans[token]
            touched = [word for word in words if word[0] < end and start < word[1]]
            word = text[touched[0][0] : touched[-1][1]].lower() if touched else ""
            if len(word) > 1 and word not in STOPWORDS_EN_PLUS and word != "shall":
                found[word] = None
            if len(found) == _MATCHED_WORDS:
                break
        return list(found)


def find_candidates(
    clauses: Sequence[str],
    encoder: Encoder,
    indexes: Sequence[PackIndex],
    kinds: frozenset[ContractKind] | None,
) -> Iterator[Candidates]:
    encoded = encoder.encode(clauses)
    nearest = [index.nearest(encoded.vectors, _VECTOR_CANDIDATES, kinds) for index in indexes]
    for position, clause in enumerate(clauses):
        found = [
            (index, row, keyword_score)
            for index, rows in zip(indexes, nearest, strict=True)
            for row, keyword_score in _with_keywords(index, rows[position], clause, kinds)
        ]
        yield _scored(encoded.vectors[position], encoded.tokens[position], found)


def best_of_each_provision(matches: Sequence[Match]) -> list[Match]:
    best: dict[tuple[str, str, str], Match] = {}
    for match in matches:
        provision = match.passage.provision
        best.setdefault((provision.pack, provision.code, provision.number), match)
    return list(best.values())


def _with_keywords(
    index: PackIndex, rows: list[int], text: str, kinds: frozenset[ContractKind] | None
) -> list[tuple[int, float]]:
    scores = index.keyword_scores(text, kinds)
    count = min(_KEYWORD_CANDIDATES, len(scores))
    best = [int(row) for row in np.argpartition(-scores, count - 1)[:count] if scores[row] > 0]
    return [(row, float(scores[row])) for row in dict.fromkeys(rows + best)]


@torch.inference_mode()
def _scored(
    vector: NDArray[np.float32],
    tokens: NDArray[np.float16],
    found: list[tuple[PackIndex, int, float]],
) -> Candidates:
    if not found:
        return Candidates([], np.zeros((0, 3), np.float32), np.zeros((0, 0), np.float32))
    provisions = torch.nn.utils.rnn.pad_sequence(
        [torch.from_numpy(index.tokens(row)) for index, row, _ in found], batch_first=True
    )
    attention, drawn = attend(torch.from_numpy(tokens).float()[None], provisions.float())
    cosines = np.array([index.vectors[row] for index, row, _ in found]) @ vector
    keywords = np.array([score for _, _, score in found])
    features = np.stack([cosines, attention[0].numpy(), keywords / max(keywords.max(), 1)], axis=1)
    passages = [index.passages[row] for index, row, _ in found]
    return Candidates(passages, features.astype(np.float32), drawn[0].numpy())
