import json

import pytest
import torch
from safetensors.torch import save_file
from transformers import AutoModel

from assistant import Assistant, Contract, Settings
from assistant.extraction.buckets import Buckets
from assistant.extraction.glossary import Glossary
from assistant.extraction.memory import ENTRIES_PER_TYPE, ClauseMemory, retrieval_loss, retrieve
from tests.tiny_models import save_tiny_encoder


def test_the_memory_forgets_its_oldest_clause_of_that_type_only():
    memory = ClauseMemory(width=1, type_count=2)
    memory.remember(torch.tensor([99.0, 99.0]), 1, source=0)
    for number in range(1, ENTRIES_PER_TYPE + 3):
        memory.remember(torch.full((2,), float(number)), 0, source=0)
    assert sorted(memory.entries[:, 0].tolist())[-11:] == [*range(3, 13), 99]


def test_a_segment_retrieves_no_clause_of_its_own_contract():
    memory = ClauseMemory(width=4, type_count=1)
    memory.remember(torch.ones(8), 0, source=7)
    found = retrieve(*memory(torch.ones(2, 4), torch.tensor([7, 8])), count=2)
    assert [len(clauses) for clauses in found] == [0, 1]


def test_the_retrieval_loss_sets_the_best_of_the_type_against_another_type():
    cosines = torch.tensor([[0.1] * 9 + [0.8] + [0.3] * 10])
    assert retrieval_loss(cosines, [(0, 0)]).item() == pytest.approx(1 - 0.8 + 0.3)


def test_slots_hold_definitions_then_the_closest_other_segments():
    segments = torch.tensor([[1.0, 0], [0, 1], [1, 0.2], [0, 0], [1, 0.9]])
    related = Buckets(segments, torch.ones(5, 2)).relate(0, segments[0], [4, 1, 2], slots=4)
    assert related == ([4, 1], [2, 4])


def test_a_term_is_used_in_its_own_case_singular_or_plural():
    text = '1. "Licensed Product" means a kit.\n\n2. "Fee" means $5.\n\n'
    text += "3. Licensed Products are fee free."
    glossary = Glossary(text, Contract.from_text(text).definitions)
    used = glossary.used_in((text.index("3."), len(text)))
    assert [glossary.definitions[row].term for row in used] == ["Licensed Product"]
    assert glossary.used_in((0, text.index("2."))) == []


def test_a_folder_of_format_1_still_opens(tmp_path):
    folder = save_tiny_encoder(tmp_path)
    encoder = AutoModel.from_pretrained(folder).state_dict()
    shapes = {
        "model.aggregator.share_of_contract.weight": (16, 16),
        "model.aggregator.distance_from_top.weight": (16, 16),
        "model.sentence_head.classifier.weight": (1, 32),
        "model.sentence_head.classifier.bias": (1,),
        "model.phrase_head.scores.0.weight": (8, 16),
        "model.phrase_head.scores.0.bias": (8,),
        "model.phrase_head.scores.2.weight": (3, 8),
        "model.phrase_head.scores.2.bias": (3,),
        "words.bias": (1,),
    }
    weights = {name: torch.zeros(shape) for name, shape in shapes.items()}
    weights |= {f"model.encoder.{name}": weight.clone() for name, weight in encoder.items()}
    words = {"idf": [1.0], "weight": [[4.0]], "share": [0.5]}
    weights |= {f"words.{name}": torch.tensor(values) for name, values in words.items()}
    save_file(weights, folder / "weights.safetensors")
    (folder / "words.json").write_text('["audit"]')
    card = dict.fromkeys(["base_model", "base_checksum", "data", "command"], "")
    config = {"types": ["Audits"], "phrase_types": ["Parties"]}
    card |= {"format_version": 1, "kind": "extractor", "config": config}
    (folder / "card.json").write_text(json.dumps(card))

    contract = Contract.from_text("Goods come in crates. Buyer may audit the books.")
    best = Assistant(Settings(extractor=folder)).extract_clauses(contract)[0]
    assert best.quote.text == "Buyer may audit the books."
    assert best.confidence == pytest.approx(torch.tensor(2.0).sigmoid().item())
