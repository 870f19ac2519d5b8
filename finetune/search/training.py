"""Train a low-rank adapter that makes an encoder find what answers a query."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import set_seed

from assistant.core.hub import base_model_folder
from finetune.frozen_base import OverFrozenBase
from finetune.search.lessons import IRRELEVANT, RELEVANT, Lesson
from finetune.search.low_rank import add_adapter, go_on_from
from finetune.search.recipe import Recipe
from finetune.trainer import train_on_schedule
from retrievers.attention import attend
from retrievers.encoder import Encoder

_SCALE = 20
_NO_ANSWER = 0.4
"""The score of "none of these", which holds every query's scores to one scale."""
_GENTLER_WHEN_GOING_ON = 0.8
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


class _Objective(OverFrozenBase):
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


def train_adapter(
    lessons: Sequence[Lesson],
    recipe: Recipe,
    checkpoints: Path,
    start: Mapping[str, Tensor] | None = None,
) -> dict[str, Tensor] | None:
    """Returns what `Encoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    encoder = Encoder(base_model_folder(recipe.base_model), "cpu")
    encoder.model.max_seq_length = recipe.max_tokens
    nn.init.orthogonal_(encoder.projection.weight)
    adapter = add_adapter(encoder.model, recipe.rank, recipe.share_adapted)
    adapter["projection"] = encoder.projection.weight
    if start:
        go_on_from(start, adapter)
    rate = recipe.learning_rate * (_GENTLER_WHEN_GOING_ON if start else 1)
    groups = [{"params": list(adapter.values()), "lr": rate}]
    objective, identity = _Objective(encoder), (recipe, lessons, start)
    if not train_on_schedule(objective, lessons, _only, groups, checkpoints, identity, recipe.seed):
        return None
    return {name: weight.detach().half() for name, weight in adapter.items()}


def _only(lessons: list[Lesson]) -> dict[str, Lesson]:
    (lesson,) = lessons
    return {"lesson": lesson}
