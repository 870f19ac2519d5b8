"""OpenDocument's names, and the properties that text has through its style."""

from assistant.contract.formats.archive import Element

OFFICE, TEXT, TABLE, STYLE, DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "text", "table", "style", "drawing")
)
_DEEPEST_INHERITANCE = 50


class Styles:
    def __init__(self, *roots: Element) -> None:
        self._styles = {
            style.get(STYLE + "name"): style
            for root in roots
            for style in root.iter(STYLE + "style")
            if style.get(STYLE + "family") in ("paragraph", "text")
        }

    def value(self, element: Element, attribute: str) -> str | None:
        """An attribute of the element's style or its text properties, or of the nearest parent."""
        name = element.get(TEXT + "style-name")
        for _ in range(_DEEPEST_INHERITANCE):
            if name is None or name not in self._styles:
                break
            style = self._styles[name]
            for holder in (style, *style.iterchildren(STYLE + "text-properties")):
                if attribute in holder.attrib:
                    return holder.get(attribute)
            name = style.get(STYLE + "parent-style-name")
        return None
