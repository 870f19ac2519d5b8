"""Answer what the law makes of a contract, one of its clauses, or a clause that was pasted."""

from collections.abc import Generator, Sequence
from typing import get_args

from assistant.agent.planner.lookup import gather, show
from assistant.agent.planner.request import Call, Plan, Request
from assistant.agent.quoting import MAX_QUOTE_CHARS, overlap, with_its_list
from assistant.agent.reply import Citation, Part, Reply
from assistant.agent.tool_result import ToolResult
from assistant.agent.wording import Wording
from assistant.conflict.detector import gravity
from assistant.conflict.verdict import Verdict
from assistant.contract.characters import one_line
from assistant.contract.contract import Quote
from assistant.review.results import Finding, Outcome
from retrievers.provisions import Provision

_FINDINGS_IN_FULL = 6
_LONGEST_LAW_CHARS = 600


def risks(request: Request) -> Plan:
    say = request.say
    (review,) = yield [("review_contract", {})]
    reply = Reply(notices=review.notices)
    if request.act == "sign":
        reply.paragraph(say("no_advice"))
    labels = [finding.label for finding in review.findings if finding.kind == "law"]
    if not review.law:
        reply.paragraph(say("law_not_checked"))
    elif not labels:
        reply.paragraph(say("no_conflicts", law=say.listed(review.law)))
    else:
        counts = [say(f"count_{label}", count=labels.count(label)) for label in labels]
        reply.paragraph(say("conflicts", law=say.listed(review.law), counts=say.listed(counts)))
    if review.playbook:
        party = review.party or say("both_parties")
        outcomes = [finding.outcome for finding in review.findings]
        tally = {outcome: outcomes.count(outcome) for outcome in get_args(Outcome)}
        reply.paragraph(say("against_playbook", party=party, playbook=review.playbook, **tally))
    else:
        reply.notices.append(say("legal_risks_only"))
    _findings(request, reply, review.findings)
    return reply


def lawful(request: Request) -> Plan:
    """A clause of the contract is answered from the review, so the two never disagree."""
    if request.words:
        return (yield from _pasted_clause(request))
    say, reply = request.say, Reply()
    quotes = yield from _subject(request, reply)
    if not quotes:
        return reply
    (review,) = yield [("review_contract", {})]
    reply.notices += review.notices
    if not review.law:
        reply.paragraph(say("law_not_checked"))
        show(request, reply, quotes)
        return reply
    whole = [part for quote in quotes for part in with_its_list(request.contract, quote)]
    whole = list(dict.fromkeys(whole))
    findings = [f for f in review.findings if any(_is_law_on(f, quote) for quote in whole)]
    _findings(request, reply, findings)
    if clear := [q for q in whole if not any(_is_law_on(f, q) for f in findings)]:
        reply.paragraph(
            say("no_conflict_in", where=say.sections(clear), law=say.listed(review.law))
        )
        show(request, reply, [] if findings else clear[:3])
    return reply


def relevant_law(request: Request) -> Plan:
    say, reply = request.say, Reply()
    quotes = [] if request.words else (yield from _subject(request, reply))[:1]
    clause = request.words or " ".join(
        part.text for quote in quotes for part in with_its_list(request.contract, quote)
    )
    # The law on a subject can be asked for though the contract is silent on it.
    if not (clause := clause or " ".join(topic.question for topic in request.topics)):
        return reply
    (result,) = yield [("recommend_provisions", {"clause": clause[:MAX_QUOTE_CHARS]})]
    reply.notices += result.notices
    reply.paragraph(say("provisions") if result.provisions else _no_provision(result, say))
    for provision in result.provisions:
        reply.paragraph(Citation(provision=provision), f" {provision.title}".rstrip())
        reply.line(_the_law(provision, None, say))
    show(request, reply, quotes)
    return reply


def _subject(
    request: Request, reply: Reply
) -> Generator[list[Call], list[ToolResult], list[Quote]]:
    """The words that the question is about. If there are none, the reply is told why."""
    if request.section:
        (result,) = yield [("read_section", {"reference": request.section})]
        quotes, missing = result.quotes, request.say("no_section", reference=request.section)
    elif request.topics:
        (evidence,) = yield from gather(request)
        quotes, missing = evidence.quotes(), request.say("nothing_found")
    else:
        quotes, missing = list(request.earlier), request.say("which_clause")
    if not quotes:
        reply.paragraph(missing)
    return quotes


def _pasted_clause(request: Request) -> Plan:
    say, clause = request.say, request.words
    (relevant,) = yield [("recommend_provisions", {"clause": clause})]
    reply = Reply(notices=relevant.notices)
    results = yield [
        ("detect_conflict", {"clause": clause, "code": provision.code, "number": provision.number})
        for provision in relevant.provisions
    ]
    judged = [(r.verdict, r.provisions[0]) for r in results if r.verdict]
    judged = sorted((j for j in judged if j[0].label != "unrelated"), key=lambda j: gravity(j[0]))
    against = [
        (verdict, provision) for verdict, provision in judged if verdict.label != "consistent"
    ]
    for verdict, provision in against or judged[:1]:
        reply.paragraph(*_verdict(say("your_clause"), verdict, provision, say))
        reply.line(_the_law(provision, verdict, say))
    if not judged:
        reply.paragraph(_no_provision(relevant, say))
    else:
        reply.notices.append(say("closest_provisions_only", law=say.listed(relevant.law)))
    return reply


def _is_law_on(finding: Finding, quote: Quote) -> bool:
    return finding.kind == "law" and finding.quote is not None and overlap(finding.quote, quote)


def _findings(request: Request, reply: Reply, findings: Sequence[Finding]) -> None:
    say = request.say
    for number, finding in enumerate(findings):
        if number == _FINDINGS_IN_FULL:
            reply.paragraph(say("other_findings"))
        if number >= _FINDINGS_IN_FULL:
            reply.line(*_headline(finding, say))
            continue
        reply.paragraph(*_headline(finding, say))
        for quote in with_its_list(request.contract, finding.quote) if finding.quote else ():
            if not reply.has_quoted(quote):
                reply.line(quote)
        if finding.provision:
            reply.line(_the_law(finding.provision, finding.verdict, say))
        else:
            reply.line(finding.explanation)


def _headline(finding: Finding, say: Wording) -> Sequence[Part]:
    where = say.section(finding.quote) if finding.quote else say("the_contract")
    subject = where[0].upper() + where[1:]
    if finding.verdict and finding.provision:
        return _verdict(subject, finding.verdict, finding.provision, say)
    return [say(f"finding_{finding.label}", subject=subject, title=finding.title)]


def _verdict(
    subject: str, verdict: Verdict, provision: Provision, say: Wording
) -> tuple[str, Citation, str]:
    rule = verdict.rule
    is_against = verdict.label in ("conflict", "departs")
    key = (rule.force if rule else "contrary") if is_against else verdict.label
    before, _, after = say(f"verdict_{key}", subject=subject, citation="\0").rpartition("\0")
    return before, Citation(provision=provision, pinpoint=rule.pinpoint if rule else ""), after


def _the_law(provision: Provision, verdict: Verdict | None, say: Wording) -> str:
    digest = (verdict and verdict.rule and verdict.rule.summary) or provision.digest
    dated = say("as_of", date=provision.as_of) if provision.as_of else ""
    if digest:
        return say("digest", dated=dated, words=one_line(digest))
    words = one_line(provision.text or "")
    cut = words[:_LONGEST_LAW_CHARS] + "…" if len(words) > _LONGEST_LAW_CHARS else words
    return say("law_text", dated=dated, words=cut)


def _no_provision(result: ToolResult, say: Wording) -> str:
    return say("no_provision", law=say.listed(result.law)) if result.law else say("law_not_checked")
