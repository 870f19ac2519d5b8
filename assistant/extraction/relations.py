"""ConReader's three relations between a segment and text that the encoder cannot see."""

from enum import StrEnum


class Relation(StrEnum):
    LONG_RANGE = "long-range"
    """Other segments of the contract (section 2.1)."""
    DEFINITIONS = "definitions"
    """The definitions of the terms that the segment uses (section 2.2)."""
    SIMILAR_CLAUSES = "similar-clauses"
    """Clauses of other contracts, from the clause memory (section 2.3)."""
