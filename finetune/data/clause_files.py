"""Read labelled clauses: our JSON Lines, and ProvBench's JSON (Table 8) and CSV (A.1.2)."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.text import decode
from assistant.core.errors import ClausewiseError
from finetune.data.labelled_clauses import Citation, LabelledClause
from retrievers.provisions import Provision

OUR_CLAUSES = Path(__file__).parent / "clauses"
OUR_QUESTIONS = Path(__file__).parent / "questions"
PROVDATA_PACK = "provdata"

_CSV_COLUMNS = ("contractclause", "legalprovisionid", "conflictlabel")
_CONFLICT_LABELS = {"0": False, "1": True, "": None}
# Table 8 and section 3.1 name a provision's fields differently.
_FIELDS = {
    "law": "text",
    "legalprovision": "text",
    "num": "number",
    "legalprovisionnumber": "number",
    "cate": "code",
    "legalcategory": "code",
    "conflictlabel": "conflict",
}


@dataclass
class ClauseFiles:
    clauses: list[LabelledClause] = field(default_factory=list)
    provisions: dict[tuple[str, str], Provision] = field(default_factory=dict)
    """Provisions whose text came with the clauses, as it does in ProvData's JSON."""


def read_clause_files(paths: Sequence[Path]) -> ClauseFiles:
    read = ClauseFiles()
    for path in paths:
        try:
            text = decode(path.read_bytes())
            if path.suffix.lower() == ".csv":
                clauses = list(_from_csv(text))
            elif path.suffix.lower() == ".jsonl":
                clauses = list(_from_lines(text))
            else:
                clauses = list(_from_provdata(text, read.provisions))
        except OSError as error:
            raise ClausewiseError(f"{path}: {error.strerror}") from error
        except (ValueError, csv.Error, UnreadableFileError) as error:
            raise ClausewiseError(f"{path}: {' '.join(str(error).split())}") from error
        if not clauses:
            raise ClausewiseError(f"{path}: holds no clause")
        read.clauses += clauses
    return read


def _from_lines(text: str) -> Iterator[LabelledClause]:
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            if line.strip():
                yield LabelledClause.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise ValueError(f"line {number}: {where} {first['msg']}") from error


def _from_csv(text: str) -> Iterator[LabelledClause]:
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    rows = csv.reader(io.StringIO(text.lstrip(), newline=""), delimiter=delimiter)
    header = [_plain(name) for name in next(rows, [])]
    if not set(_CSV_COLUMNS) <= set(header):
        raise ValueError("needs the columns contract clause, legal provision ID and conflict label")
    cited: dict[str, list[Citation]] = {}
    for row in rows:
        cells = dict(zip(header, (cell.strip() for cell in row), strict=False))
        clause, provision, label = (cells.get(name, "") for name in _CSV_COLUMNS)
        if not any(cells.values()):
            continue
        if not clause:
            raise ValueError(f"line {rows.line_num}: the clause is empty")
        citations = cited.setdefault(clause, [])
        if provision:
            code, _, number = provision.rpartition(" ")
            citations.append(Citation(code=code, number=number, conflict=_conflict(label)))
    for clause, citations in cited.items():
        yield LabelledClause(clause=clause, provisions=tuple(citations))


def _from_provdata(
    text: str, provisions: dict[tuple[str, str], Provision]
) -> Iterator[LabelledClause]:
    # Table 8 repeats the key "conflict_label", so objects are read as lists of pairs.
    entries = json.loads(text, object_pairs_hook=tuple)
    if not isinstance(entries, list) or not all(isinstance(entry, tuple) for entry in entries):
        raise ValueError("ProvData's JSON is a list of objects")
    for position, entry in enumerate(entries, start=1):
        clause, laws = _provdata_entry(entry)
        if not clause or not all({"text", "code", "number"} <= law.keys() for law in laws):
            raise ValueError(
                f"entry {position}: needs a contract clause, and each law's text, cate and num"
            )
        citations = []
        for law in laws:
            code, number = law["code"].strip("《》"), law["number"]
            provision = Provision(pack=PROVDATA_PACK, code=code, number=number, text=law["text"])
            provisions.setdefault((code, number), provision)
            conflict = _conflict(law.get("conflict", ""))
            citations.append(Citation(code=code, number=number, conflict=conflict))
        yield LabelledClause(clause=clause, provisions=tuple(citations))


def _provdata_entry(pairs: tuple[tuple[str, Any], ...]) -> tuple[str, list[dict[str, str]]]:
    clause = ""
    laws: dict[str, dict[str, str]] = {}
    current = "1"
    for key, value in pairs:
        name = _plain(key).rstrip("123")
        current = _plain(key)[len(name) :] or current
        if name == "contractclause":
            clause = str(value)
        for inner, content in value if isinstance(value, tuple) else [(name, value)]:
            if known := _FIELDS.get(_plain(inner).rstrip("123")):
                laws.setdefault(current, {})[known] = str(content).strip()
    return clause, list(laws.values())


def _conflict(label: str) -> bool | None:
    if label not in _CONFLICT_LABELS:
        raise ValueError(f"a conflict label is 0 or 1, not {label!r}")
    return _CONFLICT_LABELS[label]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()
