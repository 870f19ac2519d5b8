"""The sheets that list findings, rules, clauses and notices, for one contract or many."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import BinaryIO

from assistant.reports import content
from assistant.reports.excel.sheets import Book, Sheet, Styled, Value, writing_book
from assistant.review.results import Review

Rows = Iterator[Sequence[Value | Styled]]


def write_workbook(stream: BinaryIO, review: Review) -> None:
    with writing_book(stream) as book:
        summary = Sheet(book, "Summary", {content.TITLE: 32, review.contract + " ": 110})
        for name, text in content.basis(review):
            summary.add([Styled(name, "name"), text])
        for name, clauses in content.by_type(review.key_terms).items():
            summary.add([Styled(name, "name"), "; ".join(content.names(clauses))])
        summary.add([None, Styled(content.CAUTION, "quiet")])
        add_details(book, [review], with_playbook=bool(review.playbook))


def add_details(book: Book, reviews: Iterable[Review], with_playbook: bool) -> None:
    sheets = [
        (Sheet(book, name, {"Contract": 24} | widths), rows)
        for name, (widths, rows) in _SHEETS.items()
        if with_playbook or name != "Playbook"
    ]
    for review in reviews:
        for sheet, rows in sheets:
            for row in rows(review):
                sheet.add([review.contract, *row])
    for sheet, _ in sheets:
        sheet.add_filters()


def _findings(review: Review) -> Rows:
    for heading, points in content.grouped_points(review).items():
        for point in points:
            finding = point.finding
            asides = (text for name, text in point.details if name in ("Effect", "Source"))
            yield [
                point.number,
                Styled(point.rating, point.rating),
                heading,
                Styled(point.title, "name"),
                point.place,
                point.words,
                "\n".join([f"{point.meaning}.", finding.explanation, *asides]),
                finding.suggestion,
                finding.fallback,
            ]


def _rules(review: Review) -> Rows:
    for rule in review.playbook.outcomes if review.playbook else ():
        tones = {"met": "plain", "unsure": "Unsure"}
        severity = rule.severity.capitalize()
        yield [
            rule.title,
            Styled(rule.outcome.capitalize(), tones.get(rule.outcome, severity)),
            severity,
            content.place(rule.quote) if rule.quote else None,
            content.quoted(rule.quote) if rule.quote else None,
        ]


def _clauses(review: Review) -> Rows:
    for name, clauses in content.by_type([*review.clauses, *review.possible]).items():
        for clause in clauses:
            yield [
                Styled(name, "name"),
                clause.value,
                content.place(clause.quote),
                content.quoted(clause.quote, clause.lead_ins),
                Styled(round(clause.confidence, 2), "percent"),
                content.caveat(clause),
            ]


def _notices(review: Review) -> Rows:
    yield from ([notice] for notice in review.notices)
    if missing := content.not_found(review):
        yield [f"Looked for and not found: {', '.join(missing)}."]


_WORDS = "The contract says"
_SHEETS: dict[str, tuple[dict[str, int], Callable[[Review], Rows]]] = {
    "Findings": (
        {"No.": 7, "Rating": 9, "Kind": 15, "Point": 26, "Where": 11, _WORDS: 50}
        | {"Why it matters": 50, "Proposed wording": 36, "Fallback": 30},
        _findings,
    ),
    "Playbook": ({"Rule": 36, "Outcome": 11, "Severity": 11, "Where": 14, _WORDS: 90}, _rules),
    "Clauses": (
        {"Type": 28, "Value": 16, "Where": 14, _WORDS: 90, "Confidence": 13, "Note": 16},
        _clauses,
    ),
    "Not checked": ({content.NOT_CHECKED: 140}, _notices),
}
