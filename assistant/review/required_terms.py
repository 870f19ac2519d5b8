"""Find the terms that the law requires of this kind of contract, and that it lacks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assistant.conflict.inference import POSSIBLE, SURE, InferenceModel
from assistant.conflict.judge import Claim, Judge, Ruling
from assistant.conflict.verdict import Verdict, against
from assistant.contract.contract import Contract, Sentence
from assistant.contract.wording import headed
from assistant.review.problems import finding_under
from assistant.review.results import Finding
from assistant.review.telling_words import telling_words
from retrievers.passages import Passage
from retrievers.provisions import Rule
from retrievers.signs import shows

_READ_BY_THE_MODEL = 3
_READ_BY_THE_JUDGE = 8
_TERMS_ARE_ELSEWHERE = re.compile(
    r"(?<!this )\b(?:data (?:processing|protection) (?:addendum|agreement|terms)|DPA"
    r"|standard contractual clauses)\b.{0,120}\b(?:incorporated|available at|located at|https?:)"
    r"|\b(?:incorporates?|enter into|entered into|execute|sign) (?:\w+ ){0,4}"
    r"(?:data (?:processing|protection) (?:addendum|agreement)|DPA)\b(?<!this DPA)"
    r"(?<!this data processing agreement)(?<!this data processing addendum)"
    r"|\bthis amendment\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Gap:
    passage: Passage
    rule: Rule
    claim: Claim
    """The required statement, and the sentences that come closest to it."""
    is_touched_on: bool
    """No sign foresees every wording, so a sentence on the rule leaves room for doubt."""


class RequiredTerms:
    """A rule's `shown_by` says what to look for. Where that is absent, a model reads on."""

    def __init__(
        self,
        contract: Contract,
        passages: Sequence[Passage],
        matched: Mapping[str, Sentence] | None = None,
    ) -> None:
        """`matched` holds, by a passage's text, a sentence that the recommender says is on it."""
        leads = {text: headed(contract, sentence) for text, sentence in (matched or {}).items()}
        due = [(p, p.rule, p.rule.requires) for p in passages if p.rule and p.rule.requires]
        # A schedule often gives such terms under bare headings, so those are read as well.
        self._sentences = [headed(contract, s) for s in contract.sentences] if due else []
        self._gaps = [
            _Gap(p, rule, self._claim(statement, leads.get(p.text)), p.text in leads)
            for p, rule, statement in due
            if (rule.required_if is None or self._has(rule.required_if))
            and not (rule.shown_by and all(map(self._has, rule.shown_by)))
        ]

    def __bool__(self) -> bool:
        return bool(self._gaps)

    def missing(self, model: InferenceModel, judge: Judge) -> list[Finding]:
        is_elsewhere = any(map(_TERMS_ARE_ELSEWHERE.search, self._sentences))
        verdicts = [_by_model(gap, model) for gap in self._gaps]
        doubtful = [i for i, verdict in enumerate(verdicts) if judge.wants(verdict.label)]
        rulings = judge.rule_on([self._gaps[i].claim for i in doubtful])
        for position, ruling in zip(doubtful, rulings, strict=True):
            if ruling and ruling.label != "unsure":
                verdicts[position] = _by_judge(self._gaps[position], ruling)
        findings = []
        for gap, verdict in zip(self._gaps, verdicts, strict=True):
            if verdict.label == "consistent":
                continue
            if is_elsewhere:
                verdict.label, verdict.confidence = "unsure", POSSIBLE
                verdict.reason += " It may be in another document that the contract refers to."
            findings.append(finding := finding_under(gap.passage, verdict, None))
            finding.title = f"Missing term: {gap.claim.statement.rstrip('.。')}"
        return findings

    def _has(self, sign: str) -> bool:
        return any(shows(sentence, sign) for sentence in self._sentences)

    def _claim(self, statement: str, lead: str | None) -> Claim:
        wanted = telling_words(statement)
        shared = {text: len(wanted & telling_words(text)) for text in self._sentences}
        closest = sorted(shared, key=lambda text: (text != lead, -shared[text]))
        return Claim(statement, closest[:_READ_BY_THE_JUDGE])


def _by_model(gap: _Gap, model: InferenceModel) -> Verdict:
    asked = [(text, gap.claim.statement) for text in gap.claim.clauses[:_READ_BY_THE_MODEL]]
    chance = max(inference.entailed for inference in model.infer(asked))
    verdict = Verdict(
        label=against(gap.rule),
        confidence=1 - chance,
        reason=_not_found(gap),
        rule=gap.rule,
        decided_by="nli",
    )
    # The model is too ready to agree with a sentence on the same subject to overrule `shown_by`.
    if chance >= SURE and not gap.rule.shown_by:
        verdict.label, verdict.confidence = "consistent", chance
    elif gap.is_touched_on or chance >= (SURE if gap.rule.shown_by else POSSIBLE):
        verdict.label, verdict.confidence = "unsure", POSSIBLE
        verdict.reason = f"No term clearly says: {gap.claim.statement}"
    return verdict


def _by_judge(gap: _Gap, ruling: Ruling) -> Verdict:
    return Verdict(
        label="consistent" if ruling.label == "supported" else against(gap.rule),
        confidence=ruling.confidence,
        reason=_not_found(gap),
        rule=gap.rule,
        decided_by="llm",
    )


def _not_found(gap: _Gap) -> str:
    return f"No term was found that says: {gap.claim.statement}"
