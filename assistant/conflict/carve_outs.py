"""Notice a carve-out that names the breach: NLI models read "except for X" as if it said X."""

import re

from retrievers.keywords import terms

# It runs to the exclusion that it opens, or else to a comma that leads to no further list item.
_CARVE_OUT = re.compile(
    r"\bexcept\b(?:[^.;]|\.(?=\d)){1,600}?(?=,? (?:in no event|under no circumstances|neither)\b)"
    r"|\b(?:except|excluding|unless|(?<!a state )other than|save (?:for|where|as))\b"
    r"(?:[^,;.]|, (?=(?:or |and )?\(\w+\))|\.(?=\d))*"
    r"|^(?:this|that|the foregoing)(?: \w+)? (?:does|shall|will) not (?:apply|extend) to[^;]*"
    # 解除 and 免除 open no carve-out, and 额外 and 意外 close none.
    r"|(?<![解免扣排消删拆清废开剔切])除(?!外)[^。；]{2,60}?(?<![额意对境国海另此例涉])外",
    re.IGNORECASE,
)
_TELLING_WORDS = 2
_SHORTEST_TELLING_WORD = 5


def without_carve_outs(clause: str) -> str:
    """The bare word "except" is left to show that there was one."""
    return _CARVE_OUT.sub(" except ", clause)


def is_carved_out(clause: str, breach: str) -> bool:
    """Whether the clause uses some of the breach's words only within a carve-out."""
    inside = set(terms(" ".join(_CARVE_OUT.findall(clause))))
    shared = inside.intersection(terms(breach)).difference(terms(_CARVE_OUT.sub(" ", clause)))
    telling = [word for word in shared if len(word) >= _SHORTEST_TELLING_WORD or not word.isascii()]
    return len(telling) >= _TELLING_WORDS
