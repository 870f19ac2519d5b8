"""The ways in which drafters give a word a meaning, in English and Chinese."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.contract.characters import HAN, trim
from assistant.contract.headings import VERB, is_title
from assistant.contract.labels import LABEL
from assistant.contract.paragraphs import Paragraph
from assistant.contract.section_index import SectionIndex


@dataclass(frozen=True)
class Term:
    start: int
    end: int
    entry: int | None = None
    """Where its entry starts, if the meaning follows the term. None if the meaning came first."""


_QUOTED = re.compile(
    r"""(?:(?<![A-Za-z\d])"|“) ?(?P<double>[^\s"“”),.;][^"“”。；]{0,90}?)"""
    r"""[,.]? ?["”](?![A-Za-z]{2})"""
    r"""|(?<![\w'])'{1,2}(?P<single>[A-Za-z][^'"\n]{0,60}?)[,.]?'{1,2}(?!\w)"""
)
_BETWEEN_SYNONYMS = re.compile(
    r"(?! *\n *\n)[\s,/、]{0,9}(?:(?:and/or|and|or|或者?|和)\s{0,9}(?:(?:the|an?)\s+)?)?"
)
_MEANS = (
    r"(?:(?:shall|will|each|also|collectively|only)\s+){0,2}"
    r"(?:means?|ha(?:s|ve)\s+(?:\w+\s+){1,3}(?:meanings?|definition)|refers?\s+to"
    r"|(?:is|are|be)\s+defined|denotes?)\b"
)
_MEANS_NEXT = re.compile(
    rf"(?i:[\s,:]{{0,9}}(?:\([^()]{{1,160}}\),?\s+)?"
    rf"(?:(?:as|when|with|in|of|for|shall,|wherever|used)\s[^.;:\"“”]{{1,110}}?\s)?{_MEANS})"
    r"|[\s，,：:－—-]{0,4}(?:一词)?(?:[是系係均]?指(?![定示导])|意指|的含义|的定义|定义为)"
)
_IS_NEXT = re.compile(
    r"\s{0,9}(?:[:：\t]|[-–—]\s|(?:(?:shall|will)\s+(?:be|include|consist)|(?:is|are)(?!\s+used)|includes?)\b|包括|是)"
)
_NAMES_NEXT = re.compile(
    r"(?i:(?:(?:referred|refer)\s+to|known|designated|defined|described)\s[^.;\"“”]{0,60}?\bas"
    r"|(?:referred\s+to|known|defined)\s+as|called|termed|herein(?:after)?|hereafter"
    r"|collectively|individually|together|each|constitutes?|deemed(?:\s+to\s+be)?)"
    r"[\s,:]{0,9}(?i:(?:as\s+)?(?:the|an?|this)\s+)?\Z|(?:称|稱)(?:之?[为為]|作)?[：: ]?\Z"
)
_FORMER_NAME = re.compile(r"(?i)(?:formerly|commonly|previously|also|so)[\s-](?:known|called)")
_THE_TERM = re.compile(r"(?i)(?:\b(?:terms?|words?|expressions?)|所称|所稱)\s{0,9}\Z")
_OPENS_ENTRY = re.compile(r"(?:\A|[\n.:;。：；)\d、]|  )\s{0,9}(?:(?:The|An?)\s+)?\Z")
_OPENS_ROW = re.compile(r"(?:\n\n|\.\s|\d\.\d\d?\s|\(\w{1,3}\)\s)\s*\Z")
_ARTICLE = re.compile(r"(?:[Tt]he|[Tt]his)\s+(?=[A-Z])")
_AFTER_A_NUMBER = re.compile(r"(?P<word>(?i:section|clause|article)s?\s+)?\d[\d.]*\s*\(\Z")
_NAMING_LEAD = re.compile(
    r"(?i)(?:\A|[,;]|\b(?:the|this|these|an?|as|each|its|our|your|collectively|or|and|being))\s*\Z"
)
_EXAMPLE = re.compile(
    r"(?i)\b(?:e\.g|such\s+as|see|entitled|titled|marked|headed|heading|caption|words?|d/b/a"
    r"|as\s+(?:\w+\s+){0,3}defined|meaning\s+of|(?:mark|name|label)s?)\b"
)
_NAME = r"[A-Z][\w&'/-]{0,30}(?: {1,2}(?:(?:of|and|for|in|to|&) )?[A-Z\d][\w&'/-]{0,30}){0,6}"
_BARE_MEANS = re.compile(
    rf"(?:^|(?<=[.:;)\d]\s)|(?<=\s\s))(?:(?:The|An?) (?:term )?)?(?P<term>{_NAME})"
    rf"(?:\(s\))?[:,]?\s{{1,9}}(?:[-–]\s)?(?!refer){_MEANS}",
    re.MULTILINE,
)
_BARE_NAMED = re.compile(
    r"(?:(?i:herein(?:after)?|hereafter),?\s+(?i:(?:(?:collectively\s+)?referred\s+to\s+as|called)\s+)?"
    rf"|referred\s+to\s+(?:herein\w*\s+)?as\s+)(?:the\s+)?(?P<term>{_NAME})(?=\s?[),.;]|\s+and\b)"
    rf"|\((?:the|collectively,?(?:\s+the)?)\s+[\"“]?(?P<bracketed>{_NAME})[\"”]?\)"
)
_PARTY = re.compile(r"\b(Party [A-D]|[甲乙丙丁]方)(?: ?\([^()]{1,20}\))? ?[:：]")
_BRACKETED_NAME = re.compile(rf"\(({_NAME})\)")
_COMPANY = re.compile(r"(?i)\b(?:inc|llc|llp|ltd|limited|corporation|corp|plc|gmbh)\.?,?\s+\Z")
_ZH_WORD = rf"[{HAN}A-Za-z\d]"
_ZH_NAMED = re.compile(
    rf"(?:[简簡统統合]|以下|下)[称稱](?:之?[为為]|作)?[：: ]?《?(?P<term>{_ZH_WORD}{{1,15}}?)"
    r"(?=[)》，,。；或]|\s)"
    rf"|\((?P<bracketed>[甲乙丙丁]方)\)"
)
_ZH_MEANS = re.compile(
    rf"(?:所[称稱]的?|^|(?<=[\s。；：、.．)\d]))(?!本\w{{2}}所[称稱])(?P<term>[{HAN}A-Z]{{2,14}}?)"
    r"(?:[，,：: ]{0,2}[是系係]指|[，,：:] ?指(?![定示导]))",
    re.MULTILINE,
)
_ENTRY = re.compile(rf"(?P<term>{_NAME}|[{HAN}]{{2,12}})(?: ?[:：]\s*|\.\s+| *\t| [-–—] )(?=\S)")
_GLOSSARY = re.compile(
    r"(?i)\bdefinitions?\b|\bdefined terms\b|\bglossary\b|定义|定義|释义|术语|名词解释"
)
_NOT_A_TERM = re.compile(
    r"(?i)(?:this|that|it|which|such|the|shall|will|each|also|terms?|words?|definitions?"
    r"|interpretation|defined terms?|headings?|construction"
    r"|(?:section|article|clause|exhibit|schedule) \S+|定义|术语)"
)
_MOST_WORDS = 9


def find_terms(text: str, paragraphs: Sequence[Paragraph], index: SectionIndex) -> list[Term]:
    """Each defined term, in order. `text` is the contract's, made plain."""
    terms: dict[int, Term] = {}
    entries = list(_glossary(text, paragraphs, index))
    # A lone "Note: ..." or a page's footer is no list of definitions.
    if len({text[entry.start : entry.end] for entry in entries}) < 2:
        entries = []
    for term in (*_quoted(text, index), *_unquoted(text), *_short_names(text), *entries):
        if len(text[term.start : term.end].split()) <= _MOST_WORDS:
            terms.setdefault(term.start, term)
    terms |= {term.start: term for term in _parties(text, terms)}
    return [terms[start] for start in sorted(terms)]


def _quoted(text: str, index: SectionIndex) -> Iterator[Term]:
    for group in _synonyms(text):
        start, end = group[0].start(), group[-1].end()
        before = text[max(0, start - 90) : start]
        spans = [_less_article(text, *quoted.span(quoted.lastgroup or 0)) for quoted in group]
        is_name = not text[spans[0][0]].islower()
        opens_entry = _THE_TERM.search(before[-24:]) or (
            is_name and _OPENS_ENTRY.search(before[-16:])
        )
        is_listed = is_name and _OPENS_ROW.search(before[-16:]) and _in_glossary(start, index)
        if is_listed or _MEANS_NEXT.match(text, end) or (opens_entry and _IS_NEXT.match(text, end)):
            yield from (Term(*span, entry=start) for span in spans)
        elif _is_caption(text[slice(*spans[0])], before, index):
            continue
        elif _is_named_in_brackets(text, start, end) or (
            is_name and _NAMES_NEXT.search(before) and not _FORMER_NAME.search(before[-30:])
        ):
            yield from (Term(*span) for span in spans)


def _less_article(text: str, start: int, end: int) -> tuple[int, int]:
    article = _ARTICLE.match(text, start, end)
    return trim(text, article.end() if article else start, end)


def _is_caption(words: str, before: str, index: SectionIndex) -> bool:
    """'Section 12 ("Termination")' names a section, and defines nothing."""
    number = _AFTER_A_NUMBER.search(before[-30:])
    return bool(number and (number["word"] or index.find(words)))


def _in_glossary(offset: int, index: SectionIndex) -> bool:
    holders = index.holders(offset)[:2]
    return any(_GLOSSARY.search(holder.heading) for holder in holders if holder.start < offset)


def _synonyms(text: str) -> list[list[re.Match[str]]]:
    """Quoted words, those together that share a meaning: '"Party" or "Parties"'."""
    groups: list[list[re.Match[str]]] = []
    for quoted in _QUOTED.finditer(text):
        if groups and _BETWEEN_SYNONYMS.fullmatch(text, groups[-1][-1].end(), quoted.start()):
            groups[-1].append(quoted)
        else:
            groups.append([quoted])
    return groups


def _is_named_in_brackets(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 400) : start]
    for _ in range(2):
        before = re.sub(r"\([^()]*\)", "", before)
    if "(" not in before:
        return False
    lead = before.rpartition("(")[2]
    closes = re.match(
        r"\s{0,9}(?:[),;]|(?:and|or|as|which|respectively|herein\w*)\b)", text[end : end + 24]
    )
    is_closed = (
        closes
        or text[end - 2] == ","
        or (text[start + 1].isupper() and (not lead or lead.endswith("the ")))
    )
    return bool(is_closed and _NAMING_LEAD.search(lead[-24:]) and not _EXAMPLE.search(lead[-40:]))


def _unquoted(text: str) -> Iterator[Term]:
    for pattern in (_BARE_MEANS, _ZH_MEANS):
        for found in pattern.finditer(text):
            if not _NOT_A_TERM.fullmatch(found["term"]):
                yield Term(*found.span("term"), entry=found.start("term"))
    for pattern in (_BARE_NAMED, _ZH_NAMED):
        for found in pattern.finditer(text):
            yield Term(*found.span(found.lastgroup or 0))


def _parties(text: str, terms: dict[int, Term]) -> Iterator[Term]:
    """ "Party A: Acme Ltd" names a party the first time. After that it is a place to sign."""
    named = {text[term.start : term.end] for term in terms.values()}
    for found in _PARTY.finditer(text):
        if found[1] not in named:
            named.add(found[1])
            yield Term(*found.span(1))


def _short_names(text: str) -> Iterator[Term]:
    """Unquoted names in brackets: "Acme Ltd (Supplier)", "Standard Operating Procedure (SOP)"."""
    uses = Counter(re.findall(r"\b[A-Z]\w+", text))
    for found in _BRACKETED_NAME.finditer(text):
        name, before = found[1], text[max(0, found.start() - 90) : found.start()]
        # An abbreviation may count the small words or leave them out.
        initials = ("".join(re.findall(first, before)).upper() for first in (r"\b[A-Z]", r"\b\w"))
        is_short_name = any(i.endswith(name) for i in initials) or _COMPANY.search(before[-20:])
        if is_short_name and len(name) > 1 and uses[name.split()[0]] > 1:
            yield Term(*found.span(1))


def _glossary(text: str, paragraphs: Sequence[Paragraph], index: SectionIndex) -> Iterator[Term]:
    """Under a heading such as "Definitions", a row or "Term: meaning" needs no quotes or verb."""
    in_table = False
    for paragraph in paragraphs:
        start, end = paragraph.span
        opening = text[start : min(end, start + 200)]
        is_row = "\t" in opening and not LABEL.match(opening)
        if len(opening) < 80 and (_GLOSSARY.search(opening) or re.search(r"\tMeaning", opening)):
            in_table = True
            continue
        holders = index.holders(start)
        if holders and holders[0].start == start and holders[0].heading:
            in_table = False
        if not (_in_glossary(start, index) or (in_table and is_row)):
            continue
        if label := LABEL.match(text, start, end):
            start, _ = trim(text, label.end(), end)
        entry = _ENTRY.match(text, start, end)
        if entry and is_title(entry["term"]) and not _NOT_A_TERM.fullmatch(entry["term"]):
            meaning = text[entry.end() : min(end, entry.end() + 120)]
            # "1.2 Currency. Amounts are in dollars" is a rule under a heading.
            if "." not in entry[0] or not (VERB.search(meaning) or meaning[0] in '"“'):
                yield Term(*entry.span("term"), entry=start)
