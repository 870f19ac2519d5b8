"""Read ContractNLI: whole NDAs in its own format, and its training pairs as CSV."""

import csv
import gzip
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import IO

from assistant.conflict.statements import Stance
from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError

_CHOICES: dict[str, Stance] = {
    "Entailment": "supported",
    "Contradiction": "contradicted",
    "NotMentioned": "not_mentioned",
}
_CHOICES_BY_NUMBER = dict(zip("012", _CHOICES.values(), strict=True))
_ITEM = re.compile(r"\(?\w{1,4}\)")


@dataclass(frozen=True)
class Nda:
    name: str
    text: str
    stances: dict[str, Stance]
    evidence: dict[str, list[Span]]
    """For each statement; none where it is not mentioned."""


@dataclass(frozen=True)
class NdaExtracts:
    """All that the CSV keeps of an NDA."""

    stances: dict[str, Stance]
    sentences: dict[str, set[str]]
    """Each behind its lead-in, with the statements that it is evidence on."""

    def evidence(self, statement: str) -> list[str]:
        return [text for text, statements in self.sentences.items() if statement in statements]


def read_contract_nli(path: Path) -> list[Nda]:
    with _opened(path, "in ContractNLI's format") as file:
        data, ndas = json.load(file), []
        for document in data["documents"]:
            notes = document["annotation_sets"][0]["annotations"]
            notes = {data["labels"][key]["hypothesis"]: note for key, note in notes.items()}
            stances = {said: _CHOICES[note["choice"]] for said, note in notes.items()}
            spans = [(start, end) for start, end in document["spans"]]
            evidence = {said: [spans[i] for i in note["spans"]] for said, note in notes.items()}
            ndas.append(Nda(document["file_name"], document["text"], stances, evidence))
        return ndas


def read_contract_nli_pairs(path: Path) -> list[NdaExtracts]:
    ndas = []
    with _opened(path, "ContractNLI's pairs as CSV") as file:
        # The file names no documents, but their rows are together and share these two counts.
        for _, rows in groupby(csv.DictReader(file), lambda r: (r["num_spans"], r["num_tokens"])):
            nda = NdaExtracts({}, {})
            for row in rows:
                statement, stance = row["hypothesis"], _CHOICES_BY_NUMBER[row["label"]]
                nda.stances[statement] = stance
                for sentence in _behind_lead_ins(row["concatenated_spans"]):
                    statements = nda.sentences.setdefault(sentence, set())
                    statements.update([] if stance == "not_mentioned" else [statement])
            ndas.append(nda)
    return ndas


def _behind_lead_ins(spans: str) -> Iterator[str]:
    lead_in = ""
    for line, after in pairwise([*filter(None, map(str.strip, spans.splitlines())), ""]):
        opens_a_list = _ITEM.match(after) and not (lead_in or line.endswith((".", ";")))
        if line.endswith(":") or opens_a_list:
            lead_in = line
        else:
            yield f"{lead_in} {line}".strip()
            lead_in = "" if line.endswith(".") else lead_in


@contextmanager
def _opened(path: Path, what: str) -> Iterator[IO[str]]:
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
            yield file
    except (OSError, EOFError, ValueError, LookupError, TypeError, csv.Error) as error:
        cause = getattr(error, "strerror", None) or f"not {what} ({error})"
        raise ClausewiseError(f"{path}: {cause}") from error
