"""Learn how to weigh the search's signals, keywords among them, on contracts set aside."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from assistant.contract.contract import Contract
from assistant.contract.search import RERANKED, ContractSearch, encode_queries
from assistant.core import reranker_folder
from assistant.core.reranker_folder import AnswerModel, Reranking
from assistant.core.search_folder import Calibration, SearchModel
from assistant.extraction.clauses import LIKELY
from assistant.extraction.described import type_queries
from assistant.review.workspace import Workspaces
from finetune.extractor.cuad import read_cuad, set_aside
from finetune.search.recipe import CUAD_SET_ASIDE
from finetune.search.trials import (
    TUNING_QUESTIONS,
    Trial,
    as_contracts,
    example_trials,
    held_out_types,
    question_trials,
)
from retrievers.text_search import SIGNALS, Fusion, Queries

_LONGEST_CONTRACT = 80_000
_MOST_IN_A_SHORT_ONE = 40
_ABSENT_NOT_FOUND = 0.82
_SHORTEST_CLAUSE = 60
"""A name or a date is no example of a clause."""


def calibrate(
    model: SearchModel, reranker: AnswerModel | None, data: Path
) -> tuple[Calibration, Reranking | None]:
    _, aside = set_aside(read_cuad(data / "cuad" / "train.json.gz"), CUAD_SET_ASIDE)
    labelled = as_contracts([each for each in aside if len(each.text) <= _LONGEST_CONTRACT])
    workspaces = Workspaces()

    def search(contract: Contract) -> ContractSearch:
        return workspaces.remember(contract, "", lambda: ContractSearch(contract, model))

    def fit(trials: Iterable[tuple[Trial, Queries]]) -> Fusion:
        return _fit((trial, queries, search(trial.contract)) for trial, queries in trials)

    # With so few sentences, our short contracts would skew the odds that a review relies on.
    asked = question_trials(TUNING_QUESTIONS, data)
    questions = [trial for trial in asked if len(trial.contract.sentences) > _MOST_IN_A_SHORT_ONE]
    examples = [trial for trial in example_trials(labelled) if len(trial.query) >= _SHORTEST_CLAUSE]
    # Only types that were never taught show how far a user's description can be trusted.
    described = [
        (Trial(contract, kind.name, clauses[kind.name]), type_queries(kind, model))
        for contract, clauses in labelled
        for kind in held_out_types()
    ]
    description = fit(described)
    absent = [
        search(t.contract).index.rank(q, description, 1) for t, q in described if not t.answers
    ]
    # As a true chance, a described clause would seldom reach the confidence at which it is shown.
    highest = np.quantile([ranked[0][1] for ranked in absent], _ABSENT_NOT_FOUND)
    bias = round(float(description.bias + logit(LIKELY) - logit(highest)), 3)
    calibration = Calibration(
        question=fit((trial, encode_queries([trial.query], model)) for trial in questions),
        description=description.model_copy(update={"bias": bias}),
        example=fit((trial, encode_queries([trial.query], model)) for trial in examples),
    )
    if reranker is None:
        return calibration, None
    searched = ((trial, search(trial.contract)) for trial in asked)
    return calibration, _fit_reranking(searched, calibration.question, reranker)


def _fit(trials: Iterable[tuple[Trial, Queries, ContractSearch]]) -> Fusion:
    rows, labels = [], []
    for trial, queries, search in trials:
        indices, signals = search.index.signals(queries)
        rows.append(signals)
        sentences = [search.sentences[index] for index in indices]
        labels += [trial.is_answered_by(sentence.start, sentence.end) for sentence in sentences]
    return Fusion(**_regression(rows, labels, SIGNALS))


def _fit_reranking(
    trials: Iterable[tuple[Trial, ContractSearch]], fusion: Fusion, model: AnswerModel
) -> Reranking:
    rows, labels = [], []
    for trial, search in trials:
        ranked = search.index.rank(encode_queries([trial.query], search.model), fusion, RERANKED)
        sentences = [search.sentences[index] for index, _ in ranked]
        texts = [search.texts[sentence] for sentence in sentences]
        chances = [chance for _, chance in ranked]
        rows.append(model.signals(trial.query, texts, chances, search.length))
        labels += [trial.is_answered_by(sentence.start, sentence.end) for sentence in sentences]
    return model.reranking.model_copy(update=_regression(rows, labels, reranker_folder.SIGNALS))


def _regression(
    rows: Sequence[NDArray[np.floating]], labels: Sequence[bool], signals: Sequence[str]
) -> dict[str, float]:
    regression = LogisticRegression(C=20, max_iter=1000).fit(np.concatenate(rows), labels)
    weights = [*regression.coef_[0], regression.intercept_[0]]
    named = zip([*signals, "bias"], weights, strict=True)
    return {name: round(float(weight), 3) for name, weight in named}
