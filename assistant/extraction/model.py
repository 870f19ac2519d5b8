"""The one-pass extractor: encode each segment once, then score every clause type."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel

from assistant.extraction.aggregator import Aggregator, Slots
from assistant.extraction.buckets import Buckets, Related
from assistant.extraction.heads import PhraseHead, SentenceHead
from assistant.extraction.memory import ClauseMemory, retrieve
from assistant.extraction.relations import Relation
from assistant.extraction.segments import batch_by_length

CONTRACT_SLOTS = 14
_CLAUSE_SLOTS = 2
_DEFINITION_BATCH_TOKENS = 1024


class Scores(NamedTuple):
    sentences: Tensor
    phrases: Tensor
    attention: Tensor | None
    """Each token's attention to each reserved slot."""
    memory_cosines: Tensor | None


class ExtractorModel(nn.Module):
    """ConReader's pipeline (encoder, relations, aggregator, heads) with the query taken out.

    The paper's equation 1 puts the clause type in the input, which costs one pass for each type.
    Here the type only selects a head, so the whole clause memory is searched, in training too. The
    heads give independent sigmoids where equation 10 has a softmax, since a segment can hold
    several clauses of a type, or none.
    """

    def __init__(
        self,
        encoder: PreTrainedModel,
        types: Sequence[str],
        phrase_types: Sequence[str],
        relations: Iterable[Relation],
    ) -> None:
        super().__init__()
        self.width: int = encoder.config.hidden_size
        self.types = list(types)
        self.phrase_types = list(phrase_types)
        self.relations = sorted(relations)
        self.encoder = encoder
        heads = encoder.config.num_attention_heads
        self.aggregator = Aggregator(self.width, heads, bool(self.relations))
        remembers = Relation.SIMILAR_CLAUSES in self.relations
        self.memory = ClauseMemory(self.width, len(types)) if remembers else None
        self.sentence_head = SentenceHead(self.width, len(types))
        self.phrase_head = PhraseHead(self.width, len(phrase_types))

    def encode(self, input_ids: Tensor, attention_mask: Tensor, positions: Tensor) -> Tensor:
        states = self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        return self.aggregator.place(states.float(), positions)

    def encode_definitions(self, token_ids: Sequence[Sequence[int]]) -> Tensor:
        device = self.encoder.device
        vectors = torch.zeros(len(token_ids), self.width, device=device)
        for rows in batch_by_length([len(ids) for ids in token_ids], _DEFINITION_BATCH_TOKENS):
            batch = [torch.tensor(token_ids[row], device=device) for row in rows]
            mask = pad_sequence([torch.ones_like(ids) for ids in batch], batch_first=True)
            ids = pad_sequence(batch, batch_first=True)
            states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
            vectors[rows] = summarise(states.float(), mask)
        return vectors

    def empty_buckets(self, segment_count: int, definition_count: int) -> Buckets:
        """A bucket has no rows where its relation is switched off."""
        sizes = (
            segment_count * (Relation.LONG_RANGE in self.relations),
            definition_count * (Relation.DEFINITIONS in self.relations),
        )
        return Buckets(*(torch.zeros(n, self.width, device=self.encoder.device) for n in sizes))

    def forward(
        self,
        states: Tensor,
        attention_mask: Tensor,
        token_sentences: Tensor,
        related: Sequence[tuple[Buckets, Related]],
        sources: Tensor | None = None,
    ) -> Scores:
        """Score encoded segments. In training, `sources` says which contract each is from."""
        similar, cosines = [states.new_zeros(0, self.width)] * len(states), None
        if self.memory is not None:
            clauses, cosines = self.memory(summarise(states, attention_mask), sources)
            similar = retrieve(clauses, cosines, _CLAUSE_SLOTS)
        slots = [
            Slots(buckets.definitions[rows.definitions], buckets.segments[rows.segments], clauses)
            for (buckets, rows), clauses in zip(related, similar, strict=True)
        ]
        states, attention = self.aggregator(states, attention_mask, slots)
        return Scores(
            self.sentence_head(states, token_sentences),
            self.phrase_head(states, token_sentences),
            attention,
            cosines,
        )


def summarise(states: Tensor, attention_mask: Tensor) -> Tensor:
    """The paper takes the first token's state. A sentence encoder keeps its meaning in the mean."""
    return (states * attention_mask[..., None]).sum(dim=1) / attention_mask.sum(1, keepdim=True)
