"""Run the extractor over one contract: encode it all, then score each segment beside the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor

from assistant.contract.parts import Span
from assistant.core.progress import track
from assistant.extraction.buckets import Related
from assistant.extraction.clauses import Attended
from assistant.extraction.glossary import Glossary
from assistant.extraction.model import CONTRACT_SLOTS, ExtractorModel, summarise
from assistant.extraction.segments import Segment, batch_by_length, pad_segments

_BATCH_TOKENS = 1024
# Most are rival cuts of one name, and a preamble can hold a dozen names.
_PHRASES_PER_SEGMENT = 60
_LEAST_PHRASE_LOGIT = -14
_INFLUENCES = 3


class Phrase(NamedTuple):
    logit: float
    start: int
    end: int
    sentence: int


@dataclass
class Reading:
    sentences: list[Span]
    logits: Tensor
    """Shape (sentence, type)."""
    attended: list[tuple[Attended, ...]]
    """For each sentence."""
    phrases: dict[str, list[Phrase]] = field(default_factory=dict)


@torch.inference_mode()
def read_segments(
    model: ExtractorModel,
    segments: Sequence[Segment],
    glossary: Glossary,
    definition_ids: Sequence[Sequence[int]],
) -> Reading:
    device = model.encoder.device
    buckets = model.empty_buckets(len(segments), len(definition_ids))
    used = [glossary.used_in(segment.span) for segment in segments]
    if len(buckets.definitions):
        rows = sorted({row for rows in used for row in rows})
        buckets.definitions[rows] = model.encode_definitions([definition_ids[r] for r in rows])

    encoded = []
    batches = list(batch_by_length([len(s.token_ids) for s in segments], _BATCH_TOKENS))
    for rows in track(batches, "Extracting clauses"):
        batch = {k: v.to(device) for k, v in pad_segments([segments[r] for r in rows]).items()}
        states = model.encode(batch["input_ids"], batch["attention_mask"], batch["positions"])
        if len(buckets.segments):
            buckets.segments[rows] = summarise(states, batch["attention_mask"])
        # Half the memory, which matters at a thousand pages.
        encoded.append((rows, states.half(), batch["attention_mask"], batch["token_sentences"]))

    sentences = [span for segment in segments for span in segment.sentences]
    firsts = torch.tensor([0, *(len(segment.sentences) for segment in segments)]).cumsum(0).tolist()
    logits = torch.zeros(len(sentences), len(model.types))
    reading = Reading(sentences, logits, [()] * len(sentences))
    for rows, stored, mask, owners in encoded:
        states = stored.float()
        related = [
            buckets.relate(row, vector, used[row], CONTRACT_SLOTS)
            for row, vector in zip(rows, summarise(states, mask), strict=True)
        ]
        scores = model(states, mask, owners, [(buckets, own) for own in related])
        for place, row in enumerate(rows):
            segment, own = segments[row], slice(firsts[row], firsts[row + 1])
            logits[own] = scores.sentences[place, : len(segment.sentences)].float().cpu()
            for name, grid in zip(model.phrase_types, scores.phrases[place].unbind(1), strict=True):
                found = _best_phrases(segment, grid, firsts[row])
                reading.phrases.setdefault(name, []).extend(found)
            if scores.attention is not None:
                sources = _sources(related[place], segments, glossary)
                reading.attended[own] = _attended(segment, scores.attention[place], sources)
    return reading


def _best_phrases(segment: Segment, grid: Tensor, first_sentence: int) -> Iterator[Phrase]:
    best = grid.flatten().topk(_PHRASES_PER_SEGMENT)
    for logit, index in zip(best.values.tolist(), best.indices.tolist(), strict=True):
        if logit <= _LEAST_PHRASE_LOGIT:
            return
        first, further = divmod(index, grid.shape[1])
        start, end = segment.token_spans[first, 0], segment.token_spans[first + further, 1]
        sentence = first_sentence + int(segment.token_sentences[first])
        yield Phrase(logit, int(start), int(end), sentence)


def _sources(related: Related, segments: Sequence[Segment], glossary: Glossary) -> list[Attended]:
    definitions = [glossary.definitions[row] for row in related.definitions]
    return [
        *(Attended(0, d.start, d.end, d.term) for d in definitions),
        *(Attended(0, *segments[row].span, None) for row in related.segments),
    ]


def _attended(
    segment: Segment, attention: Tensor, sources: list[Attended]
) -> list[tuple[Attended, ...]]:
    """For each sentence, the slots from its own contract that its tokens attended to most."""
    owners = torch.from_numpy(segment.token_sentences)
    drawn = torch.zeros(len(segment.sentences) + 1, len(sources))
    drawn.index_add_(0, owners + 1, attention[: len(owners), : len(sources)].float().cpu())
    best = torch.nn.functional.normalize(drawn[1:], p=1).topk(min(_INFLUENCES, len(sources)))
    return [
        tuple(sources[i]._replace(weight=round(w, 3)) for w, i in zip(weights, slots, strict=True))
        for weights, slots in zip(best.values.tolist(), best.indices.tolist(), strict=True)
    ]
