"""Draw the reranker's batches: each question against its answer and that answer's near rivals."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, count, islice

import numpy as np

from finetune.search.corpus import Corpus, Passage, Text
from retrievers.encoder import Encoder
from retrievers.keywords import KeywordIndex

_QUESTIONS_A_STEP = 8
_RIVALS = 3
_RIVALS_AMONG = 9
_LONGEST_PASSAGE = 330
_WITHOUT_HEADING = 0.3


@dataclass(frozen=True)
class Contest:
    question: str
    answers: list[str]
    """One, or none where the contract is silent."""
    rivals: list[str]


def draw_contests(corpus: Corpus, encoder: Encoder, steps: int, seed: int) -> list[list[Contest]]:
    """The `encoder` picks the rivals, since mistakes like its own are to be put right."""
    examiner = _Examiner(corpus, encoder, random.Random(seed))
    shares: dict[Iterator[Contest], int] = {
        examiner.each(examiner.own_questions(), examiner.in_short_contract): 42,
        examiner.each(examiner.topic_questions(), examiner.in_short_contract): 25,
        examiner.each(examiner.unanswered(), examiner.in_short_contract): 4,
        examiner.each(examiner.real_questions(), examiner.in_real_contract): 13,
        examiner.each(examiner.real_topics(), examiner.in_real_contract): 16,
    }
    kinds = examiner.random.choices([*shares], [*shares.values()], k=steps * _QUESTIONS_A_STEP)
    contests = map(next, kinds)
    return [list(islice(contests, _QUESTIONS_A_STEP)) for _ in range(steps)]


_Asked = tuple[str, str, Passage | None, int]
"""A question, its label, its answer, and the number of its contract."""


class _Examiner:
    def __init__(self, corpus: Corpus, encoder: Encoder, chance: random.Random) -> None:
        self._corpus, self.random = corpus, chance
        written = [passage.worded for text in corpus.short for passage in text]
        self._vectors = dict(zip(written, encoder.encode(written).vectors, strict=True))
        self._encoder = encoder
        self._real = [[p for p in t if len(p.words) <= _LONGEST_PASSAGE] for t in corpus.contracts]
        self._keywords = cache(lambda n: KeywordIndex.build([p.worded for p in self._real[n]]))

    def each(
        self, asked: Sequence[_Asked], rivals: Callable[[str, int, Passage | None], Text]
    ) -> Iterator[Contest]:
        """All of them before any comes again."""
        rounds = (self.random.sample(asked, len(asked)) for _ in count())
        for question, label, answer, number in chain.from_iterable(rounds):
            wrong = (p for p in rivals(question, number, answer) if self._corpus.is_wrong(p, label))
            near = list(islice(wrong, _RIVALS_AMONG))
            chosen = near[:1] + self.random.sample(near[1:], min(_RIVALS - 1, len(near[1:])))
            is_bare = self.random.random() < _WITHOUT_HEADING
            right, others = (
                [p.words if is_bare else p.worded for p in side]
                for side in ([answer] if answer else [], chosen)
            )
            if others:
                yield Contest(question, right, others)

    def own_questions(self) -> list[_Asked]:
        return [
            (question, label, passage, number)
            for label, passage, number in self._labelled(self._corpus.short)
            if label in self._corpus.topic_of
            for question in self._corpus.queries[label]
        ]

    def topic_questions(self) -> list[_Asked]:
        return [
            (question, label, passage, number)
            for label, passage, number in self._labelled(self._corpus.short)
            if label not in self._corpus.topic_of
            for question in self._some(self._corpus.queries[label], 5)
        ]

    def unanswered(self) -> list[_Asked]:
        listed = enumerate(self._corpus.unanswered)
        return [(question, "", None, n) for n, questions in listed for question in questions]

    def real_questions(self) -> list[_Asked]:
        return [
            (question, label, passage, number)
            for label, passage, number in self._labelled(self._real)
            if label in self._corpus.on_one_sentence
            for question in self._corpus.queries[label]
        ]

    def real_topics(self) -> list[_Asked]:
        """As many for a rare topic as for a common one."""
        places = defaultdict(list)
        for label, passage, number in self._labelled(self._real):
            if label not in self._corpus.on_one_sentence:
                places[label].append((passage, number))
        return [
            (self.random.choice(self._corpus.queries[label]), label, passage, number)
            for label, found in places.items()
            for passage, number in self.random.sample(found, min(12, len(found)))
        ]

    def in_short_contract(self, question: str, number: int, _: Passage | None) -> Text:
        if question not in self._vectors:
            (self._vectors[question],) = self._encoder.encode([question]).vectors
        asked = self._vectors[question]
        return sorted(self._corpus.short[number], key=lambda p: -self._vectors[p.worded] @ asked)

    def in_real_contract(self, question: str, number: int, answer: Passage | None) -> Text:
        """By shared words: to encode every contract would take longer than the training."""
        scores = self._keywords(number).scores(question)
        ties = np.array([self.random.random() for _ in scores])
        ranked = [self._real[number][index] for index in np.lexsort((ties, -scores))]
        # The rest of the answer's section often answers too, and is not labelled.
        return [p for p in ranked if not (answer and p.heading and p.heading == answer.heading)]

    def _labelled(self, texts: Sequence[Text]) -> Iterator[tuple[str, Passage, int]]:
        for number, text in enumerate(texts):
            for passage in text:
                for label in sorted(passage.labels & self._corpus.queries.keys()):
                    yield label, passage, number

    def _some(self, questions: list[str], most: int) -> list[str]:
        return self.random.sample(questions, min(most, len(questions)))
