"""Read contracts labelled in CUAD's SQuAD-style format."""

import gzip
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.contract.contract import Contract, Definition
from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError
from assistant.extraction.clauses import type_key


@dataclass(frozen=True)
class LabelledContract:
    title: str
    text: str
    clauses: dict[str, list[Span]]
    """Every type that was asked about, with no spans where the contract has none."""
    doubtful: dict[str, list[Span]] = field(default_factory=dict)
    """Stretches that are taught neither as a type nor as not being it."""

    def is_undecided(self, clause_type: str, span: Span) -> bool:
        def touches(labels: dict[str, list[Span]]) -> bool:
            return any(a < span[1] and span[0] < b for a, b in labels.get(clause_type, ()))

        return touches(self.doubtful) and not touches(self.clauses)

    def structure(self) -> tuple[list[Span], Sequence[Definition]]:
        """Its sentences and definitions, as the product's own reader finds them."""
        contract = Contract.from_text(self.text, self.title)
        return [(s.start, s.end) for s in contract.sentences], contract.definitions


class _Answer(BaseModel):
    text: str
    answer_start: int


class _Question(BaseModel):
    id: str
    answers: list[_Answer]


class _Paragraph(BaseModel):
    context: str
    qas: list[_Question]


class _Document(BaseModel):
    title: str
    paragraphs: tuple[_Paragraph]


class _File(BaseModel):
    data: list[_Document]


def read_cuad(path: Path) -> list[LabelledContract]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            documents = _File.model_validate_json(file.read()).data
    except (OSError, EOFError, UnicodeDecodeError) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise ClausewiseError(f"{path}: not in CUAD's format ({where}: {first['msg']})") from error
    contracts = [_labelled(path, document) for document in documents]
    if not any(spans for contract in contracts for spans in contract.clauses.values()):
        raise ClausewiseError(f"{path}: holds no labelled clause")
    return contracts


def set_aside(
    contracts: list[LabelledContract], share: float
) -> tuple[list[LabelledContract], list[LabelledContract]]:
    """Split into contracts to train on and to tune on, the same way on every run."""
    ordered = sorted(contracts, key=lambda c: hashlib.sha256(c.title.encode()).digest())
    count = int(share * len(ordered))
    return ordered[count:], ordered[:count]


def with_type_names(
    contracts: list[LabelledContract], known: Sequence[str]
) -> list[LabelledContract]:
    """Spell each type one way: as in `known`, or else as it first occurs."""
    spellings = {type_key(name): name for name in known}

    def respelt(spans_by_type: dict[str, list[Span]]) -> dict[str, list[Span]]:
        merged: dict[str, list[Span]] = {}
        for name, spans in spans_by_type.items():
            merged.setdefault(spellings.setdefault(type_key(name), name), []).extend(spans)
        return merged

    return [replace(c, clauses=respelt(c.clauses), doubtful=respelt(c.doubtful)) for c in contracts]


def _labelled(path: Path, document: _Document) -> LabelledContract:
    (paragraph,) = document.paragraphs
    clauses: dict[str, list[Span]] = {}
    for question in paragraph.qas:
        # CUAD's training file numbers repeated questions: "<title>__Parties_3".
        name, _, number = question.id.rpartition("__")[2].rpartition("_")
        spans = clauses.setdefault(name if number.isdigit() else question.id.split("__")[-1], [])
        for answer in question.answers:
            start, end = answer.answer_start, answer.answer_start + len(answer.text)
            if paragraph.context[start:end] != answer.text:
                raise ClausewiseError(f"{path}: {question.id}: the answer is not at {start}")
            spans.append((start, end))
    return LabelledContract(document.title, paragraph.context, clauses)
