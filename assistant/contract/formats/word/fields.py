"""Follow Word's fields, whose instructions and results are spread over several runs."""

from assistant.contract.formats.archive import Element
from assistant.contract.formats.numerals import integer
from assistant.contract.formats.word.markup import W, is_on, value

# Word works these out on screen and stores no result.
_UNSTORED_NUMBERS = ("LISTNUM", "AUTONUM")


class Fields:
    def __init__(self) -> None:
        self._in_instruction: list[bool] = []
        self._open_instructions = 0

    @property
    def is_showing(self) -> bool:
        """False inside an instruction, where even a nested field's result is not displayed."""
        return self._open_instructions == 0

    def pass_mark(self, mark: Element) -> str:
        """Take a `w:fldChar`, and return what it displays if it opens a form field."""
        kind = mark.get(W + "fldCharType")
        if kind == "begin":
            shown = _form_value(mark) if self.is_showing else ""
            self._in_instruction.append(True)
            self._open_instructions += 1
            return shown
        if self._in_instruction:
            self._open_instructions -= self._in_instruction.pop()
            if kind == "separate":
                self._in_instruction.append(False)
        return ""


def is_unstored_number(instruction: str | None) -> bool:
    return (instruction or "").lstrip().upper().startswith(_UNSTORED_NUMBERS)


def _form_value(mark: Element) -> str:
    box = mark.find(f"{W}ffData/{W}checkBox")
    if box is not None:
        checked = value(box, "checked")
        return "☒" if is_on(value(box, "default") if checked is None else checked) else "☐"
    menu = mark.find(f"{W}ffData/{W}ddList")
    if menu is None:
        return ""
    entries = dict(enumerate(entry.get(W + "val", "") for entry in menu.iter(W + "listEntry")))
    return entries.get(integer(value(menu, "result") or value(menu, "default"), 0), "")
