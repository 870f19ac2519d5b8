"""Save an edited Word file. Every part that was not edited is copied as it is."""

import io
import posixpath
import shutil
import zipfile
import zlib
from typing import BinaryIO

from lxml import etree

from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.archive import Element
from assistant.contract.formats.word.markup import W
from assistant.contract.formats.word.reader import STRICT_NAMESPACES, WordFile

_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_RELATIONSHIP = {
    False: "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments",
    True: "http://purl.oclc.org/ooxml/officeDocument/relationships/comments",
}
_TYPES_PART = "[Content_Types].xml"
_MOST_BYTES = 500_000_000


class Package:
    def __init__(self, original: bytes) -> None:
        self._original = original
        self.file = WordFile(original)
        self._folder, name = posixpath.split(self.file.main)
        self._links_part = posixpath.join(self._folder, "_rels", f"{name}.rels")
        existing = self.file.related["comments"]
        self._comments_part = next(iter(existing), posixpath.join(self._folder, "comments.xml"))
        self.comments = (
            self.file.parse(self._comments_part)
            if existing
            else etree.Element(W + "comments", nsmap={"w": W[1:-1]})
        )

    def save(self, stream: BinaryIO) -> None:
        try:
            with zipfile.ZipFile(io.BytesIO(self._original)) as source:
                if sum(part.file_size for part in source.infolist()) > _MOST_BYTES:
                    raise UnreadableFileError(
                        f"unpacked, it is over the limit of {_MOST_BYTES // 10**6} MB"
                    )
                self._copy(source, stream)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise self.file.archive.damaged() from error

    def _copy(self, source: zipfile.ZipFile, stream: BinaryIO) -> None:
        names = {name.replace("\\", "/"): name for name in source.namelist()}
        spelling = {name.lower(): name for name in names}
        with source.open(names[spelling[self.file.main.lower()]]) as main:
            is_strict = next(iter(STRICT_NAMESPACES)) in main.read(20_000)
        edited = {
            _TYPES_PART: self._types(),
            self._links_part: self._links(is_strict),
            self.file.main: self.file.root,
            self._comments_part: self.comments,
        }
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as copy:
            for name, root in edited.items():
                xml = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
                for strict, usual in STRICT_NAMESPACES.items() if is_strict else ():
                    xml = xml.replace(usual, strict)
                copy.writestr(spelling.pop(name.lower(), name), xml)
            for name in spelling.values():
                if not (name.endswith("/") or _is_macro(name)):
                    with source.open(names[name]) as part, copy.open(name, "w") as target:
                        shutil.copyfileobj(part, target)

    def _types(self) -> Element:
        """The copy is a plain .docx, even of a template or of a file with macros."""
        types = self._index(_TYPES_PART, f"{{{_PACKAGE}/content-types}}Types")
        ours = {f"/{self.file.main}": "document.main", f"/{self._comments_part}": "comments"}
        for entry in list(types):
            name = entry.get("PartName", "")
            if name.lower() in map(str.lower, ours) or _is_macro(name):
                types.remove(entry)
        for name, kind in ours.items():
            tag = f"{{{_PACKAGE}/content-types}}Override"
            etree.SubElement(types, tag, PartName=name, ContentType=_TYPE.format(kind))
        return types

    def _links(self, is_strict: bool) -> Element:
        links = self._index(self._links_part, f"{{{_PACKAGE}/relationships}}Relationships")
        for link in [link for link in links if _is_macro(link.get("Target", ""))]:
            links.remove(link)
        if not self.file.related["comments"]:
            etree.SubElement(
                links,
                f"{{{_PACKAGE}/relationships}}Relationship",
                Id="rIdClausewiseComments",
                Type=_RELATIONSHIP[is_strict],
                Target=posixpath.basename(self._comments_part),
            )
        return links

    def _index(self, name: str, tag: str) -> Element:
        if name in self.file.archive:
            return self.file.parse(name)
        return etree.Element(tag, nsmap={None: etree.QName(tag).namespace})  # type: ignore[dict-item]


def _is_macro(name: str) -> bool:
    return posixpath.basename(name).lower().startswith(("vbaproject", "vbadata"))
