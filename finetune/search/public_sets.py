"""Read ContractNLI, ACORD, and our questions about public contracts."""

import csv
import gzip
import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel

from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError

_NOT_MENTIONED = "2"


class Question(BaseModel):
    contract: str
    question: str
    answers: list[Span]
    """None where the contract is silent."""


@dataclass(frozen=True)
class Nda:
    name: str
    text: str
    evidence: dict[str, list[Span]]
    """For each statement; none where it is not mentioned."""


def read_questions(path: Path) -> list[Question]:
    with _reading(path, "questions as JSON Lines"):
        return [Question.model_validate_json(line) for line in path.read_bytes().splitlines()]


def read_contract_nli(path: Path) -> list[Nda]:
    with _reading(path, "ContractNLI"), gzip.open(path) as file:
        data = json.load(file)
        return [
            Nda(
                document["file_name"],
                document["text"],
                {
                    data["labels"][key]["hypothesis"]: [
                        tuple(document["spans"][index]) for index in note["spans"]
                    ]
                    for key, note in document["annotation_sets"][0]["annotations"].items()
                },
            )
            for document in data["documents"]
        ]


def read_contract_nli_pairs(path: Path) -> list[dict[str, set[str]]]:
    """For each document of the CSV, its sentences with the statements that they bear on."""
    documents = []
    with _reading(path, "ContractNLI's pairs"), gzip.open(path, "rt", encoding="utf-8") as file:
        # The file names no documents, but their rows are together and share these two counts.
        for _, rows in groupby(csv.DictReader(file), lambda r: (r["num_spans"], r["num_tokens"])):
            sentences: dict[str, set[str]] = {}
            for row in rows:
                is_evidence = row["label"] != _NOT_MENTIONED
                for sentence in _behind_lead_ins(row["concatenated_spans"]):
                    statements = sentences.setdefault(sentence, set())
                    statements.update([row["hypothesis"]] if is_evidence else [])
            documents.append(sentences)
    return documents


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


def _behind_lead_ins(spans: str) -> Iterator[str]:
    lead_in = ""
    for line in filter(None, map(str.strip, spans.splitlines())):
        if line.endswith(":"):
            lead_in = line
        else:
            yield f"{lead_in} {line}".strip()
            lead_in = "" if line.endswith(".") else lead_in


@contextmanager
def _reading(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, LookupError, TypeError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or f"not {what} ({str(error).splitlines()[0]})"
        raise ClausewiseError(f"{path}: {cause}") from error
