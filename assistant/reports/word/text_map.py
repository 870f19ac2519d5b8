"""Find the contract's words in the Word file that they were read from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.contract.formats.archive import Element
from assistant.contract.formats.blocks import Note, as_printed
from assistant.contract.formats.word.markup import W
from assistant.contract.formats.word.story import TracedLine

PARAGRAPH_BREAK = "\u2029"


@dataclass
class Piece:
    """A run, and where its text lies in `TextMap.text`."""

    start: int
    end: int
    run: Element


class TextMap:
    """`text` is the body's runs as they are in the file. The contract's text differs from it in
    its spaces, and in having automatic numbers, notes and text boxes."""

    def __init__(self, contract_text: str, lines: Sequence[TracedLine], body: Element) -> None:
        self.pieces: list[Piece] = []
        self._in_contract: list[int] = []
        self._in_file: list[int] = []
        visible = _visible_offsets(contract_text)
        squeezed = "".join(contract_text[offset] for offset in visible)
        edges = {0, len(squeezed)} | {
            bisect_left(visible, gap.start()) for gap in re.finditer("[\n\t]", contract_text)
        }
        texts: list[str] = []
        length = cursor = 0
        for line in lines:
            if not line.runs or not _is_in_body(line.runs[0][0], body):
                continue
            text = "".join(words for _, words in line.runs)
            own = _squeeze("".join(block.text for block in line.blocks))
            if (found := _find_whole(squeezed, own, cursor, edges)) is not None:
                # An automatic number comes first, so the line's own characters are the last.
                cursor, offsets = found + len(own), _visible_offsets(text)
                self._in_contract += visible[cursor - len(offsets) : cursor]
                self._in_file += (length + offset for offset in offsets)
            for box in (block for block in line.attached if not isinstance(block, Note)):
                if squeezed.startswith(boxed := _squeeze(box.text), cursor):
                    cursor += len(boxed)
            for run, words in line.runs:
                self.pieces.append(Piece(length, length + len(words), run))
                length += len(words)
            texts.append(text + PARAGRAPH_BREAK)
            length += 1
        self.text = "".join(texts)

    def locate(self, start: int, end: int) -> tuple[int, int] | None:
        """The same words in `text`; None if they are all in a note or a text box."""
        first, last = bisect_left(self._in_contract, start), bisect_left(self._in_contract, end)
        return (self._in_file[first], self._in_file[last - 1] + 1) if first < last else None

    def word_before(self, offset: int) -> tuple[int, int] | None:
        """The last word in the body before this offset of the contract, or else the first word."""
        if not self._in_file:
            return None
        last = self._in_file[max(0, bisect_left(self._in_contract, offset) - 1)]
        word = re.compile(r"\S{1,20}\Z").search(self.text, max(0, last - 19), last + 1)
        return word.span() if word else (last, last + 1)

    def between(self, start: int, end: int) -> list[Piece]:
        first = bisect_right(self.pieces, start, key=lambda piece: piece.end)
        return self.pieces[first : bisect_left(self.pieces, end, key=lambda piece: piece.start)]


def _visible_offsets(text: str) -> list[int]:
    unseen = {character for character in set(text) if not as_printed(character)}
    return [offset for offset, character in enumerate(text) if character not in unseen]


def _squeeze(text: str) -> str:
    return "".join(text.split())


def _find_whole(squeezed: str, line: str, cursor: int, edges: set[int]) -> int | None:
    """The line as a paragraph or cell of its own, and not as words within a note."""
    found = squeezed.find(line, cursor)
    while found >= 0 and not (found in edges and found + len(line) in edges):
        found = squeezed.find(line, found + 1)
    return found if line and found >= 0 else None


def _is_in_body(run: Element, body: Element) -> bool:
    return next(run.iterancestors(W + "txbxContent", W + "body"), None) is body
