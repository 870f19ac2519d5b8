"""Clause types that are given in words, by a program or in a file, and need no training."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.contract.characters import one_line
from assistant.contract.yaml_file import Place, read_yaml_file
from assistant.core.errors import ClausewiseError
from assistant.core.settings import Settings
from assistant.extraction.clauses import type_key

MOST_TYPES = 100
MOST_EXAMPLES = 20
_LONGEST_NAME = 80


class ClauseType(BaseModel):
    """A kind of clause to look for. A few examples find it far better than a description alone."""

    model_config = ConfigDict(frozen=True)

    name: str
    description: str
    examples: tuple[str, ...] = ()

    def __init__(self, name: str, description: str, examples: str | Sequence[str] = ()) -> None:
        listed = [examples] if isinstance(examples, str) else list(examples)
        for _, message in _mistakes_in(name, description, listed):
            raise ClausewiseError(f"clause type {name!r}: {message}")
        super().__init__(name=one_line(name), description=description, examples=listed)


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    description: str
    examples: tuple[str, ...] = ()


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal["1"]
    types: tuple[_Entry, ...] = Field(max_length=MOST_TYPES)


def own_types(settings: Settings) -> tuple[ClauseType, ...]:
    """A file that a setting names must exist; the one in the data folder need not."""
    if settings.clause_types:
        return read_types(settings.clause_types.expanduser())
    path = settings.data_dir / "clause-types.yaml"
    return read_types(path) if path.exists() else ()


def read_types(path: Path) -> tuple[ClauseType, ...]:
    entries = read_yaml_file(path, _File, _mistakes).types
    return tuple(ClauseType(entry.name, entry.description, entry.examples) for entry in entries)


def _mistakes(file: _File) -> Iterator[tuple[Place, str]]:
    keys = [type_key(entry.name) for entry in file.types]
    for position, entry in enumerate(file.types):
        for key, message in _mistakes_in(entry.name, entry.description, entry.examples):
            yield ("types", position, key), message
        if keys[position] in keys[:position]:
            yield ("types", position, "name"), f"two types are named {entry.name!r}"


def _mistakes_in(name: str, description: str, examples: Sequence[str]) -> Iterator[tuple[str, str]]:
    if not type_key(name) or len(name) > _LONGEST_NAME:
        yield "name", f"a name needs a word, and {_LONGEST_NAME} characters at most"
    if not description.strip():
        yield "description", "the description is empty"
    if len(examples) > MOST_EXAMPLES:
        yield "examples", f"a type may have {MOST_EXAMPLES} examples at most"
    if not all(example.strip() for example in examples):
        yield "examples", "an example is empty"
