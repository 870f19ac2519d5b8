"""Build a recommender from a model folder: an adapter over a base model, and its ranking."""

from pathlib import Path

from assistant.core.devices import has_fast_bf16
from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import read_card, read_weights
from assistant.core.progress import report
from retrievers.encoder import Encoder
from retrievers.recommender import Ranking, Recommender


def load_recommender(
    folder: Path, device: str, cache: Path, chroma_url: str | None = None
) -> Recommender:
    card = read_card(folder, "recommender")
    base = base_model_folder(card.base_model)
    if checksum(base) != card.base_checksum:
        raise ClausewiseError(
            f"{card.base_model} has changed since the adapter in {folder} was trained on it"
        )
    encoder = Encoder(base, device)
    encoder.adapt(read_weights(folder))
    if has_fast_bf16(device):
        encoder.use_bf16()
    # Cosines in the two precisions agree within 0.002, so one index serves both.
    if has_fast_bf16(device):
        encoder.use_bf16()
    ranking = Ranking.model_validate(card.config)
    key = card.base_checksum + checksum(folder)
    return Recommender(encoder, key, ranking, cache / "law-index", chroma_url, report)


def load_untrained(folder: Path, device: str, cache: Path) -> Recommender:
    """The folder's base model alone, ranking by cosine: what training is measured against."""
    card = read_card(folder, "recommender")
    encoder = Encoder(base_model_folder(card.base_model), device)
    ranking = Ranking(cosine=1, attention=0, keywords=0)
    return Recommender(encoder, card.base_checksum, ranking, cache / "law-index", None, report)
