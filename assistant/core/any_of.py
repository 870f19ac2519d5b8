"""A pattern for any of many terms, whose speed does not depend on how many there are."""

import re
from collections.abc import Iterable
from itertools import groupby


def any_of(terms: Iterable[str]) -> str:
    """The longest is tried first. `re` tries a flat "a|b|c" term by term, so this is a tree."""
    ordered = sorted(set(terms), reverse=True)
    return _tree(ordered) if ordered else "(?!)"


def _tree(terms: list[str]) -> str:
    if len(terms) == 1:
        return re.escape(terms[0])
    # In a sorted list, what the two ends share, all do.
    shared = terms[0]
    while not terms[-1].startswith(shared):
        shared = shared[:-1]
    endings = (term[len(shared) :] for term in terms)
    branches = (_tree(list(alike)) for _, alike in groupby(endings, key=lambda ending: ending[:1]))
    return f"{re.escape(shared)}(?:{'|'.join(branches)})"
