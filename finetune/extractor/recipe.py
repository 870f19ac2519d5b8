"""How an extractor is trained."""

from dataclasses import dataclass
from pathlib import Path

from assistant.extraction.relations import Relation

NAMES_AND_DATES = ("Document Name", "Parties", "Agreement Date", "Effective Date")


@dataclass(frozen=True)
class Recipe:
    start: Path | str
    """A trained extractor's folder, or the name of an encoder."""
    epochs: int = 3
    relations: tuple[Relation, ...] = tuple(Relation)
    negatives: float = 0.75
    """Segments without a clause that each epoch draws, for each segment with one."""
    plenty: int = 300
    """Segments of one type that are enough for an epoch."""
    batch_tokens: int = 1024
    masked_tokens: float = 0.06
    encoder_learning_rate: float = 1.5e-4
    aggregator_learning_rate: float = 4e-4
    head_learning_rate: float = 2e-3
    seed: int = 0

    @property
    def pace(self) -> float:
        """Trained weights are moved more gently."""
        return 0.6 if isinstance(self.start, Path) else 1.0
