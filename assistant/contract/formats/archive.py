"""The zip of XML parts that a Word or OpenDocument file is, read within the size limit."""

import io
import zipfile
import zlib
from typing import TypeAlias

from lxml import etree

from assistant.contract import limits
from assistant.contract.document import PasswordError, UnreadableFileError

Element: TypeAlias = etree._Element

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_ENCRYPTED = 0x1


class Archive:
    def __init__(self, content: bytes, kind: str) -> None:
        self._kind = kind
        self._tags = 0
        self._bytes_left = limits.MAX_UNPACKED_BYTES
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _ZIP_ERRORS as error:
            raise self.damaged() from error
        # Word ignores case in a part's name, and some Windows tools zip with backslashes.
        self._parts = {i.filename.replace("\\", "/").lower(): i for i in self._zip.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def damaged(self) -> UnreadableFileError:
        return UnreadableFileError(f"it is damaged, or is not {self._kind}")

    def read(self, name: str) -> bytes:
        part = self._parts.get(name.lower())
        if part is None or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged()
        if part.flag_bits & _ENCRYPTED:
            raise PasswordError
        self._bytes_left -= part.file_size
        if self._bytes_left < 0:
            raise UnreadableFileError(
                f"unpacked, it is over the limit of {limits.MAX_UNPACKED_BYTES // 10**6} MB"
            )
        try:
            with self._zip.open(part) as stream:
                # With a size, no more is inflated than the archive declared.
                return stream.read(part.file_size)
        except _ZIP_ERRORS as error:
            raise self.damaged() from error

    def parse(self, xml: bytes) -> Element:
        self._tags += xml.count(b"<")
        limits.check_tag_count(self._tags)
        parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
        )
        try:
            root = etree.fromstring(xml, parser)
        except etree.XMLSyntaxError as error:
            raise self.damaged() from error
        if next(root.iter(etree.Entity), None) is not None:
            raise UnreadableFileError("it uses XML entities, which are never expanded")
        return root
