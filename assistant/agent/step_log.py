"""Record each use of a tool, and tell whoever is watching."""

from collections.abc import Callable
from typing import Any

from langchain.agents.middleware import AgentMiddleware
from langchain.agents.middleware.types import ToolCallRequest
from langchain_core.messages import ToolMessage
from langgraph.types import Command

from assistant.agent.answer import Step
from assistant.agent.tool_result import ToolResult, tool_wording
from assistant.agent.wording import Wording
from assistant.core.progress import report


class StepLog(AgentMiddleware):
    def __init__(self, say: Wording, on_step: Callable[[list[Step]], None]) -> None:
        self.steps: list[Step] = []
        self.results: list[ToolResult] = []
        self._say, self._on_step = say, on_step

    def wrap_tool_call(
        self,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], ToolMessage | Command[Any]],
    ) -> ToolMessage | Command[Any]:
        name, arguments = request.tool_call["name"], request.tool_call["args"]
        if name in tool_wording()["tools"]:
            self.steps.append(Step(tool=name, arguments=arguments, description=self._say(name)))
            report(self.steps[-1].description)
            self._on_step(list(self.steps))
        message = handler(request)
        if isinstance(message, ToolMessage) and message.artifact:
            self.results.append(message.artifact)
        return message
