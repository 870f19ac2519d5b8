"""Turn a language model's prose into a reply in which only what can be found is quoted or cited."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from assistant.agent.abilities import Abilities
from assistant.agent.citations import CITATION, is_bare, resolve
from assistant.agent.quoting import locate
from assistant.agent.reply import Reply
from assistant.agent.wording import Wording
from assistant.contract.characters import HAN, one_line
from assistant.contract.contract import Contract, Quote
from retrievers.provisions import Provision

_CLOSERS = {'"': '"”', "“": '”"', "「": "」", "『": "』", "«": "»", "„": "“”", "‘": "’", "'": "'"}
_BLOCK_QUOTE = re.compile(r"^(?:[ \t]{0,4}>.*\n?)+", re.MULTILINE)
_EMPHASIS = re.compile(r"\*\*|^#{1,6} ", re.MULTILINE)
_WORD = re.compile(rf"[{HAN}]{{1,2}}|[^\W{HAN}]+")
_LONGEST_TERM_WORDS = 3
# The model's own idea of where a quote is from; the true place is added instead.
_ITS_PLACE = re.compile(
    r" ?[(\[（](?i:section|clause|article|§|page|p\.|第|\d)"
    r"(?:[^()\[\]（）\n]|\(\w{1,4}\)){0,40}[)\]）]"
)

_LOOK_AHEAD = 60
"""How many characters must follow a word before it is known not to begin a citation."""
_BREAK = re.compile(rf"\s|[{HAN}]")


@dataclass
class CitationCheck:
    contract: Contract
    library: Abilities
    say: Wording
    question: str = ""
    quotes: Sequence[Quote] = ()
    """What the tools returned. Words that occur twice are placed where the model read them."""
    provisions: Sequence[Provision] = ()
    _reply: Reply = field(default_factory=Reply)

    def read(self, text: str) -> Reply:
        self._reply = Reply()
        text = _BLOCK_QUOTE.sub(_as_quotation, _EMPHASIS.sub("", text))
        position = 0
        for start, end, words in _quotations(text):
            self._prose(text[position:start])
            place = _ITS_PLACE.match(text, end)
            position = place.end() if self._quotation(words) and place else end
        self._prose(text[position:])
        return self._reply

    def _quotation(self, words: str) -> bool:
        """False where the words stay as the model's own: a mere term, or a digest of the law."""
        is_term = len(_WORD.findall(words)) <= _LONGEST_TERM_WORDS and not re.search(r"\d", words)
        if not is_term and (quote := locate(self.contract, words, self.quotes)):
            self._reply.parts.append(quote)
        elif is_term or self._is_from_the_library(words):
            self._prose(words)
            return False
        else:
            self._reply.parts.append(self.say("quote_removed"))
            self._reply.notices.append(self.say("quote_not_found"))
        return True

    def _is_from_the_library(self, words: str) -> bool:
        words = one_line(words).casefold().rstrip(".,")
        return any(words in one_line(f"{p.digest} {p.text}").casefold() for p in self.provisions)

    def _prose(self, text: str) -> None:
        parts, position = self._reply.parts, 0
        for found in CITATION.finditer(text):
            if is_bare(found) and self.contract.find_section(found[0]):
                continue
            citation = resolve(found, self.provisions, self.library)
            # "There is no section 99" answers a question about section 99.
            if not citation and is_bare(found) and self._was_asked(found):
                continue
            parts += [text[position : found.start()], citation or self.say("citation_removed")]
            position = found.end()
            if not citation:
                self._reply.notices.append(self.say("citation_not_found", citation=found[0]))
        parts.append(text[position:])

    def _was_asked(self, found: re.Match[str]) -> bool:
        number = re.escape(found["bare"] or found["bare_"])
        return re.search(rf"(?<![\d.]){number}(?!\.?\d)", self.question) is not None


def settled(text: str) -> str:
    """The start of an unfinished answer: it ends in no quotation or citation, open or closed."""
    breaks = _BREAK.finditer(text, 0, max(0, len(text) - _LOOK_AHEAD))
    cut = max((found.start() for found in breaks), default=0)
    spans = [
        found.span() for pattern in (CITATION, _BLOCK_QUOTE) for found in pattern.finditer(text)
    ]
    for start, end, _ in _quotations(text, may_go_on=True):
        place = _ITS_PLACE.match(text, end)
        spans.append((start, place.end() if place else end))
    for start, end in sorted(spans, reverse=True):
        if start < cut < end:
            cut = start
    return text[:cut]


def _as_quotation(block: re.Match[str]) -> str:
    words = one_line(re.sub(r"(?m)^[ \t>]+", "", block[0]))
    return f"{words}\n" if words[:1] in _CLOSERS else f"«{words}»\n"


def _quotations(text: str, may_go_on: bool = False) -> Iterator[tuple[int, int, str]]:
    """The outermost ones. One left open, as in an answer that was cut off, runs to the end."""
    opened: list[int] = []
    for position, mark in enumerate(text):
        before, after = text[max(0, position - 1) : position], text[position + 1 : position + 2]
        follows_a_word = before.isascii() and before.isalnum()
        starts_a_word = after.isalnum() and (before.isspace() or before in '(["“')
        is_single = mark in "'’"
        if opened and mark in _CLOSERS[text[opened[-1]]] and not (mark in "\"'" and starts_a_word):
            if is_single and after.isascii() and after.isalnum():
                continue  # An apostrophe.
            start = opened.pop()
            if not opened:
                yield start, position + 1, text[start + 1 : position]
        elif mark in _CLOSERS and not (mark in "\"'" and follows_a_word):
            # A lone single mark is more often an apostrophe than a quotation left open.
            is_lone = not may_go_on and text.find(_CLOSERS[mark], position + 1) < 0
            if mark in "'‘" and (opened or is_lone):
                continue
            opened.append(position)
    if opened:
        yield opened[0], len(text), text[opened[0] + 1 :]
