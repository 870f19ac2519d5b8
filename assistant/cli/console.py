"""What every command shares: progress on standard error, and errors as one line."""

import atexit
import gc
import io
import os
import re
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from assistant.core.errors import ClausewiseError
from assistant.core.progress import listening
from assistant.reports.plain_text import printable
from retrievers.errors import LibraryError

# Libraries written in C++ and Rust raise errors of their own for these.
_NO_ROOM = re.compile(
    r"No space left on device|Disk quota exceeded|file write failed|unexpected pos"
)
_NO_MEMORY = re.compile(r"out of memory|allocate memory|bad_alloc")
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run(app: typer.Typer) -> None:
    # Our own bar covers downloading and loading, and our own line their failure.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    warnings.filterwarnings("ignore", "Not enough free disk space")
    # Output that is redirected on Windows has the locale's encoding, which may lack Chinese.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # The model libraries make a million objects that last. By default, the collector goes through
    # them again and again as they load, and once more at exit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # Unwinding removes half-written files, which can quote the contract.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except Exception as error:
        if not (line := _explained(error)):
            raise
        print_error(ClausewiseError(line))
        _drop_unwritable_output()
        sys.exit(1)


def _explained(error: Exception) -> str | None:
    """None for a fault of ours, whose traceback is wanted."""
    if isinstance(error, ClausewiseError | LibraryError):
        return str(error)
    if isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)):
        return "there is not enough memory for this"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if _NO_ROOM.search(str(error)):
        return "the disk is full"
    return str(error).partition("\n")[0] if isinstance(error, OSError) else None


def _drop_unwritable_output() -> None:
    """Python would try again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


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
