"""Score contracts as they are read from PDFs, beside the same contracts as text."""

import re
from collections.abc import Sequence
from pathlib import Path

from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError
from assistant.extraction.loading import Extractor
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import Predictions, cuad_scores
from finetune.extractor.prediction import predict_all


def compare_with_pdfs(
    extractor: Extractor,
    contracts: Sequence[LabelledContract],
    from_text: Sequence[Predictions],
    folder: Path,
) -> dict[str, object]:
    """A contract's PDF is named by its title, as in CUAD's own download."""
    paths = {path.stem: path for path in folder.rglob("*") if path.suffix.lower() == ".pdf"}
    rows = [row for row, contract in enumerate(contracts) if contract.title in paths]
    if not rows:
        raise ClausewiseError(f"{folder}: holds no PDF that is named by a contract's title")
    twins = [contracts[row] for row in rows]
    read = [LabelledContract(c.title, read_contract(paths[c.title]).text, {}) for c in twins]
    golds = list(map(_respaced_clauses, twins))
    return {
        "contracts": len(rows),
        "text": cuad_scores(golds, [_respaced(from_text[row]) for row in rows]),
        "pdf": cuad_scores(golds, list(map(_respaced, predict_all(extractor, read)))),
    }


def _single_spaced(text: str) -> str:
    """CUAD parts words at spaces only, and a PDF does not keep a text's line ends."""
    return re.sub(r"\s+", " ", text)


def _respaced(predictions: Predictions) -> Predictions:
    return {
        name: [(_single_spaced(text), chance) for text, chance in ranked]
        for name, ranked in predictions.items()
    }


def _respaced_clauses(contract: LabelledContract) -> LabelledContract:
    text = ""
    clauses: dict[str, list[tuple[int, int]]] = {name: [] for name in contract.clauses}
    for name, spans in contract.clauses.items():
        for start, end in spans:
            clause = _single_spaced(contract.text[start:end])
            clauses[name].append((len(text), len(text) + len(clause)))
            text += clause
    return LabelledContract(contract.title, text, clauses)
