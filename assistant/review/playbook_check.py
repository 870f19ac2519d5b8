"""Run a playbook's rules on a contract: each is met, broken, missing or unsure."""

from dataclasses import dataclass, field

from assistant.contract.contract import Contract
from assistant.contract.wording import tidy
from assistant.core.progress import track
from assistant.review.playbook import Playbook, PlaybookRule, Stance
from assistant.review.playbook_evidence import Evidence
from assistant.review.playbook_names import Names, has_names_for
from assistant.review.playbook_reading import Reading
from assistant.review.results import Finding, Outcome, RuleOutcome
from assistant.review.sides import OPPOSITES, Side
from retrievers.provisions import ContractKind, Limit


@dataclass
class PlaybookResult:
    outcomes: list[RuleOutcome] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def check_playbook(
    contract: Contract,
    playbook: Playbook,
    side: Side,
    kinds: frozenset[ContractKind],
    evidence: Evidence,
) -> PlaybookResult:
    result = PlaybookResult()
    text = tidy(contract.text)
    skipped: dict[str, list[str]] = {}
    for rule in track(playbook.rules, "Checking the playbook's rules"):
        stance = _stance(rule, playbook, side)
        if why := _why_not(rule, stance, side, kinds):
            skipped.setdefault(why, []).append(rule.title)
            continue
        names = Names(side, stance, text)
        outcome, reading = _outcome(rule, names, evidence)
        quote = contract.quote(reading.sentence.start, reading.sentence.end) if reading else None
        result.outcomes.append(
            RuleOutcome(
                rule=rule.id, title=rule.title, severity=rule.severity, outcome=outcome, quote=quote
            )
        )
        if outcome != "met":
            finding = _finding(contract, rule, names, outcome, reading)
            if playbook.language != contract.language:
                finding.suggestion = None
            result.findings.append(finding)
    for why, titles in skipped.items():
        result.notices.append(f"Playbook rules not checked, as {why}: {'; '.join(titles)}.")
    unknown = {name for rule in playbook.rules for name in rule.types if not evidence.knows(name)}
    if unknown and contract.language == "en":
        result.notices.append(
            "The playbook names clause types that the extractor lacks, so a search stood in for "
            f"them: {', '.join(sorted(unknown))}."
        )
    if playbook.language != contract.language:
        result.notices.append(
            "The playbook is in another language than the contract, so its results are less "
            "reliable and its wording is not offered."
        )
    return result


def _stance(rule: PlaybookRule, playbook: Playbook, side: Side) -> Stance | None:
    """What we are for this rule: what it says, or else what the contract makes us."""
    if stated := rule.side or playbook.side:
        return stated
    used = [stance for stance in OPPOSITES if stance in rule.parties]
    held = [s for s in side.stances if not used or s in used or OPPOSITES[s] in used]
    hats = [stance for stance in used if stance in ("discloser", "recipient")]
    return next(iter([*held, *hats]), None)


def _why_not(
    rule: PlaybookRule, stance: Stance | None, side: Side, kinds: frozenset[ContractKind]
) -> str | None:
    if rule.only_for and kinds.isdisjoint(rule.only_for):
        return "they are for other kinds of contract"
    if rule.side and OPPOSITES[rule.side] in side.stances:
        return f"they are for the {rule.side}"
    if not has_names_for(rule.parties, stance):
        return "it is not clear who the customer and the vendor are"
    return None


def _outcome(
    rule: PlaybookRule, names: Names, evidence: Evidence
) -> tuple[Outcome, Reading | None]:
    for reading in evidence.read(rule, names):
        if reading.label == "not_mentioned":
            break
        if reading.label == "contradicted":
            return "broken" if rule.must else "met", reading
        if rule.must:
            return "met" if reading.label == "supported" else "unsure", reading
        if not evidence.excuses(reading, rule, names):
            return "broken" if reading.label == "supported" else "unsure", reading
    if rule.limit and (subject := evidence.subject_of_limit(rule, rule.limit, names)):
        return "unsure" if subject.lacks_figure else "met", subject
    return "missing" if rule.is_required else "met", None


def _finding(
    contract: Contract, rule: PlaybookRule, names: Names, outcome: Outcome, reading: Reading | None
) -> Finding:
    finding = Finding(
        kind="playbook",
        rule=rule.id,
        outcome=outcome,
        severity=rule.severity,
        title=rule.title,
        explanation=f"{_found(rule, names, outcome, reading)} {names.wording(rule.reason)}",
        comment=rule.comment and names.wording(rule.comment),
        suggestion=rule.preferred and names.wording(rule.preferred),
        fallback=rule.fallback and names.wording(rule.fallback),
    )
    if reading:
        sentence = reading.sentence
        finding.quote = contract.quote(sentence.start, sentence.end)
        finding.lead_ins = [contract.quote(*span) for span in sentence.lead_ins]
        # A whole sentence can't stand in for one item of a list.
        finding.placement = "add" if sentence.lead_ins else rule.placement
    return finding


def _found(rule: PlaybookRule, names: Names, outcome: Outcome, reading: Reading | None) -> str:
    if reading is None:
        wanted = rule.statements[0]
        wanted = wanted.replace("{}", _bound(rule.limit)) if rule.limit else wanted
        return f"No clause was found that says: {names.wording(wanted)}"
    statement = names.wording(reading.template)
    if reading.lacks_figure:
        found = "The clause is on this subject, but gives no figure to compare."
    elif reading.label == "contradicted":
        found = f"The clause reads as contrary to: {statement}"
    else:
        found = (
            f"The clause {'may read' if outcome == 'unsure' else 'reads'} as saying: {statement}"
        )
    if rule.limit:
        found += f" The playbook's limit is {_bound(rule.limit)}."
    return found + (" The language model decided this." if reading.is_by_llm else "")


def _bound(limit: Limit) -> str:
    side, figure = ("most", limit.at_most) if limit.at_least is None else ("least", limit.at_least)
    return f"at {side} {figure:,.10g} {limit.unit}"
