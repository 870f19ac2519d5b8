"""The rules' logic, with a detector that says only what each test tells it to."""

from types import SimpleNamespace

import pytest

from assistant import Contract
from assistant.conflict.inference import Inference
from assistant.conflict.judge import Ruling
from assistant.extraction.clauses import Candidate
from assistant.review.playbook import Playbook
from assistant.review.playbook_check import check_playbook
from assistant.review.playbook_evidence import Evidence
from assistant.review.playbook_names import Names
from assistant.review.sides import choose_side

PREAMBLE = 'This is between Acme, Inc. (the "Client") and Bolt Ltd ("Bolt"). The Client shall pay.'
YES, MAYBE, NO = Inference(0.99, 0), Inference(0.45, 0), Inference(0, 0.99)
AUDIT = "<vendor> may audit <customer>."
NOTICE = {"statement": "Notice of <number> is needed.", "at_most": "60 days"}
NO_JUDGE = SimpleNamespace(wants=lambda label: False)


def check(clause, answers, judge=NO_JUDGE, closeness=1.0, types=(), **rule):
    """`answers` maps a statement, or a part of it, to what the detector makes of the clause."""
    contract = Contract.from_text(f"{PREAMBLE}\n\n1. {clause}")
    sentence = contract.sentences[-1]

    def answer(statement):
        return next((a for words, a in answers.items() if words in statement), Inference(0, 0))

    evidence = Evidence(
        contract,
        {name: [Candidate(0.9, sentence.start, sentence.end)] for name in types} | {"Other": []},
        SimpleNamespace(closest=lambda query, limit: [(sentence, closeness)] * bool(closeness)),
        SimpleNamespace(infer=lambda pairs: [answer(statement) for _, statement in pairs]),
        judge,
    )
    rule = {"id": "r", "title": "Rule", "severity": "high", "reason": "SECRET.", **rule}
    playbook = Playbook(format="1", name="ours", side="customer", rules=[rule])
    side = choose_side(contract, "Acme")
    return check_playbook(contract, playbook, side, frozenset({"services"}), evidence)


@pytest.mark.parametrize(
    ("test", "clause", "answer", "outcome", "is_quoted"),
    [
        ("must_not", "Bolt may audit the Client.", YES, "broken", True),
        ("must_not", "Bolt may audit the Client.", MAYBE, "unsure", True),
        ("must_not", "Bolt may not audit the Client.", NO, "met", True),
        ("must_not", "Bolt may rest.", Inference(0, 0), "met", False),
        ("must", "Bolt may audit the Client.", YES, "met", True),
        ("must", "Bolt may audit the Client.", Inference(0.3, 0), "unsure", True),
        ("must", "Bolt may not audit the Client.", NO, "broken", True),
        ("must", "Bolt may rest.", Inference(0, 0), "missing", False),
        # Whatever the detector says, one party's right is not the other's.
        ("must_not", "The Client may audit Bolt.", YES, "met", False),
        ("must", "The Client may audit Bolt.", YES, "missing", False),
        ("must", "The Client may not audit Bolt.", NO, "missing", False),
        ("must_not", "Either party may audit the other.", YES, "broken", True),
        ("must_not", "The Client grants Bolt a right of audit.", YES, "broken", True),
    ],
)
def test_each_rule_has_one_outcome(test, clause, answer, outcome, is_quoted):
    result = check(clause, {"The Provider may audit the Customer.": answer}, **{test: AUDIT})
    (found,) = result.outcomes
    assert (found.outcome, found.quote is not None) == (outcome, is_quoted)
    assert [finding.label for finding in result.findings] == [outcome] * (outcome != "met")


@pytest.mark.parametrize(
    ("period", "outcome"), [("three (3) months", "broken"), ("60 days", "met"), ("8 weeks", "met")]
)
def test_code_compares_a_figure_with_its_limit(period, outcome):
    clause = f"Give {period} notice, and pay within 90 days."
    (found,) = check(clause, {period: YES}, limit=NOTICE).outcomes
    assert (found.outcome, found.quote.section) == (outcome, "1")


@pytest.mark.parametrize(
    ("clause", "answered", "outcome"),
    [
        ("Give [***] days' notice.", "a certain period", "unsure"),
        ("Give the notice that the Order states.", "a certain period", "unsure"),
        ("The terms are net 90.", "90 days", "broken"),
        ("Notice runs in perpetuity.", "an unlimited time", "broken"),
    ],
)
def test_a_clause_without_a_plain_figure_does_not_meet_a_limit(clause, answered, outcome):
    (finding,) = check(clause, {answered: YES}, limit=NOTICE).findings
    assert (finding.outcome, finding.quote.section) == (outcome, "1")
    assert ("gives no figure" in finding.explanation) == (outcome == "unsure")


@pytest.mark.parametrize(
    ("bound", "rule", "outcome"),
    [
        ("at_most", {}, "met"),
        ("at_least", {}, "missing"),
        ("at_most", {"if_silent": "missing"}, "missing"),
        ("at_least", {"if_silent": "met"}, "met"),
    ],
)
def test_silence_keeps_under_a_ceiling_and_falls_short_of_a_floor(bound, rule, outcome):
    limit = {"statement": NOTICE["statement"], bound: "60 days"}
    result = check("Bolt may rest.", {}, limit=limit, **rule)
    assert (result.outcomes[0].outcome, result.outcomes[0].quote) == (outcome, None)
    assert all("60 days is needed" in finding.explanation for finding in result.findings)


@pytest.mark.parametrize(
    ("clause", "answer", "outcome"),
    [
        ("Bolt may look.", Inference(0, 0), "unsure"),
        ("Bolt may not look.", NO, "met"),
        ("The Client may look.", Inference(0, 0), "met"),
    ],
)
def test_a_sure_clause_of_a_telling_type_is_not_passed_over(clause, answer, outcome):
    rule = {"must_not": AUDIT, "likely_if": "Audit Rights"}
    result = check(clause, {"audit": answer}, types=["Audit Rights"], **rule)
    assert result.outcomes[0].outcome == outcome


def test_the_detector_alone_does_not_make_a_wanted_term_met():
    rule = {"must": AUDIT, "clauses": "Other"}
    assert check("Bolt may.", {"audit": YES}, closeness=0.2, **rule).findings[0].label == "missing"


def test_of_two_figures_the_likelier_is_compared():
    clause = "It renews for one year, unless 30 days' notice is given."
    result = check(clause, {"one year": Inference(0.75, 0), "30 days": YES}, limit=NOTICE)
    assert (result.outcomes[0].outcome, result.outcomes[0].quote.section) == ("met", "1")


def test_an_exception_excuses_a_clause():
    result = check(
        "Bolt may audit.", {"audit": YES, "yearly": YES}, must_not=AUDIT, unless="It is yearly."
    )
    assert result.findings == []


@pytest.mark.parametrize(("types", "outcome"), [(["Audit Rights"], "broken"), ([], "met")])
def test_the_extractor_finds_what_the_search_misses(types, outcome):
    result = check(
        "Bolt may look.",
        {"audit": YES},
        NO_JUDGE,
        0,
        types,
        must_not=AUDIT,
        clauses="audit rights",
    )
    assert result.outcomes[0].outcome == outcome


@pytest.mark.parametrize(
    ("ruling", "outcome"),
    [
        (Ruling("supported", 0.9, "", 0), "broken"),
        (Ruling("not_mentioned", 0.9, ""), "met"),
        (None, "unsure"),
    ],
)
def test_the_language_model_settles_what_the_detector_is_unsure_of(ruling, outcome):
    judge = SimpleNamespace(wants="unsure".__eq__, rule_on=lambda claims: [ruling])
    result = check("Bolt may look.", {"audit": MAYBE}, judge, must_not=AUDIT)
    assert result.outcomes[0].outcome == outcome


def test_what_may_be_sent_holds_no_reason_or_fallback():
    wording = {"comment": "Please.", "preferred": "<them> may not audit <us>.", "fallback": "LESS."}
    (finding,) = check("Bolt may audit.", {"audit": YES}, must_not=AUDIT, **wording).findings
    assert (finding.comment, finding.suggestion) == ("Please.", "Bolt may not audit the Client.")
    assert finding.fallback == "LESS."
    assert finding.explanation.endswith("Bolt may audit the Client. SECRET.")


def test_a_rule_that_was_not_checked_is_named():
    result = check("Bolt may audit.", {}, must=AUDIT, only_for="technology")
    assert result.outcomes == []
    assert result.notices[0].endswith("other kinds of contract: Rule.")


def test_pronouns_take_their_case():
    text = 'Terms of Bolt Inc. ("we"). You agree to pay us. We may use your data.'
    names = Names(choose_side(Contract.from_text(text), "you"), "customer", text)
    wording = "<vendor> shall give <customer> <customer>'s data, and <customer> may pay <vendor>."
    assert names.wording(wording) == "We shall give you your data, and you may pay us."
    assert names.clause("We may use your data.") == "the Provider may use the Customer's data."


def test_wording_for_a_mutual_agreement_binds_both_parties():
    text = (
        'Mutual NDA\n\nThis Agreement is between Acme Inc. ("Acme") and Bolt Ltd ("Bolt"). Each '
        "party may disclose secrets, which the Receiving Party shall keep."
    )
    names = Names(choose_side(Contract.from_text(text), "Acme"), "discloser", text)
    wording = names.wording("<recipient> shall tell <discloser>.")
    assert wording == "The Receiving Party shall tell the disclosing party."
