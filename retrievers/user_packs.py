"""What a user has added or installed: one JSON file for each pack, always replaced whole."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from retrievers.citations import number_key
from retrievers.errors import LibraryError
from retrievers.packs import FORMAT_VERSION, Versioned

LONGEST_NAME = 60
Stamp = tuple[int, int, int]

# The prefix keeps a pack named "con" or "nul" an ordinary file on Windows.
_PREFIX = "pack-"
_NAME = re.compile(rf"\w[\w.-]{{0,{LONGEST_NAME - 1}}}")


class Section(BaseModel):
    """A provision's own words."""

    model_config = ConfigDict(frozen=True)

    code: str = ""
    number: str
    title: str = ""
    text: str

    @property
    def key(self) -> tuple[str, str]:
        """The same for each text of one provision."""
        return self.code, number_key(self.number)


class Source(BaseModel):
    """One file that was added, or one code that was installed."""

    model_config = ConfigDict(frozen=True)

    origin: Literal["added", "installed"]
    name: str
    """The file's name, or the repository that the copy came from."""
    sha256: str | None = None
    stored_on: date
    as_of: date | None = None
    url: str | None = None
    sections: tuple[Section, ...]

    @property
    def codes(self) -> set[str]:
        return {section.code for section in self.sections}


class _PackFile(Versioned):
    sources: tuple[Source, ...]


def pack_name(typed: str) -> str:
    """In lower case, since many file systems don't tell the cases apart."""
    return "-".join(unicodedata.normalize("NFKC", typed).casefold().split())


class UserPacks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        names = (path.stem.removeprefix(_PREFIX) for path in self._folder.glob(f"{_PREFIX}*.json"))
        return sorted(name for name in names if _NAME.fullmatch(name) and name == pack_name(name))

    def stamp(self, name: str) -> Stamp | None:
        """Differs after each write. None if the user has nothing in this pack."""
        with self._file_errors():
            try:
                status = self._path(name).stat()
            except FileNotFoundError:
                return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def read(self, name: str) -> tuple[Source, ...]:
        path = self._path(name)
        with self._file_errors():
            try:
                data = path.read_bytes()
            except FileNotFoundError:
                return ()
        try:
            Versioned.model_validate_json(data).check_version(path)
            return _PackFile.model_validate_json(data).sources
        except ValidationError as error:
            raise LibraryError(
                f"{path} is damaged; run `clausewise law remove {name}` and add its law again"
            ) from error

    @contextmanager
    def editing(self, name: str) -> Iterator[list[Source]]:
        """Change the list; it is saved if the block ends well. Other writers wait their turn."""
        path = self._path(name)
        with self._locked():
            sources = list(self.read(name))
            yield sources
            if sources:
                self._write(path, _PackFile(format_version=FORMAT_VERSION, sources=tuple(sources)))
            else:
                path.unlink(missing_ok=True)

    def delete(self, name: str) -> None:
        """Works on a damaged file too."""
        with self._locked():
            self._path(name).unlink(missing_ok=True)

    def _write(self, path: Path, content: _PackFile) -> None:
        unfinished = self._folder / ".unfinished"
        try:
            with unfinished.open("wb") as stream:
                stream.write(content.model_dump_json(indent=1).encode())
                stream.flush()
                os.fsync(stream.fileno())
            # The file system's own clock can give two quick writes the same time.
            os.utime(unfinished, ns=(time.time_ns(),) * 2)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        if not _NAME.fullmatch(name):
            raise LibraryError(
                f"{name!r} can't name a pack; use up to {LONGEST_NAME} letters, digits and hyphens"
            )
        return self._folder / f"{_PREFIX}{name}.json"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        with self._file_errors():
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".lock"):
                yield

    @contextmanager
    def _file_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise LibraryError(f"{self._folder}: can't keep law here ({cause})") from error
