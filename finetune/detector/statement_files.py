"""Read clauses labelled with plain statements that they entail, contradict or leave open."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.text import decode
from assistant.contract.wording import tidy
from assistant.core.errors import ClausewiseError
from finetune.data.labelled_clauses import falls_in_share
from finetune.detector.lessons import Answer, Lesson

OUR_STATEMENTS = Path(__file__).parent.parent / "data" / "statements"

_ANSWERS = {
    "entailed": Answer.ENTAILED,
    "contradicted": Answer.CONTRADICTED,
    "neutral": Answer.NEUTRAL,
    "not entailed": ~Answer.ENTAILED,
}


class Statement(BaseModel):
    text: str = Field(min_length=1)
    label: Literal["entailed", "contradicted", "neutral", "not entailed"]

    def about(self, clause: str) -> Lesson:
        return Lesson(tidy(clause), (tidy(self.text),), _ANSWERS[self.label])


class _Row(BaseModel):
    group: str = ""
    clause: str = Field(min_length=1)
    statements: list[Statement]


def read_statement_files(
    paths: Sequence[Path], held_out: float
) -> tuple[list[Lesson], list[Lesson]]:
    """Lessons to train on, and ones set aside. A group stays together."""
    parts: tuple[list[Lesson], list[Lesson]] = [], []
    for path in paths:
        for row in _rows(path):
            parts[falls_in_share(row.group or row.clause, held_out)].extend(
                statement.about(row.clause) for statement in row.statements
            )
    return parts


def _rows(path: Path) -> list[_Row]:
    try:
        lines = decode(path.read_bytes()).split("\n")
    except (OSError, UnreadableFileError) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    rows = []
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                rows.append(_Row.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise ClausewiseError(f"{path}: line {number}: {where} {first['msg']}") from error
    return rows
