"""`Assistant`: every ability behind one object. It wires the parts together and holds no logic."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.agent.answer import Answer
from assistant.conflict.statements import StatementCheck, check_statement
from assistant.conflict.verdict import Verdict
from assistant.contract.contract import Contract, Quote
from assistant.contract.wording import tidy
from assistant.core.arguments import count, each_of_kind, names, of_kind, words
from assistant.core.errors import ClausewiseError, SetupError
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
        of_kind("settings", settings, Settings | None, "a Settings")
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
        if types is not None:
            types = each_of_kind("types", types, str | ClauseType, "a name or a ClauseType")
        of_kind("min_confidence", min_confidence, Real | None, "a number")
        return self._finder(contract).clauses(types, min_confidence)

    def clause_types(self, contract: Contract) -> list[str]:
        """The names of the types that are looked for in this contract."""
        return self._finder(contract).type_names()

    def own_types(self) -> tuple[ClauseType, ...]:
        """The user's own types, as their file reads now."""
        return own_types(self.settings)

    def find_similar(self, contract: Contract, example: str, limit: int = 5) -> list[Clause]:
        """The clauses likeliest to be of the same kind as an example."""
        return self._finder(contract).similar(_text("example", example), count("limit", limit))

    def prepare_search(self, contract: Contract) -> None:
        """Index a contract now, as its first question would otherwise have to."""
        self._finder(contract).search()

    def find_answers(self, contract: Contract, question: str, limit: int = 3) -> list[Clause]:
        """As `search`, each with the chance that it answers the question."""
        return self._finder(contract).answers(_text("question", question), count("limit", limit))

    def search(self, contract: Contract, question: str, limit: int = 3) -> list[Quote]:
        """The sentences likeliest to answer a question, whether or not any does."""
        return [clause.quote for clause in self.find_answers(contract, question, limit)]

    def check_statement(self, contract: Contract, statement: str) -> StatementCheck:
        """Whether the contract supports a plain statement, contradicts it or is silent."""
        statement = _text("statement", statement)
        search, models = self._finder(contract).search(), self._models
        return check_statement(contract, statement, search, models.inference, models.new_judge())

    def recommend_provisions(
        self, clause_text: str, law: Iterable[str] | None = None, limit: int = 3
    ) -> list["Recommendation"]:
        """The provisions that bear on a clause, from the named packs or else all of them."""
        clause, limit = _text("clause", clause_text), count("limit", limit)
        pack_names = self._packs(law) or self.law_packs()
        with _library_errors(SetupError):
            packs = [self._models.library.pack(name) for name in pack_names]
            return self._models.recommender.recommend(clause, packs, limit)

    def provision(self, code: str, number: str) -> Provision:
        with _library_errors():
            return self._models.library.provision(words("code", code), str(number))

    def detect_conflict(self, clause_text: str, provision: Provision) -> Verdict:
        """Judge a clause against one provision, which is taken to apply to the contract."""
        clause, models = _text("clause", clause_text), self._models
        of_kind("provision", provision, Provision, "a Provision")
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
        finder, packs, kinds = self._finder(contract), self._packs(law), names("kinds", kinds)
        _check_side(party, playbook)
        rules = None if playbook is None else load_playbook(playbook)

        def work() -> Review:
            return review_contract(contract, self._models, finder, packs, kinds, party, rules)

        with _library_errors(SetupError):
            revision = self._models.library.revision()
            key = "review", packs, kinds, party, rules, finder.own, revision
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
        contract, packs = _contract(contract), self._packs(law)
        question = words("question", question)
        history = each_of_kind("history", history, Answer, "an Answer")
        if not (on_draft is None or callable(on_draft)):
            raise ClausewiseError(f"on_draft must be a function, not {type(on_draft).__name__}")
        _check_side(party, playbook)
        from assistant.agent.agent import Agent

        agent = Agent(self, self._router, self.settings, contract, packs, party, playbook, on_draft)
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
        contract, packs = _contract(contract), self._packs(law)
        _check_side(party, playbook)
        from assistant.agent.tools import contract_tools

        return contract_tools(self, contract, packs, party, playbook)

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
        return ClauseFinder(_contract(contract), self._models, self._workspaces, self.own_types())

    def _packs(self, law: Iterable[str] | None) -> tuple[str, ...]:
        """As the library spells them, so that "UK" and "uk" are one pack."""
        with _library_errors():
            return tuple(dict.fromkeys(map(self._models.library.known_name, names("law", law))))


@contextmanager
def _library_errors(kind: type[ClausewiseError] = ClausewiseError) -> Iterator[None]:
    try:
        yield
    except LibraryError as error:
        raise kind(str(error)) from error


def _contract(contract: Contract) -> Contract:
    return of_kind("contract", contract, Contract, "from read_contract or Contract.from_text")


def _text(name: str, text: str) -> str:
    return tidy(words(name, text))


def _check_side(party: object, playbook: object) -> None:
    of_kind("party", party, str | None, "a name or a role")
    of_kind("playbook", playbook, str | PathLike | None, "a name or a path")
