"""Turn a file into a Contract, or say in one line why that can't be done."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.contract import limits
from assistant.contract.contract import Contract
from assistant.contract.document import Document, UnreadableFileError
from assistant.contract.formats.html.reader import read_html
from assistant.contract.formats.identity import check_content, conversion_advice
from assistant.contract.formats.markdown import read_markdown
from assistant.contract.formats.opendocument.reader import read_opendocument
from assistant.contract.formats.rtf.reader import read_rtf
from assistant.contract.formats.text import load_plain_text, read_text
from assistant.contract.formats.word.reader import read_word
from assistant.core.arguments import of_kind
from assistant.core.errors import ClausewiseError


def _read_pdf(path: Path) -> Document:
    from assistant.contract.formats.pdf import read_pdf

    return read_pdf(path)


_READERS: dict[str, Callable[[Path], Document]] = {
    ".docx": read_word,
    ".docm": read_word,
    ".dotx": read_word,
    ".pdf": _read_pdf,
    ".odt": read_opendocument,
    ".rtf": read_rtf,
    ".html": read_html,
    ".htm": read_html,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text,
}
SUPPORTED_SUFFIXES = tuple(_READERS)
WORD_SUFFIXES = tuple(suffix for suffix, reader in _READERS.items() if reader is read_word)


def read_contract(path: str | os.PathLike[str]) -> Contract:
    """Read a contract in any of the `SUPPORTED_SUFFIXES`. Raises `ClausewiseError`."""
    file = _as_path(path)
    if file.suffix.lower() != ".txt":
        return Contract.from_document(read_document(file), file.name)
    # Plain text keeps its own layout, so that offsets in a review are offsets in the file's text.
    with _errors_naming(file):
        _check_file(file)
        text = load_plain_text(file)
    return Contract.from_text(text, file.name)


def read_document(path: str | os.PathLike[str]) -> Document:
    """Read a file's paragraphs without looking for a contract's structure in them."""
    file = _as_path(path)
    with _errors_naming(file):
        _check_file(file)
        document = _READERS[file.suffix.lower()](file)
        if not document.blocks:
            raise UnreadableFileError(". ".join(["it has no text to read", *document.notices[:1]]))
        limits.check_text_length(sum(len(block.text) for block in document.blocks))
    return document


def read_original(file: Path) -> bytes:
    """The bytes of a file that could be read as a contract."""
    with _errors_naming(file):
        _check_file(file)
        return file.read_bytes()


def _as_path(path: str | os.PathLike[str]) -> Path:
    name = os.fsdecode(of_kind("the path", path, str | os.PathLike, "a file's name"))
    if "\0" in name:
        raise ClausewiseError(f"{name!r:.200}: no such file")
    return Path(name)


def _check_file(file: Path) -> None:
    status = file.stat()
    if stat.S_ISDIR(status.st_mode):
        raise UnreadableFileError("it is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):
        raise UnreadableFileError("it is not an ordinary file")
    if status.st_size == 0:
        raise UnreadableFileError("the file is empty")
    if status.st_size > limits.MAX_FILE_BYTES:
        raise UnreadableFileError(f"it is over the limit of {limits.MAX_FILE_BYTES // 10**6} MB")
    if file.suffix.lower() not in _READERS:
        raise UnreadableFileError(conversion_advice(file))
    check_content(file)


@contextmanager
def _errors_naming(file: Path) -> Iterator[None]:
    def failure(cause: str) -> ClausewiseError:
        return ClausewiseError(" ".join(f"{file}: {cause}".splitlines()))

    try:
        yield
    except UnreadableFileError as error:
        raise failure(str(error)) from error
    except (FileNotFoundError, NotADirectoryError) as error:
        raise failure("no such file") from error
    except OSError as error:
        raise failure(f"it can't be opened ({error.strerror or error})") from error
    except RecursionError as error:
        raise failure("the file is damaged: its parts are nested too deeply") from error
