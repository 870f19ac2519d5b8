"""Recognise the states and countries whose law a contract may choose."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import yaml

from assistant.core.any_of import any_of

# "PRC law (excluding Hong Kong, Macao and Taiwan)" names three places that it does not choose.
_SET_ASIDE = re.compile(
    r"(?:excluding|does not include|other than|不含|不包[括含])[^.。;；)）]{0,120}"
    r"|[（(][^（()）]{0,60}除外",
    re.IGNORECASE,
)
_STATE_AND_ZIP = re.compile(r"(?<=[a-zA-Z,] )([A-Z]{2})[,.]? \d{5}\b")
_INCORPORATED = re.compile(
    r"\b(?:organi[sz]ed|incorporated|existing|formed|registered|established) "
    r"(?:(?:\w+ ){0,6}?laws? of|in) (?:(?! (?:and|with|having|whose) (?!Wales))[^,;(]){0,45}"
    r"|\ban? (?-i:[A-Z][\w.]+ ){1,3}(?:corporation|company|limited|LLC|(?:general )?partnership)",
    re.IGNORECASE,
)
# "Florida Avenue" and "New England" are not where they sound.
_NAMESAKE = re.compile(
    r"\bNew England\b|\bBank of England\b"
    r"|\b[A-Z]\w+ (?i:street|st|avenue|ave|road|rd|boulevard|blvd|drive|lane|stock exchange)\b"
)
_ASIDE = re.compile(r"(?<=\blaws)(?:, [^,;]{1,90},| \([^()]{1,120}\))(?= of )", re.IGNORECASE)
_LAW_OF = re.compile(
    r"\b(?:laws?|legislation) (?:of|in|(?:in force|applicable) in) (?=([^;]{1,80}))"
    r"|((?-i:[A-Z][A-Za-z.]+ ){1,3}laws?)\b(?! of)"
    r"|(?:[适適]用|依[照据據]|按照|[受由以])([^，。；]{2,25}?法)",
    re.IGNORECASE,
)
_FORUM = re.compile(
    r"\b(?:courts?|arbitra\w+|disputes?|venue|parties)\b|[争爭][议議]|仲裁", re.IGNORECASE
)
_HAN_NAME = r"[^\W的关關现行家我本当地该其同所任何内陆上述]{2,6}"
# A place that places.yaml lacks is still a choice, and no other law may stand in for it.
_UNLISTED = re.compile(
    r"\blaws? of (?:the )?(?:(?:State|Republic|Kingdom|Province) of )?"
    r"(?!State|Commonwealth|Republic|Kingdom|Province|Country|Govern)"
    r"([A-Z][a-z]+(?: (?:of )?[A-Z][a-z]+){0,2})"
    r"|\bLAWS OF (?:THE )?(?:(?:STATE|REPUBLIC|KINGDOM|PROVINCE) OF )?"
    r"(?!STATE|COMMONWEALTH|REPUBLIC|KINGDOM|PROVINCE|COUNTRY|GOVERN|JURISDICTION|PLACE|SUCH|THAT"
    r"|THIS|SAID|YOUR|(?:AN)?OTHER)([A-Z]{4,})"
    r"|\bgoverned by (?!American|European)([A-Z][a-z]+(?:an|ese|ish|i)) law\b"
    rf"|[适適]用({_HAN_NAME})法律|受({_HAN_NAME})法律的?管[辖轄]"
)
_REFUSED = re.compile(
    r"\bnot (?:be )?(?:governed by|subject to)(?:(?!\b(?:but|and|shall|will|is)\b)[^,;]){0,120}",
    re.IGNORECASE,
)
_FEDERATIONS = {
    "United States": "us_states",
    "China": "beside_china",
    "Canada": "canada",
    "Australia": "australia",
}
_COUNTRIES = {
    "us_states": "United States",
    "united_kingdom": "United Kingdom",
    "canada": "Canada",
    "australia": "Australia",
}


@dataclass(frozen=True)
class Place:
    name: str
    region: str
    """A key of places.yaml, or "unlisted"."""

    @property
    def country(self) -> str:
        return _COUNTRIES.get(self.region, self.name)


class _Gazetteer(NamedTuple):
    pattern: re.Pattern[str]
    places: dict[str, Place]
    """By each spelling, in lower case."""
    cities: set[str]
    states: dict[str, str]


def place_named(name: str) -> Place:
    return _gazetteer().places[name.lower()]


def find_places(text: str) -> list[Place]:
    """Each mention, in order."""
    pattern, places, cities, states = _gazetteer()
    text = _NAMESAKE.sub(" ", _SET_ASIDE.sub(" ", " ".join(text.split())))
    text = _STATE_AND_ZIP.sub(lambda address: states.get(address[1], address[0]), text)
    mentions = [found for found in pattern.finditer(text) if found[0].lower() in places]
    return [
        places[mention[0].lower()]
        for mention, following in zip_longest(mentions, mentions[1:])
        # "London, Ontario" is in Canada.
        if mention[0].lower() not in cities
        or not (following and following.start() - mention.end() <= len(", "))
    ]


def without_incorporation(text: str) -> str:
    """Where a company is incorporated says little of where it does business."""
    return _INCORPORATED.sub(" ", " ".join(text.split()))


def chosen_place(clause: str) -> Place | None:
    """The place whose law a governing-law clause chooses: not its forum, nor a party's home."""
    clause = _SET_ASIDE.sub(" ", _ASIDE.sub("", without_incorporation(clause)))
    clause = _REFUSED.sub(" ", clause)
    phrases = [_FORUM.split(match[match.lastindex or 0])[0] for match in _LAW_OF.finditer(clause)]
    named = [find_places(phrase) for phrase in phrases]
    # Contract law in the United States is state law, so a federal choice is only half of one.
    for places in sorted(
        filter(None, named), key=lambda p: {x.name for x in p} == {"United States"}
    ):
        if places[0].name in _FEDERATIONS:
            parts = (place for place in places if place.region == _FEDERATIONS[places[0].name])
            return next(parts, places[0])
        return places[0]
    if unlisted := _UNLISTED.search(clause):
        name = unlisted[unlisted.lastindex or 0]
        return Place(name.title() if name.isupper() else name, "unlisted")
    return next(iter(find_places(_FORUM.split(clause)[0])), None)


@cache
def _gazetteer() -> _Gazetteer:
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    regions = table["regions"] | {"us_states": {name: [] for name in table["us_states"].values()}}
    places = {
        spelling.lower(): Place(name, region)
        for region, entries in regions.items()
        for name, spellings in entries.items()
        for spelling in [name, *spellings, *table["cities"].get(name, [])]
    }
    cities = {city.lower() for names in table["cities"].values() for city in names}
    pattern = re.compile(rf"(?<![a-z]){any_of(places)}(?![a-z])", re.IGNORECASE)
    return _Gazetteer(pattern, places, cities, table["us_states"])
