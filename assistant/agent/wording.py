"""The sentences that the agent says to its user, in the language of the question."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from assistant.contract.characters import HAN_CHARACTER, one_line
from assistant.contract.contract import Quote

_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


def language_of(question: str) -> str:
    """Either language may name a term in the other: "What does 关联方 mean?"."""
    words = len(_LATIN_WORD.findall(question))
    return "zh" if len(HAN_CHARACTER.findall(question)) > 1.5 * words else "en"


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        return str(_sentences()[key][self.language]).format(**values)

    def listed(self, items: Iterable[str]) -> str:
        return self("comma").join(dict.fromkeys(items))

    def section(self, quote: Quote) -> str:
        """ "section 4.2", but "Schedule 1" and "第五条" name themselves."""
        label = one_line(quote.section or "")
        if not label:
            return self("page", page=quote.page) if quote.page else self("unnumbered")
        return self("section", label=label) if label[0].isdigit() else label

    def sections(self, quotes: Iterable[Quote]) -> str:
        """4.2(a) goes without saying beside 4.2."""
        places = [self.section(quote) for quote in quotes]
        items = tuple(place + bracket for place in places for bracket in "(（")
        return self.listed(place for place in places if not place.startswith(items))

    def quoted(self, quote: Quote) -> str:
        places = [self.section(quote)] if quote.section else []
        places += [self("page", page=quote.page)] if quote.page else []
        words = f"“{one_line(quote.text)}”"
        return f"{words} [{self.listed(places)}]" if places else words


@cache
def _sentences() -> Any:
    return yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
