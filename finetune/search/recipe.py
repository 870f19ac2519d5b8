"""How the shipped search was trained, which is also the default for users' own."""

from dataclasses import dataclass

HELD_OUT_TYPES = (
    "Covenant Not To Sue",
    "Insurance",
    "Joint Ip Ownership",
    "Minimum Commitment",
    "Most Favored Nation",
    "Non-Disparagement",
    "Rofr/Rofo/Rofn",
    "Third Party Beneficiary",
)
"""Never taught, so that finding a type from its description alone can be measured on them."""

CUAD_SET_ASIDE = 0.1
"""The same contracts as the extractor's, so that the two can be tuned together."""


@dataclass(frozen=True)
class Recipe:
    base_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    steps: int = 560
    rank: int = 40
    share_adapted: float = 2 / 3
    """The lowest layers cost as much to train as the rest, and know least about meaning."""
    max_tokens: int = 112
    learning_rate: float = 1.2e-3
    seed: int = 0
