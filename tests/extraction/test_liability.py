import pytest

from assistant import Contract
from assistant.extraction.clauses import Candidate, select_clauses

CAP, UNCAPPED = "Cap On Liability", "Uncapped Liability"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Hirer's liability is unlimited.", [UNCAPPED]),
        ("There is no financial cap on claims for fraud.", [UNCAPPED]),
        ("The Owner's liability shall not exceed $500.", [CAP]),
        ("Except for fraud, the Owner's liability shall not exceed $500.", [CAP, UNCAPPED]),
        ("Our liability is limited to $5, and yours is unlimited.", [CAP, UNCAPPED]),
        ("We are not liable for losses, including but not limited to rent.", [CAP]),
        (
            "1. Nothing here limits liability for:\n(a) fraud;\n(b) fines that exceed $500.",
            [CAP, UNCAPPED],
        ),
    ],
)
def test_a_cap_and_its_opposite_are_not_shown_as_each_other(text, expected):
    contract = Contract.from_text(text)
    last = contract.sentences[-1]
    both = {name: [Candidate(0.9, last.start, last.end)] for name in (CAP, UNCAPPED)}
    assert [clause.type for clause in select_clauses(contract, both)] == expected
