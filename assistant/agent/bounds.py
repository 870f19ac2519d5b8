"""Hold a server's model to a few well-formed steps, and its messages to a small window."""

import json
import re
from collections.abc import Callable, Sequence
from string import Template

import openai
from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage

from assistant.core.llm import NEEDS_TOOL_CALLS, TOO_LONG, ServerError, prompt, refusal

MAX_ROUNDS = 6
MAX_CALLS_A_ROUND = 4
MAX_MESSAGE_BYTES = 15_000
"""With the system prompt, the tools and the answer, this fits a window of 8,000 tokens."""
CALL_AS_TEXT = re.compile(
    r"<tool_call>|\[TOOL_CALLS\]|<function=|<\|python_tag\|>|\{\s*\"name\"\s*:\s*\"\w+\"\s*,"
)
_ATTEMPTS = 3

Handler = Callable[[ModelRequest], ModelResponse]
Arrangement = Callable[[list[AnyMessage]], list[AnyMessage]]


class ServerBounds(AgentMiddleware):
    def __init__(self) -> None:
        self._room = MAX_MESSAGE_BYTES

    def wrap_model_call(self, request: ModelRequest, handler: Handler) -> ModelResponse:
        if sum(isinstance(message, AIMessage) for message in _turn(request.messages)) < MAX_ROUNDS:
            reply = self._well_formed_reply(request, handler)
            answered = _answered(_fitted(request.messages, self._room))
            calls = [c for c in reply.tool_calls if (c["name"], c["args"]) not in answered]
            if calls or not reply.tool_calls:
                update = {"tool_calls": calls[:MAX_CALLS_A_ROUND]}
                return ModelResponse([reply.model_copy(update=update)])
        # It is out of rounds, or going round in circles.
        reply = self._reply(request.override(tools=[]), handler, _without_tools)
        if reply.tool_calls or reply.invalid_tool_calls or CALL_AS_TEXT.search(reply.text):
            raise ServerError("it kept calling tools, and gave no answer")
        return ModelResponse([reply])

    def _well_formed_reply(self, request: ModelRequest, handler: Handler) -> AIMessage:
        """Left alone, a call with malformed arguments would end the run in silence."""
        for attempt in range(_ATTEMPTS):
            reply = self._reply(request, handler, _with_advice if attempt else list)
            is_call_as_text = not reply.tool_calls and CALL_AS_TEXT.search(reply.text)
            if not (reply.invalid_tool_calls or is_call_as_text):
                return reply
        if is_call_as_text:
            raise ServerError(f"its tool calls arrive as plain text; {NEEDS_TOOL_CALLS}")
        raise ServerError(f"its tool calls were malformed {_ATTEMPTS} times in a row")

    def _reply(self, request: ModelRequest, handler: Handler, arrange: Arrangement) -> AIMessage:
        """Bytes only estimate tokens, so a refusal for length is met with half as much."""
        while True:
            messages = _fitted(request.messages, self._room)
            try:
                (reply,) = handler(request.override(messages=arrange(messages))).result
            except openai.APIStatusError as error:
                self._room = _size(messages) // 2
                can_shrink = _fitted(request.messages, self._room) != messages
                if can_shrink and refusal(error.status_code, error.message) == TOO_LONG:
                    continue
                raise
            assert isinstance(reply, AIMessage)
            return reply


def _with_advice(messages: list[AnyMessage]) -> list[AnyMessage]:
    return [*messages, HumanMessage(prompt("agent_retry.txt"))]


def _without_tools(messages: list[AnyMessage]) -> list[AnyMessage]:
    """Shown its own calls, a small model copies them, even under `tool_choice="none"`."""
    asked, *turn = _turn(messages)
    results = "\n".join(message.text for message in turn if _is_kept_result(message))
    last = Template(prompt("agent_last_step.txt")).substitute(results=results, question=asked.text)
    return [*messages[: _question_at(messages)], HumanMessage(last)]


def _answered(messages: Sequence[AnyMessage]) -> list[tuple[str, dict[str, object]]]:
    """This turn's calls whose results the model can still see."""
    turn = _turn(messages)
    calls = [call for each in turn if isinstance(each, AIMessage) for call in each.tool_calls]
    results = [message for message in turn if isinstance(message, ToolMessage)]
    pairs = zip(calls, results, strict=False)
    return [(call["name"], call["args"]) for call, result in pairs if _is_kept_result(result)]


def _is_kept_result(message: AnyMessage) -> bool:
    return isinstance(message, ToolMessage) and message.text != prompt("agent_dropped_result.txt")


def _turn(messages: Sequence[AnyMessage]) -> Sequence[AnyMessage]:
    return messages[_question_at(messages) :]


def _fitted(messages: Sequence[AnyMessage], room: int) -> list[AnyMessage]:
    """The oldest turns go first, and then this turn's oldest tool results, but never the last."""
    kept = list(messages)
    while _size(kept) > room and _question_at(kept) > 0:
        del kept[:2]
    for position, message in enumerate(kept[:-1]):
        if isinstance(message, ToolMessage) and _size(kept) > room:
            dropped = prompt("agent_dropped_result.txt")
            kept[position] = message.model_copy(update={"content": dropped})
    return kept


def _question_at(messages: Sequence[AnyMessage]) -> int:
    return max(i for i, message in enumerate(messages) if isinstance(message, HumanMessage))


def _size(messages: Sequence[AnyMessage]) -> int:
    calls = [message.tool_calls for message in messages if isinstance(message, AIMessage)]
    texts = [json.dumps(calls, ensure_ascii=False), *(message.text for message in messages)]
    return sum(len(text.encode()) for text in texts)
