"""The paper's network, on the relation solvers and the aggregator that ours has."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel

from assistant.extraction.aggregator import Aggregator, Slots
from assistant.extraction.buckets import Buckets
from assistant.extraction.memory import ClauseMemory, of_type, retrieve
from assistant.extraction.paper.segments import RESERVED_SLOTS, TokenisedContract, lead_length
from assistant.extraction.relations import Relation
from assistant.extraction.segments import POSITION_BUCKETS

SEGMENTS_AT_ONCE = 8


class Encoded(NamedTuple):
    """A segment's token states, and what fills its slots from its own contract."""

    states: Tensor
    lead: int
    buckets: Buckets
    row: int
    definitions: list[int]


class SpanScores(NamedTuple):
    log_probabilities: Tensor
    """Equation 10, in the shape (segment, start or end, token). Token 0 says there is no clause."""
    memory_cosines: Tensor | None


class PaperModel(nn.Module):
    def __init__(
        self, encoder: PreTrainedModel, types: Sequence[str], relations: Iterable[Relation]
    ) -> None:
        super().__init__()
        self.width: int = encoder.config.hidden_size
        self.types = list(types)
        self.relations = sorted(relations)
        self.encoder = encoder
        heads = encoder.config.num_attention_heads
        self.aggregator = Aggregator(self.width, heads, bool(self.relations))
        remembers = Relation.SIMILAR_CLAUSES in self.relations
        self.memory = ClauseMemory(self.width, len(types)) if remembers else None
        self.span_head = nn.Linear(self.width, 2, bias=False)

    def encode_definitions(self, contract: TokenisedContract, wanted: Iterable[int]) -> Tensor:
        """The definition bucket (section 2.2), with no rows if that relation is switched off."""
        count = len(contract.definition_ids) * (Relation.DEFINITIONS in self.relations)
        bucket = torch.zeros(count, self.width, device=self.encoder.device)
        if rows := sorted(set(wanted) if count else ()):
            bucket[rows] = self._first_states(contract.definition_ids[row] for row in rows)
        return bucket

    def encode_segments(
        self,
        contract: TokenisedContract,
        query: Sequence[int],
        rows: Sequence[int],
        definitions: Tensor,
    ) -> list[Encoded]:
        """Encode these segments, and the rest for the segment bucket alone (section 2.1).

        The rest get no gradient, or a long contract would not fit in a GPU's memory.
        """
        segments = contract.segments(len(query))
        states = list(self._states(contract.wrap(query, segments[row]) for row in rows))
        bucket = definitions.new_zeros(0, self.width)
        if Relation.LONG_RANGE in self.relations:
            bucket = definitions.new_zeros(len(segments), self.width)
            if rest := sorted(set(range(len(segments))) - set(rows)):
                with torch.no_grad():
                    firsts = self._first_states(contract.wrap(query, segments[r]) for r in rest)
                bucket[rest] = firsts
            bucket[list(rows)] = torch.stack([own[0] for own in states])
            bucket = self.aggregator.place(bucket[:, None], _positions(bucket))[:, 0]
        buckets, lead = Buckets(bucket, definitions), lead_length(query)
        return [
            Encoded(own, lead, buckets, row, contract.definitions_used_in(segments[row]))
            for row, own in zip(rows, states, strict=True)
        ]

    def forward(
        self,
        segments: Sequence[Encoded],
        types: Tensor | None = None,
        sources: Tensor | None = None,
    ) -> SpanScores:
        """Training gives each query's type, which confines retrieval to that type (equation 5)."""
        states, mask = _padded([segment.states for segment in segments])
        similar, cosines = [states.new_zeros(0, self.width)] * len(states), None
        if self.memory is not None:
            clauses, cosines = self.memory(states[:, 0], sources)
            similar = retrieve(clauses, cosines if types is None else of_type(cosines, types), 1)
        slots = [_slots(segment, own) for segment, own in zip(segments, similar, strict=True)]
        logits = self.span_head(self.aggregator(states, mask, slots)[0]).float().transpose(1, 2)
        allowed = torch.zeros_like(mask, dtype=torch.bool)
        for row, segment in enumerate(segments):
            allowed[row, 0] = allowed[row, segment.lead : len(segment.states) - 1] = True
        logits = logits.masked_fill(~allowed[:, None], -torch.inf)
        return SpanScores(logits.log_softmax(dim=-1), cosines)

    def _states(self, texts: Iterable[Sequence[int]]) -> Iterable[Tensor]:
        remaining = iter(texts)
        while batch := list(islice(remaining, SEGMENTS_AT_ONCE)):
            ids, mask = _padded([torch.tensor(own, device=self.encoder.device) for own in batch])
            states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state.float()
            yield from (states[row, : len(own)] for row, own in enumerate(batch))

    def _first_states(self, texts: Iterable[Sequence[int]]) -> Tensor:
        # A copy, so that the other tokens' states are freed.
        return torch.stack([states[0].clone() for states in self._states(texts)])


def _padded(rows: list[Tensor]) -> tuple[Tensor, Tensor]:
    masks = [torch.ones(len(row), dtype=torch.long, device=row.device) for row in rows]
    return pad_sequence(rows, batch_first=True), pad_sequence(masks, batch_first=True)


def _positions(bucket: Tensor) -> Tensor:
    rows = torch.arange(len(bucket), device=bucket.device)
    share = POSITION_BUCKETS * rows // len(bucket)
    return torch.stack([share, rows.clamp(max=POSITION_BUCKETS - 1)], dim=1)


def _slots(segment: Encoded, clauses: Tensor) -> Slots:
    buckets, room = segment.buckets, RESERVED_SLOTS - len(clauses)
    rows = buckets.relate(segment.row, segment.states[0], segment.definitions, room)
    return Slots(buckets.definitions[rows.definitions], buckets.segments[rows.segments], clauses)
