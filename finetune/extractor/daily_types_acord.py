"""The clauses that ACORD's lawyers rated for its training queries, as short labelled contracts.

The lawyers rated whole passages. Wording picks the operative sentences within one.
"""

import csv
import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.daily_types_wording import matching_form, weak_labels

_CAP = "Cap On Liability"
# Matched at the start of a query. Those on CUAD's other types rate CUAD's own clauses.
_QUERY_TYPES = {
    "Warranty Disclaimer": re.compile(r'.*("as is"|warranty disclaimer|implied warranty)'),
    _CAP: re.compile(
        r".*(cap on liability|liability cap|(indirect|incidental) damage|lost profits)"
    ),
    "Indemnification": re.compile(r"(?!.*carveout).*indemni"),
}
# CUAD counts an exclusion of indirect loss as a cap.
_CAPS = re.compile(
    r"liab.{0,300}(exceed|(be|is) limited to)|\b(no event|neither|not be|no circumstances)\b"
    r".{0,120}liab.{0,250}(consequential|indirect|exceed|in excess of)"
)
_LEAST_RATING = 2
_RUN_OF_WORDS = 8
# Below this share, what a clause has in common with a contract is stock phrasing.
_COPIED_SHARE = 0.5


def acord_contracts(path: Path, known_texts: Iterable[str]) -> list[LabelledContract]:
    """Leaves out each clause that occurs in one of `known_texts`."""
    try:
        texts, types = _read_training_split(path)
    except (OSError, zipfile.BadZipFile, KeyError, ValueError) as error:
        raise ClausewiseError(f"{path}: not ACORD's zip file ({error})") from error
    runs = {key: set(_runs(texts[key])) for key in sorted(types)}
    wanted = set().union(*runs.values())
    copied: set[str] = set()
    for text in known_texts:
        found = wanted.intersection(_runs(text))
        copied.update(k for k, own in runs.items() if len(own & found) >= _COPIED_SHARE * len(own))
    return [_labelled(key, texts[key], types[key]) for key in runs if key not in copied]


def _read_training_split(path: Path) -> tuple[dict[str, str], dict[str, set[str]]]:
    with zipfile.ZipFile(path) as archive:
        names = {Path(name).name: name for name in archive.namelist()}
        corpus, ratings = (archive.read(names[name]) for name in ("corpus.jsonl", "train.tsv"))
    texts = {row["_id"]: row["text"] for row in map(json.loads, corpus.splitlines())}
    types: dict[str, set[str]] = {}
    for row in csv.DictReader(io.StringIO(ratings.decode()), delimiter="\t"):
        if int(row["score"]) >= _LEAST_RATING:
            for name, query in _QUERY_TYPES.items():
                if query.match(row["query-id"].lower()):
                    types.setdefault(row["corpus-id"], set()).add(name)
    return texts, types


def _labelled(key: str, text: str, types: set[str]) -> LabelledContract:
    contract = Contract.from_text(text.replace("<omitted>", "\n\n"))
    clauses, doubtful = weak_labels(contract, known=types)
    if _CAP in types:
        spans = [(sentence.start, sentence.end) for sentence in contract.sentences]
        clauses[_CAP] = [s for s in spans if _CAPS.search(matching_form(contract.text[slice(*s)]))]
        doubtful[_CAP] = [span for span in spans if span not in clauses[_CAP]]
    return LabelledContract(f"extra:acord:{key}", contract.text, clauses, doubtful)


def _runs(text: str) -> Iterator[tuple[str, ...]]:
    words = re.findall(r"[a-z0-9]+", text.lower())
    return zip(*(words[offset:] for offset in range(_RUN_OF_WORDS)), strict=False)
