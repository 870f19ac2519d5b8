"""Find a contract's clauses by whichever means suits each type: the extractor, or the search."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.contract.contract import Contract
from assistant.contract.search import ContractSearch
from assistant.core.errors import ClausewiseError
from assistant.extraction.clauses import Candidate, Candidates, Clause, select_clauses, type_key
from assistant.extraction.described import chinese_types, described_candidates
from assistant.extraction.similar import clauses_like, recognise
from assistant.extraction.user_types import ClauseType
from assistant.review.models import Models
from assistant.review.workspace import Workspaces

_LONGEST_EXAMPLE = 4000
"""Only so much of an example is read for its type."""


@dataclass(frozen=True)
class ClauseFinder:
    """Each model reads the contract once, and only if it is needed."""

    contract: Contract
    models: Models
    workspaces: Workspaces
    own: Sequence[ClauseType] = ()

    def search(self) -> ContractSearch:
        return self.workspaces.remember(
            self.contract, "search", lambda: ContractSearch(self.contract, self.models.search)
        )

    def type_names(self) -> list[str]:
        """Those that are looked for when none is named."""
        return [] if self.contract.language == "other" else list(self._ways(()))

    def candidates(self) -> Candidates:
        return {name: self._find(name, way) for name, way in self._ways(()).items()}

    def clauses(
        self, types: Iterable[str | ClauseType] | None, min_confidence: float | None
    ) -> list[Clause]:
        if self.contract.language == "other":
            raise ClausewiseError(
                f"{self.contract.name}: clause types are found in English and Chinese only"
            )
        if types is None:
            every = select_clauses(self.contract, self.candidates(), None, min_confidence)
            return self.marked(every)
        asked = [types] if isinstance(types, str | ClauseType) else list(types)
        names = [each if isinstance(each, str) else each.name for each in asked]
        given = [each for each in asked if isinstance(each, ClauseType)]
        ways = self._ways(given)
        wanted = set(map(type_key, names))
        if self.contract.language == "zh" and (unknown := wanted - set(map(type_key, ways))):
            name = next(name for name in names if type_key(name) in unknown)
            raise ClausewiseError(
                f"{name!r} is not looked for in Chinese; describe it as a ClauseType, or ask "
                f"for one of: {', '.join(ways)}"
            )
        found = {n: self._find(n, w) if type_key(n) in wanted else [] for n, w in ways.items()}
        return self.marked(select_clauses(self.contract, found, names, min_confidence), given)

    def marked(self, clauses: list[Clause], given: Sequence[ClauseType] = ()) -> list[Clause]:
        ways = self._ways(given)
        for clause in clauses:
            clause.found_by = "description" if ways[clause.type] else "extractor"
        return clauses

    def similar(self, example: str, limit: int) -> list[Clause]:
        closest = self.search().closest(example, max(limit, 20), "example")
        is_english = self.contract.language == "en"
        types = recognise(example[:_LONGEST_EXAMPLE], self.models.extractor) if is_english else {}
        found = clauses_like(closest, types, self._extracted() if types else {})
        return self._as_clauses("Similar", found[:limit], "example")

    def answers(self, question: str, limit: int) -> list[Clause]:
        found = [
            Candidate(chance, sentence.start, sentence.end)
            for sentence, chance in self.search().answers(question, limit, self.models.reranker)
        ]
        return self._as_clauses("Answer", found, "description")

    def _as_clauses(self, name: str, found: list[Candidate], found_by: str) -> list[Clause]:
        clauses = select_clauses(self.contract, {name: found}, None, 0.0)
        return [clause.model_copy(update={"found_by": found_by}) for clause in clauses]

    def _ways(self, given: Sequence[ClauseType]) -> dict[str, ClauseType | None]:
        """Each type's description, or None for the extractor. The later of a name prevails."""
        is_english = self.contract.language == "en"
        ways: list[tuple[str, ClauseType | None]] = []
        if is_english:
            ways += [(name, None) for name in self.models.extractor.model.types]
        described = [*(() if is_english else chinese_types()), *self.own, *given]
        ways += [(clause_type.name, clause_type) for clause_type in described]
        return dict({type_key(name): (name, way) for name, way in ways}.values())

    def _find(self, name: str, way: ClauseType | None) -> Sequence[Candidate]:
        if way is None:
            return self._extracted()[name]
        return self.workspaces.remember(
            self.contract, way, lambda: described_candidates(self.contract, self.search(), way)
        )

    def _extracted(self) -> Candidates:
        contract = self.contract
        spans = [(sentence.start, sentence.end) for sentence in contract.sentences]
        return self.workspaces.remember(
            contract,
            "clauses",
            lambda: self.models.extractor.score(contract.text, spans, contract.definitions),
        )
