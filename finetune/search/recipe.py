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

NDAS_SET_ASIDE = 30
"""The first of ContractNLI's training set, on which the check of statements is tuned."""


@dataclass(frozen=True)
class Recipe:
    base_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    steps: int = 560
    rank: int = 32
    max_tokens: int = 112
    learning_rate: float = 1.2e-3
    seed: int = 0


@dataclass(frozen=True)
class RerankerRecipe:
    base_model: str = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
    steps: int = 1100
    rank: int = 16
    max_tokens: int = 96
    learning_rate: float = 1e-3
    seed: int = 0
