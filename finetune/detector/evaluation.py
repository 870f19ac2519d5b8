"""`clausewise-finetune evaluate detector`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.core.errors import ClausewiseError
from finetune.recommender.command import Law

if TYPE_CHECKING:
    from assistant.assistant import Assistant


def evaluate(
    data: Annotated[
        list[Path] | None, typer.Argument(help="Labelled clauses, each file scored separately.")
    ] = None,
    law: Law = None,
    contracts: Annotated[
        Path | None, typer.Option(help="A folder of contracts, lawful and with planted violations.")
    ] = None,
    claudette: Annotated[Path | None, typer.Option(help="CLAUDETTE's sentences.")] = None,
    contract_nli: Annotated[Path | None, typer.Option(help="ContractNLI's dev.json.")] = None,
    documents: Annotated[
        int | None, typer.Option(min=1, help="Read only this many of those two sets' documents.")
    ] = None,
) -> None:
    """Score the detector that CLAUSEWISE_DETECTOR names, or else the shipped one."""
    if not (data or contracts or claudette or contract_nli):
        raise ClausewiseError(
            "name a file of labelled clauses, --contracts, --claudette or --contract-nli"
        )
    from assistant.assistant import Assistant
    from finetune.detector.statement_checks import measure_statements
    from finetune.detector.whole_contracts import measure_claudette, measure_planted

    assistant = Assistant()
    for path in data or []:
        _show(path, measure_clauses(assistant, path, law or []))
    if contracts:
        _show(contracts, measure_planted(assistant, contracts))
    if claudette:
        _show(claudette, measure_claudette(assistant, claudette, documents))
    if contract_nli:
        _show(contract_nli, measure_statements(assistant, contract_nli, documents))


def measure_clauses(assistant: "Assistant", path: Path, law: list[str]) -> dict[str, float]:
    """Each clause against the whole of its first provision, as `detect_conflict` is asked."""
    from finetune.data.clause_files import read_clause_files
    from finetune.detector.metrics import Trial, measure, minimal_pairs
    from finetune.recommender.law import CitedLaw
    from retrievers.library import Library

    files = read_clause_files([path])
    cited = CitedLaw(Library(assistant.settings.law_dir), files, law)
    trials = [
        Trial(
            first.conflict,
            assistant.detect_conflict(clause.clause, cited.provisions[first.key]),
            clause.group,
        )
        for clause in map(cited.complete, files.clauses)
        for first in clause.provisions[:1]
        if first.conflict is not None
    ]
    if not trials:
        raise ClausewiseError(f"{path}: no clause has a conflict label")
    return {"clauses": len(trials), "pairs": len(minimal_pairs(trials))} | measure(trials)


def _show(path: Path, scores: dict[str, float]) -> None:
    typer.echo(f"{path.name}: {json.dumps(scores)}")
