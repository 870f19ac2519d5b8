"""Decide from the sequence whether a mark is a label, and where in the tree it belongs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.contract.headings import find_heading
from assistant.contract.labels import Number
from assistant.contract.marks import Mark, Position

# Bounds the work for each mark, and the depth of the tree.
_LOOK_AHEAD = 120
_DEEPEST = 10
_LARGEST_SKIP = 3
_HEADS_DECIMALS = {"article", "section", "chapter", "part", "1", "1.1", "I.", "一."}


@dataclass(frozen=True)
class Level:
    """A numbered section that is still open."""

    number: Number
    mark: Mark


@dataclass(frozen=True)
class Placement:
    number: Number
    depth: int
    """How many of the open levels stay open around it."""
    continues: bool
    """Whether it carries on the numbering that is open, rather than starting afresh."""


@dataclass(frozen=True)
class _Look:
    """How a label is set: the labels of one list are set alike."""

    punctuation: str
    has_heading: bool


class Numbering:
    def __init__(self, text: str, marks: Sequence[Mark]) -> None:
        self.text = text
        self.marks = marks

    def place(self, index: int, levels: Sequence[Level]) -> Placement | None:
        mark = self.marks[index]
        if mark.readings[0].is_decimal:
            return self._place_decimal(index, levels)
        placement = self._next_in_list(index, levels) or self._first_in_list(index, levels)
        if not placement and mark.position >= Position.AFTER_STOP:
            placement = self._out_of_sequence(index, levels)
        if placement and placement.depth >= _DEEPEST:
            return Placement(placement.number, _DEEPEST - 1, placement.continues)
        return placement

    def goes_on(self, number: Number, index: int) -> bool:
        """Whether the next label of this style, from `index` on, is this number's successor."""
        for mark in self.marks[index : index + _LOOK_AHEAD]:
            for later in mark.readings if mark.position else ():
                if later.follows(number):
                    return True
                # "(i)" and "(v)" may be numerals within this item.
                if later.style == number.style and len(mark.readings) == 1:
                    return False
        return False

    def _later(self, style: str, index: int, least: int = Position.AFTER_STOP) -> Iterator[Number]:
        for mark in self.marks[index : index + _LOOK_AHEAD]:
            if mark.position >= least:
                yield from (number for number in mark.readings if number.style == style)

    def _next_in_list(self, index: int, levels: Sequence[Level]) -> Placement | None:
        mark = self.marks[index]
        if len(mark.readings) > 1 and mark.readings[1].is_first:
            # After (h), "(i)" is a numeral only if "(ii)" comes before "(j)".
            letter, numeral = mark.readings
            for later in self.marks[index + 1 : index + _LOOK_AHEAD]:
                if later.position and any(n.follows(numeral) for n in later.readings):
                    return None
                if later.position and any(n.style == letter.style for n in later.readings):
                    break
        choices = [
            Placement(number, depth, True)
            for depth in reversed(range(len(levels)))
            for number in mark.readings
            if number.follows(levels[depth].number) and self._is_sure(index, number, levels[depth])
        ]
        if len(choices) > 1:
            # "6." after item 5 of clause 5 goes with the one that it is set like.
            choices.sort(
                key=lambda choice: self._look(levels[choice.depth].mark) != self._look(mark)
            )
        return choices[0] if choices else None

    def _look(self, mark: Mark) -> _Look:
        last = self.text[mark.end - 1]
        heading = find_heading(self.text, mark.end, mark.paragraph.end)
        return _Look("" if last.isalnum() else last, heading is not None)

    def _is_sure(self, index: int, number: Number, previous: Level) -> bool:
        mark = self.marks[index]
        if mark.position >= Position.PARAGRAPH:
            return True
        if number.style == "1" and not self._look(mark).punctuation:  # "2 Main Street"
            return not self._look(previous.mark).punctuation or self._heads(index, number)
        # The same label soon after, and better placed, is the real one.
        soon = self.marks[index + 1 : index + (4 if number.rank is None else _LOOK_AHEAD)]
        rivals = (
            m for m in soon if m.position > mark.position and m.readings[0].style == number.style
        )
        rival = next(rivals, None)
        if rival and number in rival.readings and not self.goes_on(number, index + 1):
            return False
        if mark.position == Position.RUNNING and number.rank is None:
            return previous.mark.paragraph is mark.paragraph and self._runs_on(index, previous)
        return True

    def _runs_on(self, index: int, previous: Level) -> bool:
        """False if the mark belongs to another list that runs within the previous item."""
        before = self.marks[index - 1]
        return before is previous.mark or before.readings[0].style != previous.number.style

    def _first_in_list(self, index: int, levels: Sequence[Level]) -> Placement | None:
        mark = self.marks[index]
        number = next((number for number in mark.readings if number.is_first), None)
        if number is None:
            return None
        if mark.position == Position.RUNNING and levels:
            return None  # "Phase 1. The ..."
        if mark.position < Position.PARAGRAPH and not self._starts_a_run(index, number):
            return None
        return Placement(number, self._depth_of_new_list(index, number, levels), False)

    def _starts_a_run(self, index: int, number: Number) -> bool:
        if self.marks[index].position == Position.RUNNING and number.rank is None:
            return False
        if number.rank is None:
            return self.goes_on(number, index + 1)
        following = next(self._later(number.style, index + 1, Position.RUNNING), None)
        child = next(self._later("1.1", index + 1, Position.RUNNING), None)
        return following != number and (
            (following is not None and following.follows(number))
            or (child is not None and child.path == (*number.path, 1))
        )

    def _depth_of_new_list(self, index: int, number: Number, levels: Sequence[Level]) -> int:
        rank = number.rank
        if rank is not None and number.style != "1":
            outer = [d for d, level in enumerate(levels) if _outranks(level.number, rank)]
            if not outer and levels and self._holds_articles(levels[0].number, number, index):
                return 1
            return outer[-1] + 1 if outer else 0
        for depth in reversed(range(len(levels))):
            if levels[depth].number.style == number.style:
                is_inner = self._resumes(levels[depth].number, number, index) or (
                    number.style == "1" and self._is_within(levels[depth:], index)
                )
                return len(levels) if is_inner else depth
        if number.style == "1" and levels and self._is_front_matter(levels[0].number, index):
            return 0
        return len(levels)

    def _holds_articles(self, root: Number, article: Number, index: int) -> bool:
        """ "一、甲方的责任" may head 第一条 to 第五条."""
        if root.style not in ("一.", "I."):
            return False
        return self.goes_on(root, index) or not (root.is_first or article.is_first)

    def _is_within(self, levels: Sequence[Level], index: int) -> bool:
        """Whether a new "1." is a list inside the open clause, or the clauses starting again."""
        clause, *items = levels
        if self._look(clause.mark).has_heading and not self._look(self.marks[index]).has_heading:
            return True
        return any(item.number.rank is None and self.goes_on(item.number, index) for item in items)

    def _resumes(self, outer: Number, inner: Number, index: int) -> bool:
        """Whether an open list carries on once a new one of the same style has run out."""
        for later in self._later(outer.style, index + 1):
            if not later.follows(inner):
                return later.follows(outer) or (later.is_first and outer.rank is not None)
            inner = later
        return False

    def _is_front_matter(self, number: Number, index: int) -> bool:
        """Parties "(1)" and recitals "A." end where clause 1 starts; they do not hold it."""
        if number.rank is not None or number.style in ("I.", "一.", "(一)"):
            return False
        earlier = self.marks[max(0, index - _LOOK_AHEAD) : index]
        has_held_numbers = any(m.position and m.readings[0].style == "1" for m in earlier)
        return not has_held_numbers and not self.goes_on(number, index)

    def _out_of_sequence(self, index: int, levels: Sequence[Level]) -> Placement | None:
        """Drafters skip and repeat numbers, and an extract starts anywhere."""
        mark = self.marks[index]
        opens_paragraph = mark.position >= Position.PARAGRAPH
        for depth in reversed(range(len(levels))):
            previous = levels[depth].number
            for number in mark.readings:
                if number.style != previous.style:
                    continue
                step = number.path[0] - previous.path[0]
                is_near = 0 <= step <= _LARGEST_SKIP
                goes_on = self.goes_on(number, index + 1)
                if opens_paragraph and goes_on and number.path == (24,) and not is_near:
                    return Placement(number, len(levels), False)  # "(x)" and "(y)" within an item.
                if opens_paragraph and (is_near or (goes_on and step > 0)):
                    return Placement(number, depth, True)
                if is_near and step > 1 and goes_on:
                    return Placement(number, depth, True)
        number = min(mark.readings, key=lambda reading: reading.path)
        is_worded = number.rank is not None and number.style != "1"
        is_likely = is_worded or number.path[0] == 2 or self._heads(index, number)
        is_likely = is_likely or self._opens_extract(index)
        if mark.position == Position.GIVEN or (opens_paragraph and is_likely):
            return Placement(number, self._depth_of_stray(index, number, levels), False)
        return None

    def _opens_extract(self, index: int) -> bool:
        mark = self.marks[index]
        return index == 0 and mark.end < mark.paragraph.end and mark.readings[0].path[0] < 100

    def _heads(self, index: int, number: Number) -> bool:
        child = next(self._later("1.1", index + 1), None)
        has_child = child is not None and child.path == (*number.path, 1)
        return has_child or self.goes_on(number, index + 1)

    def _depth_of_stray(self, index: int, number: Number, levels: Sequence[Level]) -> int:
        if levels and number.style == "1" and levels[0].number.is_decimal:
            return 0
        if levels and number.style == "(a)" and levels[-1].number.style == "(i)":
            return self._depth_of_new_list(index, number, levels[:-1])
        return self._depth_of_new_list(index, number, levels)

    def _place_decimal(self, index: int, levels: Sequence[Level]) -> Placement | None:
        mark = self.marks[index]
        number = mark.readings[0]
        path = number.path
        numbers = [level.number for level in levels]
        holders = [
            depth
            for depth, open_number in enumerate(numbers)
            if open_number.style in _HEADS_DECIMALS
            and open_number.path == path[: min(len(open_number.path), len(path) - 1)]
        ]
        decimals = [depth for depth, open_number in enumerate(numbers) if open_number.is_decimal]
        if holders:
            # A list "1.", "2." inside 2.1 does not hold 2.2.
            outer = [d for d in holders if numbers[d].is_decimal or d < min(decimals, default=99)]
            holders = outer or holders
        previous = numbers[decimals[-1]].path if decimals else ()
        if holders and previous[:1] != path[:1]:
            previous = numbers[holders[-1]].path
        step = _step(previous, path)
        following = next(self._later("1.1", index + 1), None)
        goes_on = following is not None and _step(path, following.path) == 1
        if mark.position == Position.RUNNING:
            is_label = step == 1 and following != number
        elif mark.position == Position.AFTER_STOP:
            is_near = step is not None and step > 0
            is_label = following != number and (is_near or (goes_on and path > previous))
        else:
            is_label = mark.position == Position.GIVEN or step is not None or goes_on
            is_label = is_label or bool(holders) or self._opens_extract(index)
            # Clauses pasted from here and there each have a heading.
            is_label = is_label or bool(
                not holders and path > previous and self._look(mark).has_heading
            )
        if not is_label:
            return None
        if holders:
            return Placement(number, holders[-1] + 1, True)
        outer = [d for d, n in enumerate(numbers) if n.style in ("part", "chapter", "division")]
        if decimals and self.goes_on(numbers[0], index) and not outer and step is None:
            outer = [0]
        return Placement(number, outer[-1] + 1 if outer else 0, bool(step))


def _outranks(number: Number, rank: int) -> bool:
    return number.rank is not None and number.rank < rank


def _step(previous: tuple[int, ...], path: tuple[int, ...]) -> int | None:
    """How far on from one decimal number another is: 1 for the very next, None if far or back."""
    padded = previous + (0,) * len(path)
    for place, (old, new) in enumerate(zip(padded, path, strict=False)):
        if new != old:
            step = new - old + sum(max(0, part - 1) for part in path[place + 1 :])
            return step if new > old and step <= _LARGEST_SKIP else None
    return 0
