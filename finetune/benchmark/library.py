"""How the cost of a recommendation grows with the size of the law library."""

import statistics
import tempfile
import time
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from assistant.core.settings import settings_from_environment
from assistant.review.models import Models
from finetune.data.clause_files import OUR_CLAUSES, read_clause_files
from retrievers.candidates import SearchablePack, find_candidates
from retrievers.encoder import Encoded
from retrievers.index import PackIndex
from retrievers.passages import Passage, passages_of

_SMALL = 1000
_QUERIES = 40
_NOISE = 0.03


def benchmark_library(large: int) -> dict[str, float]:
    """Median milliseconds from a clause's text to its ranked provisions.

    Encoding 100,000 provisions would take a laptop an hour, so the large library is the small
    one over and over, with noise on each copy's vector.
    """
    models = Models(settings_from_environment())
    recommender = models.recommender
    provisions = [
        p for name in ("us-ucc", "uk", "cn") for p in models.library.pack(name).provisions
    ]
    passages = [passages_of(provision)[0] for provision in provisions[:_SMALL]]
    encoded = recommender.encoder.encode([passage.text for passage in passages])
    clauses = read_clause_files([OUR_CLAUSES / "us-ucc.jsonl"]).clauses[:_QUERIES]
    queries = [clause.clause for clause in clauses]
    seconds: dict[int, list[float]] = {_SMALL: [], large: []}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        packs = {
            size: SearchablePack(_index(passages, encoded, size, Path(folder)), recommender.voters)
            for size in seconds
        }
        # Taking turns, so that anything else on the machine slows both alike.
        for query, (size, pack) in product(queries, packs.items()):
            start = time.perf_counter()
            list(find_candidates([query], recommender.encoder, recommender.voters, [pack], None))
            seconds[size].append(time.perf_counter() - start)
    small, big = (round(1000 * statistics.median(seconds[size]), 1) for size in (_SMALL, large))
    return {f"ms_among_{_SMALL}": small, f"ms_among_{large}": big, "ratio": round(big / small, 2)}


def _index(passages: Sequence[Passage], encoded: Encoded, size: int, cache: Path) -> PackIndex:
    rows = [row % len(passages) for row in range(size)]
    vectors = encoded.vectors[rows]
    vectors += np.random.default_rng(0).normal(0, _NOISE, vectors.shape).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    copies = Encoded(vectors, [encoded.tokens[row] for row in rows])
    return PackIndex([passages[row] for row in rows], lambda _: copies, "", cache)
