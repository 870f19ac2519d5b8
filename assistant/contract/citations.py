"""Turn the section tree into a flat list, each section with the citation a lawyer would use."""

import re
from collections.abc import Iterator, Sequence

from assistant.contract.characters import HAN_CHARACTER, one_line, plain
from assistant.contract.labels import ROMAN, Number
from assistant.contract.numbering import Level
from assistant.contract.outline import Node
from assistant.contract.parts import Section

_NAMES = {
    "preamble": ("Preamble", "首部"),
    "contents": ("Contents", "目录"),
    "signatures": ("Signatures", "签署"),
}
_AFTER_SIGNATURES = ("After the signatures", "签署之后")
# Articles are numbered straight through these, so a citation leaves them out.
_DIVISIONS = ("part", "chapter", "division", "一.")


def list_sections(roots: Sequence[Node], original: str, is_chinese: bool) -> list[Section]:
    """Each section comes before those that it holds."""

    def walk(node: Node, level: int, scope: str, parent: str) -> Iterator[Section]:
        """`scope` names the part in which numbering started afresh, such as a schedule."""
        label = one_line(original[slice(*node.label)]).rstrip(".．:：-– ") if node.label else ""
        heading = one_line(original[slice(*node.heading)]).rstrip(":：") if node.heading else ""
        if node.numbered:
            citation = _cite(node.numbered, label, scope, parent)
        elif node.kind == "schedule":
            citation = scope = _capitalise(re.sub('["“”]', "", label))
        elif node.kind == "unnumbered":
            citation = _join(scope, heading)
        elif node.kind == "preamble" and heading.casefold() not in ("", "parties", "between"):
            citation = "鉴于" if is_chinese else "Recitals"
        else:
            citation = _join(scope, _NAMES[node.kind][is_chinese])
        yield Section(
            label=label,
            citation=citation,
            heading=heading,
            level=level,
            start=node.start,
            end=node.end,
            kind=node.kind,
        )
        for child in node.children:
            style = child.numbered.number.style if child.numbered else None
            is_division = node.numbered and node.numbered.number.style in _DIVISIONS
            if is_division and style in ("article", "section"):
                yield from walk(child, level + 1, scope, scope)
            elif node.kind == "unnumbered" and style not in (None, "1.1"):
                yield from walk(child, level + 1, citation, citation)
            else:
                yield from walk(child, level + 1, scope, citation)

    scopes = _scopes(roots, _AFTER_SIGNATURES[is_chinese])
    return [section for root, scope in scopes for section in walk(root, 0, scope, scope)]


def _scopes(roots: Sequence[Node], after_signatures: str) -> Iterator[tuple[Node, str]]:
    """An attachment with no label may number from 1 again, and its 3 is not the contract's 3."""
    numbers: set[Number] = set()
    signed: set[Number] = set()
    scope = ""
    for root in roots:
        if root.kind == "signatures":
            signed |= numbers
        elif root.numbered:
            numbers.add(root.numbered.number)
            if root.numbered.number in signed:
                scope = after_signatures
        yield root, scope if root.numbered else ""


def _cite(level: Level, label: str, scope: str, parent: str) -> str:
    number = level.number
    own = re.sub(r"(?i)^(?:section|clause|§) ?", "", plain(label).replace("．", ".")).rstrip("、，")
    own = _capitalise(own)
    if number.style == "(一)" or (own[:1] == "(" and HAN_CHARACTER.search(parent)):
        own = own.replace("(", "（").replace(")", "）")
    if number.is_decimal:
        return _join(scope, own)
    if number.style in ("a)", "i)", "1)", "A)", "I)"):
        own = f"({own}"
    elif number.style in ("a.", "i.", "A.") and re.search(r"[\d)]$", parent):
        own = f"({own})"
    is_attached = (
        own[:1] in "(（"
        and parent != scope
        and re.search(r"[\d)）条條一二三四五六七八九十]$|\b[A-Z]+$", parent)
    )
    return parent + own if is_attached else _join(parent, own)


def _capitalise(label: str) -> str:
    """ "ARTICLE IV" is cited as "Article IV"."""
    words = label.split(" ")
    return " ".join(
        word.capitalize()
        if word.isalpha() and len(word) > 2 and word.isupper() and not re.fullmatch(ROMAN, word)
        else word
        for word in words
    )


def _join(outer: str, inner: str) -> str:
    if not outer:
        return inner
    return f"{outer} {inner}" if HAN_CHARACTER.search(outer) else f"{outer}, {inner}"
