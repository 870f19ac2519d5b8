"""Train a low-rank adapter that makes an NLI model a conflict detector."""

import random
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.helpers import disable_input_dtype_casting
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn
from transformers import set_seed

from assistant.conflict.cross_encoder import CrossEncoder, Tokens
from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import read_weights
from finetune.detector.lessons import Answer, Lesson
from finetune.detector.recipe import Recipe
from finetune.frozen_base import OverFrozenBase
from finetune.trainer import train_on_schedule, training_device

_TOKENS_A_BATCH = 768
# A batch is all of one length, and so mostly from one source.
_BATCHES_A_STEP = 2
_LESSONS_A_STEP = 24
_GENTLER_WHEN_GOING_ON = 0.8

Batch = list[tuple[Lesson, list[Tokens]]]


def lesson_loss(logits: Tensor, lesson: Lesson, columns: Sequence[int]) -> Tensor:
    """The negative log chance of an allowed answer, for the statement that comes closest to one."""
    answers = dict(zip(columns, (Answer.ENTAILED, Answer.CONTRADICTED), strict=True))
    allowed = [c for c in range(logits.shape[1]) if answers.get(c, Answer.NEUTRAL) in lesson.answer]
    return -lesson.weight * logits.log_softmax(-1)[:, allowed].logsumexp(-1).max()


class _Objective(OverFrozenBase):
    def __init__(self, encoder: CrossEncoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, step: list[Batch]) -> dict[str, Tensor]:
        # Dropout is a tenth of the work on a CPU, and so short a run has no need of it.
        self.encoder.eval()
        losses = []
        for batch in step:
            logits = self.encoder([pair for _, pairs in batch for pair in pairs])
            parts = torch.split(logits, [len(pairs) for _, pairs in batch])
            for (lesson, _), part in zip(batch, parts, strict=True):
                losses.append(lesson_loss(part, lesson, self.encoder.columns))
        return {"loss": torch.stack(losses).sum() / _LESSONS_A_STEP}


def train_adapter(
    epochs: Sequence[Sequence[Lesson]], recipe: Recipe, checkpoints: Path, max_steps: int | None
) -> dict[str, Tensor] | None:
    """Returns what `CrossEncoder.adapt` takes; None in all but the first of several processes."""
    set_seed(recipe.seed)
    device = training_device()
    encoder = CrossEncoder(base_model_folder(recipe.base_model), device)
    generator = random.Random(recipe.seed)
    schedule = [step for lessons in epochs for step in _steps(lessons, encoder, generator)]
    schedule = schedule[:max_steps]

    prefix = encoder.model.base_model_prefix
    linear = [
        f"{prefix}.{name}"
        for name, module in encoder.model.base_model.named_modules()
        if isinstance(module, nn.Linear)
    ]
    adapted = linear[round(len(linear) * (1 - recipe.share_adapted)) :]
    config = LoraConfig(r=recipe.rank, lora_alpha=recipe.rank, target_modules=adapted)
    inject_adapter_in_model(config, encoder.model)
    objective = _Objective(encoder)
    trainable = [parameter for parameter in objective.parameters() if parameter.requires_grad]
    for parameter in trainable:
        parameter.data = parameter.data.float()
    rate, earlier = recipe.learning_rate, ""
    if recipe.start_from:
        _go_on_from(recipe.start_from, _adapter(encoder))
        rate, earlier = rate * _GENTLER_WHEN_GOING_ON, checksum(recipe.start_from)
    groups = [{"params": trainable, "lr": rate}]
    identity = recipe, earlier, epochs, max_steps
    with disable_input_dtype_casting(encoder.model):
        if not train_on_schedule(
            objective, schedule, _only, groups, checkpoints, identity, recipe.seed
        ):
            return None
    return {name: weight.half() for name, weight in _adapter(encoder).items()}


def _adapter(encoder: CrossEncoder) -> dict[str, nn.Parameter]:
    adapter = {}
    for name, module in encoder.model.named_modules():
        if isinstance(module, LoraLinear):
            adapter[f"{name}.down"] = module.get_parameter("lora_A.default.weight")
            adapter[f"{name}.up"] = module.get_parameter("lora_B.default.weight")
    return adapter


@torch.no_grad()
def _go_on_from(folder: Path, adapter: dict[str, nn.Parameter]) -> None:
    trained = read_weights(folder)
    if {n: w.shape for n, w in trained.items()} != {n: w.shape for n, w in adapter.items()}:
        raise ClausewiseError(f"{folder}: its adapter is not of the size that this recipe trains")
    for name, parameter in adapter.items():
        parameter.copy_(trained[name])


def _steps(
    lessons: Sequence[Lesson], encoder: CrossEncoder, generator: random.Random
) -> list[list[Batch]]:
    tokens = iter(encoder.tokenize([(x.clause, s) for x in lessons for s in x.statements]))
    items = [(lesson, list(islice(tokens, len(lesson.statements)))) for lesson in lessons]
    generator.shuffle(items)
    items.sort(key=lambda item: _longest(item[1]))
    batches: list[Batch] = [[]]
    for lesson, pairs in items:
        count = len(pairs) + sum(len(others) for _, others in batches[-1])
        if batches[-1] and count * _longest(pairs) > _TOKENS_A_BATCH:
            batches.append([])
        batches[-1].append((lesson, pairs))
    generator.shuffle(batches)
    return [batches[i : i + _BATCHES_A_STEP] for i in range(0, len(batches), _BATCHES_A_STEP)]


def _longest(pairs: Sequence[Tokens]) -> int:
    return max(len(pair["input_ids"]) for pair in pairs)


def _only(steps: list[list[Batch]]) -> dict[str, list[Batch]]:
    (step,) = steps
    return {"step": step}
