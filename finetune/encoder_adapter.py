"""What the recommender's and the search's training share: an encoder with an adapter to train."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from assistant.core.hub import base_model_folder
from finetune.low_rank import add_adapter
from retrievers.encoder import Encoder

_TOKENS_AT_ONCE = 512


def trainable_encoder(
    base_model: str, rank: int, start: Mapping[str, Tensor] | None
) -> tuple[Encoder, dict[str, Tensor]]:
    """The encoder, and its trainable parameters under the names that `Encoder.adapt` takes."""
    encoder = Encoder(base_model_folder(base_model), "cpu")
    nn.init.orthogonal_(encoder.projection.weight)
    if start:
        encoder.projection.load_state_dict({"weight": start["projection"]})
    adapter = add_adapter(encoder.model, rank, start)
    return encoder, adapter | {"projection": encoder.projection.weight}


def encode_for_training(encoder: Encoder, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
    """As `Encoder.forward`, but in batches of like length, so that little work is padding."""
    batches = list(encoder.batches(texts, _TOKENS_AT_ONCE))
    parts = [encoder([texts[index] for index in batch]) for batch in batches]
    longest = max(tokens.shape[1] for _, tokens in parts)
    padded = [pad(tokens, (0, 0, 0, longest - tokens.shape[1])) for _, tokens in parts]
    vectors = torch.cat([vectors for vectors, _ in parts])
    restore = torch.tensor([i for batch in batches for i in batch], device=vectors.device).argsort()
    return vectors[restore], torch.cat(padded)[restore]
