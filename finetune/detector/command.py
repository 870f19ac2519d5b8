"""`clausewise-finetune detector`."""

import json
import random
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.errors import ClausewiseError
from assistant.core.settings import settings_from_environment
from finetune.detector.recipe import RECIPES, Architecture, Recipe
from finetune.options import Checkpoints, HeldOut, Output, checkpoint_folder, claim_output
from finetune.recommender.command import Law


def train(
    output: Output,
    data: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Labelled clauses: .jsonl, or ProvData's .json or .csv. Default: ours."
        ),
    ] = None,
    law: Law = None,
    architecture: Annotated[
        Architecture, typer.Option(help="An adapter over an NLI model, or ProvBench's detector.")
    ] = Architecture.NLI,
    statements: Annotated[
        list[Path] | None,
        typer.Option(help="Clauses labelled with statements. Default: ours, with our clauses."),
    ] = None,
    contract_nli: Annotated[Path | None, typer.Option(help="ContractNLI's pairs, as CSV.")] = None,
    claudette: Annotated[Path | None, typer.Option(help="CLAUDETTE's sentences.")] = None,
    cuad: Annotated[Path | None, typer.Option(help="CUAD's training file.")] = None,
    exclude: Annotated[
        list[Path] | None, typer.Option(help="Labelled test clauses, to keep out of training.")
    ] = None,
    base_model: Annotated[
        str | None, typer.Option(help="An NLI model; for attention, any BERT-style encoder.")
    ] = None,
    start_from: Annotated[
        Path | None, typer.Option(help="Go on from this adapter, over its own base model.")
    ] = None,
    keep: Annotated[
        float, typer.Option(min=0, max=1, help="Average in this share of that earlier adapter.")
    ] = 0.0,
    clause_share: Annotated[
        float, typer.Option(min=0, max=1, help="The share of the clauses that an epoch draws.")
    ] = 1.0,
    rivals: Annotated[
        int, typer.Option(min=0, help="Lessons a lawful clause gets from rules it is paired with.")
    ] = 0,
    epochs: Annotated[int | None, typer.Option(min=1)] = None,
    batch_tokens: Annotated[
        int, typer.Option(min=1, help="Tokens in a batch. A GPU wants several thousand.")
    ] = Recipe.batch_tokens,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Shorten the run to this.")] = None,
    held_out: HeldOut = 0.1,
    checkpoints: Checkpoints = None,
    seed: int = 0,
) -> None:
    """Train the conflict detector. Run the same command again to resume."""
    public = {"contract-nli": contract_nli, "claudette": claudette, "cuad": cuad}
    for_an_adapter = [statements, *public.values(), start_from, clause_share < 1, rivals]
    if architecture == Architecture.ATTENTION and any(for_an_adapter):
        raise ClausewiseError(
            "the attention detector is trained afresh, on all the labelled clauses and nothing else"
        )

    if keep and not start_from:
        raise ClausewiseError("--keep needs --start-from")

    from assistant.core.hub import base_model_folder, checksum
    from assistant.core.model_folder import (
        ModelCard,
        read_card,
        read_weights,
        write_card,
        write_weights,
    )
    from assistant.review.models import Models
    from finetune.data.clause_files import OUR_CLAUSES, read_clause_files
    from finetune.data.labelled_clauses import set_aside
    from finetune.detector.attention_training import train_attention
    from finetune.detector.calibration import score_folder
    from finetune.detector.cited_pairs import cited_pairs
    from finetune.detector.lessons import KeptOut
    from finetune.detector.rivals import Rivals
    from finetune.detector.sources import Sources
    from finetune.detector.statement_files import OUR_STATEMENTS, read_statement_files
    from finetune.detector.training import train_adapter
    from finetune.recommender.law import CitedLaw
    from retrievers.library import Library

    usual = RECIPES[architecture]
    earlier = read_card(start_from, "detector") if start_from else None
    if earlier and earlier.config.get("architecture") == Architecture.ATTENTION:
        raise ClausewiseError(f"{start_from} holds an attention detector, not an adapter")
    base_model = base_model or (earlier or usual).base_model
    if earlier and earlier.base_checksum != checksum(base_model_folder(base_model)):
        raise ClausewiseError(f"{start_from} was not trained over these weights of {base_model}")
    epochs = epochs or usual.epochs
    recipe = replace(usual, base_model=base_model, epochs=epochs, seed=seed, start_from=start_from)
    recipe = replace(recipe, batch_tokens=batch_tokens)
    settings = settings_from_environment()
    library = Library(settings.law_dir)
    files = read_clause_files(data or sorted(OUR_CLAUSES.glob("*.jsonl")))
    cited = CitedLaw(library, files, law or ())
    kept_out = KeptOut(test.clause for test in read_clause_files(exclude or []).clauses)
    training, tuning = set_aside([cited.complete(clause) for clause in files.clauses], held_out)
    training = [clause for clause in training if clause.clause not in kept_out]
    pairs = list(cited_pairs(training, cited))
    if len({pair.conflict for pair in pairs}) < 2:
        raise ClausewiseError("the detector needs clauses with each conflict label, 0 and 1")

    if architecture == Architecture.ATTENTION:
        claim_output(output)
        described = f"{len(pairs)} pairs of a clause and a provision"
        weights = train_attention(pairs, recipe, checkpoint_folder(checkpoints), max_steps)
    else:
        ours = [] if data else sorted(OUR_STATEMENTS.glob("*.jsonl"))
        stated, _ = read_statement_files(statements or ours, held_out)
        sources = Sources(
            library, cited, training, kept_out, stated, contract_nli, claudette, cuad, clause_share
        )
        if rivals:
            recommender = Models(settings).recommender
            sources = replace(sources, rivals=Rivals(training, cited, recommender, rivals))
        generator = random.Random(seed)
        draws = [sources.draw(generator) for _ in range(recipe.epochs)]
        claim_output(output)
        described = "lessons an epoch: " + ", ".join(
            f"{len(lessons)} from {name}" for name, lessons in draws[0].items() if lessons
        )
        schedule = [[lesson for part in draw.values() for lesson in part] for draw in draws]
        weights = train_adapter(schedule, recipe, checkpoint_folder(checkpoints), max_steps)
    if weights is None:
        return
    if start_from:
        before = read_weights(start_from)
        weights = {name: w.lerp(before[name].to(w), keep) for name, w in weights.items()}

    words = [path.name for path in data or []] + [f"--law={name}" for name in law or []]
    words += [f"--statements={path.name}" for path in statements or []]
    words += [f"--{name}={path.name}" for name, path in public.items() if path]
    words += [f"--exclude={path.name}" for path in exclude or []]
    words += [f"--start-from={start_from.name}"] if start_from else []
    words += [f"--keep={keep}"] if keep else []
    words += [f"--clause-share={clause_share}"] if clause_share < 1 else []
    words += [f"--rivals={rivals}"] if rivals else []
    words += [f"--batch-tokens={batch_tokens}"] if batch_tokens != usual.batch_tokens else []
    words += [f"--max-steps={max_steps}"] if max_steps else []
    card = ModelCard(
        kind="detector",
        base_model=recipe.base_model,
        base_checksum=checksum(base_model_folder(recipe.base_model)),
        data=f"{len(training)} clauses, and {len(tuning)} set aside; {described}",
        command=f"clausewise-finetune detector {shlex.join([*words, '--output', output.name])} "
        f"--architecture {architecture} --base-model {recipe.base_model} "
        f"--epochs {recipe.epochs} --held-out {held_out} --seed {seed}",
        config={"architecture": architecture.value},
    )
    if earlier:
        card.data += f". Before that: {earlier.data}"
        card.command = f"{earlier.command} && {card.command}"
    write_weights(output, weights)
    write_card(output, card)
    typer.echo(json.dumps(score_folder(output, list(cited_pairs(tuning, cited)))))
