"""What a contract says of a rule's statements: choose the sentences, then ask the detector."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.conflict.inference import InferenceModel
from assistant.conflict.judge import Claim, Judge
from assistant.conflict.pieces import pieces
from assistant.conflict.statements import weigh
from assistant.contract.contract import Contract, Sentence
from assistant.contract.search import ContractSearch
from assistant.contract.wording import in_context, surroundings, tidy
from assistant.extraction.clauses import POSSIBLE as NEAR_MISS
from assistant.extraction.clauses import Candidates, type_key
from assistant.review.playbook import PlaybookRule
from assistant.review.playbook_limits import every_figure, figures_past, no_figure, spelt_out
from assistant.review.playbook_names import Names
from assistant.review.playbook_reading import Reading, firmest_first, judged
from retrievers.keywords import terms
from retrievers.provisions import Limit

_SEARCHED = 8
_SENTENCES_READ = 4
_ALWAYS_READ = 2
_NEAR_THE_SUBJECT = 0.1
_SURE_OF_ITS_TYPE = 0.8
_NEAR_TIE = 0.05
_LONG_CLAUSE = 350
_BARE_HEADING = re.compile(r"[A-Za-z]+\W*")
_STEM = 5
_OPENING_EXCEPTION = re.compile(r"(?:Except|Save|Other than)\b[^,;.]*, (?=.{12})")
_ITEM = re.compile(r"(?<=[\s:;,])\(?(?:[a-z]|[ivx]{1,4})\) ")

Asked = Callable[[str, str], list[str]]
"""From a clause and a rule's statement, the statements to set against that clause."""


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
        if rule.limit:
            return self._reconsidered(self._past(rule, rule.limit, names))
        likely = self._typed(rule.likely_if)
        readings = (
            replace(reading, label="unsure")
            if reading.label == "not_mentioned"
            and likely.get(reading.sentence, 0) >= _SURE_OF_ITS_TYPE
            and names.could_say(reading.clause, reading.statement)
            else reading
            for reading in self._read(rule, names, _as_written, bool(rule.must))
        )
        return self._reconsidered(firmest_first(readings))

    def subject_of_limit(self, rule: PlaybookRule, limit: Limit, names: Names) -> Reading | None:
        """The clause that states the figure, whatever it is; or else one that should have."""
        stated = self._read(rule, names, lambda words, _: every_figure(limit, words))
        if stated and stated[0].label == "supported":
            return stated[0]
        # Only the subject is in question, so less is enough than to say that a rule is broken.
        vague = self._read(rule, names, lambda words, _: no_figure(limit, words), is_wanted=True)
        return next((replace(r, lacks_figure=True) for r in vague if r.is_on_subject), None)

    def excuses(self, reading: Reading, rule: PlaybookRule, names: Names) -> bool:
        """Whether the sentence, or a neighbour, says what the rule's `unless` does."""
        around = names.clause(surroundings(self._contract, reading.sentence))
        pairs = [(around, names.statement(template)) for template in rule.unless]
        return any(weigh([inference])[0] == "supported" for inference in self._model.infer(pairs))

    def _past(self, rule: PlaybookRule, limit: Limit, names: Names) -> list[Reading]:
        """Of a clause's figures, such as a renewal's length and its notice, the likeliest count."""
        every = self._read(rule, names, lambda words, _: every_figure(limit, words))
        meant = [reading for reading in every if reading.label in ("supported", "unsure")]
        return [
            reading
            for reading in every
            # Of a limit, a model calls any other number a contradiction.
            if reading.label != "contradicted"
            and reading.template in figures_past(limit, reading.clause)
            and not any(
                rival.sentence == reading.sentence and rival.strength > reading.strength + _NEAR_TIE
                for rival in meant
            )
        ]

    def _read(
        self, rule: PlaybookRule, names: Names, statements: Asked, is_wanted: bool = False
    ) -> list[Reading]:
        typed = self._typed(rule.types)
        has_types = bool(rule.types) and all(map(self.knows, rule.types))
        asked = [
            replace(reading, template=filled, clause=part, statement=names.statement(filled))
            for template in rule.statements
            for reading in self._bearing_on(template, typed, names)
            for part in _parts(reading.clause, reading.statement)
            for filled in statements(part, template)
        ]
        inferences = self._model.infer(
            [(names.applied_to(r.clause, r.statement), r.statement) for r in asked]
        )
        return firmest_first(
            judged(reading, inference, names, is_wanted, has_types)
            for reading, inference in zip(asked, inferences, strict=True)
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
                names.clause(spelt_out(self._words(sentence))),
                statement,
                closeness.get(sentence, 0),
                typed.get(sentence, 0),
            )
            for sentence in closeness | typed
            # A lead-in is read with each of its items, and says too much alone.
            if (sentence.start, sentence.end) not in self._lead_ins
            and not _BARE_HEADING.fullmatch(self._words(sentence))
        ]
        # A broad type, such as Payment Terms, must not crowd out what the search found.
        first = list(closeness)[:_ALWAYS_READ]
        return [
            reading
            for reading in sorted(readings, key=lambda r: (r.sentence not in first, -r.relevance))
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
        return firmest_first(settled)


def _as_written(clause: str, template: str) -> list[str]:
    return [template]


def _parts(clause: str, statement: str) -> list[str]:
    """The clause, and of a long one the item that is most like the statement.

    A small model misses one item among many, so it is also shown that item behind its lead-in.
    Nor does it let "Except for X, fees are not refunded" say that fees are not refunded.
    """
    if opening := _OPENING_EXCEPTION.match(clause):
        return [*pieces(clause), *_parts(clause[opening.end() :], statement)]
    lead_in, *items = _ITEM.split(clause)
    if len(clause) < _LONG_CLAUSE or len(items) < 2:
        return pieces(clause)
    wanted = {term[:_STEM] for term in terms(statement)}
    item = max(items, key=lambda words: len(wanted & {term[:_STEM] for term in terms(words)}))
    return list(dict.fromkeys([*pieces(clause), *pieces(f"{lead_in} {item}")]))
