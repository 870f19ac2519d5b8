"""Read a Word file: find its parts, read the body, and report the rest."""

import posixpath
from collections import defaultdict
from pathlib import Path

from lxml import etree

from assistant.contract.document import Document
from assistant.contract.formats.archive import Archive, Element
from assistant.contract.formats.omissions import Omissions
from assistant.contract.formats.word.markup import W
from assistant.contract.formats.word.numbering import Numbering
from assistant.contract.formats.word.story import StoryReader, TracedLine
from assistant.contract.formats.word.styles import Styles

_CHANGES = [W + name for name in ("ins", "del", "moveFrom", "moveTo", "cellIns", "cellDel")]
# "Strict Open XML" is the same markup under other names.
STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/%s/%s" % name: b"http://schemas.openxmlformats.org/%s/2006/%s"
    % name
    for name in ((b"wordprocessingml", b"main"), (b"officeDocument", b"math"))
}


class WordFile:
    def __init__(self, content: bytes) -> None:
        self.archive = Archive(content, "a Word document")
        self.main = next(iter(_related(self.archive, "")["officeDocument"]), "word/document.xml")
        self.root = self.parse(self.main)
        body = self.root.find(W + "body")
        if body is None:
            raise self.archive.damaged()
        self.body = body
        self.related = _related(self.archive, self.main)

    def parse(self, name: str) -> Element:
        xml = self.archive.read(name)
        for strict, usual in STRICT_NAMESPACES.items():
            xml = xml.replace(strict, usual)
        return self.archive.parse(xml)


def read_word(path: Path) -> Document:
    return read_word_file(WordFile(path.read_bytes()))


def read_word_file(file: WordFile, trace: list[TracedLine] | None = None) -> Document:
    body = file.body

    def parts(*kinds: str) -> list[Element]:
        return [file.parse(name) for kind in kinds for name in file.related[kind]]

    blank = etree.Element("absent")
    styles = Styles(next(iter(parts("styles")), blank))
    numbering = Numbering(next(iter(parts("numbering")), blank), styles)
    notes = {
        (kind.capitalize(), element.get(W + "id")): element
        for kind in ("footnote", "endnote")
        for part in parts(f"{kind}s")
        for element in part
    }
    omissions = Omissions(
        has_tracked_changes=any(
            next(story.iter(*_CHANGES), None) is not None for story in (body, *notes.values())
        )
    )
    blocks = StoryReader(styles, numbering, omissions, notes, trace).read(body)

    aside = StoryReader(styles, Numbering(blank, styles), Omissions())
    for margin in parts("header", "footer"):
        omissions.add_margin(aside.read(margin))
    for comment in (comment for part in parts("comments") for comment in part):
        omissions.comments.add(" ".join(block.text for block in aside.read(comment)))
    return omissions.document(blocks)


def _related(archive: Archive, source: str) -> dict[str, list[str]]:
    """The parts that a part refers to, by kind. Links out of the file are ignored."""
    folder, name = posixpath.split(source)
    index = posixpath.join(folder, "_rels", f"{name}.rels")
    related = defaultdict(list)
    for link in archive.parse(archive.read(index)) if index in archive else ():
        if link.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            related[link.get("Type", "").rpartition("/")[2]].append(target)
    return related
