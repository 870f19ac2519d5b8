"""`clausewise-finetune evaluate extractor` and `evaluate daily-types`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from assistant.core.settings import settings_from_environment
from finetune.extractor.command import Data


def evaluate(
    data: Data,
    by_type: Annotated[bool, typer.Option("--by-type", help="Also score each type.")] = False,
    baseline: Annotated[
        Path | None, typer.Option(help="Also score TF-IDF, fitted on these contracts.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the precision-recall curve: .png, .svg or .pdf.")
    ] = None,
    pdfs: Annotated[
        Path | None,
        typer.Option(help="Also score the contracts that are TITLE.pdf in this folder."),
    ] = None,
    predictions: Annotated[
        Path | None, typer.Option(help="Also write the predictions here, for CUAD's own scorer.")
    ] = None,
) -> None:
    """Score the extractor that CLAUSEWISE_EXTRACTOR names, or else the shipped one."""
    from assistant.review.models import Models
    from finetune.extractor import evaluation
    from finetune.extractor.baseline import predict_by_words
    from finetune.extractor.cuad import read_cuad, with_type_names
    from finetune.extractor.metrics import cuad_scores
    from finetune.extractor.pdfs import compare_with_pdfs
    from finetune.extractor.prediction import predict_all

    scorer = Models(settings_from_environment()).extractor
    contracts = with_type_names(read_cuad(data), scorer.model.types)
    training = with_type_names(read_cuad(baseline), scorer.model.types) if baseline else []
    predicted = predict_all(scorer, contracts)
    typer.echo(json.dumps(cuad_scores(contracts, predicted)))
    methods = {"Extractor": predicted}
    if predictions:
        evaluation.write_predictions(predictions, contracts, predicted)
    if training:
        methods["TF-IDF"] = predict_by_words(training, contracts)
        typer.echo(json.dumps({"TF-IDF": cuad_scores(contracts, methods["TF-IDF"])}))
    if pdfs:
        typer.echo(json.dumps(compare_with_pdfs(scorer, contracts, predicted, pdfs)))
    if by_type:
        Console().print(evaluation.scores_by_type(contracts, methods))
    if plot:
        evaluation.plot_curves(plot, contracts, methods)


def evaluate_daily_types(
    data: Annotated[Path, typer.Argument(help="The folder of public data.")],
) -> None:
    """Score the eleven types that CUAD lacks, on model-labelled contracts."""
    from assistant.review.models import Models
    from finetune.extractor import evaluation
    from finetune.extractor.daily_types_test_set import labelled_daily_types
    from finetune.extractor.prediction import predict_all

    scorer, contracts = Models(settings_from_environment()).extractor, labelled_daily_types(data)
    predicted = predict_all(scorer, contracts)
    Console().print(evaluation.scores_by_type(contracts, {"Extractor": predicted}))
