"""A program's mistakes are refused by name, before any model loads."""

from pathlib import Path

import pytest

from assistant import Assistant, ClausewiseError, Contract, Settings

CONTRACT = Contract.from_text("1. The Buyer shall pay the Seller under this Agreement.")


@pytest.fixture
def modelless(tmp_path):
    folders = dict.fromkeys(["extractor", "recommender", "search", "detector"], tmp_path)
    return Assistant(Settings(**folders))


@pytest.mark.parametrize(
    ("method", "arguments", "says"),
    [
        ("review", ["msa.docx"], "contract must be from read_contract"),
        ("review", [CONTRACT, [1]], "each of law must be a name, not int"),
        ("review", [CONTRACT, None, ["Buyer"]], "party must be a name or a role, not list"),
        ("review", [CONTRACT, None, None, {}], "playbook must be a name or a path"),
        ("extract_clauses", [CONTRACT, 5], "each of types must be a name or a ClauseType"),
        ("extract_clauses", [CONTRACT, None, "high"], "min_confidence must be a number"),
        ("search", [CONTRACT, None], "the question must be text, not NoneType"),
        ("search", [CONTRACT, "Who pays?", 2.5], "limit must be a whole number"),
        ("find_similar", [CONTRACT, "Pay.", 0], "limit must be a whole number from 1 up, not 0"),
        ("check_statement", [CONTRACT, " \n"], "the statement is empty"),
        ("recommend_provisions", ["Caf\udce9"], "the clause is not valid Unicode"),
        ("recommend_provisions", ["Pay.", "mars"], "no law pack named 'mars'"),
        ("provision", [None, "705"], "the code must be text"),
        ("detect_conflict", ["Pay.", "UCC 2-719"], "provision must be a Provision, not str"),
        ("ask", [Path("msa.docx"), "Who pays?"], "contract must be from read_contract"),
        ("ask", [CONTRACT, "Why?", [("Who?", "Buyer")]], "each of history must be an Answer"),
        ("tools", [CONTRACT.text], "contract must be from read_contract"),
    ],
)
def test_a_wrong_argument_is_named(modelless, method, arguments, says):
    with pytest.raises(ClausewiseError, match=says):
        getattr(modelless, method)(*arguments)


def test_a_pack_named_twice_in_any_case_counts_once(modelless, monkeypatch):
    monkeypatch.setattr("assistant.agent.tools.contract_tools", lambda _, __, law, *rest: law)
    assert modelless.tools(CONTRACT, law=["UK", "uk"]) == ("uk",)


def test_a_folder_may_start_at_the_home_folder(monkeypatch):
    monkeypatch.setenv("CLAUSEWISE_CACHE_DIR", "~/cache")
    settings = Settings(data_dir="~/data")
    assert (settings.cache_dir, settings.data_dir) == (Path.home() / "cache", Path.home() / "data")
