"""Train a low-rank adapter that makes an encoder a provision recommender."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from transformers import set_seed

from assistant.core.model_folder import read_weights
from finetune.encoder_adapter import encode_for_training, trainable_encoder
from finetune.frozen_base import OverFrozenBase
from finetune.recommender.batches import Batch
from finetune.recommender.losses import softmax_loss, triplet_loss
from finetune.recommender.recipe import Loss, Recipe
from finetune.trainer import train_on_schedule
from retrievers.attention import attend
from retrievers.encoder import Encoder

_GENTLER_WHEN_GOING_ON = 0.7


class _Objective(OverFrozenBase):
    def __init__(self, encoder: Encoder, recipe: Recipe) -> None:
        super().__init__()
        self.encoder = encoder
        self._recipe = recipe

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        clauses, clause_tokens = encode_for_training(self.encoder, batch.clauses)
        passages, passage_tokens = encode_for_training(self.encoder, batch.passages)
        relevance = torch.tensor(batch.relevance, device=clauses.device)
        loss = torch.zeros((), device=clauses.device)
        # The first finds the candidates in Chroma, and the second ranks them.
        for scores in clauses @ passages.T, attend(clause_tokens, passage_tokens)[0]:
            loss = loss + self._recipe.triplet_weight * triplet_loss(scores.float(), relevance)
            if self._recipe.loss == Loss.BOTH:
                loss = loss + softmax_loss(scores.float(), relevance)
        return {"loss": loss}


def train_adapter(
    schedule: Sequence[Batch], recipe: Recipe, checkpoints: Path
) -> dict[str, Tensor] | None:
    """Returns what `Encoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    start = read_weights(recipe.start_from) if recipe.start_from else None
    encoder, adapter = trainable_encoder(recipe.base_model, recipe.rank, start)
    objective = _Objective(encoder, recipe)
    rate = recipe.learning_rate * (_GENTLER_WHEN_GOING_ON if start else 1)
    groups = [{"params": list(adapter.values()), "lr": rate}]
    identity = recipe, schedule
    if schedule and not train_on_schedule(
        objective, schedule, _only, groups, checkpoints, identity, recipe.seed
    ):
        return None
    return {name: p.data if name == "projection" else p.half() for name, p in adapter.items()}


def _only(batches: list[Batch]) -> dict[str, Batch]:
    (batch,) = batches
    return {"batch": batch}
