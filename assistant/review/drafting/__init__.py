"""Slips in the drafting. Each check stays silent where it could well be wrong."""

from assistant.contract.characters import plain
from assistant.contract.contract import Contract
from assistant.review.drafting.blanks import unfilled_blanks
from assistant.review.drafting.figures import disagreeing_figures
from assistant.review.drafting.references import broken_references, reference_notices
from assistant.review.drafting.terms import terms_defined_twice
from assistant.review.results import Finding

_CHECKS = (disagreeing_figures, broken_references, terms_defined_twice, unfilled_blanks)


def check_drafting(contract: Contract) -> list[Finding]:
    text = plain(contract.text)
    return [finding for check in _CHECKS for finding in check(contract, text)]


def drafting_notices(contract: Contract) -> list[str]:
    """What could not be checked."""
    return reference_notices(contract, plain(contract.text))
