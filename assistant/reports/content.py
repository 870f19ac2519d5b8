"""What every report says, whatever its format: the same facts, groups, numbers and words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.contract.contract import Quote
from assistant.extraction.clauses import KEY_TERMS, Clause
from assistant.extraction.effects import Effect
from assistant.review.results import SEVERITIES, Finding, Review

TITLE = "Contract review"
CAUTION = (
    "Made by Clausewise, whose models miss some things and misread others. "
    "It helps a lawyer to read the contract, and is not legal advice."
)
NOT_CHECKED = "Not read or not checked"
GROUPS = {
    "conflict": "Conflicts with the law",
    "broken": "Against the playbook",
    "missing": "Missing terms",
    "departs": "Departures from default rules",
    "drafting": "Drafting",
    "unsure": "Unsure",
}
_FOUND_BY = {"description": "found by its description", "example": "found by an example"}


@dataclass(frozen=True)
class Point:
    """A finding, with its number in the report."""

    number: int
    finding: Finding

    @property
    def title(self) -> str:
        return ": ".join(filter(None, [self.finding.title, self.finding.citation]))

    @property
    def rating(self) -> str:
        return "Unsure" if self.finding.is_unsure else self.finding.severity.capitalize()

    @property
    def meaning(self) -> str:
        meaning, verdict = self.finding.meaning, self.finding.verdict
        meaning = meaning.removeprefix("Unsure: ")
        meaning = meaning[0].upper() + meaning[1:]
        return f"{meaning} ({verdict.decided_by}, {verdict.confidence:.0%})" if verdict else meaning

    @property
    def place(self) -> str:
        return place(self.finding.quote) if self.finding.quote else "Not found"

    @property
    def words(self) -> str:
        return quoted(self.finding.quote, self.finding.lead_ins) if self.finding.quote else ""

    @property
    def details(self) -> list[tuple[str, str]]:
        finding, provision = self.finding, self.finding.provision
        source = ""
        if provision:
            dated = f"As of {provision.as_of}." if provision.as_of else "Undated."
            source = f"{dated} {provision.source_url or ''}".strip()
        details = [
            ("Effect", _effect(finding.effect) if finding.effect else ""),
            ("Proposed wording", finding.suggestion),
            ("Fallback", finding.fallback),
            ("Source", source),
        ]
        return [(name, text) for name, text in details if text]


def _effect(effect: Effect) -> str:
    if effect.mutual:
        return "Applies to both sides."
    if effect.binds and effect.binds == effect.benefits:
        return "Gives each side a right or duty of its own."
    sides = (("Binds", effect.binds), ("Benefits", effect.benefits))
    return " ".join(f"{verb} {' and '.join(names).rstrip('.')}." for verb, names in sides if names)


def grouped_points(review: Review) -> dict[str, list[Point]]:
    """By heading, and numbered straight through."""
    groups: dict[str, list[Point]] = {}
    in_order = sorted(review.findings, key=lambda finding: list(GROUPS).index(finding.label))
    for number, finding in enumerate(in_order, start=1):
        groups.setdefault(GROUPS[finding.label], []).append(Point(number, finding))
    return groups


def points(review: Review) -> list[Point]:
    return [point for group in grouped_points(review).values() for point in group]


def ratings(review: Review) -> dict[str, int]:
    counts = Counter(point.rating for point in points(review))
    return {name: counts[name] for name in (*map(str.capitalize, SEVERITIES), "Unsure")}


def basis(review: Review) -> list[tuple[str, str]]:
    """For whom the contract was reviewed, against what, and what came of it."""
    playbook = review.playbook
    outcomes = Counter(rule.outcome for rule in playbook.outcomes) if playbook else {}
    tally = ", ".join(f"{outcomes[name]} {name}" for name in sorted(outcomes))
    found = ", ".join(f"{n} {name.lower()}" for name, n in ratings(review).items() if n)
    rows = [
        ("Reviewed for", review.party.label if review.party else "Neither side: a neutral review"),
        ("Treated as", ", ".join(review.kinds)),
        ("Checked under", "; ".join(f"{law.pack} ({law.reason})" for law in review.law)),
        ("Playbook", f"{playbook.name} ({playbook.reason}): {tally}" if playbook else ""),
        ("Findings", found or without_findings(review)),
    ]
    return [(name, text) for name, text in rows if text]


def without_findings(review: Review) -> str:
    """A review that checked little must not read as a clean bill of health."""
    if review.law or review.playbook:
        return "None found"
    return "None, but no law or playbook was checked" if review.kinds else "Not checked"


def law_outcome(review: Review) -> str | None:
    """What to say under "Conflicts with the law" where nothing is listed there."""
    if any(finding.label == "conflict" for finding in review.findings):
        return None
    return "None found." if review.law else f"Not checked: see “{NOT_CHECKED}”."


def by_type(clauses: Iterable[Clause]) -> dict[str, list[Clause]]:
    types: dict[str, list[Clause]] = {}
    for clause in clauses:
        types.setdefault(clause.type, []).append(clause)
    if "Parties" in types:
        types["Parties"] = _each_party_once(types["Parties"])
    return {name: sorted(found, key=lambda c: c.quote.start) for name, found in types.items()}


def _each_party_once(marked: Sequence[Clause]) -> list[Clause]:
    """The extractor marks a party's name, its aliases and the words around them."""
    named = [clause for clause in marked if clause.value]
    # Of several marks with one value, the name itself is the longest.
    named.sort(key=lambda c: (-len(c.value or ""), -len(c.quote.text), c.quote.start))
    shown: list[Clause] = []
    for clause in [*named, *(clause for clause in marked if not clause.value)]:
        held = " ".join(_party_words(each) for each in shown)
        if (clause.value or len(shown) < 2) and f" {_party_words(clause)} " not in f" {held} ":
            shown.append(clause)
    return shown


def _party_words(clause: Clause) -> str:
    return " ".join(re.findall(r"\w+", (clause.value or clause.quote.text).casefold()))


def other_clauses(review: Review) -> dict[str, list[Clause]]:
    """The types that are not key terms, and then the near misses."""
    found = [clause for clause in review.clauses if clause.type not in KEY_TERMS]
    return by_type([*found, *review.possible])


def not_found(review: Review) -> list[str]:
    possible = {clause.type for clause in review.possible}
    return [name for name in review.not_found if name not in possible]


def names(clauses: Sequence[Clause]) -> list[str]:
    """Each value, and the words of each clause without one that no value holds already."""
    values = [clause.value for clause in clauses if clause.value]
    others = (quoted(clause.quote) for clause in clauses if not clause.value)
    held = " ".join(values).casefold()
    return list(dict.fromkeys([*values, *(o for o in others if o.casefold() not in held)]))


def caveat(clause: Clause) -> str:
    """Why a clause deserves less trust than the others; empty if it doesn't."""
    marks = ["possible" if clause.possible else "", _FOUND_BY.get(clause.found_by)]
    return ", ".join(filter(None, marks))


def quoted(quote: Quote, lead_ins: Iterable[Quote] = ()) -> str:
    return " … ".join(" ".join(part.text.split()) for part in (*lead_ins, quote))


def place(quote: Quote) -> str:
    return ", ".join(filter(None, [quote.section, f"page {quote.page}" if quote.page else ""]))


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
