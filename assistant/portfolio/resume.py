"""Finished reviews, kept beside the report until it is written, so that a run can be resumed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from assistant.conflict.judge import UNANSWERED
from assistant.core.errors import ClausewiseError
from assistant.review.results import Review

FORMAT_VERSION = 1


def resume_file(report: Path) -> Path:
    return Path(f"{report}.resume")


class FinishedReviews:
    """One for each name, with a key that stands for the file's content and how it was reviewed."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def holds(self, name: str, key: str) -> bool:
        query = "SELECT 1 FROM reviews WHERE name = ? AND key = ?"
        return self._database.execute(query, (name, key)).fetchone() is not None

    def get(self, name: str) -> Review:
        query = "SELECT review FROM reviews WHERE name = ?"
        return Review.model_validate_json(self._database.execute(query, (name,)).fetchone()[0])

    def put(self, name: str, key: str, review: Review) -> None:
        """A review that the language model left unfinished serves this run only."""
        is_whole = not any(notice.startswith(UNANSWERED) for notice in review.notices)
        row = name, key if is_whole else None, review.model_dump_json()
        self._database.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", row)


@contextmanager
def finished_reviews(path: Path) -> Iterator[FinishedReviews]:
    try:
        # It quotes the contracts, so only its owner may read it. SQLite's journal follows suit.
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError as error:
        raise ClausewiseError(f"{path}: it can't be written ({error.strerror})") from error
    try:
        with closing(sqlite3.connect(path.resolve(), timeout=0, isolation_level=None)) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                raise ClausewiseError(f"{path}: written by a newer Clausewise; delete it")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            database.execute("CREATE TABLE IF NOT EXISTS reviews (name PRIMARY KEY, key, review)")
            yield FinishedReviews(database)
    except sqlite3.Error as error:
        cause = {
            "SQLITE_BUSY": "another run is writing the same report",
            "SQLITE_NOTADB": "it is damaged; delete it to start afresh",
            "SQLITE_CORRUPT": "it is damaged; delete it to start afresh",
        }.get(error.sqlite_errorname, f"it can't be written ({error}); run again to resume")
        raise ClausewiseError(f"{path}: {cause}") from error
