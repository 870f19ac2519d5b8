"""Subjects that people ask about: their questions, and the words that betray a clause on each."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from assistant.core.errors import ClausewiseError

OUR_TOPICS = Path(__file__).with_name("topics")


class Topic(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ask: str
    """Questions and statements, with " | " between them."""
    cues: str = ""
    """ "late|overdue & interest; 滞纳金": any of `|`, all of `&`, any of `;`."""
    clauses: str = ""
    is_commercial: bool = True

    @property
    def questions(self) -> list[str]:
        return _listed(self.ask)

    @property
    def examples(self) -> list[str]:
        return _listed(self.clauses)


def read_topics(paths: Iterable[Path]) -> dict[str, Topic]:
    topics: dict[str, Topic] = {}
    for path in paths:
        try:
            entries = yaml.load(path.read_bytes(), yaml.CSafeLoader)
            topics |= TypeAdapter(dict[str, Topic]).validate_python(entries)
        except (OSError, yaml.YAMLError) as error:
            raise ClausewiseError(f"{path}: {' '.join(str(error).split())}") from error
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise ClausewiseError(f"{path}: {where}: {first['msg']}") from error
    return topics


def cued(texts: Sequence[str], topics: dict[str, Topic]) -> list[set[str]]:
    """For each text, the topics whose cues it holds. These labels are weak: some are wrong."""
    lowered = [text.lower() + "\n" for text in texts]
    whole, ends = "".join(lowered), list(accumulate(map(len, lowered)))

    @cache
    def holding(words: str) -> set[int]:
        found, at = set(), whole.find(words)
        while at >= 0:
            is_within_a_word = (whole[at - 1] + words[0]).encode().isalpha()
            if not is_within_a_word:
                found.add(bisect_right(ends, at))
            at = whole.find(words, at + 1)
        return found

    labels: list[set[str]] = [set() for _ in texts]
    for name, topic in topics.items():
        for cue in filter(None, topic.cues.lower().split("; ")):
            parts = [set().union(*map(holding, part.split("|"))) for part in cue.split(" & ")]
            for index in set.intersection(*parts):
                labels[index].add(name)
    return labels


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(" | ") if item.strip()]
