"""What a review returns."""

import math
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from assistant.conflict.verdict import Verdict
from assistant.contract.contract import Quote
from assistant.extraction.clauses import KEY_TERMS, Clause
from assistant.extraction.effects import Effect
from assistant.extraction.party import Party
from assistant.review.governing_law import AppliedLaw
from retrievers.provisions import ContractKind, Provision

Severity = Literal["high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")
Outcome = Literal["met", "broken", "missing", "unsure"]


class Finding(BaseModel):
    """Only `comment` and `suggestion` are fit for the other side to read."""

    kind: Literal["law", "playbook", "drafting"] = "law"
    severity: Severity
    title: str
    explanation: str
    """What was found and why it matters. For a playbook rule this holds its internal reason."""
    quote: Quote | None = None
    """None for a term that is missing."""
    lead_ins: list[Quote] = []
    """For a list item, the words that open its list."""
    effect: Effect | None = None
    """Whom the quoted clause binds and benefits."""
    provision: Provision | None = None
    verdict: Verdict | None = None
    rule: str | None = None
    """The id of the playbook's rule."""
    outcome: Outcome | None = None
    """How that rule came out."""
    comment: str | None = None
    """A neutral request that gives away no reason, limit or fallback."""
    suggestion: str | None = None
    """The preferred wording, in the contract's own names for the parties."""
    placement: Literal["replace", "add"] = "add"
    """Whether the suggestion replaces the quote or follows it; with no quote it is a new term."""
    fallback: str | None = None
    """The wording to settle for."""

    @model_validator(mode="after")
    def _law_is_cited(self) -> Self:
        if self.kind == "law" and not (self.provision and self.verdict):
            raise ValueError("a finding of law needs its provision and verdict")
        return self

    @property
    def label(self) -> str:
        """conflict, departs, broken, missing, drafting or unsure."""
        return self.verdict.label if self.verdict else self.outcome or self.kind

    @property
    def is_unsure(self) -> bool:
        return self.label == "unsure"

    @property
    def citation(self) -> str:
        """The provision as a lawyer cites it; empty where there is none."""
        rule = self.verdict.rule if self.verdict else None
        return self.provision.cite(rule) if self.provision else ""

    @property
    def meaning(self) -> str:
        """What the finding comes to, in a lawyer's words."""
        if self.verdict is None or self.is_unsure:
            return {
                "unsure": "Unsure: read this one yourself",
                "broken": "Goes against the playbook",
                "missing": "The playbook wants this, and it was not found",
            }.get(self.label, "A slip in the drafting")
        if self.quote is None:
            return "The law requires this term, and it was not found"
        if self.verdict.rule is None:
            return "Reads as contrary to this provision"
        return {
            "mandatory": "Probably unenforceable, or non-compliant",
            "standard": "Open to challenge",
            "default": "Lawful, but a right has moved",
        }[self.verdict.rule.force]


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """By severity and then by place, with the unsure ones last."""

    def order(finding: Finding) -> tuple[bool, int, float]:
        place = finding.quote.start if finding.quote else math.inf
        return finding.is_unsure, SEVERITIES.index(finding.severity), place

    return sorted(findings, key=order)


class RuleOutcome(BaseModel):
    rule: str
    title: str
    severity: Severity
    outcome: Outcome
    quote: Quote | None = None
    """None where nothing in the contract bears on the rule."""


class AppliedPlaybook(BaseModel):
    name: str
    reason: str
    """Why this one: "you named it"."""
    outcomes: list[RuleOutcome] = []
    """One for each rule, in the playbook's order."""


class Review(BaseModel):
    contract: str
    """The file's name."""
    kinds: list[ContractKind] = []
    law: list[AppliedLaw] = []
    parties: list[Party] = []
    party: Party | None = None
    """Whose side the review takes; None if it is neutral."""
    playbook: AppliedPlaybook | None = None
    clauses: list[Clause] = []
    possible: list[Clause] = []
    """Near misses of the types that were not found."""
    not_found: list[str] = []
    """Clause types that were looked for and not found."""
    findings: list[Finding] = []
    """Worst first; unsure ones last."""
    notices: list[str] = []
    """What was not read or not checked."""

    @property
    def key_terms(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.type in KEY_TERMS]
