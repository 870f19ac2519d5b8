"""Keep a server's model from answering about a contract that it has not looked at."""

from collections.abc import Callable

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, HumanMessage

from assistant.agent.planner.model import Planner


class LookFirst(AgentMiddleware):
    """If the model's first move is to answer, the planner's first tool calls take its place.

    `tool_choice="required"` is no remedy: llama-server then only forbids the model to stop, and a
    small one invents until its tokens run out.
    """

    def __init__(self, planner: Planner, question: str) -> None:
        self._planner, self._question = planner, question

    def wrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]
    ) -> ModelResponse:
        response = handler(request)
        (reply,) = response.result
        is_first = isinstance(request.messages[-1], HumanMessage)
        if is_first and isinstance(reply, AIMessage) and not reply.tool_calls:
            planned = self._planner.invoke([HumanMessage(self._question)])
            if planned.tool_calls:
                return ModelResponse([planned])
        return response
