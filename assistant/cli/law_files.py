"""Read a file for `law add`. Documents are read as contracts are, and split by `retrievers`."""

import hashlib
from pathlib import Path

from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.text import decode
from assistant.contract.limits import MAX_FILE_BYTES
from assistant.contract.reading import SUPPORTED_SUFFIXES, read_document
from assistant.core.errors import ClausewiseError
from retrievers.errors import LibraryError
from retrievers.statutes.headings import Line
from retrievers.statutes.legislation import read_legislation
from retrievers.statutes.prose import split_prose
from retrievers.statutes.statute import Statute
from retrievers.statutes.tables import read_csv, read_json

_TABLES = {".csv": read_csv, ".tsv": read_csv, ".json": read_json, ".jsonl": read_json}
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


def read_law_file(file: Path) -> tuple[Statute, str]:
    """The file's provisions, and its SHA-256."""
    try:
        data = _read_bytes(file)
        return _split(file, data), hashlib.sha256(data).hexdigest()
    except (LibraryError, UnreadableFileError) as error:
        raise ClausewiseError(f"{file}: {error}") from error
    except OSError as error:
        raise ClausewiseError(f"{file}: it can't be opened ({error.strerror})") from error


def _read_bytes(file: Path) -> bytes:
    if not file.is_file():
        raise UnreadableFileError("it is not a file" if file.exists() else "no such file")
    if file.stat().st_size > MAX_FILE_BYTES:
        raise UnreadableFileError(f"it is over the limit of {MAX_FILE_BYTES // 10**6} MB")
    if not (data := file.read_bytes()):
        raise UnreadableFileError("the file is empty")
    return data


def _split(file: Path, data: bytes) -> Statute:
    suffix = file.suffix.lower()
    if suffix in _SPREADSHEETS or (suffix in _TABLES and data.startswith(b"PK\x03\x04")):
        raise UnreadableFileError("workbooks are not read; save the sheet as CSV")
    if suffix in _TABLES:
        return _TABLES[suffix](decode(data))
    if suffix == ".xml":
        return read_legislation(data)
    if suffix not in SUPPORTED_SUFFIXES:
        formats = ", ".join([*SUPPORTED_SUFFIXES, ".xml", *_TABLES])
        raise UnreadableFileError(f"this format is not read; save it as one of {formats}")
    document = read_document(file)
    statute = split_prose(Line(block.text, block.is_heading) for block in document.blocks)
    statute.notes[:0] = document.notices
    return statute
