"""Load or save a model of the paper's recipe, and read a contract once for each query with it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Lock

import torch
from pydantic import BaseModel
from torch import Tensor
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
from assistant.core.progress import track
from assistant.extraction.clauses import Candidate
from assistant.extraction.paper.model import SEGMENTS_AT_ONCE, PaperModel
from assistant.extraction.paper.segments import TokenisedContract, query_tokens
from assistant.extraction.relations import Relation

KIND = "paper-extractor"
_TOP = 20
_QUERIES = "queries.json"


class _Queries(BaseModel):
    by_type: dict[str, str]
    most_tokens: int


class _Config(BaseModel):
    relations: list[Relation]


def holds_paper_model(folder: Path) -> bool:
    return (folder / _QUERIES).is_file()


class PaperScorer:
    def __init__(
        self,
        model: PaperModel,
        queries: Mapping[str, str],
        most_query_tokens: int,
        tokenizer: PreTrainedTokenizerBase,
        device: str,
    ) -> None:
        self.model = model.to(device).eval()
        self.tokenizer = tokenizer
        self.device = device
        self._queries = _Queries(by_type=dict(queries), most_tokens=most_query_tokens)
        self._query_ids = {
            name: query_tokens(query, most_query_tokens, tokenizer)
            for name, query in queries.items()
        }
        # A fast tokenizer can't be shared between threads, and the chat page uses several.
        self._lock = Lock()

    @classmethod
    def load(cls, folder: Path, device: str) -> "PaperScorer":
        config = _Config.model_validate(read_card(folder, KIND).config)
        queries = _Queries.model_validate_json((folder / _QUERIES).read_bytes())
        encoder = AutoModel.from_config(AutoConfig.from_pretrained(folder))
        model = PaperModel(encoder, list(queries.by_type), config.relations)
        model.load_state_dict(read_weights(folder))
        if has_fast_bf16(device):
            encoder.bfloat16()
        tokenizer = AutoTokenizer.from_pretrained(folder)
        return cls(model, queries.by_type, queries.most_tokens, tokenizer, device)

    def save(self, folder: Path, card: ModelCard) -> None:
        self.model.encoder.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        (folder / _QUERIES).write_text(self._queries.model_dump_json(indent=2), encoding="utf-8")
        write_weights(folder, self.model.state_dict())
        config = _Config(relations=self.model.relations).model_dump(mode="json")
        write_card(folder, card.model_copy(update={"kind": KIND, "config": config}))

    @torch.inference_mode()
    def score(
        self, text: str, sentences: Sequence[Span], definitions: Sequence[Definition] = ()
    ) -> dict[str, list[Candidate]]:
        """Each type's 20 likeliest spans (section 2.5). They may overlap, and ignore sentences."""
        with self._lock:
            contract = TokenisedContract(text, definitions, self.tokenizer)
        found = {}
        with torch.autocast(self.device, torch.bfloat16, enabled=has_fast_bf16(self.device)):
            bucket = self.model.encode_definitions(contract, range(len(contract.definition_ids)))
            for name, query in track(self._query_ids.items(), "Extracting clauses"):
                by_words: dict[str, Candidate] = {}
                for span in sorted(self._spans(contract, query, bucket), reverse=True):
                    by_words.setdefault(text[span.start : span.end], span)
                found[name] = list(by_words.values())[:_TOP]
        return found

    def _spans(
        self, contract: TokenisedContract, query: Sequence[int], definitions: Tensor
    ) -> Iterator[Candidate]:
        if not (segments := contract.segments(len(query))):
            return
        encoded = self.model.encode_segments(contract, query, range(len(segments)), definitions)
        for offset in range(0, len(encoded), SEGMENTS_AT_ONCE):
            batch = encoded[offset : offset + SEGMENTS_AT_ONCE]
            chances = self.model(batch).log_probabilities.exp().cpu()
            for own, both in zip(batch, chances, strict=True):
                tokens = segments[own.row]
                starts, ends = both[:, own.lead : own.lead + len(tokens)]
                firsts, lasts = torch.triu_indices(len(tokens), len(tokens))
                products = starts[firsts] * ends[lasts]
                for chance, best in zip(*products.topk(min(_TOP, len(products))), strict=True):
                    span = contract.span_of(tokens[int(firsts[best]) : int(lasts[best]) + 1])
                    yield Candidate(float(chance), *span)
