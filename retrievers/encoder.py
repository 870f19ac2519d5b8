"""Turn texts into one vector each, and one small vector for each token (ProvBench, equation 1)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from torch import Tensor, nn
from torch.nn.functional import normalize

from retrievers.adapters import merge_adapter
from retrievers.batch_size import tokens_at_once

MAX_TOKENS = 384
TOKEN_WIDTH = 64
_TOKENS_AT_ONCE = 1024
_LEAST_FILLED = 0.7

OnProgress = Callable[[str, int, int | None], None]


def no_progress(description: str, done: int, total: int | None) -> None:
    pass


@dataclass(frozen=True)
class Encoded:
    vectors: NDArray[np.float32]
    """One row of unit length for each text."""
    tokens: list[NDArray[np.float16]]


class Encoder(nn.Module):
    """A sentence-transformers model, with a projection that makes token states cheap to store."""

    def __init__(self, base: Path, device: str) -> None:
        super().__init__()
        self.device = device
        self.model = SentenceTransformer(
            str(base), device=device, local_files_only=True, model_kwargs={"dtype": torch.float32}
        )
        self.model.max_seq_length = MAX_TOKENS
        self.width = self.model.get_embedding_dimension() or 0
        self.projection = nn.Linear(self.width, TOKEN_WIDTH, bias=False, device=device)
        # A fast tokenizer can't be shared between threads, and the chat page uses several.
        self._lock = Lock()
        self._in_bf16 = False
        self.eval()

    @torch.no_grad()
    def adapt(self, adapter: Mapping[str, Tensor]) -> None:
        """Merge in a trained adapter: the projection, and a low-rank change to linear layers."""
        self.projection.weight.copy_(adapter["projection"])
        merge_adapter(self.model, adapter)

    def use_bf16(self) -> None:
        """Twice the speed on hardware that has it. Call it last: merging needs full precision."""
        self._in_bf16 = True
        for module in self.model.modules():
            if isinstance(module, nn.Linear):
                module.bfloat16()

    def forward(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Return the texts' unit vectors, and their token vectors with zeros for padding."""
        device = self.projection.weight.device
        features = {
            name: value.to(device) if isinstance(value, Tensor) else value
            for name, value in self.model.preprocess(list(texts)).items()
        }
        output = self.model(features)
        tokens = self.projection(output["token_embeddings"]) * output["attention_mask"][..., None]
        return normalize(output["sentence_embedding"], dim=-1), tokens

    @torch.inference_mode()
    def encode(
        self, texts: Sequence[str], description: str = "", on_progress: OnProgress = no_progress
    ) -> Encoded:
        vectors = np.zeros((len(texts), self.width), dtype=np.float32)
        tokens = [np.zeros((0, TOKEN_WIDTH), dtype=np.float16)] * len(texts)
        done = 0
        for batch in self.batches(texts, _TOKENS_AT_ONCE):
            with self._lock, torch.autocast(self.device, torch.bfloat16, enabled=self._in_bf16):
                pooled, states = self([texts[index] for index in batch])
            vectors[batch] = normalize(pooled.float(), dim=-1).cpu().numpy()
            for index, rows in zip(batch, states.half().cpu().numpy(), strict=True):
                tokens[index] = rows[rows.any(axis=1)]
            done += len(batch)
            on_progress(description, done, len(texts))
        return Encoded(vectors, tokens)

    def batches(self, texts: Sequence[str], on_a_cpu: int) -> Iterator[list[int]]:
        """The texts' indices, grouped by length so that little of the work is padding."""
        if not texts:
            return
        with self._lock:
            longest = self.model.max_seq_length or MAX_TOKENS
            ids = self.model.tokenizer(list(texts), truncation=True, max_length=longest)
        lengths = [len(row) for row in ids["input_ids"]]
        device = self.projection.weight.device
        fewest, most = tokens_at_once(longest, device), tokens_at_once(on_a_cpu, device)
        batch: list[int] = []
        for index in sorted(range(len(texts)), key=lambda index: -lengths[index]):
            width = lengths[batch[0]] if batch else 0
            is_full = width * (len(batch) + 1) > most
            is_ragged = lengths[index] < _LEAST_FILLED * width and width * len(batch) > fewest
            if is_full or is_ragged:
                yield batch
                batch = []
            batch.append(index)
        yield batch

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        """Where each of `encode`'s tokens lies in the text."""
        with self._lock:
            encoded = self.model.tokenizer(
                text.strip(), truncation=True, max_length=MAX_TOKENS, return_offsets_mapping=True
            )
        return list(encoded["offset_mapping"])
