"""One LangChain agent, with the named server's model or the built-in planner behind it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage

from assistant.agent.abilities import Abilities
from assistant.agent.answer import PLANNER, Answer, Step
from assistant.agent.citation_check import CitationCheck
from assistant.agent.middleware import MAX_ROUNDS, ServerBounds, StepLog
from assistant.agent.planner.model import Planner
from assistant.agent.planner.router import Router
from assistant.agent.reply import Citation, Reply, checked_answer
from assistant.agent.tool_result import ToolResult
from assistant.agent.tools import contract_tools
from assistant.agent.tracing import run_untraced
from assistant.agent.wording import Wording, language_of
from assistant.contract.contract import Contract
from assistant.contract.instructions import find_instructions
from assistant.core.errors import ClausewiseError
from assistant.core.llm import ServerError, as_data, names_server, prompt, server_model
from assistant.core.settings import Settings

MAX_QUESTION_CHARS = 4000
_TURNS_REMEMBERED = 6
_REMEMBERED_CHARS = 1500
_REASONING = re.compile(r"\A.*</think>|<think>.*", re.DOTALL)


@dataclass
class Agent:
    abilities: Abilities
    router: Router
    settings: Settings
    contract: Contract
    law: Sequence[str] = ()
    party: str | None = None
    playbook: str | Path | None = None

    def ask(self, question: str, history: Sequence[Answer] = ()) -> Answer:
        if not question.strip():
            raise ClausewiseError("the question is empty")
        if len(question) > MAX_QUESTION_CHARS:
            raise ClausewiseError(f"the question is over {MAX_QUESTION_CHARS:,} characters long")
        return run_untraced(lambda: self._answer(question, list(history)))

    def _answer(self, question: str, history: list[Answer]) -> Answer:
        # A pasted clause may be in another language than the request that opens the question.
        say = Wording(language_of(re.split(r"[:：\n]", question.strip())[0]))
        notices: list[str] = []
        answered_by = PLANNER
        if names_server(self.settings):
            try:
                reply, steps = self._ask_server(question, history, say)
                answered_by = str(self.settings.llm_model)
            except ServerError as error:
                notices.append(say("server_failed", reason=error))
        if answered_by == PLANNER:
            reply, steps = self._ask_planner(question, history, say)
        answer = checked_answer(question, reply, self.contract, self.abilities, say)
        if instructions := find_instructions(self.contract):
            notices.append(say("instructions", where=say.sections(instructions[:5])))
        notices += [*answer.notices, *self.contract.notices]
        answer.steps, answer.answered_by = steps, answered_by
        answer.notices = list(dict.fromkeys(notices))
        return answer

    def _ask_planner(
        self, question: str, history: list[Answer], say: Wording
    ) -> tuple[Reply, list[Step]]:
        planner = Planner(contract=self.contract, router=self.router, say=say, history=history)
        messages, steps = self._run(planner, [HumanMessage(question)], say)
        return messages[-1].response_metadata["reply"], steps

    def _ask_server(
        self, question: str, history: list[Answer], say: Wording
    ) -> tuple[Reply, list[Step]]:
        conversation: list[AnyMessage] = []
        for earlier in history[-_TURNS_REMEMBERED:]:
            asked, said = (as_data(t[:_REMEMBERED_CHARS]) for t in (earlier.question, earlier.text))
            conversation += [HumanMessage(asked), AIMessage(said)]
        conversation.append(HumanMessage(as_data(question)))
        with server_model(self.settings) as model:
            messages, steps = self._run(model, conversation, say, ServerBounds())
        text = _REASONING.sub("", messages[-1].text).strip()
        if not text:
            raise ServerError("its answer was empty")

        results: list[ToolResult] = [
            m.artifact for m in messages if isinstance(m, ToolMessage) and m.artifact
        ]
        quotes = [quote for result in results for quote in result.every_quote()]
        provisions = [provision for result in results for provision in result.every_provision()]
        for earlier in reversed(history):
            quotes += earlier.quotes
            provisions += earlier.provisions
        check = CitationCheck(self.contract, self.abilities, say, question, quotes, provisions)
        reply = check.read(text)
        if messages[-1].response_metadata.get("finish_reason") == "length":
            reply.notices.append(say("cut_off"))
        if not results:
            reply.notices.append(say("no_tools_used"))
        reply.notices += _left_unsaid(reply, results, say)
        return reply, steps

    def _run(
        self,
        model: BaseChatModel,
        messages: list[AnyMessage],
        say: Wording,
        *bounds: AgentMiddleware,
    ) -> tuple[list[AnyMessage], list[Step]]:
        log = StepLog(say)
        agent = create_agent(
            model,
            contract_tools(self.abilities, self.contract, self.law, self.party, self.playbook),
            system_prompt=prompt("agent_system.txt"),
            middleware=[log, *bounds],
        )
        state = agent.invoke(
            {"messages": [*messages]},
            {"recursion_limit": 2 * MAX_ROUNDS + 2, "max_concurrency": 1},
        )
        return state["messages"], log.steps


def _left_unsaid(reply: Reply, results: Sequence[ToolResult], say: Wording) -> list[str]:
    """Whatever a model was talked into, it can't hide a conflict or a gap that a tool reported."""
    cited = {part.provision.citation for part in reply.parts if isinstance(part, Citation)}
    conflicts = [
        f"{say.section(finding.quote)} ({finding.citation})"
        for result in results
        for finding in result.findings
        if finding.quote and finding.provision
        if finding.label == "conflict" and finding.provision.citation not in cited
    ]
    notices = [say("conflicts_left_out", conflicts=say.listed(conflicts))] if conflicts else []
    return notices + [notice for result in results for notice in result.notices]
