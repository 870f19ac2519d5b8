"""Read a clause that seems to break a rule subject to the provisos that reach it."""

from collections.abc import Mapping
from typing import NamedTuple

from assistant.conflict.inference import POSSIBLE, SURE, InferenceModel
from assistant.conflict.verdict import Label, Verdict
from assistant.review.problems import Problem
from assistant.review.telling_words import TellingWords, share_in

# An NLI model finds that "nothing limits liability for death" contradicts any exclusion at all.
_SAME_SUBJECT = 0.5
_SPELT_OUT = 0.6


class _Saving(NamedTuple):
    where: str
    words: str
    subject: str
    """The breach that it denies, or the exception that it makes."""
    confidence: float


def read_down(
    problem: Problem, provisos: Mapping[str, str], model: InferenceModel, words_of: TellingWords
) -> Verdict:
    """`provisos` holds each one's words, and where it is."""
    rule, verdict = problem.pair.passage.rule, problem.verdict
    if rule is None:
        return verdict
    exceptions = _savings(rule.exceptions, provisos, model, words_of, are_denied=False)
    denials = _savings(tuple(problem.breaches), provisos, model, words_of, are_denied=True)
    denied = {saving.subject for saving in denials}
    if not exceptions and denied.isdisjoint(problem.breaches[:1]):
        return verdict
    saving = (exceptions or denials)[0]
    label: Label = "consistent"
    reason = f"This is carved out by {saving.where}."
    if saving.words != problem.pair.clause and _spells_out(problem, saving):
        if rule.force == "default":
            return verdict
        label, reason = "unsure", f"{verdict.reason} But {saving.where} says the opposite."
    elif not exceptions and (left := [b for b in problem.breaches if b not in denied]):
        label, reason = "unsure", f"Despite {saving.where}, the clause may say: {left[0]}"
    confidence = saving.confidence if label == "consistent" else POSSIBLE
    return Verdict(label=label, confidence=confidence, reason=reason, rule=rule, decided_by="nli")


def _savings(
    subjects: tuple[str, ...],
    provisos: Mapping[str, str],
    model: InferenceModel,
    words_of: TellingWords,
    are_denied: bool,
) -> list[_Saving]:
    asked = [
        (words, subject)
        for subject in subjects
        for words in provisos
        if share_in(subject, words, words_of) >= _SAME_SUBJECT
    ]
    return [
        _Saving(provisos[words], words, subject, chance)
        for (words, subject), inference in zip(asked, model.infer(asked), strict=True)
        if (chance := inference.contradicted if are_denied else inference.entailed)
        >= (POSSIBLE if are_denied else SURE)
    ]


def _spells_out(problem: Problem, saving: _Saving) -> bool:
    """A clause that names the very thing that is saved is at odds with the saving."""
    return share_in(saving.subject, problem.pair.clause) >= _SPELT_OUT
