"""Load or save a trained extractor, and score every candidate clause in a text with it."""

import json
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedTokenizerBase

from assistant.contract.parts import Definition, Span
from assistant.core.devices import has_fast_bf16
from assistant.core.model_folder import (
    ModelCard,
    read_card,
    read_weights,
    write_card,
    write_weights,
)
from assistant.extraction.calibration import Calibration, describe
from assistant.extraction.clauses import Candidate
from assistant.extraction.glossary import Glossary
from assistant.extraction.model import ExtractorModel
from assistant.extraction.reading import Reading, read_segments
from assistant.extraction.relations import Relation
from assistant.extraction.segments import segment_contract
from assistant.extraction.shortlist import shortlist
from assistant.extraction.word_head import WordHead

CANDIDATES_PER_TYPE = 20
_VOCABULARY = "words.json"


class _Config(BaseModel):
    types: list[str]
    phrase_types: list[str]
    relations: list[Relation] = []
    calibration: Calibration = Calibration()


class Shortlisted(NamedTuple):
    """One type's candidates before calibration, with a row of features for each."""

    candidates: list[Candidate]
    features: NDArray[np.float64]


class ClauseScorer:
    def __init__(
        self,
        model: ExtractorModel,
        words: WordHead,
        tokenizer: PreTrainedTokenizerBase,
        device: str,
        calibration: Calibration | None = None,
    ) -> None:
        self.model = model.to(device).eval()
        self.words = words
        self.tokenizer = tokenizer
        self.device = device
        self.calibration = calibration or Calibration()
        self._stored = torch.nn.ModuleDict({"model": model, "words": words})
        # A fast tokenizer can't be shared between threads, and the chat page uses several.
        self._lock = Lock()

    @classmethod
    def load(cls, folder: Path, device: str, *, to_train: bool = False) -> "ClauseScorer":
        config = _Config.model_validate(read_card(folder, "extractor").config)
        weights = read_weights(folder)
        encoder = AutoModel.from_config(AutoConfig.from_pretrained(folder))
        model = ExtractorModel(encoder, config.types, config.phrase_types, config.relations)
        words = WordHead(json.loads((folder / _VOCABULARY).read_bytes()), len(config.types))
        tokenizer = AutoTokenizer.from_pretrained(folder)
        scorer = cls(model, words, tokenizer, device, config.calibration)
        scorer._stored.load_state_dict(weights)
        if has_fast_bf16(device) and not to_train:
            encoder.bfloat16()
        return scorer

    def save(self, folder: Path, card: ModelCard) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.model.encoder.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        (folder / _VOCABULARY).write_text(json.dumps(self.words.vocabulary), encoding="utf-8")
        write_weights(folder, self._stored.state_dict())
        self.save_card(folder, card)

    def save_card(self, folder: Path, card: ModelCard) -> None:
        config = _Config(
            types=self.model.types,
            phrase_types=self.model.phrase_types,
            relations=self.model.relations,
            calibration=self.calibration,
        )
        write_card(folder, card.model_copy(update={"config": config.model_dump(mode="json")}))

    def score(
        self, text: str, sentences: Sequence[Span], definitions: Sequence[Definition] = ()
    ) -> dict[str, list[Candidate]]:
        """Return each type's most probable candidates, best first, no two alike."""
        return self.calibrate(self.shortlists(text, sentences, definitions))

    def calibrate(self, shortlists: dict[str, Shortlisted]) -> dict[str, list[Candidate]]:
        scored = {}
        for name, (candidates, features) in shortlists.items():
            chances = self.calibration.chances(features, name)
            ranked = [c._replace(probability=p) for c, p in zip(candidates, chances, strict=True)]
            scored[name] = sorted(ranked, key=lambda c: -c.probability)[:CANDIDATES_PER_TYPE]
        return scored

    def shortlists(
        self, text: str, sentences: Sequence[Span], definitions: Sequence[Definition] = ()
    ) -> dict[str, Shortlisted]:
        reading = self._read(text, sentences, definitions)
        logits = self.words([text[start:end] for start, end in reading.sentences], reading.logits)
        found = {}
        for column, name in enumerate(self.model.types):
            best = shortlist(text, reading, logits[:, column], name)
            candidates = [
                Candidate(0.0, p.start, p.end, reading.attended[p.sentence]) for p in best
            ]
            votes = logits[:, column].numpy(), reading.logits[:, column].numpy()
            features = describe(best, name in self.model.phrase_types, *votes)
            found[name] = Shortlisted(candidates, features)
        return found

    def _read(
        self, text: str, sentences: Sequence[Span], definitions: Sequence[Definition]
    ) -> Reading:
        glossary = Glossary(text, definitions)
        with self._lock:
            segments = segment_contract(text, sentences, self.tokenizer)
            definition_ids = glossary.token_ids(self.tokenizer)
        with torch.autocast(self.device, torch.bfloat16, enabled=has_fast_bf16(self.device)):
            return read_segments(self.model, segments, glossary, definition_ids)
