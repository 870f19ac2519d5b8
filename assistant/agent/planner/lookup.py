"""Answer from the contract's own words: by clause type where there is one, and by search."""

import re
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from itertools import groupby

from assistant.agent.clause_types import wording_of
from assistant.agent.planner.request import Call, Plan, Request, Topic
from assistant.agent.quoting import overlap, with_its_list, with_its_neighbours
from assistant.agent.reply import Reply
from assistant.agent.tool_result import ToolResult
from assistant.contract.characters import one_line
from assistant.contract.contract import Contract, Quote
from assistant.contract.search import LEAST_ANSWER
from assistant.core.quantities import find_quantities
from assistant.extraction.clauses import LIKELY, Clause

CLOSE = 0.25
"""The chance from which a sentence is offered as an answer, and not merely as the nearest."""
_AGAINST_THE_EXTRACTOR = 1.5
"""How many times likelier than usual a passage must be, where its type was not found."""
_MOST_PASSAGES = 3
_MOST_CLAUSES = 5
_UNIT = re.compile(r"(?<=\d )(?:day|week|month|year)s?\b")


@dataclass
class Evidence:
    topic: Topic
    clauses: list[Clause] = field(default_factory=list)
    """Of the topic's type, as far as the extractor is sure."""
    beside: list[Clause] = field(default_factory=list)
    doubtful: list[Clause] = field(default_factory=list)
    passages: list[Clause] = field(default_factory=list)
    was_extracted: bool = False

    def quotes(self) -> list[Quote]:
        return [found.quote for found in self.clauses or [*self.doubtful, *self.passages]]

    def outsider(self) -> Quote | None:
        """The type is a guess at what was meant, so the search's best gets a say as well."""
        best = self.passages[0].quote if self.passages and self.clauses else None
        return best if best and not any(overlap(best, c.quote) for c in self.clauses) else None


def gather(request: Request) -> Generator[list[Call], list[ToolResult], list[Evidence]]:
    topics = request.topics
    wanted = list(dict.fromkeys(name for topic in topics for name in _types(topic)))
    calls: list[Call] = [("search_contract", {"question": topic.question}) for topic in topics]
    extracts = bool(wanted)
    if extracts:
        calls.append(("extract_clauses", {"types": wanted}))
    results = yield calls
    extracted = results[-1].clauses if extracts else []
    looked_for = set(wanted) - set(results[-1].unchecked)
    gathered = []
    for topic, result in zip(topics, results, strict=False):
        evidence = Evidence(topic, was_extracted=topic.clause_type in looked_for)
        own = [clause for clause in extracted if clause.type == topic.clause_type]
        sure = [clause for clause in extracted if clause.confidence >= LIKELY]
        evidence.clauses = sorted(
            (clause for clause in own if clause.confidence >= LIKELY),
            key=lambda clause: -_standing(request.contract, clause, result.clauses),
        )
        evidence.beside = [clause for clause in sure if clause.type in _types(topic)[1:]]
        best = max((passage.confidence for passage in result.clauses), default=0)
        if not evidence.was_extracted or best >= _AGAINST_THE_EXTRACTOR * LEAST_ANSWER:
            evidence.passages = result.clauses[:_MOST_PASSAGES]
        evidence.doubtful = [] if evidence.clauses else own[:1]
        gathered.append(evidence)
    return gathered


def look_up(request: Request) -> Plan:
    gathered = yield from gather(request)
    reply = Reply()
    leads = []
    for evidence in gathered:
        leads += [_lead(request, evidence)]
        leads += [stated(request, clauses) for clauses in by_type(evidence.beside).values()]
    for lead in dict.fromkeys(leads):
        reply.line(lead)
    for evidence in gathered:
        most = _MOST_PASSAGES - 1 if evidence.outsider() else _MOST_CLAUSES
        quotes = evidence.quotes()[:most]
        if not evidence.clauses:
            quotes = [with_its_neighbours(request.contract, quote) for quote in quotes]
        show(request, reply, quotes)
        if (outsider := evidence.outsider()) and not reply.has_quoted(outsider):
            reply.paragraph(request.say("also_close"))
            show(request, reply, [outsider])
    for evidence in gathered:
        show(request, reply, [clauses[0].quote for clauses in by_type(evidence.beside).values()])
    return reply


def show(request: Request, reply: Reply, quotes: Iterable[Quote]) -> None:
    for quote in quotes:
        for part in with_its_list(request.contract, quote):
            if not reply.has_quoted(part):
                reply.paragraph(part)


def place(request: Request, quote: Quote) -> str:
    """ "section 3.1 (Salary)"."""
    section = request.contract.section_at(quote.start)
    where, heading = request.say.section(quote), one_line(section.heading) if section else ""
    return f"{where} ({heading})" if heading not in where else where


def by_type(clauses: list[Clause]) -> dict[str, list[Clause]]:
    return {name: list(group) for name, group in groupby(clauses, lambda clause: clause.type)}


def _standing(contract: Contract, clause: Clause, passages: list[Clause]) -> float:
    """A form annexed to the contract may have a governing law of its own, which is not meant."""
    answering = max((p.confidence for p in passages if overlap(p.quote, clause.quote)), default=0)
    is_annexed = any(
        section.kind == "schedule" and section.start <= clause.quote.start < section.end
        for section in contract.sections
    )
    return clause.confidence + 2 * answering - is_annexed


def _types(topic: Topic) -> list[str]:
    name = topic.clause_type
    return [name, *wording_of(name).beside] if name else []


def _lead(request: Request, evidence: Evidence) -> str:
    """Never "yes" or "no": "Can we assign?" and "Is assignment barred?" find the same clause."""
    say = request.say
    if evidence.clauses:
        return stated(request, evidence.clauses)
    kind = evidence.topic.clause_type
    name = wording_of(kind).name[say.language] if kind else ""
    if not evidence.quotes():
        if evidence.was_extracted:
            return say("type_not_found", name=name)
        key = "nothing_found" if len(request.topics) == 1 else "nothing_found_on"
        return say(key, question=evidence.topic.question)
    first = evidence.quotes()[0]
    if evidence.was_extracted:
        return say("type_unsure", name=name, where=place(request, first))
    if evidence.passages[0].confidence < CLOSE:
        return say("nearest", where=place(request, first))
    words = one_line(first.text)
    stated_figures = [words[q.start : q.end] for q in find_quantities(words) if q.unit != "times"]
    figures = say.listed(stated_figures[:3])
    key = "likeliest_with_figures" if figures else "likeliest"
    return say(key, where=place(request, first), figures=figures)


def stated(request: Request, clauses: list[Clause]) -> str:
    """One line for the clauses of one type: their value if they agree on one, and their place."""
    say, clause_type = request.say, wording_of(clauses[0].type)
    name = clause_type.name[say.language]
    values = {clause.value for clause in clauses if clause.value}
    is_extracted = clauses[0].found_by == "extractor"
    if len(values) == 1 and clause_type.value and is_extracted:
        where = say.sections(clause.quote for clause in clauses if clause.value)
        value = values.pop()
        if value in ("perpetual", "indefinite"):
            return say("stated", statement=say(value), where=where)
        is_date = clause_type.date and not re.search(r"[a-z]s?$", value)
        statement = (clause_type.date if is_date else clause_type.value)[say.language]
        statement = statement.format(value=_UNIT.sub(lambda unit: say(unit[0]), value))
        return say("stated", statement=statement, where=where)
    if clauses[0].type in ("Document Name", "Parties"):
        placed = sorted(clauses, key=lambda clause: clause.quote.start)
        names = [c.value for c in placed if c.value] or [one_line(c.quote.text) for c in placed]
        return say("named", name=name, names="; ".join(dict.fromkeys(names)))
    in_order = sorted((clause.quote for clause in clauses), key=lambda quote: quote.start)
    key = "type_found" if is_extracted else "type_described"
    return say(key, name=name, where=say.sections(in_order))
