"""Keep account of what a file holds besides its body, and word the notices that say so."""

import re
from dataclasses import dataclass, field

from assistant.contract.document import Block, Document
from assistant.contract.formats.blocks import as_printed, place_notes

_MOST_EXCERPTS = 5
_LONGEST_EXCERPT = 200
_PAGE_NUMBER = re.compile(r"(?:\bpage\b|\bof\b|[第共页\d\W])*+", re.IGNORECASE)


@dataclass
class Passages:
    """Text of one kind. Formatting cuts a passage into runs, and these are joined again."""

    _passages: list[list[str]] = field(default_factory=list)
    _is_open: bool = False

    def add(self, text: str) -> None:
        self._passages.append([text])
        self._is_open = False

    def extend(self, text: str) -> None:
        if not self._is_open:
            self._passages.append([])
        self._passages[-1].append(text)
        self._is_open = True

    def close(self) -> None:
        self._is_open = False

    def texts(self) -> list[str]:
        joined = (as_printed("".join(runs)).replace("\t", " ") for runs in self._passages)
        return list(dict.fromkeys(text for text in joined if text))


@dataclass
class Omissions:
    has_tracked_changes: bool = False
    comments: Passages = field(default_factory=Passages)
    hidden: Passages = field(default_factory=Passages)
    struck: Passages = field(default_factory=Passages)
    white: Passages = field(default_factory=Passages)
    margins: Passages = field(default_factory=Passages)
    pictures: int = 0
    embedded_files: int = 0
    uncomputed_numbers: int = 0

    def sift(self, text: str, *, hidden: bool = False, struck: bool = False) -> str:
        """Return a run's text if it belongs in the body. Otherwise record it, and return ""."""
        if hidden or struck:
            (self.hidden if hidden else self.struck).extend(text)
            return ""
        if text:
            self.end_passage()
        return text

    def end_passage(self) -> None:
        self.hidden.close()
        self.struck.close()

    def add_margin(self, blocks: list[Block]) -> None:
        """Record a header or footer, unless it is only a page number."""
        self.margins.add(" ".join(b.text for b in blocks if not _PAGE_NUMBER.fullmatch(b.text)))

    def document(self, blocks: list[Block]) -> Document:
        return Document(place_notes(blocks), self._notices())

    def _notices(self) -> list[str]:
        notices = []
        if self.has_tracked_changes:
            notices.append("The file has tracked changes. It was read as if all were accepted.")
        for passages, opening in (
            (self.struck, "Struck-through text was taken as deleted and left out"),
            (self.hidden, "The file has hidden text, which was left out"),
            (self.white, "Text in white, which a reader may not see, was read with the rest"),
            (self.comments, "The file has comments, which were left out"),
            (self.margins, "Headers and footers were left out"),
        ):
            if texts := passages.texts():
                notices.append(f"{opening}: {excerpts(texts)}.")
        for count, thing, fate in (
            (self.embedded_files, "embedded file", "not read"),
            (self.pictures, "picture", "not read"),
            (self.uncomputed_numbers, "clause number", "made by a field and can't be shown"),
        ):
            if count:
                notices.append(f"{count} {thing}{' was' if count == 1 else 's were'} {fate}.")
        return notices


def excerpts(texts: list[str]) -> str:
    shown = [
        f"“{text[:_LONGEST_EXCERPT]}{'…' if len(text) > _LONGEST_EXCERPT else ''}”"
        for text in texts[:_MOST_EXCERPTS]
    ]
    if len(texts) > len(shown):
        shown.append(f"and {len(texts) - len(shown)} more")
    return "; ".join(shown)
