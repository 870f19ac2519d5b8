"""Take a list of contracts through review, passing over those that are already finished."""

import hashlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from assistant.contract.reading import read_original
from assistant.core.errors import ClausewiseError
from assistant.portfolio.cluster import Cluster, connect
from assistant.portfolio.listing import Entry
from assistant.portfolio.outcome import Failure, Outcome, failure, review_file
from assistant.portfolio.resume import FinishedReviews
from assistant.portfolio.reviewer import Reviewer


@dataclass
class Run:
    reviewer: Reviewer
    workers: int | None = None
    scheduler: str | None = None
    resumed: int = 0
    """How many reviews were taken from an earlier run."""

    def outcomes(
        self, entries: Sequence[Entry], finished: FinishedReviews | None = None
    ) -> Generator[tuple[Entry, Outcome], None, None]:
        """In the order of `entries`, though each is stored as soon as it is done."""
        early: dict[int, Outcome | None] = {}
        due = 0
        for position, outcome in self._as_they_finish(entries, finished):
            is_stored = finished and position != due and not isinstance(outcome, Failure)
            early[position] = None if is_stored else outcome
            while due in early:
                entry, ready = entries[due], early.pop(due)
                if ready is None:
                    assert finished
                    ready = finished.get(entry.name)
                yield entry, ready
                due += 1

    def _as_they_finish(
        self, entries: Sequence[Entry], finished: FinishedReviews | None
    ) -> Iterator[tuple[int, Outcome | None]]:
        """None stands for a review that an earlier run stored."""
        keys: dict[int, str] = {}

        def stored(position: int, outcome: Outcome) -> tuple[int, Outcome]:
            key = keys.pop(position)
            if finished and not isinstance(outcome, Failure):
                finished.put(entries[position].name, key, outcome)
            return position, outcome

        with ExitStack() as stack:
            cluster: Cluster | None = None
            for position, entry in enumerate(entries):
                content = _content(entry)
                if isinstance(content, Failure):
                    yield position, content
                    continue
                key = self.reviewer.fingerprint + _digest(content) if finished else ""
                if finished and finished.holds(entry.name, key):
                    self.resumed += 1
                    yield position, None
                    continue
                keys[position] = key
                if not (self.workers or self.scheduler):
                    yield stored(position, review_file(self.reviewer, entry.path, entry.name))
                    continue
                cluster = cluster or stack.enter_context(
                    connect(self.reviewer, self.workers, self.scheduler)
                )
                cluster.submit(position, entry.name, content)
                while cluster.is_full:
                    yield stored(*cluster.next_finished())
            while cluster and not cluster.is_idle:
                yield stored(*cluster.next_finished())


def _content(entry: Entry) -> bytes | Failure:
    if entry.problem:
        return Failure(entry.problem)
    try:
        return read_original(entry.path)
    except ClausewiseError as error:
        return failure(error, entry.path, entry.name)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
