"""`clausewise-finetune evaluate values`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.settings import settings_from_environment


def evaluate(
    data: Annotated[Path, typer.Argument(help="Contracts in CUAD's format: .json or .json.gz.")],
    answers: Annotated[Path, typer.Argument(help="CUAD's master_clauses.csv, plain or gzipped.")],
    extract: Annotated[
        bool, typer.Option("--extract", help="Read the extractor's clauses in place of CUAD's.")
    ] = False,
) -> None:
    """Score parties, dates, periods and governing law against CUAD's answers."""
    from finetune.extractor.cuad import read_cuad
    from finetune.values.answers import read_answers
    from finetune.values.evaluation import evaluate_values

    contracts, rows = read_cuad(data), read_answers(answers)
    predictions = None
    if extract:
        from assistant.review.models import Models

        scorer = Models(settings_from_environment()).extractor
        predictions = {c.title: scorer.score(c.text, *c.structure()) for c in contracts}
    for column, scores in evaluate_values(contracts, rows, predictions).items():
        typer.echo(f"{column}: {json.dumps(scores)}")
