"""A review, laid out for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from assistant.contract.contract import Quote
from assistant.extraction.clauses import Clause
from assistant.reports import content
from assistant.reports.plain_text import printable
from assistant.review.results import Review

_COLOURS = {"High": "bold red", "Medium": "bold yellow"}


def render_review(review: Review) -> RenderableType:
    parts = [render_summary(review), *_key_terms(review), *_findings(review), *_clauses(review)]
    if review.notices:
        parts += [_heading(content.NOT_CHECKED), *(_text(f"• {n}") for n in review.notices)]
    return Group(*parts)


def render_summary(review: Review) -> RenderableType:
    rows = [(name, _text(text)) for name, text in content.basis(review)]
    return Group(_text(review.contract, "bold"), _table(rows))


def _key_terms(review: Review) -> Iterator[RenderableType]:
    if terms := content.by_type(review.key_terms):
        yield _heading("Key terms")
        yield _table([(name, Group(*map(_clause, clauses))) for name, clauses in terms.items()])


def _findings(review: Review) -> Iterator[RenderableType]:
    if outcome := content.law_outcome(review):
        yield _heading(content.GROUPS["conflict"])
        yield _text(outcome)
    for heading, points in content.grouped_points(review).items():
        yield _heading(f"{heading} ({len(points)})")
        yield from map(_point, points)
    rules = review.playbook.outcomes if review.playbook else []
    if met := [rule.title for rule in rules if rule.outcome == "met"]:
        yield Text.assemble(("Playbook rules met: ", "bold"), _text("; ".join(met)))


def _point(point: content.Point) -> RenderableType:
    finding = point.finding
    details = Group(
        _text(f"{point.rating}. {point.meaning}", _COLOURS.get(point.rating, "bold")),
        *([_quote(finding.quote, finding.lead_ins)] if finding.quote else []),
        _text(finding.explanation),
        *(
            _text(text, "dim") if name == "Source" else Text(f"{name}: ", "italic") + _text(text)
            for name, text in point.details
        ),
    )
    title = _text(f"{point.number}. {point.title}", "bold")
    return Group(title, Padding(details, (0, 0, 1, 2), expand=False))


def _clauses(review: Review) -> Iterator[RenderableType]:
    others, missing = content.other_clauses(review), content.not_found(review)
    if others or missing:
        yield _heading("Clauses by type")
    for name, clauses in others.items():
        yield _text(name, "bold")
        yield Padding(Group(*map(_clause, clauses)), (0, 0, 1, 2), expand=False)
    if missing:
        yield Text.assemble(("Looked for and not found: ", "bold"), _text(", ".join(missing)))


def _clause(clause: Clause) -> Text:
    caveat = content.caveat(clause)
    return Text.assemble(
        (f"({caveat}) ", "yellow") if caveat else "",
        _text(clause.value, "bold cyan") + " " if clause.value else "",
        _quote(clause.quote, clause.lead_ins),
        (f" {clause.confidence:.0%}", "dim"),
    )


def _quote(quote: Quote, lead_ins: Sequence[Quote]) -> Text:
    where = content.place(quote)
    words = _text(f"“{content.quoted(quote, lead_ins)}”")
    return Text.assemble(words, " ", _text(f"[{where}]" if where else "", "cyan"))


def _table(rows: Sequence[tuple[str, RenderableType]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", max_width=18)
    table.add_column(overflow="fold")
    for name, cell in rows:
        table.add_row(_text(name), cell)
    return table


def _heading(title: str) -> RenderableType:
    return Padding(Rule(Text(title, "bold"), align="left"), (1, 0, 0, 0))


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
