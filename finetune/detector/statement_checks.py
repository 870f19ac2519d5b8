"""Measure `check_statement` on whole NDAs, in ContractNLI's own format."""

import gzip
import json
from pathlib import Path

from assistant.assistant import Assistant
from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from finetune.detector.metrics import f1, percent

_LABELS = {
    "Entailment": "supported",
    "Contradiction": "contradicted",
    "NotMentioned": "not_mentioned",
}


def measure_statements(assistant: Assistant, path: Path, limit: int | None) -> dict[str, float]:
    """`unsure` counts as wrong."""
    documents, answers = read_documents(path)[:limit], []
    for text, labels in documents:
        contract = Contract.from_text(text)
        answers += [
            (label, assistant.check_statement(contract, statement).label)
            for statement, label in labels.items()
        ]
    return {
        "documents": len(documents),
        "accuracy": percent(right == given for right, given in answers),
        "entailment_f1": f1(answers, "supported"),
        "contradiction_f1": f1(answers, "contradicted"),
        "unsure": percent(given == "unsure" for _, given in answers),
    }


def read_documents(path: Path) -> list[tuple[str, dict[str, str]]]:
    """Each NDA's text, and the right label for each statement."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            data = json.load(file)
        return [
            (
                document["text"],
                {
                    data["labels"][name]["hypothesis"]: _LABELS[annotation["choice"]]
                    for name, annotation in document["annotation_sets"][0]["annotations"].items()
                },
            )
            for document in data["documents"]
        ]
    except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
        raise ClausewiseError(f"{path}: not in ContractNLI's format ({error})") from error
