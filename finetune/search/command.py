"""`clausewise-finetune search`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.core.settings import settings_from_environment
from finetune.options import Checkpoints, Output, checkpoint_folder, claim_output
from finetune.search.recipe import CUAD_SET_ASIDE, Recipe, RerankerRecipe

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
    start_from: Annotated[
        Path | None, typer.Option(help="Go on from this search, over its own base model.")
    ] = None,
    steps: Annotated[int, typer.Option(min=1)] = Recipe.steps,
    reranker_steps: Annotated[
        int, typer.Option(min=0, help="With 0, the search has no reranker.")
    ] = RerankerRecipe.steps,
    checkpoints: Checkpoints = None,
    seed: int = Recipe.seed,
) -> None:
    """Train the search within a contract. Run the same command again to resume."""
    from assistant.core.model_folder import read_card
    from finetune.search.corpus import gather_corpus
    from finetune.search.search_model import SearchRun, write_search
    from finetune.search.topics import OUR_TOPICS, read_topics

    subjects = read_topics([*sorted(OUR_TOPICS.glob("*.yaml")), *(topics or [])])
    if start_from and base_model == Recipe.base_model:
        base_model = read_card(start_from, "search").base_model
    run = SearchRun(
        Recipe(base_model=base_model, steps=steps, seed=seed),
        RerankerRecipe(steps=reranker_steps, seed=seed),
        start_from,
    )
    claim_output(output)
    corpus = gather_corpus(data, subjects)
    options = [f"--topics {path.name}" for path in topics or []]
    options += [f"--start-from {start_from.name}"] if start_from else []
    options += [f"--base-model {base_model} --steps {steps} --reranker-steps {reranker_steps}"]
    card = run.card(
        data=f"{len(corpus.contracts)} CUAD contracts, ContractNLI's training files, "
        f"{len(corpus.rated)} ACORD queries, and model-written: {len(subjects)} topics, "
        f"{len(corpus.short)} short contracts with their questions, and "
        f"{len(corpus.english)} English and {len(corpus.chinese)} Chinese clauses",
        command=f"clausewise-finetune search {data.name} --output {output.name} "
        f"{' '.join(options)} --seed {seed}",
    )
    if weights := run.train(corpus, checkpoint_folder(checkpoints)):
        write_search(output, weights, card, data)


def evaluate_search(
    data: Data,
    cases: Annotated[
        Path | None, typer.Option(help="A folder of NAME.clean.txt and NAME.expected.json.")
    ] = None,
    untrained: Annotated[
        bool, typer.Option("--untrained", help="Leave out the adapter and the reranker.")
    ] = False,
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
    assistant._models._loaded["reranker"] = None


def _print(name: str, scores: dict[str, float]) -> None:
    typer.echo(f"{name}: {json.dumps(scores)}")
