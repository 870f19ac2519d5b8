"""What the words at the two sides of a line break say about it."""

import re

from assistant.contract.characters import is_finished
from assistant.contract.formats.pdf.page import CHINESE

_NUMERAL = "[零〇一二三四五六七八九十百千两\\d]{1,7}"
_ITEM = r"(?:\d{1,3}|[A-Za-z]|[a-z]{2}|[ivxl]{2,6}|[IVXL]{2,6})"
_LABEL = re.compile(
    rf"(?:\({_ITEM}\)(?=[\s(“\"A-Z]|$)"
    rf"|(?:\d{{1,3}}(?:\.\d{{1,3}}){{1,5}}\.?|{_ITEM}[.)]|[-–*o])(?=\s|$)"
    rf"|\d{{1,3}}(?:\.\d{{1,3}}){{0,5}}\.(?=[A-Z])"
    rf"|\d{{1,3}}(?:\.\d{{1,3}}){{1,5}}(?=[A-Z\u4e00-\u9fff])"
    rf"|[•●○◦▪■□·➢►✓☐☒]"
    rf"|(?:ARTICLE|Article|SECTION|Section|CLAUSE|Clause|PART|Part|SCHEDULE|Schedule|EXHIBIT"
    rf"|Exhibit|ANNEX|Annex|APPENDIX|Appendix) (?:\d[\d.]{{0,9}}|[IVXL]{{1,6}}\b\.?|[A-Z]\b\.?)"
    rf"|第 ?{_NUMERAL} ?(?:[编章节条]|部分)|附件{_NUMERAL}|[（(]{_NUMERAL}[）)](?=\D|$)"
    rf"|{_NUMERAL}[、．](?!\d)|\d{{1,3}}\.(?=[\u4e00-\u9fff])|[①-⑳])"
)
_ENDS_OPEN = re.compile(
    r"(?:\b(?:sections?|clauses?|articles?|paragraphs?|schedules?|exhibits?|nos?\.|of|in|to|under"
    r"|with|by|the|this|at|on|for|than|within|through)|§|[本第见照据按依和及或与的、])$",
    re.IGNORECASE,
)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv"]


def leading_label(text: str) -> str | None:
    """The clause number or bullet that the text seems to start with."""
    match = _LABEL.match(text)
    return match.group() if match else None


def is_label(text: str) -> bool:
    return len(text) < 20 and bool(_LABEL.fullmatch(text))


def labels_before(label: str) -> list[str]:
    """What may come just before a label in brackets: "(h)" or "(iv)" before "(i)" or "(v)"."""
    if not (label.startswith("(") and label.endswith(")")):
        return []
    item = label[1:-1]
    items = [_ROMAN[_ROMAN.index(item) - 1]] if item in _ROMAN[1:] else []
    if item.isdecimal():
        items.append(str(int(item) - 1))
    elif len(item) == 1:
        items.append(chr(ord(item) - 1))
    return [f"({before})" for before in items]


def ends_open(text: str) -> bool:
    """Whether the last word needs more after it, as "under" and "Section" do."""
    return bool(_ENDS_OPEN.search(text[-16:]))


def starts_in_lower_case(text: str) -> bool:
    first = text.lstrip("(“\"‘'[")[:1]
    return (first.islower() or first in (",", ";", ")")) and not leading_label(text)


def runs_on(before: str, after: str) -> bool:
    """Whether the words alone show that a sentence goes on from one line to the next."""
    if leading_label(after):
        return ends_open(before)
    if is_finished(before):
        return False
    if CHINESE.match(before[-1]):
        return len(before) >= 12 and "：" not in after[:8]
    return starts_in_lower_case(after) or ends_open(before) or before.endswith((",", "-"))
