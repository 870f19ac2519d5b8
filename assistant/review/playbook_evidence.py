"""What a contract says of a rule's statements: choose the sentences, then ask the detector."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from assistant.conflict.inference import POSSIBLE, SURE, Inference, InferenceModel
from assistant.conflict.judge import Claim, Judge
from assistant.conflict.limits import past_limit
from assistant.contract.contract import Contract, Sentence
from assistant.contract.search import UNRELATED, ContractSearch
from assistant.contract.wording import in_context, surroundings
from assistant.extraction.clauses import LIKELY, Candidates, type_key
from assistant.extraction.clauses import POSSIBLE as NEAR_MISS
from assistant.review.playbook import PlaybookRule
from assistant.review.playbook_names import Names
from retrievers.provisions import Limit

Label = Literal["supported", "unsure", "contradicted", "not_mentioned"]

_SEARCHED = 8
_READ_FROM_SEARCH = 3
_READ_OF_A_TYPE = 4
_FIRMEST_FIRST: tuple[Label, ...] = ("supported", "unsure", "contradicted", "not_mentioned")


@dataclass(frozen=True)
class Reading:
    """One sentence set against one statement."""

    sentence: Sentence
    template: str
    """The statement as the playbook has it, with a limit's figure filled in."""
    clause: str
    statement: str
    """These two are as the models read them."""
    of_type: float
    """How sure the extractor is that the sentence is of one of the rule's types."""
    label: Label = "not_mentioned"
    strength: float = 0
    is_by_llm: bool = False


class Evidence:
    def __init__(
        self,
        contract: Contract,
        candidates: Candidates,
        search: ContractSearch,
        model: InferenceModel,
        judge: Judge,
    ) -> None:
        self._contract, self._search, self._model, self._judge = contract, search, model, judge
        self._candidates = {type_key(name): found for name, found in candidates.items()}

    def knows(self, clause_type: str) -> bool:
        return type_key(clause_type) in self._candidates

    def read(self, rule: PlaybookRule, names: Names) -> list[Reading]:
        """The firmest first. For a limit, `supported` means that a figure is past it."""
        return self._reconsidered(self._read(rule, names, rule.limit))

    def figure(self, rule: PlaybookRule, names: Names) -> Reading | None:
        """Where the contract states the figure that a rule limits, whatever that figure is."""
        any_figure = rule.limit and rule.limit.model_copy(update={"at_most": -1, "at_least": None})
        return next(
            (r for r in self._read(rule, names, any_figure) if r.label == "supported"), None
        )

    def excuses(self, reading: Reading, rule: PlaybookRule, names: Names) -> bool:
        """Whether the sentence, or a neighbour, says what the rule's `unless` does."""
        around = names.clause(surroundings(self._contract, reading.sentence))
        pairs = [(around, names.statement(template)) for template in rule.unless]
        return any(inference.entailed >= SURE for inference in self._model.infer(pairs))

    def _read(self, rule: PlaybookRule, names: Names, limit: Limit | None) -> list[Reading]:
        typed = self._typed(rule.clauses)
        asked = [
            Reading(sentence, filled, clause, names.statement(filled), typed.get(sentence, 0))
            for template in rule.statements
            for sentence, clause in self._bearing_on(names.statement(template), typed, names)
            for filled in (past_limit(clause, limit) if limit else [template])
        ]
        inferences = self._model.infer([(r.clause, r.statement) for r in asked])
        return _firmest_first(
            replace(r, label=_label(r, inference, names), strength=max(inference) + r.of_type)
            for r, inference in zip(asked, inferences, strict=True)
            # Of a limit, a model calls any other number a contradiction.
            if not (limit and inference.contradicted >= POSSIBLE)
        )

    def _bearing_on(
        self, statement: str, typed: dict[Sentence, float], names: Names
    ) -> list[tuple[Sentence, str]]:
        closest = self._search.closest(statement.replace("{}", ""), _SEARCHED)
        searched = [s for s, score in closest if score >= UNRELATED and s not in typed]
        chosen = []
        for sentences, most in ((typed, _READ_OF_A_TYPE), (searched, _READ_FROM_SEARCH)):
            clauses = [(s, names.clause(in_context(self._contract, s))) for s in sentences]
            chosen += [
                (sentence, clause)
                for sentence, clause in clauses
                if names.could_say(clause, statement) or names.could_deny(clause, statement)
            ][:most]
        return chosen

    def _typed(self, types: Sequence[str]) -> dict[Sentence, float]:
        """The sentences that the extractor takes for these types, likeliest first."""
        found = [c for name in types for c in self._candidates.get(type_key(name), ())]
        typed: dict[Sentence, float] = {}
        for candidate in sorted(found, key=lambda c: -c.probability):
            for sentence in self._contract.sentences if candidate.probability >= NEAR_MISS else ():
                overlaps = sentence.start < candidate.end and candidate.start < sentence.end
                if overlaps and sentence.is_operative:
                    typed.setdefault(sentence, candidate.probability)
        return typed

    def _reconsidered(self, readings: list[Reading]) -> list[Reading]:
        """With the language model's rulings, where the user has one and it is wanted."""
        if not readings or not self._judge.wants(readings[0].label):
            return readings
        by_statement: dict[str, list[Reading]] = {}
        for reading in readings:
            by_statement.setdefault(reading.statement, []).append(reading)
        claims = [Claim(text, [r.clause for r in group]) for text, group in by_statement.items()]
        settled = []
        for group, ruling in zip(by_statement.values(), self._judge.rule_on(claims), strict=True):
            if ruling is None or ruling.label == "unsure":
                settled += group
            elif ruling.clause is not None:
                settled.append(replace(group[ruling.clause], label=ruling.label, is_by_llm=True))
        return _firmest_first(settled)


def _label(reading: Reading, inference: Inference, names: Names) -> Label:
    if inference.entailed >= POSSIBLE and names.could_say(reading.clause, reading.statement):
        # Two models that agree need not each be as sure as one alone.
        is_sure = inference.entailed >= SURE or reading.of_type >= LIKELY
        return "supported" if is_sure else "unsure"
    if inference.contradicted >= SURE and names.could_deny(reading.clause, reading.statement):
        return "contradicted"
    return "not_mentioned"


def _firmest_first(readings: Iterable[Reading]) -> list[Reading]:
    return sorted(readings, key=lambda r: (_FIRMEST_FIRST.index(r.label), -r.strength))
