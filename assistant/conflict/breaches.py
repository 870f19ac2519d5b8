"""Judge a clause by what it implies, with an NLI model."""

from assistant.conflict.carve_outs import is_carved_out
from assistant.conflict.inference import POSSIBLE, SURE, InferenceModel
from assistant.conflict.verdict import Label, Pair, Verdict, against
from retrievers.passages import Passage
from retrievers.provisions import Rule

# Chosen on 320 of our training clauses.
_LIKELY_BREACH = 0.7
_LITTLE_AGREEMENT = 0.1


def wording_of(passage: Passage) -> str:
    """What the law says, without the breach statements that a passage carries for matching."""
    rule = passage.rule
    return (rule.summary or passage.provision.digest) if rule else passage.text


class BreachDetector:
    """Asks whether the clause implies a plain statement of the breach.

    ProvBench's detector (equation 3) asks whether it contradicts the provision. That misses most
    breaches unless the model is trained for it, so it is kept for law with no breach statements.
    """

    def __init__(self, model: InferenceModel) -> None:
        self._model = model

    def questions(self, pair: Pair) -> list[tuple[str, str]]:
        """What `judge` will ask of the model first."""
        rule = pair.passage.rule
        statements = rule.breaches if rule else (pair.passage.text,)
        return [(pair.clause, statement) for statement in statements]

    def judge(self, pair: Pair) -> Verdict:
        rule = pair.passage.rule
        if rule and rule.breaches:
            label, chance, reason = self._by_breaches(pair, rule)
        else:
            label, chance, reason = self._by_contradiction(pair)
        if label == "consistent":
            reason = "Nothing in the clause reads as contrary to the provision."
        return Verdict(label=label, confidence=chance, reason=reason, rule=rule, decided_by="nli")

    def _by_breaches(self, pair: Pair, rule: Rule) -> tuple[Label, float, str]:
        inferences = self._model.infer([(pair.clause, breach) for breach in rule.breaches])
        chance, breach = max(zip((i.entailed for i in inferences), rule.breaches, strict=True))
        if chance < POSSIBLE:
            return "consistent", 1 - chance, ""
        # The model says "entailed" of much that is merely on the same subject. Where it says so of
        # the rule as well as of its breach, neither answer means much.
        law = rule.summary or pair.passage.provision.digest
        (agreement,) = self._model.infer([(pair.clause, law)])
        if agreement.entailed >= SURE:
            return "consistent", agreement.entailed, ""
        sure = chance >= _LIKELY_BREACH and agreement.entailed < _LITTLE_AGREEMENT
        if is_carved_out(pair.clause, breach):
            return "unsure", POSSIBLE, f"But for its carve-out, the clause would say: {breach}"
        reason = f"The clause {'reads' if sure else 'may read'} as saying: {breach}"
        return against(rule) if sure else "unsure", chance * (1 - agreement.entailed), reason

    def _by_contradiction(self, pair: Pair) -> tuple[Label, float, str]:
        (inference,) = self._model.infer([(pair.clause, pair.passage.text)])
        chance = inference.contradicted
        if chance < POSSIBLE:
            return "consistent", 1 - chance, ""
        label = against(pair.passage.rule) if chance >= SURE else "unsure"
        return label, chance, "The clause reads as contrary to the provision."
