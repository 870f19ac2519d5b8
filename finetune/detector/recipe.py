"""How the shipped detector was trained, which is also the default for users' own."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Architecture(StrEnum):
    NLI = "nli"
    """An adapter over an NLI cross-encoder."""
    ATTENTION = "attention"
    """ProvBench's equation 3, over a frozen encoder."""


@dataclass(frozen=True)
class Recipe:
    base_model: str
    epochs: int
    learning_rate: float
    rank: int = 16
    batch_tokens: int = 768
    seed: int = 0
    start_from: Path | None = None
    """A trained adapter over the same base model."""


RECIPES = {
    Architecture.NLI: Recipe("MoritzLaurer/mDeBERTa-v3-base-mnli-xnli", 1, 7e-4),
    Architecture.ATTENTION: Recipe(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 8, 2e-3
    ),
}
