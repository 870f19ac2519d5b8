"""Read a question: what is wanted, and the section, term, clause or subject it is wanted of."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field

from assistant.agent.answer import Answer
from assistant.agent.citations import CITATION, name_in
from assistant.agent.planner.phrasings import Act, filled_in, subject_of
from assistant.agent.planner.router import Router
from assistant.agent.reply import Reply
from assistant.agent.tool_result import ToolResult
from assistant.agent.wording import Wording
from assistant.contract.characters import CHINESE_NUMERAL, plain
from assistant.contract.contract import Contract, Quote
from assistant.contract.labels import CHINESE_SCHEDULE_WORD, ROMAN, SCHEDULE_WORD
from assistant.contract.wording import tidy

Call = tuple[str, dict[str, object]]
Plan = Generator[list[Call], list[ToolResult], Reply]
"""Yields the tool calls that it wants next, is sent their results, and returns its reply."""

_ITEMS = r"(?: ?\(\w{1,4}\)){0,4}"
_NAMED_SECTION = re.compile(
    rf"(?:\b(?i:section|clause|article|paragraph|para\.?|sec\.?|art\.) ?|§ ?)"
    rf"(?:\d{{1,4}}(?:\.\d{{1,3}}){{0,4}}|(?:{ROMAN})\b(?<=[IVX])){_ITEMS}"
    rf"|\b(?i:{SCHEDULE_WORD}) (?:\d{{1,2}}|[A-Z]|[IVX]{{1,4}})\b"
    rf"|第 ?(?:{CHINESE_NUMERAL}|[\d.]{{1,9}}) ?[条條章]"
    rf"|(?:{CHINESE_SCHEDULE_WORD}) ?(?:{CHINESE_NUMERAL}|\d{{1,2}})"
)
_BARE_SECTION = re.compile(
    rf"(?<![$£€¥\d.,A-Za-z])\d{{1,2}}(?:(?:\.\d{{1,2}}){{1,4}}|(?=\(\w)){_ITEMS}"
    r"(?!\d|[A-Za-z]| ?(?:[%％万倍年个元天]|(?:per|times|million|year|month|week|day|hour)))"
)
_ENCLOSED = re.compile(r'(?<![^\s:：])["“「](.+)["”」]', re.DOTALL)
_AFTER_A_REQUEST = re.compile(r"\A[^:：\n?？]{0,100}[:：\n?？]++(.+)", re.DOTALL)
_BEFORE_A_QUESTION = re.compile(r"\A(.+(?:\.\s|[。\n]))[^.。\n]{1,100}[?？]\s*\Z", re.DOTALL)
_SHORTEST_CLAUSE_BYTES = 40
_LONGEST_UNMARKED_QUESTION_BYTES = 110
_NEXT_QUESTION = re.compile(
    r"(?i)(?<=[?？])\s*(?=\S)|,? and (?=wh\w+|how\b"
    r"|(?:is|are|does|do|can|will) (?:i|we|you|it|they|he|she|there|the|this|that)\b)"
)
_FRAGMENT = re.compile(
    r"(?i)(?:(?:and|if so,?|for|by|until) )*(?:how(?: \w+)?|wh\w+)\W*|(?:多久|多少|为什么)\W*"
)
_ASKS = "什么|多久|多少|多长|怎么|吗|哪|谁"
_COMMA_BETWEEN_QUESTIONS = re.compile(rf"((?:{_ASKS})[^，。？]{{0,8}})，(?=.*(?:{_ASKS}))")
_POINTS = re.compile(
    r"(?i)\b(?:this|that)\b(?! (?:contract|agreement|lease|deal))|[这该](?!份|合同|协议)"
)
_IS_ASKED = re.compile(
    r"(?i)^(?:wh(?:at|o|ich|y|en (?:is|are|do|does|can|will)|ere (?:is|are|do|does|can))|how"
    r"|is|are|do|does|can|could|am|(?:please )?(?:tell|show|explain)|i (?:want|need|would like))\b"
    r"|吗|能不能|要不要|可不可以|怎么|多少|多久|请问"
)
_MOST_QUESTIONS = 3
_LONGEST_TERM_BYTES = 24


@dataclass
class Topic:
    question: str
    clause_type: str | None


@dataclass
class Request:
    contract: Contract
    say: Wording
    act: Act
    section: str | None = None
    words: str = ""
    """A term to define, a statement to check, or a pasted clause."""
    topics: list[Topic] = field(default_factory=list)
    earlier: Sequence[Quote] = ()
    """What "that" refers to."""


def understand(
    question: str, contract: Contract, router: Router, history: Sequence[Answer], say: Wording
) -> Request:
    request = Request(contract, say, "look_up")
    if pasted := _pasted_clause(question, router):
        request.words, request.act = pasted
        return request

    question = tidy(question)
    act = request.act = router.act(question)
    if section := _section(question, contract, must_exist=act != "show"):
        request.section = section
        is_legal = act in ("lawful", "lawful_that", "risks")
        request.act = "lawful" if is_legal else act if act == "law" else "show"
    elif act == "define" and (term := _term(question, contract)):
        request.words = term
    elif act == "verify" and (statement := filled_in(question, act) or _after_that(question)):
        request.words = statement
    elif act == "show" and contract.find_section(heading := subject_of(question, act)):
        request.section = heading
    elif act in ("lawful", "law") and (subject := subject_of(question, act)):
        request.topics = [Topic(subject, router.clause_type(subject))]
    elif act in ("lawful", "lawful_that", "law", "more"):
        request.act = "lawful" if act == "lawful_that" else act
        _refer_back(request, history, router)
    elif term := _bare_term(question, contract, router):
        request.act, request.words = "define", term
    elif act not in ("summary", "risks", "sign", "help"):
        request.act = "look_up"
        request.topics = [Topic(part, router.clause_type(part)) for part in _questions(question)]
    return request


def _questions(text: str) -> list[str]:
    """ "And when?" and a reason that follows a question mean nothing without that question."""
    text = _COMMA_BETWEEN_QUESTIONS.sub(r"\1？", text)
    first, *others = _NEXT_QUESTION.split(text, maxsplit=_MOST_QUESTIONS - 1)
    questions = [first]
    for part in others:
        if _asks(part) and not _FRAGMENT.fullmatch(part):
            questions.append(part)
        else:
            questions[-1] += f" {part}"
    return questions


def _refer_back(request: Request, history: Sequence[Answer], router: Router) -> None:
    if not history:
        return
    last, contract = history[-1], request.contract
    if request.act != "more" and (pasted := _pasted_clause(last.question, router)):
        request.words = pasted[0]
    else:
        request.earlier = [q for q in last.quotes if contract.text[q.start : q.end] == q.text]


def _pasted_clause(question: str, router: Router) -> tuple[str, Act] | None:
    """A clause within the question, and what is wanted of it."""
    if not (pasted := _pasted(question)):
        return None
    words, wish = pasted
    act = router.act(wish) if wish else "similar"
    if act in ("lawful", "lawful_that", "risks", "sign"):
        return words, "lawful"
    if act in ("similar", "law", "verify"):
        return words, act
    # "Can we leave early? We are unhappy with them." gives a reason, and no clause.
    is_introduced = _POINTS.search(wish) or not _asks(wish)
    return (words, "similar") if is_introduced else None


def _pasted(question: str) -> tuple[str, str] | None:
    """A clause within the question, and the rest of the question."""
    question = question.strip()
    is_long = len(question.encode()) > _LONGEST_UNMARKED_QUESTION_BYTES
    for pattern in (_ENCLOSED, _AFTER_A_REQUEST, _BEFORE_A_QUESTION):
        if not (found := pattern.search(question)):
            continue
        clause = tidy(found[1])
        rest = tidy(question[: found.start(1)] + question[found.end(1) :]).strip('"「」 ')
        is_clause = len(clause.encode()) >= _SHORTEST_CLAUSE_BYTES and not _asks(clause)
        # "I start in May. When am I paid?" gives background, where "Is this valid?" points.
        points = pattern is not _BEFORE_A_QUESTION or _POINTS.search(rest)
        if is_clause and points and len(rest) <= len(clause) + _SHORTEST_CLAUSE_BYTES:
            return clause, rest.strip(":： ")
    return (tidy(question), "") if is_long and not _asks(tidy(question)) else None


def _asks(text: str) -> bool:
    return "?" in text or "？" in text or bool(_IS_ASKED.search(text))


def _section(question: str, contract: Contract, must_exist: bool) -> str | None:
    question = CITATION.sub(lambda found: " " if name_in(found) else found[0], plain(question))
    if found := _NAMED_SECTION.search(question):
        return found[0]
    found = _BARE_SECTION.search(question)
    return found[0] if found and (not must_exist or contract.find_section(found[0])) else None


def _term(question: str, contract: Contract) -> str:
    """Empty where the question only resembles a request for a definition."""
    subject = subject_of(question, "define")
    if contract.find_definition(subject):
        return subject
    # A term may begin or end with a word of the frame: "What does Contract Year mean?".
    holding = [
        definition.term
        for definition in contract.definitions
        if subject.casefold() in definition.term.casefold() in question.casefold()
    ]
    is_a_term = filled_in(question, "define") or len(subject.encode()) <= _LONGEST_TERM_BYTES
    return max(holding, key=len, default=subject if is_a_term else "")


def _bare_term(question: str, contract: Contract, router: Router) -> str:
    """Only the contract can tell "What is an Affiliate?" from "What is the rent?"."""
    found = re.fullmatch(r"(?i)what(?:'s| is| are) (?:an? |the )?(.+?) ?\??", question)
    if found and contract.find_definition(found[1]) and not router.clause_type(question):
        return found[1]
    return ""


def _after_that(question: str) -> str:
    found = re.search(r"(?i)(?:\b(?:that|whether)\b|[:：]|确认|核实)(.{8,})", question)
    return found[1].strip(" ?？") if found else ""
