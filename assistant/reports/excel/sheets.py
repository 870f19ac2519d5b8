"""A workbook that is written row by row, in constant memory, and in which text stays text."""

import io
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import BinaryIO

import xlsxwriter
from rich.cells import cell_len
from xlsxwriter.exceptions import FileCreateError

from assistant.core.errors import ClausewiseError
from assistant.reports.content import shortened
from assistant.reports.plain_text import printable

Value = str | float | date | None

_LONGEST_CELL = 16_000  # Excel's limit is 32,767 UTF-16 units.
_MOST_ROWS = 1_048_576
_LINE_HEIGHT = 12
_MOST_LINES = 33  # A row can be 409 points high.
_BASE = {"font_name": "Arial", "font_size": 9, "valign": "top", "text_wrap": True}
_RULED = {"bottom": 1, "right": 1, "border_color": "#D5D9E0"}
_STYLES: dict[str, dict[str, object]] = {
    "plain": {},
    "header": {"bold": True, "font_color": "white", "bg_color": "#1F3552", "valign": "vcenter"},
    "name": {"bold": True},
    "quiet": {"font_color": "#7A8290", "italic": True},
    "High": {"bold": True, "font_color": "#A3261C", "bg_color": "#FBE3DF"},
    "Medium": {"bold": True, "font_color": "#8F5A00", "bg_color": "#FDF0CF"},
    "Low": {"font_color": "#2F5D8A", "bg_color": "#E1ECF7"},
    "Unsure": {"font_color": "#5B6473", "bg_color": "#E9EBEF"},
    "percent": {"num_format": "0%"},
    "date": {"num_format": "yyyy-mm-dd"},
}


@dataclass(frozen=True)
class Styled:
    value: Value
    style: str


class Book:
    def __init__(self, stream: "_OnLoan", scratch: str) -> None:
        options = {"constant_memory": True, "tmpdir": scratch}
        self.workbook = xlsxwriter.Workbook(stream, options)
        # With the prefix, text that starts with "=" stays text even after someone edits the cell.
        self.formats = {
            (name, is_text): self.workbook.add_format(
                _BASE | _RULED | {"align": "left", "quote_prefix": is_text} | style
            )
            for name, style in _STYLES.items()
            for is_text in (False, True)
        }


class Sheet:
    def __init__(
        self, book: Book, name: str, widths: Mapping[str, int], most_lines: int = _MOST_LINES
    ) -> None:
        self._book, self._name, self._rows = book, name, 0
        self._widths, self._most_lines = list(widths.values()), most_lines
        self._sheet = book.workbook.add_worksheet(name)
        for column, width in enumerate(widths.values()):
            self._sheet.set_column(column, column, width)
        self._sheet.freeze_panes(1, 1)
        self._sheet.hide_gridlines(2)
        self._sheet.set_landscape()
        self._sheet.repeat_rows(0)
        self._sheet.repeat_columns(0)
        self._sheet.fit_to_pages(1 + sum(widths.values()) // 280, 0)
        self._sheet.set_footer("&L&8Confidential&C&8&A&R&8Page &P of &N")
        self.add([Styled(title, "header") for title in widths])

    def add(self, cells: Sequence[Value | Styled]) -> None:
        if self._rows == _MOST_ROWS:
            raise ClausewiseError(f"the sheet “{self._name}” is full; review fewer files at once")
        styled = [cell if isinstance(cell, Styled) else Styled(cell, "plain") for cell in cells]
        # LibreOffice doesn't fit a row to its wrapped text when it opens the file.
        lines = max(map(_lines, styled, self._widths))
        self._sheet.set_row(self._rows, 6 + _LINE_HEIGHT * min(lines, self._most_lines))
        for column, cell in enumerate(styled):
            self._write(column, cell)
        # Even in its constant-memory mode, XlsxWriter keeps the height of each row it has written.
        for heights in (self._sheet.row_info, self._sheet.row_sizes):
            heights.pop(self._rows - 1, None)
        self._rows += 1

    def add_filters(self) -> None:
        self._sheet.autofilter(0, 0, self._rows - 1, len(self._widths) - 1)

    def _write(self, column: int, cell: Styled) -> None:
        place, value, formats = (self._rows, column), cell.value, self._book.formats
        if isinstance(value, date):
            self._sheet.write_datetime(*place, value, formats["date", False])
        elif isinstance(value, int | float):
            self._sheet.write_number(*place, value, formats[cell.style, False])
        elif value:
            text = shortened("\n".join(map(printable, value.split("\n"))), _LONGEST_CELL)
            # XlsxWriter takes "<r>...</r>" for ready-made XML.
            text += " " if text.endswith("</r>") else ""
            self._sheet.write_string(*place, text, formats[cell.style, text[:1] in "=+-@"])
        else:
            self._sheet.write_blank(*place, None, formats[cell.style, False])


def _lines(cell: Styled, width: int) -> int:
    text = cell.value if isinstance(cell.value, str) else ""
    length = len if text.isascii() else cell_len
    return sum(1 + int(length(line) / (1.1 * width)) for line in text[:_LONGEST_CELL].split("\n"))


class _OnLoan:
    """On a full disk XlsxWriter leaves its archive open. When that is collected it writes again,
    and would complain of the real stream."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def take_back(self) -> None:
        self._stream = io.BytesIO()


@contextmanager
def writing_book(stream: BinaryIO) -> Iterator[Book]:
    # Rows wait in files until the end, and they hold the contracts' words.
    with tempfile.TemporaryDirectory(prefix="clausewise-") as scratch:
        book = Book(lent := _OnLoan(stream), scratch)
        yield book
        try:
            book.workbook.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            lent.take_back()
