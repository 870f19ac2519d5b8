"""Build the reranker from a search model's folder, where its adapter lies beside the encoder's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import expit, logit
from torch import Tensor

from assistant.core.devices import has_fast_bf16
from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import read_card, read_weights
from retrievers.reranker import Reranker

PREFIX = "reranker."
"""Of its weights' names."""
SIGNALS = ("search", "reranker", "length")


class Reranking(BaseModel):
    """Its base model, and a logistic regression from `SIGNALS` to the chance of an answer."""

    base_model: str
    base_checksum: str
    search: float = 0.5
    reranker: float = 0.5
    length: float = -1
    bias: float = 0


@dataclass(frozen=True, eq=False)
class AnswerModel:
    reranker: Reranker
    reranking: Reranking

    def signals(
        self, question: str, passages: Sequence[str], chances: Sequence[float], length: float
    ) -> NDArray[np.float64]:
        """`chances` are the search's. `length` is the contract's, as a multiple of the usual."""
        lengths = np.full(len(passages), np.log(length))
        return np.stack([logit(chances), self.reranker.scores(question, passages), lengths], axis=1)

    def probabilities(self, signals: NDArray[np.float64]) -> NDArray[np.float64]:
        weights = [getattr(self.reranking, name) for name in SIGNALS]
        return np.asarray(expit(signals @ weights + self.reranking.bias))


def split_adapters(weights: Mapping[str, Tensor]) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The encoder's, and the reranker's."""
    return (
        {name: weight for name, weight in weights.items() if not name.startswith(PREFIX)},
        {n.removeprefix(PREFIX): weight for n, weight in weights.items() if n.startswith(PREFIX)},
    )


def load_reranker(folder: Path, device: str) -> AnswerModel | None:
    """None where the search was trained without one."""
    if not (config := read_card(folder, "search").config.get("reranking")):
        return None
    reranking = Reranking.model_validate(config)
    base = base_model_folder(reranking.base_model)
    if checksum(base) != reranking.base_checksum:
        raise ClausewiseError(
            f"{reranking.base_model} has changed since the adapter in {folder} was trained on it"
        )
    reranker = Reranker(base, device)
    reranker.adapt(split_adapters(read_weights(folder))[1])
    if has_fast_bf16(device):
        reranker.use_bf16()
    return AnswerModel(reranker, reranking)
