"""How much text a model is given at once."""

import torch

_MORE_ON_AN_ACCELERATOR = 16


def tokens_at_once(on_a_cpu: int, device: torch.device) -> int:
    """A CPU is quickest with what fits its cache. A GPU would spend its time waiting for more."""
    return on_a_cpu if device.type == "cpu" else _MORE_ON_AN_ACCELERATOR * on_a_cpu
