import json
import random

import pytest
import torch
from transformers import AutoTokenizer
from typer.testing import CliRunner

from assistant import Assistant, Contract, Settings
from assistant.extraction.paper.model import PaperModel
from assistant.extraction.paper.segments import TokenisedContract
from assistant.extraction.relations import Relation
from finetune.cli import app
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.paper.queries import by_example
from finetune.extractor.paper.schedule import Task, epoch_batches
from finetune.extractor.training import load_encoder
from tests.tiny_models import save_tiny_encoder

CLAUSES = {"Audits": "Buyer may audit the books.", "Notices": "Notices are written"}
TEXT = "Goods come in crates. Buyer may audit the books. Notices are written and signed."
LONG = '"Goods" means red crates.\n\n' + "Wine is sold. " * 150 + "The Goods are insured."


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return save_tiny_encoder(tmp_path_factory.mktemp("base"))


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout.splitlines()[-1])


def document(title):
    questions = [
        {
            "id": f"{title}__{name}_0",
            "question": f"{name}?",
            "answers": [{"text": clause, "answer_start": TEXT.index(clause)}],
        }
        for name, clause in CLAUSES.items()
    ]
    return {"title": title, "paragraphs": [{"context": TEXT, "qas": questions}]}


@pytest.mark.parametrize(
    ("recipe", "queries"),
    [("paper", {"Audits": "Audits?", "Notices": "Notices?"}), ("paper-discovery", CLAUSES)],
)
def test_the_query_decides_the_span(recipe, queries, base, tmp_path, monkeypatch):
    data, model = tmp_path / "labels.json", tmp_path / "model"
    data.write_text(json.dumps({"data": [document(f"c{n}") for n in range(4)]}))
    options = ["--base-model", base, "--epochs", 80, "--learning-rate", 0.01, "--held-out", 0.25]
    assert run("extractor", data, "-o", model, "--recipe", recipe, *options)["aupr"] == 100
    assert json.loads((model / "queries.json").read_text())["by_type"] == queries

    found = Assistant(Settings(extractor=model)).extract_clauses(Contract.from_text(TEXT))
    assert {clause.type: clause.quote.text for clause in found} == CLAUSES
    monkeypatch.setenv("CLAUSEWISE_EXTRACTOR", str(model))
    assert run("evaluate", "extractor", data)["aupr"] == 100


@pytest.mark.parametrize("query_length", [1, 64, 256])
def test_segments_cover_the_contract_and_leave_room_for_the_slots(base, query_length):
    contract = TokenisedContract(LONG, (), AutoTokenizer.from_pretrained(base))
    query, segments = [7] * query_length, contract.segments(query_length)
    assert max(len(contract.wrap(query, segment)) for segment in segments) == 512 - 30
    assert {t for s in segments for t in s} == set(contract.tokens_of((0, len(LONG))))


def test_an_epoch_balances_segments_and_points_at_the_clause(base):
    tokenizer, text = AutoTokenizer.from_pretrained(base), "Wine is sold. " * 300 + LONG
    contract = TokenisedContract(text, (), tokenizer)
    clause = contract.tokens_of((text.index("The Goods"), len(text)))
    (batch,) = epoch_batches([Task(0, contract, 0, [7, 8], [clause])], 8, random.Random(0))
    held, empty = batch
    ids = contract.wrap([7, 8], contract.segments(2)[held.segment])
    assert tokenizer.decode(ids[held.answer[0] : held.answer[1] + 1]) == "the goods are insured."
    assert empty.answer == (0, 0)


@pytest.mark.parametrize("relation", Relation)
def test_each_relation_changes_the_output(base, relation):
    encoder, tokenizer = load_encoder(str(base))
    model = PaperModel(encoder, ["Audits"], Relation).eval()
    torch.nn.init.normal_(model.aggregator.fusion.attention.out_proj.weight)
    model.memory.remember(torch.randn(2 * model.width), 0, 0)
    contract = TokenisedContract(LONG, Contract.from_text(LONG).definitions, tokenizer)

    def output():
        segments = model.encode_segments(
            contract, [7], [1], model.encode_definitions(contract, [0])
        )
        return model(segments).log_probabilities

    whole = output()
    model.relations.remove(relation)
    if relation == Relation.SIMILAR_CLAUSES:
        model.memory = None
    assert not torch.allclose(whole, output())


def test_four_examples_from_other_contracts_go_to_each_target():
    contracts = [LabelledContract(str(n), str(n), {"Type": [(0, 1)]}) for n in range(10)]
    queries = list(by_example(contracts, random.Random(0)))
    targets = {str(query.contract) for query in queries}
    assert (len(queries), len(targets)) == (8, 2)
    assert {query.text for query in queries} == set("0123456789") - targets
