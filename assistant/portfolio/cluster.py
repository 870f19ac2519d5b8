"""Review on a Dask cluster. Each file is sent to its worker, so they need share no folder."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from assistant.core.errors import ClausewiseError
from assistant.portfolio.outcome import Failure, Outcome, review_file
from assistant.portfolio.reviewer import Reviewer

PATIENCE = 60
"""Seconds to wait for a cluster that has no workers."""

# Ctrl-C reaches the workers too, and each would print a traceback. They are closed from here.
_IGNORE_INTERRUPTS = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\n"
_first_use = Lock()


class Cluster:
    def __init__(self, client: Any, reviewer: Reviewer) -> None:
        self._client = client
        self._reviewer, self._fingerprint = reviewer.portable(), reviewer.fingerprint
        self._running: dict[Any, int] = {}

    @property
    def is_full(self) -> bool:
        """A contract for each thread bounds memory, and a crash is laid at the right door."""
        with _cluster_errors():
            return len(self._running) >= max(1, sum(self._client.nthreads().values()))

    @property
    def is_idle(self) -> bool:
        return not self._running

    def submit(self, position: int, name: str, content: bytes) -> None:
        task = self._reviewer, self._fingerprint, name, content
        with _cluster_errors():
            self._running[self._client.submit(_review_on_worker, *task, pure=False)] = position

    def next_finished(self) -> tuple[int, Outcome]:
        """The scheduler gives a dead worker's contract to another."""
        from distributed import KilledWorker, wait

        with _cluster_errors(), self._client.as_current():
            while True:
                with suppress(TimeoutError):
                    future = next(iter(wait(list(self._running), 5, "FIRST_COMPLETED").done))
                    try:
                        outcome = future.result(timeout=PATIENCE)
                    except KilledWorker:
                        outcome = Failure("each worker that tried it died, perhaps out of memory")
                    return self._running.pop(future), outcome
                _wait_for_a_worker(self._client)


@contextmanager
def connect(reviewer: Reviewer, workers: int | None, scheduler: str | None) -> Iterator[Cluster]:
    try:
        from distributed import Client, LocalCluster
    except ImportError as error:
        raise ClausewiseError(
            "--workers and --scheduler need Dask: install Clausewise again with its cluster extra"
        ) from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    with ExitStack() as stack:
        address: Any = scheduler
        if workers:
            threads = str(max(1, (os.cpu_count() or 1) // workers))
            address = stack.enter_context(
                LocalCluster(
                    n_workers=workers,
                    threads_per_worker=1,
                    host="127.0.0.1",
                    # Without keys, anyone else on this machine could have the workers run code.
                    security=True,
                    dashboard_address=None,
                    scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                    memory_limit=0,
                    preload=[_IGNORE_INTERRUPTS],
                    local_directory=stack.enter_context(tempfile.TemporaryDirectory()),
                    silence_logs=logging.CRITICAL,
                    env={"OMP_NUM_THREADS": threads, "MKL_NUM_THREADS": threads},
                )
            )
        try:
            client = stack.enter_context(Client(address, timeout=10, set_as_default=False))
        except (OSError, ValueError, TypeError) as error:
            raise ClausewiseError(f"{scheduler}: no Dask scheduler answers there") from error
        yield Cluster(client, reviewer)


def _wait_for_a_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError as error:
        raise ClausewiseError(f"the cluster has had no worker for {PATIENCE} seconds") from error


@contextmanager
def _cluster_errors() -> Iterator[None]:
    """A contract's own errors come back as outcomes, so any other is the cluster's."""
    try:
        yield
    except ClausewiseError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise ClausewiseError(f"the cluster failed ({type(error).__name__}: {cause})") from error


def _review_on_worker(reviewer: Reviewer, fingerprint: str, name: str, content: bytes) -> Outcome:
    with _first_use:
        reviewer = _with_models_kept(reviewer, fingerprint)
    with tempfile.TemporaryDirectory(prefix="clausewise-") as folder:
        path = Path(folder, Path(name).name)
        path.write_bytes(content)
        return review_file(reviewer, path, name, is_copy=True)


@lru_cache(maxsize=1)
def _with_models_kept(reviewer: Reviewer, fingerprint: str) -> Reviewer:
    """Each task brings an equal copy. The first is kept, so a worker loads its models once."""
    if reviewer.fingerprint != fingerprint:
        raise ClausewiseError(
            "a worker's Clausewise, settings, law or models differ from this machine's, "
            "so its reviews would too"
        )
    return reviewer
