"""A trained adapter: for each of some linear layers, a change of low rank."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn


@torch.no_grad()
def merge_adapter(model: nn.Module, adapter: Mapping[str, Tensor]) -> None:
    for name, module in model.named_modules():
        if f"{name}.up" in adapter:
            change = adapter[f"{name}.up"].float() @ adapter[f"{name}.down"].float()
            weight = module.get_parameter("weight")
            weight.copy_(weight + change.to(weight.device))
