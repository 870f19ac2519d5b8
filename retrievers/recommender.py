"""Recommend provisions for clauses, and say which of their words matched."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Lock

import numpy as np
from bm25s.stopwords import STOPWORDS_EN_PLUS
from pydantic import BaseModel

from retrievers.candidates import SearchablePack, find_candidates
from retrievers.encoder import Encoder, OnProgress, no_progress
from retrievers.examples import Example, Voters
from retrievers.index import PackIndex
from retrievers.packs import Pack
from retrievers.passages import Passage, passages_of
from retrievers.provisions import ContractKind, Provision, Rule
from retrievers.ranking import Candidates, Match, Ranking

_CLAUSES_AT_ONCE = 128
_MATCHED_WORDS = 5
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W_\u4e00-\u9fff]+(?:[-'’][^\W_]+)*")


class Recommendation(BaseModel):
    provision: Provision
    rule: Rule | None
    """The rule of the provision that matched best."""
    score: float
    matched_words: list[str]
    """The provision's words that the clause attended to most (the paper's Figure 4)."""


class Recommender:
    def __init__(
        self,
        encoder: Encoder,
        encoder_key: str,
        ranking: Ranking,
        cache: Path,
        chroma_url: str | None = None,
        on_progress: OnProgress = no_progress,
        examples: Sequence[Example] = (),
    ) -> None:
        """`encoder_key` must change whenever the encoder's output would."""
        self.encoder = encoder
        self.ranking = ranking
        self._encoder_key = encoder_key
        self._cache = cache
        self._chroma_url = chroma_url
        self._on_progress = on_progress
        self.voters = Voters(examples, encoder.width)
        self._searchable: dict[str, tuple[Pack, SearchablePack]] = {}
        self._lock = Lock()

    def with_examples(self, examples: Sequence[Example]) -> "Recommender":
        """The same model, with these in place of its own."""
        places = self._cache, self._chroma_url, self._on_progress
        return Recommender(self.encoder, self._encoder_key, self.ranking, *places, examples)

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
        return map(self.ranking.matches, self.candidates(clauses, packs, kinds))

    def candidates(
        self,
        clauses: Sequence[str],
        packs: Sequence[Pack],
        kinds: frozenset[ContractKind] | None = None,
    ) -> Iterator[Candidates]:
        searchable = [self._open(pack) for pack in packs if pack.provisions]
        for first in range(0, len(clauses), _CLAUSES_AT_ONCE):
            self._on_progress("Finding the relevant law", first, len(clauses))
            texts = clauses[first : first + _CLAUSES_AT_ONCE]
            yield from find_candidates(texts, self.encoder, self.voters, searchable, kinds)

    def related_passages(self, clause: str, provision: Provision) -> list[tuple[Passage, float]]:
        """One provision's passages with their cosines to the clause, closest first."""
        passages = passages_of(provision)
        vectors = self.encoder.encode([clause, *(passage.text for passage in passages)]).vectors
        cosines = (vectors[1:] @ vectors[0]).tolist()
        return sorted(zip(passages, cosines, strict=True), key=lambda pair: -pair[1])

    def _open(self, pack: Pack) -> SearchablePack:
        with self._lock:
            known = self._searchable.get(pack.name)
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
                self._searchable[pack.name] = pack, SearchablePack(index, self.voters)
            return self._searchable[pack.name][1]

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


def best_of_each_provision(matches: Sequence[Match]) -> list[Match]:
    best: dict[tuple[str, str, str], Match] = {}
    for match in matches:
        provision = match.passage.provision
        best.setdefault((provision.pack, provision.code, provision.number), match)
    return list(best.values())
