"""Find clauses of a type that the extractor was never taught (ConReader's zero-shot setting)."""

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.contract.contract import Contract
from assistant.contract.search import ContractSearch, QueryKind, encode_queries
from assistant.contract.wording import in_context, tidy
from assistant.extraction.clauses import LIKELY, Candidate
from assistant.extraction.user_types import MOST_TYPES, ClauseType, read_types

if TYPE_CHECKING:
    from assistant.core.search_folder import SearchModel
    from retrievers.text_search import Queries

_CANDIDATES = 20


@cache
def chinese_types() -> tuple[ClauseType, ...]:
    """The extractor reads English only, so in Chinese the main types are described instead."""
    return read_types(Path(__file__).with_name("described_chinese.yaml"))


def described_candidates(
    contract: Contract, search: ContractSearch, clause_type: ClauseType
) -> list[Candidate]:
    # The search was trained on the Chinese types' subjects, as it was on everyday questions.
    kind: QueryKind = "question" if clause_type in chinese_types() else "description"
    ranked = search.ranked(type_queries(clause_type, search.model), _CANDIDATES, kind)
    words = [tidy(word).casefold() for word in clause_type.mentions]
    found = []
    for sentence, chance in ranked:
        text = in_context(contract, sentence).casefold()
        is_mentioned = not words or any(word in text for word in words)
        found.append((chance if is_mentioned else chance * LIKELY, sentence.start, sentence.end))
    found.sort(reverse=True)
    # Beside a far better match, a sentence is usually that clause's neighbour and not another.
    return [Candidate(chance**2 / found[0][0], start, end) for chance, start, end in found]


@lru_cache(maxsize=2 * MOST_TYPES)
def type_queries(clause_type: ClauseType, model: "SearchModel") -> "Queries":
    described = f"{clause_type.name}. {clause_type.description}"
    return encode_queries([described, *clause_type.examples], model, clause_type.name)
