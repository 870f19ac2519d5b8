"""Terms that are given a meaning twice."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from assistant.contract.characters import plain
from assistant.contract.contract import Contract, Definition
from assistant.review.drafting.slips import Parts, slip
from assistant.review.results import Finding

# A name in brackets that the glossary then spells out is the custom, and no slip.
_MEANS = r"[\"”']?[\s,:，：－—-]{0,4}(?:(?:shall\s+|will\s+)?means?\b|[是系係]?指(?![定示导]))"
_FOR_ONE_PLACE = re.compile(
    r"(?i)(?:purposes?\s+of|\bin)\s+(?:this|the\s+\w+ing|section|clause)\s+(?!agreement|contract)"
    r"|\b(?:with\s+respect\s+to|in\s+the\s+case\s+of|in\s+relation\s+to|when\s+used|if|solely)\b"
    r"|\b(?:hereof|herein)\b|'s\s+[\"“]|本[条款章节]"
)
# Each party, product or period may have a meaning of its own.
_FOR_ONE_CASE = re.compile(
    r"(?i)[\s,:]*(?:\(\w\)\s*)?(?:with\s+(?:respect|regard)|in\s+(?:respect|relation|the\s+case)"
    r"|as\s+(?:to|used|applied)|for|when|during)\b"
)


def terms_defined_twice(contract: Contract, text: str) -> Iterator[Finding]:
    parts = Parts(contract)
    by_term: dict[str, list[Definition]] = defaultdict(list)
    counts = Counter(definition.term for definition in contract.definitions)
    for definition in (each for each in contract.definitions if counts[each.term] > 1):
        is_named = definition.term[0].isalnum()  # Not "[***]".
        if is_named and not parts.annex_at(definition.start) and _is_general(text, definition):
            by_term[definition.term].append(definition)
    for term, (first, *later) in by_term.items():
        if second := next((other for other in later if _is_apart(text, first, other)), None):
            place = contract.quote(first.start, first.start).section
            start = max(second.start, text.find(plain(term), second.start, second.end))
            yield slip(
                contract,
                (start, min(start + len(term), second.end)),
                "low",
                f"Term defined twice: {term}",
                f"“{term}” is defined here, and also {f'in {place}' if place else 'earlier'}.",
                f"“{term}”在此处定义，{place or '前文'}亦有定义。",
            )


def _is_general(text: str, definition: Definition) -> bool:
    """Says what the term means, and for the whole contract."""
    term = r"\s*".join(map(re.escape, plain(definition.term).split()))
    found = re.search(term + _MEANS, text[definition.start : definition.end])
    return bool(
        found
        and not definition.is_pointer
        and not _FOR_ONE_PLACE.search(found.string, 0, found.start())
        and not _FOR_ONE_CASE.match(found.string, found.end())
    )


def _is_apart(text: str, first: Definition, second: Definition) -> bool:
    """Not a proviso to the first, nor the same line repeated across a page break."""
    opening = text[second.start : min(second.end, second.start + 60)]
    return (
        second.start >= first.end
        and not re.search(r"[a-z,] \Z", text[max(0, second.start - 2) : second.start])
        and not (second.start - first.end < 200 and opening in text[first.start : first.end])
    )
