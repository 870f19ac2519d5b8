"""Spell out the defined terms that a clause leans on, so that it can be judged alone."""

import re
from collections import Counter

from assistant.contract.contract import Contract
from assistant.contract.wording import tidy
from assistant.core.any_of import any_of

_MEANS = re.compile(
    r"\"?,? ?(?:(?:shall |will )?(?:means?|refers? to|is defined as)\b:?|[是系]?指的?是?)[,，：]? ?"
)
_LONGEST_MEANING_BYTES = 200
_MOST_GLOSSES = 2
_MOST_USES = 12
"""A term that is used all through a contract, such as "Products", is as plain as its meaning."""


class Glosses:
    def __init__(self, contract: Contract) -> None:
        self._meanings: dict[str, str] = {}
        for definition in contract.definitions:
            term = tidy(definition.term)
            after = tidy(contract.text[definition.start : definition.end]).partition(term)[2]
            if not definition.is_pointer and (means := _MEANS.match(after)):
                meaning = after[means.end() :].rstrip(".;。； ")
                if 0 < len(meaning.encode()) <= _LONGEST_MEANING_BYTES:
                    self._meanings.setdefault(term, meaning)
        # Longer terms that have no gloss are matched too, so that "Fee" is not found in "Late Fee".
        terms = any_of(tidy(definition.term) for definition in contract.definitions)
        self._term = re.compile(rf"(?<![A-Za-z]){terms}(?![A-Za-z'])")
        self._uses = Counter(self._term.findall(tidy(contract.text)) if self._meanings else ())

    def of(self, clause: str) -> dict[str, str]:
        """The meanings of the clause's rarest terms."""
        terms = [
            term
            for term in dict.fromkeys(self._term.findall(clause))
            if term in self._meanings
            and self._uses[term] <= _MOST_USES
            and self._meanings[term] not in clause
        ]
        rarest = sorted(terms, key=self._uses.__getitem__)[:_MOST_GLOSSES]
        return {term: self._meanings[term] for term in rarest}

    def inserted(self, clause: str) -> str:
        """The clause with each meaning in brackets after its term's first use."""
        meanings = self.of(clause)
        return self._term.sub(
            lambda use: f"{use[0]} ({meanings.pop(use[0])})" if use[0] in meanings else use[0],
            clause,
        )
