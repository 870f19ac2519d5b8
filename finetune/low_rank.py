"""Put a trainable low-rank adapter into a model's linear layers."""

from collections.abc import Mapping

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn

from assistant.core.devices import has_fast_bf16
from finetune.trainer import training_device

# The pooler is seldom used, and Mamba's kernels read the other two's weights directly.
_NOT_ADAPTED = ("pooler", "mixer.out_proj", "mixer.dt_proj")


def add_adapter(
    model: nn.Module, rank: int, start: Mapping[str, Tensor] | None = None
) -> dict[str, Tensor]:
    """Returns its parameters, under the names by which it is stored.

    An adapter to `start` from keeps its own layers and rank, whichever recipe made it.
    """
    linear = {
        name: module
        for name, module in model.named_modules()
        if isinstance(module, nn.Linear)
        and (f"{name}.down" in (start or ()) or not any(part in name for part in _NOT_ADAPTED))
    }
    adapted = [name for name in linear if not start or f"{name}.down" in start]
    rank = len(start[f"{adapted[0]}.down"]) if start else rank
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=adapted), model)
    layers = {name: m for name, m in model.named_modules() if isinstance(m, LoraLinear)}
    if has_fast_bf16(training_device()):
        # Autocast would convert each frozen weight again at every call.
        for module in linear.values():
            module.bfloat16()
        for layer in layers.values():
            layer.cast_input_dtype_enabled = False
    adapter: dict[str, Tensor] = {
        f"{name}.{half}": layer.get_parameter(f"lora_{letter}.default.weight")
        for name, layer in layers.items()
        for half, letter in (("down", "A"), ("up", "B"))
    }
    for name, parameter in adapter.items():
        parameter.data = (start[name] if start else parameter.data).to(
            parameter.device, torch.float32, copy=True
        )
    return adapter
