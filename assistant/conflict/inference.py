"""Natural language inference: does one text imply another, or contradict it?"""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from torch import Tensor

SURE = 0.9
POSSIBLE = 0.5

_TOKENS_AT_ONCE = 640
_PAIRS_REMEMBERED = 50_000


class Inference(NamedTuple):
    entailed: float
    contradicted: float


class InferenceModel:
    def __init__(
        self, folder: Path, device: str, adapter: "Mapping[str, Tensor] | None" = None
    ) -> None:
        from assistant.conflict.cross_encoder import CrossEncoder

        self._encoder = CrossEncoder(folder, device)
        self._encoder.adapt(adapter or {})
        self._remembered: OrderedDict[bytes, Inference] = OrderedDict()
        self._lock = Lock()

    def infer(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        """Each pair is a premise and a hypothesis. Ask many at once: they are batched by length."""
        # Digests, so that no contract's words outlive its review.
        keys = [blake2b(ascii(pair).encode(), digest_size=16).digest() for pair in pairs]
        with self._lock:
            known = self._remembered
            if new := {k: pair for k, pair in zip(keys, pairs, strict=True) if k not in known}:
                known.update(zip(new, self._run(list(new.values())), strict=True))
            inferences = [known[key] for key in keys]
            while len(known) > _PAIRS_REMEMBERED:
                known.popitem(last=False)
        return inferences

    def _run(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        import torch

        from assistant.conflict.cross_encoder import by_length
        from retrievers.batch_size import tokens_at_once

        tokens = self._encoder.tokenize(pairs)
        chances = torch.zeros(len(pairs), 2)
        most = tokens_at_once(_TOKENS_AT_ONCE, self._encoder.model.device)
        with torch.inference_mode():
            for batch in by_length(tokens, most):
                logits = self._encoder([tokens[index] for index in batch])
                chances[batch] = logits.softmax(-1)[:, self._encoder.columns].cpu()
        return [Inference(*row) for row in chances.tolist()]
