"""The due-diligence grid: a row for each contract, a column for each clause type."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import BinaryIO

from assistant.extraction.clauses import KEY_TERMS, Clause
from assistant.reports import content
from assistant.reports.excel.details import add_details
from assistant.reports.excel.sheets import Sheet, Styled, Value, writing_book
from assistant.review.results import Review

_LEADING = {"Contract": 30, "High": 7, "Medium": 10, "Low": 7, "Unsure": 9, "Findings": 44}
_TRAILING = {"Reviewed for": 24, "Checked under": 14, "Playbook": 12}
_MOST_LINES = 8
_EXCERPT = 400


def write_grid(
    stream: BinaryIO,
    reviews: Callable[[], Iterable[Review]],
    failures: Iterable[tuple[str, str]],
    passed_over: Sequence[tuple[str, str]] = (),
) -> None:
    """`reviews` is gone through several times, so that only one need be in memory."""
    seen: set[str] = set()
    with_playbook = False
    for review in reviews():
        seen.update(review.not_found, (c.type for c in (*review.clauses, *review.possible)))
        with_playbook |= review.playbook is not None
    types = [*KEY_TERMS, *sorted(seen - set(KEY_TERMS))]
    # A user's type may have the name of one of our columns.
    widths = {
        name + " " * (name in _LEADING | _TRAILING): 24 if name in KEY_TERMS else 44
        for name in types
    }
    with writing_book(stream) as book:
        grid = Sheet(book, "Contracts", _LEADING | widths | _TRAILING, _MOST_LINES)
        for review in reviews():
            grid.add(_row(review, types))
        grid.add_filters()
        add_details(book, reviews(), with_playbook)
        sheet = Sheet(book, "Failures", {"File": 50, "Why it was not reviewed": 110})
        for failure in failures:
            sheet.add(failure)
        if passed_over:
            sheet = Sheet(book, "Passed over", {"File": 50, "Why": 110})
            for passed in passed_over:
                sheet.add(passed)


def _row(review: Review, types: Sequence[str]) -> list[Value | Styled]:
    found = content.by_type([*review.clauses, *review.possible])
    points = [f"{point.rating}: {point.title}" for point in content.points(review)]
    was_checked = bool(review.kinds or points)
    return [
        Styled(review.contract, "name"),
        *(
            Styled(count if was_checked else None, rating if count else "plain")
            for rating, count in content.ratings(review).items()
        ),
        "\n".join(points) or Styled(content.without_findings(review), "quiet"),
        *(
            _cell(found[name])
            if name in found
            else Styled("Not found" if name in review.not_found else "Not checked", "quiet")
            for name in types
        ),
        review.party.label if review.party else "Neither side",
        ", ".join(law.pack for law in review.law) or Styled("No law", "quiet"),
        review.playbook.name if review.playbook else None,
    ]


def _cell(clauses: Sequence[Clause]) -> Value | Styled:
    """A key term's bare value, so that the column sorts; otherwise each clause, with its place."""
    values = list(dict.fromkeys(clause.value for clause in clauses if clause.value))
    if clauses[0].type in KEY_TERMS and not any(map(content.caveat, clauses)):
        if len(values) == 1:
            with suppress(ValueError):
                # Excel has no earlier dates.
                if (day := date.fromisoformat(values[0])).year >= 1900:
                    return day
        if clauses[0].type in ("Document Name", "Parties"):
            return "\n".join(content.names(clauses))
        if values:
            return "\n".join(values)
    lines = "\n".join(dict.fromkeys(map(_line, clauses)))
    return Styled(lines, "quiet" if all(clause.possible for clause in clauses) else "plain")


def _line(clause: Clause) -> str:
    caveat, place = content.caveat(clause), content.place(clause.quote)
    words = content.shortened(content.quoted(clause.quote, clause.lead_ins), _EXCERPT)
    parts = [caveat and f"({caveat})", clause.value and f"{clause.value}.", place and f"[{place}]"]
    return " ".join(filter(None, [*parts, words]))
