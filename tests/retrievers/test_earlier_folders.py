"""Folders as version 0.1.0 wrote them. Users have these: add a test, and never change one."""

import json

import torch
from safetensors.torch import save_file

from assistant import Assistant, Settings
from assistant.core.hub import checksum
from retrievers.library import Library
from tests.tiny_models import save_tiny_encoder


def write_pack(data, name, *sources):
    (data / "law").mkdir(exist_ok=True)
    common = {"sha256": None, "stored_on": "2026-01-05", "as_of": "2016-05-04", "url": None}
    rows = [
        common
        | {"origin": origin, "name": origin}
        | {"sections": [{"code": code, "number": n, "title": "", "text": t} for n, t in texts]}
        for origin, code, texts in sources
    ]
    pack = {"format_version": 1, "sources": rows}
    (data / "law" / f"pack-{name}.json").write_text(json.dumps(pack), encoding="utf-8")


def test_installed_and_added_text_still_join_the_digests(tmp_path):
    installed = ("installed", "GDPR", [("28", "Installed 28."), ("33", "Installed 33.")])
    write_pack(
        tmp_path, "eu-gdpr", installed, ("added", "GDPR", [("28", "Mine."), ("200", "New.")])
    )
    write_pack(
        tmp_path, "廉洁规定", ("added", "廉洁规定", [("1", "不得收礼。"), ("1之1", "应当登记。")])
    )
    library = Library(tmp_path / "law")
    found = [library.provision("GDPR", number) for number in ("28", "33", "200")]
    assert [(p.text, bool(p.digest)) for p in found] == [
        ("Mine.", True),
        ("Installed 33.", True),
        ("New.", False),
    ]
    assert library.provision("廉洁规定", "第一条之一").citation == "《廉洁规定》第1条之1"


def write_recommender(folder, base, strength):
    seeded = torch.Generator().manual_seed(0)
    layer = "0.model.encoder.layer.1.attention.self.value"
    weights = {
        "projection": torch.randn(64, 16, generator=seeded),
        f"{layer}.down": torch.randn(32, 16, generator=seeded).half(),
        f"{layer}.up": strength * torch.randn(16, 32, generator=seeded).half(),
    }
    ranking = {"cosine": 6.0, "attention": 6.0, "keywords": 1.0, "bias": -8.0}
    card = {
        "format_version": 1,
        "kind": "recommender",
        "base_model": str(base),
        "base_checksum": checksum(base),
        "data": "",
        "command": "",
        "scores": {},
        "config": ranking | {"least_relevant": 0.0, "least_cosine": -1.0},
    }
    folder.mkdir()
    save_file(weights, folder / "weights.safetensors")
    (folder / "card.json").write_text(json.dumps(card))
    return folder


def test_a_recommender_still_ranks_with_its_adapter(tmp_path):
    write_pack(tmp_path, "house", ("added", "Gifts", [("1", "Eat well."), ("2", "Take no cash.")]))
    base = save_tiny_encoder(tmp_path / "base")
    scores = []
    for strength in (0, 1):
        folder = write_recommender(tmp_path / f"model-{strength}", base, strength)
        assistant = Assistant(Settings(recommender=folder, data_dir=tmp_path))
        found = assistant.recommend_provisions("Take no cash.", ["house"])
        assert [each.provision.number for each in found] == ["2", "1"]
        scores.append(found[1].score)
    assert abs(scores[0] - scores[1]) > 0.01
