"""Make Blocks of paragraphs, table rows and footnotes, in the same way for every format."""

import re
from dataclasses import replace

from assistant.contract.characters import ends_with_stop
from assistant.contract.document import Block
from assistant.contract.sentences import split_paragraphs

BULLET = "•"

_UNPRINTED = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF]) | {0x2011: "-"}
_SPACES = re.compile(r"\s{2,}|[^\S ]")
_WRAP_IN_CHINESE = re.compile(r"(?<=[\u3001-\u9fff\uff00-\uffef])[ \t]*\n\s*(?=[\u3001-\u9fff])")
_OPERATIVE = re.compile(r"\b(?:shall|must|will|may|agrees|SHALL)\b|应当|不得")
_TYPED_LABEL = re.compile(r"\(\w{1,4}\) |\d+\.\d[\d.]* [A-Z]")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LONGEST_HEADING = 150


class Note(Block):
    """A footnote or endnote, which `place_notes` has yet to put in its place."""


def as_printed(text: str) -> str:
    """The text without invisible characters, and with each run of spaces made one."""
    visible = _WRAP_IN_CHINESE.sub("", text.translate(_UNPRINTED))
    return _SPACES.sub(
        lambda run: "\t" if "\t" in run[0] and "\n" not in run[0] else " ", visible
    ).strip()


def unwrap(text: str) -> str:
    """Join lines with a space, or with nothing between Chinese characters."""
    return _WRAP_IN_CHINESE.sub("", text).replace("\n", " ")


def superscript(text: str) -> str:
    """Keep raised digits raised, so that 30 with a note's mark after it isn't read as 301."""
    return text.translate(_SUPERSCRIPTS) if len(text) < 10 else text


def paragraph(
    text: str, label: str | None = None, level: int | None = None, heading_level: int | None = None
) -> list[Block]:
    """A paragraph as Blocks: several where a line break in it does more than wrap a sentence."""
    label = as_printed(label or "") or None
    is_heading = heading_level is not None and _reads_as_heading(as_printed(text))
    if "\n" in text and not is_heading:
        pieces = [as_printed(text[start:end]) for start, end in split_paragraphs(text)]
    else:
        pieces = [as_printed(text)]
    first, *rest = [piece for piece in pieces if piece] or [""]
    if not first and label in (None, BULLET):
        return []
    if label == BULLET and _TYPED_LABEL.match(first):
        label = None
    shown = f"{label} {first}".rstrip() if label else first
    if label in (None, BULLET):
        label, level = None, heading_level if is_heading else None
    return [Block(shown, label, level, is_heading), *map(Block, rest)]


def _reads_as_heading(text: str) -> bool:
    # Drafters give whole clauses a heading style to number them, and a heading is not reviewed.
    if not text or len(text) > _LONGEST_HEADING or text[0].islower() or _OPERATIVE.search(text):
        return False
    if text.endswith((";", ",", " and", " or", "；", "，", "。")):
        return False
    if not text.endswith((".", ":", "：")):
        return True
    words = text.split()
    return len(words) <= 10 and not any(word.islower() and len(word) > 4 for word in words)


def table_row(cells: list[list[Block]]) -> list[Block]:
    """Join a row's cells with tabs. A cell of several paragraphs keeps them apart."""
    blocks: list[Block] = []
    line: list[Block] = []

    def end_line() -> None:
        if line:
            text = "\t".join(block.text for block in line).rstrip()
            blocks.append(replace(line[0], text=text, is_heading=all(b.is_heading for b in line)))
            line.clear()

    for cell in cells:
        body = [block for block in cell if not isinstance(block, Note)]
        if body or line:
            line.append(body[0] if body else Block("", is_heading=True))
        if len(body) > 1:
            end_line()
            blocks += body[1:]
    end_line()
    if sum(map(bool, cells)) > 1:
        blocks = [
            replace(block, table_place=(block.table_place or "in_row") if index else "row_start")
            for index, block in enumerate(blocks)
        ]
    elif blocks:
        blocks[0] = replace(blocks[0], table_place=blocks[0].table_place or "banner")
    return blocks + [block for cell in cells for block in cell if isinstance(block, Note)]


def note(kind: str, blocks: list[Block]) -> list[Block]:
    """A footnote's paragraphs as one bracketed Block, so that it isn't taken for a clause."""
    text = " ".join(block.text for block in blocks)
    return [Note(f"[{kind}: {text}]")] if text else []


def place_notes(blocks: list[Block]) -> list[Block]:
    """Move each note down to a sentence's end, so that it never parts a list from its lead-in."""
    placed: list[Block] = []
    waiting: list[Block] = []
    at_sentence_end = False
    for block in blocks:
        if isinstance(block, Note):
            waiting.append(Block(block.text))
        else:
            if block.is_heading:
                placed += waiting
                waiting.clear()
            placed.append(block)
            at_sentence_end = ends_with_stop(block.text, len(block.text))
        if at_sentence_end:
            placed += waiting
            waiting.clear()
    return placed + waiting
