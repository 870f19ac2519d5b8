"""The queries on which the search is calibrated and measured, each with its right answers."""

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from assistant.agent.clause_types import clause_types
from assistant.contract.contract import Contract
from assistant.contract.parts import Span
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError
from assistant.extraction.user_types import ClauseType
from finetune.extractor.cuad import LabelledContract, read_cuad
from finetune.search.public_sets import read_questions
from finetune.search.recipe import HELD_OUT_TYPES

TUNING_QUESTIONS = Path(__file__).with_name("tuning_questions.jsonl")
TEST_QUESTIONS = Path(__file__).with_name("test_questions.jsonl")
CHINESE_TYPES = Path(__file__).with_name("chinese_types.jsonl")

_SUB_SAMPLE = 5


@dataclass(frozen=True)
class Trial:
    contract: Contract
    query: str
    answers: Sequence[Span]
    """None where the contract is silent."""
    label: str = ""

    def is_answered_by(self, start: int, end: int) -> bool:
        """Half of the shorter of the two must be in both."""
        return any(
            2 * (min(end, last) - max(start, first)) >= min(end - start, last - first)
            for first, last in self.answers
        )


Labelled = Sequence[tuple[Contract, dict[str, list[Span]]]]


def as_contracts(contracts: Sequence[LabelledContract]) -> Labelled:
    return [(Contract.from_text(each.text, each.title), each.clauses) for each in contracts]


def question_trials(path: Path, data: Path) -> list[Trial]:
    """A row names its contract by a path, a template's name or a CUAD title."""
    rows = read_questions(path)
    contracts = dict(_contracts({row.contract for row in rows}, data))
    return [Trial(contracts[row.contract], row.question, row.answers) for row in rows]


def chinese(data: Path) -> Labelled:
    """Contract templates, with the sentences of each type that they hold."""
    trials = question_trials(CHINESE_TYPES, data)
    return [
        (contract, {t.query: list(t.answers) for t in trials if t.contract is contract})
        for contract in {trial.contract.name: trial.contract for trial in trials}.values()
    ]


def statement_trials(labelled: Labelled) -> list[Trial]:
    return [
        Trial(contract, statement, spans)
        for contract, evidence in labelled
        for statement, spans in evidence.items()
        if spans
    ]


def example_trials(labelled: Labelled, seed: int = 0) -> list[Trial]:
    """ConReader's sub-sampling: of k contracts with a type, k - 1 give examples for the last."""
    chance = random.Random(seed)
    holders: dict[str, list[tuple[Contract, list[Span]]]] = defaultdict(list)
    for contract, clauses in labelled:
        for name, spans in clauses.items():
            holders[name] += [(contract, spans)] if spans else []
    trials = []
    for name, having in holders.items():
        chance.shuffle(having)
        for first in range(0, len(having), _SUB_SAMPLE):
            (target, answers), *others = having[first : first + _SUB_SAMPLE]
            for source, spans in others:
                start, end = chance.choice(spans)
                trials.append(Trial(target, source.text[start:end], answers, name))
    return trials


def held_out_types(examples_from: Labelled = (), count: int = 0) -> list[ClauseType]:
    """Each by its name and one line of description, and `count` examples of middling length."""
    types = []
    for name in HELD_OUT_TYPES:
        found = [c.text[slice(*spans[0])] for c, has in examples_from if (spans := has.get(name))]
        examples = sorted(found, key=lambda text: abs(len(text) - 300))[:count]
        types.append(ClauseType(name, clause_types()[name].about, examples))
    return types


def _contracts(names: set[str], data: Path) -> Iterator[tuple[str, Contract]]:
    homes = {"files": data, "tuning_contracts": Path(__file__).parent}
    files = {name for name in names if name.partition("/")[0] in homes}
    templates = {name for name in names if name.startswith("zh-templates/")}
    texts: dict[str, str] = {}
    if templates:
        with gzip.open(data / "zh-templates" / "contracts.jsonl.gz") as file:
            texts |= {f"zh-templates/{r['name']}": r["text"] for r in map(json.loads, file)}
    if names - files - templates:
        texts |= {each.title: each.text for each in read_cuad(data / "cuad" / "train.json.gz")}
    for name in names:
        if name in files:
            yield name, read_contract(homes[name.partition("/")[0]] / name)
        elif name in texts:
            yield name, Contract.from_text(texts[name], name)
        else:
            raise ClausewiseError(f"{data}: has no contract named {name!r}")
