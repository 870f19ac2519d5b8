"""The `clausewise-finetune` command."""

import json
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.console import run
from finetune.benchmark import command as speed
from finetune.detector import command as detector
from finetune.detector import evaluation as detector_evaluation
from finetune.extractor import command as extractor
from finetune.extractor import comparison as extractor_comparison
from finetune.recommender import command as recommender
from finetune.recommender import comparison
from finetune.search import command as search
from finetune.values import command as values

app = typer.Typer(
    help="Train Clausewise's models, and measure them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
evaluate = typer.Typer(help="Measure accuracy on labelled data.", no_args_is_help=True)
benchmark = typer.Typer(help="Measure speed on this machine.", no_args_is_help=True)

app.command("extractor")(extractor.train)
app.command("recommender")(recommender.train)
app.command("search")(search.train)
app.command("detector")(detector.train)
app.add_typer(evaluate, name="evaluate")
app.add_typer(benchmark, name="benchmark")
evaluate.command("extractor")(extractor_comparison.evaluate)
evaluate.command("daily-types")(extractor_comparison.evaluate_daily_types)
evaluate.command("detector")(detector_evaluation.evaluate)
evaluate.command("values")(values.evaluate)
evaluate.command("recommender")(comparison.evaluate)
evaluate.command("search")(search.evaluate_search)
evaluate.command("discovery")(search.evaluate_discovery)
benchmark.command("extraction")(speed.extraction)
benchmark.command("review")(speed.review)
benchmark.command("reading")(speed.reading)
benchmark.command("library")(speed.library)


@evaluate.command("definitions")
def _definitions(data: Annotated[Path, typer.Argument(help="The folder of public data.")]) -> None:
    """Score the defined terms found in 15 model-labelled contracts."""
    from finetune.definitions.evaluation import evaluate_definitions

    typer.echo(evaluate_definitions(data))


@evaluate.command("labels")
def _labels() -> None:
    """Compare our training clauses' labels with a second labelling of a tenth of them."""
    from finetune.data.agreement import SECOND_LABELS, measure_agreement

    for path in sorted(SECOND_LABELS.glob("*.jsonl")):
        typer.echo(f"{path.stem}: {json.dumps(measure_agreement(path))}")


def main() -> None:
    run(app)
