"""Contracts in which a model read every sentence and labelled the daily types. Never trained on.

A clause is an operative sentence that counsel would want quoted. Its procedure, exceptions and
list items, and sentences that could fairly go either way, are doubtful: neither right nor wrong.
"""

import hashlib
import re
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from assistant.contract.parts import Span
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError
from finetune.extractor.cuad import LabelledContract, read_cuad
from finetune.extractor.daily_types_wording import Labels, wordings

LABELS = Path(__file__).with_name("daily_types_test_set.json")
# Letters only, so that labels outlast a change in how numbering, quotes or spaces are read.
_WORD = re.compile(r"[A-Za-z]+")

Anchor = tuple[int, int, str]
"""How many words come before a passage, how many it has, and their digest."""


class _Entry(BaseModel):
    title: str
    """A title in CUAD's test file, or the name of a file in `files`."""
    is_cuad: bool
    clauses: dict[str, list[Anchor]]
    doubtful: dict[str, list[Anchor]]


def labelled_daily_types(data: Path) -> list[LabelledContract]:
    """`data` holds `cuad/test.json.gz` and the folder `files`."""
    cuad = {c.title: c.text for c in read_cuad(data / "cuad" / "test.json.gz")}
    contracts = []
    for entry in TypeAdapter(list[_Entry]).validate_json(LABELS.read_bytes()):
        title = entry.title
        if entry.is_cuad and title not in cuad:
            raise ClausewiseError(f"{data}: CUAD's test file lacks {title}")
        text = cuad[title] if entry.is_cuad else read_contract(data / "files" / title).text
        clauses, doubtful = (_placed(text, anchors) for anchors in (entry.clauses, entry.doubtful))
        contracts.append(LabelledContract(title, text, clauses, doubtful))
    return contracts


def anchor(text: str, span: Span) -> Anchor:
    words = _WORD.findall(text, *span)
    return len(_WORD.findall(text, 0, span[0])), len(words), _digest(words)


def locate(text: str, passage: Anchor) -> Span:
    """From the passage's first word to its last, at the place nearest to where it was."""
    position, count, digest = passage
    words = list(_WORD.finditer(text))
    for first in sorted(range(len(words) - count + 1), key=lambda index: abs(index - position)):
        run = words[first : first + count]
        if _digest([word[0] for word in run]) == digest:
            return run[0].start(), run[-1].end()
    raise ClausewiseError(f"The labelled passage {digest} is no longer in its contract.")


def _placed(text: str, anchors: dict[str, list[Anchor]]) -> Labels:
    return {name: [locate(text, found) for found in anchors.get(name, [])] for name in wordings()}


def _digest(words: list[str]) -> str:
    return hashlib.sha256(" ".join(words).lower().encode()).hexdigest()[:10]
