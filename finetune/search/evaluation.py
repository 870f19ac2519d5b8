"""Measure the search and the built-in planner on questions and statements."""

import json
from collections.abc import Sequence
from pathlib import Path

from assistant.assistant import Assistant
from assistant.contract.contract import Contract, Quote
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError
from finetune.data.contract_nli import read_contract_nli
from finetune.data.scores import percent
from finetune.search.trials import Labelled, Trial

_TOP = 3

Scores = dict[str, float]


def is_found(trial: Trial, quotes: Sequence[Quote]) -> bool:
    return any(trial.is_answered_by(quote.start, quote.end) for quote in quotes[:_TOP])


def measure_search(assistant: Assistant, trials: Sequence[Trial]) -> Scores:
    answerable = [trial for trial in trials if trial.answers]
    found = (is_found(t, assistant.search(t.contract, t.query, _TOP)) for t in answerable)
    return {"queries": len(answerable), "search_top_3": percent(found)}


def measure_planner(assistant: Assistant, trials: Sequence[Trial]) -> Scores:
    """A silent contract is rightly answered only where nothing at all is quoted."""
    quoted = [(trial, assistant.ask(trial.contract, trial.query).quotes) for trial in trials]
    return {
        "answer_top_3": percent(is_found(t, quotes) for t, quotes in quoted if t.answers),
        "wrongly_not_addressed": percent(not quotes for t, quotes in quoted if t.answers),
        "silent": sum(not trial.answers for trial in trials),
        "silent_not_addressed": percent(not quotes for t, quotes in quoted if not t.answers),
    }


def read_ndas(path: Path) -> Labelled:
    return [(Contract.from_text(n.text, n.name), n.evidence) for n in read_contract_nli(path)]


def case_trials(folder: Path) -> list[Trial]:
    """NAME.expected.json holds questions on NAME.clean.txt, each with the words that answer it."""
    trials = []
    for path in sorted(folder.glob("*.expected.json")):
        contract = read_contract(path.with_name(path.name.replace("expected.json", "clean.txt")))
        for row in json.loads(path.read_bytes()).get("questions", ()):
            words = row["quote"]
            if words and words not in contract.text:
                raise ClausewiseError(f"{path}: the contract does not say {words!r}")
            start = contract.text.find(words or "")
            spans = [(start, start + len(words))] if words else []
            trials.append(Trial(contract, row["ask"], spans))
    return trials
