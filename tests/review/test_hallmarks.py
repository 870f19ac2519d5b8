import json
from pathlib import Path

import pytest

import finetune.data
from assistant.contract.wording import tidy
from assistant.review.hallmarks import has_hallmark
from retrievers.library import Library
from retrievers.provisions import Rule


@pytest.mark.parametrize(
    ("clause", "sign", "is_marked"),
    [
        ("Ash is not liable, even for fraud.", "fraud & liable", True),
        ("Ash is not liable for delay.", "fraud & liable", False),
        ("Except for (a) fraud, or fees, in no event is Ash liable.", "fraud", False),
        ("Ash disclaims all other warranties.", "warrant & !other", False),
        ("乙方不得解 除合同。", "解除", True),
        ("乙方不得转让。", "解除", False),
        ("Ash may not assign.", "解除", True),
    ],
)
def test_a_hallmark_counts_outside_carve_outs_and_in_its_own_language(clause, sign, is_marked):
    assert has_hallmark(clause, Rule(force="mandatory", hallmarks=[sign])) == is_marked


def test_a_hallmark_must_be_a_regular_expression():
    with pytest.raises(ValueError, match="not a valid sign"):
        Rule(force="mandatory", hallmarks=["fraud & ("])


def test_nearly_every_labelled_breach_shows_its_rules_hallmark(tmp_path):
    library = Library(tmp_path)
    rules = {
        (provision.code, provision.number): provision.rules
        for name in library.names()
        for provision in library.pack(name).provisions
    }
    files = (Path(finetune.data.__file__).parent / "clauses").glob("*.jsonl")
    rows = [json.loads(line) for path in files for line in path.read_bytes().splitlines()]
    shown = [
        has_hallmark(tidy(row["clause"]), rule)
        for row in rows
        for cited in row["provisions"][:1]
        if cited.get("conflict")
        for rule in rules.get((cited["code"], cited["number"]), ())
        if rule.hallmarks and rule.pinpoint == cited.get("pinpoint")
    ]
    assert len(shown) > 300 and sum(shown) / len(shown) > 0.95
