"""The plan for each thing that can be asked for."""

from collections.abc import Callable

from assistant.agent.planner import law
from assistant.agent.planner.lookup import CLOSE, by_type, gather, look_up, place, show, stated
from assistant.agent.planner.phrasings import Act
from assistant.agent.planner.request import Plan, Request, Topic
from assistant.agent.quoting import locate
from assistant.agent.reply import Reply
from assistant.agent.toolbox import outline
from assistant.extraction.clauses import KEY_TERMS

_ALIKE = 0.15
_MOST_PIECES = 4
_MOST_HEADINGS = 40
_QUOTED_IN_A_SUMMARY = ("Expiration Date", "Renewal Term", "Termination For Convenience")


def plan_for(request: Request) -> Plan:
    return _PLANS[request.act](request)


def _summary(request: Request) -> Plan:
    say, contract = request.say, request.contract
    (result,) = yield [("extract_clauses", {})]
    reply = Reply(notices=result.notices)
    clauses = by_type(result.clauses)
    for name in filter(KEY_TERMS.__contains__, clauses):
        reply.line(stated(request, clauses[name]))
    if others := [name for name in clauses if name not in KEY_TERMS]:
        reply.paragraph(say("other_clauses"))
        for name in others:
            reply.line("- " + stated(request, clauses[name]))
    if headings := outline(contract):
        reply.paragraph(say("outline", headings=_some(headings)))
    show(request, reply, [clauses[n][0].quote for n in _QUOTED_IN_A_SUMMARY if n in clauses])
    # No clause type covers the price; and with no types at all, search stands in for them.
    subjects = ["on_payment", *([] if clauses else ["on_term", "on_breach", "on_disputes"])]
    results = yield [("search_contract", {"question": say(subject)}) for subject in subjects]
    for subject, found in zip(subjects, results, strict=True):
        if found.clauses and not reply.has_quoted(found.clauses[0].quote):
            reply.paragraph(say("closest_to", question=say(subject)))
            show(request, reply, [found.clauses[0].quote])
    if not reply.parts:
        reply.paragraph(say("nothing_found"))
    return reply


def _show_section(request: Request) -> Plan:
    say, reply = request.say, Reply()
    (result,) = yield [("read_section", {"reference": request.section})]
    section = request.contract.find_section(request.section or "")
    if not section or not result.quotes:
        reply.paragraph(say("no_section", reference=request.section))
        if result.choices:
            reply.line(say("outline", headings=_some(result.choices)))
        return reply
    whole = request.contract.quote(section.start, section.end)
    reply.paragraph(say("reads", where=place(request, whole)))
    for quote in result.quotes[:_MOST_PIECES]:
        reply.paragraph(quote)
    if rest := result.quotes[_MOST_PIECES:]:
        reply.paragraph(say("goes_on", count=rest[-1].end - rest[0].start))
    return reply


def _more(request: Request) -> Plan:
    """The smallest section that shows more than was quoted."""
    last = request.earlier[0] if request.earlier else None
    holders = [
        section
        for section in request.contract.sections
        if last
        and section.start <= last.start < section.end
        and request.contract.text[section.start : section.end].strip() not in last.text
    ]
    request.section = holders[-1].citation if holders else last.section if last else None
    if not request.section:
        return Reply(parts=[request.say("which_clause")])
    return (yield from _show_section(request))


def _define(request: Request) -> Plan:
    say, term, reply = request.say, request.words, Reply()
    (result,) = yield [("define_term", {"term": term})]
    if result.quotes:
        reply.paragraph(say("defined", term=term, where=say.section(result.quotes[0])))
        for quote in result.quotes[:_MOST_PIECES]:
            reply.paragraph(quote)
        if rest := result.quotes[_MOST_PIECES:]:
            reply.paragraph(say("goes_on", count=rest[-1].end - rest[0].start))
        return reply
    reply.paragraph(say("not_defined", term=term))
    if result.choices:
        reply.line(say("close_terms", terms=say.listed(result.choices)))
    request.topics = [Topic(term, None)]
    (evidence,) = yield from gather(request)
    if close := [passage.quote for passage in evidence.passages if passage.confidence >= CLOSE]:
        reply.paragraph(say("also_close"))
        show(request, reply, close)
    return reply


def _similar(request: Request) -> Plan:
    say, reply = request.say, Reply()
    (result,) = yield [("find_similar", {"example": request.words})]
    alike = [clause.quote for clause in result.clauses if clause.confidence >= _ALIKE]
    if same := locate(request.contract, request.words):
        reply.paragraph(say("same_words", where=place(request, same)))
        show(request, reply, [same])
    elif alike:
        reply.paragraph(say("similar_words", where=place(request, alike[0])))
        show(request, reply, alike[:3])
    else:
        reply.paragraph(say("nothing_similar"))
    return reply


def _verify(request: Request) -> Plan:
    say, reply = request.say, Reply()
    (result,) = yield [("check_statement", {"statement": request.words})]
    reply.notices += result.notices
    reply.paragraph(say(result.outcome, where=say.sections(result.quotes)))
    show(request, reply, result.quotes)
    return reply


def _help(request: Request) -> Plan:
    yield []
    return Reply(parts=[request.say("help")])


def _some(headings: list[str]) -> str:
    return "; ".join(headings[:_MOST_HEADINGS] + ["…"] * (len(headings) > _MOST_HEADINGS))


_PLANS: dict[Act, Callable[[Request], Plan]] = {
    "summary": _summary,
    "risks": law.risks,
    "sign": law.risks,
    "lawful": law.lawful,
    "law": law.relevant_law,
    "define": _define,
    "show": _show_section,
    "similar": _similar,
    "verify": _verify,
    "more": _more,
    "help": _help,
    "look_up": look_up,
}
