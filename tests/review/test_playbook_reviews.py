"""Reviews from one side, with the models that ship."""

import pytest

from assistant import Contract, read_contract

PREAMBLE = 'Software Agreement\n\nBetween Acme Corp ("Customer") and Bolt Inc. ("Vendor").\n\n1. '
LOPSIDED = "Customer's liability is uncapped. Vendor's liability is capped at $1."


def raised(review):
    return {
        finding.rule: finding.quote and finding.quote.section
        for finding in review.findings
        if finding.label in ("broken", "missing")
    }


@pytest.mark.parametrize(("may", "outcome"), [("may", "broken"), ("may not", "met")])
def test_a_negation_gives_the_opposite_result(assistant, may, outcome):
    contract = Contract.from_text(f"{PREAMBLE}Customer Data {may} be used to train our models.")
    outcomes = assistant.review(contract, party="Customer").playbook.outcomes
    training = next(each for each in outcomes if each.rule == "ai-training")
    assert (training.outcome, training.quote.section) == (outcome, "1")


def test_a_lopsided_cap_is_flagged_for_the_customer_and_not_for_the_vendor(assistant):
    contract = Contract.from_text(PREAMBLE + LOPSIDED)
    ours = assistant.review(contract, party="Acme")
    assert raised(ours).items() >= {"vendor-cap": "1", "customer-cap": "1"}.items()
    assert ours.findings[0].effect.benefits == ("Bolt Inc. (Vendor)",)
    theirs = assistant.review(contract, party="Bolt")
    assert theirs.playbook.name == "vendor"
    assert [finding for finding in theirs.findings if finding.quote] == []


def test_the_risks_are_answered_from_the_side_that_asks(assistant):
    contract = Contract.from_text(PREAMBLE + LOPSIDED)
    answer = assistant.ask(contract, "What are the risks?", party="Customer")
    assert "by the customer playbook" in answer.text
    assert any("capped at $1" in quote.text for quote in answer.quotes)
    assert assistant.ask(contract, "What are the risks?", party="Vendor").quotes == []


def test_a_standard_cloud_agreement_from_each_side(assistant, shared):
    contract = read_contract(shared / "data/files/commonpaper-csa.md")
    expected = {
        "ai-training": "1.6",
        "suspension": "2.2",
        "non-refundable-fees": "4.1",
        "automatic-renewal": "5.1",
        "vendor-cap": "8.1(a)",
        "cap-carve-outs": "8.4",
        "vendor-assignment": "12.6",
        "service-levels": None,
        "exit-for-convenience": None,
    }
    assert raised(assistant.review(contract, party="Customer")).items() >= expected.items()
    theirs = raised(assistant.review(contract, party="Provider"))
    assert {rule for rule in theirs if rule} == {"late-interest"}
