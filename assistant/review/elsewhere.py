"""Say that Delaware is not California, which a model that reads a choice of forum can't tell."""

import re

from assistant.core.places import find_places, without_incorporation
from retrievers.provisions import Rule

_OTHER_THAN = re.compile(r"a state other than ([A-Z][\w ]+)")


def with_place_explained(clause: str, rule: Rule | None) -> str:
    """The clause, with the rule's own words after each state that is not the rule's."""
    other_than = _OTHER_THAN.search(" ".join(rule.breaches)) if rule else None
    if other_than is None:
        return clause
    named = {p.name for p in find_places(without_incorporation(clause)) if p.region == "us_states"}
    if other_than[1] in named:
        return clause
    for name in named:
        clause = clause.replace(name, f"{name}, {other_than[0]}", 1)
    return clause
