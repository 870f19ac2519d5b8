"""Turn a language model's prose into a reply in which only what can be found is quoted or cited."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from assistant.agent.abilities import Abilities
from assistant.agent.citations import CITATION, is_bare, listed_after, name_in, number_in, resolve
from assistant.agent.quoting import locate
from assistant.agent.reply import Part, Reply
from assistant.agent.wording import Wording
from assistant.contract.characters import HAN, one_line
from assistant.contract.contract import Contract, Quote
from assistant.review.kinds import contract_title
from retrievers.provisions import Provision

_CLOSERS = {'"': '"”', "“": '”"', "「": "」", "『": "』", "«": "»", "„": "“”", "‘": "’", "'": "'"}
_BLOCK_QUOTE = re.compile(r"^(?:[ \t]{0,4}>.*\n?)+", re.MULTILINE)
# Not the stars of a redaction: "[***]".
_EMPHASIS = re.compile(r"(?<![*\[])\*\*(?![*\]])|^#{1,6} ", re.MULTILINE)
_WORD = re.compile(rf"[{HAN}]{{1,2}}|[^\W{HAN}]+")
_LONGEST_TERM_WORDS = 3
# The model's own idea of where a quote is from; the true place is added instead.
_ITS_PLACE = re.compile(
    r" ?[(\[（](?i:section|clause|article|§|page|p\.|第|\d)"
    r"(?:[^()\[\]（）\n]|\(\w{1,4}\)){0,40}[)\]）]"
)

_SAYS = re.compile(
    r"(?P<place>(?:§ ?|\b(?i:section|clause|article) )\d[\d.]*(?:\(\w{1,4}\))*|第[^，。\n]{1,8}条)"
    r"(?:(?: of the \w+)?,?(?: which)? (?:says|states|provides|reads)(?: that)?|[约规]定)"
    r"[\s:,：，]*\Z"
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
            quote = None if _is_term(words) else locate(self.contract, words, self.quotes)
            self._prose(self._rightly_placed(text[position:start], quote))
            place = _ITS_PLACE.match(text, end)
            position = place.end() if self._quotation(words, quote) and place else end
        self._prose(text[position:])
        return self._reply

    def _rightly_placed(self, lead: str, quote: Quote | None) -> str:
        """Mend "Section 1.1 says:" before words that are in another section."""
        if not (quote and quote.section and (says := _SAYS.search(lead))):
            return lead
        named = self.contract.find_section(says["place"])
        if not named or named.start <= quote.start < named.end:
            return lead
        place = self.say.section(quote)
        place = place[0].upper() + place[1:] if says["place"][0].isupper() else place
        return lead[: says.start()] + place + lead[says.end("place") :]

    def _quotation(self, words: str, quote: Quote | None) -> bool:
        """False where the words stay as the model's own: a mere term, or a digest of the law."""
        if quote:
            self._reply.parts.append(quote)
        elif _is_term(words) or self._is_from_the_library(words):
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
            parts += [text[position : found.start()], self._citation(found, found[0])]
            position = found.end()
            for more, meant in listed_after(found):
                parts += [more[1], self._citation(meant, more[2])]
                position = more.end()
        parts.append(text[position:])

    def _citation(self, found: re.Match[str], as_written: str) -> Part:
        if self._is_the_contracts(found):
            return as_written
        if citation := resolve(found, self.provisions, self.library):
            return citation
        if self._was_read(found):
            return as_written
        self._reply.notices.append(self.say("citation_not_found", citation=found[0]))
        return self.say("citation_removed")

    def _is_the_contracts(self, found: re.Match[str]) -> bool:
        contract = self.contract
        if is_bare(found) or found["part"]:
            return contract.find_section(found[0]) is not None
        # "Section 3.1 of the EULA", and "Applicable Law, section 9".
        name = name_in(found)
        is_own_name = name and (
            name in contract_title(contract)
            or re.search(rf"\b[Tt]his {re.escape(name)}\b", contract.text)
            or any(section.heading == name for section in contract.sections)
        )
        return bool(is_own_name and contract.find_section(number_in(found)))

    def _was_read(self, found: re.Match[str]) -> bool:
        if is_bare(found):
            # "There is no section 99" answers a question about section 99.
            number = re.escape(number_in(found))
            return re.search(rf"(?<![\d.]){number}(?!\.?\d)", self.question) is not None
        if found["act"] and any(p.code.endswith(f" {found['year']}") for p in self.provisions):
            return True  # The library abbreviates its name.
        sources = [self.question, self.contract.text, *(p.digest for p in self.provisions)]
        words = r"\s+".join(map(re.escape, found[0].split())) + r"\b"
        return bool(found["act"] or found["part"]) and any(
            re.search(words, source, re.IGNORECASE) for source in sources
        )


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


def _is_term(words: str) -> bool:
    return len(_WORD.findall(words)) <= _LONGEST_TERM_WORDS and not re.search(r"\d", words)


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
