"""An NLI cross-encoder: the network that the detector trains and the review runs."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from assistant.conflict.deberta import deberta_logits, is_deberta_v3
from assistant.core.devices import has_fast_bf16
from assistant.core.errors import ClausewiseError
from retrievers.adapters import merge_adapter

MAX_TOKENS = 512

Tokens = dict[str, list[int]]


class CrossEncoder(nn.Module):
    def __init__(self, folder: Path, device: str) -> None:
        super().__init__()
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._bf16 = has_fast_bf16(device)
        # Some checkpoints are stored as fp16, which is very slow on a CPU.
        dtype = torch.bfloat16 if self._bf16 else torch.float32
        self.model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=dtype)
        labels = {name.lower(): int(index) for index, name in self.model.config.id2label.items()}
        if not {"entailment", "contradiction"} <= labels.keys():
            raise ClausewiseError(f"{folder}: not an NLI model (its labels are {sorted(labels)})")
        self.columns = [labels["entailment"], labels["contradiction"]]
        for module in self.model.modules():
            if isinstance(module, nn.LayerNorm):
                module.float()
        self.to(device).eval().requires_grad_(False)

    def adapt(self, adapter: Mapping[str, Tensor]) -> None:
        """Merge in a trained low-rank change to linear layers."""
        merge_adapter(self.model, adapter)

    def tokenize(self, pairs: Sequence[tuple[str, str]]) -> list[Tokens]:
        premises, hypotheses = map(list, zip(*pairs, strict=True))
        encoded = self._tokenizer(premises, hypotheses, truncation=True, max_length=MAX_TOKENS)
        return [dict(zip(encoded, row, strict=True)) for row in zip(*encoded.values(), strict=True)]

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        device = self.model.device
        inputs = self._tokenizer.pad(list(batch), return_tensors="pt").to(device)
        with torch.autocast(device.type, torch.bfloat16, enabled=self._bf16):
            if is_deberta_v3(self.model.config):
                logits = deberta_logits(self.model, inputs["input_ids"], inputs["attention_mask"])
            else:
                logits = self.model(**inputs).logits
        return logits.float()


def by_length(pairs: Sequence[Tokens], tokens_at_once: int) -> Iterator[list[int]]:
    """The pairs' indices, in batches of like length, so that little of the work is padding."""
    lengths = [len(pair["input_ids"]) for pair in pairs]
    order = sorted(range(len(pairs)), key=lambda index: -lengths[index])
    while order:
        size = max(1, tokens_at_once // lengths[order[0]])
        yield order[:size]
        del order[:size]
