from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import AutoTokenizer

from assistant import ClausewiseError, Contract, Settings, read_contract
from assistant.contract.sentences import split_sentences
from assistant.extraction.aggregator import Slots
from assistant.extraction.scorer import ClauseScorer
from assistant.extraction.segments import segment_contract

EXAMPLE = Path(__file__).parents[2] / "examples" / "employment-agreement.md"


@pytest.fixture(scope="module")
def contract():
    return read_contract(EXAMPLE)


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained(Settings().extractor)


@pytest.fixture(scope="module")
def scorer():
    return ClauseScorer.load(Settings().extractor, "cpu")


def test_finds_the_key_terms(assistant, contract):
    values = {(c.type, c.value) for c in assistant.extract_clauses(contract)}
    assert {
        ("Agreement Date", "2026-02-09"),
        ("Effective Date", "2026-03-02"),
        ("Governing Law", "California"),
        ("Renewal Term", "1 year"),
    } <= values
    assert ("Effective Date", "2026-02-09") not in values


def test_each_party_is_one_clause_with_its_role(assistant, contract):
    assert [clause.value for clause in assistant.extract_clauses(contract, ["Parties"])] == [
        "Larkspur Tidal Instruments, Inc. (Company)",
        "Noor Castellanos-Webb (Employee)",
    ]


def test_every_candidate_is_a_slice_and_zero_gives_twenty(assistant, contract):
    clauses = assistant.extract_clauses(contract, min_confidence=0.0)
    assert all(contract.text[c.quote.start : c.quote.end] == c.quote.text for c in clauses)
    counts = Counter(clause.type for clause in clauses)
    assert len(counts) == 41 + 11
    assert set(counts.values()) == {20}


def test_types_are_named_in_any_case(assistant, contract):
    (clause,) = assistant.extract_clauses(contract, ["governing law"])
    assert clause.quote.section == "6.3"
    with pytest.raises(ClausewiseError, match="did you mean 'Non-Compete'"):
        assistant.extract_clauses(contract, ["noncompet"])


def test_a_clause_at_the_end_of_a_long_contract_is_found(assistant):
    filler = "".join(
        f"{n}. The Supplier shall pack order {n} in clean crates.\n" for n in range(1, 400)
    )
    wanted = (
        "Distributor shall not sell any product that competes with the Products during the Term."
    )
    contract = Contract.from_text(f"DISTRIBUTION AGREEMENT\n{filler}400. Non-Competition. {wanted}")
    assert assistant.extract_clauses(contract, ["Non-Compete"])[0].quote.text == wanted


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.sampled_from(["Fees. ", "TERM\n\n", "pay now ", "$%" * 400, "\u200b\n", "甲方。"]))
)
def test_segments_hold_every_token_once_and_fit_the_encoder(tokenizer, pieces):
    text = "".join(pieces)
    sentences = split_sentences(text)
    segments = segment_contract(text, sentences, tokenizer)
    read = [i for s in segments for i in s.token_ids[s.token_sentences >= 0]]
    assert read == [
        i for a, b in sentences for i in tokenizer.encode(text[a:b], verbose=False)[1:-1]
    ]
    assert all(len(segment.token_ids) <= 512 for segment in segments)


def test_a_recent_date_is_found_as_surely_as_an_old_one(assistant):
    def found(year):
        text = (
            f"SUPPLY AGREEMENT\n\nThis Agreement is made on May 4, {year} by Ash Ltd and Elm Ltd."
        )
        (clause,) = assistant.extract_clauses(Contract.from_text(text), ["Agreement Date"])
        assert clause.value == f"{year}-05-04"
        return clause.confidence

    assert found(2027) == pytest.approx(found(2018))


@pytest.mark.parametrize("relation", Slots._fields)
def test_each_relation_changes_the_shipped_models_output(scorer, contract, monkeypatch, relation):
    def chances():
        spans = [(sentence.start, sentence.end) for sentence in contract.sentences]
        found = scorer.score(contract.text, spans, contract.definitions)
        return [candidates[0].probability for candidates in found.values()]

    def without(states, mask, slots):
        emptied = [own._replace(**{relation: getattr(own, relation) * 0}) for own in slots]
        return aggregate(states, mask, emptied)

    before, aggregate = chances(), scorer.model.aggregator.forward
    monkeypatch.setattr(scorer.model.aggregator, "forward", without)
    assert chances() != pytest.approx(before, abs=0.002)


def test_a_clause_comes_with_the_parts_of_the_contract_that_it_drew_on(assistant, contract):
    influences = [part for clause in assistant.extract_clauses(contract) for part in clause.why]
    assert {part.kind for part in influences} == {"definition", "section"}
    assert all(contract.text[p.quote.start : p.quote.end] == p.quote.text for p in influences)
    assert all(contract.find_definition(p.name) for p in influences if p.kind == "definition")
