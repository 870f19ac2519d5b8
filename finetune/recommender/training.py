"""Train a low-rank adapter that makes an encoder a provision recommender."""

from collections.abc import Sequence
from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn
from torch.nn.functional import pad
from transformers import set_seed

from assistant.core.hub import base_model_folder
from assistant.core.model_folder import read_weights
from finetune.frozen_base import OverFrozenBase
from finetune.recommender.batches import Batch
from finetune.recommender.losses import softmax_loss, triplet_loss
from finetune.recommender.recipe import Loss, Recipe
from finetune.trainer import train_on_schedule
from retrievers.attention import attend
from retrievers.encoder import Encoder

# The pooler is never used, and Mamba's kernels read the other two's weights directly.
_NOT_ADAPTED = ("pooler", "mixer.out_proj", "mixer.dt_proj")
_TEXTS_AT_ONCE = 8


class _Objective(OverFrozenBase):
    def __init__(self, encoder: Encoder, recipe: Recipe) -> None:
        super().__init__()
        self.encoder = encoder
        self._recipe = recipe

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        clauses, clause_tokens = self._encode(batch.clauses)
        passages, passage_tokens = self._encode(batch.passages)
        relevance = torch.tensor(batch.relevance, device=clauses.device)
        loss = torch.zeros((), device=clauses.device)
        # The first finds the candidates in Chroma, and the second ranks them.
        for scores in clauses @ passages.T, attend(clause_tokens, passage_tokens)[0]:
            loss = loss + self._recipe.triplet_weight * triplet_loss(scores.float(), relevance)
            if self._recipe.loss == Loss.BOTH:
                loss = loss + softmax_loss(scores.float(), relevance)
        return {"loss": loss}

    def _encode(self, texts: list[str]) -> tuple[Tensor, Tensor]:
        """A few at a time, by length, so that little of the work is padding."""
        # Dropout is a tenth of the work on a CPU, and so short a run has no need of it.
        self.encoder.eval()
        order = torch.tensor([len(text) for text in texts]).argsort()
        parts = [self.encoder([texts[i] for i in part]) for part in order.split(_TEXTS_AT_ONCE)]
        longest = max(tokens.shape[1] for _, tokens in parts)
        padded = [pad(tokens, (0, 0, 0, longest - tokens.shape[1])) for _, tokens in parts]
        restore = order.argsort()
        return torch.cat([vectors for vectors, _ in parts])[restore], torch.cat(padded)[restore]


def train_adapter(
    schedule: Sequence[Batch], recipe: Recipe, checkpoints: Path
) -> dict[str, Tensor] | None:
    """Returns what `Encoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    encoder = Encoder(base_model_folder(recipe.base_model), "cpu")
    nn.init.orthogonal_(encoder.projection.weight)
    linear = [
        name
        for name, module in encoder.model.named_modules()
        if isinstance(module, nn.Linear) and not any(part in name for part in _NOT_ADAPTED)
    ]
    adapted = linear[round(len(linear) * (1 - recipe.share_adapted)) :]
    config = LoraConfig(r=recipe.rank, lora_alpha=recipe.rank, target_modules=adapted)
    inject_adapter_in_model(config, encoder.model)
    if recipe.start_from:
        trained = read_weights(recipe.start_from)
        with torch.no_grad():
            for name, parameter in _adapter(encoder).items():
                parameter.copy_(trained[name])
    objective = _Objective(encoder, recipe)
    trainable = [parameter for parameter in objective.parameters() if parameter.requires_grad]
    groups = [{"params": trainable, "lr": recipe.learning_rate * (0.7 if recipe.start_from else 1)}]
    identity = recipe, schedule
    if schedule and not train_on_schedule(
        objective, schedule, _only, groups, checkpoints, identity, recipe.seed
    ):
        return None
    adapter = _adapter(encoder)
    return {name: p.data if name == "projection" else p.half() for name, p in adapter.items()}


def _adapter(encoder: Encoder) -> dict[str, Tensor]:
    adapter: dict[str, Tensor] = {"projection": encoder.projection.weight}
    for name, module in encoder.model.named_modules():
        if isinstance(module, LoraLinear):
            adapter[f"{name}.down"] = module.get_parameter("lora_A.default.weight")
            adapter[f"{name}.up"] = module.get_parameter("lora_B.default.weight")
    return adapter


def _only(batches: list[Batch]) -> dict[str, Batch]:
    (batch,) = batches
    return {"batch": batch}
