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
    table = encoder.get_rel_embedding()
    rows = (encoder.get_rel_pos(states)[0] + len(table) // 2).clamp(0, len(table) - 1)
    first, last = int(rows.min()), int(rows.max())
    positions, rows = table[None, first : last + 1], rows - first
    padding = ~mask.bool()[:, None, :]
    for layer in encoder.layer:
        kept = 1 if layer is encoder.layer[-1] else len(rows)
        attended = _attend(layer.attention.self, states, positions, rows[:kept], padding)
        states = layer.attention.output(attended, states[:, :kept])
        states = layer.output(layer.intermediate(states), states)
    logits: Tensor = model.classifier(model.pooler(states))
    return logits


def _attend(
    attention: Any, states: Tensor, positions: Tensor, rows: Tensor, padding: Tensor
) -> Tensor:
    """Disentangled attention for as many leading tokens as `rows` has rows."""

    def by_head(projected: Tensor) -> Tensor:
        split = torch.unflatten(projected, -1, (attention.num_attention_heads, -1))
        return split.permute(2, 0, 1, 3).contiguous()

    def by_position(content: Tensor, projected: Tensor, index: Tensor) -> Tensor:
        scores = content.flatten(1, 2) @ by_head(projected)[:, 0].mT
        shape = content.shape[:3]
        return scores.view(*shape, -1).gather(-1, index.expand(*shape, -1))

    queries = by_head(attention.query_proj(states[:, : len(rows)]))
    keys, values = by_head(attention.key_proj(states)), by_head(attention.value_proj(states))
    scores = (
        (queries @ keys.mT).float()
        + by_position(queries, attention.key_proj(positions), rows)
        + by_position(keys, attention.query_proj(positions), rows.T).mT
    ) * (queries.shape[-1] * _CONTENT_AND_TWO_POSITION_TERMS) ** -0.5
    weights = scores.masked_fill(padding, -torch.inf).softmax(-1)
    attended: Tensor = weights.to(values.dtype) @ values
    return attended.permute(1, 2, 0, 3).flatten(2)
