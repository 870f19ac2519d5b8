"""Reverse a real clause with the least edit, so that style says nothing about its label."""

import re

_MODAL = re.compile(r"\b(?:shall|will|may|must|can|cannot|agrees?|undertakes?)\b", re.IGNORECASE)
_NEGATED_ELSEWHERE = re.compile(r"\b(?:no|nor|nothing|none|never|not|only|unless)\b", re.IGNORECASE)
_REVERSALS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\b[Nn]either (\w+) (?:shall|will|may) (?!be\b|have\b)", r"Either \1 may "),
        (r"\b(shall|will) not (be|have)\b", r"\1 \2"),
        (r"\b(?:shall|will|may|must) not\b", "may"),
        (r"\bagrees? not to\b", "may"),
        (r"\b(shall|will) have the right\b", r"\1 have no right"),
        (r"\bmay\b", "may not"),
        (r"\b(shall|will) (be|have|survive|remain|continue)\b", r"\1 not \2"),
        (r"\b(?:shall|will|must|agrees? to)\b", "need not"),
    ]
]


def reverse(clause: str) -> str | None:
    """None unless the clause has one verb of obligation, and no other word that negates it."""
    if len(_MODAL.findall(clause)) != 1:
        return None
    for pattern, replacement in _REVERSALS:
        if pattern.search(clause):
            rest = pattern.sub(" ", clause).replace("not limited to", "")
            return None if _NEGATED_ELSEWHERE.search(rest) else pattern.sub(replacement, clause)
    return None
