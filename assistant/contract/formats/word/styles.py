"""Properties that a paragraph or run has through its style, and that style's ancestors."""

from assistant.contract.formats.archive import Element
from assistant.contract.formats.numerals import integer
from assistant.contract.formats.word.markup import W, is_on, value

_DEEPEST_INHERITANCE = 50
_BODY_TEXT_LEVEL = 9


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(W + "styleId"): style for style in root.iter(W + "style")}
        self._found: dict[tuple[str | None, str], str | None] = {}
        defaults = (
            name
            for name, style in self._styles.items()
            if style.get(W + "type") == "paragraph" and is_on(style.get(W + "default"))
        )
        self.default = next(defaults, None)

    def lineage(self, name: str | None) -> list[str]:
        """The style, then each one that it is based on."""
        names: list[str] = []
        while name and name in self._styles and len(names) < _DEEPEST_INHERITANCE:
            names.append(name)
            name = value(self._styles[name], "basedOn")
        return names

    def value(self, name: str | None, path: str) -> str | None:
        """The value at a path such as "pPr/numPr/numId" in the nearest style that sets it."""
        if (name, path) not in self._found:
            qualified = "/".join(W + step for step in path.split("/"))
            settings = (self._styles[style].find(qualified) for style in self.lineage(name))
            self._found[name, path] = next(
                (setting.get(W + "val", "") for setting in settings if setting is not None), None
            )
        return self._found[name, path]

    def run_value(self, run: Element | None, paragraph_style: str | None, name: str) -> str | None:
        """A property of a run, given its `w:rPr`: its own, its style's or its paragraph's."""
        setting = value(run, name)
        if setting is None:
            setting = self.value(value(run, "rStyle"), f"rPr/{name}")
        return self.value(paragraph_style, f"rPr/{name}") if setting is None else setting

    def heading_level(self, properties: Element | None, name: str | None) -> int | None:
        if (self.value(name, "name") or "").lower() == "title":
            return 0
        setting = value(properties, "outlineLvl") or self.value(name, "pPr/outlineLvl")
        level = integer(setting, _BODY_TEXT_LEVEL)
        return level if 0 <= level < _BODY_TEXT_LEVEL else None
