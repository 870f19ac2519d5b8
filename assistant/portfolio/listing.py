"""The contracts among the files and folders that were named, and what was passed over."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from assistant.contract.reading import SUPPORTED_SUFFIXES

# No reader takes these, but one may well be a contract, so it fails rather than go unnoticed.
_COULD_BE_CONTRACTS = (
    ".doc", ".dot", ".wps", ".wpd", ".pages", ".ofd", ".xps", ".msg", ".eml", ".zip", ".rar", ".7z",
    ".tif", ".tiff", ".jpg", ".jpeg", ".png", ".heic",
)  # fmt: skip
_SYSTEM_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "$recycle.bin")


@dataclass(frozen=True)
class Entry:
    path: Path
    name: str
    """As reports show it: the path within its folder, or all of it if two would be alike."""
    problem: str | None = None


@dataclass
class Listing:
    contracts: list[Entry] = field(default_factory=list)
    passed_over: list[Entry] = field(default_factory=list)


def list_contracts(paths: Iterable[Path], ours: Iterable[Path] = ()) -> Listing:
    """A file that is named outright is never passed over. `ours` are the run's own files."""
    listing, own = Listing(), {os.path.realpath(path) for path in ours}
    entries: dict[str, Entry] = {}
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112
        for entry in _walk(path, path, listing, own) if is_folder else [Entry(path, path.name)]:
            entries.setdefault(os.path.abspath(entry.path), entry)  # noqa: PTH100
    are_distinct = len({entry.name for entry in entries.values()}) == len(entries)
    for entry in entries.values():
        name = entry.name if are_distinct else entry.path.as_posix()
        listing.contracts.append(
            replace(entry, name=name.encode(errors="backslashreplace").decode())
        )
    return listing


def _walk(folder: Path, root: Path, listing: Listing, own: set[str]) -> Iterator[Entry]:
    try:
        children = sorted(folder.iterdir())
    except OSError as error:
        name = folder.relative_to(root).as_posix()
        yield Entry(folder, name, f"the folder can't be opened ({error.strerror})")
        return
    for path in children:
        # Path.is_dir raises on a link that can't be followed.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        entry = Entry(path, path.relative_to(root).as_posix())
        if reason := _reason_to_pass_over(path, is_folder):
            if os.path.realpath(path) not in own:
                listing.passed_over.append(replace(entry, problem=reason))
        elif is_folder:
            yield from _walk(path, root, listing, own)
        else:
            yield entry


def _reason_to_pass_over(path: Path, is_folder: bool) -> str | None:
    if path.name.startswith(("~$", ".~lock.")):
        return "the lock file of a document that is open"
    if path.name.startswith(".") or path.name.lower() in _SYSTEM_NAMES:
        return "hidden, or the system's own"
    if is_folder:
        return "a link to a folder; name it to have it reviewed" if path.is_symlink() else None
    if path.suffix.lower() not in (*SUPPORTED_SUFFIXES, *_COULD_BE_CONTRACTS):
        return "not a kind of file that is read"
    return None
