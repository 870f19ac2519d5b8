"""The passages that ACORD's lawyers rated as on the subject of its training queries.

Nearly all come from CUAD's contracts, its test set included. So they only confirm labels on the
contracts being trained on, and their text is never trained on itself.
"""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

from assistant.core.errors import ClausewiseError
from finetune.extractor.daily_types_wording import matching_form

# Matched at the start of a query. One about a carve-out from a liability cap rates the cap.
_QUERY_TYPES = {
    "Warranty Disclaimer": re.compile(r'.*("as is"|warranty disclaimer|implied warranty)'),
    "Indemnification": re.compile(r"(?!.*carveout).*indemni"),
}


def rated_passages(path: Path) -> dict[str, str]:
    """Each type's passages in their matching form, one to a line."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = {Path(name).name: name for name in archive.namelist()}
            corpus, ratings = (archive.read(names[name]) for name in ("corpus.jsonl", "train.tsv"))
        texts = {row["_id"]: row["text"] for row in map(json.loads, corpus.splitlines())}
        rows = csv.DictReader(io.StringIO(ratings.decode()), delimiter="\t")
        rated = [(r["query-id"].lower(), texts[r["corpus-id"]]) for r in rows if int(r["score"])]
    except (OSError, zipfile.BadZipFile, KeyError, ValueError) as error:
        raise ClausewiseError(f"{path}: not ACORD's zip file ({error})") from error
    return {
        name: "\n".join(map(matching_form, {text for query, text in rated if asks.match(query)}))
        for name, asks in _QUERY_TYPES.items()
    }
