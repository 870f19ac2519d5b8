import json

import pytest
import torch
from typer.testing import CliRunner

from assistant import ClausewiseError
from assistant.conflict.detector_folder import load_detector
from assistant.conflict.inference import InferenceModel
from assistant.conflict.verdict import Pair
from assistant.core.model_folder import read_card, read_weights
from finetune.cli import app
from retrievers.passages import passages_of
from retrievers.provisions import Provision
from tests.tiny_models import save_tiny_encoder, save_tiny_nli

LAW = "The deposit must be returned."
PARTIES = ["Buyer", "Lender", "Tenant", "Owner", "Agent", "Carrier"]


def train(tmp_path, base, *options, labels="01", name="model"):
    entries = [
        {"contract clause": f"The {party} {verb} it.", "law1": LAW, "conflict_label": label}
        | {"num1": "1", "cate1": "Code"}
        for party in PARTIES
        for verb, label in zip(("returns", "keeps"), labels, strict=True)
    ]
    data, output = tmp_path / "data.json", tmp_path / name
    data.write_text(json.dumps(entries))
    words = [data, "-o", output, "--base-model", base, "--law", "cisg", "--held-out", 0, *options]
    CliRunner().invoke(app, ["detector", *map(str, words)], catch_exceptions=False)
    return output


def test_the_adapter_is_used_until_its_base_changes(tmp_path):
    base = save_tiny_nli(tmp_path / "base")
    folder = train(tmp_path, base, "--epochs", 8)
    pairs = [(f"The {party} {verb} it.", LAW) for party in PARTIES for verb in ("keeps", "returns")]

    def margin(model):
        chances = [inference.contradicted for inference in model.infer(pairs)]
        return sum(chances[::2]) - sum(chances[1::2])

    assert margin(load_detector(folder, None, "cpu").model) > margin(InferenceModel(base, "cpu"))
    save_tiny_nli(base, seed=1)
    with pytest.raises(ClausewiseError, match="has changed"):
        load_detector(folder, None, "cpu")


def test_training_goes_on_from_an_adapter_over_the_same_base(tmp_path):
    base = save_tiny_nli(tmp_path / "base")
    first = train(tmp_path, base, "--epochs", 3)
    again = ["--start-from", first, "--clause-share", 0.5, "--epochs", 3, "--seed", 1]
    second = train(tmp_path, base, *again, name="second")
    # This finds the second run's last checkpoint, and resumes from it.
    halfway = train(tmp_path, base, *again, "--keep", 0.5, name="halfway")
    before, after = read_weights(first), read_weights(second)
    assert 0 < max((after[name] - before[name]).abs().max() for name in before) < 0.01
    mean = {name: (before[name] + after[name]) / 2 for name in before}
    torch.testing.assert_close(read_weights(halfway), mean, atol=1e-4, rtol=1e-3)
    assert read_card(second, "detector").command.startswith(read_card(first, "detector").command)
    with pytest.raises(ClausewiseError, match="not trained over these weights"):
        train(tmp_path, save_tiny_nli(tmp_path / "other", seed=1), *again, name="third")


def test_the_papers_detector_learns_and_says_that_it_decided(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUSEWISE_DETECTOR_MODEL", str(nli := save_tiny_nli(tmp_path / "nli")))
    base = save_tiny_encoder(tmp_path / "base")
    folder = train(tmp_path, base, "--architecture", "attention", "--epochs", 40)
    (passage,) = passages_of(Provision(pack="p", code="Code", number="1", text=LAW))
    pairs = [Pair(f"The Tenant {verb} it.", passage) for verb in ("keeps", "returns")]
    verdicts = load_detector(folder, str(nli), "cpu").judge_all(pairs)
    assert [(v.label, v.decided_by) for v in verdicts] == [
        ("conflict", "attention"),
        ("consistent", "attention"),
    ]


def test_one_label_alone_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(ClausewiseError, match="each conflict label"):
        train(tmp_path, tmp_path, labels="00")
    assert not (tmp_path / "model").exists()
