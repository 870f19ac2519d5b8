"""Train a low-rank adapter that makes an encoder find what answers a query."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import set_seed

from assistant.core.devices import has_fast_bf16
from assistant.core.hub import base_model_folder
from finetune.search.lessons import IRRELEVANT, RELEVANT, Lesson
from finetune.search.recipe import Recipe
from finetune.trainer import train_on_schedule, training_device
from retrievers.attention import attend
from retrievers.encoder import Encoder

_SCALE = 20
_NO_ANSWER = 0.4
"""The score of "none of these", which holds every query's scores to one scale."""
_TOKENS_AT_ONCE = 512
_QUERIES_AT_ONCE = 10


def search_loss(scores: Tensor, relevance: Tensor) -> Tensor:
    """Some relevant passage must win, or else "none"; and a passage must prefer its own queries.

    One relevant passage is enough because weak labels are sometimes wrong.
    """
    logits = _SCALE * (scores.float() - _NO_ANSWER)

    def contest(logits: Tensor, relevance: Tensor) -> Tensor:
        wanted = logits.masked_fill(relevance != RELEVANT, -1e4).logsumexp(dim=1)
        rivals = logits.masked_fill(relevance != IRRELEVANT, -1e4).logsumexp(dim=1)
        rivals_or_none = nn.functional.softplus(rivals)
        is_answered = (relevance == RELEVANT).any(dim=1)
        won = nn.functional.softplus(rivals_or_none - wanted)
        return torch.where(is_answered, won, 0.3 * rivals_or_none).mean()

    return contest(logits, relevance) + 0.3 * contest(logits.T, relevance.T)


class _Objective(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, lesson: Lesson) -> dict[str, Tensor]:
        vectors, tokens = self._encode(list(dict.fromkeys(lesson.queries + lesson.passages)))
        order = sorted(range(len(lesson.queries)), key=lambda i: len(tokens[lesson.queries[i]]))
        queries = [lesson.queries[index] for index in order]
        cosines = (
            torch.stack([vectors[text] for text in queries])
            @ torch.stack([vectors[text] for text in lesson.passages]).T
        )
        relevance = torch.tensor(lesson.relevance, device=cosines.device)[order]
        passages = pad_sequence([tokens[text] for text in lesson.passages], batch_first=True)
        attention = []
        for first in range(0, len(queries), _QUERIES_AT_ONCE):
            some = [tokens[text] for text in queries[first : first + _QUERIES_AT_ONCE]]
            attention.append(attend(pad_sequence(some, batch_first=True), passages)[0])
        loss = search_loss(cosines, relevance) + search_loss(torch.cat(attention), relevance)
        return {"loss": loss}

    def _encode(self, texts: list[str]) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
        """In batches of like length, so that little of the work is padding."""
        # Dropout is a tenth of the work on a CPU, and so short a run has no need of it.
        self.encoder.eval()
        vectors, tokens = {}, {}
        for batch in self.encoder.batches(texts, _TOKENS_AT_ONCE):
            pooled, states = self.encoder([texts[index] for index in batch])
            for index, vector, rows in zip(batch, pooled, states, strict=True):
                vectors[texts[index]], tokens[texts[index]] = vector, rows[rows.any(dim=1)]
        return vectors, tokens

    def state_dict(self, *args: Any, **kwargs: Any) -> Any:
        """Checkpoints leave out the frozen base, which is a hundred times the size."""
        return {name: p.detach() for name, p in self.named_parameters() if p.requires_grad}


def train_adapter(
    lessons: Sequence[Lesson], recipe: Recipe, checkpoints: Path
) -> dict[str, Tensor] | None:
    """Returns what `Encoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    encoder = Encoder(base_model_folder(recipe.base_model), "cpu")
    encoder.model.max_seq_length = recipe.max_tokens
    nn.init.orthogonal_(encoder.projection.weight)
    linear = {
        name: module
        for name, module in encoder.model.named_modules()
        if isinstance(module, nn.Linear) and "pooler" not in name
    }
    adapted = list(linear)[round(len(linear) * (1 - recipe.share_adapted)) :]
    config = LoraConfig(r=recipe.rank, lora_alpha=recipe.rank, target_modules=adapted)
    inject_adapter_in_model(config, encoder.model)
    lora = {n: m for n, m in encoder.model.named_modules() if isinstance(m, LoraLinear)}
    if has_fast_bf16(training_device()):
        # Autocast would convert each frozen weight again at every call.
        for module in linear.values():
            module.bfloat16()
        for layer in lora.values():
            layer.cast_input_dtype_enabled = False
    objective = _Objective(encoder)
    trainable = [parameter for parameter in objective.parameters() if parameter.requires_grad]
    groups = [{"params": trainable, "lr": recipe.learning_rate}]
    identity = recipe, lessons
    if not train_on_schedule(objective, lessons, _only, groups, checkpoints, identity, recipe.seed):
        return None
    adapter = {"projection": encoder.projection.weight.data}
    for name, layer in lora.items():
        adapter[f"{name}.down"] = layer.get_parameter("lora_A.default.weight").half()
        adapter[f"{name}.up"] = layer.get_parameter("lora_B.default.weight").half()
    return adapter


def _only(lessons: list[Lesson]) -> dict[str, Lesson]:
    (lesson,) = lessons
    return {"lesson": lesson}
