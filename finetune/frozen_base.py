"""A model that trains only an adapter."""

from collections.abc import Mapping
from typing import Any, Self

from torch import nn


class OverFrozenBase(nn.Module):
    """Its checkpoints leave out the frozen base, which is a hundred times the size."""

    def train(self, mode: bool = True) -> Self:
        """Dropout is a tenth of the work on a CPU, where a run is too short to need it."""
        return super().train(mode and next(self.parameters()).device.type != "cpu")

    def state_dict(self, *args: Any, **kwargs: Any) -> Any:
        return {name: p.detach() for name, p in self.named_parameters() if p.requires_grad}

    def load_state_dict(self, state_dict: Mapping[str, Any], *args: Any, **kwargs: Any) -> Any:
        """The Trainer can't resume if a key is reported missing, so the base supplies its own."""
        return super().load_state_dict({**super().state_dict(), **state_dict}, *args, **kwargs)
