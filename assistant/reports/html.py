"""A review as one web page that loads nothing and runs nothing."""

from datetime import date

from jinja2 import Environment, PackageLoader, StrictUndefined

from assistant.contract.contract import Contract
from assistant.reports import content
from assistant.reports.marking import marked_paragraphs
from assistant.reports.plain_text import printable
from assistant.review.results import Review

_templates = Environment(
    loader=PackageLoader("assistant.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["line"] = printable


def render_html(review: Review, contract: Contract) -> str:
    by_finding = {id(point.finding): point for point in content.points(review)}
    paragraphs = list(marked_paragraphs(contract, review))
    # Each point is flagged in the margin of the paragraph where its words start.
    flags: dict[int, list[content.Point]] = {}
    quoted = sorted(
        ((p.finding.quote.start, p) for p in content.points(review) if p.finding.quote),
        key=lambda pair: pair[0],
        reverse=True,
    )
    for paragraph in paragraphs:
        while quoted and quoted[-1][0] < paragraph.end:
            flags.setdefault(paragraph.start, []).append(quoted.pop()[1])
    return _templates.get_template("report.html").render(
        review=review,
        content=content,
        today=date.today(),
        language="zh" if contract.language == "zh" else "en",
        paragraphs=paragraphs,
        flags=flags,
        point_of=[by_finding[id(finding)] for finding in review.findings],
    )
