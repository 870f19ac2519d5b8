"""Put many questions to the server at once, and stop asking when it fails."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import anyio
from anyio.from_thread import start_blocking_portal

from assistant.core.completions import Completions, Form, Overflow, UnusableAnswer
from assistant.core.llm import ServerError, as_data, prompt
from assistant.core.progress import track
from assistant.core.settings import Settings

T = TypeVar("T")

AT_ONCE = 8
_FAILURES_IN_A_ROW = 8
_TIMEOUTS_IN_ALL = 4


@dataclass(frozen=True)
class Question(Generic[Form, T]):
    instructions: str
    """A file in prompts/."""
    material: Mapping[str, Any]
    form: type[Form]
    read: Callable[[Form], T]
    """Raises `UnusableAnswer` if the answer doesn't stand up."""


class Questioning:
    """One job's dealings with the server. Once that has failed, the job waits for it no more."""

    def __init__(self, settings: Settings) -> None:
        self.asked = 0
        self.answered = 0
        self.cause = ""
        """Why a question went unanswered."""
        self._settings = settings
        self._has_given_up = False
        self._failures_in_a_row = 0
        self._seconds_waited = 0.0

    def ask(self, questions: Sequence[Question[Form, T]]) -> list[T | None]:
        """None for each question that got no usable answer."""
        answers: list[T | None] = [None] * len(questions)
        self.asked += len(questions)
        if questions and not self._has_given_up:
            try:
                self._collect(questions, answers)
            except ServerError as error:
                self._has_given_up, self.cause = True, str(error)
        self.answered += sum(answer is not None for answer in answers)
        return answers

    def _collect(self, questions: Sequence[Question[Form, T]], answers: list[T | None]) -> None:
        server, turns = Completions(self._settings), anyio.Semaphore(AT_ONCE)
        started = time.monotonic()
        # The event loop has its own thread, since a notebook or the chat page already runs one.
        with start_blocking_portal() as portal, portal.wrap_async_context_manager(server):
            futures = {
                portal.start_task_soon(_answer, server, question, turns): position
                for position, question in enumerate(questions)
            }
            try:
                finished = as_completed(futures, self._seconds_left())
                for future in track(finished, "Asking the language model", len(futures)):
                    try:
                        answers[futures[future]] = future.result()
                        self._failures_in_a_row = 0
                    except UnusableAnswer as error:
                        self.cause = str(error)
                        self._failures_in_a_row += 1
                        if self._failures_in_a_row == _FAILURES_IN_A_ROW:
                            raise
            except TimeoutError as error:
                raise ServerError("it is too slow; CLAUSEWISE_LLM_TIMEOUT allows more") from error
            finally:
                self._seconds_waited += time.monotonic() - started
                for future in reversed(futures):
                    future.cancel()

    def _seconds_left(self) -> float | None:
        """Whoever has every pair judged has chosen to wait."""
        if self._settings.llm_judge == "all":
            return None
        return _TIMEOUTS_IN_ALL * self._settings.llm_timeout - self._seconds_waited


async def _answer(server: Completions, question: Question[Form, T], turns: anyio.Semaphore) -> T:
    instructions = prompt(question.instructions)
    material = as_data(json.dumps(question.material, ensure_ascii=False))

    async def attempt(system: str) -> T:
        messages = [{"role": "system", "content": system}, {"role": "user", "content": material}]
        return question.read(await server.fill_in(question.form, messages))

    async with turns:
        try:
            return await attempt(instructions)
        except Overflow:
            raise
        except UnusableAnswer:
            return await attempt(f"{instructions}\n\n{prompt('judge_retry.txt')}")
