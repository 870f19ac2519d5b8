"""Hold a server's model to a few well-formed steps, and its messages to a small window."""

import json
import re
from collections.abc import Callable, Sequence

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


class ServerBounds(AgentMiddleware):
    def __init__(self) -> None:
        self._room = MAX_MESSAGE_BYTES

    def wrap_model_call(self, request: ModelRequest, handler: Handler) -> ModelResponse:
        turn = request.messages[_question_at(request.messages) :]
        is_last = sum(isinstance(message, AIMessage) for message in turn) >= MAX_ROUNDS
        if is_last:
            request = request.override(tool_choice="none")
        for attempt in range(_ATTEMPTS):
            advice = "agent_last_step.txt" if is_last else "agent_retry.txt" if attempt else None
            reply = self._reply(request, handler, advice)
            is_call_as_text = not reply.tool_calls and CALL_AS_TEXT.search(reply.text)
            if is_last and (reply.tool_calls or reply.invalid_tool_calls or is_call_as_text):
                raise ServerError(f"it had no answer after {MAX_ROUNDS} rounds of tool calls")
            # Left alone, a call with malformed arguments would end the run in silence.
            if not (reply.invalid_tool_calls or is_call_as_text):
                calls = reply.tool_calls[:MAX_CALLS_A_ROUND]
                return ModelResponse([reply.model_copy(update={"tool_calls": calls})])
        if is_call_as_text:
            raise ServerError(f"its tool calls arrive as plain text; {NEEDS_TOOL_CALLS}")
        raise ServerError(f"its tool calls were malformed {_ATTEMPTS} times in a row")

    def _reply(self, request: ModelRequest, handler: Handler, advice: str | None) -> AIMessage:
        """Bytes only estimate tokens, so a refusal for length is met with half as much."""
        ending = [HumanMessage(prompt(advice))] if advice else []
        while True:
            messages = _fitted(request.messages, self._room)
            try:
                (reply,) = handler(request.override(messages=[*messages, *ending])).result
            except openai.APIStatusError as error:
                self._room = _size(messages) // 2
                can_shrink = _fitted(request.messages, self._room) != messages
                if can_shrink and refusal(error.status_code, error.message) == TOO_LONG:
                    continue
                raise
            assert isinstance(reply, AIMessage)
            return reply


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
