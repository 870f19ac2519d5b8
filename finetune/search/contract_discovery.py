"""Contract Discovery's files (Borchmann et al., 2020), and its measure, Soft-F1."""

import lzma
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from assistant.contract.contract import Contract
from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError


@dataclass(frozen=True)
class Episode:
    contract: Contract
    clause_type: str
    examples: list[str]
    answers: list[Span]


def read_contract_discovery(folder: Path) -> list[Episode]:
    """A folder of in.tsv, expected.tsv and reference.tsv.xz, which holds the documents."""
    texts = {}
    for line in _lines(folder / "reference.tsv.xz"):
        name, _, text = line.partition("\t")
        texts[name] = text
    contracts: dict[str, Contract] = {}
    asked, expected = _lines(folder / "in.tsv"), _lines(folder / "expected.tsv")
    if len(asked) != len(expected):
        raise ClausewiseError(f"{folder}: in.tsv and expected.tsv differ in length")
    episodes = []
    for number, (question, answer) in enumerate(zip(asked, expected, strict=True), 1):
        try:
            target, clause_type, *seeds = question.split("\t")
            examples = [
                " ".join(texts[name][start:end] for start, end in _spans(ranges))
                for name, ranges in map(str.split, seeds)
            ]
            if target not in contracts:
                contracts[target] = Contract.from_text(texts[target], target)
            answers = _spans(answer.rpartition(":")[2])
        except KeyError as error:
            raise ClausewiseError(f"{folder}, line {number}: no document {error}") from error
        except ValueError as error:
            raise ClausewiseError(f"{folder}, line {number}: not in the format") from error
        episodes.append(Episode(contracts[target], clause_type, examples, answers))
    return episodes


def soft_f1(pairs: Iterable[tuple[Iterable[Span], Iterable[Span]]]) -> float:
    """F1 of the characters in answers and predictions, so that part of a clause earns a part."""
    shared = total = 0
    for answers, predictions in pairs:
        right, given = (
            {i for span in side for i in range(*span)} for side in (answers, predictions)
        )
        shared += len(right & given)
        total += len(right) + len(given)
    return round(200 * shared / max(total, 1), 1)


def _spans(ranges: str) -> list[Span]:
    pairs = (each.split("-") for each in ranges.split(",") if each)
    return [(int(start), int(end)) for start, end in pairs]


def _lines(path: Path) -> list[str]:
    try:
        content = path.read_bytes()
        text = (lzma.decompress(content) if path.suffix == ".xz" else content).decode("utf-8-sig")
    except (OSError, lzma.LZMAError, UnicodeDecodeError) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    # A document may hold a form feed, at which `splitlines` would break it.
    return [line.removesuffix("\r") for line in text.split("\n") if line.strip()]
