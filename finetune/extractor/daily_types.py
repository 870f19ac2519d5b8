"""Training labels for the types that counsel checks daily and CUAD lacks."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel

from assistant.contract.contract import Contract
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.daily_types_acord import rated_passages
from finetune.extractor.daily_types_wording import Labels, weak_labels, wordings

WRITTEN_CLAUSES = Path(__file__).parents[1] / "data" / "types"
_PASSAGES_TOGETHER = 5


class _Passage(BaseModel):
    text: str
    """«These marks» hold each sentence that is of the types."""
    types: list[str]
    doubtful: list[str] = []


def add_daily_types(
    contracts: list[LabelledContract], acord: Path | None
) -> list[LabelledContract]:
    """The contracts with weak labels added, then short ones whose titles start "extra:".

    `acord` is ACORD's zip file.
    """
    rated = rated_passages(acord) if acord else {}
    return [*(_with_weak_labels(contract, rated) for contract in contracts), *written_contracts()]


def written_contracts() -> Iterator[LabelledContract]:
    """Model-written, model-labelled passages, joined so that shortness is no clue to a type."""
    lines = [
        line
        for path in WRITTEN_CLAUSES.glob("*.jsonl")
        for line in path.read_text("utf-8").splitlines()
    ]
    lines.sort(key=lambda line: hashlib.sha256(line.encode()).digest())
    for first in range(0, len(lines), _PASSAGES_TOGETHER):
        passages = map(_Passage.model_validate_json, lines[first : first + _PASSAGES_TOGETHER])
        yield _joined(f"extra:written:{first}", passages)


def _joined(title: str, passages: Iterable[_Passage]) -> LabelledContract:
    text = ""
    clauses: Labels = {name: [] for name in wordings()}
    doubtful: Labels = {name: [] for name in wordings()}
    for passage in passages:
        start = len(text)
        for index, piece in enumerate(re.split("[«»]", passage.text)):
            for name in passage.types if index % 2 else ():
                clauses[name].append((len(text), len(text) + len(piece)))
            text += piece
        for name in passage.doubtful:
            doubtful[name].append((start, len(text)))
        text += "\n\n"
    return LabelledContract(title, text, clauses, doubtful)


def _with_weak_labels(contract: LabelledContract, rated: dict[str, str]) -> LabelledContract:
    """A type that the contract was already labelled for keeps those labels."""
    clauses, doubtful = weak_labels(Contract.from_text(contract.text, contract.title), rated)
    doubtful = {name: spans for name, spans in doubtful.items() if name not in contract.clauses}
    return LabelledContract(
        contract.title, contract.text, clauses | contract.clauses, doubtful | contract.doubtful
    )
