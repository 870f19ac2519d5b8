import gc
import socket
import weakref
from pathlib import Path

import pytest

from assistant import ClausewiseError, Contract, read_contract

EXAMPLE = Path(__file__).parents[2] / "examples" / "employment-agreement.md"
NON_COMPETE = "For two years after leaving, the Employee shall not work for any competitor."


@pytest.fixture(scope="module")
def contract():
    return read_contract(EXAMPLE)


@pytest.fixture(scope="module")
def review(assistant, contract):
    return assistant.review(contract)


def conflicts(review):
    return {
        (finding.quote.section, finding.provision.number)
        for finding in review.findings
        if finding.verdict.label == "conflict"
    }


def test_raises_the_examples_unlawful_clauses(review):
    assert [law.pack for law in review.law] == ["us-ca"]
    assert {("3.3", "227.3"), ("3.4", "2802"), ("5.2(a)", "16600")} <= conflicts(review)


def test_leaves_the_examples_lawful_clauses_alone(review):
    assert {section[:3] for section, _ in conflicts(review)} <= {"3.3", "3.4", "5.2", "5.3"}


def test_every_quote_is_a_slice_and_unsure_findings_come_last(review, contract):
    quotes = [item.quote for item in [*review.clauses, *review.findings]]
    assert all(contract.text[quote.start : quote.end] == quote.text for quote in quotes)
    unsure = [finding.verdict.label == "unsure" for finding in review.findings]
    assert unsure == sorted(unsure)


def test_a_list_item_is_shown_with_its_lead_in(review):
    finding = next(finding for finding in review.findings if finding.quote.section == "5.2(a)")
    assert finding.lead_ins[-1].text.endswith("the Employee shall not:")


def test_a_review_opens_no_connection(assistant, review, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda self, address: attempts.append(address))
    fresh = type(assistant)()
    assert fresh.review(Contract.from_text(NON_COMPETE), "us-ca", kinds="employment").findings
    assert attempts == []


def test_a_chinese_contract_is_checked_under_mainland_law(assistant):
    text = "房屋租赁合同\n\n第一条 甲方将房屋出租给乙方，租赁期限为三十年。"
    review = assistant.review(Contract.from_text(text))
    assert ("第一条", "705") in conflicts(review)
    assert any("only the main clause types" in notice for notice in review.notices)


def test_detects_a_conflict_with_one_provision(assistant):
    (best, *_) = assistant.recommend_provisions(NON_COMPETE, ["us-ca"])
    assert best.provision.number.startswith("16600")
    assert best.matched_words
    provision = assistant.provision("Cal. Bus. & Prof. Code", "16600")
    assert assistant.detect_conflict(NON_COMPETE, provision).label == "conflict"
    assert assistant.detect_conflict("Rent is due on the first.", provision).label == "unrelated"


def test_searches_and_checks_statements(assistant, contract):
    assert assistant.search(contract, "How much is the salary?")[0].section == "3.1"
    assert assistant.check_statement(contract, "The employee may get a bonus.").label == "supported"
    silent = assistant.check_statement(contract, "Shipments go by rail to Vienna.")
    assert (silent.label, silent.quotes) == ("not_mentioned", [])


def test_keeps_nothing_of_a_contract_that_the_caller_has_dropped(assistant):
    contract = Contract.from_text(NON_COMPETE)
    assistant.extract_clauses(contract)
    assistant.search(contract, "competitor")
    reference = weakref.ref(contract)
    del contract
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize(
    ("options", "message"),
    [({"law": ["narnia"]}, "narnia"), ({"kinds": ["treaty"]}, "no kind of contract named")],
)
def test_a_wrong_name_is_an_error(assistant, contract, options, message):
    with pytest.raises(ClausewiseError, match=message):
        assistant.review(contract, **options)


SAVED = (
    'Employment Agreement\n\nAsh, Inc. (the "Company") employs René Roe (the "Employee").\n\n'
    f"1. Restriction. {NON_COMPETE}\n\n"
    "2. Notice. Either party may terminate without cause on 30 days' notice.\n\n"
    "3. Law. This Agreement is governed by the laws of the State of California.\n"
)
CURLY = SAVED.replace(' "', " “").replace('"', "”").replace("'", "’")


@pytest.mark.parametrize(
    "data",
    [
        SAVED.replace("\n", "\r\n").encode(),
        SAVED.encode("utf-8-sig"),
        SAVED.encode("utf-16"),
        CURLY.encode("cp1252"),
        CURLY.encode("gb18030"),
        SAVED.replace(" ", "\u00a0").encode(),
    ],
    ids=["crlf", "bom", "utf-16", "windows-1252", "gb18030", "non-breaking"],
)
def test_however_a_contract_is_saved_the_review_is_the_same(assistant, tmp_path, data):
    def outcome(content):
        (tmp_path / "contract.txt").write_bytes(content)
        review = assistant.review(read_contract(tmp_path / "contract.txt"))
        assert review.findings
        return (
            [(c.type, c.value, c.quote.start, round(c.confidence, 3)) for c in review.clauses],
            [(f.citation, f.verdict.label, f.quote.section) for f in review.findings],
            review.notices,
        )

    assert outcome(data) == outcome(SAVED.encode())
