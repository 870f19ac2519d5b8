"""What each training contract is asked: about a type, or for clauses like an example."""

import gzip
import json
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from finetune.extractor.cuad import LabelledContract

_SAMPLE = 5
"""The paper's k."""


class Query(NamedTuple):
    contract: int
    type: str
    text: str


def read_questions(path: Path, types: Sequence[str]) -> dict[str, str]:
    """Each type's question in a file that `read_cuad` has accepted, or else the type's name."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
        by_id = {
            question["id"].rpartition("__")[2]: question["question"]
            for document in json.load(file)["data"]
            for question in document["paragraphs"][0]["qas"]
            if isinstance(question.get("question"), str)
        }
    return {name: by_id.get(name) or by_id.get(f"{name}_0") or name for name in types}


def by_type(contracts: Sequence[LabelledContract], questions: Mapping[str, str]) -> list[Query]:
    return [
        Query(number, name, questions[name])
        for number, contract in enumerate(contracts)
        for name in contract.clauses
    ]


def by_example(contracts: Sequence[LabelledContract], choose: random.Random) -> Iterator[Query]:
    """Section 3: of k clauses of a type, k - 1 are each an example for the last one's contract.

    The k come from different contracts, so that no example is its own answer.
    """
    for name in dict.fromkeys(name for contract in contracts for name in contract.clauses):
        holders = [number for number, c in enumerate(contracts) if c.clauses.get(name)]
        choose.shuffle(holders)
        for first in range(0, len(holders), _SAMPLE):
            target, *seeds = holders[first : first + _SAMPLE]
            for seed in (contracts[number] for number in seeds):
                start, end = choose.choice(seed.clauses[name])
                yield Query(target, name, seed.text[start:end])
