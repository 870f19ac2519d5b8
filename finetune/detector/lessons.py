"""The unit of the detector's training data, whichever source it comes from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Flag, auto

from retrievers.keywords import KeywordIndex, terms

_SHARED_RUN = 10


class Answer(Flag):
    ENTAILED = auto()
    CONTRADICTED = auto()
    NEUTRAL = auto()


@dataclass(frozen=True)
class Lesson:
    """At least one of the statements stands to the clause in one of the ways that `answer` allows.

    Labels are seldom more exact than that: a clause that breaks a rule entails only some of its
    breach statements, and a lawful one may contradict them or just be silent.
    """

    clause: str
    statements: tuple[str, ...]
    answer: Answer
    weight: float = 1.0


def most_alike(statement: str, index: KeywordIndex, count: int) -> list[int]:
    """The texts that share most words with a statement, which are those that fool an NLI model."""
    scores = index.scores(statement)
    return [int(row) for row in (-scores).argsort(kind="stable")[:count] if scores[row] > 0]


def closest_in_wording(text: str, others: Sequence[str]) -> str:
    wanted = set(terms(text))
    return max(others, key=lambda other: len(wanted.intersection(terms(other))))


class KeptOut:
    """Holds every text that shares a run of words with one of some test clauses."""

    def __init__(self, test_clauses: Iterable[str]) -> None:
        self._runs = {run for clause in test_clauses for run in _runs(clause)}

    def __contains__(self, text: str) -> bool:
        return not self._runs.isdisjoint(_runs(text))


def _runs(text: str) -> Iterator[tuple[str, ...]]:
    words = terms(text)
    for first in range(max(1, len(words) - _SHARED_RUN + 1)):
        yield tuple(words[first : first + _SHARED_RUN])
