"""Our extraction beside an estimate of the paper's, on the same device at the same precision."""

import time
from collections.abc import Callable
from typing import Any

import torch
from transformers import AutoTokenizer, RobertaConfig, RobertaModel

from assistant.assistant import Assistant
from assistant.contract.contract import Contract
from assistant.core.devices import choose_device, has_fast_bf16
from assistant.core.settings import Settings
from assistant.extraction.paper.segments import SEQUENCE_TOKENS, TokenisedContract
from finetune.benchmark.stopwatch import Clock, seconds_of

_QUESTIONS = 41
_MEAN_QUESTION_TOKENS = 53
_SEGMENTS_AT_ONCE = {"cpu": 2, "cuda": 32, "mps": 8}
_ROUNDS = 5


def device_clock(settings: Settings, cpu_time: bool) -> Clock:
    """It waits for an accelerator, whose work is otherwise only queued."""
    device = choose_device(settings.device)

    def clock() -> float:
        if device != "cpu":
            torch.accelerator.synchronize()
        return time.process_time() if cpu_time else time.perf_counter()

    return clock


def benchmark_extraction(
    assistant: Assistant, read: Callable[[], Contract], clock: Clock
) -> dict[str, Any]:
    contract, device = read(), choose_device(assistant.settings.device)
    assistant.extract_clauses(contract)
    fresh = [read() for _ in range(_ROUNDS)]
    ours = seconds_of(lambda: assistant.extract_clauses(fresh.pop()), clock, _ROUNDS)
    # Our tokenizer stands in for RoBERTa's, which would have to be downloaded. It gives 1% more.
    tokenizer = AutoTokenizer.from_pretrained(assistant.settings.extractor)
    segments = TokenisedContract(contract.text, (), tokenizer).segments(_MEAN_QUESTION_TOKENS)
    passes, each = _QUESTIONS * len(segments), _roberta_pass_seconds(device, clock)
    return {
        "contract": contract.name,
        "characters": len(contract.text),
        "device": device,
        "threads": torch.get_num_threads(),
        "precision": "bf16" if has_fast_bf16(device) else "fp32",
        "paper_passes": passes,
        "paper_seconds_a_pass": each,
        "paper_seconds_estimated": passes * each,
        "extraction_seconds": ours,
        "extraction_times_faster": passes * each / ours,
    }


@torch.inference_mode()
def _roberta_pass_seconds(device: str, clock: Clock) -> float:
    """RoBERTa-base's layers with random weights, which take as long as trained ones.

    The definitions, the fusion layer and the choice of spans are left out, in the paper's favour.
    """
    config = RobertaConfig(vocab_size=1000, max_position_embeddings=SEQUENCE_TOKENS + 2)
    precision = torch.bfloat16 if has_fast_bf16(device) else torch.float32
    encoder: torch.nn.Module = RobertaModel(config, add_pooling_layer=False)
    encoder.to(device, precision).eval()
    ids = torch.randint(3, 1000, (_SEGMENTS_AT_ONCE[device], SEQUENCE_TOKENS), device=device)
    encoder(ids)
    return seconds_of(lambda: encoder(ids), clock, _ROUNDS) / len(ids)
