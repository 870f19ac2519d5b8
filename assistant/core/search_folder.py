"""Build the search from a model folder: an adapter over a base model, and its calibration."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from assistant.core.devices import has_fast_bf16
from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import read_card, read_weights
from retrievers.encoder import Encoder
from retrievers.text_search import Fusion


class Calibration(BaseModel):
    """For each kind of query. The defaults suit an encoder that was not trained."""

    question: Fusion = Fusion()
    description: Fusion = Fusion(name=3, bias=-8.5)
    example: Fusion = Fusion(bias=-8.5)


@dataclass(frozen=True, eq=False)
class SearchModel:
    encoder: Encoder
    calibration: Calibration


def load_search(folder: Path, device: str, base_model: str | None = None) -> SearchModel:
    """Another `base_model` is used untrained, unless it is a copy of the adapter's own."""
    card = read_card(folder, "search")
    base = base_model_folder(base_model or card.base_model)
    if checksum(base) != card.base_checksum:
        if base_model:
            return load_untrained(base, device)
        raise ClausewiseError(
            f"{card.base_model} has changed since the adapter in {folder} was trained on it"
        )
    encoder = Encoder(base, device)
    encoder.adapt(read_weights(folder))
    return _ready(encoder, Calibration.model_validate(card.config))


def load_untrained(base: Path, device: str) -> SearchModel:
    return _ready(Encoder(base, device), Calibration())


def _ready(encoder: Encoder, calibration: Calibration) -> SearchModel:
    if has_fast_bf16(encoder.device):
        encoder.use_bf16()
    return SearchModel(encoder, calibration)
