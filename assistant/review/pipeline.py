"""A whole review: clauses, the kind of contract, its law, and the conflicts between them."""

from collections.abc import Sequence
from typing import get_args

from assistant.contract.contract import Contract
from assistant.contract.instructions import instruction_notices
from assistant.core.errors import ClausewiseError
from assistant.extraction.clauses import Clause, near_misses
from assistant.extraction.effects import effect_of
from assistant.review.clause_finder import ClauseFinder
from assistant.review.drafting import check_drafting, drafting_notices
from assistant.review.governing_law import AppliedLaw, LawChoice, choose_law
from assistant.review.kinds import contract_kinds, with_implied_kinds
from assistant.review.law_check import check_law
from assistant.review.models import Models
from assistant.review.playbook import Playbook
from assistant.review.playbook_check import check_playbook
from assistant.review.playbook_choice import choose_playbook
from assistant.review.playbook_evidence import Evidence
from assistant.review.results import AppliedPlaybook, Finding, Review, worst_first
from assistant.review.sides import choose_side
from retrievers.provisions import ContractKind

KINDS: tuple[ContractKind, ...] = get_args(ContractKind)


def review_contract(
    contract: Contract,
    models: Models,
    finder: ClauseFinder,
    law: Sequence[str] = (),
    kinds: Sequence[str] = (),
    party: str | None = None,
    playbook: Playbook | None = None,
) -> Review:
    named_kinds = known_kinds(kinds)
    named_law = [
        AppliedLaw(pack=models.library.pack(name).name, reason="you named it") for name in law
    ]
    review = Review(contract=contract.name, notices=list(contract.notices))
    review.notices += instruction_notices(contract)
    is_vouched_for = law or party is not None or playbook
    if contract.language == "other" or not (contract.looks_like_contract or is_vouched_for):
        return review

    kind_set = with_implied_kinds(named_kinds) if named_kinds else contract_kinds(contract)
    chosen = choose_playbook(contract, choose_side(contract, party), playbook, kind_set)
    review.parties, review.party = list(chosen.side.parties), chosen.side.us
    review.notices += chosen.notices
    candidates = finder.candidates()
    review.clauses = finder.clauses(None, None)
    review.possible = finder.marked(near_misses(contract, candidates, review.clauses))
    shown = {clause.type for clause in [*review.clauses, *review.possible]}
    review.not_found = sorted(set(candidates) - shown)
    if contract.language == "zh":
        review.notices.append(
            "In Chinese only the main clause types are looked for, by their likeness to a "
            "description. That is less reliable than the extractor, which reads English only."
        )
    extracted = [clause for clause in review.clauses if clause.found_by == "extractor"]

    choice = LawChoice(named_law) if law else choose_law(contract, extracted, kind_set)
    review.kinds, review.law = sorted(kind_set), choice.applied
    review.notices += choice.notices
    if choice.applied and kind_set == {"commercial"}:
        review.notices.append(
            "This was not recognised as a sale, lease, loan or other kind of contract with rules "
            "of its own, so only the general rules were checked. Name its kind if that is wrong."
        )
    judge = models.new_judge()
    if choice.applied:
        review.findings, unchecked = check_law(contract, choice, kind_set, models, judge)
        review.notices += unchecked
        review.notices.append(
            "Only the library's provisions for this kind of contract were checked. Case law and "
            "other statutes were not."
        )
    if chosen.playbook:
        evidence = Evidence(contract, candidates, finder.search(), models.inference, judge)
        result = check_playbook(contract, chosen.playbook, chosen.side, kind_set, evidence)
        review.playbook = AppliedPlaybook(
            name=chosen.playbook.name, reason=chosen.reason, outcomes=result.outcomes
        )
        review.findings += result.findings
        review.notices += result.notices
    quoted: list[Clause | Finding] = [*review.clauses, *review.findings]
    for item in quoted:
        if item.quote:
            item.effect = effect_of(item.quote, item.lead_ins, review.parties)
    review.findings = worst_first([*review.findings, *check_drafting(contract)])
    review.notices += [*drafting_notices(contract), *judge.notices]
    return review


def known_kinds(names: Sequence[str]) -> frozenset[ContractKind]:
    if unknown := [name for name in names if name not in KINDS]:
        raise ClausewiseError(
            f"no kind of contract named {unknown[0]!r}; there are: {', '.join(KINDS)}"
        )
    return frozenset(kind for kind in KINDS if kind in names)
