"""Decides whether a line goes on with the paragraph above it or starts a new one."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median

from assistant.contract.characters import is_finished
from assistant.contract.formats.pdf.lines import Line
from assistant.contract.formats.pdf.page import CHINESE, Span
from assistant.contract.formats.pdf.wording import (
    ends_open,
    labels_before,
    leading_label,
    runs_on,
    starts_in_lower_case,
)

_FORM_LINE = re.compile(r"(?:[A-Z][\w-]{1,12}|[\u4e00-\u9fff（）()]{2,10}) ?[:：]|_{4}")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4}\s?\d{1,4}$")
_NUMBER_IN_WORDS = re.compile(
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|teen|ty|hundred)$", re.I
)


class Breaks:
    def __init__(self, lines: list[Line]) -> None:
        steps: defaultdict[int, list[float]] = defaultdict(list)
        for above, line in pairwise(lines):
            if above.column == line.column and runs_on(above.text, line.text):
                steps[line.page].append((line.baseline - above.baseline) / above.size)
        everywhere = [step for page in steps.values() for step in page]
        counts = Counter(round(step, 1) for step in everywhere)
        self._usual_pitch = counts.most_common(1)[0][0] if counts else 1.5
        self._pitch = {page: median(found) for page, found in steps.items() if len(found) >= 3}

    def is_spaced(self, above: Line, line: Line) -> bool:
        """Whether there is more room between them than between the lines of a paragraph."""
        pitch = self._pitch.get(line.page, self._usual_pitch)
        step = (line.baseline - above.baseline) / max(above.size, line.size)
        return above.column == line.column and step > 1.22 * pitch

    def continues(self, paragraph: list[Line], line: Line) -> bool:
        above = paragraph[-1]
        before, after, em = above.text, line.text, above.size
        same_column = above.column == line.column
        is_full = reaches(above.cells[-1], above.column_right, after) or (
            len(paragraph) > 1
            and abs(paragraph[-2].right - above.right) < 0.1 * em
            and not is_finished(before)
        )
        if _CONTENTS_ENTRY.search(before[-20:]):
            return False
        if self.is_spaced(above, line):
            is_near = line.baseline - above.baseline < 3 * em
            return is_near and is_full and runs_on(before, after) and starts_in_lower_case(after)
        if label := line.label or leading_label(after):
            return is_full and _is_part_of_the_sentence(label, paragraph, line)
        if starts_in_lower_case(after):
            return is_full or not is_finished(before) or above.right - above.left > 25 * em
        if len(line.cells) > 1 and not (is_full and runs_on(before, after)):
            return False
        if abs(line.size - em) > 0.2 * em and not runs_on(before, after):
            return False
        if not is_full:
            return not is_finished(before) and _was_cut_short(paragraph, line)
        if not is_finished(before):
            if ends_open(before):
                return True
            is_heading = _is_bold(above) != _is_bold(line) and len(paragraph) == 1
            is_new_page_heading = not same_column and after.isupper() and not before.isupper()
            is_form_line = _FORM_LINE.match(after) and "，" not in before
            return not (is_heading or is_new_page_heading or is_form_line)
        return same_column and _keeps_its_indent(paragraph, line)


def reaches(cell: Span, margin: float, following: str) -> bool:
    """Whether the next word would not have fitted, so that the line broke of its own accord."""
    if CHINESE.match(following):
        return cell.right + 2.1 * cell.size >= margin  # A character and its punctuation mark.
    letters = len(following[:30].split(" ")[0]) + 1
    letter_width = min((cell.right - cell.left) / len(cell.text), cell.size)
    return cell.right + 1.2 * letters * letter_width + cell.size >= margin


def _is_bold(line: Line) -> bool:
    return all(cell.is_bold for cell in line.cells)


def _was_cut_short(paragraph: list[Line], line: Line) -> bool:
    """Whether an unfinished line goes on although it stops short of the margin."""
    above, em = paragraph[-1], line.size
    before, width = above.text, above.right - above.left
    if above.column != line.column and len(paragraph) >= 3 and not _is_bold(line):
        # Pages and columns that were laid out before the PDF was made end in mid-line.
        return line.right > line.column_right - 3 * em and not line.text.isupper()
    if before.isupper() and line.text.isupper() and width > 25 * em:
        is_centred = abs(above.left + above.right - line.left - line.right) < em
        return is_centred and above.column == line.column
    is_long = width > max(15 * em, 0.6 * (above.column_right - above.left))
    return is_long and (ends_open(before) or before.endswith((",", "-")))


def _keeps_its_indent(paragraph: list[Line], line: Line) -> bool:
    above = paragraph[-1]
    shift = (line.left - above.left) / above.size
    if _is_bold(line) != _is_bold(above) and (_is_bold(above) or line.text.isupper()):
        return False
    if len(paragraph) > 1:
        return abs(shift) < 0.8
    if CHINESE.match(above.text[-1]):
        return shift < -0.8 or (shift > 0.8 and bool(above.label))
    return shift < 0.8 or leading_label(above.text) is not None


def _is_part_of_the_sentence(label: str, paragraph: list[Line], line: Line) -> bool:
    """After a full line, "4.2" or "(ii)" may have wrapped there rather than start a clause."""
    above = paragraph[-1]
    before, rest = above.text, line.text[len(label) :].lstrip()
    is_shifted = above.column == line.column and abs(line.left - above.left) > 0.8 * line.size
    if not any(map(str.isalnum, label)) and label not in "-–*":
        return False
    if ends_open(before) and not (line.label and is_shifted):
        return True
    if label.strip("()").isdecimal() and _NUMBER_IN_WORDS.search(before[-10:]):
        return True
    if is_shifted and len(paragraph) > 1:
        return False
    recent = " ".join(earlier.text for earlier in paragraph[-12:])
    if any(f" {earlier} " in recent for earlier in labels_before(label)):
        return not line.label
    if line.label or is_finished(before) or recent.startswith(tuple(labels_before(label))):
        return False
    if CHINESE.match(before[-1]):
        return line.text == label + rest
    return not rest[:1].isupper()
