"""`clausewise-finetune search`."""

from pathlib import Path
from typing import Annotated

import typer

from finetune.options import Checkpoints, Output, checkpoint_folder, claim_output
from finetune.search.recipe import Recipe

Data = Annotated[
    Path, typer.Argument(help="The folder that holds cuad/, contract-nli/ and acord/.")
]


def train(
    data: Data,
    output: Output,
    topics: Annotated[
        list[Path] | None, typer.Option(help="Your own questions and clauses, beside ours.")
    ] = None,
    base_model: Annotated[str, typer.Option(help="Any Hugging Face encoder.")] = Recipe.base_model,
    steps: Annotated[int, typer.Option(min=1)] = Recipe.steps,
    checkpoints: Checkpoints = None,
    seed: int = Recipe.seed,
) -> None:
    """Train the search within a contract. Run the same command again to resume."""
    from assistant.core.hub import base_model_folder, checksum
    from assistant.core.model_folder import ModelCard, write_card, write_weights
    from finetune.search.corpus import gather_corpus
    from finetune.search.lessons import draw_lessons
    from finetune.search.topics import OUR_TOPICS, read_topics
    from finetune.search.training import train_adapter

    subjects = read_topics([*sorted(OUR_TOPICS.glob("*.yaml")), *(topics or [])])
    claim_output(output)
    corpus = gather_corpus(data, subjects)
    recipe = Recipe(base_model=base_model, steps=steps, seed=seed)
    lessons = draw_lessons(corpus, steps, seed)
    adapter = train_adapter(lessons, recipe, checkpoint_folder(checkpoints))
    if adapter is None:
        return
    own = "".join(f" --topics {path.name}" for path in topics or [])
    card = ModelCard(
        kind="search",
        base_model=base_model,
        base_checksum=checksum(base_model_folder(base_model)),
        data=f"{len(corpus.contracts)} CUAD contracts, ContractNLI's training files, "
        f"{len(corpus.rated)} ACORD queries, {len(subjects)} topics, and "
        f"{len(corpus.english)} English and {len(corpus.chinese)} Chinese model-written clauses",
        command=f"clausewise-finetune search {data.name} --output {output.name}{own} "
        f"--base-model {base_model} --steps {steps} --seed {seed}",
    )
    write_weights(output, adapter)
    write_card(output, card)
