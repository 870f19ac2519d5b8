"""Train ProvBench's detector as the paper does: a clause, a provision and a conflict label."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import set_seed

from assistant.conflict.attention import AttentionNetwork, TokenStates
from assistant.conflict.breaches import wording_of
from assistant.core.hub import base_model_folder
from finetune.detector.cited_pairs import CitedPair
from finetune.detector.recipe import Recipe
from finetune.trainer import train_on_schedule, training_device

_BATCH_SIZE = 32

Example = tuple[str, str, bool]


class _Objective(nn.Module):
    def __init__(self, network: AttentionNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, clauses: list[Tensor], provisions: list[Tensor], conflicts: Tensor
    ) -> dict[str, Tensor]:
        return {"loss": cross_entropy(self.network(clauses, provisions).float(), conflicts)}


def train_attention(
    cited: Sequence[CitedPair], recipe: Recipe, checkpoints: Path, max_steps: int | None
) -> dict[str, Tensor] | None:
    """The network's weights; None in all but the first of several processes."""
    set_seed(recipe.seed)
    examples = [(c.pair.clause, wording_of(c.pair.passage), c.conflict) for c in cited]
    generator = random.Random(recipe.seed)
    schedule: list[list[Example]] = []
    for _ in range(recipe.epochs):
        generator.shuffle(examples)
        schedule += [examples[i : i + _BATCH_SIZE] for i in range(0, len(examples), _BATCH_SIZE)]
    schedule = schedule[:max_steps]
    device = training_device()
    encoder = TokenStates(base_model_folder(recipe.base_model), device)
    states = encoder.encode([text for batch in schedule for row in batch for text in row[:2]])

    def collate(batches: list[list[Example]]) -> dict[str, Any]:
        clauses, provisions, conflicts = zip(*batches[0], strict=True)
        return {
            "clauses": [states[text] for text in clauses],
            "provisions": [states[text] for text in provisions],
            "conflicts": torch.tensor(conflicts).long(),
        }

    network = AttentionNetwork(encoder.width)
    groups = [{"params": list(network.parameters()), "lr": recipe.learning_rate}]
    saves = train_on_schedule(
        _Objective(network), schedule, collate, groups, checkpoints, (recipe, schedule), recipe.seed
    )
    return network.state_dict() if saves else None
