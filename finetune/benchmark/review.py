"""A whole review: its memory, its stages, and the questions that follow it."""

import gc
import resource
import statistics
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from sentence_transformers import SentenceTransformer

from assistant.assistant import Assistant
from assistant.conflict.cross_encoder import CrossEncoder
from assistant.contract.contract import Contract
from assistant.core.settings import Settings
from assistant.extraction.model import ExtractorModel
from assistant.review import law_check, pipeline
from assistant.review.clause_finder import ClauseFinder
from finetune.benchmark.extraction import benchmark_extraction
from finetune.benchmark.stopwatch import Clock, Function, Stopwatch, seconds_of

STAGES: dict[str, Function] = {
    "extraction": (ClauseFinder, "candidates"),
    "recommending": (law_check, "find_candidates"),
    "conflicts": (pipeline, "check_law"),
    "search_index": (ClauseFinder, "search"),
    "playbook": (pipeline, "check_playbook"),
    "drafting": (pipeline, "check_drafting"),
}
FORWARDS: list[Function] = [
    (ExtractorModel, "encode"),
    (ExtractorModel, "encode_definitions"),
    (ExtractorModel, "forward"),
    (SentenceTransformer, "forward"),
    (CrossEncoder, "forward"),
]
_FOLLOW_UPS = (
    "When does it end, and does it renew?",
    "Can we get out early?",
    "Who pays the taxes?",
    "Is there a non-compete?",
    "What are the risks?",
)
_WARM_UP = "1. Sale. The Seller shall deliver the goods, and is not liable for any defect in them."


def benchmark_review(
    settings: Settings, read: Callable[[], Contract], clock: Clock, **options: Any
) -> dict[str, Any]:
    """`options` are those of `Assistant.review`."""
    start = clock()
    review = Assistant(settings).review(read(), **options)
    cold, peak = clock() - start, _peak_gigabytes()
    packs = [law.pack for law in review.law]
    gc.collect()

    # A second assistant, since the first remembers the detector's answers for this contract.
    assistant = _warmed_up(Assistant(settings), packs)
    watch, start = Stopwatch(clock), clock()
    contract = read()
    watch.seconds["reading"] = clock() - start
    with watch.watching(STAGES, FORWARDS):
        assistant.review(contract, **options)
    whole, forward = sum(watch.seconds.values()), sum(watch.forward_seconds.values())
    indexing = seconds_of(partial(assistant.prepare_search, contract), clock)
    follow_ups = {
        question: seconds_of(partial(assistant.ask, contract, question, **options), clock)
        for question in _FOLLOW_UPS
    }
    figures = benchmark_extraction(assistant, read, clock)
    return figures | {
        "law": packs,
        "playbook": review.playbook and review.playbook.name,
        "review_seconds_with_loading": cold,
        "review_peak_gigabytes": peak,
        "review_seconds": whole,
        "review_times_faster": figures["paper_seconds_estimated"] / whole,
        "review_over_forward_passes": whole / forward if forward else None,
        "stages": {
            stage: {"seconds": seconds, "forward_seconds": watch.forward_seconds[stage]}
            for stage, seconds in watch.seconds.items()
        },
        "search_index_seconds": indexing,
        "follow_up_seconds": follow_ups,
        "mean_follow_up_over_review": statistics.mean(follow_ups.values()) / whole,
    }


def _warmed_up(assistant: Assistant, packs: list[str]) -> Assistant:
    """Load every model, the planner and these packs' indexes."""
    contract = Contract.from_text(_WARM_UP)
    assistant.extract_clauses(contract)
    assistant.check_statement(contract, "The Seller is liable for defects.")
    assistant.ask(contract, "Who delivers?")
    if packs:
        assistant.recommend_provisions(_WARM_UP, packs)
    return assistant


def _peak_gigabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9
