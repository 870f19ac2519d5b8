"""Draw the training batches. Each sets queries against passages, mostly of a few contracts."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from assistant.agent.planner.phrasings import examples
from assistant.contract.characters import HAN_CHARACTER
from finetune.search.corpus import Corpus, Passage, Text
from finetune.search.recipe import HELD_OUT_TYPES

RELEVANT, UNJUDGED, IRRELEVANT = 1, 0, -1

_SUB_SAMPLE = 5
"""ConReader's k: that many clauses of a type, each the others' example (section 3)."""
_MOST_QUESTIONS = 40
_ABSENT_QUESTIONS = 4
_QUESTIONS_ON_A_CLAUSE = 2
_MOST_EXAMPLES = 16
_MOST_HEADINGS = 5
_WITHOUT_HEADING = 0.45
_IN_THE_OTHER_LANGUAGE = 0.2
_LEAST_GOOD_RATING = 2


@dataclass(frozen=True)
class Lesson:
    queries: list[str]
    passages: list[str]
    relevance: list[list[int]]
    """A row for each query."""


def draw_lessons(corpus: Corpus, count: int, seed: int) -> list[Lesson]:
    teacher = _Teacher(corpus, random.Random(seed))
    shares: dict[Callable[[], Lesson], int] = {
        teacher.short_contract: 24,
        teacher.short_clauses: 16,
        teacher.contracts: 24,
        teacher.ndas: 18,
        teacher.english: 5,
        teacher.chinese: 7,
        teacher.rated: 1,
        teacher.wishes: 5,
    }
    return [draw() for draw in teacher.random.choices([*shares], [*shares.values()], k=count)]


class _Pool:
    """Draws passages so that rare labels are seen nearly as often as common ones."""

    def __init__(self, texts: Sequence[Text], corpus: Corpus, chance: random.Random) -> None:
        self._texts, self._random = [text for text in texts if text], chance
        self._places: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, text in enumerate(self._texts):
            for index, passage in enumerate(text):
                for label in sorted(passage.labels & corpus.queries.keys()):
                    self._places[label].append((number, index))
        self.labels = sorted(self._places)
        self._cumulative = list(accumulate(len(self._places[n]) ** 0.3 for n in self.labels))

    def of_any_labels(self, count: int) -> Text:
        places = [self._random.choice(self._places[self._label()]) for _ in range(count)]
        return [self._texts[number][index] for number, index in places]

    def of_label(self, label: str) -> Text:
        """One passage, if any has it."""
        places = self._places.get(label)
        drawn = [self._random.choice(places)] if places else []
        return [self._texts[number][index] for number, index in drawn]

    def of_one_label(self, others: int) -> list[Text]:
        """k clauses of one label, each with a neighbour and other passages of its own contract."""
        while len(places := self._places[self._label()]) == 1 and self._random.random() < 0.95:
            pass
        extracts = []
        for number, index in self._random.sample(places, min(_SUB_SAMPLE, len(places))):
            text = self._texts[number]
            neighbour = text[(index + self._random.choice([-2, -1, 1, 2])) % len(text)]
            counts = Counter(label for passage in text for label in passage.labels)
            weights = [0.1 + sum(1 / counts[label] for label in sorted(p.labels)) for p in text]
            extracts.append(
                [text[index], neighbour, *self._random.choices(text, weights, k=others)]
            )
        return extracts

    def _label(self) -> str:
        return self._random.choices(self.labels, cum_weights=self._cumulative)[0]


class _Teacher:
    def __init__(self, corpus: Corpus, chance: random.Random) -> None:
        self._corpus, self.random = corpus, chance
        self._contracts = _Pool(corpus.contracts, corpus, chance)
        self._ndas = _Pool(corpus.ndas, corpus, chance)
        self._english = _Pool([corpus.english], corpus, chance)
        self._chinese = _Pool([corpus.chinese], corpus, chance)
        self._short = [[p for p in t if p.labels.isdisjoint(HELD_OUT_TYPES)] for t in corpus.short]
        self._by_topic: dict[str, Text] = defaultdict(list)
        for text in self._short:
            for passage in text:
                self._by_topic[corpus.topic_of[passage.words]].append(passage)
        self._wishes: list[tuple[str, str]] = [
            (e.text, e.act) for e in examples() if e.act != "look_up"
        ]

    def short_contract(self) -> Lesson:
        """A whole contract, so that each question's rivals are those that it will really meet."""
        number = self.random.randrange(len(self._short))
        text = self._short[number]
        asked = dict.fromkeys(self._corpus.unanswered[number], "")
        for passage in text:
            own, topic = self._corpus.queries[passage.words], self._corpus.topic_of[passage.words]
            asked[self._question(topic, bool(HAN_CHARACTER.search(passage.words)))] = topic
            some = self.random.sample(own, min(_QUESTIONS_ON_A_CLAUSE, len(own)))
            asked |= dict.fromkeys(some, passage.words)
        rows = [[self._mark(passage, label) for passage in text] for label in asked.values()]
        return Lesson(list(asked), [self._worded(passage) for passage in text], rows)

    def short_clauses(self) -> Lesson:
        """Our plain clauses beside real ones, under the same questions."""
        weights = [len(self._corpus.queries[topic]) for topic in self._by_topic]
        topics = self.random.choices([*self._by_topic], weights, k=22)
        drawn = [self.random.choice(self._by_topic[topic]) for topic in topics]
        drawn += [p for topic in topics for p in self._contracts.of_label(topic)][:8]
        return self._lesson([[passage] for passage in drawn], self._english.labels)

    def contracts(self) -> Lesson:
        loose = self._contracts.of_any_labels(8) + self._english.of_any_labels(4)
        extracts = self._contracts.of_one_label(others=2) + [[passage] for passage in loose]
        return self._lesson(extracts, self._english.labels)

    def ndas(self) -> Lesson:
        return self._lesson(self._ndas.of_one_label(others=3), self._ndas.labels)

    def english(self) -> Lesson:
        loose = self._english.of_any_labels(28) + self._contracts.of_any_labels(8)
        return self._lesson([[passage] for passage in loose], self._english.labels)

    def chinese(self) -> Lesson:
        loose = self._chinese.of_any_labels(34) + self.random.sample(self._corpus.chinese, 6)
        return self._lesson([[passage] for passage in loose], self._chinese.labels, in_chinese=True)

    def rated(self) -> Lesson:
        ratings = self._corpus.rated
        good = {q: [c for c, n in ratings[q].items() if n >= _LEAST_GOOD_RATING] for q in ratings}
        queries = [query for query in ratings if good[query]]
        chosen = self.random.sample(queries, min(14, len(queries)))
        passages = list(dict.fromkeys(self.random.choice(good[query]) for query in chosen))
        marks = {None: UNJUDGED, 0: IRRELEVANT, 1: UNJUDGED}
        rows = [[marks.get(ratings[q].get(p), RELEVANT) for p in passages] for q in chosen]
        return Lesson(chosen, passages, rows)

    def wishes(self) -> Lesson:
        """The planner routes with this encoder, so "Summarise it" must stay apart from the rest."""
        drawn = self.random.sample(self._wishes, 80)
        asked, known = drawn[:32], drawn[32:]
        for label in self.random.choices(self._english.labels, k=16):
            known.append((self.random.choice(self._corpus.queries[label]), "look_up"))
        rows = [[RELEVANT if act == own else IRRELEVANT for _, act in known] for _, own in asked]
        return Lesson([text for text, _ in asked], [text for text, _ in known], rows)

    def _lesson(self, extracts: list[Text], askable: list[str], in_chinese: bool = False) -> Lesson:
        placed = {p.words: (number, p) for number, text in enumerate(extracts) for p in text}
        origins, passages = zip(*placed.values(), strict=True)
        texts = [self._worded(passage) for passage in passages]
        rows: dict[str, list[int]] = {}
        present = sorted({n for p in passages for n in p.labels} & self._corpus.queries.keys())
        asked = self.random.sample(present, min(_MOST_QUESTIONS, len(present)))
        for label in asked + self.random.choices(askable, k=_ABSENT_QUESTIONS):
            rows[self._question(label, in_chinese)] = [self._mark(p, label) for p in passages]
        rows |= self._examples(passages, origins, texts)
        hidden = [p for p, text in zip(passages, texts, strict=True) if p.heading not in text]
        for passage in self.random.sample(hidden, min(_MOST_HEADINGS, len(hidden))):
            rows.setdefault(passage.heading, [_under(passage, other) for other in passages])
        return Lesson(list(rows), texts, list(rows.values()))

    def _examples(
        self, passages: Sequence[Passage], origins: Sequence[int], texts: Sequence[str]
    ) -> dict[str, list[int]]:
        """Passages as one another's queries, which costs no further encoding."""
        rows = {}
        for seed, origin, text in zip(passages, origins, texts, strict=True):
            row = [
                (UNJUDGED if place == origin else RELEVANT)
                if seed.labels & other.labels
                else (UNJUDGED if other is seed or seed.labels & other.unjudged else IRRELEVANT)
                for other, place in zip(passages, origins, strict=True)
            ]
            if RELEVANT in row:
                rows[text] = row
        return dict(self.random.sample(list(rows.items()), min(_MOST_EXAMPLES, len(rows))))

    def _question(self, label: str, in_chinese: bool) -> str:
        questions = self._corpus.queries[label]
        wants_chinese = in_chinese != (self.random.random() < _IN_THE_OTHER_LANGUAGE)
        fitting = [q for q in questions if bool(HAN_CHARACTER.search(q)) == wants_chinese]
        return self.random.choice(fitting or questions)

    def _worded(self, passage: Passage) -> str:
        """As the search words it, but often bare: most examples have no heading."""
        return passage.words if self.random.random() < _WITHOUT_HEADING else passage.worded

    def _mark(self, passage: Passage, label: str) -> int:
        if label in passage.labels:
            return RELEVANT
        return IRRELEVANT if self._corpus.is_wrong(passage, label) else UNJUDGED


def _under(passage: Passage, other: Passage) -> int:
    """How `other` answers the heading of `passage`."""
    if other.heading.casefold() == passage.heading.casefold():
        return RELEVANT
    return UNJUDGED if other.labels & passage.labels else IRRELEVANT
