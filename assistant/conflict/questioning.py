"""Put many questions to the server at once, and stop asking when it fails."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import wait
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import anyio
from anyio.from_thread import start_blocking_portal

from assistant.core.completions import Completions, Form, Overflow, UnusableAnswer
from assistant.core.llm import ServerError, as_data, prompt
from assistant.core.progress import report
from assistant.core.settings import Settings

T = TypeVar("T")

AT_ONCE = 8
_FAILURES_IN_A_ROW = 8
_TIMEOUTS_IN_ALL = 4
_PROGRESS_SECONDS = 0.2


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
        answers: dict[int, T] = {}
        if not (self._settings.llm_url and self._settings.llm_model):
            self._note(ServerError("set both CLAUSEWISE_LLM_URL and CLAUSEWISE_LLM_MODEL"))
        if questions and not self._has_given_up:
            started = time.monotonic()
            # The event loop has its own thread, since a notebook or the chat page already runs one.
            with start_blocking_portal() as portal:
                work = portal.start_task_soon(self._ask_all, questions, answers)
                while wait([work], _PROGRESS_SECONDS).not_done:
                    report("Asking the language model", len(answers), len(questions))
                work.result()
            self._seconds_waited += time.monotonic() - started
        self.asked += len(questions)
        self.answered += len(answers)
        return [answers.get(position) for position in range(len(questions))]

    async def _ask_all(self, questions: Sequence[Question[Form, T]], answers: dict[int, T]) -> None:
        waiting = iter(enumerate(questions))

        async def take_turns() -> None:
            for position, question in waiting:
                try:
                    answers[position] = await _answer(server, question)
                    self._failures_in_a_row = 0
                except ServerError as error:
                    self._note(error)
                if self._has_given_up:
                    askers.cancel_scope.cancel()
                    return

        async with Completions(self._settings) as server:
            with anyio.move_on_after(self._seconds_left()) as deadline:
                async with anyio.create_task_group() as askers:
                    for _ in range(AT_ONCE):
                        askers.start_soon(take_turns)
        if deadline.cancelled_caught:
            self._note(ServerError("it is too slow; CLAUSEWISE_LLM_TIMEOUT allows more"))

    def _note(self, error: ServerError) -> None:
        self.cause = str(error)
        self._failures_in_a_row += 1
        if not isinstance(error, UnusableAnswer) or self._failures_in_a_row >= _FAILURES_IN_A_ROW:
            self._has_given_up = True

    def _seconds_left(self) -> float | None:
        """Whoever has every pair judged has chosen to wait."""
        if self._settings.llm_judge == "all":
            return None
        return _TIMEOUTS_IN_ALL * self._settings.llm_timeout - self._seconds_waited


async def _answer(server: Completions, question: Question[Form, T]) -> T:
    instructions = prompt(question.instructions)
    material = as_data(json.dumps(question.material, ensure_ascii=False))

    async def attempt(system: str) -> T:
        messages = [{"role": "system", "content": system}, {"role": "user", "content": material}]
        return question.read(await server.fill_in(question.form, messages))

    try:
        return await attempt(instructions)
    except Overflow:
        raise
    except UnusableAnswer:
        return await attempt(f"{instructions}\n\n{prompt('judge_retry.txt')}")
