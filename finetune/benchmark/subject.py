"""The contract that a benchmark times."""

import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.contract.contract import Contract
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError
from finetune.extractor.cuad import read_cuad


def contract_reader(path: Path, nearest: int) -> Callable[[], Contract]:
    """Each call reads it afresh, since an assistant remembers its work on a `Contract`."""
    if path.suffix.lower() not in (".json", ".gz"):
        read_contract(path)  # A bad file is refused before the models are imported.
        return partial(read_contract, path)
    contracts = read_cuad(path)
    if nearest > len(contracts):
        raise ClausewiseError(f"{path}: holds only {len(contracts)} contracts")
    mean = statistics.mean(len(contract.text) for contract in contracts)
    chosen = sorted(contracts, key=lambda contract: abs(len(contract.text) - mean))[nearest - 1]
    return partial(Contract.from_text, chosen.text, chosen.title)
