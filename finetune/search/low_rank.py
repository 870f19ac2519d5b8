"""Put a trainable low-rank adapter into a model's upper layers."""

from collections.abc import Mapping

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn

from assistant.core.devices import has_fast_bf16
from assistant.core.errors import ClausewiseError
from finetune.trainer import training_device


def add_adapter(model: nn.Module, rank: int, share: float) -> dict[str, Tensor]:
    """Returns its parameters, under the names by which it is stored."""
    linear = {
        name: module
        for name, module in model.named_modules()
        if isinstance(module, nn.Linear) and "pooler" not in name
    }
    adapted = list(linear)[round(len(linear) * (1 - share)) :]
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=adapted), model)
    layers = {name: m for name, m in model.named_modules() if isinstance(m, LoraLinear)}
    if has_fast_bf16(training_device()):
        # Autocast would convert each frozen weight again at every call.
        for module in linear.values():
            module.bfloat16()
        for layer in layers.values():
            layer.cast_input_dtype_enabled = False
    return {
        f"{name}.{half}": layer.get_parameter(f"lora_{letter}.default.weight")
        for name, layer in layers.items()
        for half, letter in (("down", "A"), ("up", "B"))
    }


@torch.no_grad()
def go_on_from(trained: Mapping[str, Tensor], adapter: Mapping[str, Tensor]) -> None:
    if {n: w.shape for n, w in trained.items()} != {n: w.shape for n, w in adapter.items()}:
        raise ClausewiseError("the adapter to start from is not of the size that is trained here")
    for name, parameter in adapter.items():
        parameter.copy_(trained[name])
