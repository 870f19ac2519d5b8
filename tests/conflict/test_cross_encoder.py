import pytest
import torch

from assistant.conflict.cross_encoder import CrossEncoder
from assistant.conflict.inference import InferenceModel
from tests.tiny_models import save_tiny_nli

PAIRS = [
    ("The rent is due monthly. " * 12, "Rent is paid."),
    ("No pets.", "Pets are allowed."),
    ("The tenant keeps the garden tidy.", "There is a garden."),
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.conflict.cross_encoder.has_fast_bf16", lambda device: False)
    return save_tiny_nli(tmp_path)


def test_our_forward_pass_gives_the_librarys_logits(folder):
    encoder = CrossEncoder(folder, "cpu")
    tokens = encoder.tokenize(PAIRS)
    alone = [encoder.model(torch.tensor([pair["input_ids"]])).logits for pair in tokens]
    assert torch.cat(alone).std(dim=0).min() > 0.01
    torch.testing.assert_close(encoder(tokens), torch.cat(alone), atol=1e-4, rtol=0)


def test_batches_keep_their_order_and_a_pair_is_run_once(folder, monkeypatch):
    alone = [InferenceModel(folder, "cpu").infer([pair])[0] for pair in PAIRS]
    model = InferenceModel(folder, "cpu")
    assert model.infer(PAIRS * 2) == [pytest.approx(answer, abs=1e-4) for answer in alone * 2]
    monkeypatch.setattr(CrossEncoder, "forward", None)
    assert len(model.infer(PAIRS)) == 3
    assert model.infer([]) == []
