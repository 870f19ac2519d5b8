"""Run long work in a thread, so that the page can show how far it has got, and stop it."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from threading import Event, Lock, Thread
from typing import Generic, TypeVar

from assistant.core.errors import ClausewiseError
from assistant.core.progress import listening

T = TypeVar("T")
_REFRESH_SECONDS = 0.15
_UNEXPECTED = "Something went wrong. The terminal that started Clausewise has the details."


@dataclass(frozen=True)
class Progress:
    description: str
    done: int = 0
    total: int | None = None


class _Stopped(BaseException):
    """Not an `Exception`, so that nothing on the way up takes it for a failure to recover from."""


class Job(Generic[T]):
    """Starts at once, and ends with a `result`, with an `error`, or stopped."""

    def __init__(self, description: str, work: Callable[["Job[T]"], T]) -> None:
        self.progress = Progress(description)
        self.draft: T | None = None
        self.result: T | None = None
        self.error: str | None = None
        self.is_stopped = False
        self._finished = Event()
        self._ending = Lock()
        Thread(target=self._run, args=(work,), daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._finished.is_set()

    def wait(self) -> None:
        self._finished.wait()

    def stop(self) -> None:
        """It counts as ended at once. Its thread ends when it next reports progress."""
        self._end(is_stopped=True)

    def show(self, draft: T) -> None:
        self._go_on()
        self.draft = draft

    def watch(self) -> Iterator[Progress]:
        """Its progress now, and again at each change that is worth drawing, until it ends."""
        shown = self.progress, self.draft
        yield self.progress
        while not self._finished.wait(_REFRESH_SECONDS):
            if (self.progress, self.draft) != shown:
                shown = self.progress, self.draft
                yield self.progress

    def _run(self, work: Callable[["Job[T]"], T]) -> None:
        try:
            with listening(self._note):
                self._end(result=work(self))
        except _Stopped:
            pass
        except ClausewiseError as error:
            self._end(error=str(error))
        except Exception:
            logging.getLogger(__name__).exception("Unexpected error")
            self._end(error=_UNEXPECTED)

    def _end(
        self, result: T | None = None, error: str | None = None, is_stopped: bool = False
    ) -> None:
        with self._ending:
            if self.is_running:
                self.result, self.error, self.is_stopped = result, error, is_stopped
                self._finished.set()

    def _note(self, description: str, done: int, total: int | None) -> None:
        self._go_on()
        self.progress = Progress(description, done, total)

    def _go_on(self) -> None:
        if self.is_stopped:
            raise _Stopped
