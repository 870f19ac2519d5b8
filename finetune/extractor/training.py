"""Train the clause extractor on contracts in CUAD's format."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import (
    AutoConfig,
    AutoModel,
    AutoTokenizer,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    set_seed,
)

from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder
from assistant.extraction.model import ExtractorModel
from assistant.extraction.scorer import ClauseScorer
from finetune.extractor.cuad import LabelledContract, with_type_names
from finetune.extractor.examples import Example, make_examples
from finetune.extractor.objective import Masking, Objective
from finetune.extractor.recipe import NAMES_AND_DATES, Recipe
from finetune.extractor.schedule import schedule_batches
from finetune.extractor.word_head import extend_word_head, fit_word_head
from finetune.trainer import train_on_schedule, training_device

# In characters, about 200 contracts' worth: a count would take each lone passage for a contract.
_ENOUGH_FOR_A_VOCABULARY = 10_000_000


def train_extractor(
    contracts: list[LabelledContract], recipe: Recipe, checkpoints: Path
) -> ClauseScorer | None:
    """Returns None in all but the first of several processes."""
    set_seed(recipe.seed)
    if isinstance(recipe.start, Path):
        start = ClauseScorer.load(recipe.start, "cpu", to_train=True)
        encoder, tokenizer = copy.deepcopy(start.model.encoder), start.tokenizer
    else:
        start, (encoder, tokenizer) = None, load_encoder(recipe.start)
    inherited = start.model.types if start else []
    contracts = with_type_names(contracts, inherited)
    asked = list(dict.fromkeys(name for contract in contracts for name in contract.clauses))
    types = list(dict.fromkeys([*inherited, *asked]))
    model = ExtractorModel(encoder, types, NAMES_AND_DATES, recipe.relations)
    if start:
        _inherit(model, start.model)
    # Half of a small encoder's weights, and a few hundred contracts barely move them.
    encoder.get_input_embeddings().requires_grad_(False)

    examples = make_examples(contracts, tokenizer, types, NAMES_AND_DATES)
    if not any(example.clauses for example in examples):
        raise ClausewiseError("the contracts left to train on have no labelled clause")
    # Types that the data says nothing of would be forgotten, so the old model teaches them.
    teacher = start if len(asked) < len(types) else None
    objective = Objective(
        model,
        Masking(tokenizer.mask_token_id, recipe.masked_tokens),
        teacher.model.to(training_device()) if teacher else None,
    )
    schedule = schedule_batches(examples, recipe)
    groups, identity = _parameter_groups(model, recipe), (recipe, contracts)
    if not train_on_schedule(
        objective, schedule, _join, groups, checkpoints, identity, recipe.seed
    ):
        return None
    if start and (teacher or sum(len(c.text) for c in contracts) < _ENOUGH_FOR_A_VOCABULARY):
        words = extend_word_head(start.words, examples, types, NAMES_AND_DATES)
    else:
        words = fit_word_head(examples, types, NAMES_AND_DATES)
    calibration = start.calibration if start else None
    return ClauseScorer(model, words, tokenizer, encoder.device.type, calibration)


def load_encoder(name: str) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    base = base_model_folder(name)
    tokenizer = AutoTokenizer.from_pretrained(base)
    if None in (tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.mask_token_id):
        raise ClausewiseError(f"{name}: the extractor needs a BERT-style encoder")
    config = AutoConfig.from_pretrained(base)
    # Attention dropout is a large part of a step's work on a CPU.
    config.attention_probs_dropout_prob = 0.0
    return AutoModel.from_pretrained(base, config=config, dtype="float32"), tokenizer


@torch.no_grad()
def _inherit(model: ExtractorModel, trained: ExtractorModel) -> None:
    """New types come last, so the trained rows of each weight are its first."""
    weights = model.state_dict()
    for name, weight in trained.state_dict().items():
        if name in weights:
            weights[name][: len(weight)] = weight


def _parameter_groups(model: ExtractorModel, recipe: Recipe) -> list[dict[str, Any]]:
    def rate(name: str) -> float:
        if name.startswith("encoder."):
            return recipe.encoder_learning_rate * recipe.pace
        if name.startswith(("aggregator.fusion.", "memory.")):
            return recipe.aggregator_learning_rate
        return recipe.head_learning_rate * recipe.pace

    by_rate: dict[float, list[torch.Tensor]] = {}
    for name, parameter in model.named_parameters():
        by_rate.setdefault(rate(name), []).append(parameter)
    return [{"params": parameters, "lr": lr} for lr, parameters in by_rate.items()]


def _join(batches: Sequence[Sequence[Example]]) -> dict[str, list[Example]]:
    return {"examples": [example for batch in batches for example in batch]}
