"""Read WordprocessingML's names and values."""

from assistant.contract.formats.archive import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def value(parent: Element | None, name: str) -> str | None:
    """The `w:val` of a child: "" if the child has none, and None if there is no such child."""
    if parent is None:
        return None
    child = next(parent.iterchildren(W + name), None)
    return None if child is None else child.get(W + "val", "")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")
