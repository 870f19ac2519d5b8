"""A party to a contract, and the words by which it is mentioned."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel

from assistant.contract.characters import HAN_CHARACTER

Role = Literal["customer", "vendor", "discloser", "recipient", "other"]

PRONOUNS = {"we": ("we", "us", "our"), "you": ("you", "you", "your")}
"""As subject, object and owner."""


class Party(BaseModel, frozen=True):
    name: str | None = None
    """ "Acme, Inc."; None where the contract leaves it blank."""
    aliases: tuple[str, ...] = ()
    """What the contract calls it, the commonest first: "Customer", "Acme", "乙方", "you"."""

    @property
    def label(self) -> str:
        """ "Acme, Inc. (Customer)"."""
        if self.name and self.aliases and self.aliases[0] != self.name:
            return f"{self.name} ({self.aliases[0]})"
        return self.name or self.aliases[0]

    @property
    def roles(self) -> list[Role]:
        """What its aliases say that it is."""
        return [role for alias in self.aliases if (role := role_of(alias))]


def role_of(alias: str) -> Role | None:
    words = alias.lower()
    return role_words().get(words) or role_words().get(words.rpartition(" ")[2])


def mention_pattern(party: Party) -> str:
    """A regular expression, with no groups, for any mention of the party."""
    forms = []
    for alias in sorted({*party.aliases, party.name or ""} - {""}, key=lambda a: (-len(a), a)):
        if alias in PRONOUNS:
            # "US" is a country.
            forms += [rf"\b(?!US\b)(?i:{'|'.join(PRONOUNS[alias])})\b"]
        elif HAN_CHARACTER.search(alias):
            forms.append(re.escape(alias))
        else:
            spellings = dict.fromkeys([alias, alias.upper(), alias.title(), alias.capitalize()])
            forms += [rf"(?<!\w)(?:{'|'.join(map(re.escape, spellings))})(?!\w)"]
            forms += [rf"(?<=[Tt]he ){re.escape(alias.lower())}\b"] if role_of(alias) else []
    return "|".join(forms)


def case_flags(words: str) -> int:
    """A clause that was set in capitals has been lowered for the models, names and all."""
    return re.IGNORECASE if words[1:].islower() else 0


def pronoun(word: str) -> str | None:
    return next((subject for subject, forms in PRONOUNS.items() if word.lower() in forms), None)


@cache
def role_words() -> dict[str, Role]:
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return {word: role for role, words in table.items() for word in words}
