"""`clausewise-finetune benchmark`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.settings import settings_from_environment

File = Annotated[
    Path, typer.Argument(help="A contract; or CUAD's format, for its contract of mean length.")
]
Nearest = Annotated[int, typer.Option(min=1, help="Take the Nth nearest to the mean length.")]
CpuTime = Annotated[
    bool, typer.Option("--cpu-time", help="Count processor time: for one thread on a busy machine.")
]


def extraction(file: File, nearest: Nearest = 1, cpu_time: CpuTime = False) -> None:
    """Time our extractor beside ConReader's recipe on RoBERTa-base, estimated from a few passes."""
    from finetune.benchmark.subject import contract_reader

    read, settings = contract_reader(file, nearest), settings_from_environment()
    from assistant.assistant import Assistant
    from finetune.benchmark.extraction import benchmark_extraction, device_clock

    _show(benchmark_extraction(Assistant(settings), read, device_clock(settings, cpu_time)))


def review(
    file: File,
    law: Annotated[list[str] | None, typer.Option(help="As for `clausewise review`.")] = None,
    party: Annotated[str | None, typer.Option("--as", help="Likewise.")] = None,
    playbook: Annotated[str | None, typer.Option(help="Likewise.")] = None,
    nearest: Nearest = 1,
    cpu_time: CpuTime = False,
) -> None:
    """As `extraction`, then a whole review: its memory, its stages and follow-up questions."""
    from finetune.benchmark.subject import contract_reader

    read, settings = contract_reader(file, nearest), settings_from_environment()
    from finetune.benchmark.extraction import device_clock
    from finetune.benchmark.review import benchmark_review

    clock = device_clock(settings, cpu_time)
    _show(benchmark_review(settings, read, clock, law=law, party=party, playbook=playbook))


def reading() -> None:
    """Time reading a 100-page PDF, beside pdfium alone."""
    from finetune.benchmark.reading import benchmark_reading

    _show(benchmark_reading())


def library(provisions: Annotated[int, typer.Option(min=1000)] = 100_000) -> None:
    """Time a query in a very large law library, beside one of 1,000 provisions."""
    from finetune.benchmark.library import benchmark_library

    _show(benchmark_library(provisions))


def _show(figures: object) -> None:
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text):.3g}"))
    typer.echo(json.dumps(rounded, indent=2, ensure_ascii=False))
