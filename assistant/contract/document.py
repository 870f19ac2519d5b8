"""What a format's reader returns: paragraphs in reading order, before any legal structure."""

from dataclasses import dataclass, field
from typing import Literal

TablePlace = Literal["banner", "row_start", "in_row"]
"""First in a row with one filled cell, first in a row with several, or later in the latter."""


@dataclass(frozen=True)
class Block:
    """One paragraph, heading or table row, on one line."""

    text: str
    """As displayed: an automatic number is written in front, and a row's cells join with a tab."""
    label: str | None = None
    """The automatic number that `text` starts with, where the file says what it is."""
    level: int | None = None
    """Its depth as a heading or numbered item, from 0, where the file says."""
    is_heading: bool = False
    pages: tuple[tuple[int, int], ...] = ()
    """Each page that it is on: the offset in `text` where that page starts, and its number."""
    table_place: TablePlace | None = None


@dataclass(frozen=True)
class Document:
    blocks: list[Block]
    notices: list[str] = field(default_factory=list)
    """What was not read, or not read as it stands: a sentence each, for the user."""


class UnreadableFileError(Exception):
    """Why a file can't be read, in a few lower-case words. The caller adds the file's name."""


class PasswordError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__("it is password-protected; open it and save a copy without the password")
