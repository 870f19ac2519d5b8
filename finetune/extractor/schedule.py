"""Lay out the extractor's whole training run as batches."""

import random
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from assistant.extraction.segments import batch_by_length
from finetune.extractor.examples import Example
from finetune.extractor.recipe import Recipe


def schedule_batches(examples: Sequence[Example], recipe: Recipe) -> list[list[Example]]:
    """Each epoch has the segments with a clause, up to plenty of each type, and a draw of the rest.

    Most of a contract is plainly irrelevant, so the draw favours segments that look like clauses.
    """
    chances = _chances(examples, recipe)
    generator = random.Random(recipe.seed)
    # Stepping each segment's own counter spreads its appearances evenly over the epochs.
    phases = np.array([generator.random() for _ in examples])
    schedule = []
    for epoch in range(recipe.epochs):
        due = np.floor(phases + (epoch + 1) * chances) > np.floor(phases + epoch * chances)
        drawn = [examples[index] for index in np.flatnonzero(due).tolist()]
        generator.shuffle(drawn)
        lengths = [len(example.segment.token_ids) for example in drawn]
        batches = [
            [drawn[i] for i in batch] for batch in batch_by_length(lengths, recipe.batch_tokens)
        ]
        generator.shuffle(batches)
        schedule += batches
    return schedule


def _chances(examples: Sequence[Example], recipe: Recipe) -> NDArray[np.float64]:
    counts = Counter(column for example in examples for column in example.clauses)
    rarest = np.array([min((counts[c] for c in e.clauses), default=1) for e in examples])
    chances: NDArray[np.float64] = np.minimum(1.0, recipe.plenty / rarest)
    positive = np.array([bool(example.clauses) for example in examples])
    if positive.all():
        return chances
    words = TfidfVectorizer(sublinear_tf=True).fit_transform(e.text for e in examples)
    # Rounding varies with the thread count, and a resumed run must draw the same batches.
    with threadpool_limits(1):
        screen = LogisticRegression(solver="liblinear", random_state=0).fit(words, positive)
    likeness = screen.predict_proba(words[~positive])[:, 1] ** 0.7
    wanted = recipe.negatives * chances[positive].sum()
    chances[~positive] = np.minimum(1.0, likeness * wanted / likeness.sum())
    return chances
