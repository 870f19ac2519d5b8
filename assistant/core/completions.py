"""Chat completions over plain HTTP. Without LangChain in between, nothing can trace them."""

import re
from typing import Any, TypeVar

import anyio
import httpx
from pydantic import BaseModel, Field, ValidationError

from assistant.core.llm import (
    MAX_ANSWER_TOKENS,
    NOT_A_COMPLETION,
    TOO_LONG,
    UNREACHABLE,
    ServerError,
    api_url,
    no_reply,
    refusal,
)
from assistant.core.settings import Settings

Form = TypeVar("Form", bound=BaseModel)

_PAUSES_BEFORE_RETRYING = (0.2, 0.8)
_PASSING_TROUBLE = (429, 500, 502, 503, 504)
_JSON_OBJECT = re.compile(r"\{.*\}", re.DOTALL)


class UnusableAnswer(ServerError):
    """This request failed, and the next may not."""


class Overflow(UnusableAnswer):
    """Asking again would fail again."""


class Message(BaseModel):
    content: str | None = None
    tool_calls: list[dict[str, Any]] | None = None


class Choice(BaseModel):
    message: Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)


class Completions(httpx.AsyncClient):
    """A connection to the named server. Each of its failures is a `ServerError`."""

    def __init__(self, settings: Settings) -> None:
        key = settings.llm_api_key.get_secret_value().strip() if settings.llm_api_key else ""
        # Neither a proxy variable nor a redirect may take the contract anywhere else.
        super().__init__(
            base_url=api_url(settings),
            headers={b"Authorization": f"Bearer {key}".encode()} if key else {},
            trust_env=False,
            follow_redirects=False,
            timeout=None,
        )
        self._model = settings.llm_model
        self._seconds = settings.llm_timeout

    async def complete(self, messages: list[dict[str, str]], **options: Any) -> Choice:
        body = {"model": self._model, "temperature": 0, "max_tokens": MAX_ANSWER_TOKENS}
        try:
            # httpx times each read, so a server that trickles would never run out of time.
            with anyio.fail_after(self._seconds):
                response = await self._post(body | options | {"messages": messages})
        except TimeoutError as error:
            raise ServerError(no_reply(self._seconds)) from error
        if not response.is_success:
            cause = refusal(response.status_code, response.text)
            raise Overflow(cause) if cause == TOO_LONG else ServerError(cause)
        try:
            return _Completion.model_validate_json(response.content).choices[0]
        except ValidationError as error:
            raise ServerError(NOT_A_COMPLETION) from error

    async def fill_in(self, form: type[Form], messages: list[dict[str, str]]) -> Form:
        schema = {"name": "answer", "schema": form.model_json_schema()}
        choice = await self.complete(
            messages, response_format={"type": "json_schema", "json_schema": schema}
        )
        if choice.finish_reason == "length":
            raise Overflow("its answer was cut short; its context window may be too small")
        # Without a reasoning parser, a model's thoughts come before its answer.
        found = _JSON_OBJECT.search((choice.message.content or "").rpartition("</think>")[2])
        try:
            return form.model_validate_json(found[0] if found else "")
        except ValidationError as error:
            raise UnusableAnswer("its answer did not follow the JSON schema") from error

    async def _post(self, body: dict[str, Any]) -> httpx.Response:
        pauses = list(_PAUSES_BEFORE_RETRYING)
        while True:
            try:
                response = await self.post("chat/completions", json=body)
                if response.status_code not in _PASSING_TROUBLE or not pauses:
                    return response
            except httpx.RequestError as error:
                if not pauses:
                    raise ServerError(UNREACHABLE) from error
            await anyio.sleep(pauses.pop(0))
