"""Whom a clause binds and whom it benefits, read from the subjects of its verbs."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from assistant.contract.contract import Quote
from assistant.contract.wording import tidy
from assistant.extraction.party import Party, case_flags, mention_pattern

_EVERY_PARTY = (
    r"(?i:(?:each|either|neither|both|any|no|a|one|the (?:non-?)?\w+ing)(?: of the)? part(?:y|ies)"
    r"|the parties)\b|双方|任何一方|各方"
)
# What may stand between a subject and its verb: an aside, a partner, or a thing that it owns.
_ASIDE = (
    r"(?: ?\([^()]{0,80}\)|, [^,;.]{1,80},| (?:and|or|nor) (?:its|their|our|your)(?: [\w-]+){1,3}?"
    r"| (?:hereto|hereby|also|further|each|expressly|specifically|then)){0,3}"
)
_FREES = (
    r"(?:(?:shall|will|is|are) not(?: be)? (?:held )?(?:liable|responsible|obliga\w+|required)"
    r"|(?:shall |will )?ha(?:s|ve) no (?:liability|obligation|responsibility)"
    r"|(?:shall |will )?(?:ha(?:s|ve)|reserves?) the (?:\w+ ){0,3}(?:right|option)"
    r"|(?:shall be|will be|is|are) (?:entitled|free|permitted|allowed)"
    r"|(?:shall|will) not (?:reimburse|refund|compensate|indemnify)|need not"
    r"|(?:shall |will )?(?:owns?|retains? all|receives?|gets?)\b(?! no)"
    r"|disclaims?|makes? no|do(?:es)? not warrant"
    r"|(?:may|can)(?! not| only| in no|'t))\b"
)
_BINDS = (
    r"(?:shall|will|must|may|cannot|can|owns?|agrees?|undertakes?|covenants?|represents?|warrants?|grants?"
    r"|appoints?|assigns?|waives?|authori[sz]es?|commits?|indemnifies|needs?"
    r"|(?:is|are) (?:solely )?(?:responsible|liable|required|obliga\w+))\b"
)
_VERB = re.compile(
    rf"{_ASIDE} (?:(?P<frees>{_FREES})|{_BINDS})"
    r"|[^，。；甲乙]{0,12}?(?:(?P<zh_frees>有权|(?<![不许认])可|不承担|不负|无需|享有)"
    r"|应|须|不得|不可|无权|负责|承担|保证|承诺|同意)",
    re.IGNORECASE,
)
_LIABILITY = re.compile(r"(?:'s?)?(?: [\w,()'-]+){0,6}? liability\b|的[^，。；]{0,8}责任", re.I)
_UNLIMITED = re.compile(
    r"unlimited|uncapped|not (?:be )?(?:limited(?! to)|capped)|不设|无上限|不受", re.I
)
_IN_NO_EVENT = re.compile(r"\bno (?:event|case|circumstances?),? (?:shall|will) (?:the )?$", re.I)
_PASSIVE = re.compile(r"\b(may|shall|must) (not )?be \w+ (?:\w+ly )?by (?:the )?$", re.IGNORECASE)
_IS_LIABLE = re.compile(r".{0,40}\b(?:liab|responsib|obliga)", re.IGNORECASE)
_JOINED = re.compile(r",? (?:and|or|nor) (?:the )?|[和与及、]", re.IGNORECASE)
_AND = re.compile(r"(?:\band|;) (?:the )?$|[，；]$", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|unless|where|when|in the event(?: that)?) (?:the )?$", re.I)
_PREFACE = re.compile(r"(?: \w+){0,2} (?:agrees?|acknowledges?|understands?),? that\b", re.I)
_OPENS_A_SENTENCE = re.compile(r"(?:\(?\w{1,4}[.)] |[\d.]+ )?[A-Z]")
_LISTS_CONDITIONS = re.compile(r"\b(?:if|unless|when|where|events?)\b(?: \w+){0,6}\W*$", re.I)


class Effect(BaseModel, frozen=True):
    """Parties are given by their labels. Both lists are empty where the clause does not say."""

    binds: tuple[str, ...] = ()
    benefits: tuple[str, ...] = ()
    mutual: bool = False


class Act(NamedTuple):
    """A party as the subject of a duty or a right."""

    party: Party | None
    """None for "each party" and the like."""
    is_duty: bool
    start: int
    end: int
    """Where the party is mentioned."""


def acts(words: str, parties: Sequence[Party]) -> Iterator[Act]:
    """In the order in which they are written. `words` is on one line, with straight quotes."""
    named = [f"({mention_pattern(party)})" for party in parties]
    mentions = list(re.finditer("|".join([*named, _EVERY_PARTY]), words, case_flags(words)))
    for before, mention in zip([None, *mentions], mentions, strict=False):
        is_duty = _is_duty(words, mention)
        if is_duty is None:
            continue
        is_pair = (
            before is not None
            and before.lastindex != mention.lastindex
            and _JOINED.fullmatch(words, before.end(), mention.start())
        )
        party = parties[mention.lastindex - 1] if mention.lastindex and not is_pair else None
        yield Act(party, is_duty, *mention.span())


def effect_of(quote: Quote, lead_ins: Sequence[Quote], parties: Sequence[Party]) -> Effect:
    found = _main_acts(_own_sentence(quote, lead_ins, parties), parties)
    everyone = tuple(party.label for party in parties)
    if not found:
        return Effect()
    if found[0].party is None:
        return Effect(binds=everyone, benefits=everyone, mutual=True)
    # A later "the parties shall" is procedure, and does not make a one-way term mutual.
    subjects = {act.party.label for act in found if act.party and act.is_duty == found[0].is_duty}
    own = tuple(label for label in everyone if label in subjects)
    others = tuple(label for label in everyone if subjects - {label})
    if found[0].is_duty:
        return Effect(binds=own, benefits=others)
    return Effect(binds=others, benefits=own)


def _own_sentence(quote: Quote, lead_ins: Sequence[Quote], parties: Sequence[Party]) -> str:
    """An item that has its own subject does not take that of "The parties agree as follows:"."""
    words = tidy(quote.text)
    for lead_in in map(tidy, (part.text for part in reversed(lead_ins))):
        is_whole = _OPENS_A_SENTENCE.match(words) and any(acts(words, parties))
        if is_whole and not _LISTS_CONDITIONS.search(lead_in):
            break
        words = f"{lead_in} {words}"
    return words


def _main_acts(words: str, parties: Sequence[Party]) -> list[Act]:
    """The first that is no condition or preface, and those that an "and" sets beside it."""
    found = list(acts(words, parties))
    main = [
        act
        for act in found
        if not _CONDITION.search(words, max(0, act.start - 30), act.start)
        and not _PREFACE.match(words, act.end)
    ] or found
    beside = [act for act in main[1:] if _AND.search(words, max(0, act.start - 20), act.start)]
    return main[:1] + beside


def _is_duty(words: str, mention: re.Match[str]) -> bool | None:
    """None where the party is not a subject here."""
    end = mention.end()
    if _IN_NO_EVENT.search(words, max(0, mention.start() - 40), mention.start()):
        return "liab" not in words[end : end + 120].lower()
    if passive := _PASSIVE.search(words, max(0, mention.start() - 60), mention.start()):
        return passive[1].lower() != "may" or bool(passive[2])
    is_owner = words[end : end + 1] in "'的" or mention[0].lower() in ("our", "your")
    if is_owner and _LIABILITY.match(words, end):
        is_kept_whole = re.search(r"(?i)\bnothing\b", words[max(0, end - 120) : end])
        return bool(is_kept_whole or _UNLIMITED.search(words, end, end + 120))
    if verb := _VERB.match(words, end):
        is_right = bool(verb["frees"] or verb["zh_frees"])
        if re.match("(?i)neither|no ", mention[0]):
            return is_right or not _IS_LIABLE.match(words, end)
        return not is_right
    return None
