"""Turn labelled contracts into the extractor's training examples."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from transformers import PreTrainedTokenizerBase

from assistant.contract.parts import Span
from assistant.extraction.glossary import Glossary
from assistant.extraction.heads import PHRASE_TOKENS
from assistant.extraction.segments import Segment, segment_contract
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import same_clause

# A sentence that holds a clause, or part of one, without matching it is worth showing but less.
_PARTIAL_LABEL = 0.5
_LONGEST_EXCERPT = 6


@dataclass(frozen=True)
class Source:
    """A training contract, as its buckets need it."""

    number: int
    segment_count: int
    definition_ids: list[list[int]]


@dataclass(frozen=True)
class Example:
    segment: Segment
    text: str
    source: Source
    row: int | None
    """Its row in its source's segment bucket; None for an excerpt that is only lodged there."""
    definitions: list[int]
    sentence_labels: NDArray[np.float32]
    """Shape (sentence, type)."""
    taught: NDArray[np.bool_]
    """Which of those labels are known."""
    phrases: list[tuple[int, int, int]]
    """Each labelled phrase's first token, phrase type and length - 1."""
    clauses: dict[int, tuple[int, int]]
    """For each type that it holds, a clause's first and last token."""


def make_examples(
    contracts: Sequence[LabelledContract],
    tokenizer: PreTrainedTokenizerBase,
    types: Sequence[str],
    phrase_types: Sequence[str],
) -> list[Example]:
    examples = [
        example
        for number, contract in enumerate(contracts)
        for example in _examples_of(contract, number, tokenizer, types, phrase_types)
    ]
    hosts = [e for e in examples if e.source.segment_count > _LONGEST_EXCERPT]
    generator = random.Random(0)
    return [
        _lodged(example, generator.choice(hosts))
        if hosts and example.source.segment_count <= _LONGEST_EXCERPT
        else example
        for example in examples
    ]


def _lodged(excerpt: Example, host: Example) -> Example:
    """A lone clause takes a place in a contract, or being alone would become a sign of its type."""
    if excerpt.phrases:
        return excerpt
    segment = replace(excerpt.segment, position=host.segment.position)
    return replace(
        excerpt, segment=segment, source=host.source, row=None, definitions=host.definitions
    )


def _examples_of(
    labelled: LabelledContract,
    number: int,
    tokenizer: PreTrainedTokenizerBase,
    types: Sequence[str],
    phrase_types: Sequence[str],
) -> Iterator[Example]:
    text = labelled.text
    sentences, definitions = labelled.structure()
    segments = segment_contract(text, sentences, tokenizer)
    glossary = Glossary(text, definitions)
    source = Source(number, len(segments), glossary.token_ids(tokenizer))
    golds = [(name, span) for name, spans in labelled.clauses.items() for span in spans]
    doubts = [(name, span) for name, spans in labelled.doubtful.items() for span in spans]
    asked = np.array([name in labelled.clauses for name in types])
    for row, segment in enumerate(segments):
        labels = np.zeros((len(segment.sentences), len(types)), dtype=np.float32)
        phrases, clauses = [], {}
        for name, gold in golds:
            if not (tokens := _tokens(segment, gold)):
                continue
            column = types.index(name)
            if name in phrase_types and _is_phrase(segment, tokens):
                phrases.append((tokens[0], phrase_types.index(name), len(tokens) - 1))
            elif any(found := [_label(text, gold, span) for span in segment.sentences]):
                labels[:, column] = np.maximum(labels[:, column], found)
            else:
                continue
            clauses[column] = tokens[0], tokens[-1]
        taught = np.tile(asked, (len(labels), 1))
        for name, doubt in doubts:
            if _overlap(doubt, segment.span) > 0:
                sure = [_overlap(doubt, span) <= 0 for span in segment.sentences]
                taught[:, types.index(name)] &= np.array(sure)
        yield Example(
            segment=segment,
            text=text[slice(*segment.span)],
            source=source,
            row=row,
            definitions=glossary.used_in(segment.span),
            sentence_labels=labels,
            taught=taught | (labels > 0),
            phrases=phrases,
            clauses=clauses,
        )


def _tokens(segment: Segment, gold: Span) -> list[int]:
    if _overlap(gold, segment.span) <= 0:
        return []
    starts, ends = segment.token_spans.T
    return list(np.flatnonzero((starts < gold[1]) & (ends > gold[0])).tolist())


def _is_phrase(segment: Segment, tokens: list[int]) -> bool:
    return len(tokens) <= PHRASE_TOKENS and len(set(segment.token_sentences[tokens])) == 1


def _label(text: str, gold: Span, sentence: Span) -> float:
    shared = _overlap(gold, sentence)
    if shared <= 0:
        return 0.0
    if same_clause(text[slice(*gold)], text[slice(*sentence)]):
        return 1.0
    return _PARTIAL_LABEL if shared >= 60 else 0.0


def _overlap(first: Span, second: Span) -> int:
    return min(first[1], second[1]) - max(first[0], second[0])
