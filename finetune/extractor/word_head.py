"""Fit the extractor's word head: TF-IDF and a logistic regression for each clause type."""

import warnings
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from assistant.extraction.word_head import NGRAMS, WordHead
from finetune.extractor.examples import Example

# Chosen on the contracts set aside from CUAD's training file.
_SHARE = 0.4
_VOCABULARY = 50_000
# With a third of the plain sentences, its logits are on about the encoder's scale.
_ONE_PLAIN_SENTENCE_IN = 3
_SHORTEST_PLAIN_SENTENCE = 40


class _Sentence(NamedTuple):
    text: str
    labels: NDArray[np.bool_]
    taught: NDArray[np.bool_]


def fit_word_head(
    examples: Sequence[Example], types: Sequence[str], phrase_types: Sequence[str]
) -> WordHead:
    sentences = _draw(examples)
    vectorizer = TfidfVectorizer(ngram_range=NGRAMS, max_features=_VOCABULARY)
    vectorizer.fit([sentence.text for sentence in sentences] or [e.text for e in examples])
    head = WordHead(vectorizer.get_feature_names_out().tolist(), len(types))
    head.idf[:] = torch.from_numpy(vectorizer.idf_)
    _fit(head, sentences, (i for i, name in enumerate(types) if name not in phrase_types))
    return head


def extend_word_head(
    trained: WordHead,
    examples: Sequence[Example],
    types: Sequence[str],
    phrase_types: Sequence[str],
) -> WordHead:
    """Keep a trained head's vocabulary and types, and fit the types that follow them."""
    head = WordHead(trained.vocabulary, len(types))
    for name, values in trained.named_buffers():
        head.get_buffer(name)[: len(values)] = values
    new = range(len(trained.bias), len(types))
    _fit(head, _draw(examples), (i for i in new if types[i] not in phrase_types))
    return head


def _draw(examples: Sequence[Example]) -> list[_Sentence]:
    sentences = []
    for example in examples:
        offset = example.segment.span[0]
        rows = zip(example.segment.sentences, example.sentence_labels, example.taught, strict=True)
        for (start, end), labels, taught in rows:
            drawn = end - start > _SHORTEST_PLAIN_SENTENCE and start % _ONE_PLAIN_SENTENCE_IN == 0
            if labels.any() or drawn:
                text = example.text[start - offset : end - offset]
                sentences.append(_Sentence(text, labels > 0, taught))
    return sentences


def _fit(head: WordHead, sentences: Sequence[_Sentence], columns: Iterable[int]) -> None:
    if not sentences:
        return
    features = head.features([sentence.text for sentence in sentences])
    every_label = np.array([sentence.labels for sentence in sentences])
    taught = np.array([sentence.taught for sentence in sentences])
    for column in columns:
        labels = every_label[taught[:, column], column]
        if labels.all() or not labels.any():
            continue
        model = LogisticRegression(C=20, solver="liblinear", dual=True, tol=0.05, random_state=0)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(features[taught[:, column]], labels)
        head.weight[column] = torch.from_numpy(model.coef_[0])
        head.bias[column] = float(model.intercept_[0])
        head.share[column] = _SHARE
