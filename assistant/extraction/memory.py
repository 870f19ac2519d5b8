"""ConReader's clause memory: the latest clauses of each type that training has seen."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

ENTRIES_PER_TYPE = 10
_NEVER = -2.0


class ClauseMemory(nn.Module):
    """A first-in first-out queue for each type (algorithm 1), and its retriever (equation 5)."""

    entries: Tensor
    """A clause's first and last token states, side by side (equation 4). Zeros where empty."""
    written: Tensor
    sources: Tensor
    """The training contract that each entry came from."""

    def __init__(self, width: int, type_count: int) -> None:
        super().__init__()
        self.segment_projection = nn.Linear(width, width, bias=False)
        self.clause_projection = nn.Linear(2 * width, width, bias=False)
        size = type_count * ENTRIES_PER_TYPE
        self.register_buffer("entries", torch.zeros(size, 2 * width))
        self.register_buffer("written", torch.zeros(type_count, dtype=torch.long))
        self.register_buffer("sources", torch.full((size,), -1), persistent=False)

    def remember(self, clause: Tensor, clause_type: int, source: int) -> None:
        row = clause_type * ENTRIES_PER_TYPE + int(self.written[clause_type]) % ENTRIES_PER_TYPE
        self.entries[row] = clause.detach()
        self.sources[row] = source
        self.written[clause_type] += 1

    def forward(self, segments: Tensor, sources: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Return every entry, projected, and each segment's cosine to it.

        A segment never sees a clause of its own contract, which would give its labels away.
        """
        clauses = self.clause_projection(self.entries.clone()).float()
        queries = self.segment_projection(segments).float()
        cosines = (normalize(queries, dim=-1) @ normalize(clauses, dim=-1).T).float()
        hidden = ~self.entries.any(dim=1)[None]
        if sources is not None:
            hidden = hidden | (sources[:, None] == self.sources)
        return clauses, cosines.masked_fill(hidden, _NEVER)


def retrieve(clauses: Tensor, cosines: Tensor, count: int) -> list[Tensor]:
    """For each segment, the clauses most like it."""
    best = cosines.topk(min(count, cosines.shape[1]))
    return [clauses[rows[found > _NEVER]] for found, rows in zip(*best, strict=True)]


def of_type(cosines: Tensor, types: Tensor) -> Tensor:
    """Hide from each segment all but one type's entries."""
    entry_types = torch.arange(cosines.shape[1], device=cosines.device) // ENTRIES_PER_TYPE
    return cosines.masked_fill(entry_types != types[:, None], _NEVER)


def retrieval_loss(cosines: Tensor, labels: Sequence[tuple[int, int]]) -> Tensor:
    """Equation 6, summed over pairs of a segment and a type of clause that it holds."""
    if not labels:
        return cosines.new_zeros(())
    segments, types = torch.tensor(labels, device=cosines.device).T
    held = torch.zeros(len(cosines), cosines.shape[1] // ENTRIES_PER_TYPE, device=cosines.device)
    held[segments, types] = 1
    rows = cosines[segments]
    similar = of_type(rows, types).amax(dim=1)
    others = (rows > _NEVER) & (held[segments].repeat_interleave(ENTRIES_PER_TYPE, dim=1) == 0)
    negative = rows.gather(1, (torch.rand_like(rows) + others).argmax(dim=1, keepdim=True))[:, 0]
    return ((1 - similar + negative).relu() * ((similar > _NEVER) & others.any(dim=1))).sum()
