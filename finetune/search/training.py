"""Train a low-rank adapter that makes an encoder find what answers a query."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import set_seed

from finetune.encoder_adapter import encode_for_training, trainable_encoder
from finetune.frozen_base import OverFrozenBase
from finetune.search.lessons import IRRELEVANT, RELEVANT, Lesson
from finetune.search.recipe import Recipe
from finetune.trainer import train_on_schedule
from retrievers.attention import attend
from retrievers.batch_size import tokens_at_once
from retrievers.encoder import Encoder

_SCALE = 20
_NO_ANSWER = 0.4
"""The score of "none of these", which holds every query's scores to one scale."""
_GENTLER_WHEN_GOING_ON = 0.8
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


class _Objective(OverFrozenBase):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, lesson: Lesson) -> dict[str, Tensor]:
        texts = list(dict.fromkeys(lesson.queries + lesson.passages))
        vectors, tokens = encode_for_training(self.encoder, texts)
        lengths = tokens.any(dim=2).sum(dim=1).tolist()
        queries = [texts.index(text) for text in lesson.queries]
        order = sorted(range(len(queries)), key=lambda index: lengths[queries[index]])
        queries = [queries[index] for index in order]
        passages = [texts.index(text) for text in lesson.passages]
        relevance = torch.tensor([lesson.relevance[i] for i in order], device=vectors.device)

        def unpadded(rows: list[int]) -> Tensor:
            return tokens[rows, : max(lengths[row] for row in rows)]

        keys, most = unpadded(passages), tokens_at_once(_QUERIES_AT_ONCE, vectors.device)
        attention = [
            attend(unpadded(queries[first : first + most]), keys)[0]
            for first in range(0, len(queries), most)
        ]
        loss = search_loss(vectors[queries] @ vectors[passages].T, relevance)
        return {"loss": loss + search_loss(torch.cat(attention), relevance)}


def train_adapter(
    lessons: Sequence[Lesson],
    recipe: Recipe,
    checkpoints: Path,
    start: Mapping[str, Tensor] | None = None,
) -> dict[str, Tensor] | None:
    """Returns what `Encoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    encoder, adapter = trainable_encoder(recipe.base_model, recipe.rank, start)
    encoder.model.max_seq_length = recipe.max_tokens
    rate = recipe.learning_rate * (_GENTLER_WHEN_GOING_ON if start else 1)
    groups = [{"params": list(adapter.values()), "lr": rate}]
    objective, identity = _Objective(encoder), (recipe, lessons, start)
    if not train_on_schedule(objective, lessons, _only, groups, checkpoints, identity, recipe.seed):
        return None
    return {name: weight.detach().half() for name, weight in adapter.items()}


def _only(lessons: list[Lesson]) -> dict[str, Lesson]:
    (lesson,) = lessons
    return {"lesson": lesson}
