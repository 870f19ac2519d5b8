"""Weak labels for the types that CUAD lacks: a section's heading, confirmed by wording."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from assistant.contract.characters import plain
from assistant.contract.contract import Contract
from assistant.contract.parts import Sentence, Span

Labels = dict[str, list[Span]]

# A longer "section" is one whose end the reader missed, and its heading says little.
_LONGEST_SECTION = 12_000
_SHORTEST_CLAUSE = 45


@dataclass(frozen=True)
class Wording:
    """One type's patterns, which daily_types.yaml explains."""

    heading: re.Pattern[str]
    telling: re.Pattern[str]
    operative: re.Pattern[str]
    certain: re.Pattern[str]
    unless: re.Pattern[str]

    def confirms(self, words: str, is_under_heading: bool) -> bool:
        found = self.certain.search(words) or (is_under_heading and self.operative.search(words))
        return bool(found) and not self.unless.search(words)


@cache
def wordings() -> dict[str, Wording]:
    types = yaml.safe_load(Path(__file__).with_name("daily_types.yaml").read_text("utf-8"))
    return {
        name: Wording(**{key: re.compile("|".join(options)) for key, options in patterns.items()})
        for name, patterns in types.items()
    }


def weak_labels(contract: Contract, rated: Mapping[str, str]) -> tuple[Labels, Labels]:
    """The sentences that are each type, and those that might be.

    `rated` has passages known to be about a type. Being in one is as good as its heading.
    """
    sentences = [
        (sentence, matching_form(contract.text[sentence.start : sentence.end]))
        for sentence in contract.sentences
        if sentence.is_operative
    ]
    clauses: Labels = {name: [] for name in wordings()}
    doubtful: Labels = {name: [] for name in wordings()}
    for name, wording in wordings().items():
        sections = _headed(contract, wording)
        for sentence, words in sentences:
            span = sentence.start, sentence.end
            is_under_heading = any(start < span[1] and span[0] < end for start, end in sections)
            is_telling = wording.telling.search(words) is not None
            if (
                is_telling
                and len(words) >= _SHORTEST_CLAUSE
                and wording.confirms(words, is_under_heading or words in rated.get(name, ""))
            ):
                clauses[name].append(span)
            elif is_telling or is_under_heading or _continues(sentence, clauses[name]):
                doubtful[name].append(span)
    return clauses, doubtful


def matching_form(text: str) -> str:
    return " ".join(plain(text).lower().replace("“", '"').replace("”", '"').split())


def _headed(contract: Contract, wording: Wording) -> list[Span]:
    return [
        (section.start, section.end)
        for section in contract.sections
        if section.end - section.start <= _LONGEST_SECTION
        and wording.heading.search(section.heading.lower())
    ]


def _continues(sentence: Sentence, clauses: list[Span]) -> bool:
    """Whether this is an item of a list that the last clause opens."""
    return bool(clauses) and any(
        start < clauses[-1][1] and clauses[-1][0] < end for start, end in sentence.lead_ins
    )
