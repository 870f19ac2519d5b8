"""BM25 that keeps what matters in a contract: "not", "4.2(a)", and Chinese words."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    import bm25s

_WORD = re.compile(r"(?P<chinese>[\u4e00-\u9fff]+)|\d+(?:\.\d+)*|[^\W\d_\u4e00-\u9fff]+")
# Cutting a word short is enough of a stem: "terminate" and "termination" meet.
_STEM_LETTERS = 6


def terms(text: str) -> list[str]:
    """Stems of words, and for Chinese each pair of neighbouring characters."""
    found = []
    for match in _WORD.finditer(text.casefold()):
        word = match.group()
        if match["chinese"]:
            found += [word[start : start + 2] for start in range(max(len(word) - 1, 1))]
        else:
            found.append(word.removesuffix("s")[:_STEM_LETTERS] if word.isalpha() else word)
    return found


class KeywordIndex:
    def __init__(self, index: "bm25s.BM25") -> None:
        self._index = index

    @classmethod
    def build(cls, texts: Sequence[str]) -> "KeywordIndex":
        import bm25s

        index = bm25s.BM25()
        index.index([terms(text) or ["-"] for text in texts], show_progress=False)
        return cls(index)

    @classmethod
    def load(cls, folder: Path) -> "KeywordIndex":
        import bm25s

        return cls(bm25s.BM25.load(folder, mmap=True, show_progress=False))

    def save(self, folder: Path) -> None:
        self._index.save(folder, show_progress=False)

    def scores(self, query: str) -> NDArray[np.float32]:
        known = self._index.get_tokens_ids(sorted(set(terms(query)) - {""}))
        scores: NDArray[np.float32] = self._index.get_scores_from_ids(known)
        return scores
