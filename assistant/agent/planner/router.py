"""Tell from a question's meaning what is being asked for, and about which type of clause."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from assistant.agent.planner.phrasings import Act, examples
from assistant.contract.characters import HAN
from assistant.extraction.user_types import ClauseType

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]
"""Gives a unit vector for each text."""

_RIDGE = 0.3
_LEAST_ACT_SCORE = 0.3
_LEAST_LIKENESS = 0.38
_LEAST_TYPE_COSINE = 0.74
_LEAN_TO_THE_LAW = 0.05
_WORDS_SHARE = 0.25
_WITH_A_SUBJECT = ("lawful", "law", "define", "show", "verify")
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")


class Router:
    def __init__(
        self, embed: Embed, own_types: Callable[[], tuple[ClauseType, ...]] = tuple
    ) -> None:
        """Nothing is embedded until the first question."""
        self._embed, self._own_types = embed, own_types
        self._described = lru_cache(maxsize=1)(self._embed_descriptions)

    def act(self, question: str) -> Act:
        fitted = self._fitted
        likeness = fitted.likeness(question)
        scores = likeness @ fitted.weights
        # An answer on the law quotes the clause too, so it wins a close call.
        scores[fitted.acts.index("lawful")] += _LEAN_TO_THE_LAW
        act = fitted.acts[int(scores.argmax())]
        # "Which law applies?" and "Who signed?" borrow these acts' words to ask for a clause.
        if act in ("law", "sign") and fitted.examples[int(likeness.argmax())].clause_type:
            return "look_up"
        # "Any parking?" is shaped like "Any red flags?", but is near no such example in meaning.
        nearest = likeness[[example.act == act for example in fitted.examples]].max()
        is_near = act in _WITH_A_SUBJECT or nearest >= _LEAST_LIKENESS
        # A search does the least harm when the wish is unclear.
        return act if is_near and scores.max() >= _LEAST_ACT_SCORE else "look_up"

    def clause_type(self, question: str) -> str | None:
        """Here the subject is all that matters, so the nearest example in meaning decides."""
        fitted, own = self._fitted, self._own_types()
        if named := [kind.name for kind in own if _names(question, kind.name)]:
            return max(named, key=len)
        cosines = fitted.cosines(question)
        cosines[[example.act != "look_up" or example.is_filled for example in fitted.examples]] = 0
        names = [example.clause_type for example in fitted.examples]
        if own:
            cosines = np.append(cosines, self._described(own) @ self._embed([question])[0])
            names += [kind.name for kind in own]
        nearest = int(cosines.argmax())
        return names[nearest] if cosines[nearest] >= _LEAST_TYPE_COSINE else None

    def _embed_descriptions(self, types: tuple[ClauseType, ...]) -> Vectors:
        return self._embed([f"{kind.name}. {kind.description}" for kind in types])

    @cached_property
    def _fitted(self) -> "_Fitted":
        return _Fitted(self._embed)


class _Fitted:
    """Kernel ridge regression from the examples to their acts.

    The nearest example alone would go by a question's subject and not by its wish. So does an
    embedding, which is why shared words count for a part of the likeness.
    """

    def __init__(self, embed: Embed) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer

        self.examples = list(examples())
        self.acts = list(dict.fromkeys(example.act for example in self.examples))
        texts = [example.text for example in self.examples]
        self._embed, self._vectors = embed, embed(texts)
        self._vectorizer = TfidfVectorizer(analyzer=_words_and_pairs)
        self._words = self._vectorizer.fit_transform(texts)
        targets = np.array([[e.act == act for act in self.acts] for e in self.examples], float)
        kernel = _mixed(self._vectors @ self._vectors.T, (self._words @ self._words.T).toarray())
        # A rare act's examples are fitted more closely, or the common acts would drown it.
        ridge = _RIDGE * np.sqrt(targets @ targets.sum(0) / targets.sum(0).mean())
        self.weights = np.linalg.solve(kernel + np.diag(ridge), targets)

    def cosines(self, question: str) -> Vectors:
        return np.asarray(self._vectors @ self._embed([question])[0])

    def likeness(self, question: str) -> Vectors:
        """To each example."""
        words = self._words @ self._vectorizer.transform([question]).T
        return _mixed(self.cosines(question), words.toarray()[:, 0])


def _names(question: str, name: str) -> bool:
    asked, named = (" ".join(_WORD.findall(text.casefold())) for text in (question, name))
    return f" {named} " in f" {asked} "


def _mixed(meaning: Vectors, words: Vectors) -> Vectors:
    return np.asarray((1 - _WORDS_SHARE) * meaning + _WORDS_SHARE * words)


def _words_and_pairs(text: str) -> list[str]:
    words = _WORD.findall(text.casefold())
    return [*words, *map(" ".join, pairwise(words))]
