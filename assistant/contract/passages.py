"""A contract's sentences as the search reads them: each with the words that give it a subject."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.contract.contract import Contract, Section, Sentence
from assistant.contract.wording import tidy

_LONGEST_LEAD_IN = 160
_LONGEST_HEADING = 80


class Passage(NamedTuple):
    sentence: Sentence
    heading: str
    words: str

    @property
    def text(self) -> str:
        return self.words if self.heading in self.words else f"{self.heading}. {self.words}"


def passages(contract: Contract) -> Iterator[Passage]:
    sentences = [s for s in contract.sentences if s.is_operative] or contract.sentences
    headed = [s for s in reversed(contract.sections) if 0 < len(s.heading) <= _LONGEST_HEADING]
    open_sections: list[Section] = []
    for sentence in sentences:
        while headed and headed[-1].start <= sentence.start:
            open_sections.append(headed.pop())
        while open_sections and open_sections[-1].end <= sentence.start:
            open_sections.pop()
        # A list item has no heading of its own, so it takes the nearest above it.
        heading = tidy(open_sections[-1].heading) if open_sections else ""
        words = tidy(contract.text[sentence.start : sentence.end])
        yield Passage(sentence, heading, f"{_lead_in(contract, sentence)} {words}".strip())


def _lead_in(contract: Contract, sentence: Sentence) -> str:
    """Only its end, or every item of a list would read alike."""
    words = tidy(" ".join(contract.text[start:end] for start, end in sentence.lead_ins))
    if len(words) <= _LONGEST_LEAD_IN:
        return words
    return words[-_LONGEST_LEAD_IN:].split(" ", 1)[-1]
