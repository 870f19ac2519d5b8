"""End a list's last item, which no later label ends, so that it doesn't take in what follows."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from assistant.contract.characters import ends_with_stop
from assistant.contract.labels import LABEL
from assistant.contract.marks import Mark, Position, follows_an_item
from assistant.contract.numbering import Level, Numbering
from assistant.contract.outline import Node, Outline
from assistant.contract.paragraphs import Paragraph
from assistant.contract.parts import Span

_NEXT_DEFINITION = re.compile(r'["“][^"“”]{1,80}["”](?: *\t|\s+(?:means|shall|has)|是指|指)')


class ListEnds:
    """Each method takes the index of the next mark, from which a list may still go on."""

    def __init__(self, outline: Outline, numbering: Numbering, sentences: Sequence[Span]) -> None:
        self._text = outline.text
        self._outline = outline
        self._numbering = numbering
        self._stops = [end for _, end in sentences if ends_with_stop(self._text, end)]

    def at_sentence_end(self, offset: int, next_mark: int) -> None:
        """A list that runs within a sentence ends with it, if that is before this offset."""
        outline = self._outline
        for depth, node in enumerate(outline.open):
            if node.numbered and self._is_within_a_sentence(node.numbered):
                after = bisect_left(self._stops, node.numbered.mark.end + 1)
                stop = self._stops[after] if after < len(self._stops) else offset + 1
                is_over = outline.open[-1].start < stop <= offset
                if is_over and all(self._is_last(item, next_mark) for item in outline.open[depth:]):
                    outline.close_to(depth, stop)
                    return

    def at_row(self, start: int, next_mark: int) -> None:
        """A list within a table's cell ends with the row, unless it goes on in a later one."""
        outline = self._outline
        while outline.open and (item := outline.open[-1].numbered):
            if not _is_in_cell(item.mark) or not self._is_last(outline.open[-1], next_mark):
                return
            outline.close_to(len(outline.open) - 1, start)

    def at_paragraph(self, before: Sequence[Paragraph], start: int, next_mark: int) -> None:
        """Words after a list belong to the clause that holds it. `before` is the last two."""
        outline, text = self._outline, self._text
        if _NEXT_DEFINITION.match(text, start):
            while (levels := outline.levels)[1:] and levels[-1].number.rank is None:
                if self._numbering.goes_on(levels[-1].number, next_mark):
                    break
                outline.close_to(len(outline.open) - 1, start)
        if len(before) < 2 or not outline.open or not ends_with_stop(text, before[1].end):
            return
        node = outline.open[-1]
        item = node.numbered
        if not item or node.heading or item.number.rank is not None or item.number.is_first:
            return
        is_item = len(outline.levels) > 1 or follows_an_item(text, item.mark.start)
        is_one_paragraph = item.mark.paragraph is before[1] and LABEL.match(text, *before[0].span)
        if is_item and is_one_paragraph and self._is_last(node, next_mark):
            outline.close_to(len(outline.open) - 1, start)

    def _is_within_a_sentence(self, item: Level) -> bool:
        is_inner = item.number.style == "1" and item is not self._outline.levels[0]
        return (
            item.mark.position < Position.PARAGRAPH
            and (item.number.rank is None or is_inner)
            and follows_an_item(self._text, item.mark.start)
        )

    def _is_last(self, node: Node, next_mark: int) -> bool:
        return not (node.numbered and self._numbering.goes_on(node.numbered.number, next_mark))


def _is_in_cell(mark: Mark) -> bool:
    """As opposed to a number that opens its row, and so numbers the rows below it too."""
    place = mark.paragraph.table_place
    return place == "in_row" or (place == "row_start" and mark.start > mark.paragraph.start)
