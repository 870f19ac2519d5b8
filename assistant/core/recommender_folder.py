"""A recommender's model folder: an adapter over a base model, its examples, and its ranking."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from pydantic import TypeAdapter

from assistant.core.devices import has_fast_bf16
from assistant.core.errors import ClausewiseError
from assistant.core.hub import base_model_folder, checksum
from assistant.core.model_folder import read_card, read_weights, write_weights
from assistant.core.output_files import replacing
from assistant.core.progress import report
from retrievers.encoder import Encoder
from retrievers.examples import Cited, Example
from retrievers.ranking import Ranking
from retrievers.recommender import Recommender

_CITATIONS = "citations.json"
_CITATION_LISTS = TypeAdapter(list[tuple[Cited, ...]])


def load_recommender(
    folder: Path, device: str, cache: Path, chroma_url: str | None = None
) -> Recommender:
    card = read_card(folder, "recommender")
    base = base_model_folder(card.base_model)
    if checksum(base) != card.base_checksum:
        raise ClausewiseError(
            f"{card.base_model} has changed since the adapter in {folder} was trained on it"
        )
    encoder = Encoder(base, device)
    weights = read_weights(folder)
    encoder.adapt(weights)
    # Cosines in the two precisions agree within 0.002, so one index serves both.
    if has_fast_bf16(device):
        encoder.use_bf16()
    ranking = Ranking.model_validate(card.config)
    key = card.base_checksum + checksum(folder)
    examples = read_examples(folder, weights)
    return Recommender(encoder, key, ranking, cache / "law-index", chroma_url, report, examples)


def load_untrained(folder: Path, device: str, cache: Path) -> Recommender:
    """The folder's base model alone, ranking by cosine: what training is measured against."""
    card = read_card(folder, "recommender")
    encoder = Encoder(base_model_folder(card.base_model), device)
    ranking = Ranking(cosine=1, attention=0, keywords=0)
    return Recommender(encoder, card.base_checksum, ranking, cache / "law-index", None, report)


def read_examples(folder: Path, weights: Mapping[str, torch.Tensor]) -> list[Example]:
    if "examples.vectors" not in weights:
        return []
    vectors = weights["examples.vectors"].numpy()
    terms = np.split(weights["examples.terms"].numpy(), weights["examples.term_ends"].numpy()[:-1])
    try:
        citations = _CITATION_LISTS.validate_json((folder / _CITATIONS).read_bytes())
        return [Example(*parts) for parts in zip(vectors, terms, citations, strict=True)]
    except (OSError, ValueError) as error:
        raise ClausewiseError(f"{folder / _CITATIONS}: missing or damaged") from error


def write_examples(folder: Path, examples: Sequence[Example]) -> None:
    """Add them to the adapter that the folder already holds."""
    arrays = {
        "examples.vectors": np.stack([example.vector for example in examples]),
        "examples.terms": np.concatenate([example.terms for example in examples]),
        "examples.term_ends": np.cumsum([len(example.terms) for example in examples]),
    }
    with replacing(folder / _CITATIONS) as stream:
        stream.write(_CITATION_LISTS.dump_json([example.cited for example in examples]))
    added = {name: torch.from_numpy(array) for name, array in arrays.items()}
    write_weights(folder, read_weights(folder) | added)
