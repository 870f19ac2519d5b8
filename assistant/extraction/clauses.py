"""Choose the clauses to show from the extractor's scored candidates."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

from pydantic import BaseModel

from assistant.contract.characters import one_line
from assistant.contract.contract import Contract, Quote
from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError
from assistant.extraction.effects import Effect
from assistant.extraction.liability import says_the_opposite
from assistant.extraction.values import DATE_TYPES, ContractValues

LIKELY = 0.3
"""The default least confidence: within a point of the best F1 on set-aside contracts."""

POSSIBLE = 0.1
"""From here up to `LIKELY`, a candidate is a near miss."""

_LONGEST_INFLUENCE = 300

KEY_TERMS = (
    "Document Name",
    "Parties",
    "Agreement Date",
    "Effective Date",
    "Expiration Date",
    "Renewal Term",
    "Notice Period To Terminate Renewal",
    "Governing Law",
)


class Attended(NamedTuple):
    weight: float
    start: int
    end: int
    term: str | None
    """The term that it defines; None for a distant segment."""


class Candidate(NamedTuple):
    probability: float
    start: int
    end: int
    attended: tuple[Attended, ...] = ()


Candidates = Mapping[str, Sequence[Candidate]]


class Influence(BaseModel):
    """Another part of the contract that the extractor attended to (ConReader's Figure 3)."""

    kind: Literal["definition", "section"]
    name: str
    """The defined term, or the section's citation."""
    weight: float
    """Its share of the attention that the clause paid to the rest of the contract."""
    quote: Quote


class Clause(BaseModel):
    type: str
    confidence: float
    quote: Quote
    value: str | None = None
    lead_ins: list[Quote] = []
    """For a list item, the words that open its list."""
    possible: bool = False
    """A near miss: worth a look, but more often wrong than right."""
    found_by: Literal["extractor", "description", "example"] = "extractor"
    """By the trained extractor, or by likeness to a type's description or to an example."""
    why: list[Influence] = []
    effect: Effect | None = None
    """Whom it binds and benefits; filled in by a review."""


def select_clauses(
    contract: Contract,
    candidates: Candidates,
    types: Iterable[str] | None = None,
    min_confidence: float | None = None,
) -> list[Clause]:
    """Return clauses type by type, the most confident of each first."""
    least = LIKELY if min_confidence is None else min_confidence
    if not 0 <= least <= 1:
        raise ClausewiseError(f"min_confidence must be from 0 to 1, not {least}")
    if types is None:
        names = [name for name in KEY_TERMS if name in candidates] + sorted(candidates)
    else:
        asked = [types] if isinstance(types, str) else types
        names = [_known_type(name, candidates) for name in asked]
    values = ContractValues(contract)
    if least > 0:
        dates = {n: _own_dates(values, n, candidates[n]) for n in DATE_TYPES if n in names}
        candidates = {**candidates, **dates}
    lead_ins = {(s.start, s.end): s.lead_ins for s in contract.sentences}
    # A bare heading or a line of the contents is no clause, though a title is a key term.
    bare = {(s.start, s.end) for s in contract.sentences if not s.is_operative}

    def is_shown(name: str, span: Span) -> bool:
        words = " ".join(contract.text[a:b] for a, b in (*lead_ins.get(span, ()), span))
        return name in KEY_TERMS or not (span in bare or says_the_opposite(name, one_line(words)))

    return [
        Clause(
            type=name,
            confidence=probability,
            quote=contract.quote(start, end),
            value=values.of(name, start, end),
            lead_ins=[contract.quote(*span) for span in lead_ins.get((start, end), ())],
            possible=probability < LIKELY,
            why=_influences(contract, attended),
        )
        for name in dict.fromkeys(names)
        for probability, start, end, attended in candidates[name]
        if probability >= least and (least == 0 or is_shown(name, (start, end)))
    ]


def near_misses(
    contract: Contract, candidates: Candidates, found: Iterable[Clause]
) -> list[Clause]:
    """The best candidate of each type that was not found, where it came close."""
    missing = sorted(set(candidates) - {clause.type for clause in found})
    close = select_clauses(contract, candidates, missing, POSSIBLE)
    return list({clause.type: clause for clause in reversed(close)}.values())[::-1]


def _own_dates(values: ContractValues, name: str, found: Sequence[Candidate]) -> list[Candidate]:
    """The model takes an amended agreement's date for this one's, and signing for taking effect."""
    own = [c for c in found if not values.dates_another_agreement(name, c.start, c.end)]
    stated = values.stated_date(name)
    if stated and (name == "Effective Date" or all(c.probability < LIKELY for c in own)):
        return [Candidate(1.0, *stated)]
    return own


def _influences(contract: Contract, attended: Iterable[Attended]) -> list[Influence]:
    influences: dict[str, Influence] = {}
    for weight, start, end, term in attended:
        section = contract.section_at(start)
        name = term or (section.citation if section else "")
        quote = contract.quote(start, min(end, start + _LONGEST_INFLUENCE))
        kind: Literal["definition", "section"] = "definition" if term else "section"
        influences.setdefault(name, Influence(kind=kind, name=name, weight=weight, quote=quote))
    return list(influences.values())


def type_key(name: str) -> str:
    """CUAD itself writes both "Cap on Liability" and "Cap On Liability"."""
    return re.sub(r"[\W_]", "", name).lower()


def _known_type(name: str, known: Iterable[str]) -> str:
    by_spelling = {type_key(candidate): candidate for candidate in known}
    if type_key(name) in by_spelling:
        return by_spelling[type_key(name)]
    close = get_close_matches(type_key(name), by_spelling, n=1)
    hint = f"; did you mean {by_spelling[close[0]]!r}?" if close else ""
    raise ClausewiseError(f"no clause type named {name!r}{hint}")
