"""The paper's settings (section 3). Of its grids of rates and batches, we take a middle value."""

from dataclasses import dataclass

from assistant.extraction.relations import Relation


@dataclass(frozen=True)
class PaperRecipe:
    base_model: str = "FacebookAI/roberta-base"
    epochs: int = 3
    relations: tuple[Relation, ...] = tuple(Relation)
    by_example: bool = False
    """Clause Discovery, where the query is a clause; otherwise Clause Analysis."""
    learning_rate: float = 5e-5
    batch_size: int = 8
    seed: int = 0

    @property
    def query_tokens(self) -> int:
        return 256 if self.by_example else 64
