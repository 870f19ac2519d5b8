"""Read contracts labelled in CUAD's SQuAD-style format."""

import gzip
import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.core.errors import ClausewiseError
from assistant.extraction.segments import Span


@dataclass(frozen=True)
class LabelledContract:
    title: str
    text: str
    clauses: dict[str, list[Span]]
    """Every type that was asked about, with no spans where the contract has none."""
    doubtful: dict[str, list[Span]] = field(default_factory=dict)
    """Stretches that are taught neither as a type nor as not being it."""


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
