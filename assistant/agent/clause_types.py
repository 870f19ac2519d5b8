"""The extractor's clause types in plain words, and the ways in which people ask about each."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel


class TypeWording(BaseModel):
    name: dict[str, str]
    """By language."""
    about: str
    asked: list[str]
    value: dict[str, str] = {}
    """By language, the sentence that states a clause's value."""
    date: dict[str, str] = {}
    """The same, where the value may be a date instead of a period."""
    beside: list[str] = []
    """Types without which the answer would be half of one."""


@cache
def clause_types() -> dict[str, TypeWording]:
    entries = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return {name: TypeWording.model_validate(entry) for name, entry in entries.items()}


def wording_of(name: str) -> TypeWording:
    """A user's own type goes by its name."""
    return clause_types().get(name) or TypeWording(
        name={"en": name, "zh": name}, about="", asked=[]
    )
