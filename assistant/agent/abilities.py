"""What the agent needs of `Assistant`, which lies above it and so can't be imported."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from assistant.conflict.statements import StatementCheck
from assistant.conflict.verdict import Verdict
from assistant.contract.contract import Contract
from assistant.extraction.clauses import Clause
from assistant.extraction.user_types import ClauseType
from assistant.review.results import Review
from retrievers.provisions import Provision

if TYPE_CHECKING:
    from retrievers.recommender import Recommendation


class Abilities(Protocol):
    def extract_clauses(
        self, contract: Contract, types: Iterable[str] | None, min_confidence: float | None
    ) -> list[Clause]: ...

    def clause_types(self, contract: Contract) -> list[str]: ...

    def own_types(self) -> tuple[ClauseType, ...]: ...

    def find_answers(self, contract: Contract, question: str, limit: int) -> list[Clause]: ...

    def find_similar(self, contract: Contract, example: str, limit: int) -> list[Clause]: ...

    def check_statement(self, contract: Contract, statement: str) -> StatementCheck: ...

    def recommend_provisions(
        self, clause_text: str, law: Iterable[str] | None, limit: int
    ) -> list["Recommendation"]: ...

    def provision(self, code: str, number: str) -> Provision: ...

    def detect_conflict(self, clause_text: str, provision: Provision) -> Verdict: ...

    def review(
        self,
        contract: Contract,
        law: Iterable[str] | None,
        party: str | None,
        playbook: str | Path | None,
    ) -> Review: ...
