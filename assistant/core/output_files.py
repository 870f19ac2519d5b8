"""Write a file so that it is either whole or as it was."""

import os
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from assistant.core.errors import ClausewiseError


def check_writable(target: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse now what would otherwise fail, or destroy an input, after the work is done."""
    with _errors_naming(target):
        if target.exists():
            if not target.is_file():
                raise ClausewiseError(f"{target}: it is not a file, so it can't be written")
            if any(os.path.exists(path) and target.samefile(path) for path in inputs):  # noqa: PTH110
                raise ClausewiseError(f"{target}: it is a contract under review; name another file")
            target.open("ab").close()
        tempfile.TemporaryFile(dir=_followed(target).parent).close()


@contextmanager
def replacing(target: Path) -> Iterator[BinaryIO]:
    """What is written takes the target's place once it is all on disk."""
    with _errors_naming(target):
        final = _followed(target)
        unfinished = final.with_name(f".clausewise-{token_hex(6)}.unfinished")
        try:
            with unfinished.open("xb") as stream:
                if final.exists():
                    unfinished.chmod(stat.S_IMODE(final.stat().st_mode))
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            unfinished.replace(final)
        finally:
            unfinished.unlink(missing_ok=True)


def _followed(path: Path) -> Path:
    """Path.resolve raises on a link that leads to itself."""
    return Path(os.path.realpath(path))


@contextmanager
def _errors_naming(target: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise ClausewiseError(f"{target}: there is no folder {target.parent}") from error
    except OSError as error:
        cause = error.strerror or error
        raise ClausewiseError(f"{target}: it can't be written ({cause})") from error
