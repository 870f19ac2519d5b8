"""Lay out the recommender's training batches, so that their other provisions are hard negatives."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sklearn.neighbors import NearestNeighbors

from finetune.data.labelled_clauses import LabelledClause, wording_vectors
from finetune.recommender.law import CitedLaw
from retrievers.examples import LESSER_WEIGHT, names_rule
from retrievers.passages import Passage, passages_of

_RUN = 6
_LOOKALIKES = 30
_CHANCE_OF_A_LESSER_PROVISION = 0.3
_CHANCE_OF_STATUTE_TEXT = 0.15


@dataclass(frozen=True)
class Batch:
    clauses: list[str]
    passages: list[str]
    relevance: list[list[float]]
    """For each clause and passage: 1 if cited first, less if cited later, 0 if not cited."""


def schedule_batches(
    clauses: Sequence[LabelledClause], law: CitedLaw, epochs: int, size: int, seed: int
) -> list[Batch]:
    generator = random.Random(seed)
    by_pack = defaultdict(list)
    for clause, pack in zip(clauses, law.packs_by_clause(clauses), strict=True):
        by_pack[pack].append(clause)
    schedule = []
    for _ in range(epochs):
        batches = [
            _batch(members, law, generator)
            for pack_clauses in by_pack.values()
            for members in _draw(pack_clauses, law, size, generator)
        ]
        generator.shuffle(batches)
        schedule += [batch for batch in batches if batch.passages]
    return schedule


def _draw(
    clauses: list[LabelledClause], law: CitedLaw, size: int, generator: random.Random
) -> Iterator[list[LabelledClause]]:
    cited = [clause for clause in clauses if clause.provisions]
    generator.shuffle(cited)
    half = len(cited) // 2
    runs = [*_neighbours_in_law(cited[:half], law, generator), *_lookalikes(cited[half:])]
    runs += [[clause] for clause in clauses if not clause.provisions]
    generator.shuffle(runs)
    shuffled = [clause for run in runs for clause in run]
    count = max(1, round(len(shuffled) / size))
    for index in range(count):
        yield shuffled[index * len(shuffled) // count : (index + 1) * len(shuffled) // count]


def _neighbours_in_law(
    clauses: list[LabelledClause], law: CitedLaw, generator: random.Random
) -> list[list[LabelledClause]]:
    """Runs of clauses under neighbouring articles, which share a subject."""
    order = {key: position for position, key in enumerate(law.provisions)}
    # The jitter parts a much-cited provision's clauses, and gives each epoch other neighbours.
    ordered = sorted(clauses, key=lambda c: order[c.provisions[0].key] + generator.gauss(0, 3))
    return [ordered[first : first + _RUN] for first in range(0, len(ordered), _RUN)]


def _lookalikes(clauses: list[LabelledClause]) -> Iterator[list[LabelledClause]]:
    """Runs of clauses in like words, which bring together twin articles from far chapters."""
    if not clauses:
        return
    vectors = wording_vectors(clauses)
    search = NearestNeighbors(n_neighbors=min(_LOOKALIKES, len(clauses)), metric="cosine")
    left = set(range(len(clauses)))
    for seed, nearest in enumerate(search.fit(vectors).kneighbors(vectors, return_distance=False)):
        if seed in left:
            run = [index for index in dict.fromkeys([seed, *nearest]) if index in left][:_RUN]
            left -= set(run)
            yield [clauses[index] for index in run]


def _batch(clauses: list[LabelledClause], law: CitedLaw, generator: random.Random) -> Batch:
    passages: dict[str, Passage] = {}
    for clause in clauses:
        for rank, citation in enumerate(clause.provisions):
            if rank == 0 or generator.random() < _CHANCE_OF_A_LESSER_PROVISION:
                every = passages_of(law.provisions[citation.key])
                chosen = generator.choice([p for p in every if names_rule(citation.pinpoint, p)])
                passages[chosen.text] = chosen
    return Batch(
        [clause.clause for clause in clauses],
        [_wording(passage, generator) for passage in passages.values()],
        [[relevance_to(clause, passage) for passage in passages.values()] for clause in clauses],
    )


def _wording(passage: Passage, generator: random.Random) -> str:
    """Now and then the statute's own words, since law that users add has no digest."""
    provision = passage.provision
    # A section with several rules is not the text of any one of them.
    if (
        provision.text
        and len(provision.rules) <= 1
        and generator.random() < _CHANCE_OF_STATUTE_TEXT
    ):
        whole, *more = passages_of(provision.model_copy(update={"digest": "", "title": ""}))
        if not more:
            return whole.text
    return passage.text


def relevance_to(clause: LabelledClause, passage: Passage) -> float:
    key = passage.provision.code, passage.provision.number
    for rank, citation in enumerate(clause.provisions):
        if citation.key == key and names_rule(citation.pinpoint, passage):
            return LESSER_WEIGHT if rank else 1.0
    return 0.0
