"""Find the sentences elsewhere in a contract that cut a clause down."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict

from assistant.contract.contract import Contract, Sentence
from assistant.contract.parts import Span
from assistant.contract.wording import in_context

# The words just before a cross-reference, where the clause yields to the section that it names.
_YIELDS_TO = re.compile(
    r"(?:\b(?:subject (?:always |only )?to|without prejudice to|except|save|other than)\b"
    r"[^,;]{0,40}|(?:除|受限于|在不违反)[^，。；]{0,10})\Z",
    re.IGNORECASE,
)
_YIELDS_TO_NEIGHBOURS = re.compile(
    r"\b(?:subject to (?:that|this,|the (?:above|foregoing|preceding|previous))"
    r"|except as (?:\w+ ){1,2}(?:above|below))|除(?:前款|上述|前述)",
    re.IGNORECASE,
)
_SAVES = re.compile(
    r"\bnothing (?:\w+ ){0,2}(?:in|herein)\b|\bnotwithstanding\b"
    r"|\b(?:not|nor|never|neither\b.{1,60}?|none of\b.{1,80}?) (?:\w+ ){0,3}"
    r"(?:exclud|limit(?!ed\b)|restrict(?!ed\b)|affect|prevent|prohibit|appl(?:y|ies)\b|extend to)"
    r"|不适用于?|不(?:免除|排除|影响|限制)|不受.{0,20}限制|不在此限|尽管有",
    re.IGNORECASE,
)
_REACHES_EVERYWHERE = re.compile(
    r"\b(?:nothing|anything|provisions?|none) (?:\w+ ){0,4}"
    r"(?:herein|(?:in|of) (?:this|these|the) (?:agreement|contract|terms|conditions|lease|letter))"
    r"|\banything to the contrary|\b(?:not|never|neither \w+) (?:\w+ ){0,3}(?:exclude|limit)s?\b"
    r".{0,50}\bliability"
    r"|本(?:合同|协议)[^，。；]{0,8}(?:任何|均不|不免除|不排除|不影响)",
    re.IGNORECASE,
)
_PREVAILS = re.compile(r"\bnotwithstanding (?:anything|any other)\b", re.IGNORECASE)
_LOOK_BACK = 60
_NEIGHBOURING_CHARS = 3000
_MOST = 50
_STRETCH_CHARS = 2000


class Provisos:
    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self._sentences = [sentence for sentence in contract.sentences if sentence.is_operative]
        self._starts = [sentence.start for sentence in self._sentences]
        self._savings: defaultdict[Span, list[Sentence]] = defaultdict(list)
        for sentence in self._sentences:
            if _SAVES.search(words := in_context(contract, sentence)):
                for span in set(self._reach(sentence, words)):
                    self._savings[span].append(sentence)
        # So that a clause looks only at the provisos that reach its own stretch of the text.
        self._reaches: defaultdict[int, list[Span]] = defaultdict(list)
        for start, end in self._savings:
            for stretch in range(start // _STRETCH_CHARS, end // _STRETCH_CHARS + 1):
                self._reaches[stretch].append((start, end))

    def of(self, clause: Sentence) -> list[Sentence]:
        """Those that the clause says it is subject to, then those that say they override it."""
        words = in_context(self._contract, clause)
        yields_to = [
            section for before, section in self._references(clause) if _YIELDS_TO.search(before)
        ]
        if _YIELDS_TO_NEIGHBOURS.search(words):
            yields_to.append(self._neighbourhood(clause))
        named = [sentence for span in yields_to for sentence in self._within(span)[:_MOST]]
        prevails = _PREVAILS.search(words)
        overriding = [s for s in self._nearest_savings(clause) if s == clause or not prevails]
        return list(dict.fromkeys([*named[:_MOST], *overriding[:_MOST]]))

    def _nearest_savings(self, clause: Sentence) -> list[Sentence]:
        found: dict[int, Sentence] = {}
        for start, end in self._reaches.get(clause.start // _STRETCH_CHARS, ()):
            if start <= clause.start < end:
                savings = self._savings[start, end]
                middle = bisect_left(savings, clause.start, key=lambda saving: saving.start)
                found |= {s.start: s for s in savings[max(0, middle - _MOST) : middle + _MOST]}
        return [found[start] for start in sorted(found, key=lambda s: (abs(s - clause.start), s))]

    def _reach(self, saving: Sentence, words: str) -> list[Span]:
        if _REACHES_EVERYWHERE.search(words):
            return [(0, len(self._contract.text))]
        # It may name sections for what it reaches, or only for what it saves.
        return [self._neighbourhood(saving), *(span for _, span in self._references(saving))]

    def _neighbourhood(self, sentence: Sentence) -> Span:
        """What "this clause" and "the foregoing" may mean: the numbered section around it."""
        start, end = sentence.start - _NEIGHBOURING_CHARS, sentence.end + _NEIGHBOURING_CHARS
        sections = self._contract.sections
        before = bisect_right(sections, sentence.start, key=lambda section: section.start)
        for index in reversed(range(before)):
            if sections[index].level == 0:
                return max(start, sections[index].start), min(end, sections[index].end)
        return start, end

    def _references(self, sentence: Sentence) -> list[tuple[str, Span]]:
        """Each section that the sentence or its lead-in names, with the words before the name."""
        references, text = self._contract.references, self._contract.text
        found = []
        for start, end in [*sentence.lead_ins, (sentence.start, sentence.end)]:
            first, last = (bisect_left(references, x, key=lambda r: r.start) for x in (start, end))
            for reference in references[first:last]:
                before = text[max(start, reference.start - _LOOK_BACK) : reference.start]
                if section := reference.section:
                    found.append((" ".join(before.split()), (section.start, section.end)))
        return found

    def _within(self, span: Span) -> list[Sentence]:
        first, last = (bisect_left(self._starts, offset) for offset in span)
        return self._sentences[first:last]
