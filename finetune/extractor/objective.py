"""The extractor's training loss: extraction plus retrieval (ConReader, section 2.5)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from assistant.extraction.buckets import Buckets, Related
from assistant.extraction.memory import retrieval_loss
from assistant.extraction.model import CONTRACT_SLOTS, ExtractorModel, Scores, summarise
from assistant.extraction.segments import pad_segments
from finetune.extractor.examples import Example


@dataclass(frozen=True)
class Masking:
    token: int
    share: float


class _Reader:
    """Scores batches drawn from many contracts, filling each contract's buckets as it goes.

    The paper encodes a whole contract at each step. Here a segment's vector is the one from its
    last turn, so long-range context costs nothing to train.
    """

    def __init__(self, model: ExtractorModel) -> None:
        self.model = model
        self._buckets: dict[int, Buckets] = {}

    def read(self, examples: Sequence[Example], batch: dict[str, Tensor]) -> tuple[Tensor, Scores]:
        mask = batch["attention_mask"]
        states = self.model.encode(batch["input_ids"], mask, batch["positions"])
        with torch.no_grad():
            self._encode_definitions(examples)
            vectors = summarise(states, mask)
            related = [self._relate(e, vector) for e, vector in zip(examples, vectors, strict=True)]
        sources = torch.tensor([e.source.number for e in examples], device=states.device)
        return states, self.model(states, mask, batch["token_sentences"], related, sources)

    def _buckets_of(self, example: Example) -> Buckets:
        source = example.source
        if source.number not in self._buckets:
            sizes = source.segment_count, len(source.definition_ids)
            self._buckets[source.number] = self.model.empty_buckets(*sizes)
        return self._buckets[source.number]

    def _encode_definitions(self, examples: Sequence[Example]) -> None:
        due = {
            (example.source.number, row): example.source.definition_ids[row]
            for example in examples
            if len(bucket := self._buckets_of(example).definitions)
            for row in example.definitions[: CONTRACT_SLOTS // 2]
            if not bucket[row].any()
        }
        vectors = self.model.encode_definitions(list(due.values()))
        for (number, row), vector in zip(due, vectors, strict=True):
            self._buckets[number].definitions[row] = vector

    def _relate(self, example: Example, vector: Tensor) -> tuple[Buckets, Related]:
        buckets = self._buckets_of(example)
        if example.row is not None and len(buckets.segments):
            buckets.segments[example.row] = vector
        return buckets, buckets.relate(example.row, vector, example.definitions, CONTRACT_SLOTS)


class Objective(nn.Module):
    def __init__(
        self, model: ExtractorModel, masking: Masking, teacher: ExtractorModel | None = None
    ) -> None:
        """The `teacher` supplies labels for its types where a contract has none."""
        super().__init__()
        self.model = model
        self._reader = _Reader(model)
        self._masking = masking
        self._teacher = _Reader(teacher) if teacher else None

    def forward(self, examples: Sequence[Example]) -> dict[str, Tensor]:
        device = self.model.encoder.device
        batch = {k: v.to(device) for k, v in pad_segments([e.segment for e in examples]).items()}
        ids = batch["input_ids"]
        hidden = (torch.rand(ids.shape, device=device) < self._masking.share) & (
            batch["token_sentences"] >= 0
        )
        masked = batch | {"input_ids": ids.masked_fill(hidden, self._masking.token)}
        states, scores = self._reader.read(examples, masked)

        labels = _padded([e.sentence_labels for e in examples]).to(device)
        taught = _padded([e.taught for e in examples]).to(device)
        phrases, phrases_taught = self._phrase_labels(examples, scores.phrases)
        if self._teacher:
            with torch.no_grad():
                known = self._teacher.read(examples, batch)[1]
            own = slice(len(self._teacher.model.types))
            kept = known.sentences.float().sigmoid()
            labels[..., own] = labels[..., own].where(taught[..., own], kept)
            phrases = phrases.where(phrases_taught, known.phrases.sigmoid())
            taught[..., own] = phrases_taught[:] = True
        loss = _cross_entropy(scores.sentences, labels, taught)
        loss = loss + _cross_entropy(scores.phrases, phrases, phrases_taught)
        if self.model.memory is not None and scores.memory_cosines is not None:
            held = [(row, column) for row, e in enumerate(examples) for column in e.clauses]
            loss = loss + retrieval_loss(scores.memory_cosines, held)
            for row, column in held:
                clause = states[row, list(examples[row].clauses[column])].flatten()
                self.model.memory.remember(clause, column, examples[row].source.number)
        return {"loss": loss / len(examples)}

    def _phrase_labels(self, examples: Sequence[Example], logits: Tensor) -> tuple[Tensor, Tensor]:
        labels = torch.zeros_like(logits)
        for row, example in enumerate(examples):
            for phrase in example.phrases:
                labels[row, *phrase] = 1.0
        columns = defaultdict(lambda: -1, {name: i for i, name in enumerate(self.model.types)})
        asked = [
            [
                columns[n] >= 0 and bool(e.taught[:, columns[n]].any())
                for n in self.model.phrase_types
            ]
            for e in examples
        ]
        return labels, torch.tensor(asked, device=logits.device)[:, None, :, None]


def _padded(rows: Sequence[NDArray[np.generic]]) -> Tensor:
    return pad_sequence([torch.from_numpy(row) for row in rows], batch_first=True)


def _cross_entropy(logits: Tensor, labels: Tensor, taught: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits.float(), labels, taught.float(), reduction="sum")
