"""The places that a contract is tied to, by its choice of law, forum, parties and currency."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from assistant.contract.contract import Contract
from assistant.core.places import (
    Place,
    chosen_place,
    find_places,
    place_named,
    without_incorporation,
)
from assistant.extraction.clauses import Clause

_CHOOSES_LAW = re.compile(
    r"\b(?:governed|construed|interpreted)\b.{0,150}\b(?:laws?|legislation)\b"
    r"|\blaws?\b.{0,80}\b(?:governs?|appl(?:y|ies)(?: to (?:this|these|it|any disputes?)\b|\.$))"
    r"|\b(?:agreement|contract|terms|disputes?)\b.{0,80}"
    r"\b(?:is|are|be|and) "
    r"(?:subject to|(?:determined|decided|applied) (?:under|in accordance with)) "
    r"(?:\w+ ){0,5}laws?\b"
    r"|(?:governing|applicable|choice of) law\s*[:\t|]"
    r"|[适適]用[^，。；]{1,12}[国國州港]法(?![院庭])"
    r"|(?:适用|適用|受).{0,30}(?:法律|之法)|法律(?:管辖|管轄|解释|解釋)|[准準][据據]法",
    re.IGNORECASE,
)
_ABOUT_ITSELF = re.compile(
    r"\b(?:this|these|the) (?:\w+ ){0,3}(?:agreement|contract|terms|lease|addendum|letter|DPA)\b"
    r"|本(?:合同|协议|協議|契約|合約)",
    re.IGNORECASE,
)
# What is done "under this Agreement", such as an arbitration, may have a law of its own.
_SOMETHING_UNDER_IT = re.compile(rf"\b(?:under|pursuant to) (?:{_ABOUT_ITSELF.pattern})", re.I)
_ONLY_COMPLIES = re.compile(
    r"(?!.*\b(?:govern(?:s|ed)?|construed|interpreted)\b).*\bcompl(?:y|ies|iance) with\b", re.I
)
_LEAVES_THE_PLACE_OPEN = re.compile(
    r"\blaws? (?:of|in) (?:the|your) (?:state|country|jurisdiction|place|province) "
    r"(?:in which|where|of (?:your )?residence)"
    r"|\blaws? (?:\w+ ){0,3}(?:stated|specified|identified|set (?:out|forth)) in\b"
    r"|\blaws of (?:the State of )?(?:\[|_{2})",
    re.IGNORECASE,
)
_NAMES_A_COURT = re.compile(
    r"\b(?:jurisdiction|venue|submits?|brought|disputes?)\b.{0,200}\bcourts?\b"
    r"|\bcourts?\b.{0,200}\b(?:jurisdiction|venue)\b|法院",
    re.IGNORECASE,
)
_NAMES_A_SEAT = re.compile(r"\barbitrat(?:ion|ed)\b|仲裁", re.IGNORECASE)
_MAINLAND_BODIES = re.compile(r"人民法院|劳动(?:人事)?争议仲裁|\bCIETAC\b")
_CURRENCIES = {
    "China": r"人民币|\b(?:RMB|CNY|[Rr]enminbi)",
    "United Kingdom": r"£|\bGBP|[Pp]ounds [Ss]terling",
    "Hong Kong": r"HK\$|\bHKD|港[币幣元]",
    "Taiwan": r"NT\$|新[台臺][币幣]",
    "Macao": r"澳[门門][币幣元]",
    "Singapore": r"\bS\$|\bSGD|新加坡元",
}
_OPENS_THE_PARTIES = re.compile(
    r"\b(?:between|among|parties\s*[:\n]|(?:buyer|seller|supplier)\s*:)|[甲买卖供需]\s*方", re.I
)
_ENDS_THE_PARTIES = re.compile(
    r"\b(?:whereas|recitals|background|witnesseth|now,? therefore|agreed? (?:as follows|that))\b"
    r"|[\"”]\)\.\s|\n\s*(?:1\.|(?:article|section) [1I]\b)|鉴于|第一条|一、",
    re.IGNORECASE,
)
_NEXT_PARTY = re.compile(
    r"[,;)”\"—.\n]\s*(?:and|AND|And)\b(?! (?:having|with|its|existing|whose|located))"
    r"|\band(?= [A-Z][\w&.\- ]{1,50},? (?:Inc|LLC|Ltd|Limited|Corp|GmbH|Co)\b)"
    r"|\([2-4]\)|\n\s*(?=(?i:buyer|seller|supplier|purchaser|customer)\s*:)"
    r"|[乙丙买卖供需]\s*方\s*[（(:：]"
)
# A confirmation or an invoice has no "between": one party has sold to, or writes to, the other.
_ONE_TO_ANOTHER = re.compile(
    r"^(.{1,200}\)),? (?:\w+ ){0,3}(?:sold|sells?) (?:and \w+ )?to (.{1,200}?\))"
    r"|^From:(.+)\s+To:(.+)",
    re.MULTILINE,
)
_PLACES_A_PERSON = re.compile(
    r"\b(?:work(?:s|ing|place)?|based|resid\w+|lives?|duties|employment|position|premises|property"
    r"|apartment|unit|dwelling)\b.{0,80}?\b(?:in|at|from|of|is|be)\b"
    r"|工作地[点點]|[坐座]落",
    re.IGNORECASE,
)
_OPENING_CHARS = 12_000
_PARTIES_CHARS = 1500


class Connections:
    def __init__(self, contract: Contract, clauses: Sequence[Clause] = ()) -> None:
        self.contract = contract
        self.sentences = [
            " ".join(contract.text[s.start : s.end].split()) for s in contract.sentences
        ]
        extracted = [clause.quote.text for clause in clauses if clause.type == "Governing Law"]
        worded = [s for s in self.sentences if _CHOOSES_LAW.search(s)]
        choosing = [*extracted, *(s for s in worded if not _ONLY_COMPLIES.match(s))]
        self.choosing = sorted(choosing, key=_remoteness)

    @cached_property
    def chosen(self) -> list[Place]:
        """The law that the contract chooses, and then any that it chooses for some part or case."""
        about_itself = list(filter(_ABOUT_ITSELF.search, self.choosing))
        places = _distinct(map(chosen_place, about_itself)) or _distinct(
            map(chosen_place, self.choosing)
        )
        # Contract law in the United States is state law, so a federal choice is only half of one.
        parts = [place for place in _without_wholes(places) if place.name != "United States"]
        listed = [place for place in parts if place.region != "unlisted"]
        return listed or parts[:1] or ([] if self.leaves_the_place_open else places)

    @cached_property
    def leaves_the_place_open(self) -> bool:
        """It chooses the law of "the state where you live", or of a blank."""
        return any(map(_LEAVES_THE_PLACE_OPEN.search, self.choosing))

    @cached_property
    def court(self) -> Place | None:
        if _MAINLAND_BODIES.search(self.contract.text):
            return place_named("China")
        return self._only_place_in(_NAMES_A_COURT)

    @cached_property
    def seat(self) -> Place | None:
        """Of an arbitration."""
        return self._only_place_in(_NAMES_A_SEAT)

    @cached_property
    def currency(self) -> Place | None:
        """Dollars and euros belong to no one legal system."""
        used = [name for name, sign in _CURRENCIES.items() if re.search(sign, self.contract.text)]
        return place_named(used[0]) if len(used) == 1 else None

    @cached_property
    def parties(self) -> list[Place]:
        """Where each party does business, for those that the opening words place."""
        text = self.contract.text[:_OPENING_CHARS]
        # A cover page names the parties too, without their addresses.
        for opening in list(_OPENS_THE_PARTIES.finditer(text))[:3]:
            stretch = text[opening.end() : opening.end() + _PARTIES_CHARS]
            described = _NEXT_PARTY.split(_ENDS_THE_PARTIES.split(stretch)[0])
            if places := [place for place in map(_home, described) if place]:
                return places
        found = _ONE_TO_ANOTHER.search(text, 0, _PARTIES_CHARS)
        return list(filter(None, map(_home, filter(None, found.groups())))) if found else []

    @cached_property
    def mentions(self) -> Counter[Place]:
        return Counter(find_places(without_incorporation(self.contract.text)))

    @cached_property
    def individual(self) -> list[Place]:
        """Where an employee works or lives, or a rented home stands."""
        return _distinct(
            place
            for sentence in self.sentences
            if (found := _PLACES_A_PERSON.search(sentence)) and not self._is_legal(sentence)
            for place in find_places(without_incorporation(sentence[found.start() :]))
        )

    def _is_legal(self, sentence: str) -> bool:
        return any(p.search(sentence) for p in (_CHOOSES_LAW, _NAMES_A_COURT, _NAMES_A_SEAT))

    def _only_place_in(self, pattern: re.Pattern[str]) -> Place | None:
        sentences = map(without_incorporation, filter(pattern.search, self.sentences))
        return only(place for sentence in sentences for place in find_places(sentence))


def only(places: Iterable[Place]) -> Place | None:
    """The one legal system among these, taking a country and one of its parts as the part."""
    parts = _without_wholes(_distinct(places))
    return parts[0] if len(parts) == 1 and parts[0].name != "United States" else None


def _remoteness(choice: str) -> int:
    """A legal opinion or another agreement may be governed by some other law."""
    wordings = _SOMETHING_UNDER_IT.sub(" ", choice), choice
    return sum(not _ABOUT_ITSELF.search(wording) for wording in wordings)


def _without_wholes(places: list[Place]) -> list[Place]:
    wholes = {place.country for place in places if place.country != place.name}
    return [place for place in places if place.name not in wholes]


def _home(description: str) -> Place | None:
    """An address ends with its country; what comes first may be part of the party's name."""
    places = find_places(without_incorporation(description)) or find_places(description)
    if not places:
        return None
    last = places[-1]
    if separate := [place for place in places if place.region == "beside_china"]:
        return separate[-1]
    return only(place for place in places if place.country == last.country) or last


def _distinct(places: Iterable[Place | None]) -> list[Place]:
    return list(dict.fromkeys(filter(None, places)))
