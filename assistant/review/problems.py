"""A clause that seems to go against a rule, and how several such come to be one finding."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from assistant.conflict.detector import gravity
from assistant.conflict.verdict import Pair, Verdict
from assistant.contract.contract import Contract, Quote, Sentence
from assistant.contract.parts import Span
from assistant.contract.sentences import MAX_SENTENCE_CHARS
from assistant.review.results import SEVERITIES, Finding, Severity
from assistant.review.telling_words import share_in
from retrievers.passages import Passage
from retrievers.provisions import Limit

_SEVERITIES: dict[str, Severity] = {"mandatory": "high", "standard": "medium", "default": "low"}
_SAME_BREACH = 0.6
_ONE_CLAUSE_CHARS = 800


@dataclass
class Problem:
    sentence: Sentence
    pair: Pair
    relevance: float
    """The recommender's score for the rule."""
    verdict: Verdict
    breaches: list[str] = field(default_factory=list)
    """The rule's breach statements that the clause implies, the likeliest first."""

    @property
    def citation(self) -> str:
        return self.pair.passage.provision.cite(self.pair.passage.rule)

    @property
    def limit(self) -> Limit | None:
        """The limit that it passes, if a number is what is wrong."""
        rule = self.verdict.rule
        return rule.limit if rule and self.verdict.decided_by == "numeric limit" else None


def findings_of(contract: Contract, problems: Sequence[Problem]) -> list[Finding]:
    """One for each problem, under its gravest provision. The others are named with it."""
    groups: list[list[Problem]] = []
    # Only neighbours can be one finding, so a problem is compared with no others.
    by_stretch: defaultdict[int, list[int]] = defaultdict(list)
    for problem in sorted(problems, key=_precedence):
        stretch = problem.sentence.start // _ONE_CLAUSE_CHARS
        near = (groups[n] for n in sorted(n for s in (-1, 0, 1) for n in by_stretch[stretch + s]))
        if group := next((g for g in near if _is_part_of(contract, problem, g[0])), None):
            group.append(problem)
        else:
            by_stretch[stretch].append(len(groups))
            groups.append([problem])
    return [finding for group in groups for finding in _findings(contract, group)]


def _findings(contract: Contract, group: list[Problem]) -> Iterator[Finding]:
    """A sentence that one finding's quote does not reach gets another, so that none is hidden."""
    while group:
        # Section 16600.5 enforces section 16600, and a lawyer would cite the latter first.
        parents = (o for o in group if _is_parent(o, group[0]) or _is_stricter(o, group[0]))
        first = next(parents, group[0])
        start, end = _offending_run(contract, first, group)
        shown = [
            other
            for other in group
            if start <= other.sentence.start < end
            or (other.verdict.label == "unsure" and _list_of(other) == _list_of(first))
        ]
        yield _finding(contract, first, shown, contract.quote(start, end))
        group = [other for other in group if other not in shown]


def finding_under(passage: Passage, verdict: Verdict, quote: Quote | None) -> Finding:
    provision, rule = passage.provision, passage.rule
    law = (rule.summary or provision.digest) if rule else passage.text
    return Finding(
        severity=_severity(passage),
        title=provision.title or provision.citation,
        explanation=f"{verdict.reason} {'Digest of the law' if rule else 'The law'}: {law}",
        quote=quote,
        provision=provision,
        verdict=verdict,
    )


def _finding(contract: Contract, first: Problem, group: list[Problem], quote: Quote) -> Finding:
    finding = finding_under(first.pair.passage, first.verdict, quote)
    finding.lead_ins = [contract.quote(*span) for span in first.sentence.lead_ins]
    others = [o for o in group if o.citation != first.citation and o.verdict.label != "unsure"]
    for other in others:
        if not _is_same_breach(other, first):
            finding.explanation += f" Under {other.citation} too: {other.verdict.reason}"
    if alike := dict.fromkeys(o.citation for o in others if _is_same_breach(o, first)):
        finding.explanation += f" See also {'; '.join(alike)}."
    return finding


def _offending_run(contract: Contract, first: Problem, group: Sequence[Problem]) -> Span:
    """The sentence, and those next to it that say the same: to mend one alone would not do."""
    start, end = first.sentence.start, first.sentence.end
    alike = {o.sentence for o in group if o.sentence.lead_ins == first.sentence.lead_ins}
    for other in sorted(alike, key=lambda sentence: abs(sentence.start - first.sentence.start)):
        between = contract.text[min(end, other.end) : max(start, other.start)]
        wider = min(start, other.start), max(end, other.end)
        if not between.strip() and wider[1] - wider[0] <= MAX_SENTENCE_CHARS:
            start, end = wider
    return start, end


def _is_part_of(contract: Contract, problem: Problem, graver: Problem) -> bool:
    if problem.sentence == graver.sentence:
        # Once a sentence has to be read anyway, a doubt about it adds nothing.
        is_idle = problem.verdict.label == "unsure" and graver.verdict.label != "departs"
        is_same_law = problem.pair.passage.provision == graver.pair.passage.provision
        return is_idle or is_same_law or _is_same_breach(problem, graver)
    # Nor does a doubt about one more item of a list that is to be read already.
    if problem.verdict.label == "unsure" and _list_of(problem) == _list_of(graver):
        return problem.pair.passage.provision == graver.pair.passage.provision
    starts = problem.sentence.start, graver.sentence.start
    return (
        problem.citation == graver.citation
        and not _are_two_breaches(problem, graver)
        and abs(starts[0] - starts[1]) <= _ONE_CLAUSE_CHARS
        and contract.section_at(starts[0]) is not None
        and contract.section_at(starts[0]) == contract.section_at(starts[1])
    )


def _are_two_breaches(one: Problem, other: Problem) -> bool:
    """One rule can forbid both forced arbitration and a foreign court, and each needs mending."""
    return bool(one.breaches and other.breaches) and set(one.breaches).isdisjoint(other.breaches)


def _list_of(problem: Problem) -> int:
    """Where the words that open its list start; its own start, if it is in none."""
    sentence = problem.sentence
    return sentence.lead_ins[-1][0] if sentence.lead_ins else sentence.start


def _is_same_breach(one: Problem, other: Problem) -> bool:
    if one.citation == other.citation or _limits_one_number(one, other):
        return True
    if not (one.breaches and other.breaches):
        return False
    first, second = one.breaches[0], other.breaches[0]
    return min(share_in(first, second), share_in(second, first)) >= _SAME_BREACH


def _limits_one_number(one: Problem, other: Problem) -> bool:
    return bool(one.limit and other.limit and one.limit.statement == other.limit.statement)


def _is_stricter(problem: Problem, other: Problem) -> bool:
    """Of two codes that cap the same number, the lower cap is the one that bites."""
    caps = [each.limit.at_most or 0 for each in (problem, other) if each.limit]
    return (
        _limits_one_number(problem, other)
        and caps[0] < caps[1]
        and problem.pair.passage.provision.code != other.pair.passage.provision.code
        and problem.verdict.label == other.verdict.label
    )


def _is_parent(problem: Problem, child: Problem) -> bool:
    above, below = problem.pair.passage, child.pair.passage
    return (
        above.provision.code == below.provision.code
        and below.provision.number.startswith(f"{above.provision.number}.")
        and problem.verdict.label == child.verdict.label
        and _severity(above) == _severity(below)
    )


def _precedence(problem: Problem) -> tuple[int, int, float]:
    severity = SEVERITIES.index(_severity(problem.pair.passage))
    return gravity(problem.verdict)[0], severity, -problem.relevance * problem.verdict.confidence


def _severity(passage: Passage) -> Severity:
    return _SEVERITIES[passage.rule.force] if passage.rule else "medium"
