"""Tell what kind of contract this is, since most law governs only some kinds."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, TypeAdapter

from assistant.contract.contract import Contract
from assistant.review.private_customer import private_customer
from retrievers.provisions import ContractKind

WITH_AN_INDIVIDUAL: frozenset[ContractKind] = frozenset(
    {"consumer", "employment", "residential-lease"}
)

_OPENING_CHARS = 2000
_LONGEST_TITLE = 120
_NAMES_A_DOCUMENT = re.compile(
    r"\b(?:agreement|contract|lease|terms|conditions|addendum|letter|note|deed|licen[sc]e|guaranty)\b"
    r"|\b(?:tenancy|sublease)$"
    r"|^(?:(?:purchase|sales?) order(?! (?:number|date|ref))|bill of sale)\b"
    r"|合同|协议|契约|契約|借条|确认书|(?:录用|聘用|入职)通知|(?:订[货购]|采购订?)单$",
    re.IGNORECASE,
)
_NOT_A_TITLE = re.compile(
    r"\W*(?:(?:agreement|contract) (?:no|number|ref\w*|date)\b"
    r"|(?:合同|协议)(?:登记)?(?:编?号|[签簽]))"
    r"|(?:\d+\.|[一二三四五六七八九十]+、).*[.。]",
    re.IGNORECASE,
)
_LEGEND = re.compile(r"\b(?:omitted|redacted|confidential treatment|been excluded)\b", re.I)
# What follows a title on its line is prose, or the parties, whose names mislead.
_AFTER_A_TITLE = re.compile(
    r"\b(?:between|among|that certain|(?:this|under the|in these) (?:agreement|contract|terms))\b",
    re.IGNORECASE,
)
_FOR_BUSINESSES_ONLY = re.compile(
    r"\b(?:for|to) business(?:es| (?:customers|users|use|purposes)) only\b"
    r"|\bnot (?:(?:intended |available )?for|(?:offered|sold|sell|supply) to) consumers\b"
    r"|\b(?:confirm|warrant|represent)s? that (?:you are|it is) not (?:acting as )?a consumer\b",
    re.IGNORECASE,
)
# Terms for both sorts of customer mark some of their clauses as for businesses only.
_FOR_BOTH = re.compile(
    r"\b(?:if|where) you(?: are|['’]re) a consumer\b(?![^.]{0,40}\b(?:must|may|do) not\b)"
    r"|\bconsumers only\b",
    re.IGNORECASE,
)
_TELLTALES = 2
_HINTS = 3
_DISTINCT_WORDS = 3
_BYTES_A_WORD = 6


class _Signs(BaseModel):
    title: list[str]
    loose_title: list[str] = []
    """Titles that count only if `subject` is not outnumbered by `other_subjects`."""
    false_title: list[str] = []
    """Titles that only sound like its own, on contracts that use its words as well."""
    subject: list[str] = []
    other_subjects: list[str] = []
    words: list[str] = []
    density: float = 6
    """How many of each thousand words must be its own."""
    rival_words: list[str] = []
    """Those of another kind of contract that uses its words too. They must be far fewer."""
    telltales: list[str] = []
    """Phrases of which two are enough, however long the contract."""
    hints: list[str] = []
    """Weaker phrases, each counted once. A long contract has some by chance, so it needs more."""
    needs_a_hint: bool = False
    """Its words are common in other contracts, and count for nothing alone."""
    denials: list[str] = []
    """Phrases of the contracts that only look like it. Each cancels a hint."""
    unless: list[ContractKind] = []
    """Kinds, known by their titles, whose contracts use the same words."""
    within: ContractKind | None = None
    """The wider kind that this is a sort of. Given that, its words need not be frequent."""

    def is_named(self, title: str, text: str) -> bool:
        for pattern in self.false_title:
            title = re.sub(rf"\b(?:{pattern})\b", " ", title, flags=re.IGNORECASE)
        named = bool(_uses(self.title, title)) or (
            bool(_uses(self.loose_title, title))
            and _uses(self.subject, text).total() >= _uses(self.other_subjects, text).total()
        )
        return named and self.balance(text) > -_HINTS - _slack(text)

    def is_worded(self, text: str) -> bool:
        thousands = _thousands_of_words(text)
        balance = self.balance(text)
        if balance >= _HINTS + int(thousands * 2):
            return True
        if self.needs_a_hint and not _uses(self.hints, text):
            return False
        used = _uses(self.words, text)
        if _uses(self.rival_words, text).total() > used.total() / 2:
            return False
        frequent = self.within is not None or used.total() >= self.density * thousands
        varied = len(used) >= min(_DISTINCT_WORDS, 2 + thousands // 0.5)
        is_told = len(_uses(self.telltales, text)) >= _TELLTALES
        return is_told or (frequent and varied and balance >= -_slack(text))

    def balance(self, text: str) -> int:
        return len(_uses(self.hints, text)) - len(_uses(self.denials, text))


def contract_kinds(contract: Contract) -> frozenset[ContractKind]:
    title = contract_title(contract)
    text = " ".join(contract.text.split())
    titled = {kind for kind, signs in _signs().items() if signs.is_named(title, text)}
    kinds = set(titled)
    for kind, signs in sorted(_signs().items(), key=lambda item: item[1].within is not None):
        is_open = kind not in kinds and signs.within in (None, *kinds)
        is_another = not titled.isdisjoint(signs.unless) or _uses(signs.false_title, title)
        if is_open and not is_another and signs.is_worded(text):
            kinds.add(kind)
    if _serves_a_private_person(contract, text):
        kinds.add("consumer")
    if "residential-lease" in kinds:
        # A home has a private customer too, and may be let by a "licensor".
        kinds -= {"consumer", "intellectual-property"} - titled
    if "consumer" in kinds and _FOR_BUSINESSES_ONLY.search(text) and not _FOR_BOTH.search(text):
        kinds.remove("consumer")
    if "employment" in kinds:
        # An employee's duties, inventions and data don't make it a services or licence contract.
        return frozenset({"employment"})
    return with_implied_kinds(frozenset(kinds))


def _serves_a_private_person(contract: Contract, text: str) -> bool:
    certainty = private_customer(contract.text)
    if certainty in (None, "stated"):
        return certainty == "stated"
    return _signs()["consumer"].balance(text) >= (0 if certainty == "likely" else 1)


def with_implied_kinds(kinds: frozenset[ContractKind]) -> frozenset[ContractKind]:
    wider = {signs.within for kind, signs in _signs().items() if kind in kinds and signs.within}
    if kinds.isdisjoint(WITH_AN_INDIVIDUAL):
        wider.add("commercial")
    return kinds | wider


def contract_title(contract: Contract) -> str:
    lines = (" ".join(line.split()) for line in contract.text[:_OPENING_CHARS].splitlines())
    # Chinese titles are often set with a space between the characters.
    lines = (re.sub(r"(?<=[\u4e00-\u9fff]) ", "", line) for line in lines)
    for line in lines:
        head = _AFTER_A_TITLE.split(line)[0]
        named = _NAMES_A_DOCUMENT.search(head, 0, _LONGEST_TITLE)
        if named and not _NOT_A_TITLE.match(head) and not _LEGEND.search(head, 0, named.end()):
            return head if len(head) <= _LONGEST_TITLE else head[: named.end()]
    return ""


def _thousands_of_words(text: str) -> float:
    return len(text.encode()) / _BYTES_A_WORD / 1000


def _slack(text: str) -> int:
    """How many denials a contract of this length may have by chance."""
    return min(2, int(_thousands_of_words(text)))


def _uses(patterns: list[str], text: str) -> Counter[int | None]:
    """How often each pattern occurs."""
    if not patterns:
        return Counter()
    alternatives = "|".join(f"({pattern})" for pattern in patterns)
    found = re.finditer(rf"(?<![a-z])(?:{alternatives})(?![a-z])", text, re.IGNORECASE)
    return Counter(match.lastindex for match in found)


@cache
def _signs() -> dict[ContractKind, _Signs]:
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return TypeAdapter(dict[ContractKind, _Signs]).validate_python(table)
