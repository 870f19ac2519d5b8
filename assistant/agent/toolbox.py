"""The work behind each tool, on one contract. A method's signature is its tool's schema."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.agent.abilities import Abilities
from assistant.agent.clause_types import clause_types
from assistant.agent.quoting import in_pieces, with_its_list
from assistant.agent.tool_result import ToolResult
from assistant.contract.contract import Contract
from assistant.contract.search import LEAST_ANSWER, UNRELATED
from assistant.extraction.clauses import LIKELY, Clause
from assistant.review.governing_law import choose_law
from assistant.review.kinds import contract_kinds

if TYPE_CHECKING:
    from retrievers.provisions import ContractKind

POSSIBLE = 0.15
"""The least confidence at which a clause of a type that was asked for is worth a look."""

_SENTENCES = 5
_RIVAL_SHARE = 0.2
_PROVISIONS = 3


class Toolbox:
    def __init__(
        self,
        abilities: Abilities,
        contract: Contract,
        law: Sequence[str],
        party: str | None = None,
        playbook: str | Path | None = None,
    ) -> None:
        self._abilities = abilities
        self._contract = contract
        self._law, self._party, self._playbook = law, party, playbook

    def extract_clauses(self, types: list[str] | None = None) -> ToolResult:
        if self._contract.language == "other":
            notice = "Clause types were not extracted: that needs English or Chinese."
            return ToolResult(outcome="not_checked", unchecked=types or [], notices=[notice])
        # An extractor of the user's own, or a Chinese contract, lacks some of the usual types.
        lacking = set(clause_types()) - set(self._abilities.clause_types(self._contract))
        unchecked = [name for name in types or () if name in lacking]
        wanted = [name for name in types or () if name not in lacking]
        if unchecked and not wanted:
            return ToolResult(outcome="not_checked", unchecked=unchecked)
        least = POSSIBLE if types else LIKELY
        result = _clauses(self._abilities.extract_clauses(self._contract, wanted or None, least))
        result.unchecked = unchecked
        return result

    def find_similar(self, example: str) -> ToolResult:
        closest = self._abilities.find_similar(self._contract, example, _SENTENCES)
        return _clauses([clause for clause in closest if clause.confidence >= UNRELATED])

    def search_contract(self, question: str) -> ToolResult:
        closest = self._abilities.find_answers(self._contract, question, _SENTENCES)
        best = max((clause.confidence for clause in closest), default=0)
        if best < LEAST_ANSWER:
            return _clauses([])
        return _clauses([clause for clause in closest if clause.confidence >= _RIVAL_SHARE * best])

    def read_section(self, reference: str) -> ToolResult:
        if section := self._contract.find_section(reference):
            quotes = list(in_pieces(self._contract, section.start, section.end))
            if section.level and len(quotes) == 1:
                quotes = with_its_list(self._contract, quotes[0])
            return ToolResult(outcome="found", quotes=quotes)
        return ToolResult(outcome="not_found", choices=outline(self._contract))

    def define_term(self, term: str) -> ToolResult:
        if definition := self._contract.find_definition(term):
            quotes = list(in_pieces(self._contract, definition.start, definition.end))
            return ToolResult(outcome="found", quotes=quotes)
        terms = {found.term.casefold(): found.term for found in self._contract.definitions}
        close = get_close_matches(term.casefold(), terms)
        return ToolResult(outcome="not_found", choices=[terms[key] for key in close])

    def check_statement(self, statement: str) -> ToolResult:
        check = self._abilities.check_statement(self._contract, statement)
        quotes = [part for quote in check.quotes for part in with_its_list(self._contract, quote)]
        return ToolResult(
            outcome=check.label, quotes=list(dict.fromkeys(quotes)), notices=check.notices
        )

    def recommend_provisions(self, clause: str) -> ToolResult:
        kinds = contract_kinds(self._contract)
        law, notices = (list(self._law), []) if self._law else self._own_law(kinds)
        if not law:
            return ToolResult(outcome="not_checked", notices=notices)
        provisions = [
            recommendation.provision
            for recommendation in self._abilities.recommend_provisions(clause, law, 3 * _PROVISIONS)
            if recommendation.rule is None or recommendation.rule.governs(kinds)
        ]
        return ToolResult(
            outcome="found" if provisions else "not_found",
            provisions=provisions[:_PROVISIONS],
            law=law,
            notices=notices,
        )

    def detect_conflict(self, clause: str, code: str, number: str) -> ToolResult:
        provision = self._abilities.provision(code, number)
        verdict = self._abilities.detect_conflict(clause, provision)
        return ToolResult(outcome=verdict.label, verdict=verdict, provisions=[provision])

    def review_contract(self, section: str | None = None) -> ToolResult:
        within = self._contract.find_section(section) if section else None
        if section and not within:
            return ToolResult(outcome="not_checked", choices=outline(self._contract))
        review = self._abilities.review(self._contract, self._law, self._party, self._playbook)
        findings = [
            finding
            for finding in review.findings
            if not within or (finding.quote and within.start <= finding.quote.start < within.end)
        ]
        is_checked = review.law or review.playbook
        return ToolResult(
            outcome="found" if findings else "not_found" if is_checked else "not_checked",
            findings=findings,
            law=[law.pack for law in review.law],
            party=review.party and review.party.label,
            playbook=review.playbook and review.playbook.name,
            notices=review.notices,
        )

    def _own_law(self, kinds: frozenset["ContractKind"]) -> tuple[list[str], list[str]]:
        clauses = self.extract_clauses(["Governing Law"]).clauses
        sure = [c for c in clauses if c.confidence >= LIKELY and c.found_by == "extractor"]
        choice = choose_law(self._contract, sure, kinds)
        return [law.pack for law in choice.applied], choice.notices


def outline(contract: Contract) -> list[str]:
    """The outermost numbered sections and schedules; failing those, the outermost headings."""
    sections = [s for s in contract.sections if s.kind in ("numbered", "schedule")]
    sections = sections or [s for s in contract.sections if s.heading]
    top = min((section.level for section in sections), default=0)
    return [f"{s.label} {s.heading}".strip() for s in sections if s.level == top]


def _clauses(clauses: list[Clause]) -> ToolResult:
    return ToolResult(outcome="found" if clauses else "not_found", clauses=clauses)
