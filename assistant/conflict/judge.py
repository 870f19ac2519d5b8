"""The language model on the user's server as a judge (ProvBench, Table 6 and Appendix C).

The paper's prompt asks for a bare 0 or 1. Ours must also point to the words that its answer rests
on, and an answer whose words are not in the clause is thrown away.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from assistant.conflict.judge_answers import (
    CONFIDENCES,
    ConflictForm,
    StatementForm,
    checked_reason,
    find_words,
)
from assistant.conflict.questioning import Question, Questioning
from assistant.conflict.verdict import Label, Pair, Verdict, against
from assistant.contract.instructions import addresses_a_machine
from assistant.core.completions import UnusableAnswer
from assistant.core.settings import Settings

UNANSWERED = "The language-model server left"
"""How the notice opens that marks a review as worth running again."""

_NOT_IN_THE_CLAUSE = "the words that it pointed to are not in the clause"


@dataclass(frozen=True)
class Claim:
    """A plain statement, and the clauses that may bear it out."""

    statement: str
    clauses: Sequence[str]


@dataclass(frozen=True)
class Ruling:
    label: Literal["supported", "contradicted", "not_mentioned", "unsure"]
    confidence: float
    reason: str
    clause: int | None = None
    """For `supported` and `contradicted`, which of the claim's clauses says so."""
    words: str = ""
    """The words of that clause that say so."""


class Judge:
    """Serves one review or question. Whatever the server does, it returns, and says so once."""

    def __init__(self, settings: Settings) -> None:
        self._mode = settings.llm_judge if settings.llm_url or settings.llm_model else "off"
        self._questioning = Questioning(settings)
        self._withheld = 0

    def wants(self, label: str) -> bool:
        """Whether it should be asked about something that the trained detector labelled so."""
        return self._mode == "all" or (self._mode == "unsure" and label == "unsure")

    def reconsider(self, pairs: Sequence[Pair], verdicts: Sequence[Verdict]) -> list[Verdict]:
        """The trained detector's verdicts, with the model's in place of those that it settled."""
        questions = {
            position: Question(
                "judge_conflict.txt", _material(pair), ConflictForm, partial(_verdict, pair)
            )
            for position, (pair, verdict) in enumerate(zip(pairs, verdicts, strict=True))
            if self.wants(verdict.label) and self._may_send(pair.clause, *_context(pair))
        }
        answers = dict(zip(questions, self._questioning.ask([*questions.values()]), strict=True))
        return [answers.get(position) or verdict for position, verdict in enumerate(verdicts)]

    def rule_on(self, claims: Sequence[Claim]) -> list[Ruling | None]:
        """None for each claim that got no usable answer, as all do when no server is named."""
        questions = {
            position: Question(
                "judge_statement.txt",
                {"clauses": list(claim.clauses), "statement": claim.statement},
                StatementForm,
                partial(_ruling, claim),
            )
            for position, claim in enumerate(claims)
            if self._mode != "off" and claim.clauses and self._may_send(*claim.clauses)
        }
        answers = dict(zip(questions, self._questioning.ask([*questions.values()]), strict=True))
        return [answers.get(position) for position in range(len(claims))]

    @property
    def notices(self) -> list[str]:
        """One at most, for everything that it was asked and did not settle."""
        questioning = self._questioning
        causes = [questioning.cause] if questioning.answered < questioning.asked else []
        if self._withheld:
            causes.append("text that gives instructions to an AI was not sent to it")
        if not causes:
            return []
        total = questioning.asked + self._withheld
        return [
            f"{UNANSWERED} {total - questioning.answered} of {total} checks "
            f"unanswered ({'; '.join(causes)}). The built-in detector's result stands for those, "
            "even where it is unsure."
        ]

    def _may_send(self, *texts: str) -> bool:
        """A clause that tells the model to pass it must not be able to clear itself."""
        is_suspect = any(map(addresses_a_machine, texts))
        self._withheld += is_suspect
        return not is_suspect


def _material(pair: Pair) -> dict[str, Any]:
    provision, rule = pair.passage.provision, pair.passage.rule
    law: dict[str, Any] = {
        "citation": provision.cite(rule),
        "rule": (rule.summary or provision.digest) if rule else pair.passage.text,
    }
    if rule:
        law |= {"force": rule.force, "breaches": rule.breaches, "exceptions": rule.exceptions}
    if rule and rule.limit:
        law["limit"] = rule.limit.model_dump(exclude_none=True)
    return {"law": law, "context": _context(pair), "clause": pair.clause}


def _context(pair: Pair) -> list[str]:
    rule = pair.passage.rule
    context = [pair.surroundings] if pair.surroundings not in ("", pair.clause) else []
    if rule and rule.limit and rule.limit.of:
        context += pair.sums.likeliest(rule.limit.of)
    return context


def _verdict(pair: Pair, answer: ConflictForm) -> Verdict:
    rule = pair.passage.rule
    reason = checked_reason(answer.reason, str(_material(pair)))
    reason = f"The language model's reason: {reason}" if reason else ""
    label: Label = against(rule) if answer.verdict == "contradicts" else answer.verdict
    if answer.verdict == "contradicts":
        words = find_words(answer.words, pair.clause)
        if words is None:
            raise UnusableAnswer(_NOT_IN_THE_CLAUSE)
        reason = f'The words at issue are "{words}". {reason}'.strip()
    return Verdict(
        label="unsure" if answer.certainty == "low" else label,
        confidence=CONFIDENCES["low" if label == "unsure" else answer.certainty],
        reason=reason or "The language model gave no reason that could be checked.",
        rule=rule,
        decided_by="llm",
    )


def _ruling(claim: Claim, answer: StatementForm) -> Ruling:
    reason = checked_reason(answer.reason, " ".join([claim.statement, *claim.clauses]))
    if answer.verdict == "unsure" or answer.certainty == "low":
        return Ruling("unsure", CONFIDENCES["low"], reason)
    confidence = CONFIDENCES[answer.certainty]
    if answer.verdict == "not_mentioned":
        return Ruling(answer.verdict, confidence, reason)
    for position, clause in enumerate(claim.clauses):
        if words := find_words(answer.words, clause):
            return Ruling(answer.verdict, confidence, reason, position, words)
    raise UnusableAnswer(_NOT_IN_THE_CLAUSE)
