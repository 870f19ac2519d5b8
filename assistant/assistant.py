"""`Assistant`: every ability behind one object. It wires the parts together and holds no logic."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.agent.answer import Answer
from assistant.conflict.statements import StatementCheck, check_statement
from assistant.conflict.verdict import Verdict
from assistant.contract.contract import Contract, Quote
from assistant.contract.wording import tidy
from assistant.core.errors import ClausewiseError
from assistant.core.settings import Settings, settings_from_environment
from assistant.extraction.clauses import Clause
from assistant.extraction.user_types import ClauseType, own_types
from assistant.review.clause_finder import ClauseFinder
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
        types: Iterable[str | ClauseType] | None = None,
        min_confidence: float | None = None,
    ) -> list[Clause]:
        """`types` are names, or descriptions. A `min_confidence` of 0 gives the top 20 of each."""
        return self._finder(contract).clauses(types, min_confidence)

    def clause_types(self, contract: Contract) -> list[str]:
        """The names of the types that are looked for in this contract."""
        return self._finder(contract).type_names()

    def own_types(self) -> tuple[ClauseType, ...]:
        """The user's own types, as their file reads now."""
        return own_types(self.settings)

    def find_similar(self, contract: Contract, example: str, limit: int = 5) -> list[Clause]:
        """The clauses likeliest to be of the same kind as an example."""
        return self._finder(contract).similar(_filled(example), _positive(limit))

    def find_answers(self, contract: Contract, question: str, limit: int = 3) -> list[Clause]:
        """As `search`, each with the chance that it answers the question."""
        return self._finder(contract).answers(_filled(question), _positive(limit))

    def search(self, contract: Contract, question: str, limit: int = 3) -> list[Quote]:
        """The sentences likeliest to answer a question, whether or not any does."""
        return [clause.quote for clause in self.find_answers(contract, question, limit)]

    def check_statement(self, contract: Contract, statement: str) -> StatementCheck:
        """Whether the contract supports a plain statement, contradicts it or is silent."""
        statement = _filled(statement)
        search, models = self._finder(contract).search(), self._models
        return check_statement(contract, statement, search, models.inference, models.new_judge())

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
        clause, models = _filled(clause_text), self._models
        return models.detector.judge_provision(
            clause, provision, models.recommender, models.new_judge()
        )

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

        finder = self._finder(contract)

        def work() -> Review:
            return review_contract(
                contract,
                self._models,
                finder,
                packs,
                kind_names,
                party,
                rules,
            )

        with _library_errors():
            key = (
                "review",
                packs,
                kind_names,
                party,
                rules,
                finder.own,
                self._models.library.revision(),
            )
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
        on_draft: Callable[[Answer], None] | None = None,
    ) -> Answer:
        """Answer a question with quotes. `history` is the earlier answers, oldest first.

        `on_draft` is given the answer so far, already checked, at each step and as it is written.
        """
        from assistant.agent.agent import Agent

        agent = Agent(
            self, self._router, self.settings, contract, _names(law), party, playbook, on_draft
        )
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

        return Router(
            lambda texts: self._models.search.encoder.encode(texts).vectors, self.own_types
        )

    def _finder(self, contract: Contract) -> ClauseFinder:
        return ClauseFinder(contract, self._models, self._workspaces, self.own_types())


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
