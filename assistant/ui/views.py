"""Each region of the page, as HTML. Jinja escapes every value, so no text becomes markup."""

from collections import Counter
from uuid import uuid4

from jinja2 import Environment, PackageLoader, StrictUndefined

from assistant.agent.answer import PLANNER, Step
from assistant.contract.contract import Contract, Quote
from assistant.contract.limits import MAX_FILE_BYTES
from assistant.contract.reading import SUPPORTED_SUFFIXES
from assistant.core.settings import Settings
from assistant.reports import content
from assistant.reports.marking import marked_paragraphs, tone
from assistant.review.results import Review
from assistant.ui.answer_lines import answer_lines
from assistant.ui.choices import Offer, law_name
from assistant.ui.downloads import Download, formats_for
from assistant.ui.jobs import Job, Progress
from assistant.ui.matter import Matter

_SUGGESTIONS = {
    "en": (
        "Summarise this",
        "What are the risks?",
        "When does it end, and does it renew?",
        "Can we get out early?",
        "Is there a non-compete?",
    ),
    "zh": ("请概括这份合同", "有哪些风险？", "合同什么时候到期？", "可以提前解除吗？"),
}
_FOLLOW_UPS = {"en": "Is that enforceable?", "zh": "这一条有效吗？"}
# The other arguments are a model's word for what the contract or the law says, and unchecked.
_SHOWN_ARGUMENTS = ("question", "types", "reference", "section", "term")


def title(contract: Contract | None) -> str:
    return _render("title", contract=contract)


def controls() -> str:
    return _render("controls", suffixes=SUPPORTED_SUFFIXES, max_bytes=MAX_FILE_BYTES)


def status(
    progress: Progress | None = None, error: str | None = None, download: Download | None = None
) -> str:
    return _render("status", progress=progress, error=error, download=download)


def welcome(settings: Settings, is_local: bool) -> str:
    return _render("welcome", server=settings.llm_url, is_local=is_local)


def sign_in(was_wrong: bool) -> str:
    return _render("sign_in", was_wrong=was_wrong)


def choices(offer: Offer) -> str:
    return _render("choices", offer=offer, opening=uuid4())


def tabs() -> str:
    return _render("tabs")


def question_box(settings: Settings) -> str:
    return _render("question", server=settings.llm_url, model=settings.llm_model)


def review_regions(matter: Matter) -> dict[str, str]:
    job, review = matter.review, matter.review.result
    formats = formats_for(matter.source, review) if review else []
    return {
        "contract": contract(matter.contract, review),
        "findings": findings(job),
        "terms": terms(job),
        "rules": rules(job),
        "downloads": _render("downloads", formats=formats),
    }


def contract(contract: Contract, review: Review | None) -> str:
    paragraphs = marked_paragraphs(contract, review)
    return _render("contract", contract=contract, review=review, paragraphs=paragraphs)


def findings(job: Job[Review]) -> str:
    review = job.result
    # A mark in the contract names its finding by its position in the review.
    positions = {id(each): n for n, each in enumerate(review.findings if review else ())}
    return _render("findings", job=job, review=review, position=lambda each: positions[id(each)])


def terms(job: Job[Review]) -> str:
    return _render("terms", job=job, review=job.result)


def rules(job: Job[Review]) -> str:
    playbook = job.result and job.result.playbook
    tally = Counter(rule.outcome for rule in playbook.outcomes) if playbook else None
    return _render("rules", job=job, review=job.result, playbook=playbook, tally=tally)


def chat(matter: Matter) -> str:
    language, turns = matter.contract.language, list(matter.turns)
    asked = {turn.question for turn in turns}
    suggestions = [q for q in _SUGGESTIONS.get(language, ()) if q not in asked]
    last = turns[-1].answer.result if turns else None
    if last and 0 < len(last.quotes) <= 3 and language in _FOLLOW_UPS:
        is_about_law = last.provisions or last.question == _FOLLOW_UPS[language]
        suggestions = suggestions if is_about_law else [_FOLLOW_UPS[language], *suggestions]
    return _render("chat", turns=turns, suggestions=suggestions)


def _place(quote: Quote) -> str:
    section = (
        f"§ {quote.section}" if quote.section and quote.section[0].isdigit() else quote.section
    )
    page = f"p. {quote.page}" if quote.page else None
    return ", ".join(filter(None, [section, page])) or "Show"


def _alias(label: str, review: Review) -> str:
    return next((p.aliases[0] for p in review.parties if p.label == label and p.aliases), label)


def _subject(step: Step) -> str:
    value = next(filter(None, map(step.arguments.get, _SHOWN_ARGUMENTS)), "")
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


_templates = Environment(
    loader=PackageLoader("assistant.ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(content=content, planner=PLANNER)
_templates.filters.update(
    alias=_alias, law_name=law_name, lines=answer_lines, place=_place, subject=_subject, tone=tone
)


def _render(name: str, **values: object) -> str:
    return _templates.get_template(f"{name}.html").render(values)
