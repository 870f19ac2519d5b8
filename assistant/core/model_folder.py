"""The folder that a trained model is stored in: a card, and weights as safetensors."""

from collections.abc import Mapping
from pathlib import Path

import torch
from pydantic import BaseModel, JsonValue, ValidationError
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from assistant.core.errors import ClausewiseError
from assistant.core.output_files import replacing

FORMAT_VERSION = 2
_CARD = "card.json"
_WEIGHTS = "weights.safetensors"
_SCALE = ":scale"
_SMALLEST_QUANTISED = 100_000


class ModelCard(BaseModel):
    format_version: int = FORMAT_VERSION
    kind: str
    base_model: str
    base_checksum: str
    data: str
    command: str
    scores: dict[str, float] = {}
    config: dict[str, JsonValue] = {}


def write_card(folder: Path, card: ModelCard) -> None:
    """Write it after the rest: a folder without a card is never taken for a model."""
    with replacing(folder / _CARD) as stream:
        stream.write(f"{card.model_dump_json(indent=2)}\n".encode())


def read_card(folder: Path, kind: str) -> ModelCard:
    try:
        card = ModelCard.model_validate_json((folder / _CARD).read_bytes())
    except (OSError, ValidationError) as error:
        raise ClausewiseError(f"{folder}: not a model folder (no readable {_CARD})") from error
    if card.format_version > FORMAT_VERSION:
        raise ClausewiseError(f"{folder}: written by a newer Clausewise; upgrade to open it")
    if card.kind != kind:
        raise ClausewiseError(f"{folder}: holds a model of kind {card.kind}, not {kind}")
    return card


def record_scores(folder: Path, kind: str, scores: Mapping[str, float]) -> None:
    card = read_card(folder, kind)
    write_card(folder, card.model_copy(update={"scores": card.scores | dict(scores)}))


def write_weights(folder: Path, weights: Mapping[str, torch.Tensor]) -> None:
    """Store large matrices as int8 with a scale for each row: a quarter of the size."""
    stored = {}
    for name, weight in weights.items():
        tensor = weight.detach().cpu().contiguous()
        if tensor.ndim == 2 and tensor.numel() >= _SMALLEST_QUANTISED:
            scale = tensor.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
            stored[name + _SCALE] = scale
            tensor = (tensor / scale).round().to(torch.int8)
        stored[name] = tensor
    with replacing(folder / _WEIGHTS) as stream:
        stream.write(save(stored))


def read_weights(folder: Path) -> dict[str, torch.Tensor]:
    try:
        stored = load_file(folder / _WEIGHTS)
    except (OSError, SafetensorError) as error:
        raise ClausewiseError(f"{folder / _WEIGHTS}: missing or damaged") from error
    return {
        name: tensor * stored[name + _SCALE] if name + _SCALE in stored else tensor
        for name, tensor in stored.items()
        if not name.endswith(_SCALE)
    }
