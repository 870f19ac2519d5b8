"""One pack's search index: a cache in Chroma and plain files, keyed by content and encoder."""

import hashlib
import io
import os
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from retrievers.chroma import VectorStore
from retrievers.errors import LibraryError
from retrievers.keywords import KeywordIndex
from retrievers.passages import Passage
from retrievers.provisions import ContractKind

if TYPE_CHECKING:
    from retrievers.encoder import Encoded

_LAYOUT = "1"
_KEY_LENGTH = 24
_COMPLETE = "complete"
_FILLED = "filled"
"""Names the Chroma folder, once that holds every vector."""
_UNUSED_SECONDS = 30 * 24 * 3600


class PackIndex:
    """Built once under a lock and then only read: Chroma can't share a folder with a writer."""

    def __init__(
        self,
        passages: Sequence[Passage],
        encode: Callable[[list[str]], "Encoded"],
        encoder_key: str,
        cache: Path,
        chroma_url: str | None = None,
    ) -> None:
        self.passages = passages
        # Rules that govern the same kinds of contract share a scope, which is what Chroma filters.
        scopes = [(p.rule.applies_to, p.rule.excludes) if p.rule else ((), ()) for p in passages]
        numbers = {scope: number for number, scope in enumerate(dict.fromkeys(scopes))}
        self._scopes = np.array([numbers[scope] for scope in scopes])
        self._scope_rules = {numbers[s]: p.rule for s, p in zip(scopes, passages, strict=True)}
        texts = [passage.text for passage in passages]
        content = repr((_LAYOUT, encoder_key, texts, scopes))
        key = hashlib.sha256(content.encode()).hexdigest()[:_KEY_LENGTH]
        folder = cache / key
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / f"{key}.lock"):
                try:
                    self._load(folder)
                # Not yet built, cut short, or damaged since.
                except (OSError, ValueError, EOFError):
                    self._build(folder, texts, encode)
                    self._load(folder)
                self._store = (
                    self._filled(f"clausewise-{key}", folder, chroma_url)
                    if chroma_url
                    else self._embedded_store(f"clausewise-{key}", folder)
                )
        except OSError as error:
            raise LibraryError(
                f"{cache}: can't keep the law index here ({error.strerror or error}); "
                "make room, or name another cache folder"
            ) from error
        _forget_unused(cache)

    def tokens(self, row: int) -> NDArray[np.float16]:
        return np.array(self._tokens[self._token_starts[row] : self._token_starts[row + 1]])

    def nearest(
        self, vectors: NDArray[np.float32], count: int, kinds: frozenset[ContractKind] | None
    ) -> list[list[int]]:
        """For each vector, the rows of the closest passages that govern such a contract."""
        return self._store.nearest(vectors, count, self._governing(kinds))

    def keyword_scores(
        self, text: str, kinds: frozenset[ContractKind] | None
    ) -> NDArray[np.float32]:
        return self._keywords.scores(text) * self.governs(kinds)

    def governs(self, kinds: frozenset[ContractKind] | None) -> NDArray[np.bool_]:
        """For each row, whether it governs such a contract."""
        governing = self._governing(kinds)
        if governing is None:
            return np.ones(len(self._scopes), dtype=bool)
        return np.isin(self._scopes, governing)

    def _governing(self, kinds: frozenset[ContractKind] | None) -> list[int] | None:
        if kinds is None:
            return None
        return [n for n, rule in self._scope_rules.items() if rule is None or rule.governs(kinds)]

    def _load(self, folder: Path) -> None:
        os.utime(folder / _COMPLETE)
        self.vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._token_starts = np.load(folder / "token_starts.npy")
        self._keywords = KeywordIndex.load(folder / "keywords")

    @staticmethod
    def _build(folder: Path, texts: list[str], encode: Callable[[list[str]], "Encoded"]) -> None:
        (folder / _COMPLETE).unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        encoded = encode(texts)
        folder.mkdir()
        with _removed_on_failure(folder):
            _save(folder / "vectors.npy", encoded.vectors)
            _save(folder / "tokens.npy", np.concatenate(encoded.tokens))
            _save(folder / "token_starts.npy", np.cumsum([0, *map(len, encoded.tokens)]))
            KeywordIndex.build(texts).save(folder / "keywords")
            (folder / _COMPLETE).touch()

    def _embedded_store(self, name: str, folder: Path) -> VectorStore:
        """One that was cut short or damaged is made again, from the vectors."""
        marker = folder / _FILLED
        with suppress(FileNotFoundError, LibraryError):
            if (place := folder / f"chroma-{marker.read_text('ascii', 'ignore')}").is_dir():
                return self._filled(name, place, None)
        for old in folder.glob("chroma-*"):
            shutil.rmtree(old, ignore_errors=True)
        # A new name, since Chroma keeps its client for a path even after that has failed.
        token = token_hex(4)
        with _removed_on_failure(place := folder / f"chroma-{token}"):
            store = self._filled(name, place, None)
            marker.write_text(token, "ascii")
        return store

    def _filled(self, name: str, place: Path, url: str | None) -> VectorStore:
        store = VectorStore(name, place, url)
        store.fill(self.vectors, self._scopes)
        return store


def _save(path: Path, array: NDArray[Any]) -> None:
    """NumPy's own writing reports a full disk as a count of items."""
    np.save(content := io.BytesIO(), array)
    path.write_bytes(content.getbuffer())


@contextmanager
def _removed_on_failure(folder: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _forget_unused(cache: Path) -> None:
    """And what a killed build left: one that is still running holds its lock."""
    for lock in cache.glob("?" * _KEY_LENGTH + ".lock"):
        marker = cache / lock.stem / _COMPLETE
        if not marker.parent.exists():
            continue
        with suppress(OSError), FileLock(lock, timeout=0):
            if not marker.exists() or time.time() - marker.stat().st_mtime > _UNUSED_SECONDS:
                marker.unlink(missing_ok=True)
                shutil.rmtree(marker.parent)
