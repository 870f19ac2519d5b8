"""How the shipped recommender was trained, which is also the default for users' own."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Loss(StrEnum):
    TRIPLET = "triplet"
    """The paper's alone."""
    BOTH = "both"
    """The paper's, and a softmax over the batch's provisions and "none of them"."""


@dataclass(frozen=True)
class Recipe:
    base_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    start_from: Path | None = None
    """A trained recommender over the same base model."""
    epochs: int = 3
    loss: Loss = Loss.BOTH
    batch_size: int = 32
    rank: int = 32
    triplet_weight: float = 0.2
    learning_rate: float = 1.2e-3
    seed: int = 0
