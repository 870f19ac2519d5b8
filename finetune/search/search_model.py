"""Train the search's two adapters, weigh their signals, and write them as one model folder."""

from dataclasses import dataclass
from pathlib import Path

from torch import Tensor

from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import (
    ModelCard,
    read_card,
    read_weights,
    write_card,
    write_weights,
)
from assistant.core.reranker_folder import PREFIX, Reranking, load_reranker, split_adapters
from assistant.core.search_folder import load_search, load_untrained
from finetune.search.calibration import calibrate
from finetune.search.contests import draw_contests
from finetune.search.corpus import Corpus
from finetune.search.lessons import draw_lessons
from finetune.search.recipe import Recipe, RerankerRecipe
from finetune.search.reranker_training import train_reranker
from finetune.search.training import train_adapter
from finetune.trainer import training_device


@dataclass(frozen=True)
class SearchRun:
    recipe: Recipe
    reranker: RerankerRecipe
    start_from: Path | None = None

    def __post_init__(self) -> None:
        name, earlier = self.recipe.base_model, self.start_from
        if earlier and read_card(earlier, "search").base_checksum != _checksum(name):
            raise ClausewiseError(f"{earlier} was not trained over these weights of {name}")

    def train(self, corpus: Corpus, checkpoints: Path) -> dict[str, Tensor] | None:
        """None in all but the first of several processes."""
        recipe, earlier = self.recipe, self.start_from
        encoder_start, reranker_start = split_adapters(read_weights(earlier) if earlier else {})
        lessons = draw_lessons(corpus, recipe.steps, recipe.seed)
        weights = train_adapter(lessons, recipe, checkpoints, encoder_start)
        if self.reranker.steps:
            # Not the encoder just trained: it knows these questions by heart, and would not err.
            base, device = base_model_folder(recipe.base_model), training_device()
            search = load_search(earlier, device) if earlier else load_untrained(base, device)
            contests = draw_contests(corpus, search.encoder, self.reranker.steps, recipe.seed)
            adapter = train_reranker(contests, self.reranker, checkpoints, reranker_start)
            if weights and adapter:
                weights |= {PREFIX + name: weight for name, weight in adapter.items()}
        return weights

    def card(self, data: str, command: str) -> ModelCard:
        name = self.recipe.base_model
        card = ModelCard(
            kind="search",
            base_model=name,
            base_checksum=_checksum(name),
            data=data,
            command=command,
        )
        if self.reranker.steps:
            name = self.reranker.base_model
            reranking = Reranking(base_model=name, base_checksum=_checksum(name))
            card.config["reranking"] = reranking.model_dump()
        return card


def write_search(folder: Path, weights: dict[str, Tensor], card: ModelCard, data: Path) -> None:
    write_weights(folder, weights)
    write_card(folder, card)
    # The signals are weighed once the adapters are saved, so that a failure here loses nothing.
    device = training_device()
    calibration, reranking = calibrate(
        load_search(folder, device), load_reranker(folder, device), data
    )
    config = calibration.model_dump() | ({"reranking": reranking.model_dump()} if reranking else {})
    write_card(folder, card.model_copy(update={"config": config}))


def _checksum(model: str) -> str:
    return checksum(base_model_folder(model))
