"""What a contract says of a rule's statements: choose the sentences, then ask the detector."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from assistant.conflict.inference import Inference, InferenceModel
from assistant.conflict.judge import Claim, Judge
from assistant.conflict.limits import past_limit
from assistant.conflict.pieces import pieces
from assistant.conflict.statements import Stance as Label
from assistant.conflict.statements import weigh
from assistant.contract.contract import Contract, Sentence
from assistant.contract.search import ContractSearch
from assistant.contract.wording import in_context, surroundings, tidy
from assistant.extraction.clauses import POSSIBLE as NEAR_MISS
from assistant.extraction.clauses import Candidates, type_key
from assistant.review.playbook import PlaybookRule
from assistant.review.playbook_names import Names
from retrievers.keywords import terms
from retrievers.provisions import Limit

_SEARCHED = 8
_SENTENCES_READ = 4
# Chosen on eight contracts, by reading the results. Each pair is for supported and for unsure.
_SEARCHS_SAY = 0.4
_ENOUGH_IF_WANTED = 0.78, 0.62
_ENOUGH_IF_BARRED = 0.92, 0.8
_ENOUGH_TO_DENY = 1.14
_EXTRACTORS_DOUBT = 0.15
_NEAR_THE_SUBJECT = 0.1
_LONG_CLAUSE = 350
_BARE_HEADING = re.compile(r"[A-Za-z]+\W*")
_STEM = 5
_ITEM = re.compile(r"(?<=[\s:;,])\(?(?:[a-z]|[ivx]{1,4})\) ")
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
    closeness: float
    """How likely the search finds it that the sentence is on the statement's subject."""
    of_type: float
    """How sure the extractor is that the sentence is of one of the rule's types."""
    label: Label = "not_mentioned"
    strength: float = 0
    is_by_llm: bool = False

    @property
    def relevance(self) -> float:
        return self.closeness + self.of_type / 2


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
        self._lead_ins = {span for sentence in contract.sentences for span in sentence.lead_ins}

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
        return any(weigh([inference])[0] == "supported" for inference in self._model.infer(pairs))

    def _read(self, rule: PlaybookRule, names: Names, limit: Limit | None) -> list[Reading]:
        typed = self._typed(rule.clauses)
        has_types = bool(rule.clauses) and all(map(self.knows, rule.clauses))
        asked = [
            replace(reading, template=filled, clause=part, statement=names.statement(filled))
            for template in rule.statements
            for reading in self._bearing_on(template, typed, names)
            for part in _parts(reading.clause, reading.statement)
            for filled in (past_limit(part, limit) if limit else [template])
        ]
        inferences = self._model.infer(
            [(names.applied_to(r.clause, r.statement), r.statement) for r in asked]
        )
        return _firmest_first(
            _judged(reading, inference, names, bool(rule.must), has_types)
            for reading, inference in zip(asked, inferences, strict=True)
            # Of a limit, a model calls any other number a contradiction.
            if not (limit and inference.contradicted > inference.entailed)
        )

    def _bearing_on(
        self, template: str, typed: dict[Sentence, float], names: Names
    ) -> list[Reading]:
        statement = names.statement(template)
        closeness = dict(self._search.closest(statement.replace("{}", ""), _SEARCHED))
        readings = [
            Reading(
                sentence,
                template,
                names.clause(self._words(sentence)),
                statement,
                closeness.get(sentence, 0),
                typed.get(sentence, 0),
            )
            for sentence in closeness | typed
            # A lead-in is read with each of its items, and says too much alone.
            if (sentence.start, sentence.end) not in self._lead_ins
            and not _BARE_HEADING.fullmatch(self._words(sentence))
        ]
        return [
            reading
            for reading in sorted(readings, key=lambda r: -r.relevance)
            if reading.relevance >= _NEAR_THE_SUBJECT
            and any(
                could(reading.clause, statement) for could in (names.could_say, names.could_deny)
            )
        ][:_SENTENCES_READ]

    def _words(self, sentence: Sentence) -> str:
        """A long lead-in would drown an item that is a sentence in its own right."""
        own = tidy(self._contract.text[sentence.start : sentence.end])
        is_drowned = sum(end - start for start, end in sentence.lead_ins) > _LONG_CLAUSE
        return own if is_drowned and own[:1].isupper() else in_context(self._contract, sentence)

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


def _parts(clause: str, statement: str) -> list[str]:
    """The clause, and of a long one the item that is most like the statement.

    A small model misses one item among many, so it is also shown that item behind its lead-in.
    """
    lead_in, *items = _ITEM.split(clause)
    if len(clause) < _LONG_CLAUSE or len(items) < 2:
        return pieces(clause)
    wanted = {term[:_STEM] for term in terms(statement)}
    item = max(items, key=lambda words: len(wanted & {term[:_STEM] for term in terms(words)}))
    return list(dict.fromkeys([*pieces(clause), *pieces(f"{lead_in} {item}")]))


def _judged(
    reading: Reading, inference: Inference, names: Names, is_wanted: bool, has_types: bool
) -> Reading:
    """The detector says yes or no to much that is merely nearby, so the search has a say too."""
    weight = _SEARCHS_SAY * min(reading.relevance, 1)
    if has_types and not is_wanted and not reading.of_type and reading.closeness < 0.5:
        weight -= _EXTRACTORS_DOUBT
    support, denial = inference.entailed + weight, inference.contradicted + weight
    firm, possible = _ENOUGH_IF_WANTED if is_wanted else _ENOUGH_IF_BARRED
    label: Label = "not_mentioned"
    if inference.entailed > inference.contradicted:
        if support >= possible and names.could_say(reading.clause, reading.statement):
            label = "supported" if support >= firm else "unsure"
    elif denial >= _ENOUGH_TO_DENY and names.could_deny(reading.clause, reading.statement):
        label = "contradicted"
    return replace(reading, label=label, strength=max(inference) + reading.relevance)


def _firmest_first(readings: Iterable[Reading]) -> list[Reading]:
    return sorted(readings, key=lambda r: (_FIRMEST_FIRST.index(r.label), -r.strength))
