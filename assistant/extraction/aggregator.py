"""ConReader's aggregator: fill a segment's reserved slots, and fuse them into its token states."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from assistant.extraction.segments import POSITION_BUCKETS


class Slots(NamedTuple):
    """One segment's reserved slots (equation 8): a row of each tensor for each filled one."""

    definitions: Tensor
    segments: Tensor
    clauses: Tensor


class Aggregator(nn.Module):
    def __init__(self, width: int, heads: int, has_relations: bool) -> None:
        super().__init__()
        self.share_of_contract = nn.Embedding(POSITION_BUCKETS, width)
        self.distance_from_top = nn.Embedding(POSITION_BUCKETS, width)
        nn.init.zeros_(self.share_of_contract.weight)
        nn.init.zeros_(self.distance_from_top.weight)
        self.fusion = Fusion(width, heads) if has_relations else None

    def place(self, states: Tensor, positions: Tensor) -> Tensor:
        """Add the segment's position in the contract (equation 2) to each of its tokens."""
        share: Tensor = self.share_of_contract(positions[:, 0])
        distance: Tensor = self.distance_from_top(positions[:, 1])
        return states + (share + distance)[:, None]

    def forward(
        self, states: Tensor, attention_mask: Tensor, slots: Sequence[Slots]
    ) -> tuple[Tensor, Tensor | None]:
        """Return the fused states and each token's attention to each slot."""
        if self.fusion is None:
            return states, None
        fused: tuple[Tensor, Tensor] = self.fusion(states, attention_mask, slots)
        return fused


class Fusion(nn.Module):
    """Equation 9: one transformer layer over a segment's tokens and its slots.

    The paper's is a RoBERTa layer with random weights. Ours normalises first and starts as the
    identity, so that adding it to a trained encoder loses nothing.
    """

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.relation = nn.Embedding(len(Slots._fields), width)
        self.token_norm = nn.LayerNorm(width)
        self.slot_norm = nn.LayerNorm(width)
        self.attention = nn.MultiheadAttention(width, heads)
        output = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, width), nn.GELU(), output
        )
        self.dropout = nn.Dropout(0.1)
        for weight in self.attention.out_proj.weight, output.weight, output.bias:
            nn.init.zeros_(weight)
        nn.init.normal_(self.relation.weight, std=0.2)

    def forward(
        self, states: Tensor, attention_mask: Tensor, slots: Sequence[Slots]
    ) -> tuple[Tensor, Tensor]:
        vectors = pad_sequence([torch.cat(own) for own in slots], batch_first=True)
        kinds = pad_sequence([_kinds(own) for own in slots], batch_first=True, padding_value=-1)
        kinds = kinds.to(states.device)
        tokens = self.token_norm(states)
        keys = torch.cat([tokens, self.slot_norm(vectors) + self.relation(kinds.clamp(min=0))], 1)
        # Its own batch_first option leaves these strided, which is three times slower on a CPU.
        tokens, keys = (values.transpose(0, 1).contiguous() for values in (tokens, keys))
        gathered, weights = self.attention(
            tokens,
            keys,
            keys,
            key_padding_mask=torch.cat([attention_mask == 0, kinds < 0], dim=1),
        )
        states = states + self.dropout(gathered.transpose(0, 1))
        states = states + self.dropout(self.feed_forward(states))
        return states, weights[..., states.shape[1] :]


def _kinds(slots: Slots) -> Tensor:
    return torch.repeat_interleave(torch.tensor([len(vectors) for vectors in slots]))
