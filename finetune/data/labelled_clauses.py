"""Clauses labelled with the provisions that bear on them, and how they are split."""

import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

_NEAR_DUPLICATE = 0.75


class Citation(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    code: str
    number: str
    pinpoint: str = ""
    conflict: bool | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.code, self.number


class LabelledClause(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    clause: str = Field(min_length=1)
    provisions: tuple[Citation, ...]
    """The most relevant first. None marks boilerplate."""
    group: Annotated[str, BeforeValidator(lambda name: name or "")] = Field(
        "", validation_alias=AliasChoices("group", "pair")
    )
    """Shared by the halves of a minimal pair."""


def falls_in_share(name: str, share: float) -> bool:
    """Choose a share of names, the same ones on every run and whatever else is in the set."""
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:4]) < share * 2**32


def wording_vectors(clauses: Sequence[LabelledClause]) -> "csr_matrix":
    """TF-IDF over characters, which needs no tokenizer in either language."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts = [clause.clause for clause in clauses]
    return TfidfVectorizer(analyzer="char", ngram_range=(1, 3)).fit_transform(texts)


def set_aside(
    clauses: Sequence[LabelledClause], share: float
) -> tuple[list[LabelledClause], list[LabelledClause]]:
    """Split into clauses to train on and to tune on. Groups and near-duplicates stay together."""
    from scipy.sparse.csgraph import connected_components
    from sklearn.neighbors import radius_neighbors_graph

    vectors = wording_vectors(clauses)
    alike = radius_neighbors_graph(vectors, 1 - _NEAR_DUPLICATE, metric="cosine").tolil()
    first_of_group: dict[str, int] = {}
    for index, clause in enumerate(clauses):
        if clause.group:
            alike[index, first_of_group.setdefault(clause.group, index)] = 1
    _, families = connected_components(alike, directed=False)
    names: dict[int, str] = {}
    parts: tuple[list[LabelledClause], list[LabelledClause]] = [], []
    for family, clause in zip(families, clauses, strict=True):
        parts[falls_in_share(names.setdefault(family, clause.clause), share)].append(clause)
    return parts
