"""One LangChain agent, with the named server's model or the built-in planner behind it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AnyMessage, HumanMessage

from assistant.agent.abilities import Abilities
from assistant.agent.answer import Answer, Step
from assistant.agent.bounds import MAX_ROUNDS, ServerBounds
from assistant.agent.grounding import LookFirst
from assistant.agent.planner.model import Planner
from assistant.agent.planner.router import Router
from assistant.agent.reply import Reply, checked_answer
from assistant.agent.server_turn import ServerTurn
from assistant.agent.step_log import StepLog
from assistant.agent.streaming import streaming
from assistant.agent.tools import contract_tools
from assistant.agent.tracing import run_untraced
from assistant.agent.wording import Wording, language_of
from assistant.contract.contract import Contract
from assistant.contract.instructions import find_instructions
from assistant.core.errors import ClausewiseError
from assistant.core.llm import ServerError, names_server, prompt, server_model
from assistant.core.settings import Settings

MAX_QUESTION_CHARS = 4000


@dataclass
class Agent:
    abilities: Abilities
    router: Router
    settings: Settings
    contract: Contract
    law: Sequence[str] = ()
    party: str | None = None
    playbook: str | Path | None = None
    on_draft: Callable[[Answer], None] | None = None

    def ask(self, question: str, history: Sequence[Answer] = ()) -> Answer:
        if len(question) > MAX_QUESTION_CHARS:
            raise ClausewiseError(f"the question is over {MAX_QUESTION_CHARS:,} characters long")
        return run_untraced(lambda: self._answer(question, list(history)))

    def _answer(self, question: str, history: list[Answer]) -> Answer:
        # A pasted clause may be in another language than the request that opens the question.
        say = Wording(language_of(re.split(r"[:：\n]", question.strip())[0]))
        notices: list[str] = []
        answer = None
        if names_server(self.settings):
            try:
                answer = self._ask_server(question, history, say)
            except ServerError as error:
                notices.append(say("server_failed", reason=error))
        answer = answer or self._ask_planner(question, history, say)
        if instructions := find_instructions(self.contract):
            notices.append(say("instructions", where=say.sections(instructions[:5])))
        answer.notices = list(dict.fromkeys([*notices, *answer.notices, *self.contract.notices]))
        return answer

    def _ask_planner(self, question: str, history: list[Answer], say: Wording) -> Answer:
        def checked(reply: Reply, steps: list[Step]) -> Answer:
            answer = checked_answer(question, reply, self.contract, self.abilities, say)
            return answer.model_copy(update={"steps": steps})

        log = StepLog(say, lambda steps: self._show(checked(Reply(), steps)))
        last = self._run(self._planner(history, say), [HumanMessage(question)], log)
        return checked(last.response_metadata["reply"], log.steps)

    def _ask_server(self, question: str, history: list[Answer], say: Wording) -> Answer:
        turn = ServerTurn(self.contract, self.abilities, say, question, history)
        name = str(self.settings.llm_model)

        def checked(reply: Reply, steps: list[Step]) -> Answer:
            answer = checked_answer(question, reply, self.contract, self.abilities, say)
            return answer.model_copy(update={"steps": list(steps), "answered_by": name})

        @lru_cache(maxsize=1)  # Only a text that has changed is checked and shown.
        def show_text(text: str) -> None:
            # What is written before any tool has answered is a preamble, or a guess.
            if self.on_draft and log.results:
                self._show(checked(turn.draft(text, log.results), log.steps))

        log = StepLog(say, lambda steps: self._show(checked(Reply(), steps)))
        look_first = LookFirst(self._planner(history, say), question)
        with server_model(self.settings) as model, streaming(model, show_text) as stream:
            last = self._run(model, turn.conversation(), log, look_first, ServerBounds(), stream)
        return checked(turn.reply(last, log.results), log.steps)

    def _planner(self, history: list[Answer], say: Wording) -> Planner:
        return Planner(contract=self.contract, router=self.router, say=say, history=history)

    def _show(self, draft: Answer) -> None:
        if self.on_draft:
            self.on_draft(draft)

    def _run(
        self, model: BaseChatModel, messages: list[AnyMessage], *middleware: AgentMiddleware
    ) -> AnyMessage:
        agent = create_agent(
            model,
            contract_tools(self.abilities, self.contract, self.law, self.party, self.playbook),
            system_prompt=prompt("agent_system.txt"),
            middleware=middleware,
        )
        state = agent.invoke(
            {"messages": [*messages]},
            {"recursion_limit": 2 * MAX_ROUNDS + 2, "max_concurrency": 1},
        )
        last: AnyMessage = state["messages"][-1]
        return last
