"""Train a low-rank adapter that makes a cross-encoder tell an answer from a near subject."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import softplus
from transformers import set_seed

from assistant.core.hub import base_model_folder
from finetune.frozen_base import OverFrozenBase
from finetune.low_rank import add_adapter
from finetune.search.contests import Contest
from finetune.search.recipe import RerankerRecipe
from finetune.trainer import train_on_schedule
from retrievers.reranker import Reranker


def contest_loss(answer: Tensor, rivals: Tensor) -> Tensor:
    """The answer must beat its rivals. It must also pass zero and they must not, so that one
    threshold tells a silent contract for every question. `answer` holds one logit or none."""
    best_rival = rivals.logsumexp(dim=0)
    won = softplus(best_rival - answer).sum()
    return won + 0.5 * (softplus(-answer).sum() + softplus(best_rival))


class _Objective(OverFrozenBase):
    def __init__(self, reranker: Reranker) -> None:
        super().__init__()
        self.reranker = reranker

    def forward(self, contests: Sequence[Contest]) -> dict[str, Tensor]:
        sides = [(c.question, side) for c in contests for side in (c.answers, c.rivals)]
        logits = self.reranker([(question, text) for question, side in sides for text in side])
        parts = logits.split([len(side) for _, side in sides])
        return {"loss": torch.stack([*map(contest_loss, parts[::2], parts[1::2])]).mean()}


def train_reranker(
    steps: Sequence[Sequence[Contest]],
    recipe: RerankerRecipe,
    checkpoints: Path,
    start: Mapping[str, Tensor] | None = None,
) -> dict[str, Tensor] | None:
    """Returns the adapter; None in all but the first of several processes."""
    set_seed(recipe.seed)
    reranker = Reranker(base_model_folder(recipe.base_model), "cpu")
    reranker.max_tokens = recipe.max_tokens
    adapter = add_adapter(reranker.model, recipe.rank, start)
    groups = [{"params": list(adapter.values()), "lr": recipe.learning_rate}]
    objective, identity = _Objective(reranker), (recipe, steps, start)
    if not train_on_schedule(objective, steps, _only, groups, checkpoints, identity, recipe.seed):
        return None
    return {name: weight.detach().half() for name, weight in adapter.items()}


def _only(steps: list[Sequence[Contest]]) -> dict[str, Sequence[Contest]]:
    (contests,) = steps
    return {"contests": contests}
