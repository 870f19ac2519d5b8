"""Build the conflict detector from a model folder: an NLI model's adapter, or ProvBench's head."""

from pathlib import Path

from assistant.conflict.attention import AttentionDetector
from assistant.conflict.breaches import BreachDetector, Calibration
from assistant.conflict.detector import ADAPTER_IN_A_REVIEW, ConflictDetector
from assistant.conflict.inference import InferenceModel
from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import ModelCard, read_card, read_weights
from assistant.core.settings import Settings

_SHIPPED: Path = Settings.model_fields["detector"].default


def load_detector(folder: Path, named_model: str | None, device: str) -> ConflictDetector:
    """`named_model` is an NLI model to use in place of the one that the folder's card names."""
    card = read_card(folder, "detector")
    if card.config.get("architecture") == "attention":
        base = _unchanged(card, card.base_model, folder)
        model = load_detector(_SHIPPED, named_model, device).model
        return ConflictDetector(model, AttentionDetector(base, read_weights(folder), device))
    name = named_model or card.base_model
    # Someone who names an NLI model of their own wants it as it is: our adapter doesn't fit it.
    is_their_own = folder == _SHIPPED and name != card.base_model
    if is_their_own and checksum(base_model_folder(name)) != card.base_checksum:
        return ConflictDetector(InferenceModel(base_model_folder(name), device))
    model = InferenceModel(_unchanged(card, name, folder), device, read_weights(folder))
    trained = BreachDetector(model, Calibration.model_validate(card.config))
    return ConflictDetector(model, trained, ADAPTER_IN_A_REVIEW)


def _unchanged(card: ModelCard, name: str, folder: Path) -> Path:
    base = base_model_folder(name)
    if checksum(base) != card.base_checksum:
        raise ClausewiseError(
            f"{name} has changed since the detector in {folder} was trained, or is another model"
        )
    return base
