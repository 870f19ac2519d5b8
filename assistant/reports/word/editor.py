"""Put comments and tracked changes into WordprocessingML, leaving all that is there as it is."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from lxml import etree

from assistant.contract.formats.archive import Element
from assistant.contract.formats.word.markup import W
from assistant.reports.plain_text import printable
from assistant.reports.word.text_map import PARAGRAPH_BREAK, Piece, TextMap

AUTHOR = "Clausewise"

_ONE_CHARACTER = {W + name for name in ("tab", "ptab", "br", "cr", "noBreakHyphen", "sym")}
_UNSEEN = {W + name for name in ("rPr", "softHyphen", "lastRenderedPageBreak")}
_INSERTIONS = (W + "ins", W + "moveTo")
_WRAPPERS = [W + name for name in ("hyperlink", "fldSimple", "smartTag", "sdtContent", "sdt")]
_NOTE_MARKS = (W + "footnoteReference", W + "endnoteReference")
_HISTORY = [
    W + name for name in ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange", "sectPr")
]
_WHEN_DELETED = {W + "t": W + "delText", W + "instrText": W + "delInstrText"}
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class Editor:
    """Offsets are those of `TextMap.text`, and no edit moves them."""

    def __init__(self, text_map: TextMap, body: Element, comments: Element) -> None:
        self._map, self._comments = text_map, comments
        used = (e.get(W + "id", "") for root in (body, comments) for e in root.iter(etree.Element))
        # Word's ids are 32-bit, and some programs pick them at random.
        taken = {int(number) for number in used if re.fullmatch(r"\d{1,10}", number)}
        self._ids = (str(number) for number in count(1000) if number not in taken)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._last_insertion: dict[int, Element] = {}
        self._last_paragraph: dict[Element, Element] = {}

    def comment(self, start: int, end: int, paragraphs: Sequence[str]) -> None:
        pieces = self._cut_out(start, end)
        opening, close, reference = self._new_comment(paragraphs)
        pieces[0].run.addprevious(opening)
        self._outermost(pieces[-1].run).addnext(close)
        close.addnext(reference)

    def can_edit(self, start: int, end: int) -> bool:
        """The words are in one paragraph, and their runs hold nothing but free text."""
        return PARAGRAPH_BREAK not in self._map.text[start:end] and all(
            _is_plain(piece) and not _is_controlled(piece.run)
            for piece in self._map.between(start, end)
        )

    def can_add_paragraph(self, after: int) -> bool:
        """Not into a table's cell, nor past the section break that opens the signature page."""
        run = self._map.between(after, after + 1)[0].run
        paragraph = _paragraph_of(run)
        return not (
            _is_controlled(run)
            or next(paragraph.iterancestors(W + "tc"), None) is not None
            or paragraph.find(f"{W}pPr/{W}sectPr") is not None
            or paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None
        )

    def usual_format(self, start: int, end: int) -> Element | None:
        """The run properties of most of these words."""
        lengths: Counter[bytes] = Counter()
        formats: dict[bytes, Element | None] = {}
        for piece in self._map.between(start, end):
            found = piece.run.find(W + "rPr")
            key = b"" if found is None else etree.tostring(found)
            formats[key] = found
            lengths[key] += min(end, piece.end) - max(start, piece.start)
        return formats[lengths.most_common(1)[0][0]]

    def replace(self, start: int, end: int, text: str, properties: Element | None) -> None:
        """Either may be empty. Where both are given, the new words follow the old."""
        if start < end:
            runs = [piece.run for piece in self._cut_out(start, end)]
            last = self._delete(runs)
        else:
            last = self._cut_out(end - 1, end)[-1].run
        if text:
            insertion = self._change("ins", _run(text, properties))
            earlier = self._last_insertion.get(end)
            (self._outermost(last) if earlier is None else earlier).addnext(insertion)
            self._last_insertion[end] = insertion

    def add_paragraph(self, after: int, model: tuple[int, int], text: str) -> None:
        """A new paragraph below the one that holds the offset `after`, in the style of `model`."""
        pattern = _paragraph_of(self._map.between(*model)[0].run).find(W + "pPr")
        properties = etree.Element(W + "pPr") if pattern is None else _without_history(pattern)
        mark = properties.find(W + "rPr")
        if mark is None:
            mark = etree.SubElement(properties, W + "rPr")
        mark.insert(0, self._change("ins"))
        words = self._change("ins", _run(text, self.usual_format(*model)))
        paragraph = etree.Element(W + "p")
        paragraph.extend([properties, words])
        anchor = _paragraph_of(self._map.between(after, after + 1)[0].run)
        self._last_paragraph.get(anchor, anchor).addnext(paragraph)
        self._last_paragraph[anchor] = paragraph

    def _new_comment(self, paragraphs: Sequence[str]) -> tuple[Element, Element, Element]:
        """The marks that open it and close it in the text, and the run that refers to it."""
        comment = self._change("comment")
        comment.set(W + "initials", "CW")
        for text in paragraphs:
            etree.SubElement(comment, W + "p").append(_run(printable(text), None))
        self._comments.append(comment)
        number = {W + "id": comment.get(W + "id", "")}
        reference = etree.Element(W + "r")
        etree.SubElement(reference, W + "commentReference", number)
        opening, close = (etree.Element(f"{W}commentRange{e}", number) for e in ("Start", "End"))
        return opening, close, reference

    def _change(self, name: str, *children: Element) -> Element:
        facts = {W + "id": next(self._ids), W + "author": AUTHOR, W + "date": self._date}
        change = etree.Element(W + name, facts)
        change.extend(children)
        return change

    def _delete(self, runs: list[Element]) -> Element:
        """Returns the last deletion. Inside the other side's insertion it nests, as in Word."""
        doomed = _with_their_fields(runs)
        deletion = None
        for run in doomed:
            if deletion is None or deletion.getnext() is not run:
                run.addprevious(deletion := self._change("del"))
            deletion.append(run)
            for child in run:
                child.tag = _WHEN_DELETED.get(child.tag, child.tag)
        assert deletion is not None
        return deletion

    def _outermost(self, element: Element) -> Element:
        """What to put our own markup after, so that it parts no words from their footnote's mark,
        and is no part of a field, link or content control that ends here, or of the other side's
        insertion, which is split if it goes on."""
        while (parent := element.getparent()) is not None:
            following = element.getnext()
            if following is not None and _closes_words(following):
                element = following
            elif parent.tag in _INSERTIONS:
                if rest := list(element.itersiblings()):
                    second_half = etree.Element(parent.tag)
                    for name, value in parent.items():
                        second_half.set(name, value)
                    second_half.set(W + "id", next(self._ids))
                    second_half.extend(rest)
                    parent.addnext(second_half)
                element = parent
            elif parent.tag == W + "del" or (parent.tag in _WRAPPERS and following is None):
                element = parent
            else:
                break
        return element

    def _cut_out(self, start: int, end: int) -> list[Piece]:
        self._cut(start)
        self._cut(end)
        return self._map.between(start, end)

    def _cut(self, offset: int) -> None:
        pieces = self._map.pieces
        index = bisect_right(pieces, offset, key=lambda piece: piece.start) - 1
        piece = pieces[index]
        if not (piece.start < offset < piece.end and _is_plain(piece)):
            return
        second = deepcopy(piece.run)
        for change in second.iter(W + "rPrChange"):
            change.set(W + "id", next(self._ids))
        _keep(piece.run, 0, offset - piece.start)
        _keep(second, offset - piece.start, piece.end - piece.start + 1)
        piece.run.addnext(second)
        pieces.insert(index + 1, Piece(offset, piece.end, second))
        piece.end = offset


def _length(child: Element) -> int:
    return len(child.text or "") if child.tag == W + "t" else int(child.tag in _ONE_CHARACTER)


def _is_plain(piece: Piece) -> bool:
    known = all(child.tag in (W + "t", *_ONE_CHARACTER, *_UNSEEN) for child in piece.run)
    return known and sum(map(_length, piece.run)) == piece.end - piece.start


def _keep(run: Element, start: int, end: int) -> None:
    """Trim a run to these of its characters."""
    offset = 0
    for child in [child for child in run if child.tag != W + "rPr"]:
        low, offset = offset, offset + _length(child)
        if child.tag == W + "t" and low < end and offset > start:
            child.text = (child.text or "")[max(0, start - low) : end - low]
            child.set(_SPACE, "preserve")
        elif child.tag == W + "t" or not start <= low < end:
            run.remove(child)


def _run(text: str, properties: Element | None) -> Element:
    run = etree.Element(W + "r")
    if properties is not None:
        run.append(_without_history(properties))
    etree.SubElement(run, W + "t", {_SPACE: "preserve"}).text = text
    return run


def _without_history(properties: Element) -> Element:
    copy = deepcopy(properties)
    etree.strip_elements(copy, *_HISTORY)
    return copy


def _paragraph_of(run: Element) -> Element:
    return next(run.iterancestors(W + "p"))


def _field_mark(run: Element) -> str | None:
    mark = run.find(W + "fldChar") if run.tag == W + "r" else None
    return None if mark is None else mark.get(W + "fldCharType")


def _closes_words(run: Element) -> bool:
    is_note_mark = run.tag == W + "r" and any(child.tag in _NOTE_MARKS for child in run)
    return (is_note_mark and run.find(W + "t") is None) or _field_mark(run) == "end"


def _is_controlled(run: Element) -> bool:
    """Word refills a bound content control on opening, and a locked one takes no change."""
    return any(
        setting.tag.endswith("}dataBinding")
        or (setting.tag == W + "lock" and "contentlocked" in setting.get(W + "val", "").lower())
        for control in run.iterancestors(W + "sdt")
        for setting in control.iterfind(f"{W}sdtPr/*")
    )


def _with_their_fields(runs: list[Element]) -> list[Element]:
    """A cross-reference whose result alone is deleted comes back when Word updates it."""
    live = [
        run
        for run in _paragraph_of(runs[0]).iter(W + "r")
        if next(run.iterancestors(W + "del", W + "moveFrom"), None) is None
    ]
    doomed = set(runs)
    for field in _fields(live):
        shown = [run for run in field if run.find(W + "t") is not None]
        if shown and doomed.issuperset(shown):
            doomed.update(run for run in field if run.find(W + "commentReference") is None)
    return [run for run in live if run in doomed] + [run for run in runs if run not in live]


def _fields(runs: list[Element]) -> Iterator[list[Element]]:
    starts = []
    for position, run in enumerate(runs):
        if (mark := _field_mark(run)) == "begin":
            starts.append(position)
        elif mark == "end" and starts:
            yield runs[starts.pop() : position + 1]
