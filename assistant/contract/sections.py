"""Build the section tree in one pass over the paragraphs."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence

from assistant.contract.characters import HAN, HAN_CHARACTER, ends_with_stop
from assistant.contract.contents import find_contents
from assistant.contract.headings import PAGE_MARK, VERB, find_heading, is_title
from assistant.contract.labels import LABEL, SCHEDULE
from assistant.contract.landmarks import (
    OPERATIVE_WORDS,
    RECITALS,
    is_prose,
    schedule_label,
    signature_starts,
)
from assistant.contract.list_ends import ListEnds
from assistant.contract.marks import Position, find_marks
from assistant.contract.numbering import Level, Numbering, Placement
from assistant.contract.outline import Outline
from assistant.contract.paragraphs import Paragraph
from assistant.contract.parts import Span

_NAMES_THE_CONTRACT = re.compile(r"(?i)agreement|contract|licen[cs]e|合同|协议|協議|契約")
# A wide gap in Chinese is a blank to fill in.
_DETAIL = re.compile(rf"[\d.\t@\[]|:.|[{HAN}] {{4}}")
_FEWEST_RUN_IN_HEADINGS = 3
_MOST_REPEATS_OF_A_HEADING = 2


def build_outline(text: str, paragraphs: Sequence[Paragraph], sentences: Sequence[Span]) -> Outline:
    """`text` is the contract's, made plain."""
    return _Builder(text, paragraphs, sentences).build()


class _Builder:
    def __init__(
        self, text: str, paragraphs: Sequence[Paragraph], sentences: Sequence[Span]
    ) -> None:
        self.text = text
        self.paragraphs = paragraphs
        self.contents = find_contents(text)
        self.marks = [m for m in find_marks(text, paragraphs) if not self._table_at(m.start)]
        self.numbering = Numbering(text, self.marks)
        self.signatures = sorted(signature_starts(text, paragraphs))
        self.repeats = Counter(text[p.start : p.end] for p in paragraphs)
        self.has_run_in_headings = self._has_run_in_headings()
        self.outline = Outline(text)
        self.list_ends = ListEnds(self.outline, self.numbering, sentences)
        self.next_mark = 0
        self.has_seen_prose = False
        self.heading_end = 0

    def build(self) -> Outline:
        for index, paragraph in enumerate(self.paragraphs):
            if paragraph.table_place != "in_row":
                self._end_row(paragraph)
            self._read_opening(index)
            first, last = (bisect_left(self.signatures, offset) for offset in paragraph.span)
            for start in self.signatures[first:last]:
                self._read_marks(index, start)
                self._open_signatures(paragraph, start)
            self._read_marks(index, paragraph.end)
            if not self.has_seen_prose and not self._table_at(paragraph.end - 1):
                self.has_seen_prose = is_prose(self.text, *paragraph.span)
        self.outline.finish(self.contents)
        return self.outline

    def _end_row(self, paragraph: Paragraph) -> None:
        """A row's section ends with the row, unless its clauses go on below."""
        outline = self.outline
        if not self._is_marked(paragraph):
            self.list_ends.at_row(paragraph.start, self.next_mark)
        if not any(node.is_row for node in outline.open):
            return
        placement = self._upcoming() if self._is_marked(paragraph) else None
        is_subclause = placement is not None and placement.depth > 0
        if not (outline.levels and (is_subclause or self._numbering_resumes())):
            outline.close_row(paragraph.start)

    def _read_opening(self, index: int) -> None:
        """Deal with a paragraph that opens with no number."""
        text, outline, paragraph = self.text, self.outline, self.paragraphs[index]
        start, end = paragraph.span
        if (
            start < self.heading_end
            or self._table_at(start)
            or PAGE_MARK.fullmatch(text, start, end)
        ):
            return
        if self._open_schedule(index) or (self._is_marked(paragraph) and self._upcoming()):
            return
        if outline.is_in("signatures") and not paragraph.is_heading:
            if not is_prose(text, start, end):
                return
            outline.close_to(len(outline.open) - 1, start)
        if not outline.has_body and RECITALS.fullmatch(text, start, end):
            outline.open_recitals((start, end))
        elif outline.is_in("preamble") and OPERATIVE_WORDS.search(text, start, end):
            outline.close_to(0, start)
        elif heading := self._unnumbered_heading(index):
            self._open_heading(index, heading)
        else:
            before = self.paragraphs[max(0, index - 2) : index]
            self.list_ends.at_paragraph(before, start, self.next_mark)

    def _read_marks(self, index: int, end: int) -> None:
        while self.next_mark < len(self.marks) and self.marks[self.next_mark].start < end:
            mark = self.marks[self.next_mark]
            self.list_ends.at_sentence_end(mark.start, self.next_mark)
            placement = self.numbering.place(self.next_mark, self.outline.levels)
            self.next_mark += 1
            is_initial = self.outline.is_in("signatures") and mark.position < Position.PARAGRAPH
            if placement and not is_initial and mark.start >= self.outline.last_label_end:
                heading = self._heading_after(index, mark.end)
                self.outline.open_numbered(Level(placement.number, mark), placement.depth, heading)
        self.list_ends.at_sentence_end(end, self.next_mark)

    def _heading_after(self, index: int, label_end: int) -> Span | None:
        paragraph = self.paragraphs[index]
        end = paragraph.end
        if (
            self.text[label_end : min(end, label_end + 20)].strip(" .:：-–—\n")
            or end > label_end + 20
        ):
            if self.next_mark < len(self.marks):
                following = self.marks[self.next_mark]
                if following.position and label_end <= following.start < end:
                    end = following.start
            return find_heading(self.text, label_end, end)
        # "ARTICLE IV" stands alone, and its heading is the next paragraph.
        for below in self.paragraphs[index + 1 : index + 2]:
            if not self._is_marked(below) and not SCHEDULE.match(self.text, *below.span):
                self.heading_end = below.end
                return find_heading(self.text, *below.span)
        return None

    def _open_schedule(self, index: int) -> bool:
        paragraph = self.paragraphs[index]
        label = schedule_label(self.text, paragraph)
        # At the top, "Exhibit 10.2" is the name under which the whole contract was filed.
        if not label or not self.has_seen_prose or self._numbering_resumes():
            return False
        if not self.outline.has_body and re.search(r"\d\.\d", label[0]):
            return False
        neighbours = [*self.paragraphs[index - 1 : index], *self.paragraphs[index + 1 : index + 2]]
        is_listed = any(schedule_label(self.text, neighbour) for neighbour in neighbours)
        is_signed_later = self.signatures and self.signatures[-1] > paragraph.start
        if is_listed and is_signed_later and not self.outline.has_signatures:
            return False  # A clause's list of the schedules.
        self.outline.open_schedule(label.span(), self._heading_after(index, label.end()))
        return True

    def _open_signatures(self, paragraph: Paragraph, start: int) -> None:
        outline = self.outline
        if outline.is_in("signatures") or start < outline.last_label_end or self._table_at(start):
            return
        # Chinese contracts name the parties at the top just as they do at the foot.
        is_chinese = HAN_CHARACTER.search(self.text, start, start + 4)
        is_at_top = is_chinese and not outline.has_body and self.next_mark < len(self.marks)
        has_text_before = self.has_seen_prose or outline.has_body or start > paragraph.start
        if has_text_before and not is_at_top and not self._numbering_resumes():
            outline.open_signatures(start)

    def _unnumbered_heading(self, index: int) -> Span | None:
        text, paragraph = self.text, self.paragraphs[index]
        start, end = paragraph.span
        words = text[start:end]
        is_at_top = not self.has_seen_prose and not self.outline.has_body
        if is_at_top and (index == 0 or _NAMES_THE_CONTRACT.search(words)):
            return self._run_in_heading(paragraph)  # The title is no section.
        if paragraph.is_heading:
            return None if words[0].islower() else (start, end)
        following = self.paragraphs[index + 1 : index + 2]
        # A comma suggests a name or an address, except in a row that spans its table.
        has_comma = "," in words and paragraph.table_place != "banner"
        is_detail = has_comma or _DETAIL.search(words)
        if not following or not is_title(words.rstrip(":")) or is_detail:
            return None if self.outline.levels else self._run_in_heading(paragraph)
        if self.repeats[words] > _MOST_REPEATS_OF_A_HEADING or LABEL.match(words):
            return None
        heads_rows = (paragraph.table_place, following[0].table_place) == ("banner", "row_start")
        is_heading = heads_rows or self._is_marked(following[0])
        # Within a numbered clause, a short line above a sentence is as likely to be a name.
        if not self.outline.levels or self.outline.is_in("unnumbered"):
            is_heading = is_heading or is_prose(text, *following[0].span)
        if self.outline.levels and not self._follows_a_stop(index):
            return None
        return (start, start + len(words.rstrip(":"))) if is_heading else None

    def _open_heading(self, index: int, heading: Span) -> None:
        outline, paragraph = self.outline, self.paragraphs[index]
        placement = self._upcoming()
        is_above_label = any(map(self._is_marked, self.paragraphs[index + 1 : index + 2]))
        if placement and outline.levels:
            is_within = placement.depth > 0 and (is_above_label or placement.continues)
            if is_within or (placement.continues and not placement.number.is_decimal):
                outline.note_subheading(heading)
                return
        number = placement.number if placement and is_above_label else None
        # Clause 4 or Article IV is not part of a heading that happens to come before it.
        stands_alone = bool(number and not number.is_decimal and number.rank is not None)
        has_more = heading[1] < paragraph.end or any(
            below.table_place == "in_row" for below in self.paragraphs[index + 1 : index + 2]
        )
        is_row = paragraph.table_place == "in_row" or (
            paragraph.table_place == "row_start" and has_more
        )
        heading = self._row_name_above(index) or heading
        outline.open_heading(
            heading, paragraph.level or 0, stands_alone=stands_alone, is_row=is_row
        )

    def _row_name_above(self, index: int) -> Span | None:
        """A title just below a row's name is only its caption."""
        above = self.paragraphs[index - 1]
        is_second = (above.table_place, self.paragraphs[index].table_place) == (
            "row_start",
            "in_row",
        )
        words = self.text[above.start : above.end]
        is_name = is_second and "\t" not in words and is_title(words)
        return above.span if is_name and above.start >= self.outline.last_label_end else None

    def _run_in_heading(self, paragraph: Paragraph) -> Span | None:
        return _run_in(self.text, paragraph) if self.has_run_in_headings else None

    def _has_run_in_headings(self) -> bool:
        count = sum(_run_in(self.text, paragraph) is not None for paragraph in self.paragraphs)
        numbered = sum(m.position > 0 and m.readings[0].rank is not None for m in self.marks)
        return count >= max(_FEWEST_RUN_IN_HEADINGS, numbered)

    def _upcoming(self) -> Placement | None:
        """Where the next mark would go."""
        if self.next_mark == len(self.marks):
            return None
        return self.numbering.place(self.next_mark, self.outline.levels)

    def _numbering_resumes(self) -> bool:
        levels = self.outline.levels
        for index in range(self.next_mark, min(len(self.marks), self.next_mark + 5)):
            if placement := self.numbering.place(index, levels):
                number = placement.number
                return placement.continues and not (number.is_decimal and number.path == (1, 1))
        return False

    def _is_marked(self, paragraph: Paragraph) -> bool:
        upcoming = self.marks[self.next_mark : self.next_mark + 1]
        return any(mark.start == paragraph.start for mark in upcoming)

    def _follows_a_stop(self, index: int) -> bool:
        return index > 0 and ends_with_stop(self.text, self.paragraphs[index - 1].end)

    def _table_at(self, offset: int) -> bool:
        index = bisect_right(self.contents, offset, key=lambda table: table[0])
        return index > 0 and offset < self.contents[index - 1][1]


def _run_in(text: str, paragraph: Paragraph) -> Span | None:
    """The heading in "Term. This Agreement lasts ..."."""
    heading = find_heading(text, *paragraph.span)
    if not heading or LABEL.match(text, *paragraph.span):
        return None
    start, end = heading
    is_set_off = text[end : end + 1] in (".", ":") and is_title(text[start:end])
    is_name = re.search(r"\b(?:Inc|Ltd|Corp|Co|Mr|Mrs|Ms|Dr|No|WHEREAS|Dear)\b", text[start:end])
    return heading if is_set_off and not is_name and VERB.search(text, end, paragraph.end) else None
