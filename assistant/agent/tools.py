"""The toolbox as typed LangChain tools."""

from collections.abc import Callable, Sequence
from inspect import signature
from pathlib import Path
from string import Template
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool, ToolException
from pydantic import ConfigDict, Field, create_model

from assistant.agent.abilities import Abilities
from assistant.agent.clause_types import clause_types
from assistant.agent.tool_result import ToolResult, for_model, tool_wording
from assistant.agent.toolbox import Toolbox
from assistant.agent.tracing import tracing_off
from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.review.playbook import load_playbook
from assistant.review.sides import choose_side

_LONGEST_ERROR = 300


class _UntracedTool(StructuredTool):
    """Used alone, a tool is a run of its own, which the environment could have uploaded."""

    def run(self, *args: Any, **kwargs: Any) -> Any:
        with tracing_off():
            return super().run(*args, **kwargs)

    async def arun(self, *args: Any, **kwargs: Any) -> Any:
        with tracing_off():
            return await super().arun(*args, **kwargs)


def contract_tools(
    abilities: Abilities,
    contract: Contract,
    law: Sequence[str] = (),
    party: str | None = None,
    playbook: str | Path | None = None,
) -> list[BaseTool]:
    """Each returns JSON for a model, and a `ToolResult` as its message's artifact."""
    # A mistake in either is the caller's to see, and not the model's.
    if party is not None:
        choose_side(contract, party)
    if playbook is not None:
        load_playbook(playbook)
    toolbox = Toolbox(abilities, contract, law, party, playbook)
    types = ", ".join([*clause_types(), *(own.name for own in abilities.own_types())])
    return [
        _tool(name, getattr(toolbox, name), contract, types) for name in tool_wording()["tools"]
    ]


def _tool(name: str, work: Callable[..., ToolResult], contract: Contract, types: str) -> BaseTool:
    wording = {
        key: Template(words).substitute(clause_types=types)
        for key, words in tool_wording()["tools"][name].items()
    }
    fields: dict[str, Any] = {
        key: (p.annotation, Field(... if p.default is p.empty else None, description=wording[key]))
        for key, p in signature(work).parameters.items()
    }
    if "skip" in wording:
        fields["skip"] = (int, Field(0, ge=0, description=wording["skip"]))

    def run(skip: int = 0, **arguments: object) -> tuple[str, ToolResult]:
        try:
            result = work(**arguments)
        except ClausewiseError as error:
            raise ToolException(str(error)[:_LONGEST_ERROR]) from error
        return for_model(contract, result, skip), result

    # Models often send the section 8.2 as a number.
    config = ConfigDict(coerce_numbers_to_str=True)
    return _UntracedTool(
        name=name,
        description=wording["description"],
        args_schema=create_model(name, __config__=config, **fields),
        func=run,
        response_format="content_and_artifact",
        handle_tool_error=True,
    )
