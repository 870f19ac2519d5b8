"""ProvBench's conflict detector (equation 3), over the token states of a frozen encoder.

The paper trains its encoder too. Ours is frozen, so that each text is encoded once.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import Final

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from assistant.conflict.breaches import wording_of
from assistant.conflict.cross_encoder import by_length
from assistant.conflict.suspicion import Suspicion
from assistant.conflict.verdict import Pair
from assistant.core.devices import has_fast_bf16

_MAX_TOKENS = 384
_TOKENS_AT_ONCE = 1024
_PAIRS_AT_ONCE = 32
_HEAD_WIDTH = 16
_HEADS = 8


class TokenStates:
    def __init__(self, folder: Path, device: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        dtype = torch.bfloat16 if has_fast_bf16(device) else torch.float32
        self._model = AutoModel.from_pretrained(folder, dtype=dtype).to(device).eval()
        self.width: int = self._model.config.hidden_size
        self._lock = Lock()

    @torch.no_grad()
    def encode(self, texts: Sequence[str]) -> dict[str, Tensor]:
        distinct, states = list(dict.fromkeys(texts)), {}
        with self._lock:
            tokens = [self._tokenizer(t, truncation=True, max_length=_MAX_TOKENS) for t in distinct]
            for batch in by_length(tokens, _TOKENS_AT_ONCE):
                inputs = self._tokenizer.pad([tokens[i] for i in batch], return_tensors="pt")
                output = self._model(**inputs.to(self._model.device)).last_hidden_state.cpu()
                for index, rows in zip(batch, output, strict=True):
                    states[distinct[index]] = rows[: len(tokens[index]["input_ids"])]
        return states


class AttentionNetwork(nn.Module):
    """The provision is the query and the clause is the key and value; then pool and classify."""

    def __init__(self, width: int) -> None:
        super().__init__()
        inner = _HEADS * _HEAD_WIDTH
        self.projection = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, inner))
        self.attention = nn.MultiheadAttention(inner, _HEADS, batch_first=True)
        self.classifier = nn.Linear(inner, 2)

    def forward(self, clauses: Sequence[Tensor], provisions: Sequence[Tensor]) -> Tensor:
        """Logits of entailment and contradiction."""
        clause, clause_padding = self._padded(clauses)
        provision, provision_padding = self._padded(provisions)
        attended, _ = self.attention(
            provision, clause, clause, key_padding_mask=clause_padding, need_weights=False
        )
        pooled = attended.masked_fill(provision_padding[..., None], -torch.inf).amax(dim=1)
        logits: Tensor = self.classifier(pooled)
        return logits

    def _padded(self, texts: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        weight, lengths = self.classifier.weight, [len(text) for text in texts]
        projected = self.projection(torch.cat(list(texts)).to(weight)).split(lengths)
        padding = torch.arange(max(lengths)) >= torch.tensor(lengths)[:, None]
        return pad_sequence(list(projected), batch_first=True), padding.to(weight.device)


class AttentionDetector:
    name: Final = "attention"

    def __init__(self, base: Path, weights: Mapping[str, Tensor], device: str) -> None:
        self._encoder = TokenStates(base, device)
        self._network = AttentionNetwork(self._encoder.width)
        self._network.load_state_dict(weights)
        self._network.to(device).eval()

    @torch.no_grad()
    def suspect(self, pairs: Sequence[Pair]) -> list[Suspicion]:
        chances: list[float] = []
        for first in range(0, len(pairs), _PAIRS_AT_ONCE):
            some = pairs[first : first + _PAIRS_AT_ONCE]
            clauses, laws = [p.clause for p in some], [wording_of(p.passage) for p in some]
            states = self._encoder.encode(clauses + laws)
            logits = self._network([states[t] for t in clauses], [states[t] for t in laws])
            chances += logits.softmax(-1)[:, 1].tolist()
        return [Suspicion(chance) for chance in chances]
