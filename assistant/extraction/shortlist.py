"""Narrow a contract's scored sentences and phrases to a few for each type, no two alike."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from torch import Tensor

from assistant.contract.parts import Span
from assistant.extraction.party_quotes import introduce_parties
from assistant.extraction.reading import Phrase, Reading

_SHORTLIST = 30
# Spare ones stand in for those that turn out to be repeats.
_WITH_SPARES = 400
_PARTY_MARKS = 200
_LONGEST_WORD = 30
_WHITE_SPACE = re.compile(r"\s+")


def shortlist(text: str, reading: Reading, logits: Tensor, clause_type: str) -> list[Phrase]:
    """`logits` has one for each sentence. Of overlapping or repeated ones, the best is kept."""
    best = logits.topk(min(_WITH_SPARES, len(logits)))
    ranked = zip(best.values.tolist(), best.indices.tolist(), strict=True)
    spans = reading.sentences
    sentences = (Phrase(logit, spans[row][0], spans[row][1], row) for logit, row in ranked)
    phrases = reading.phrases.get(clause_type, ())
    apart: Iterable[Phrase] = _apart(text, sorted([*sentences, *phrases], reverse=True))
    if clause_type == "Parties":
        apart = introduce_parties(text, spans, list(islice(apart, _PARTY_MARKS)))
    kept: dict[str, Phrase] = {}
    for candidate in apart:
        kept.setdefault(_WHITE_SPACE.sub(" ", text[candidate.start : candidate.end]), candidate)
        if len(kept) == _SHORTLIST:
            break
    return list(kept.values())


def _apart(text: str, ranked: Iterable[Phrase]) -> Iterator[Phrase]:
    taken: list[Span] = []
    for candidate in ranked:
        start, end = _whole_words(text, candidate)
        if not any(start < stop and first < end for first, stop in taken):
            taken.append((start, end))
            yield candidate._replace(start=start, end=end)


def _whole_words(text: str, phrase: Phrase) -> tuple[int, int]:
    """A token can be part of a word, and a name or a date must not stop there."""
    start, end = phrase.start, phrase.end
    while start > max(0, phrase.start - _LONGEST_WORD) and _within_a_word(text, start):
        start -= 1
    while end < phrase.end + _LONGEST_WORD and _within_a_word(text, end):
        end += 1
    return start, end


def _within_a_word(text: str, offset: int) -> bool:
    around = text[offset - 1 : offset + 1]
    return len(around) == 2 and (around.isdigit() or (around.isalpha() and max(around) < "\u2e80"))
