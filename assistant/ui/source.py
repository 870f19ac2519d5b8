"""A contract as the page holds it: in memory only."""

from dataclasses import dataclass
from pathlib import Path

from assistant.contract.contract import Contract
from assistant.contract.reading import read_contract, read_original
from assistant.reports.files import is_word_file


@dataclass(frozen=True)
class Source:
    contract: Contract
    word_file: bytes | None = None
    """The original, for a copy with comments or a redline."""


def read_source(path: Path, name: str | None = None) -> Source:
    contract = read_contract(path).model_copy(update={"name": name or path.name})
    return Source(contract, read_original(path) if is_word_file(path) else None)
