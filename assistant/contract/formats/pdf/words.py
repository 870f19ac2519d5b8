"""Asks pdfium for a page's words: where each is, and how it is drawn."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from assistant.contract.formats.pdf.page import CHINESE

# pdfium marks a hyphen that ends a line, and then gives the next line with no break.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_PLAIN_FORMS = {
    0x02: "-",
    0xFFFE: "-",
    0xAD: "-",  # A PDF holds only what is drawn, so even a soft hyphen is a visible one.
    0x2010: "-",
    0x2011: "-",
    0xF0A7: "•",  # Word's bullets, from the Wingdings and Symbol fonts.
    0xF0B7: "•",
    # Ligatures, and the radicals that many Chinese fonts give in place of the same character.
    **{
        code: unicodedata.normalize("NFKC", chr(code))
        for code in (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6))
    },
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_OUTLINED = (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_STROKE_CLIP)
_MAX_SKEW_DEGREES = 10
NEAR_WHITE = 240


@dataclass(slots=True, eq=False)
class Style:
    """How one of the page's text objects is drawn."""

    size: float
    stretch: float
    turns: int | None
    """Quarter turns anticlockwise; None for text on a slant."""
    is_bold: bool
    is_white: bool
    is_invisible: bool
    follows_space: bool
    """Until its first word has been read."""


class Word(NamedTuple):
    """A word, or as much of it as has one style. Points are in the PDF's own coordinates."""

    text: str
    origin: tuple[float, float]
    last_box: tuple[float, float, float, float]
    style: Style
    follows_space: bool


def read_words(textpage: pdfium.PdfTextPage, text_objects: list[Any]) -> Iterator[Word]:
    """Each call into pdfium is slow, so only the two ends of a word are looked at."""
    handle = textpage.raw
    # By character index: pdfium's own string leaves out some characters that have boxes.
    codes = [raw.FPDFText_GetUnicode(handle, i) for i in range(textpage.count_chars())]
    text = "".join([chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes])
    styles = _Styles(handle, text_objects)
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    for match in _WORD.finditer(text):
        for start, end, style in styles.runs(*match.span()):
            raw.FPDFText_GetCharOrigin(handle, start, x, y)
            raw.FPDFText_GetLooseCharBox(handle, end - 1, box)
            follows_space = start > 0 and text[start - 1] in " \xa0\t\u3000"
            if follows_space and CHINESE.match(text, start):
                # pdfium guesses at spaces, and takes justified Chinese for separate words.
                follows_space = not raw.FPDFText_IsGenerated(handle, start - 1)
            if style.follows_space:
                follows_space, style.follows_space = True, False
            last_box = box.left, box.bottom, box.right, box.top
            _check_finite(x.value, y.value, *last_box)
            yield Word(_plain(text[start:end]), (x.value, y.value), last_box, style, follows_space)


def _check_finite(*numbers: float) -> None:
    if not math.isfinite(sum(numbers)):
        raise pdfium.PdfiumError("the page's text has no place or size")


def _after_lone_spaces(text_objects: list[Any]) -> set[bytes]:
    """pdfium drops a space that is drawn by itself, and misses the gap if it is narrow."""
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    return {
        bytes(following)
        for item, following in pairwise(text_objects)
        if raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
        and right.value - left.value < 0.01
    }


def _plain(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    if _SURROGATE.search(text):
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", text.translate(_PLAIN_FORMS))


class _Styles:
    """The style of each character, looked up once for each of the page's text objects."""

    def __init__(self, handle: Any, text_objects: list[Any]) -> None:
        self._after_spaces = _after_lone_spaces(text_objects)
        self._handle = handle
        self._by_object: dict[bytes, Style] = {}
        self._bold_fonts: dict[bytes, bool] = {}

    def runs(self, start: int, end: int) -> Iterator[tuple[int, int, Style]]:
        style = self._at(start)
        if end - start == 1 or self._at(end - 1) is style:
            yield start, end, style
            return
        for style, group in groupby(range(start, end), self._at):
            indexes = list(group)
            yield indexes[0], indexes[-1] + 1, style

    def _at(self, index: int) -> Style:
        text_object = raw.FPDFText_GetTextObject(self._handle, index)
        address = bytes(text_object)
        if address not in self._by_object:
            self._by_object[address] = self._look_up(index, text_object)
        return self._by_object[address]

    def _look_up(self, index: int, text_object: Any) -> Style:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        font_size = raw.FPDFText_GetFontSize(self._handle, index)
        _check_finite(font_size, matrix.a, matrix.b, matrix.c, matrix.d)
        degrees = math.degrees(math.atan2(matrix.b * font_size, matrix.a * font_size))
        turns = round(degrees / 90)
        mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
        red, green, blue, alpha = (ctypes.c_uint(value) for value in (0, 0, 0, 255))
        colour = raw.FPDFText_GetStrokeColor if mode in _OUTLINED else raw.FPDFText_GetFillColor
        colour(self._handle, index, red, green, blue, alpha)
        return Style(
            size=abs(font_size) * math.hypot(matrix.c, matrix.d),
            stretch=math.hypot(matrix.a, matrix.b),
            follows_space=bytes(text_object) in self._after_spaces,
            turns=turns % 4 if abs(degrees - 90 * turns) <= _MAX_SKEW_DEGREES else None,
            is_bold=self._is_bold(raw.FPDFTextObj_GetFont(text_object)),
            is_white=min(red.value, green.value, blue.value) >= NEAR_WHITE,
            is_invisible=mode in _UNPAINTED or alpha.value < 255 - NEAR_WHITE,
        )

    def _is_bold(self, font: Any) -> bool:
        address = bytes(font)
        if address not in self._bold_fonts:
            name = ctypes.create_string_buffer(256)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            self._bold_fonts[address] = b"bold" in name.value.lower()
        return self._bold_fonts[address]
