"""Whose side a review takes, and what that party is in the deal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.contract.characters import HAN_CHARACTER, one_line
from assistant.contract.contract import Contract
from assistant.contract.wording import tidy
from assistant.core.errors import ClausewiseError
from assistant.extraction.effects import acts
from assistant.extraction.parties import acting_parties, find_parties
from assistant.extraction.party import Party, mention_pattern, pronoun, role_of
from assistant.review.kinds import contract_title
from assistant.review.playbook import Stance

OPPOSITES: dict[Stance, Stance] = {
    "customer": "vendor",
    "vendor": "customer",
    "discloser": "recipient",
    "recipient": "discloser",
}
PLAIN_ROLES = frozenset(
    {"customer", "client", "vendor", "supplier", "provider", "service provider"}
)
"""These leave no doubt that one party buys from the other. "Seller" may be selling shares."""

_NDA = re.compile(r"non.?disclosure|confidential(?:ity)?\b|secrecy|\bNDA\b|保密", re.IGNORECASE)
_EITHER_WAY = re.compile(
    r"\bmutual(?:ly)?\W+(?:non|confid)|\b(?:each|either|one|neither) party\b.{0,120}?"
    r"(?:disclos|receiv|confiden)|\bto each other\b|双方.{0,30}(?:披露|保密)",
    re.IGNORECASE,
)
_LEAST_SIGNS = 2
_UNDERTAKES = r"(?:hereby )?(?:shall|will|must|agrees? to|undertakes? to) "
_CONDUCT: dict[Stance, str] = {
    "customer": _UNDERTAKES + r"(?:pay|purchase|buy)\b|(?:hereby )?(?:engages|retains|hires)\b"
    r"|[^，。；甲乙]{0,6}(?:向[^，。；]{2,12})?(?:支付(?!违约金)|付款|购买)",
    "vendor": _UNDERTAKES
    + r"(?:sell|supply|manufacture|host|invoice|(?:provide|perform|render)[^.;]{0,50}services)\b"
    r"|[^，。；甲乙]{0,6}(?:[向为][^，。；]{2,4})?(?:供货|交货|出售|提供[^，。；]{0,12}服务)",
}


@dataclass(frozen=True)
class Side:
    parties: Sequence[Party]
    us: Party | None = None
    """None in a neutral review."""
    holders: dict[Stance, Party] = field(default_factory=dict)
    """Who is the customer, the vendor and so on, where just one party is."""
    is_nda: bool = False

    @property
    def them(self) -> Party | None:
        """The party across the table; of several, the one in the opposite role."""
        if self.us not in self.parties:
            return None
        across = [self.holders.get(OPPOSITES[stance]) for stance in self.stances]
        return next((p for p in (*across, *self.parties) if p and p != self.us), None)

    @property
    def stances(self) -> list[Stance]:
        return [stance for stance, party in self.holders.items() if party == self.us]


def choose_side(contract: Contract, party: str | None = None) -> Side:
    """`party` is a name or a role. With None, the side is neutral."""
    parties = find_parties(contract)
    if party and not any(each.aliases for each in parties) and not _matching(party, parties, {}):
        actors = acting_parties(contract)
        parties = actors if _matching(party, actors, _holders(actors, "", "customer")) else parties
    is_nda = bool(_NDA.search(contract_title(contract)))
    words = tidy(contract.text)
    holders = _holders(parties, words, "discloser" if is_nda else "customer")
    if party is None:
        return Side(parties, None, holders, is_nda)
    matches = _matching(party, parties, holders)
    role = role_of(_key(party))
    if not matches and is_nda and role in ("discloser", "recipient"):
        # Either party to a mutual agreement can be read in just one of its two roles.
        matches = [Party(aliases=(_key(party).title(),))]
        holders = {role: matches[0]}
    if len(matches) == 1:
        return Side(parties, matches[0], holders, is_nda)
    found = "; ".join(each.label for each in matches or parties)
    if matches:
        raise ClausewiseError(f"{contract.name}: {party!r} could be any of: {found}")
    listed = f"the parties found are: {found}" if found else "no parties were found in it"
    raise ClausewiseError(f"{contract.name} has no party called {party!r}; {listed}")


def _matching(asked: str, parties: Sequence[Party], holders: dict[Stance, Party]) -> list[Party]:
    """By the whole of a name or alias; failing that by a part, and failing that by its role."""
    if not (key := _key(asked)):
        return []
    names = {p: [_key(name) for name in (p.name, p.label, *p.aliases) if name] for p in parties}
    part = re.escape(key) if HAN_CHARACTER.search(key) else rf"\b{re.escape(key)}\b"
    role = (
        role_of(key)
        if key in PLAIN_ROLES or key.endswith(("party", "recipient", "discloser"))
        else None
    )
    return (
        [party for party in parties if (pronoun(key) or key) in names[party]]
        or [party for party in parties if any(re.search(part, name) for name in names[party])]
        or [party for stance, party in holders.items() if stance == role]
    )


def _key(name: str) -> str:
    """ "The Acme Co., Ltd." is the same as "acme co ltd"."""
    return one_line(re.sub(r"[\W_]", " ", name.casefold().replace(".", ""))).removeprefix("the ")


def _holders(parties: Sequence[Party], words: str, stance: Stance) -> dict[Stance, Party]:
    """Who holds a role and who its opposite: by what each is called, or else by what each does."""
    pair = (stance, OPPOSITES[stance])
    called = {s: [p for p in parties if s in p.roles and OPPOSITES[s] not in p.roles] for s in pair}
    holders = {s: found[0] for s, found in called.items() if found}
    if len(parties) != 2 or len(holders) == 2:
        return holders
    if not holders and not (stance == "discloser" and _EITHER_WAY.search(words)):
        first, second = (
            _conduct(party, words, stance) + _conduct(other, words, pair[1])
            for party, other in (parties, parties[::-1])
        )
        if max(first, second) >= max(_LEAST_SIGNS, 3 * min(first, second)):
            holders = {stance: parties[second > first]}
    for held, party in list(holders.items()):
        holders[OPPOSITES[held]] = parties[parties[0] == party]
    return holders


def _conduct(party: Party, words: str, stance: Stance) -> int:
    """How often the party does what one in that role does."""
    if stance not in _CONDUCT:
        # In a one-way confidentiality agreement, the promises are the recipient's.
        promises = sum(act.party == party and act.is_duty for act in acts(words, [party]))
        return promises if stance == "recipient" else 0
    return len(
        re.findall(rf"(?<![向为给])(?:{mention_pattern(party)}) ?(?i:{_CONDUCT[stance]})", words)
    )
