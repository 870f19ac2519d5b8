"""Read ACORD, and our questions about public contracts."""

import csv
import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError


class Question(BaseModel):
    contract: str
    question: str
    answers: list[Span]
    """None where the contract is silent."""


def read_questions(path: Path) -> list[Question]:
    with _reading(path, "questions as JSON Lines"):
        return [Question.model_validate_json(line) for line in path.read_bytes().splitlines()]


def read_acord(path: Path, split: str) -> dict[str, dict[str, int]]:
    """For each query, the clauses that were rated for it, from 0 to 4."""
    with _reading(path, "ACORD"), zipfile.ZipFile(path) as archive:

        def member(ending: str) -> io.StringIO:
            (name,) = [name for name in archive.namelist() if name.endswith(ending)]
            return io.StringIO(archive.read(name).decode())

        clauses = {row["_id"]: row["text"] for row in map(json.loads, member("corpus.jsonl"))}
        ratings: dict[str, dict[str, int]] = {}
        for row in csv.DictReader(member(f"qrels/{split}.tsv"), delimiter="\t"):
            ratings.setdefault(row["query-id"], {})[clauses[row["corpus-id"]]] = int(row["score"])
        return ratings


@contextmanager
def _reading(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, LookupError, TypeError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or f"not {what} ({str(error).splitlines()[0]})"
        raise ClausewiseError(f"{path}: {cause}") from error
