"""`clausewise-finetune recommender`."""

import json
import shlex
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from assistant.cli.console import progress_bar
from assistant.core.errors import ClausewiseError
from assistant.core.settings import settings_from_environment
from finetune.options import Checkpoints, HeldOut, Output, checkpoint_folder, claim_output
from finetune.recommender.recipe import Loss, Recipe

Law = Annotated[
    list[str] | None, typer.Option(metavar="PACK", help="The packs cited. Default: all.")
]
Stard = Annotated[Path | None, typer.Option(help="STARD's questions, as JSON Lines.")]


def train(
    output: Output,
    data: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Labelled clauses: .jsonl, or ProvData's .json or .csv. Default: ours."
        ),
    ] = None,
    law: Law = None,
    stard: Stard = None,
    claudette: Annotated[Path | None, typer.Option(help="CLAUDETTE's sentences.")] = None,
    base_model: Annotated[str, typer.Option(help="Any Hugging Face encoder.")] = Recipe.base_model,
    start_from: Annotated[
        Path | None, typer.Option(help="Go on from this recommender, over its own base model.")
    ] = None,
    loss: Loss = Recipe.loss,
    epochs: Annotated[
        int, typer.Option(min=0, help="0, with --start-from, only adds the clauses as examples.")
    ] = Recipe.epochs,
    batch_size: Annotated[
        int, typer.Option(min=2, help="More clauses give more rivals, and need more memory.")
    ] = Recipe.batch_size,
    held_out: HeldOut = 0.1,
    tune_on: Annotated[
        list[Path] | None,
        typer.Option(help="More labelled clauses to set aside, best from real contracts."),
    ] = None,
    expand: Annotated[
        bool,
        typer.Option(
            "--expand",
            help="Don't train: have the named server draft clauses for each provision of --law, "
            "for you to check.",
        ),
    ] = False,
    checkpoints: Checkpoints = None,
    seed: int = Recipe.seed,
) -> None:
    """Train the provision recommender. Run the same command again to resume."""
    settings = settings_from_environment()
    if expand:
        from finetune.recommender.expansion import expand_packs

        claim_output(output)
        with progress_bar():
            summary = expand_packs(settings, law or [], output / "drafts.jsonl")
        typer.echo(summary)
        return
    if not epochs and not start_from:
        raise ClausewiseError("--epochs 0 needs a trained recommender: --start-from FOLDER")

    from assistant.core.devices import choose_device
    from assistant.core.hub import base_model_folder, checksum
    from assistant.core.model_folder import (
        ModelCard,
        read_card,
        read_weights,
        write_card,
        write_weights,
    )
    from assistant.core.recommender_folder import load_recommender, read_examples, write_examples
    from finetune.data.clause_files import OUR_CLAUSES, OUR_QUESTIONS, read_clause_files
    from finetune.data.labelled_clauses import set_aside
    from finetune.data.public_sets import read_claudette, read_stard
    from finetune.recommender.batches import schedule_batches
    from finetune.recommender.evaluation import measure, run_trials
    from finetune.recommender.fitting import UNFITTED, as_examples, fit_ranking, others_than
    from finetune.recommender.law import CitedLaw
    from finetune.recommender.training import train_adapter
    from retrievers.library import Library

    files = read_clause_files(data or sorted(OUR_CLAUSES.glob("*.jsonl")))
    cited = CitedLaw(Library(settings.law_dir), files, law or ())
    clauses = list(files.clauses)
    if not data and not law:
        clauses += read_clause_files(sorted(OUR_QUESTIONS.glob("*.jsonl"))).clauses
    clauses += read_stard(stard, cited.provisions)[0] if stard else []
    clauses += read_claudette(claudette) if claudette else []
    training, tuning = set_aside(list(map(cited.complete, clauses)), held_out)
    only_to_tune = list(map(cited.complete, read_clause_files(tune_on or []).clauses))
    earlier = read_card(start_from, "recommender") if start_from else None
    if earlier and base_model == Recipe.base_model:
        base_model = earlier.base_model
    base_checksum = checksum(base_model_folder(base_model))
    if earlier and earlier.base_checksum != base_checksum:
        raise ClausewiseError(f"{start_from} was not trained over these weights of {base_model}")
    inherited = read_examples(start_from, read_weights(start_from)) if start_from else []
    claim_output(output)

    recipe = Recipe(
        base_model, start_from, epochs=epochs, loss=loss, batch_size=batch_size, seed=seed
    )
    schedule = schedule_batches(training, cited, epochs, recipe.batch_size, seed)
    adapter = train_adapter(schedule, recipe, checkpoint_folder(checkpoints))
    if adapter is None:
        return
    words = [path.name for path in data or []] + [f"--law={name}" for name in law or []]
    named = [("stard", stard), ("claudette", claudette), ("start-from", start_from)]
    named += [("tune-on", path) for path in tune_on or []]
    words += [f"--{n}={p.name}" for n, p in named if p]
    with_text = sum(bool(provision.text) for provision in cited.provisions.values())
    card = ModelCard(
        kind="recommender",
        base_model=base_model,
        base_checksum=base_checksum,
        data=f"{len(training)} clauses and questions, and "
        f"{len(tuning + only_to_tune)} set aside; "
        f"statute text installed for {with_text} provisions",
        command=f"clausewise-finetune recommender {shlex.join([*words, '--output', output.name])} "
        f"--base-model {base_model} --loss {loss} --epochs {epochs} --batch-size {batch_size} "
        f"--held-out {held_out} --seed {seed}",
        config=earlier.config if earlier else UNFITTED.model_dump(),
    )
    if earlier:
        card.command = f"{earlier.command}; then {card.command}"
    # The output stays empty until the end, or a run that stopped here could not be resumed.
    with TemporaryDirectory() as name:
        write_weights(draft := Path(name), adapter)
        write_card(draft, card)
        recommender = load_recommender(draft, choose_device(settings.device), settings.cache_dir)
    with progress_bar():
        examples = others_than(training + tuning + only_to_tune, inherited)
        examples += as_examples(training, recommender.encoder)
        ranking = recommender.ranking
        if any(clause.provisions for clause in tuning + only_to_tune):
            trials = run_trials(recommender.with_examples(examples), tuning + only_to_tune, cited)
            ranking = fit_ranking(trials) or ranking
            card.scores = {f"set_aside_{name}": v for name, v in measure(trials, ranking).items()}
        examples += as_examples(tuning, recommender.encoder)
    write_weights(output, adapter)
    if ranking.with_examples:
        write_examples(output, examples)
    card.config = ranking.model_dump()
    write_card(output, card)
    typer.echo(json.dumps(card.scores))
