"""Split a statute or policy in plain text, English or Chinese, into its provisions."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from retrievers.citations import bare_number
from retrievers.statutes.headings import Line, division, reads_as_title, schedule
from retrievers.statutes.marks import Mark, outline
from retrievers.statutes.statute import PREAMBLE, Statute, counted, listed
from retrievers.user_packs import Section

_BRACKETED_TITLE = re.compile(r"【([^】]{1,40})】\s*")


def split_prose(paragraphs: Iterable[Line]) -> Statute:
    lines = [Line(p.text.strip(), p.is_heading) for p in paragraphs if p.text.strip()]
    marks, contents, end, inner = outline(lines)
    if not marks:
        return _unnumbered(lines)
    reader = _Reader({lines[index] for index in inner})
    marks = _outside_lists(marks, lines)
    reader.read_opening([lines[i] for i in range(marks[0].line) if i not in contents])
    for mark, following in pairwise([*marks, Mark(end, "", "")]):
        has_children = following.number.startswith(f"{mark.number}.")
        reader.read_provision(mark, lines[mark.line : following.line], has_children)
    starts = [i for i in range(end, len(lines)) if schedule(lines[i])]
    for start, stop in pairwise([*starts, len(lines)]):
        reader.read_schedule(lines[start:stop])

    notes = [f"Left out: the table of contents ({counted(len(contents), 'line')})."] * bool(
        contents
    )
    if reader.headings:
        quoted = [f"“{heading}”" for heading in reader.headings]
        notes.append(f"Read as titles or headings, not as provisions: {listed(quoted, 3)}.")
    return Statute(reader.sections, notes)


def _outside_lists(marks: list[Mark], lines: Sequence[Line]) -> list[Mark]:
    """2.1 stays in 2 if 2 ends "Staff must not:", since alone it would say the opposite."""
    kept = marks[:1]
    in_list = False
    for mark in marks[1:]:
        is_child = mark.number.startswith(f"{kept[-1].number}.")
        in_list = is_child and (in_list or lines[mark.line - 1].text.endswith((":", "：", "—")))
        if not in_list:
            kept.append(mark)
    return kept


class _Reader:
    def __init__(self, inner_headings: set[Line]) -> None:
        self._inner_headings = inner_headings
        self.sections: list[Section] = []
        self.headings: list[str] = []
        self._group_title = ("", "")
        """The number and title of "2. Gifts", for 2.1 and 2.2 to share."""

    def read_opening(self, lines: list[Line]) -> None:
        preamble, divisions = self._before_divisions(lines)
        self._read_unnumbered(PREAMBLE, preamble)
        self._read_divisions(divisions)

    def read_provision(self, mark: Mark, lines: Sequence[Line], has_children: bool) -> None:
        body, divisions = self._before_divisions(lines[1:])
        cross_headings = []
        while body and body[-1].is_heading and (mark.rest or len(body) > 1):
            cross_headings.append(body.pop().text)
        self.headings += reversed(cross_headings)
        if mark.rest:
            body.insert(0, Line(mark.rest, lines[0].is_heading))

        title = ""
        if body and (bracketed := _BRACKETED_TITLE.match(body[0].text)):
            title, body[0] = bracketed[1], Line(body[0].text[bracketed.end() :])
        elif body and reads_as_title(body[0]) and (len(body) > 1 or has_children):
            title = body.pop(0).text.rstrip(".")
        if has_children and not body:
            self._group_title = f"{mark.number}.", title
            self.headings.append(lines[0].text)
        else:
            if not title and mark.number.startswith(self._group_title[0]):
                title = self._group_title[1]
            self._keep(mark.number, title, body)
        self._read_divisions(divisions)

    def read_schedule(self, lines: Sequence[Line]) -> None:
        """A schedule numbers its paragraphs afresh, so it is one provision."""
        if heading := schedule(lines[0]):
            number = bare_number(heading["label"].rstrip(" —–-:："))
            title = lines[0].text[heading.end() :].strip()
            self._keep(number, title, lines[1:])

    def _read_divisions(self, lines: Sequence[Line]) -> None:
        starts = [(i, heading) for i, line in enumerate(lines) if (heading := division(line))]
        stops = [*(start for start, _ in starts), len(lines)][1:]
        for (start, heading), stop in zip(starts, stops, strict=True):
            self._read_unnumbered(heading["label"].rstrip(" —–-:."), lines[start:stop])

    def _read_unnumbered(self, label: str, lines: Sequence[Line]) -> None:
        if all(division(line) or reads_as_title(line) for line in lines):
            self.headings += [line.text for line in lines]
        else:
            self._keep(label, "", lines)

    def _keep(self, number: str, title: str, lines: Sequence[Line]) -> None:
        text = "\n".join(line.text for line in lines).strip()
        self.sections.append(
            Section(number=number, title=title if text else "", text=text or title)
        )

    def _before_divisions(self, lines: Sequence[Line]) -> tuple[list[Line], Sequence[Line]]:
        outer = (i for i, line in enumerate(lines) if line not in self._inner_headings)
        cut = next((i for i in outer if division(lines[i])), len(lines))
        return list(lines[:cut]), lines[cut:]


def _unnumbered(lines: list[Line]) -> Statute:
    """A provision for each heading or, where there are too few, for each paragraph."""
    by_heading = sum(line.is_heading for line in lines) > 1
    groups: list[tuple[list[str], list[str]]] = [([], [])]
    for line in lines:
        titles, body = groups[-1]
        in_list = body and (
            body[-1].endswith((*":：;；,—", " and", " or")) or line.text[0] in "•(（"
        )
        if body and (line.is_heading or not (by_heading or in_list)):
            titles, body = [], []
            groups.append((titles, body))
        (titles if line.is_heading else body).append(line.text)
    sections = [
        Section(
            number=str(n), title=": ".join(titles if body else []), text="\n".join(body or titles)
        )
        for n, (titles, body) in enumerate(groups, start=1)
    ]
    unit = "headings" if by_heading else "paragraphs"
    return Statute(sections, [f"No numbering was found, so its {unit} were numbered in order."])
