"""Measure the detector where it is used: in the review of a whole contract."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.assistant import Assistant
from assistant.contract.contract import Contract
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError
from assistant.review.results import Finding
from finetune.data.labelled_clauses import Citation
from finetune.data.scores import percent
from finetune.detector.claudette import PARAGRAPH_BREAK, documents_of, read_tagged

_EXPECTED = ".expected.json"
_RAISED = ("conflict", "departs", "unsure")


class _Planted(BaseModel):
    quote: str
    any_of: list[Citation]


class _Expected(BaseModel):
    planted: list[_Planted]


def measure_planted(assistant: Assistant, folder: Path) -> dict[str, float]:
    """The folder holds NAME.clean.txt, NAME.planted.txt and NAME.expected.json."""
    names = [path.name.removesuffix(_EXPECTED) for path in sorted(folder.glob(f"*{_EXPECTED}"))]
    if not names:
        raise ClausewiseError(f"{folder}: holds no NAME{_EXPECTED}")
    planted = [label for name in names for label in _planted(assistant, folder, name)]
    clean = [
        finding.label
        for name in names
        for finding in _of_law(assistant, read_contract(folder / f"{name}.clean.txt"))
    ]
    return (
        {"planted": len(planted)}
        | {f"planted_raised_as_{label}": planted.count(label) for label in _RAISED}
        | {"clean_contracts": len(names)}
        | {f"clean_findings_of_{label}": clean.count(label) for label in _RAISED}
    )


def measure_claudette(assistant: Assistant, path: Path, limit: int | None) -> dict[str, float]:
    """Review the first of the set-aside terms of service as UK consumer contracts."""
    tagged = read_tagged(path, set_aside=True)
    documents = sorted(documents_of(tagged).items())[:limit]
    unfair, marked = [], []
    for document, text in documents:
        sentences = [sentence for sentence in tagged if sentence.document == document]
        findings = _of_law(assistant, Contract.from_text(text), ["uk"], ["consumer"])
        raised = [finding for finding in findings if finding.label != "departs"]
        starts = accumulate((len(s.text + PARAGRAPH_BREAK) for s in sentences), initial=0)
        for sentence, start in zip(sentences, starts, strict=False):
            is_raised = any(_overlaps(f, start, start + len(sentence.text)) for f in raised)
            unfair += [is_raised] if sentence.is_clearly_unfair else []
            marked += [sentence.is_marked] if is_raised else []
    return {
        "documents": len(documents),
        "clearly_unfair": len(unfair),
        "clearly_unfair_raised": percent(unfair),
        "raised": len(marked),
        "raised_and_marked": percent(marked),
    }


def _planted(assistant: Assistant, folder: Path, name: str) -> Iterator[str]:
    """For each violation, the gravest label that it got under a right citation."""
    path = folder / f"{name}{_EXPECTED}"
    try:
        expected = _Expected.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise ClausewiseError(f"{path}: needs planted, each with quote and any_of") from error
    contract = read_contract(folder / f"{name}.planted.txt")
    findings = _of_law(assistant, contract)
    for violation in expected.planted:
        if (start := contract.text.find(violation.quote)) < 0:
            raise ClausewiseError(f"{path}: the contract does not say {violation.quote!r}")
        right = {citation.key for citation in violation.any_of}
        labels = [
            finding.label
            for finding in findings
            if _overlaps(finding, start, start + len(violation.quote))
            and finding.provision
            and (finding.provision.code, finding.provision.number) in right
        ]
        yield min(labels, key=_RAISED.index, default="missed")


def _of_law(
    assistant: Assistant, contract: Contract, law: Sequence[str] = (), kinds: Sequence[str] = ()
) -> list[Finding]:
    findings = assistant.review(contract, law, kinds=kinds).findings
    return [finding for finding in findings if finding.kind == "law"]


def _overlaps(finding: Finding, start: int, end: int) -> bool:
    return finding.quote is not None and finding.quote.start < end and start < finding.quote.end
