"""`clausewise-finetune search`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.core.settings import settings_from_environment
from finetune.options import Checkpoints, Output, checkpoint_folder, claim_output
from finetune.search.recipe import CUAD_SET_ASIDE, Recipe

if TYPE_CHECKING:
    from assistant.assistant import Assistant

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
    from assistant.core.search_folder import load_search
    from finetune.search.calibration import calibrate
    from finetune.search.corpus import gather_corpus
    from finetune.search.lessons import draw_lessons
    from finetune.search.topics import OUR_TOPICS, read_topics
    from finetune.search.training import train_adapter
    from finetune.trainer import training_device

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
    # The signals are weighed once the adapter is saved, so that a failure here loses nothing.
    model = load_search(output, training_device())
    card.config = calibrate(model, data).model_dump()
    write_card(output, card)


def evaluate_search(
    data: Data,
    cases: Annotated[
        Path | None, typer.Option(help="A folder of NAME.clean.txt and NAME.expected.json.")
    ] = None,
    untrained: Annotated[bool, typer.Option("--untrained", help="Leave out the adapter.")] = False,
) -> None:
    """Score the search, and the planner with no server, on questions and statements."""
    from finetune.search.evaluation import case_trials, measure_planner, measure_search, read_ndas
    from finetune.search.trials import TEST_QUESTIONS, question_trials, statement_trials

    assistant = _with_no_server()
    if untrained:
        _leave_out_adapter(assistant)
    ours = question_trials(TEST_QUESTIONS, data)
    sets = {
        "English contracts": [trial for trial in ours if trial.contract.language == "en"],
        "Chinese contract": [trial for trial in ours if trial.contract.language == "zh"],
    } | ({"cases": case_trials(cases)} if cases else {})
    for name, trials in sets.items():
        _print(name, measure_search(assistant, trials) | measure_planner(assistant, trials))
    statements = statement_trials(read_ndas(data / "contract-nli" / "dev.json.gz"))
    _print("ContractNLI dev", measure_search(assistant, statements))


def evaluate_discovery(
    data: Data,
    contracts: Annotated[
        int | None, typer.Option(min=5, help="Use only this many of CUAD's test contracts.")
    ] = None,
    contract_discovery: Annotated[
        Path | None, typer.Option(help="A folder of in.tsv, expected.tsv and reference.tsv.xz.")
    ] = None,
) -> None:
    """Score finding clauses by example and by description."""
    from assistant.extraction.described import chinese_types
    from finetune.extractor.cuad import read_cuad, set_aside
    from finetune.search import trials
    from finetune.search.contract_discovery import read_contract_discovery
    from finetune.search.discovery import measure_episodes, measure_examples, measure_types
    from finetune.search.evaluation import read_ndas

    assistant = _with_no_server()
    if contract_discovery:
        episodes = read_contract_discovery(contract_discovery)
        _print("Contract Discovery", measure_episodes(assistant, episodes))
    # Setting all of them aside puts them in an order that has nothing to do with their content.
    test = trials.as_contracts(set_aside(read_cuad(data / "cuad/test.json.gz"), 1)[1][:contracts])
    _, aside = set_aside(read_cuad(data / "cuad" / "train.json.gz"), CUAD_SET_ASIDE)
    for count in (0, 3):
        types = trials.held_out_types(trials.as_contracts(aside), count)
        _print(f"Held-out types, {count} examples", measure_types(assistant, test, types))
    _print("CUAD by example", measure_examples(assistant, trials.example_trials(test)))
    ndas = read_ndas(data / "contract-nli" / "dev.json.gz")
    _print("ContractNLI dev by example", measure_examples(assistant, trials.example_trials(ndas)))
    _print("Chinese types", measure_types(assistant, trials.chinese(data), chinese_types()))


def _with_no_server() -> "Assistant":
    from assistant.assistant import Assistant

    update = {"llm_url": None, "llm_model": None}
    return Assistant(settings_from_environment().model_copy(update=update))


def _leave_out_adapter(assistant: "Assistant") -> None:
    from assistant.core.hub import base_model_folder
    from assistant.core.model_folder import read_card
    from assistant.core.search_folder import load_untrained
    from finetune.trainer import training_device

    base = base_model_folder(read_card(assistant.settings.search, "search").base_model)
    assistant._models._loaded["search model"] = load_untrained(base, training_device())


def _print(name: str, scores: dict[str, float]) -> None:
    typer.echo(f"{name}: {json.dumps(scores)}")
