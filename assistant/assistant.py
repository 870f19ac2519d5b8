"""`Assistant`: every ability behind one object. It wires the parts together and holds no logic."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.agent.answer import Answer
from assistant.conflict.detector import ConflictDetector
from assistant.conflict.statements import StatementCheck, check_statement
from assistant.conflict.verdict import Verdict
from assistant.contract.contract import Contract, Quote
from assistant.contract.search import ContractSearch
from assistant.contract.wording import tidy
from assistant.core.errors import ClausewiseError
from assistant.core.settings import Settings, settings_from_environment
from assistant.extraction.clauses import Candidates, Clause, select_clauses
from assistant.review.models import Models
from assistant.review.pipeline import review_contract
from assistant.review.playbook import load_playbook
from assistant.review.results import Review
from assistant.review.workspace import Workspaces
from retrievers.errors import LibraryError
from retrievers.provisions import Provision

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from assistant.agent.planner.router import Router
    from retrievers.recommender import Recommendation


class Assistant:
    """Models load on first use. One assistant can serve many contracts and threads."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or settings_from_environment()
        self._models = Models(self.settings)
        self._workspaces = Workspaces()

    def extract_clauses(
        self,
        contract: Contract,
        types: Iterable[str] | None = None,
        min_confidence: float | None = None,
    ) -> list[Clause]:
        """Clauses of CUAD's 41 types. A `min_confidence` of 0.0 gives the top 20 of each."""
        if contract.language != "en":
            raise ClausewiseError(f"{contract.name}: clause types are found in English only")
        return select_clauses(contract, self._candidates(contract), types, min_confidence)

    def find_similar(self, contract: Contract, example: str, limit: int = 5) -> list[Clause]:
        """The sentences most like an example clause. Confidence is their cosine to it."""
        closest = self._search(contract).closest(_filled(example), _positive(limit))
        return [
            Clause(type="Similar", confidence=max(cosine, 0), quote=contract.quote(s.start, s.end))
            for s, cosine in closest
        ]

    def search(self, contract: Contract, question: str, limit: int = 3) -> list[Quote]:
        """The sentences likeliest to answer a question, whether or not any does."""
        return [clause.quote for clause in self.find_similar(contract, question, limit)]

    def check_statement(self, contract: Contract, statement: str) -> StatementCheck:
        """Whether the contract supports a plain statement, contradicts it or is silent."""
        statement = _filled(statement)
        return check_statement(contract, statement, self._search(contract), self._models.inference)

    def recommend_provisions(
        self, clause_text: str, law: Iterable[str] | None = None, limit: int = 3
    ) -> list["Recommendation"]:
        """The provisions that bear on a clause, from the named packs or else all of them."""
        clause, limit, library = _filled(clause_text), _positive(limit), self._models.library
        with _library_errors():
            packs = [library.pack(name) for name in _names(law) or library.names()]
            return self._models.recommender.recommend(clause, packs, limit)

    def provision(self, code: str, number: str) -> Provision:
        with _library_errors():
            return self._models.library.provision(code, str(number))

    def detect_conflict(self, clause_text: str, provision: Provision) -> Verdict:
        """Judge a clause against one provision, which is taken to apply to the contract."""
        clause = _filled(clause_text)
        detector = ConflictDetector(self._models.inference)
        return detector.judge_provision(clause, provision, self._models.recommender)

    def review(
        self,
        contract: Contract,
        law: Iterable[str] | None = None,
        party: str | None = None,
        playbook: str | Path | None = None,
        *,
        kinds: Iterable[str] | None = None,
    ) -> Review:
        """`law` names packs and `kinds` the kinds of contract; both are otherwise worked out.

        `party` is your side, by name or role. `playbook` is a built-in one's name, or a file.
        """
        packs, kind_names = _names(law), _names(kinds)
        rules = None if playbook is None else load_playbook(playbook)

        def work() -> Review:
            return review_contract(
                contract,
                self._models,
                lambda: self._candidates(contract),
                lambda: self._search(contract),
                packs,
                kind_names,
                party,
                rules,
            )

        with _library_errors():
            key = ("review", packs, kind_names, party, rules, self._models.library.revision())
            return self._workspaces.remember(contract, key, work).model_copy(deep=True)

    def ask(
        self,
        contract: Contract,
        question: str,
        history: Sequence[Answer] = (),
        *,
        law: Iterable[str] | None = None,
        party: str | None = None,
        playbook: str | Path | None = None,
    ) -> Answer:
        """Answer a question with quotes. `history` is the earlier answers, oldest first."""
        from assistant.agent.agent import Agent

        agent = Agent(self, self._router, self.settings, contract, _names(law), party, playbook)
        return agent.ask(question, history)

    def tools(
        self,
        contract: Contract,
        *,
        law: Iterable[str] | None = None,
        party: str | None = None,
        playbook: str | Path | None = None,
    ) -> list["BaseTool"]:
        """These abilities, on one contract, as LangChain tools."""
        from assistant.agent.tools import contract_tools

        return contract_tools(self, contract, _names(law), party, playbook)

    def law_packs(self) -> list[str]:
        with _library_errors():
            return self._models.library.names()

    @cached_property
    def _router(self) -> "Router":
        from assistant.agent.planner.router import Router

        return Router(lambda texts: self._models.search_encoder.encode(texts).vectors)

    def _candidates(self, contract: Contract) -> Candidates:
        spans = [(sentence.start, sentence.end) for sentence in contract.sentences]
        return self._workspaces.remember(
            contract, "clauses", lambda: self._models.extractor.score(contract.text, spans)
        )

    def _search(self, contract: Contract) -> ContractSearch:
        return self._workspaces.remember(
            contract, "search", lambda: ContractSearch(contract, self._models.search_encoder)
        )


@contextmanager
def _library_errors() -> Iterator[None]:
    try:
        yield
    except LibraryError as error:
        raise ClausewiseError(str(error)) from error


def _names(names: Iterable[str] | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(dict.fromkeys(names or ()))


def _filled(text: str) -> str:
    if not text.strip():
        raise ClausewiseError("the text is empty")
    return tidy(text)


def _positive(limit: int) -> int:
    if limit < 1:
        raise ClausewiseError(f"limit must be at least 1, not {limit}")
    return limit
