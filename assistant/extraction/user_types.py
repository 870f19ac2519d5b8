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
_MOST_LISTED = 20
_LONGEST_NAME = 80


class ClauseType(BaseModel):
    """A kind of clause to look for."""

    model_config = ConfigDict(frozen=True)

    name: str
    description: str
    examples: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()
    """Where given, a sentence with none of these words is at best a near miss."""

    def __init__(
        self,
        name: str,
        description: str,
        examples: str | Sequence[str] = (),
        mentions: str | Sequence[str] = (),
    ) -> None:
        entry = _Entry(
            name=one_line(name),
            description=description,
            examples=(examples,) if isinstance(examples, str) else tuple(examples),
            mentions=(mentions,) if isinstance(mentions, str) else tuple(mentions),
        )
        for _, message in entry.mistakes():
            raise ClausewiseError(f"clause type {name!r}: {message}")
        super().__init__(**entry.model_dump())


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    description: str
    examples: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()

    def mistakes(self) -> Iterator[tuple[str, str]]:
        if not type_key(self.name) or len(self.name) > _LONGEST_NAME:
            yield "name", f"a name needs a word, and {_LONGEST_NAME} characters at most"
        if not self.description.strip():
            yield "description", "the description is empty"
        for key, items in ("examples", self.examples), ("mentions", self.mentions):
            if len(items) > _MOST_LISTED:
                yield key, f"a type may have {_MOST_LISTED} {key} at most"
            if not all(item.strip() for item in items):
                yield key, f"one of the {key} is empty"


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
    return tuple(ClauseType(**entry.model_dump()) for entry in entries)


def _mistakes(file: _File) -> Iterator[tuple[Place, str]]:
    keys = [type_key(entry.name) for entry in file.types]
    for position, entry in enumerate(file.types):
        for key, message in entry.mistakes():
            yield ("types", position, key), message
        if keys[position] in keys[:position]:
            yield ("types", position, "name"), f"two types are named {entry.name!r}"
