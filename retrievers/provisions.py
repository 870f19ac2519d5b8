"""A provision of law, and the rules within it that a clause can keep or break."""

import re
from datetime import date
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from retrievers.signs import parts_of

Force = Literal["mandatory", "standard", "default"]

Tag = Literal[
    "subject",
    "quality",
    "price",
    "delivery and performance",
    "obligations",
    "confidentiality",
    "breach",
    "interest",
    "termination",
    "validity",
    "amendments and transfer",
    "parties",
    "property",
    "litigation",
    "guarantees",
]

ContractKind = Literal[
    # Who the parties are.
    "commercial",
    "consumer",
    "employment",
    # What the contract is about.
    "agency",
    "construction",
    "data-processing",
    "factoring",
    "finance-lease",
    "franchise",
    "gift",
    "guarantee",
    "intellectual-property",
    "lease",
    "loan",
    "partnership",
    "property-management",
    "real-estate-sale",
    "residential-lease",
    "sale-of-goods",
    "services",
    "storage",
    "technology",
    "transport",
    "utilities",
    "work",
]

Unit = Literal[
    "hours",
    "days",
    "business days",
    "months",
    "years",
    "percent",
    "percent a year",
    "times",
    "USD",
    "GBP",
    "EUR",
    "CNY",
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Limit(_Strict):
    """A bound on a number in a clause. Code compares it, since language models are poor at that."""

    statement: str
    """Says which number is meant, with {} in its place: "The security deposit is {}."."""
    unit: Unit
    at_most: float | None = None
    at_least: float | None = None
    of: str | None = None
    """For a percentage or multiple, the other term, in the same form: "The monthly rent is {}."."""
    adds_up: str | None = None
    """A regular expression for the names of sums that count together, as all deposits do."""
    is_interest: bool = False
    """Whether this is the rate of a loan, which its sums may imply where no rate is stated."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.at_most is None) == (self.at_least is None):
            raise ValueError("a limit needs one of at_most and at_least")
        if any(text.count("{}") != 1 for text in (self.statement, self.of) if text is not None):
            raise ValueError("a limit's statements need {} once, where the number goes")
        if self.of and self.unit not in ("percent", "times"):
            raise ValueError("only a percentage or a multiple is of another term")
        if self.adds_up:
            parts_of(self.adds_up)
        return self


class Rule(_Strict):
    pinpoint: str = ""
    summary: str = ""
    """What this rule says; empty where it is the provision's only one and the digest says it."""
    force: Force
    applies_to: tuple[ContractKind, ...] = ()
    """The rule governs a contract of any of these kinds; empty means every contract."""
    excludes: tuple[ContractKind, ...] = ()
    hallmarks: tuple[str, ...] = ()
    """Signs of a breach. A review is never sure of one in a clause that shows none of them."""
    breaches: tuple[str, ...] = ()
    """Plain statements, any of which a clause that goes against the rule would imply."""
    exceptions: tuple[str, ...] = ()
    """Plain statements, any of which takes a clause out of the rule."""
    requires: str | None = None
    """A plain statement that the contract must make somewhere."""
    required_if: str | None = None
    """A sign, without which the contract is not one of those that must make it."""
    shown_by: tuple[str, ...] = ()
    """Signs that together show that it is made."""
    limit: Limit | None = None

    @model_validator(mode="after")
    def _has_valid_signs(self) -> Self:
        for sign in filter(None, (self.required_if, *self.shown_by, *self.hallmarks)):
            parts_of(sign)
        return self

    def governs(self, kinds: frozenset[ContractKind]) -> bool:
        in_scope = not self.applies_to or not kinds.isdisjoint(self.applies_to)
        return in_scope and kinds.isdisjoint(self.excludes)


class Provision(_Strict):
    pack: str
    code: str
    number: str
    title: str = ""
    digest: str = ""
    """A model-written summary, not the statute's words. Law that a user adds has none."""
    text: str | None = None
    """The statute's own words, where they are installed."""
    rules: tuple[Rule, ...] = ()
    tags: tuple[Tag, ...] = ()
    as_of: date | None = None
    """The date of the version of the law that was read."""
    source_url: str | None = None

    @property
    def citation(self) -> str:
        if not self.number[:1].isdigit():
            return f"{self.code} {self.number}"
        if re.search(r"[\u4e00-\u9fff]", self.code):
            article, inserted, place = self.number.partition("之")
            return f"《{self.code}》第{article}条{inserted}{place}"
        return f"{self.code} {_SECTION_MARKS.get(self.pack, '§')} {self.number}"

    def cite(self, rule: Rule | None) -> str:
        pinpoint = rule.pinpoint if rule else ""
        return self.citation + (f" {pinpoint}" if "a" <= pinpoint[:1].lower() <= "z" else pinpoint)


_SECTION_MARKS = {"uk": "s.", "eu-gdpr": "Art.", "cisg": "Art."}
