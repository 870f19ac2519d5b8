import json

import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from assistant import Assistant, ClausewiseError, Settings
from assistant.core.model_folder import read_card, read_weights, write_card
from assistant.core.recommender_folder import read_examples, write_examples
from finetune.cli import app
from finetune.recommender.losses import triplet_loss
from retrievers.examples import Cited, Example, hashed_terms
from tests.tiny_models import FAMILIES, save_tiny_encoder

SUBJECTS = ["deposit", "wages", "warranty", "delivery"]


def provdata(path):
    entries = [
        {"id": n, "contract clause": f"{party} and the {subject}", "law1": f"Rule on {subject}."}
        | {"num1": str(n), "cate1": "《Code》", "conflict_label": "0"}
        for n, subject in enumerate(SUBJECTS)
        for party in ("Buyer", "Lender", "Tenant")
    ]
    path.write_text(json.dumps(entries))
    return path


def train(tmp_path, family):
    base, output = save_tiny_encoder(tmp_path / "base", family), tmp_path / "model"
    options = [provdata(tmp_path / "data.json"), "-o", output, "--base-model", base, "--epochs", 4]
    result = CliRunner().invoke(app, ["recommender", *map(str, options), "--held-out", "0.3"])
    assert result.exit_code == 0, result.exception
    return output


# LegalBERT is BERT with other weights.
@pytest.mark.parametrize("family", FAMILIES)
def test_trains_each_family_of_encoder(tmp_path, family):
    output = train(tmp_path, family)
    changes = [weight for name, weight in read_weights(output).items() if name.endswith(".up")]
    assert changes
    assert all(weight.abs().sum() > 0 for weight in changes)
    assert json.loads((output / "card.json").read_text())["scores"]["set_aside_R@5"] == 100


def test_the_product_uses_the_model_until_its_base_changes(tmp_path):
    settings = Settings(recommender=train(tmp_path, "bert"))
    assert len(Assistant(settings).recommend_provisions("Late delivery", ["cisg"])) == 3
    save_tiny_encoder(tmp_path / "base", seed=1)
    with pytest.raises(ClausewiseError, match="has changed"):
        Assistant(settings).recommend_provisions("Late delivery", ["cisg"])


def test_training_can_go_on_from_a_trained_adapter(tmp_path):
    first, second = train(tmp_path, "bert"), tmp_path / "second"
    options = [tmp_path / "data.json", "-o", second, "--start-from", first, "--epochs", 1]
    result = CliRunner().invoke(app, ["recommender", *map(str, options), "--seed", "5"])
    assert result.exit_code == 0, result.exception
    before, after = read_weights(first), read_weights(second)
    assert all(torch.allclose(before[name], after[name], atol=0.01) for name in before)


def test_examples_are_added_without_training_and_a_new_label_replaces_the_old(tmp_path):
    first, second = train(tmp_path, "bert"), tmp_path / "second"
    ranking = read_card(first, "recommender").config | {"cosine": 0, "attention": 0, "keywords": 0}
    ranking["with_examples"] = ranking | {"votes": 9, "bias": 0}
    write_card(first, read_card(first, "recommender").model_copy(update={"config": ranking}))
    nowhere = np.zeros(read_weights(first)["projection"].shape[1], "f4")
    old = [
        Example(nowhere, hashed_terms(text), (Cited("CISG", "1", ""),))
        for text in ("The moon is late", "Kept")
    ]
    write_examples(first, old)
    clauses = tmp_path / "own.csv"
    clauses.write_text(
        "contract clause,legal provision ID,conflict label\nThe moon is late,CISG 33,0"
    )
    options = [clauses, "-o", second, "--start-from", first, "--epochs", 0, "--held-out", 0]
    result = CliRunner().invoke(app, ["recommender", *map(str, options)])
    assert result.exit_code == 0, result.exception

    weights = read_weights(second)
    assert torch.equal(weights["projection"], read_weights(first)["projection"])
    assert [one.cited[0].number for one in read_examples(second, weights)] == ["1", "33"]
    assistant = Assistant(Settings(recommender=second))
    assert assistant.recommend_provisions("The moon is late", ["cisg"])[0].provision.number == "33"
    (second / "citations.json").write_text("[]")
    with pytest.raises(ClausewiseError, match="missing or damaged"):
        read_examples(second, weights)


def test_the_triplet_loss_runs_both_ways_with_a_margin_of_a_fifth():
    scores = torch.tensor([[0.5, 0.4], [0.1, 0.5]])
    # 0.4 is 0.1 too close to the first clause's provision, and to the second provision's clause.
    assert triplet_loss(scores, torch.eye(2)).item() == pytest.approx((0.1 + 0.1) / 2)
