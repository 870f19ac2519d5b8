"""Measure the values of clauses against CUAD's answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.extraction.clauses import Candidate, select_clauses
from assistant.extraction.values import ContractValues
from finetune.extractor.cuad import LabelledContract
from finetune.values.answers import (
    COLUMNS,
    Answers,
    Outcome,
    compare,
    is_answered,
    named_parties,
    title_key,
)

Scored = Mapping[str, Sequence[Candidate | tuple[float, int, int]]]
"""An extractor's candidates for one contract, by type: probability, start and end."""


class Comparison(NamedTuple):
    title: str
    column: str
    answer: str
    values: dict[str, Outcome]
    """Every different value that was shown."""


def evaluate_values(
    contracts: Sequence[LabelledContract],
    answers: Mapping[str, Answers],
    predictions: Mapping[str, Scored] | None = None,
) -> dict[str, dict[str, float]]:
    """From CUAD's own clauses, or from those that `predictions` give for each title."""
    comparisons = list(compare_values(contracts, answers, predictions))
    if not comparisons:
        raise ClausewiseError("none of these contracts has a row among the answers")
    return {name: summarise([c for c in comparisons if c.column == name]) for name in COLUMNS}


def compare_values(
    contracts: Sequence[LabelledContract],
    answers: Mapping[str, Answers],
    predictions: Mapping[str, Scored] | None = None,
) -> Iterator[Comparison]:
    for labelled in contracts:
        if row := answers.get(title_key(labelled.title)):
            scored = None if predictions is None else predictions[labelled.title]
            shown = _shown(labelled, scored)
            for column in COLUMNS:
                values = {v: compare(column, v, row[column]) for c, v in shown if c == column and v}
                yield Comparison(labelled.title, column, row[column], values)


def summarise(comparisons: Sequence[Comparison]) -> dict[str, float]:
    """Precision is over the values that can be compared, and coverage over CUAD's answers."""
    outcomes = Counter(outcome for c in comparisons for outcome in c.values.values())
    right = outcomes["right"] + outcomes["a day out"]
    answered = covered = 0
    for _, column, answer, values in comparisons:
        wanted = len(named_parties(answer)) if column == "Parties" else is_answered(column, answer)
        answered += wanted
        covered += min(wanted, sum(o in ("right", "a day out") for o in values.values()))
    return {
        "answers": answered,
        "right": right,
        "a_day_out": outcomes["a day out"],
        "wrong": outcomes["wrong"],
        "not_comparable": outcomes["not comparable"],
        "precision": round(100 * right / max(right + outcomes["wrong"], 1), 1),
        "coverage": round(100 * covered / max(answered, 1), 1),
    }


def _shown(labelled: LabelledContract, scored: Scored | None) -> list[tuple[str, str | None]]:
    contract = Contract.from_text(labelled.text)
    if scored is None:
        values = ContractValues(contract)
        return [
            (column, values.of(column, *span))
            for column in COLUMNS
            for span in labelled.clauses.get(column, ())
        ]
    candidates = {
        name: [Candidate(c[0], c[1], c[2]) for c in scored.get(name, ())] for name in COLUMNS
    }
    return [(c.type, c.value) for c in select_clauses(contract, candidates) if not c.possible]
