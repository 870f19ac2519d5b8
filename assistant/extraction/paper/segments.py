"""Equation 1: overlapping stretches of a contract, each behind the query."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from transformers import PreTrainedTokenizerBase

from assistant.contract.parts import Definition, Span
from assistant.extraction.glossary import Glossary

SEQUENCE_TOKENS = 512
RESERVED_SLOTS = 30
_STRIDE = 256
"""The paper names none. This one gives nearly the number of segments in its Table 6."""
_SPECIAL_TOKENS = 3
_WHITE_SPACE = re.compile(r"\s")


class TokenisedContract:
    """Tokenised once for all queries. A segment is a range of its tokens."""

    def __init__(
        self, text: str, definitions: Sequence[Definition], tokenizer: PreTrainedTokenizerBase
    ) -> None:
        encoded = tokenizer(
            _WHITE_SPACE.sub(" ", text),
            add_special_tokens=False,
            return_offsets_mapping=True,
            verbose=False,
        )
        self._ids: list[int] = []
        self._starts: list[int] = []
        self._ends: list[int] = []
        for token, (start, end) in zip(encoded.input_ids, encoded.offset_mapping, strict=True):
            # RoBERTa would spend a token on each space of an indent.
            if word := text[start:end].lstrip():
                self._ids.append(token)
                self._starts.append(end - len(word))
                self._ends.append(end)
        self._cls: int = tokenizer.cls_token_id
        self._sep: int = tokenizer.sep_token_id
        self._glossary = Glossary(text, definitions)
        self.definition_ids = self._glossary.token_ids(tokenizer)

    def segments(self, query_length: int) -> list[range]:
        room = SEQUENCE_TOKENS - RESERVED_SLOTS - _SPECIAL_TOKENS - query_length
        # A long query leaves less room than the stride, and segments must still overlap.
        stride, count = min(_STRIDE, 2 * room // 3), len(self._ids)
        firsts = range(0, max(count - room + stride, min(count, 1)), stride)
        return [range(first, min(first + room, count)) for first in firsts]

    def wrap(self, query: Sequence[int], segment: range) -> list[int]:
        """The reserved slots are left off: masked, they would change no other token's state."""
        return [self._cls, *query, self._sep, *self._ids[segment.start : segment.stop], self._sep]

    def tokens_of(self, span: Span) -> range:
        return range(bisect_right(self._ends, span[0]), bisect_left(self._starts, span[1]))

    def span_of(self, tokens: range) -> Span:
        return self._starts[tokens[0]], self._ends[tokens[-1]]

    def definitions_used_in(self, segment: range) -> list[int]:
        return self._glossary.used_in(self.span_of(segment))[: RESERVED_SLOTS // 2]


def query_tokens(query: str, limit: int, tokenizer: PreTrainedTokenizerBase) -> list[int]:
    words = " ".join(query.split())
    return list(tokenizer(words, add_special_tokens=False, verbose=False).input_ids[:limit])


def lead_length(query: Sequence[int]) -> int:
    """How many tokens `wrap` puts before the segment's own."""
    return len(query) + 2
