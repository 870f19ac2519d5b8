"""A contract's definitions as the encoder reads them, and which of them a segment uses."""

import re
from collections import defaultdict
from collections.abc import Sequence

from transformers import PreTrainedTokenizerBase

from assistant.contract.parts import Definition, Span
from assistant.contract.wording import STRAIGHT_QUOTES

_DEFINITION_TOKENS = 48
_DEFINITION_CHARACTERS = 600
_WORD = re.compile(r"\w+")


class Glossary:
    def __init__(self, text: str, definitions: Sequence[Definition]) -> None:
        self._text = text
        by_words: dict[tuple[str, ...], Definition] = {}
        for definition in definitions:
            if not definition.is_pointer and (words := _words(definition.term)):
                by_words.setdefault(words, definition)
        self.definitions = list(by_words.values())
        self._by_words = {words: index for index, words in enumerate(by_words)}
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for words in by_words:
            self._lengths[words[0]].add(len(words))

    def used_in(self, span: Span) -> list[int]:
        """The definitions of the terms in this stretch, unless it is where they are defined."""
        start, end = span
        words = _words(self._text[start:end])
        found = dict.fromkeys(
            self._by_words.get(words[first : first + length])
            for first, word in enumerate(words)
            for length in sorted(self._lengths.get(word, ()))
        )
        return [i for i in found if i is not None and not start <= self.definitions[i].start < end]

    def token_ids(self, tokenizer: PreTrainedTokenizerBase) -> list[list[int]]:
        """Equation 3: each term, then its definition."""
        if not self.definitions:
            return []
        texts = [
            self._text[d.start : min(d.end, d.start + _DEFINITION_CHARACTERS)]
            for d in self.definitions
        ]
        encoded = tokenizer(
            [definition.term for definition in self.definitions],
            [text.translate(STRAIGHT_QUOTES) for text in texts],
            truncation=True,
            max_length=_DEFINITION_TOKENS,
        )
        return list(encoded["input_ids"])


def _words(text: str) -> tuple[str, ...]:
    """Case is kept, since "Services" is a defined term and "services" is not."""
    return tuple(word.removesuffix("s") for word in _WORD.findall(text))
