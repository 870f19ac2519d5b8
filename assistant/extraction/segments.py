"""Cut a contract into the segments that the encoder reads, and pad them into batches."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import PreTrainedTokenizerBase

from assistant.contract.parts import Span
from assistant.contract.wording import STRAIGHT_QUOTES

SEGMENT_TOKENS = 128
POSITION_BUCKETS = 16
_LONGEST_SENTENCE_TOKENS = 480
_LONGEST_HEADING_TOKENS = 20
_CAPITALISED = re.compile(r"\b[A-Z][A-Za-z]{3,}")
_LOWER_CASE = re.compile(r"\b[a-z]{5,}")
# CUAD ends in 2020, and later years are not even words to the encoder, so it is shown an older one.
_RECENT_YEAR = re.compile(r"\b20(?:2[1-9]|[3-9]\d)\b")


@dataclass(frozen=True)
class Segment:
    """Whole sentences in a row, behind the heading that they stand under."""

    token_ids: NDArray[np.int64]
    token_spans: NDArray[np.int64]
    """Each token's start and end in the contract."""
    token_sentences: NDArray[np.int64]
    """Each token's index in `sentences`; -1 for special tokens and the borrowed heading."""
    sentences: list[Span]
    position: tuple[int, int]
    """Where it starts: as a share of the contract, and as a distance from the top."""

    @property
    def span(self) -> Span:
        return self.sentences[0][0], self.sentences[-1][1]


@dataclass(frozen=True)
class _Sentence:
    token_ids: list[int]
    token_spans: list[Span]
    is_heading: bool


def segment_contract(
    text: str, sentences: Sequence[Span], tokenizer: PreTrainedTokenizerBase
) -> list[Segment]:
    segments = []
    heading: list[int] = []
    for group in _pack(list(_tokenize(text, sentences, tokenizer))):
        borrowed = [] if group[0].is_heading else heading
        segments.append(_build(group, borrowed, len(text), tokenizer))
        heading = next((s.token_ids for s in reversed(group) if s.is_heading), heading)
    return segments


def batch_by_length(lengths: Sequence[int], max_tokens: int) -> Iterator[list[int]]:
    """Group indices of like length, so that little of a batch is padding."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > max_tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def pad_segments(segments: Sequence[Segment]) -> dict[str, torch.Tensor]:
    def padded(rows: list[NDArray[np.int64]], value: int) -> torch.Tensor:
        tensors = [torch.from_numpy(row) for row in rows]
        return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=value)

    return {
        "input_ids": padded([s.token_ids for s in segments], 0),
        "attention_mask": padded([np.ones_like(s.token_ids) for s in segments], 0),
        "token_sentences": padded([s.token_sentences for s in segments], -1),
        "positions": torch.tensor([s.position for s in segments]),
    }


def _tokenize(
    text: str, sentences: Sequence[Span], tokenizer: PreTrainedTokenizerBase
) -> Iterator[_Sentence]:
    if not sentences:
        return
    text = text.translate(STRAIGHT_QUOTES)
    texts = [_RECENT_YEAR.sub("2018", text[start:end]) for start, end in sentences]
    encoded = tokenizer(texts, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    rows = zip(sentences, texts, encoded["input_ids"], encoded["offset_mapping"], strict=True)
    for (start, _), words, ids, offsets in rows:
        spans = [(start + first, start + last) for first, last in offsets]
        is_heading = len(ids) <= _LONGEST_HEADING_TOKENS and _reads_as_heading(words)
        for first in range(0, len(ids), _LONGEST_SENTENCE_TOKENS):
            piece = slice(first, first + _LONGEST_SENTENCE_TOKENS)
            yield _Sentence(ids[piece], spans[piece], is_heading)


def _reads_as_heading(sentence: str) -> bool:
    return len(_CAPITALISED.findall(sentence)) > 2 * len(_LOWER_CASE.findall(sentence))


def _pack(sentences: list[_Sentence]) -> Iterator[list[_Sentence]]:
    group: list[_Sentence] = []
    size = 0
    for sentence in sentences:
        only_a_heading = len(group) == 1 and group[0].is_heading
        if group and size + len(sentence.token_ids) > SEGMENT_TOKENS and not only_a_heading:
            # A heading belongs with what follows it.
            carried = [group.pop()] if group[-1].is_heading else []
            yield group
            group, size = carried, sum(len(s.token_ids) for s in carried)
        group.append(sentence)
        size += len(sentence.token_ids)
    if group:
        yield group


def _build(
    group: list[_Sentence], heading: list[int], text_length: int, tokenizer: PreTrainedTokenizerBase
) -> Segment:
    lead = [tokenizer.cls_token_id, *heading, tokenizer.sep_token_id]
    ids = [i for sentence in group for i in sentence.token_ids]
    spans = [span for sentence in group for span in sentence.token_spans]
    owners = [index for index, sentence in enumerate(group) for _ in sentence.token_ids]
    start = spans[0][0]
    return Segment(
        token_ids=np.array([*lead, *ids, tokenizer.sep_token_id]),
        token_spans=np.array([(0, 0)] * len(lead) + spans + [(0, 0)]),
        token_sentences=np.array([-1] * len(lead) + owners + [-1]),
        sentences=[(s.token_spans[0][0], s.token_spans[-1][1]) for s in group],
        position=(
            POSITION_BUCKETS * start // text_length,
            min((start // 200).bit_length(), POSITION_BUCKETS - 1),
        ),
    )
