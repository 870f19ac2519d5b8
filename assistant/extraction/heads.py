"""Score a segment's sentences and short phrases for each clause type, from its token states."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

PHRASE_TOKENS = 24
_IMPOSSIBLE = -1e4
# Nearly every candidate is negative, so training starts from that prior instead of learning it.
_PRIOR_LOGIT = -6.0


class SentenceHead(nn.Module):
    """Scores each sentence for each type from its mean and max pooled states."""

    def __init__(self, width: int, type_count: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.1)
        self.classifier = nn.Linear(2 * width, type_count)
        nn.init.constant_(self.classifier.bias, _PRIOR_LOGIT)

    def forward(self, states: Tensor, token_sentences: Tensor) -> Tensor:
        """Return logits of shape (segment, sentence, type)."""
        # Slot 0 collects the tokens that belong to no sentence.
        slots = (token_sentences + 1)[..., None].expand_as(states)
        empty = states.new_zeros(len(states), int(token_sentences.max()) + 2, states.shape[-1])
        pooled = [
            empty.scatter_reduce(1, slots, states, reduce, include_self=False)[:, 1:]
            for reduce in ("mean", "amax")
        ]
        logits: Tensor = self.classifier(self.dropout(torch.cat(pooled, dim=-1)))
        index = torch.arange(logits.shape[1], device=logits.device)
        padding = index > token_sentences.amax(dim=1, keepdim=True)
        return logits.masked_fill(padding[..., None], _IMPOSSIBLE)


class PhraseHead(nn.Module):
    """Scores short runs of tokens, for the types that are a name or a date.

    A run's logit sums a start, an end and an inside score. The last is what stops the start of
    one party's name from pairing with the end of the other's.
    """

    def __init__(self, width: int, type_count: int) -> None:
        super().__init__()
        self.scores = nn.Sequential(
            nn.Linear(width, width // 2), nn.GELU(), nn.Linear(width // 2, 3 * type_count)
        )

    def forward(self, states: Tensor, token_sentences: Tensor) -> Tensor:
        """Return logits of shape (segment, first token, type, length - 1)."""
        start, end, inside = self.scores(states).float().chunk(3, dim=-1)
        logits = start[..., None] + _following(end) + _following(inside).cumsum(-1) / 4
        owner = token_sentences[..., None] + 1
        within_a_sentence = (_following(owner) == owner[..., None]) & (owner[..., None] > 0)
        shifted: Tensor = logits + 1.5 * _PRIOR_LOGIT
        return shifted.masked_fill(~within_a_sentence, _IMPOSSIBLE)


def _following(values: Tensor) -> Tensor:
    """For each token, the values at it and at the tokens after it, along a new last axis."""
    return pad(values, (0, 0, 0, PHRASE_TOKENS - 1)).unfold(1, PHRASE_TOKENS, 1)
