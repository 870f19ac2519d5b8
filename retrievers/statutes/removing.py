"""Take out of a pack what the user added or installed."""

from collections import Counter

from retrievers.catalogue import built_in_code
from retrievers.citations import code_key
from retrievers.errors import LibraryError
from retrievers.library import Library, built_in_names


def remove(library: Library, pack: str, code: str | None = None) -> Counter[str]:
    """Take out the user's part of a pack or of one code. Returns each code's provisions removed."""
    name = library.known_name(pack)
    built_in = built_in_code(code or "")
    wanted = {code_key(code or ""), code_key(built_in.name if built_in else "")}
    if code is None and _is_unreadable(library, name):
        library.user_packs.delete(name)
        return Counter()

    removed: set[tuple[str, str]] = set()
    with library.user_packs.editing(name) as stored:
        for index, source in enumerate(stored):
            going = {c for c in source.codes if code is None or code_key(c) in wanted}
            removed |= {section.key for section in source.sections if section.code in going}
            staying = tuple(section for section in source.sections if section.code not in going)
            stored[index] = source.model_copy(update={"sections": staying})
        if not removed:
            what = name if code is None else f"{code!r} in {name}"
            built_in_too = ", and built-in digests can't be removed" * (name in built_in_names())
            raise LibraryError(f"nothing was added or installed for {what}{built_in_too}")
        stored[:] = [source for source in stored if source.sections]
    return Counter(code for code, _ in sorted(removed))


def _is_unreadable(library: Library, name: str) -> bool:
    try:
        library.user_packs.read(name)
    except LibraryError:
        return True
    return False
