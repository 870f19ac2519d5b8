"""Each region of the page, as HTML. Jinja escapes every value, so no text becomes markup."""

from collections.abc import Iterator
from uuid import uuid4

from jinja2 import Environment, PackageLoader, StrictUndefined

from assistant.agent.answer import PLANNER, Answer
from assistant.contract.characters import one_line
from assistant.contract.contract import Contract, Quote
from assistant.contract.limits import MAX_FILE_BYTES
from assistant.contract.reading import SUPPORTED_SUFFIXES
from assistant.core.settings import Settings
from assistant.extraction.clauses import KEY_TERMS, Clause
from assistant.reports.marking import marked_paragraphs, tone
from assistant.review.results import Review
from assistant.ui.jobs import Job, Progress
from assistant.ui.matter import Matter

_LAW_NAMES = {
    "cisg": "CISG",
    "cn": "China (mainland)",
    "eu-gdpr": "EU GDPR",
    "uk": "United Kingdom",
    "us-ca": "California",
    "us-ucc": "US Uniform Commercial Code",
}
_SUGGESTIONS = {
    "en": (
        "Summarise this",
        "When does it end, and does it renew?",
        "Can we get out early?",
        "Is there a non-compete?",
        "What are the risks?",
    ),
    "zh": ("请概括这份合同", "合同什么时候到期？", "可以提前解除吗？", "有哪些风险？"),
}


def law_name(pack: str) -> str:
    return _LAW_NAMES.get(pack, pack)


def title(contract: Contract | None) -> str:
    return _render("title", contract=contract, opening=uuid4())


def controls() -> str:
    return _render("controls", suffixes=SUPPORTED_SUFFIXES, max_bytes=MAX_FILE_BYTES)


def status(progress: Progress | None = None, error: str | None = None) -> str:
    return _render("status", progress=progress, error=error)


def welcome(settings: Settings, has_example: bool) -> str:
    return _render("welcome", server=settings.llm_url, has_example=has_example)


def tabs() -> str:
    return _render("tabs")


def answering_model(settings: Settings) -> str:
    return _render("model", server=settings.llm_url, model=settings.llm_model, planner=PLANNER)


def contract(contract: Contract, review: Review | None) -> str:
    paragraphs = marked_paragraphs(contract, review)
    return _render("contract", contract=contract, review=review, paragraphs=paragraphs)


def findings(review: Job[Review]) -> str:
    return _render("findings", job=review, review=review.result)


def terms(review: Job[Review]) -> str:
    key_terms: dict[str, list[Clause]] = {}
    others: dict[str, list[Clause]] = {}
    for clause in review.result.clauses if review.result else []:
        (key_terms if clause.type in KEY_TERMS else others).setdefault(clause.type, []).append(
            clause
        )
    return _render("terms", job=review, review=review.result, key_terms=key_terms, others=others)


def chat(matter: Matter) -> str:
    asked = {turn.question for turn in matter.turns}
    suggestions = [q for q in _SUGGESTIONS.get(matter.contract.language, ()) if q not in asked]
    return _render("chat", turns=matter.turns, suggestions=suggestions, planner=PLANNER)


def _place(quote: Quote) -> str:
    section = (
        f"§ {quote.section}" if quote.section and quote.section[0].isdigit() else quote.section
    )
    page = f"page {quote.page}" if quote.page else None
    return ", ".join(filter(None, [section, page])) or "Show"


def _split_at_quotes(answer: Answer) -> Iterator[tuple[str, Quote | None]]:
    """An answer's text in pieces, each with the quote that it is, if it is one."""
    position = 0
    for quote in answer.quotes:
        words = f"“{one_line(quote.text)}”"
        if (found := answer.text.find(words, position)) >= 0:
            yield answer.text[position:found], None
            yield words, quote
            position = found + len(words)
    yield answer.text[position:], None


_templates = Environment(
    loader=PackageLoader("assistant.ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(
    law_name=law_name, place=_place, split_at_quotes=_split_at_quotes, tone=tone
)


def _render(name: str, **values: object) -> str:
    return _templates.get_template(f"{name}.html").render(values)
