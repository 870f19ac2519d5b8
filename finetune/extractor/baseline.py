"""The baseline that the extractor must beat: TF-IDF and logistic regression on sentences."""

import warnings
from collections.abc import Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from assistant.contract.parts import Span
from assistant.contract.sentences import split_sentences
from assistant.extraction.scorer import CANDIDATES_PER_TYPE
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import Predictions, matching_clauses

_VOCABULARY = 50_000


def predict_by_words(
    training: Sequence[LabelledContract], contracts: Sequence[LabelledContract]
) -> list[Predictions]:
    """A training sentence is of a type if CUAD's rule would accept it as the answer there."""
    rows = [(contract, span) for contract in training for span in split_sentences(contract.text)]
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), max_features=_VOCABULARY, sublinear_tf=True)
    features = vectorizer.fit_transform(contract.text[a:b] for contract, (a, b) in rows)
    models = {}
    for name in dict.fromkeys(name for contract in training for name in contract.clauses):
        asked = [row for row, (contract, _) in enumerate(rows) if name in contract.clauses]
        labels = [_is_answer(*rows[row], name) for row in asked]
        if len(set(labels)) == 2:
            model = LogisticRegression(
                C=20, solver="liblinear", dual=True, tol=0.05, random_state=0
            )
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                models[name] = model.fit(features[asked], labels)
    return [_predict(contract.text, vectorizer, models) for contract in contracts]


def _is_answer(contract: LabelledContract, sentence: Span, clause_type: str) -> bool:
    start, end = sentence
    is_touched = any(a < end and start < b for a, b in contract.clauses[clause_type])
    return is_touched and bool(matching_clauses(contract, clause_type, contract.text[start:end]))


def _predict(
    text: str, vectorizer: TfidfVectorizer, models: dict[str, LogisticRegression]
) -> Predictions:
    sentences = list(dict.fromkeys(text[start:end] for start, end in split_sentences(text)))
    if not sentences:
        return {}
    features = vectorizer.transform(sentences)
    predicted = {}
    for name, model in models.items():
        chances = model.predict_proba(features)[:, 1]
        best = np.argsort(-chances)[:CANDIDATES_PER_TYPE]
        predicted[name] = [(sentences[row], float(chances[row])) for row in best]
    return predicted
