"""The law library: the built-in packs, joined with what the user has added and installed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Lock

from retrievers.catalogue import built_in_code
from retrievers.citations import code_key, number_key, without_pinpoint
from retrievers.errors import LibraryError
from retrievers.packs import BUILT_IN, FORMAT_VERSION, Pack, read_pack
from retrievers.provisions import Provision
from retrievers.user_packs import Source, Stamp, UserPacks, pack_name

_OWN_PACK_NOTICE = (
    "This is law that you added. It has no digests or rules, so clauses are judged from its text."
)


def built_in_names() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN.glob("*/pack.yaml"))


class Library:
    def __init__(self, folder: Path) -> None:
        """`folder` holds what the user has added and installed."""
        self.user_packs = UserPacks(folder)
        self._snapshots: dict[str, _Snapshot] = {}
        self._lock = Lock()

    def names(self) -> list[str]:
        return sorted({*built_in_names(), *self.user_packs.names()})

    def known_name(self, typed: str) -> str:
        name, names = pack_name(typed), self.names()
        if name not in names:
            raise LibraryError(f"no law pack named {typed!r}; there are: {', '.join(names)}")
        return name

    def pack(self, name: str) -> Pack:
        """The same object until this or any other process changes the pack."""
        with self._lock:
            return self._snapshot(self.known_name(name)).pack

    def provision(self, code: str, number: str, pack: str | None = None) -> Provision:
        """Unless `pack` is named, a built-in code comes before a user's code of the same name."""
        searched = None
        with self._lock:
            for snapshot, name in self._holders(code, pack):
                numbers = snapshot.numbers[name]
                for typed in (number, without_pinpoint(number)):
                    if found := numbers.get(number_key(typed)):
                        return found
                searched = searched or name
        if searched:
            raise LibraryError(f"the library has no {searched} {number.strip()}")
        raise LibraryError(
            f"{f'the pack {pack}' if pack else 'the library'} has no code named {code!r}; "
            "`clausewise law list` names the codes"
        )

    def text_source(self, provision: Provision) -> Source | None:
        """Where a provision's `text` came from, with its date, which need not be the digest's."""
        with self._lock:
            snapshot = self._snapshot(self.known_name(provision.pack))
            return snapshot.text_sources.get((provision.code, number_key(provision.number)))

    def revision(self) -> object:
        """A hashable value that changes whenever the user's part of the library does."""
        return tuple((name, self.user_packs.stamp(name)) for name in self.user_packs.names())

    def _holders(self, code: str, pack: str | None) -> Iterator[tuple["_Snapshot", str]]:
        """Each pack that has the code, with its spelling there. Packs are read only as needed."""
        only = self.known_name(pack) if pack else None
        built_in = built_in_code(code)
        if built_in and only in (None, built_in.pack):
            yield self._snapshot(built_in.pack), built_in.name
        for name in [only] if only else self.user_packs.names():
            snapshot = self._snapshot(name)
            if spelling := snapshot.user_codes.get(code_key(code)):
                yield snapshot, spelling

    def _snapshot(self, name: str) -> "_Snapshot":
        # Stamped before it is read, so a write in between only causes one more read.
        stamp = self.user_packs.stamp(name)
        if name not in self._snapshots or self._snapshots[name].stamp != stamp:
            self._snapshots[name] = _Snapshot(name, stamp, self.user_packs.read(name))
        return self._snapshots[name]


@dataclass
class _Snapshot:
    """One pack as it was at one time."""

    name: str
    stamp: Stamp | None
    sources: tuple[Source, ...]

    @cached_property
    def pack(self) -> Pack:
        base = self._base()
        if not self.sources:
            return base
        digests = {(p.code, number_key(p.number)): p for p in base.provisions}
        provisions = dict(digests)
        for source in self._weakest_first():
            for section in source.sections:
                key = section.key
                provisions[key] = (
                    digests[key].model_copy(update={"text": section.text})
                    if key in digests
                    else Provision(
                        pack=self.name,
                        as_of=source.as_of,
                        source_url=source.url,
                        **section.model_dump(),
                    )
                )
        return base.model_copy(update={"provisions": tuple(provisions.values())})

    @cached_property
    def numbers(self) -> dict[str, dict[str, Provision]]:
        codes: dict[str, dict[str, Provision]] = {}
        for provision in self.pack.provisions:
            codes.setdefault(provision.code, {})[number_key(provision.number)] = provision
        return codes

    @cached_property
    def user_codes(self) -> dict[str, str]:
        return {code_key(code): code for source in self.sources for code in source.codes}

    @cached_property
    def text_sources(self) -> dict[tuple[str, str], Source]:
        return {
            section.key: source for source in self._weakest_first() for section in source.sections
        }

    def _weakest_first(self) -> list[Source]:
        """The user's own text prevails over a pinned copy, and a later file over an earlier."""
        return sorted(self.sources, key=lambda source: source.origin == "added")

    def _base(self) -> Pack:
        if self.name in built_in_names():
            return read_pack(BUILT_IN / self.name)
        sample = "".join(s.text[:200] for source in self.sources for s in source.sections[:20])
        chinese = sum("\u4e00" <= character <= "\u9fff" for character in sample)
        return Pack(
            format_version=FORMAT_VERSION,
            name=self.name,
            title=", ".join(sorted(self.user_codes.values())),
            language="zh" if 3 * chinese > len(sample) else "en",
            notice=_OWN_PACK_NOTICE,
        )
