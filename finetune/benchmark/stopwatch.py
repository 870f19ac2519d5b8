"""Split a run's time among its stages, and find how much of each is a network's forward pass."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

Clock = Callable[[], float]
Function = tuple[object, str]
"""A module or a class, and the name of a function in it."""

OTHER = "other"


def seconds_of(job: Callable[[], object], clock: Clock, rounds: int = 1) -> float:
    """The median, of several rounds."""
    times = []
    for _ in range(rounds):
        start = clock()
        job()
        times.append(clock() - start)
    return statistics.median(times)


class Stopwatch:
    """Each moment counts for the innermost stage only. For work in a single thread."""

    def __init__(self, clock: Clock) -> None:
        self.seconds: dict[str, float] = defaultdict(float)
        self.forward_seconds: dict[str, float] = defaultdict(float)
        self._clock = clock
        self._stage, self._in_forward, self._since = OTHER, False, 0.0

    @contextmanager
    def watching(
        self, stages: Mapping[str, Function], forwards: Sequence[Function]
    ) -> Iterator[None]:
        with ExitStack() as patches:
            for stage, (owner, name) in [*stages.items(), *((None, f) for f in forwards)]:
                timed = self._timed(getattr(owner, name), stage)
                patches.enter_context(patch.object(owner, name, timed))
            self._since = self._clock()
            yield
            self._switch(OTHER, False)

    def _timed(self, function: Callable[..., Any], stage: str | None) -> Callable[..., Any]:
        def timed(*arguments: Any, **named: Any) -> Any:
            outer = self._stage, self._in_forward
            self._switch(stage or self._stage, stage is None)
            try:
                return function(*arguments, **named)
            finally:
                self._switch(*outer)

        return timed

    def _switch(self, stage: str, in_forward: bool) -> None:
        now = self._clock()
        self.seconds[self._stage] += now - self._since
        self.forward_seconds[self._stage] += (now - self._since) * self._in_forward
        self._stage, self._in_forward, self._since = stage, in_forward, now
