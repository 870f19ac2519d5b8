"""The example questions, and what they show about the words that frame a question's subject."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from assistant.agent.clause_types import clause_types
from assistant.contract.characters import HAN, HAN_CHARACTER

Act = Literal[
    "summary",
    "risks",
    "sign",
    "lawful_that",
    "lawful",
    "law",
    "define",
    "show",
    "similar",
    "verify",
    "more",
    "help",
    "look_up",
]

_FILLS = 4
_SLOT = re.compile(r"<(\w+)>")
_NAMES_A_LAW = re.compile(r"(?i)\b(?!(?:the|by|under|that|this) )\w+ law\b|[\u4e00-\u9fff]法律")
_EDGE = " \t\n?？.。!！,，:：\"'“”‘’「」"


class Example(NamedTuple):
    text: str
    act: Act
    clause_type: str | None = None
    is_filled: bool = False


def examples() -> Iterator[Example]:
    turn = 0
    for act, phrasings in _phrasings()["acts"].items():
        for phrasing in map(_joined, phrasings):
            if not (slot := _SLOT.search(phrasing)):
                yield Example(phrasing, act)
                continue
            fillers = _phrasings()["fillers"][slot[1]]["en" if phrasing.isascii() else "zh"]
            for _ in range(_FILLS):
                turn += 1
                yield Example(_SLOT.sub(fillers[turn % len(fillers)], phrasing), act, None, True)
    for name, clause_type in clause_types().items():
        for text in (clause_type.about, *clause_type.name.values(), *clause_type.asked):
            yield Example(text, "look_up", name)


def filled_in(question: str, act: Act) -> str | None:
    """What fills the slot, where the question is worded just as one of the act's phrasings."""
    question = question.strip(_EDGE)
    for phrasing in _phrasings()["acts"][act]:
        before, slot, after = _SLOT.sub("{}", _joined(phrasing)).strip(_EDGE).partition("{}")
        pattern = f"{re.escape(before)}(.+){re.escape(after)}"
        if slot and (found := re.fullmatch(pattern, question, re.IGNORECASE)):
            return found[1].strip(_EDGE)
    return None


def subject_of(question: str, act: Act) -> str:
    """The question less, at either end, the words with which such questions are framed."""
    opening, closing = _frame(act)
    subject = (filled_in(question, act) or question).strip(_EDGE)
    # "The governing law clause" holds a word of the frame, and needs it.
    if act in ("lawful", "law") and filled_in(question, act) and _NAMES_A_LAW.search(subject):
        return subject
    while (shorter := closing.sub("", opening.sub("", subject)).strip(_EDGE)) != subject:
        subject = shorter
    return subject


@cache
def _frame(act: Act) -> tuple[re.Pattern[str], re.Pattern[str]]:
    kin = {"lawful": ["lawful_that"]}.get(act, [])
    phrasings = [p for name in (act, *kin) for p in _phrasings()["acts"][name]]
    words = set(re.findall(r"[^\W\d]+", _SLOT.sub(" ", " ".join(phrasings))))
    choices = "|".join(
        word if HAN_CHARACTER.match(word) else rf"(?<![^\s{HAN}]){word}(?![^\s{HAN}])"
        for word in sorted(words, key=lambda word: (-len(word), word))
    )
    return re.compile(f"^(?:{choices})", re.I), re.compile(f"(?:{choices})$", re.I)


def _joined(phrasing: str) -> str:
    return phrasing.replace(" ", "") if HAN_CHARACTER.search(phrasing) else phrasing


@cache
def _phrasings() -> Any:
    return yaml.load(Path(__file__).with_name("phrasings.yaml").read_bytes(), yaml.CSafeLoader)
