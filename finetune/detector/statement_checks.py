"""Measure `check_statement` on whole NDAs, in ContractNLI's own format."""

from pathlib import Path

from assistant.assistant import Assistant
from assistant.contract.contract import Contract
from finetune.data.contract_nli import read_contract_nli
from finetune.data.scores import f1, percent


def measure_statements(assistant: Assistant, path: Path, limit: int | None) -> dict[str, float]:
    """`unsure` counts as wrong."""
    ndas, answers = read_contract_nli(path)[:limit], []
    for nda in ndas:
        contract = Contract.from_text(nda.text)
        answers += [
            (stance, assistant.check_statement(contract, statement).label)
            for statement, stance in nda.stances.items()
        ]
    return {
        "documents": len(ndas),
        "accuracy": percent(right == given for right, given in answers),
        "entailment_f1": f1(answers, "supported"),
        "contradiction_f1": f1(answers, "contradicted"),
        "unsure": percent(given == "unsure" for _, given in answers),
    }
