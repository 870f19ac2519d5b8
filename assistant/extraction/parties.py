"""Find who a contract is between. No model is needed."""

import re
from collections import Counter
from collections.abc import Iterable

from assistant.contract.characters import one_line, plain
from assistant.contract.contract import Contract
from assistant.extraction import introductions
from assistant.extraction.party import (
    Party,
    mention_pattern,
    pronoun,
    role_of,
    role_words,
)

_MOST_PARTIES = 8
_STRAIGHT = str.maketrans("“”：", '"":')
_SUBJECT = re.compile(
    r"\b([A-Z][\w&-]{0,30}(?: [A-Z][\w&-]{0,30}){0,2}|we|you)"
    r" (?:hereby )?(?:agrees?|represents?|warrants?|grants?|acknowledges?|undertakes?|reserves?"
    r"|(?:shall|will|may|must|can)(?: not)? (?:pay|provide|use|terminate|indemnify|notify|deliver"
    r"|disclose|assign|suspend|give|make|keep|comply))\b"
)


def find_parties(contract: Contract) -> list[Party]:
    """In the order in which the contract introduces them."""
    text = plain(contract.text).translate(_STRAIGHT)
    body = one_line(text)
    if contract.language == "zh":
        parties = _merged(introductions.in_chinese(text), body)
        actors = _chinese_actors(body)
    else:
        introduced = [
            *introductions.in_preamble(text, body),
            *introductions.on_cover_page(text),
            *introductions.in_definitions(contract),
        ]
        if len(_merged(introduced, body)) < 2:
            introduced += [p for p in introductions.named_only(body) if _is_new(p, introduced)]
        parties, actors = _merged(introduced, body), _actors(body)
    # Standard terms have no preamble: their parties are whoever does things in them.
    for alias in actors:
        if not any(re.fullmatch(mention_pattern(party), alias) for party in parties):
            parties = _with_actor(parties, alias)
    return _with_role_left_over(parties, actors[:2])


def acting_parties(contract: Contract) -> list[Party]:
    """The two that do most, for a contract that never says which of its parties is which."""
    body = one_line(plain(contract.text))
    actors = _chinese_actors(body) if contract.language == "zh" else _actors(body)
    return [Party(aliases=(alias,)) for alias in actors[:2]]


def _with_role_left_over(parties: list[Party], actors: list[str]) -> list[Party]:
    """Where one of the two chief actors is known, the other is the party with no alias."""
    unclaimed = [a for a in actors if not any(re.fullmatch(mention_pattern(p), a) for p in parties)]
    has_aliases = sorted(bool(party.aliases) for party in parties)
    if has_aliases != [False, True] or (len(actors), len(unclaimed)) != (2, 1):
        return parties
    role = tuple(alias for alias in unclaimed if role_of(alias))
    return [Party(name=party.name, aliases=party.aliases or role) for party in parties]


def _is_new(party: Party, known: Iterable[Party]) -> bool:
    name = party.label.casefold()
    words = [word.casefold() for other in known for word in (other.name, *other.aliases) if word]
    return not role_of(name) and not any(word in name or name in word for word in words)


def _actors(body: str) -> list[str]:
    """Words that stand for a party, likeliest first."""
    scores: dict[str, float] = {}
    for subject, count in Counter(_SUBJECT.findall(body)).items():
        alias = pronoun(subject) or re.sub(r"^(?:The|THE|If|When|Unless) ", "", subject)
        if not introductions.NOT_A_PARTY.fullmatch(alias):
            scores[alias] = scores.get(alias, 0) + count
    # A role may be a party though it never acts, as in a single clause.
    for word, role in role_words().items():
        if word.isascii() and role != "other":
            named = rf"\b(?:{word.title()}|{word.upper()})\b(?! [A-Z][a-z])"
            acting = rf"\b[Tt]he {word}(?:'s| shall| may| will)\b"
            if count := len(re.findall(f"{named}|{acting}", body)):
                scores[word.title()] = scores.get(word.title(), 0) + 1 + count / (count + 1)
    ranked = sorted(scores, key=lambda alias: -scores[alias])
    if re.search(r"(?i)\b(?:each|either) party\b", body):
        # In a mutual clause these are hats that either party wears.
        return [alias for alias in ranked if role_of(alias) not in ("discloser", "recipient")]
    return ranked


def _chinese_actors(body: str) -> list[str]:
    roles = "|".join(word for word in role_words() if not word.isascii())
    ordinals = sorted(
        set(re.findall(introductions.ORDINAL, body)), key=lambda w: "甲乙丙丁".index(w[0])
    )
    return ordinals or [word for word, _ in Counter(re.findall(roles, body)).most_common()]


def _with_actor(parties: list[Party], alias: str) -> list[Party]:
    """As a short form of a party's name, or as a party where two have not yet been found."""
    for index, party in enumerate(parties):
        if party.name and re.match(rf"(?:the )?{re.escape(alias)}\b", party.name, re.IGNORECASE):
            joined = Party(name=party.name, aliases=(*party.aliases, alias))
            return [*parties[:index], joined, *parties[index + 1 :]]
    return parties if len(parties) >= 2 else [*parties, Party(aliases=(alias,))]


def _merged(found: Iterable[Party], body: str) -> list[Party]:
    """One party for all that share an alias or a name."""
    parties: list[Party] = []
    for party in found:
        keys = {word.casefold() for word in (*party.aliases, party.name) if word}
        for index, known in enumerate(parties):
            if keys & {word.casefold() for word in (*known.aliases, known.name) if word}:
                aliases = {a.casefold(): a for a in (*party.aliases, *known.aliases)}
                parties[index] = Party(name=known.name or party.name, aliases=(*aliases.values(),))
                break
        else:
            if len(parties) < _MOST_PARTIES:
                parties.append(party)

    def uses(alias: str) -> int:
        return len(re.findall(mention_pattern(Party(aliases=(alias,))), body))

    return [
        Party(name=party.name, aliases=tuple(sorted(party.aliases, key=uses, reverse=True)))
        for party in parties
    ]
