"""An extractor's predictions for labelled contracts, whichever recipe trained it."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.progress import track

from assistant.extraction.clauses import Candidates
from assistant.extraction.loading import Extractor
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import Predictions


def predict_all(extractor: Extractor, contracts: Sequence[LabelledContract]) -> list[Predictions]:
    return [
        as_predictions(contract, extractor.score(contract.text, *contract.structure()))
        for contract in tracked(contracts)
    ]


def as_predictions(contract: LabelledContract, found: Candidates) -> Predictions:
    return {
        name: [
            (contract.text[c.start : c.end], c.probability)
            for c in candidates
            if not contract.is_undecided(name, (c.start, c.end))
        ]
        for name, candidates in found.items()
    }


def tracked(contracts: Sequence[LabelledContract]) -> Iterable[LabelledContract]:
    return track(contracts, "Extracting clauses", console=Console(stderr=True))
