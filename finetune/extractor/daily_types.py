"""Training labels for the types that counsel checks daily and CUAD lacks."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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
    """Model-written, model-labelled passages, joined so that shortness is no clue to a type.

    Each is labelled for the daily types, and for any other type that its file names.
    """
    by_types: dict[tuple[str, ...], list[_Passage]] = defaultdict(list)
    for path in sorted(WRITTEN_CLAUSES.glob("*.jsonl")):
        passages = list(map(_Passage.model_validate_json, path.read_text("utf-8").splitlines()))
        named = {name for passage in passages for name in passage.types}
        by_types[(*wordings(), *sorted(named - set(wordings())))] += passages
    for types, passages in by_types.items():
        passages.sort(key=lambda passage: hashlib.sha256(passage.text.encode()).digest())
        for first in range(0, len(passages), _PASSAGES_TOGETHER):
            together = passages[first : first + _PASSAGES_TOGETHER]
            yield _joined(f"extra:written:{first}", together, types)


def _joined(title: str, passages: Iterable[_Passage], types: Sequence[str]) -> LabelledContract:
    text = ""
    clauses: Labels = {name: [] for name in types}
    doubtful: Labels = {name: [] for name in types}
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
