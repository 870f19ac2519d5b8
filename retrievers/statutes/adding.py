"""Add a user's statute or policy to a pack."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from pathlib import PurePath

from retrievers.catalogue import built_in_code
from retrievers.citations import code_key, number_key
from retrievers.errors import LibraryError
from retrievers.library import Library, built_in_names
from retrievers.statutes.numbering import gaps, with_unique_numbers
from retrievers.statutes.statute import OTHER_TEXT, PREAMBLE, Statute, counted, listed
from retrievers.user_packs import LONGEST_NAME, Source, pack_name


@dataclass(frozen=True)
class Added:
    pack: str
    counts: dict[str, int]
    """How many provisions each code got."""
    notes: list[str]


def add(
    library: Library,
    statute: Statute,
    file_name: str,
    sha256: str,
    pack: str | None = None,
    code: str | None = None,
) -> Added:
    """The pack and code default to the name that the file gives its law, or else to its own."""
    if code is not None and len({code_key(s.code) for s in statute.sections}) > 1:
        raise LibraryError(f"{file_name} names several codes in its rows, so leave out --code")
    _check_is_that_act(statute, file_name, code)
    title = code if code is not None else statute.name or _stem(file_name)
    name = _own_pack_name(title) if pack is None else pack_name(pack)
    digests = library.pack(name).provisions if name in built_in_names() else ()

    with library.user_packs.editing(name) as stored:
        spell = _Spellings(name, stored)
        sections, notes = with_unique_numbers(
            section.model_copy(update={"code": spell(code or section.code or title)})
            for section in statute.sections
        )
        if not sections:
            raise LibraryError(f"{file_name}: it holds no provisions")
        source = Source(
            origin="added",
            name=file_name,
            sha256=sha256,
            stored_on=date.today(),
            as_of=statute.as_of,
            url=statute.url,
            sections=tuple(sections),
        )
        notes += _make_way(stored, source)
        stored.append(source)

    numbers = _numbers([source])
    # A code can come in several files, and one fills another's gaps.
    in_all_files = _numbers([each for each in stored if each.origin == "added"])
    if loose := [s.number for s in sections if s.number in (PREAMBLE, OTHER_TEXT)]:
        notes.append(f"The count includes text outside the numbering, kept as: {listed(loose)}.")
    digested = {(p.code, number_key(p.number)) for p in digests if p.digest}
    for each, found in numbers.items():
        if missing := gaps(in_all_files[each]):
            notes.append(f"Gaps in the numbering of {each}: {listed(missing)}.")
        notes += _digest_notes(name, each, found, digested)
    return Added(name, {c: len(found) for c, found in numbers.items()}, statute.notes + notes)


def _check_is_that_act(statute: Statute, file_name: str, code: str | None) -> None:
    """Each Act downloads as "data.xml", and another's words must not pass for a built-in code's."""
    wanted = built_in_code(code or "")
    if wanted and statute.url and statute.name and built_in_code(statute.name) != wanted:
        raise LibraryError(
            f"{file_name} is the {statute.name}, not {wanted.name}; get {wanted.official_url}"
        )


def _numbers(sources: list[Source]) -> dict[str, list[str]]:
    numbers: defaultdict[str, list[str]] = defaultdict(list)
    for source in sources:
        for section in source.sections:
            numbers[section.code].append(section.number)
    return numbers


def _stem(file_name: str) -> str:
    """Without the date or copy number that a download leaves: "Act (1).pdf"."""
    stem = PurePath(file_name).stem
    return re.sub(r"[(（](?:\d{1,2}|\d{4}-\d\d-\d\d)[)）]$", "", stem).strip() or stem


def _own_pack_name(title: str) -> str:
    name = "-".join(re.findall(r"\w+", pack_name(title)))[:LONGEST_NAME].strip("-")
    if name in built_in_names():
        raise LibraryError(
            f"{name} is a built-in pack; say --pack {name} to add to it, or name another pack"
        )
    if not name:
        raise LibraryError(f"{title!r} can't name a code; it needs a letter or a digit")
    return name


class _Spellings:
    """Gives a code the spelling that the pack already has for it."""

    def __init__(self, pack: str, stored: list[Source]) -> None:
        self._pack = pack
        self._known = {code_key(code): code for source in stored for code in source.codes}

    def __call__(self, typed: str) -> str:
        if not (key := code_key(typed)):
            raise LibraryError(f"{typed!r} can't name a code; it needs a letter or a digit")
        if (built_in := built_in_code(typed)) and built_in.pack == self._pack:
            return built_in.name
        return self._known.setdefault(key, " ".join(re.sub("[《》]", "", typed).split()))


def _make_way(stored: list[Source], new: Source) -> list[str]:
    """Take out the earlier copy of a source. Other files of the same code stay."""
    codes, keys = new.codes, {section.key for section in new.sections}
    notes, kept = [], []
    for old in stored:
        # Every Act from legislation.gov.uk is "data.xml", so a name alone is not enough.
        same_name = old.name == new.name and not codes.isdisjoint(old.codes)
        if old.origin == "added" and (same_name or old.sha256 == new.sha256):
            notes.append(f"Replaces the {counted(len(old.sections))} added from {old.name}.")
            continue
        rest = tuple(section for section in old.sections if section.key not in keys)
        if shared := len(old.sections) - len(rest):
            staying = sum(section.code in codes for section in rest)
            notes.append(
                f"Takes the place of {counted(shared)} from {old.name}"
                + (f", and leaves {staying:,} more from there." if staying else ".")
            )
        if old.origin == "installed":
            kept.append(old)
        elif rest:
            kept.append(old.model_copy(update={"sections": rest}))
    stored[:] = kept
    return notes


def _digest_notes(
    pack: str, code: str, numbers: list[str], digested: set[tuple[str, str]]
) -> list[str]:
    built_in = built_in_code(code)
    if built_in is None:
        return [f"{code} is not one of {pack}'s built-in codes, so it has no digests."] * bool(
            digested
        )
    if built_in.pack != pack:
        return [f"To join this text to the digests of {built_in.name}, use --pack {built_in.pack}."]
    joined = sum((code, number_key(number)) in digested for number in numbers)
    return [f"Joined to the digests of {code}: {counted(joined)}."]
