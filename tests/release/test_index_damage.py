"""The law index is a cache, so whatever happens to it, the next review mends it."""

import errno
import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from retrievers.errors import LibraryError
from retrievers.index import PackIndex
from retrievers.keywords import KeywordIndex
from retrievers.passages import passages_of
from retrievers.provisions import Provision

VECTORS = np.eye(3, dtype=np.float32)
PASSAGES = [
    passage
    for word in ("Rent", "Wages", "Fraud")
    for passage in passages_of(Provision(pack="p", code="Code", number=word, text=word))
]


def embeds(cache):
    """Open the index, check that it works, and say whether any provision was embedded."""
    embedded = []

    def encode(texts):
        embedded.extend(texts)
        return SimpleNamespace(vectors=VECTORS, tokens=[np.ones((2, 4), np.float16)] * 3)

    index = PackIndex(PASSAGES, encode, "encoder", cache)
    assert index.nearest(VECTORS, 1, None) == [[0], [1], [2]]
    assert index.keyword_scores("wages", None).argmax() == 1
    return bool(embedded)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cache = tmp_path_factory.mktemp("built")
    assert embeds(cache)
    return cache


@pytest.fixture
def cache(built, tmp_path):
    """A copy, because Chroma holds on to a folder that it has opened."""
    return shutil.copytree(built, tmp_path / "cache")


def test_an_unchanged_library_is_not_embedded_again(cache):
    assert not embeds(cache)


@pytest.mark.parametrize(
    ("name", "content", "is_embedded"),
    [
        ("complete", None, True),
        ("vectors.npy", b"", True),
        ("tokens.npy", b"\x93NUMPY", True),
        ("vocab.index.json", None, True),
        ("filled", None, False),
        ("chroma.sqlite3", b"not a database" * 99, False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_lost_or_damaged_file_is_made_again(cache, name, content, is_embedded):
    (file,) = cache.rglob(name)
    file.unlink()
    if content is not None:
        file.write_bytes(content)
    assert embeds(cache) == is_embedded
    assert len(list(cache.rglob("chroma.sqlite3"))) == 1


def test_a_full_disk_is_one_line_and_the_room_is_given_back(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(KeywordIndex, "save", full)
    with pytest.raises(LibraryError, match=r"can't keep the law index here \(No space left"):
        embeds(tmp_path)
    assert not any(tmp_path.rglob("*.npy"))


def test_what_a_killed_build_of_another_index_left_is_removed(cache):
    (abandoned := cache / ("0" * 24)).mkdir()
    abandoned.with_suffix(".lock").touch()
    embeds(cache)
    assert not abandoned.exists()
