"""Give a party's name, as the extractor marked it, the role that the contract gives it."""

import re
from collections.abc import Sequence

from assistant.extraction.party import Party, role_of, role_words

_LEGAL_FORM = re.compile(
    r"\w[,.]* (?:inc|incorporated|l\.?l\.?c|ltd|limited|corp|corporation|plc|gmbh|ag|[bn]\.?v"
    r"|s\.?a(?:\.s)?|srl|l\.?l?\.?p|n\.a)\.?$|..公司$",
    re.IGNORECASE,
)
_DESCRIPTION = re.compile(r",? ?\([^()]*(?:\"|简称).*|,? \([^()]*\)$|, an? .*")
_SHORT_NAME = re.compile(r'\([^()]*".*\)$')
_AFTER_A_NAME = re.compile(r',? (?:an?|whose|with|having|and its|of(?= \d)) |,? ?\([^()]*"')
_LONGEST_NAME = 100


def party_label(marked: str, parties: Sequence[Party]) -> str | None:
    """ "Acme, Inc. (Customer)", for "Acme" too. A bare role has none: the name is surer."""
    name = _name_in(marked, parties)
    key = _key(name)
    is_company = bool(_LEGAL_FORM.search(name))
    if not key or len(name) > _LONGEST_NAME:
        return None
    called = [party for party in parties if key in map(_key, party.aliases)]
    if not is_company and (called or name.lower() in role_words()):
        full = [p.name for p in called if p.name and _is_short_for(name, p.name)]
        return party_label(full[0], parties) if len(full) == 1 else None
    names = [(_key(party.name), party) for party in parties if party.name]
    same = [party for known, party in names if known == key]
    if not same and not is_company:
        return None
    # A name with a bracket or comma in it may have been read only in part.
    same = same or [party for known, party in names if known and known in key]
    if len(same) != 1:
        return name
    roles = tuple(alias for alias in same[0].aliases if role_of(alias))
    written = same[0].name if _key(same[0].name or "") == key else name
    return Party(name=written, aliases=roles or same[0].aliases).label


def _name_in(marked: str, parties: Sequence[Party]) -> str:
    """A whole introduction opens with the name: 'Jo Ash, of Leeds (the "Tenant")'."""
    if _SHORT_NAME.search(marked):
        opening = _AFTER_A_NAME.split(marked)[0].split(": ")[-1]
        known = [p.name for p in parties if p.name and _key(marked).startswith(_key(p.name))]
        if _LEGAL_FORM.search(opening):
            return opening
        if known:
            return max(known, key=len)
    return _DESCRIPTION.sub("", re.split("[:：]", marked)[-1]).strip(' ,"')


def _is_short_for(alias: str, name: str) -> bool:
    return bool(_LEGAL_FORM.search(name)) and _key(alias) in _key(name) and "(" not in name


def _key(name: str) -> str:
    return re.sub(r"^\W*the\b|[\W_]", "", name.casefold())
