"""Check a plain statement against the sentences of a contract that are closest to it."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from assistant.conflict.inference import Inference, InferenceModel
from assistant.conflict.judge import Claim, Judge
from assistant.conflict.pieces import pieces
from assistant.conflict.referents import with_referents
from assistant.contract.contract import Contract, Quote
from assistant.contract.search import UNRELATED, ContractSearch
from assistant.contract.wording import tidy

Stance = Literal["supported", "contradicted", "not_mentioned", "unsure"]

_SENTENCES_READ = 4
_FIRM = 0.6
_POSSIBLE = 0.5
_NEAR_TIE = 0.05


class StatementCheck(BaseModel):
    label: Stance
    quotes: list[Quote]
    decided_by: Literal["nli", "llm"] = "nli"
    notices: list[str] = []


def check_statement(
    contract: Contract, statement: str, search: ContractSearch, model: InferenceModel, judge: Judge
) -> StatementCheck:
    closest = search.closest(statement, _SENTENCES_READ)
    # An NLI model often calls an unrelated sentence a contradiction.
    relevant = [(sentence, score) for sentence, score in closest if score >= UNRELATED]
    read = [with_referents(contract, sentence, statement) for sentence, _ in relevant]
    clauses, quotes = [words for words, _ in read], [contract.quote(*span) for _, span in read]
    # A sentence that weighs less could decide nothing here, and is left to the judge.
    weights = [w for _, score in relevant if (w := score / relevant[0][1]) >= _POSSIBLE]
    inferences = _read(clauses[: len(weights)], tidy(statement), model)
    label, bearing = weigh(_leading(inferences, weights))
    (ruling,) = judge.rule_on([Claim(statement, clauses)]) if judge.wants(label) else (None,)
    if ruling and ruling.label != "unsure":
        quoted = [] if ruling.clause is None else [quotes[ruling.clause]]
        return StatementCheck(label=ruling.label, quotes=quoted, decided_by="llm")
    return StatementCheck(label=label, quotes=[quotes[i] for i in bearing], notices=judge.notices)


def weigh(inferences: Sequence[Inference]) -> tuple[Stance, list[int]]:
    """What some sentences come to, and which of them say so."""
    supporting = [i for i, inference in enumerate(inferences) if inference.entailed >= _FIRM]
    opposing = [i for i, inference in enumerate(inferences) if inference.contradicted >= _FIRM]
    if supporting and not opposing:
        return "supported", supporting
    if opposing and not supporting:
        return "contradicted", opposing
    bearing = [i for i, inference in enumerate(inferences) if max(inference) >= _POSSIBLE]
    return "unsure" if bearing else "not_mentioned", bearing


def _leading(inferences: Sequence[Inference], weights: Sequence[float]) -> list[Inference]:
    """Count a less relevant sentence for less, and silence the side that is clearly the weaker."""
    entailed = [i.entailed * weight for i, weight in zip(inferences, weights, strict=True)]
    contradicted = [i.contradicted * weight for i, weight in zip(inferences, weights, strict=True)]
    lead = max(entailed, default=0) - max(contradicted, default=0)
    return [
        Inference(0 if lead < -_NEAR_TIE else pro, 0 if lead > _NEAR_TIE else contra)
        for pro, contra in zip(entailed, contradicted, strict=True)
    ]


def _read(clauses: Sequence[str], statement: str, model: InferenceModel) -> list[Inference]:
    """For each clause, the firmest answer that any piece of it gets."""
    cut = [pieces(clause) for clause in clauses]
    inferences = iter(model.infer([(piece, statement) for own in cut for piece in own]))
    return [max([next(inferences) for _ in own], key=max) for own in cut]
