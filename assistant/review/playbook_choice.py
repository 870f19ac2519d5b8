"""Which playbook a review follows, and from whose side."""

import re
from dataclasses import dataclass, replace

from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.review.kinds import contract_title
from assistant.review.playbook import Playbook, load_playbook
from assistant.review.sides import OPPOSITES, PLAIN_ROLES, Side
from retrievers.provisions import ContractKind

NEUTRAL_NOTICE = (
    "No side was given, so this review is neutral: whether a term is good for you was not judged."
)

_SUPPLY: frozenset[ContractKind] = frozenset(
    {"services", "technology", "sale-of-goods", "intellectual-property", "data-processing", "work"}
)
_NOT_SUPPLY: frozenset[ContractKind] = frozenset(
    {"employment", "lease", "loan", "gift", "partnership", "real-estate-sale"}
)
_ACQUISITION = re.compile(r"\b(?:stock|shares?|asset|securities|merger)\b|股权|股份", re.IGNORECASE)


@dataclass(frozen=True)
class PlaybookChoice:
    side: Side
    playbook: Playbook | None = None
    reason: str = ""
    notices: tuple[str, ...] = ()


def choose_playbook(
    contract: Contract, side: Side, named: Playbook | None, kinds: frozenset[ContractKind]
) -> PlaybookChoice:
    if named:
        side = _suited(contract, side, named)
        neutral = "No side was given, so the playbook's rules were applied to both parties alike."
        return PlaybookChoice(side, named, "you named it", () if side.us else (neutral,))
    if side.us is None:
        return PlaybookChoice(side, notices=(NEUTRAL_NOTICE,))
    if side.is_nda:
        return PlaybookChoice(side, load_playbook("nda"), "this is a confidentiality agreement")
    aliases = {alias.lower() for party in side.parties for alias in party.aliases}
    is_supply = (kinds & _SUPPLY or aliases & PLAIN_ROLES) and not kinds & _NOT_SUPPLY
    is_supply = is_supply and not _ACQUISITION.search(contract_title(contract))
    for stance in side.stances:
        if is_supply and stance in ("customer", "vendor"):
            does = "buys" if stance == "customer" else "supplies"
            return PlaybookChoice(side, load_playbook(stance), f"{side.us.label} {does} under it")
    why = (
        f"it is not clear whether {side.us.label} buys or supplies"
        if is_supply
        else "this was not recognised as a supply contract or a confidentiality agreement"
    )
    notice = (
        f"No built-in playbook fits, since {why}. Whether its terms are good for you was not "
        "judged; name a playbook to have that done."
    )
    return PlaybookChoice(side, notices=(notice,))


def _suited(contract: Contract, side: Side, playbook: Playbook) -> Side:
    """Naming the customer's playbook says that we are the customer."""
    stance = playbook.side
    us = side.us or (side.holders.get(stance) if stance else None)
    if us is None:
        if stance or any(rule.parties - {"discloser", "recipient"} for rule in playbook.rules):
            found = "; ".join(party.label for party in side.parties) or "none"
            raise ClausewiseError(
                f"{contract.name}: the {playbook.name} playbook needs to know which party you "
                f"are; the parties found are: {found}"
            )
        return side
    side = replace(side, us=us)
    if stance is None or stance in side.stances:
        return side
    if OPPOSITES[stance] in us.roles and PLAIN_ROLES & {alias.lower() for alias in us.aliases}:
        raise ClausewiseError(
            f"{contract.name}: the {playbook.name} playbook is for the {stance}, "
            f"but {us.label} is the {OPPOSITES[stance]}"
        )
    across = {OPPOSITES[stance]: side.them} if side.them else {}
    others = {s: party for s, party in side.holders.items() if s != OPPOSITES[stance]}
    return replace(side, holders=others | across | {stance: us})
