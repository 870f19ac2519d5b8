"""An extractor's predictions for labelled contracts, whichever recipe trained it."""

from collections.abc import Sequence

from rich.console import Console
from rich.progress import track

from assistant.extraction.loading import Extractor
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import Predictions


def predict_all(extractor: Extractor, contracts: Sequence[LabelledContract]) -> list[Predictions]:
    return [
        {
            name: [
                (contract.text[c.start : c.end], c.probability)
                for c in candidates
                if not contract.is_undecided(name, (c.start, c.end))
            ]
            for name, candidates in extractor.score(contract.text, *contract.structure()).items()
        }
        for contract in track(contracts, "Extracting clauses", console=Console(stderr=True))
    ]
