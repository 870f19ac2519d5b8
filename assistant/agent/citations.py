"""Find what prose cites: statutes, cases, and sections of the contract."""

import re
from collections.abc import Iterator, Sequence

from assistant.agent.abilities import Abilities
from assistant.agent.reply import Citation
from assistant.contract.characters import CHINESE_NUMERAL, HAN
from assistant.contract.labels import to_integer
from assistant.core.errors import ClausewiseError
from retrievers.provisions import Provision

_WORD = r"(?:(?:Cal|Calif|Civ|Lab|Bus|Prof|Com|Gov|Proc|Del|Tex|Gen|Rev|Fed|Oblig)\.|[A-Z][a-z]+)"
_NOT_A_NAME = r"(?!(?:Under|See|Per|The|In|By|But|And|Also|Both|If|Is|Does|Governing)\s)"
_NAME = (
    rf"\b{_NOT_A_NAME}(?:(?:{_WORD} (?:(?:&|and|of) )?){{0,6}}"
    r"(?:Code|Act|Regulations?|Convention|Directive|Statutes?|Stat\.|Ordinance)"
    rf"|(?:{_WORD} (?:(?:&|and) )?){{1,6}}(?:Law|Rules)\b"
    r"|(?:\d{1,2} )?(?:[A-Z]\.){3}"
    r"|(?:\d{1,2} )?(?!NDA|MSA|SOW|SLA|DPA|USD|EUR|GBP|CNY)[A-Z]{3,5}\b)"
    r"(?: (?:1[89]|20)\d\d\b(?![.(]\w))?"
)
_MARK = r"(?:§§? ?|\b(?i:sections?|articles?|schedule|sch\.?|sec\.|art\.?|ss?\.) ?)"
_NUMBER = r"\d{1,6}[A-Za-z]?(?:[.-]\d{1,4}){0,3}"
_PINPOINT = r"(?:\(\w{1,4}\)){0,4}"
_CHINESE_NUMBER = rf"(?:\d{{1,5}}|{CHINESE_NUMERAL}[一二三四五六七八九十]?)"
_CHINESE_LAW = r"(?:法典|法|条例|解释|(?<!合同|协议)规定)"

CITATION = re.compile(
    rf"(?P<name>{_NAME})(?:,? (?P<mark>{_MARK})|(?:(?<=Code)|(?<=UCC)|(?<=U\.S\.C\.)) )"
    rf"(?P<number>{_NUMBER})(?P<pinpoint>{_PINPOINT})"
    rf"|(?P<mark_>{_MARK})(?P<number_>{_NUMBER})(?P<pinpoint_>{_PINPOINT})"
    rf" (?:of (?:the )?|(?=GDPR|CISG|UC))(?P<name_>{_NAME})"
    rf"|(?:《(?P<title>[^《》\n]{{1,60}})》|(?P<law>(?:(?![据依按照反了和及与见于的])[{HAN}]){{1,12}}?{_CHINESE_LAW}))"
    rf" ?第 ?(?P<article>{_CHINESE_NUMBER}) ?条"
    rf"|(?P<case>\b{_NOT_A_NAME}(?:[A-Z][\w&'-]{{1,30}} ){{1,3}}v\.? [A-Z][\w&'-]{{1,30}}"
    r"(?: [A-Z][\w&'-]{1,30}){0,3}(?: \(\d{4}\))?(?:,? \d{1,4} [A-Z][\w.]{1,15} \d{1,5})?)"
    rf"|(?:§§? ?|\b(?i:sections?|clauses?|articles?) )(?P<bare>{_NUMBER})(?P<items>{_PINPOINT})"
    rf"|第 ?(?P<bare_>{_CHINESE_NUMBER}(?:\.\d{{1,3}}){{0,3}}) ?条"
    r"|(?P<part>\b(?:Schedule|Exhibit|Annex|Appendix) (?:\d{1,3}|[A-Z])\b"
    r"|\b(?:Article|Section|Clause) [IVX]{1,6}\b)"
    rf"|(?P<act>\b{_NOT_A_NAME}(?:{_WORD} (?:(?:&|and|of) )?){{1,6}}(?:Act|Regulations)"
    r" (?:of )?(?P<year>(?:1[89]|20)\d\d))\b"
)
_PLURAL = re.compile(r"§§|\b(?:sections|articles|clauses|ss)\b", re.IGNORECASE)
_NEXT_NUMBER = re.compile(rf"(,? and |,? or |, )({_NUMBER}{_PINPOINT})")


def is_bare(found: re.Match[str]) -> bool:
    """It names no law, so it may well be a section of the contract."""
    return bool(found["bare"] or found["bare_"])


def name_in(found: re.Match[str]) -> str:
    return found["name"] or found["name_"] or found["title"] or found["law"] or ""


def number_in(found: re.Match[str]) -> str:
    return next(
        filter(None, map(found.group, ("number", "number_", "bare", "article", "bare_"))), ""
    )


def listed_after(found: re.Match[str]) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """For "sections 2.1 and 9.4": the words "and 9.4", and the citation that they stand for."""
    group = "number" if found["number"] else "bare"
    if not (found[group] and _PLURAL.search(found[0])):
        return
    opening, position = found.string[found.start() : found.start(group)], found.end()
    while more := _NEXT_NUMBER.match(found.string, position):
        # In "sections 5.2 and 5.3, 30 days", the list ends before the 30.
        is_alike = ("." in more[2]) == ("." in found[group])
        if not (is_alike and (meant := CITATION.fullmatch(opening + more[2]))):
            return
        yield more, meant
        position = more.end()


def resolve(found: re.Match[str], seen: Sequence[Provision], library: Abilities) -> Citation | None:
    """A provision spelled as the library spells it, or more freely if a tool returned it."""
    name, number = name_in(found), number_in(found)
    if not number:
        return None
    if not number.isascii():
        number = str(to_integer(number))
    if (found["mark"] or found["mark_"] or "").lower().startswith("sch"):
        number = f"Sch {number}"
    provision = next(
        (p for p in seen if p.number == number and (not name or _names(name, p.code))), None
    )
    if name and not provision:
        try:
            provision = library.provision(name.removeprefix("中华人民共和国"), number)
        except ClausewiseError:
            return None
    if not provision:
        return None
    pinpoint = found["pinpoint"] or found["pinpoint_"] or found["items"] or ""
    is_known = any(rule.pinpoint.startswith(pinpoint) for rule in provision.rules)
    return Citation(provision=provision, pinpoint=pinpoint if is_known else "")


def _names(name: str, code: str) -> bool:
    """ "California Labor Code" and "Labor Code" name "Cal. Lab. Code"; initials count too."""
    if not code.isascii():
        return name.endswith(code)
    words, short = (re.findall(r"[A-Z][A-Za-z]*", text) for text in (name, code))
    if "".join(word[0] for word in words) == short[0]:
        return True
    pairs = zip(reversed(words), reversed(short), strict=False)
    return min(2, len(short)) <= len(words) <= len(short) and all(w.startswith(s) for w, s in pairs)
