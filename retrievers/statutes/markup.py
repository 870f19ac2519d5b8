"""Legislative XML as lines of text. Entities, DTDs and links are never followed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from lxml import etree

from retrievers.errors import LibraryError

Element = etree._Element


def parse_xml(data: bytes) -> Element:
    """The root element, with namespaces taken off every tag."""
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        cause = " ".join(error.msg.split())
        raise LibraryError(f"it is not well-formed XML ({cause})") from error
    for element in root.iter():
        if not isinstance(element.tag, str):
            raise LibraryError(f"it uses the XML entity {element.text}, and entities are not read")
        element.tag = element.tag.rpartition("}")[2]
    return root


def words(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


@dataclass(frozen=True)
class Dialect:
    """How one vocabulary lays out text. A tag that it doesn't name runs on within a line."""

    blocks: frozenset[str]
    labels: frozenset[str]
    """A label, such as "(a)", starts the next line of text."""
    label_text: Callable[[Element], str] = words
    skipped: frozenset[str] = frozenset()
    wrapped: dict[str, tuple[str, str]] = field(default_factory=dict)
    """What to print before and after an element."""

    def text(self, elements: Iterable[Element]) -> str:
        page = _Page(self)
        for element in elements:
            page.write(element)
            page.end_line()
        return "\n".join([*page.lines, " ".join(page.labels)]).strip()


class _Page:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._line: list[str] = []
        self.labels: list[str] = []
        self.lines: list[str] = []

    def write(self, element: Element) -> None:
        dialect, tag = self._dialect, element.tag
        if tag in dialect.skipped:
            return
        if tag in dialect.labels:
            self.end_line()
            self.labels.append(dialect.label_text(element))
            return
        if tag in dialect.blocks:
            self.end_line()
        before, after = dialect.wrapped.get(tag, ("", ""))
        self._line += [before, element.text or ""]
        for child in element:
            self.write(child)
            self._line.append(child.tail or "")
        self._line.append(after)
        if tag in dialect.blocks:
            self.end_line()

    def end_line(self) -> None:
        text = " ".join("".join(self._line).split()).strip("| ")
        if text in (".", ";", ",") and self.lines and not self.labels:
            self.lines[-1] += text
        elif text:
            self.lines.append(" ".join([*self.labels, text]).strip())
            self.labels.clear()
        self._line.clear()
