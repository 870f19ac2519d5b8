"""`clausewise-finetune extractor`."""

import json
import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.core.errors import ClausewiseError
from assistant.core.settings import settings_from_environment
from assistant.extraction.relations import Relation
from finetune.extractor.paper.recipe import PaperRecipe
from finetune.extractor.recipe import Recipe
from finetune.options import Checkpoints, Epochs, HeldOut, Output, checkpoint_folder, claim_output

if TYPE_CHECKING:
    from assistant.core.model_folder import ModelCard
    from finetune.extractor.cuad import LabelledContract

Data = Annotated[Path, typer.Argument(help="Contracts in CUAD's format: .json or .json.gz.")]


class Method(StrEnum):
    OURS = "ours"
    PAPER = "paper"
    PAPER_DISCOVERY = "paper-discovery"


_DAILY_DATA = ", with model-written passages and weak labels for eleven more types"


def train(
    data: Data,
    output: Output,
    base_model: Annotated[
        str | None,
        typer.Option(help="Start from this BERT-style encoder, not from the extractor in use."),
    ] = None,
    method: Annotated[
        Method, typer.Option("--recipe", help="Or ConReader as published: by type, or by example.")
    ] = Method.OURS,
    learning_rate: Annotated[
        float | None, typer.Option(min=0, help="For the paper's recipes. Default: 5e-5.")
    ] = None,
    epochs: Epochs = Recipe.epochs,
    without: Annotated[
        list[Relation] | None, typer.Option(help="Switch off one of ConReader's relations.")
    ] = None,
    fraction: Annotated[
        float, typer.Option(min=0, max=1, help="Share of the training contracts to use.")
    ] = 1.0,
    daily_types: Annotated[
        bool, typer.Option("--daily-types", help="Add weak labels for our eleven further types.")
    ] = False,
    acord: Annotated[Path | None, typer.Option(help="ACORD's zip file, for --daily-types.")] = None,
    held_out: HeldOut = 0.1,
    checkpoints: Checkpoints = None,
    seed: int = Recipe.seed,
) -> None:
    """Train the clause extractor. Run the same command again to resume."""
    from finetune.extractor.cuad import read_cuad, set_aside
    from finetune.extractor.daily_types import add_daily_types, written_contracts
    from finetune.extractor.paper.training import save_and_score, train_paper_model
    from finetune.extractor.training import train_extractor

    if acord and not daily_types:
        raise ClausewiseError("--acord is only used with --daily-types")
    is_ours = method == Method.OURS
    if is_ours and learning_rate is not None:
        raise ClausewiseError("--learning-rate is only used with the paper's recipes")
    if daily_types and not is_ours:
        raise ClausewiseError("--daily-types is not used with the paper's recipes")
    training, tuning = set_aside(read_cuad(data), held_out)
    training = training[: max(1, round(fraction * len(training)))]
    start = base_model or (
        settings_from_environment().extractor if is_ours else PaperRecipe.base_model
    )
    relations = tuple(relation for relation in Relation if relation not in (without or ()))
    rate = PaperRecipe.learning_rate if learning_rate is None else learning_rate
    options = [
        *([] if is_ours else [f"--recipe={method}", f"--learning-rate={rate}"]),
        *([f"--base-model={base_model}"] if base_model else []),
        *(f"--without={relation}" for relation in without or ()),
        *(["--daily-types"] if daily_types else []),
        *([f"--acord={acord.name}"] if acord else []),
        *f"--epochs={epochs} --fraction={fraction} --held-out={held_out} --seed={seed}".split(),
    ]
    card = _card(
        start,
        f"{data.name}: {len(training)} contracts, and {len(tuning)} set aside"
        + _DAILY_DATA * daily_types
        + ", checked against ACORD (The Atticus Project, CC BY 4.0)" * bool(acord),
        shlex.join(["clausewise-finetune", "extractor", data.name, "-o", output.name, *options]),
    )
    claim_output(output)
    if not is_ours:
        by_example = method == Method.PAPER_DISCOVERY
        paper = PaperRecipe(str(start), epochs, relations, by_example, rate, seed=seed)
        trained = train_paper_model(data, training, paper, checkpoint_folder(checkpoints))
        if trained and (scores := save_and_score(trained, output, card, tuning)):
            typer.echo(json.dumps(scores))
        return
    if daily_types:
        # The written passages are all that some types have, so they get two turns an epoch.
        training = [*add_daily_types(training, acord), *written_contracts()]
    recipe = Recipe(start, epochs, relations, seed=seed)
    if scorer := train_extractor(training, recipe, checkpoint_folder(checkpoints)):
        scorer.save(output, card)
        if tuning:
            typer.echo(json.dumps(_calibrate(output, card, tuning, scorer.device)))


def _card(start: Path | str, data: str, command: str) -> "ModelCard":
    """A model that starts from another carries that one's history before its own."""
    from assistant.core.hub import base_model_folder, checksum
    from assistant.core.model_folder import ModelCard, read_card

    if isinstance(start, Path):
        earlier = read_card(start, "extractor")
        base, digest = earlier.base_model, earlier.base_checksum
        data, command = f"{earlier.data}; then {data}", f"{earlier.command}; then {command}"
    else:
        base, digest = start, checksum(base_model_folder(start))
    return ModelCard(
        kind="extractor", base_model=base, base_checksum=digest, data=data, command=command
    )


def _calibrate(
    folder: Path, card: "ModelCard", tuning: list["LabelledContract"], device: str
) -> dict[str, float]:
    """Calibrate and score what was stored, rounding and all."""
    from assistant.extraction.scorer import ClauseScorer
    from finetune.extractor.calibration import fit_calibration
    from finetune.extractor.cuad import with_type_names
    from finetune.extractor.metrics import cuad_scores
    from finetune.extractor.prediction import as_predictions, tracked

    scorer = ClauseScorer.load(folder, device)
    tuning = with_type_names(tuning, scorer.model.types)
    shortlists = [scorer.shortlists(c.text, *c.structure()) for c in tracked(tuning)]
    if fitted := fit_calibration(tuning, shortlists):
        scorer.calibration = fitted
    scores = cuad_scores(
        tuning, list(map(as_predictions, tuning, map(scorer.calibrate, shortlists)))
    )
    card.scores = {f"set_aside_{name}": score for name, score in scores.items()}
    scorer.save_card(folder, card)
    return scores
