"""Run a prepared schedule of batches through the transformers Trainer."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedModel, Trainer, TrainingArguments

from assistant.core.devices import choose_device, has_fast_bf16
from assistant.core.errors import ClausewiseError
from assistant.core.settings import settings_from_environment
from finetune.checkpoints import last_whole_checkpoint

_CHECKPOINTS_A_RUN = 10


def training_device() -> str:
    return choose_device(settings_from_environment().device)


def train_on_schedule(
    model: torch.nn.Module,
    schedule: Sequence[Any],
    collate: Callable[[Any], dict[str, Any]],
    parameter_groups: list[dict[str, Any]],
    checkpoints: Path,
    identity: object,
    seed: int,
) -> bool:
    """Train in place, resuming any run with this `identity`. Returns whether to save the model.

    The schedule holds every epoch, and each of its items is already a batch. Under torchrun, each
    process takes its share of them and only the first is told to save.
    """
    run = checkpoints / hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
    run.mkdir(parents=True, exist_ok=True)
    device = training_device()
    arguments = TrainingArguments(
        output_dir=str(run),
        num_train_epochs=1,
        per_device_train_batch_size=1,
        train_sampling_strategy="sequential",
        warmup_steps=0.05,
        bf16=has_fast_bf16(device),
        use_cpu=device == "cpu",
        logging_steps=0.02,
        save_steps=max(50, len(schedule) // _CHECKPOINTS_A_RUN),
        save_total_limit=1,
        remove_unused_columns=False,
        ddp_find_unused_parameters=True,
        report_to="none",
        seed=seed,
    )
    if arguments.n_gpu > 1:
        raise ClausewiseError(
            "there are several GPUs: start the command with torchrun to use them all, "
            "or choose one with CUDA_VISIBLE_DEVICES"
        )
    model.to(arguments.device)
    if device == "cpu" and arguments.bf16:
        # The fused attention kernel's backward pass takes four times as long in bf16 on a CPU.
        for part in model.modules():
            if isinstance(part, PreTrainedModel):
                part.set_attn_implementation("eager")
    trainer = Trainer(
        model=model,
        args=arguments,
        train_dataset=schedule,
        data_collator=collate,
        optimizers=(torch.optim.AdamW(parameter_groups, fused=True), None),
    )
    trainer.train(resume_from_checkpoint=last_whole_checkpoint(run))
    return trainer.is_world_process_zero()
