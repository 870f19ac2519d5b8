"""A review as Markdown."""

import re
from collections.abc import Iterator, Sequence

from assistant.extraction.clauses import Clause
from assistant.reports import content
from assistant.reports.plain_text import printable
from assistant.review.results import Review

# Also what some renderers make into maths, links or mentions: $, "://", "www." and "@".
_MARKUP = re.compile(r"[\\`*_\[\]|~$#@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)] |(?<=^\d\d)[.)] ")
_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})


def render_markdown(review: Review) -> str:
    return "\n\n".join(_blocks(review)) + "\n"


def _blocks(review: Review) -> Iterator[str]:
    yield f"# {content.TITLE}: {_text(review.contract)}"
    yield "\n".join(f"- **{name}:** {_text(text)}" for name, text in content.basis(review))
    if terms := content.by_type(review.key_terms):
        yield "## Key terms and dates"
        yield _clause_table("Term", terms)
    if outcome := content.law_outcome(review):
        yield from (f"## {content.GROUPS['conflict']}", outcome)
    for heading, points in content.grouped_points(review).items():
        yield f"## {heading}"
        for point in points:
            yield f"### {point.number}. {_text(point.title)}"
            yield " · ".join(
                filter(None, [f"**{point.rating}**", _text(point.place), _text(point.meaning)])
            )
            if point.words:
                yield f"> “{_text(point.words)}”"
            yield _text(point.finding.explanation)
            yield from (f"**{name}:** {_text(text)}" for name, text in point.details)
    if review.playbook:
        yield "## The playbook, rule by rule"
        yield _table(
            ["Rule", "Outcome", "Where"],
            [
                [rule.title, rule.outcome, content.place(rule.quote) if rule.quote else ""]
                for rule in review.playbook.outcomes
            ],
        )
    if others := content.other_clauses(review):
        yield "## Clauses by type"
        yield _clause_table("Type", others)
    if missing := content.not_found(review):
        yield f"**Looked for and not found:** {_text(', '.join(missing))}"
    if review.notices:
        yield f"## {content.NOT_CHECKED}"
        yield "\n".join(f"- {_text(notice)}" for notice in review.notices)
    yield f"*{content.CAUTION}*"


def _clause_table(first_column: str, types: dict[str, list[Clause]]) -> str:
    rows = [
        [
            f"{name} ({caveat})" if (caveat := content.caveat(clause)) else name,
            clause.value or "",
            f"“{content.quoted(clause.quote, clause.lead_ins)}”",
            content.place(clause.quote),
        ]
        for name, clauses in types.items()
        for clause in clauses
    ]
    return _table([first_column, "Value", "The contract says", "Where"], rows)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *([_text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text)).translate(_ENTITIES)
