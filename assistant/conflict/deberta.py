"""DeBERTa-v3's forward pass over the library's own modules, without the work that goes unused.

The library scores every token against all 512 relative positions, and computes the last layer for
every token. A clause reaches a fraction of those positions, and only its first token is classified.
"""

from typing import Any

import torch
from torch import Tensor

_CONTENT_AND_TWO_POSITION_TERMS = 3


def is_deberta_v3(config: Any) -> bool:
    return bool(
        config.model_type == "deberta-v2"
        and getattr(config, "share_att_key", False)
        and config.relative_attention
        and sorted(config.pos_att_type) == ["c2p", "p2c"]
        and not config.type_vocab_size
        and not getattr(config, "conv_kernel_size", 0)
    )


def deberta_logits(model: Any, tokens: Tensor, mask: Tensor) -> Tensor:
    encoder = model.deberta.encoder
    states = model.deberta.embeddings(input_ids=tokens, mask=mask).float()
    table, buckets = encoder.get_rel_embedding(), encoder.get_rel_pos(states)[0]
    by_distance = torch.cat([buckets[0].flip(0), buckets[1:, 0]])
    positions = table[(by_distance + len(table) // 2).clamp(0, len(table) - 1)][None]
    padding = torch.where(mask.bool(), 0, -torch.inf)[:, None, :]
    for layer in encoder.layer:
        kept = states[:, :1] if layer is encoder.layer[-1] else states
        attended = _attend(layer.attention.self, kept, states, positions, padding)
        states = layer.attention.output(attended, kept)
        states = layer.output(layer.intermediate(states), states)
    logits: Tensor = model.classifier(model.pooler(states))
    return logits


def _attend(
    attention: Any, kept: Tensor, states: Tensor, positions: Tensor, padding: Tensor
) -> Tensor:
    """Disentangled attention for the leading tokens. `positions` has a row for each distance."""
    length = states.shape[1]

    def by_head(projected: Tensor) -> Tensor:
        split = torch.unflatten(projected, -1, (attention.num_attention_heads, -1))
        return split.permute(2, 0, 1, 3).contiguous()

    def by_position(content: Tensor, projected: Tensor) -> Tensor:
        """Each token's scores start one distance before the last one's, so a view picks them."""
        scores = content.flatten(1, 2) @ by_head(projected)[:, 0].mT
        scores = scores.contiguous().view(*content.shape[:3], -1)
        heads, batch, row, _ = scores.stride()
        return scores.as_strided(
            (*content.shape[:3], length), (heads, batch, row - 1, 1), length - 1
        )

    queries = by_head(attention.query_proj(kept))
    keys, values = by_head(attention.key_proj(states)), by_head(attention.value_proj(states))
    scores = (
        (queries @ keys.mT).float()
        + by_position(queries, attention.key_proj(positions).flip(1))
        + by_position(keys, attention.query_proj(positions))[..., : kept.shape[1]].mT
    )
    scale = (queries.shape[-1] * _CONTENT_AND_TWO_POSITION_TERMS) ** -0.5
    weights = torch.add(padding, scores, alpha=scale).softmax(-1)
    attended: Tensor = weights.to(values.dtype) @ values
    return attended.permute(1, 2, 0, 3).flatten(2)
