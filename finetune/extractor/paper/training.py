"""Train a model of the paper's recipe, save it, and score it on the contracts set aside."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from transformers import set_seed

from assistant.core.errors import ClausewiseError
from assistant.core.model_folder import ModelCard, record_scores
from assistant.extraction.paper.model import PaperModel
from assistant.extraction.paper.scorer import KIND, PaperScorer
from assistant.extraction.paper.segments import TokenisedContract, query_tokens
from finetune.extractor.cuad import LabelledContract, with_type_names
from finetune.extractor.metrics import cuad_scores
from finetune.extractor.paper.objective import PaperObjective
from finetune.extractor.paper.queries import by_example, by_type, read_questions
from finetune.extractor.paper.recipe import PaperRecipe
from finetune.extractor.paper.schedule import Lesson, Task, epoch_batches
from finetune.extractor.prediction import predict_all
from finetune.extractor.training import load_encoder
from finetune.trainer import train_on_schedule


def train_paper_model(
    data: Path, contracts: list[LabelledContract], recipe: PaperRecipe, checkpoints: Path
) -> PaperScorer | None:
    """Returns None in all but the first of several processes."""
    set_seed(recipe.seed)
    choose = random.Random(recipe.seed)
    contracts = with_type_names(contracts, ())
    types = list(dict.fromkeys(name for contract in contracts for name in contract.clauses))
    if recipe.by_example:
        queries = list(by_example(contracts, choose))
    else:
        queries = by_type(contracts, read_questions(data, types))
    # A type is asked for as it last was in training: by its question, or by one of its examples.
    asked = {query.type: query.text for query in queries}

    encoder, tokenizer = load_encoder(recipe.base_model)
    tokenised = [TokenisedContract(c.text, c.structure()[1], tokenizer) for c in contracts]
    tasks = [
        Task(
            number,
            tokenised[number],
            list(asked).index(name),
            query_tokens(text, recipe.query_tokens, tokenizer),
            [tokenised[number].tokens_of(span) for span in contracts[number].clauses[name]],
        )
        for number, name, text in queries
    ]
    schedule = [
        batch
        for _ in range(recipe.epochs)
        for batch in epoch_batches(tasks, recipe.batch_size, choose)
    ]
    if not schedule:
        wanted = "two contracts with a clause of one type" if recipe.by_example else "a clause"
        raise ClausewiseError(f"there is nothing to train on: this recipe needs {wanted}")

    model = PaperModel(encoder, list(asked), recipe.relations)
    groups = [{"params": list(model.parameters()), "lr": recipe.learning_rate}]
    identity = recipe, contracts, asked
    if not train_on_schedule(
        PaperObjective(model), schedule, _join, groups, checkpoints, identity, recipe.seed
    ):
        return None
    return PaperScorer(model, asked, recipe.query_tokens, tokenizer, encoder.device.type)


def save_and_score(
    trained: PaperScorer, folder: Path, card: ModelCard, tuning: list[LabelledContract]
) -> Mapping[str, float]:
    """The scores are of what was stored, rounding and all."""
    trained.save(folder, card)
    if not tuning:
        return {}
    scorer = PaperScorer.load(folder, trained.device)
    tuning = with_type_names(tuning, scorer.model.types)
    scores = cuad_scores(tuning, predict_all(scorer, tuning))
    record_scores(folder, KIND, {f"set_aside_{name}": score for name, score in scores.items()})
    return scores


def _join(batches: Sequence[Sequence[Lesson]]) -> dict[str, list[Lesson]]:
    return {"lessons": [lesson for batch in batches for lesson in batch]}
