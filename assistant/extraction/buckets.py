"""What one contract offers to each of its segments: ConReader's segment and definition buckets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor


class Related(NamedTuple):
    """Rows of the two buckets, in the order of the slots that they fill."""

    definitions: list[int]
    segments: list[int]


@dataclass
class Buckets:
    segments: Tensor
    """A vector for each segment (equation 2); zeros for one that has not been encoded yet."""
    definitions: Tensor

    def relate(self, own: int | None, vector: Tensor, used: Sequence[int], slots: int) -> Related:
        """Equation 7: the definitions that a segment uses, and the other segments.

        The paper does not say which to keep when they outnumber the slots, as they usually do.
        We keep the segments most like this one.
        """
        definitions = list(used[: slots // 2]) if len(self.definitions) else []
        segments = self.segments.detach()
        lengths = segments.norm(dim=1)
        offered = lengths > 0
        if own is not None and len(offered):
            offered[own] = False
        likeness = segments.mv(vector.detach()) / lengths
        count = min(slots - len(definitions), int(offered.sum()))
        closest = likeness.masked_fill(~offered, -torch.inf).topk(count).indices
        return Related(definitions, closest.tolist())
