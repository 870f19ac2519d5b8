"""What every command shares: progress on standard error, and errors as one line."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from assistant.core.errors import ClausewiseError
from assistant.core.progress import listening
from assistant.reports.plain_text import printable
from retrievers.errors import LibraryError


def run(app: typer.Typer) -> None:
    # Our own bar covers downloading and loading.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    try:
        app()
    except (ClausewiseError, LibraryError) as error:
        print_error(error)
        sys.exit(1)


def print_error(error: Exception) -> None:
    typer.echo(f"Error: {printable(str(error))}", err=True)


@contextmanager
def progress_bar(prefix: str = "") -> Iterator[None]:
    console = Console(stderr=True)
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )

    def show(description: str, done: int, total: int | None) -> None:
        description = prefix + description
        if not bar.tasks or bar.tasks[0].description != description:
            for task in bar.task_ids:
                bar.remove_task(task)
            bar.add_task(description, total=total)
        bar.update(bar.task_ids[0], completed=done)

    with bar, listening(show):
        yield
