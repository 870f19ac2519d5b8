"""A linear model of a sentence's words and word pairs, whose vote is blended with the encoder's.

A small encoder forgets rare telling words ("escrow", "disparage"), and word counts miss paraphrase.
They err on different sentences, so the blend beats either.
"""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from torch import Tensor, nn

NGRAMS = (1, 2)


class WordHead(nn.Module):
    idf: Tensor
    weight: Tensor
    bias: Tensor
    share: Tensor
    """For each type, how much of the blended logit is this model's."""

    def __init__(self, vocabulary: Sequence[str], type_count: int) -> None:
        super().__init__()
        self.vocabulary = list(vocabulary)
        self._counter = CountVectorizer(ngram_range=NGRAMS, vocabulary=self.vocabulary, dtype=float)
        self.register_buffer("idf", torch.ones(len(vocabulary)))
        self.register_buffer("weight", torch.zeros(type_count, len(vocabulary)))
        self.register_buffer("bias", torch.zeros(type_count))
        self.register_buffer("share", torch.zeros(type_count))

    def forward(self, sentences: Sequence[str], encoder_logits: Tensor) -> Tensor:
        """Blend logits of shape (sentence, type)."""
        if not sentences:
            return encoder_logits
        return torch.lerp(encoder_logits, self.logits(sentences), self.share)

    def logits(self, sentences: Sequence[str]) -> Tensor:
        features = self.features(sentences)
        used = np.unique(features.indices)
        products = features[:, used] @ self.weight.numpy()[:, used].T
        return torch.from_numpy(products).float() + self.bias

    def features(self, sentences: Sequence[str]) -> csr_matrix:
        tf_idf = self._counter.transform(sentences)
        tf_idf.data = (1 + np.log(tf_idf.data)) * self.idf.numpy()[tf_idf.indices]
        return normalize(tf_idf)
