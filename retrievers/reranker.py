"""Read a question and a passage together, which tells an answer from a near subject."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from retrievers.adapters import merge_adapter
from retrievers.batch_size import tokens_at_once

MAX_TOKENS = 160
_TOKENS_AT_ONCE = 512

Pair = tuple[str, str]


class Reranker(nn.Module):
    """A cross-encoder with one output: the log-odds that the passage answers the question."""

    def __init__(self, base: Path, device: str) -> None:
        super().__init__()
        self.device = device
        self.max_tokens = MAX_TOKENS
        self._tokenizer = AutoTokenizer.from_pretrained(base)
        self.model = AutoModelForSequenceClassification.from_pretrained(base, dtype=torch.float32)
        # A fast tokenizer can't be shared between threads, and the chat page uses several.
        self._lock = Lock()
        self._in_bf16 = False
        self.to(device).eval()

    def adapt(self, adapter: Mapping[str, Tensor]) -> None:
        merge_adapter(self.model, adapter)

    def use_bf16(self) -> None:
        """Call it last: merging an adapter needs full precision."""
        self._in_bf16 = True
        for module in self.model.modules():
            if isinstance(module, nn.Linear):
                module.bfloat16()

    def forward(self, pairs: Sequence[Pair]) -> Tensor:
        """In batches of like length, so that little of the work is padding."""
        questions, passages = map(list, zip(*pairs, strict=True))
        inputs = self._tokenizer(
            questions,
            passages,
            truncation=True,
            max_length=self.max_tokens,
            padding=True,
            padding_side="right",
            return_tensors="pt",
        ).to(self.model.device)
        lengths, order = inputs["attention_mask"].sum(dim=1).sort(descending=True)
        logits, first, most = [], 0, tokens_at_once(_TOKENS_AT_ONCE, self.model.device)
        while first < len(pairs):
            width = int(lengths[first])
            rows = order[first : first + max(1, most // width)]
            batch = {name: values[rows, :width] for name, values in inputs.items()}
            logits.append(self.model(**batch).logits[:, 0].float())
            first += len(rows)
        return torch.cat(logits)[order.argsort()]

    @torch.inference_mode()
    def scores(self, question: str, passages: Sequence[str]) -> NDArray[np.float32]:
        if not passages:
            return np.zeros(0, np.float32)
        with self._lock, torch.autocast(self.device, torch.bfloat16, enabled=self._in_bf16):
            return np.asarray(self([(question, passage) for passage in passages]).cpu())
