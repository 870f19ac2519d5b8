"""Tell what a file really is, so that a refusal can say what to do about it."""

import re
from pathlib import Path

from assistant.contract.document import PasswordError, UnreadableFileError

_OLD_WORD = (
    "old Word files (.doc) are not read; open it in Word or LibreOffice and save it as .docx"
)
_IMAGE = "images are not read; save or print the pages as one PDF, which is read by OCR"
_IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".gif", ".bmp", ".webp", ".heic"}
_IMAGE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|II\*\x00|MM\x00\*|GIF8[79]a")
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
# How each kind of file starts, and the suffixes that it may have.
_KINDS = (
    ("a PDF", rb"\s*%PDF-", (".pdf",)),
    ("an OpenDocument file", rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis", (".odt",)),
    ("a Word file or a zip archive", rb"PK\x03\x04", (".docx", ".docm", ".dotx", ".odt")),
    ("an RTF file", rb"\s*\{\\rtf", (".rtf",)),
    (
        "a web page",
        rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)",
        (".html", ".htm", ".md", ".markdown"),
    ),
)


def conversion_advice(file: Path) -> str:
    """What to tell someone whose file has a suffix that no reader takes."""
    suffix = file.suffix.lower()
    if suffix in {".doc", ".dot"}:
        return _OLD_WORD
    if suffix in _IMAGE_SUFFIXES:
        return _IMAGE
    cause = f"{suffix} files are not read" if suffix else "its name does not say what format it is"
    return f"{cause}; save it as .docx, .pdf, .odt, .rtf, .html, .md or .txt"


def check_content(file: Path) -> None:
    """Refuse a file whose first bytes belong to a format other than the one its name gives."""
    with file.open("rb") as stream:
        start = stream.read(1024)
    if file.name.startswith("~$") and len(start) < 1024:
        raise UnreadableFileError("it is the lock file that Word keeps beside an open document")
    if start.startswith(_COMPOUND_FILE):
        # Word wraps an encrypted .docx in the container that .doc files use.
        if "EncryptedPackage".encode("utf-16-le") in file.read_bytes():
            raise PasswordError
        raise UnreadableFileError(f"it is not what its name says, and {_OLD_WORD}")
    if _IMAGE_START.match(start):
        raise UnreadableFileError(f"it is not what its name says, and {_IMAGE}")
    for kind, pattern, suffixes in _KINDS:
        if re.match(pattern, start, re.DOTALL):
            if file.suffix.lower() not in suffixes:
                raise UnreadableFileError(
                    f"it is {kind}, not a {file.suffix} file; rename it to end in {suffixes[0]}"
                )
            return
