"""Train a low-rank adapter that makes an NLI model a conflict detector."""

import random
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

import torch
from torch import Tensor
from transformers import set_seed

from assistant.conflict.cross_encoder import CrossEncoder, Tokens
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import read_weights
from finetune.detector.lessons import Answer, Lesson
from finetune.detector.recipe import Recipe
from finetune.frozen_base import OverFrozenBase
from finetune.low_rank import add_adapter
from finetune.trainer import train_on_schedule, training_device

# A batch is all of one length, and so mostly from one source.
_BATCHES_A_STEP = 2
_TOKENS_A_LESSON = 64
_GENTLER_WHEN_GOING_ON = 0.8

Batch = list[tuple[Lesson, list[Tokens]]]


def lessons_loss(logits: Tensor, lessons: Sequence[Lesson], columns: Sequence[int]) -> Tensor:
    """The negative log chance of an allowed answer, for the statement that comes closest to one.

    `logits` has a row for each statement of each lesson.
    """
    named = dict(zip(columns, (Answer.ENTAILED, Answer.CONTRADICTED), strict=True))
    answers = [named.get(column, Answer.NEUTRAL) for column in range(logits.shape[1])]
    owners = [number for number, lesson in enumerate(lessons) for _ in lesson.statements]
    barred = logits.new_tensor([[a not in lessons[n].answer for a in answers] for n in owners])
    allowed = logits.log_softmax(-1).masked_fill(barred.bool(), -torch.inf).logsumexp(-1)
    closest = logits.new_full([len(lessons)], -torch.inf).scatter_reduce(
        0, torch.tensor(owners, device=logits.device), allowed, "amax"
    )
    return -(closest * logits.new_tensor([lesson.weight for lesson in lessons])).sum()


class _Objective(OverFrozenBase):
    def __init__(self, encoder: CrossEncoder, recipe: Recipe) -> None:
        super().__init__()
        self.encoder = encoder
        # Not the step's own count, or a long clause would weigh more than a short one.
        self._usual_count = _BATCHES_A_STEP * recipe.batch_tokens / _TOKENS_A_LESSON

    def forward(self, step: list[Batch]) -> dict[str, Tensor]:
        logits = [self.encoder([pair for _, pairs in batch for pair in pairs]) for batch in step]
        lessons = [lesson for batch in step for lesson, _ in batch]
        loss = lessons_loss(torch.cat(logits), lessons, self.encoder.columns)
        return {"loss": loss / self._usual_count}


def train_adapter(
    epochs: Sequence[Sequence[Lesson]], recipe: Recipe, checkpoints: Path, max_steps: int | None
) -> dict[str, Tensor] | None:
    """Returns what `CrossEncoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    device = training_device()
    encoder = CrossEncoder(base_model_folder(recipe.base_model), device)
    generator = random.Random(recipe.seed)
    steps = (_steps(lessons, encoder, recipe.batch_tokens, generator) for lessons in epochs)
    schedule = list(islice(chain.from_iterable(steps), max_steps))

    start = read_weights(recipe.start_from) if recipe.start_from else None
    adapter = add_adapter(encoder.model, recipe.rank, start)
    rate = recipe.learning_rate * (_GENTLER_WHEN_GOING_ON if start else 1)
    groups = [{"params": list(adapter.values()), "lr": rate}]
    earlier = checksum(recipe.start_from) if recipe.start_from else ""
    objective, identity = _Objective(encoder, recipe), (recipe, earlier, epochs, max_steps)
    if not train_on_schedule(
        objective, schedule, _only, groups, checkpoints, identity, recipe.seed
    ):
        return None
    return {name: weight.detach().half().cpu() for name, weight in adapter.items()}


def _steps(
    lessons: Sequence[Lesson], encoder: CrossEncoder, batch_tokens: int, generator: random.Random
) -> list[list[Batch]]:
    tokens = iter(encoder.tokenize([(x.clause, s) for x in lessons for s in x.statements]))
    items = [(lesson, list(islice(tokens, len(lesson.statements)))) for lesson in lessons]
    generator.shuffle(items)
    items.sort(key=lambda item: _longest(item[1]))
    batches: list[Batch] = [[]]
    for lesson, pairs in items:
        count = len(pairs) + sum(len(others) for _, others in batches[-1])
        if batches[-1] and count * _longest(pairs) > batch_tokens:
            batches.append([])
        batches[-1].append((lesson, pairs))
    generator.shuffle(batches)
    return [batches[i : i + _BATCHES_A_STEP] for i in range(0, len(batches), _BATCHES_A_STEP)]


def _longest(pairs: Sequence[Tokens]) -> int:
    return max(len(pair["input_ids"]) for pair in pairs)


def _only(steps: list[list[Batch]]) -> dict[str, list[Batch]]:
    (step,) = steps
    return {"step": step}
