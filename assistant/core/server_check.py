"""Find out whether the named server does what the judge and the agent need of it."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, Literal

import anyio
import yaml
from pydantic import BaseModel

from assistant.core.completions import Completions, UnusableAnswer
from assistant.core.llm import NEEDS_TOOL_CALLS, ServerError, prompt
from assistant.core.settings import Settings

_CALL_AS_TEXT = re.compile(r"<tool_call>|\[TOOL_CALLS\]|<function=|read_section[\"']?\s*[,(]")


class _YesOrNo(BaseModel):
    answer: Literal["yes", "no"]


def check_server(settings: Settings) -> dict[str, str | None]:
    """For chat, schemas and tools, what is wrong, or None. Without chat, the rest is not tried."""
    return anyio.run(_check, Completions(settings))


async def _check(server: Completions) -> dict[str, str | None]:
    words = yaml.safe_load(prompt("server_check.yaml"))

    async def fault(check: Callable[[Completions, Any], Awaitable[None]]) -> str | None:
        try:
            await check(server, words)
        except ServerError as error:
            return str(error)
        return None

    async with server:
        if cause := await fault(_chat):
            return {"chat": cause}
        return {"chat": None, "schemas": await fault(_schemas), "tools": await fault(_tools)}


async def _chat(server: Completions, words: Any) -> None:
    await server.complete(_asking(words["chat"]), max_tokens=8)


async def _schemas(server: Completions, words: Any) -> None:
    try:
        await server.fill_in(_YesOrNo, _asking(words["schema"]))
    except UnusableAnswer as error:
        raise ServerError(f"{error}; the server must support response_format") from error


async def _tools(server: Completions, words: Any) -> None:
    tools = [{"type": "function", "function": words["tool"]}]
    reply = (await server.complete(_asking(words["tools"]), tools=tools)).message
    if reply.tool_calls:
        return
    if _CALL_AS_TEXT.search(reply.content or ""):
        raise ServerError(f"its tool calls arrive as plain text; {NEEDS_TOOL_CALLS}")
    raise ServerError(
        "it takes tools, but the model called none; use a larger model, or a --chat-template "
        "that passes tools to it"
    )


def _asking(question: str) -> list[dict[str, str]]:
    return [{"role": "user", "content": question}]
