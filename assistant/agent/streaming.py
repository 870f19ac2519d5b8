"""Read a server's replies as they are written, and hang up when they are no longer wanted."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import aclosing, contextmanager
from typing import Any

from anyio.from_thread import BlockingPortal, start_blocking_portal
from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AIMessageChunk, InvalidToolCall, ToolCall
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_core.messages.tool import invalid_tool_call, tool_call

from assistant.agent.tracing import tracing_off
from assistant.core.llm import MAX_ANSWER_TOKENS, NOT_A_COMPLETION, ServerError
from assistant.core.progress import report

_REFRESH_SECONDS = 0.1
_MOST_CHUNKS = 4 * MAX_ANSWER_TOKENS
"""For a server that ignores `max_tokens`."""


class Streaming(AgentMiddleware):
    """Makes the model's call itself, on an event loop, since a blocking read can't be cancelled.

    The waiting thread reports progress, so a listener can stop the run even before the first word.
    """

    def __init__(self, portal: BlockingPortal, on_text: Callable[[str], None]) -> None:
        self._portal, self._on_text = portal, on_text

    def wrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]
    ) -> ModelResponse:
        chunks: list[AIMessageChunk] = []
        reading = self._portal.start_task_soon(_read, request, chunks)
        try:
            while True:
                text = "".join(chunk.text for chunk in chunks[:])
                report("Writing" if text else "Waiting for the language model")
                self._on_text(text)
                if wait([reading], _REFRESH_SECONDS).done:
                    reading.result()
                    return ModelResponse([_whole(chunks)])
        finally:
            reading.cancel()


@contextmanager
def streaming(model: Any, on_text: Callable[[str], None]) -> Iterator[Streaming]:
    """`on_text` is given the whole of the current reply so far, many times a second."""
    # This second timer would end a slow first prompt at two minutes, whatever the user allows.
    model.stream_chunk_timeout = None
    with start_blocking_portal() as portal:
        try:
            yield Streaming(portal, on_text)
        finally:
            portal.call(model.root_async_client.close)


async def _read(request: ModelRequest, chunks: list[AIMessageChunk]) -> None:
    model = request.model.bind_tools(request.tools) if request.tools else request.model
    messages = [*filter(None, [request.system_message]), *request.messages]
    stream: Any = model.astream(messages)
    try:
        with tracing_off():
            async with aclosing(stream):
                async for chunk in stream:
                    chunks.append(chunk)
                    if len(chunks) > _MOST_CHUNKS:
                        raise ServerError("its reply did not end")
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # ChatOpenAI trusts a 200 to be a completion, and trips over a login page.
        raise ServerError(NOT_A_COMPLETION) from error


def _whole(chunks: list[AIMessageChunk]) -> AIMessage:
    reasons = [chunk.response_metadata.get("finish_reason") for chunk in chunks]
    if not (reason := next(filter(None, reasons), None)):
        raise ServerError("its reply broke off")
    reply = add_ai_message_chunks(*chunks)
    calls: list[ToolCall] = []
    malformed: list[InvalidToolCall] = []
    # LangChain would close half-written JSON by guesswork, and run the tool on half an argument.
    for position, call in enumerate(reply.tool_call_chunks):
        name, id_ = call["name"] or "", call["id"] or f"call_{position}"
        try:
            arguments = json.loads(call["args"] or "{}")
        except ValueError:
            arguments = None
        if isinstance(arguments, dict):
            calls.append(tool_call(name=name, args=arguments, id=id_))
        else:
            malformed.append(invalid_tool_call(name=name, args=call["args"], id=id_))
    return AIMessage(
        reply.text,
        tool_calls=calls,
        invalid_tool_calls=malformed,
        response_metadata={"finish_reason": reason},
    )
