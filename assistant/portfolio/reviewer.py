"""How every contract of a run is reviewed. It can be sent to another process."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.extraction.user_types import own_types
from assistant.review.pipeline import known_kinds
from assistant.review.playbook import built_in_playbooks, load_playbook
from assistant.review.results import Review
from retrievers.errors import LibraryError
from retrievers.library import Library

if TYPE_CHECKING:
    from assistant.assistant import Assistant

_PACKAGES = [Path(__file__).parents[2] / name for name in ("assistant", "retrievers", "prompts")]
# The law and the clause types count by their content, not by where they are.
_NO_BEARING_ON_RESULTS = {
    "clause_types",
    "cache_dir",
    "data_dir",
    "device",
    "chroma_url",
    "llm_api_key",
    "password",
}


@dataclass(frozen=True)
class Reviewer:
    law: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    party: str | None = None
    playbook: str | None = None
    """A name or a path."""
    playbook_content: bytes | None = None
    """The file as it was when the run began. A worker may not even see its path."""

    def __call__(self, contract: Contract) -> Review:
        with self._playbook() as playbook:
            return self._assistant.review(
                contract, self.law, self.party, playbook, kinds=self.kinds
            )

    def check(self) -> None:
        """Refuse a mistake in the options once, and not once for each contract."""
        known_kinds(self.kinds)
        own_types(self._assistant.settings)
        try:
            for name in self.law:
                Library(self._assistant.settings.law_dir).known_name(name)
        except LibraryError as error:
            raise ClausewiseError(str(error)) from error
        if self.playbook is not None:
            load_playbook(self.playbook)

    def portable(self) -> Self:
        """A copy that holds no models, and carries its playbook as that is now."""
        content = self.playbook_content
        if self.playbook and not content and self.playbook.lower() not in built_in_playbooks():
            content = Path(os.path.expanduser(self.playbook)).read_bytes()  # noqa: PTH111
        return replace(self, playbook_content=content)

    @cached_property
    def fingerprint(self) -> str:
        """Of all that decides a review but the contract: options, playbook, law, models and code.
        It goes by content, so two machines that would give the same review agree on it."""
        settings = self._assistant.settings
        digest = hashlib.sha256(repr(self.portable()).encode(errors="backslashreplace"))
        digest.update(repr(own_types(settings)).encode())
        folders = [*_PACKAGES, settings.law_dir]
        for name, value in settings:
            if name in _NO_BEARING_ON_RESULTS:
                continue
            if isinstance(value, str | Path) and os.path.isdir(value):  # noqa: PTH112
                folders.append(Path(value))
            else:
                digest.update(f"{name}={value}\n".encode())
        for part in (part for folder in folders for part in _contents(folder)):
            digest.update(part)
        return digest.hexdigest()

    @cached_property
    def _assistant(self) -> "Assistant":
        from assistant.assistant import Assistant

        return Assistant()

    @contextmanager
    def _playbook(self) -> Iterator[str | None]:
        if not (self.playbook and self.playbook_content):
            yield self.playbook
            return
        with tempfile.TemporaryDirectory(prefix="clausewise-") as folder:
            copy = Path(folder, Path(self.playbook).name)
            copy.write_bytes(self.playbook_content)
            yield str(copy)


def _contents(folder: Path) -> Iterator[bytes]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            with path.open("rb") as file:
                yield os.fsencode(name.as_posix()) + hashlib.file_digest(file, "sha256").digest()
