"""One question put to the server's model: what it is told, and what is kept of its answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage

from assistant.agent.abilities import Abilities
from assistant.agent.answer import Answer
from assistant.agent.bounds import CALL_AS_TEXT
from assistant.agent.citation_check import CitationCheck, settled
from assistant.agent.figures import unread_figures
from assistant.agent.quoting import with_its_list
from assistant.agent.reply import Citation, Reply
from assistant.agent.tool_result import ToolResult
from assistant.agent.wording import Wording
from assistant.contract.contract import Contract, Quote
from assistant.core.llm import ServerError, as_data

_TURNS_REMEMBERED = 6
_REMEMBERED_CHARS = 1500
_REASONING = re.compile(r"\A.*</think>|<think>.*", re.DOTALL)


@dataclass(frozen=True)
class ServerTurn:
    contract: Contract
    library: Abilities
    say: Wording
    question: str
    history: Sequence[Answer]

    def conversation(self) -> list[AnyMessage]:
        messages: list[AnyMessage] = []
        for earlier in self.history[-_TURNS_REMEMBERED:]:
            asked, said = (as_data(t[:_REMEMBERED_CHARS]) for t in (earlier.question, earlier.text))
            messages += [HumanMessage(asked), AIMessage(said)]
        return [*messages, HumanMessage(as_data(self.question))]

    def draft(self, text: str, results: Sequence[ToolResult]) -> Reply:
        """As much of an unfinished answer as can be checked already."""
        prose = CALL_AS_TEXT.split(_REASONING.sub("", text), maxsplit=1)[0]
        return self._check(results).read(settled(prose.lstrip()))

    def reply(self, message: AnyMessage, results: Sequence[ToolResult]) -> Reply:
        text = _REASONING.sub("", message.text).strip()
        if not text:
            raise ServerError("its answer was empty")
        reply = self._check(results).read(text)
        read = [quote for result in results for quote in result.every_quote()]
        if read and not (reply.notices or any(isinstance(part, Quote) for part in reply.parts)):
            # An answer with no words to check it against is of little use to a lawyer.
            reply.paragraph(self.say("also_close"))
            for quote in with_its_list(self.contract, read[0]):
                reply.line(quote)
        if message.response_metadata.get("finish_reason") == "length":
            reply.notices.append(self.say("cut_off"))
        if not results:
            reply.notices.append(self.say("no_tools_used"))
        prose = " ".join(part for part in reply.parts if isinstance(part, str))
        if figures := unread_figures(prose, self._passages(reply, results)):
            reply.notices.append(self.say("unread_figures", figures=self.say.listed(figures)))
        reply.notices += self._left_unsaid(reply, results)
        return reply

    def _check(self, results: Sequence[ToolResult]) -> CitationCheck:
        quotes = [quote for result in results for quote in result.every_quote()]
        provisions = [provision for result in results for provision in result.every_provision()]
        for earlier in reversed(self.history):
            quotes += earlier.quotes
            provisions += earlier.provisions
        return CitationCheck(
            self.contract, self.library, self.say, self.question, quotes, provisions
        )

    def _passages(self, reply: Reply, results: Sequence[ToolResult]) -> Iterator[str]:
        """Not the model's earlier prose: a figure that it made up then is no better now."""
        check = self._check(results)
        yield from (self.question, *(earlier.question for earlier in self.history))
        for quote in (*check.quotes, *(part for part in reply.parts if isinstance(part, Quote))):
            yield from (quote.section or "", *(q.text for q in with_its_list(self.contract, quote)))
        yield from (f"{p.citation} {p.digest} {p.text or ''}" for p in check.provisions)
        for result in results:
            yield from (clause.value or "" for clause in result.clauses)
            yield from (finding.explanation for finding in result.findings)

    def _left_unsaid(self, reply: Reply, results: Sequence[ToolResult]) -> list[str]:
        """Whatever a model was talked into, it can't hide what a review reported."""
        say = self.say
        cited = {part.provision.citation for part in reply.parts if isinstance(part, Citation)}
        findings = [finding for result in results for finding in result.findings]
        conflicts = [
            f"{say.section(f.quote) if f.quote else f.title} ({f.citation})"
            for f in findings
            if f.provision and f.label == "conflict" and f.provision.citation not in cited
        ]
        breaches = [
            f"{f.title} ({say.section(f.quote)})" if f.quote else f.title
            for f in findings
            if f.label in ("broken", "missing") and not (f.quote and reply.touches(f.quote))
        ]
        notices = [say("conflicts_left_out", conflicts=say.listed(conflicts))] if conflicts else []
        notices += [say("breaches_left_out", breaches=say.listed(breaches))] if breaches else []
        return notices + [notice for result in results for notice in result.notices]
