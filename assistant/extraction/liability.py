"""Tell a cap on liability from its opposite.

CUAD gives both types to a cap with exceptions, so the model half gives both to any sentence of
such a section. A sentence that says only one of the two must not be shown as the other.
"""

import re

_LIFTS = re.compile(
    r"(?i)\b(?:unlimited|uncapped|without (?:any )?limit|no (?:\w+ )?(?:cap|limit|ceiling)"
    r"|not (?:be )?(?:limited|capped)(?!,? to\b))\b"
)
_LIMITS = re.compile(
    r"(?i)\b(?:exceed\w*|limited to|capped at|maximum|more than|sole|exclusive remed\w+"
    r"|in no event|not (?:be )?liable|no liability|neither)\b"
)
_EXCEPTS = re.compile(
    r"(?i)\b(?:except|exclu|save|other than|unless|nothing|not appl|provided|however|apart"
    r"|notwithstanding|subject to|but\b(?! not limited)|not (?:be )?(?:limit|restrict)(?!ed,? to))"
)


def says_the_opposite(clause_type: str, words: str) -> bool:
    """`words` are on one line, and include a list item's lead-ins."""
    if clause_type == "Cap On Liability":
        return bool(_LIFTS.search(words)) and not _LIMITS.search(words)
    if clause_type == "Uncapped Liability":
        return bool(_LIMITS.search(words)) and not (_LIFTS.search(words) or _EXCEPTS.search(words))
    return False
