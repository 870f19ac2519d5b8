"""When a contract starts, and when its first term ends."""

import re
from datetime import date

from dateutil.relativedelta import relativedelta

from assistant.core.quantities import Quantity
from assistant.extraction.values.dates import ORDINAL, WrittenDate, find_dates, read_ordinal
from assistant.extraction.values.own_dates import OwnDates
from assistant.extraction.values.periods import (
    RENEWS,
    find_periods,
    is_deadline,
    is_notice,
    only,
    words_before,
)

PERPETUAL = "perpetual"
INDEFINITE = "indefinite"
"""It runs until a party ends it."""

_BEFORE_AN_END = re.compile(
    r"(?:\b(?:to(?: and including)?|(?:until|till|through|thru|end(?:s|ing)?|expir\w+"
    r"|terminat(?:e|es|ing|ion date)"
    r"|conclud\w+)\"?(?:[ ,]{1,2}(?!commenc|begin|start|from)[\w:.']+){0,7}?)[ ,:]{1,2}"
    r"|\d ?[-–] ?|[至到] ?|(?:到期|届满|终止|截止)日期?[为:：] ?)$",
    re.IGNORECASE,
)
_AFTER_AN_END = re.compile(r" ?(?:止|到期|届满|终止)")
_ANNIVERSARY = re.compile(
    rf"(?P<eve>day (?:immediately )?(?:prior to|before|preceding) the )?"
    rf"(?<!ty[- ])\b(?P<ordinal>{ORDINAL})(?: year| annual)? anniversary",
    re.IGNORECASE,
)
_STARTS = re.compile(
    r"\b(?:commenc(?:e|es|ing)|begin(?:s|ning)?|start(?:s|ing)?|effective(?! date)"
    r"|(?:takes?|into|in|with) (?:full )?(?:effect|force(?: and effect)?)|runs?|valid)"
    r" (?:on and from|on|upon|as of|as from|from|with|at) |\bbe effective |[自从] ?",
    re.IGNORECASE,
)
_COUNTED_FROM = re.compile(
    r"(?: (?:period|term))?(?: \([^()]{1,40}\))?,? (?:(?:anniversary )?"
    r"(?P<after>from and after|from"
    r"|after|following|subsequent to|of)"
    r"|(?:commenc|beginn|start)ing(?: on| upon| as of| from| with)?) ",
    re.IGNORECASE,
)
_DATE_MADE = re.compile(
    r"(?:the )?(?:date (?:hereof|of this (?:agreement|contract|amendment))"
    r"|(?:date|day and year) (?:first )?(?:above )?(?:written|set forth|set out|stated) above"
    r"|date first (?:above )?(?:written|set forth))",
    re.IGNORECASE,
)
_NAMED_DATE = re.compile(r"(?i:the )?\"?((?:[A-Z][\w-]+ ){1,3}(?:Date|DATE)|effective date)\b")
_WHICHEVER = re.compile(
    r"\b(?:later|latest|longer|last|(?P<sooner>earlier|earliest|sooner|first))"
    r"(?: to occur| to expire)? of\b|\bwhichever\b|较[早晚迟]|孰",
    re.IGNORECASE,
)
_PERPETUAL = re.compile(r"(?<!not be )(?<!not )\bperpetu(?:al|ally|ity)\b|永久", re.IGNORECASE)
_INDEFINITE = re.compile(
    r"\bindefinite(?:ly)?\b|\bunlimited (?:period|term|duration)|长期有效|无固定期限|不定期"
    r"|(?<!\bor )\buntil(?: (?:it|this agreement) is| otherwise)* terminated\b"
    r"|\buntil (?:either|a|one) party (?:terminates|gives|informs|notifies)|\bwhen terminated by",
    re.IGNORECASE,
)
_UNTIL_AN_EVENT = re.compile(
    r"\b(?:until|upon|on) (?:the )?(?:complet|expir|termination|last|date)|\*|_{2}"
    r"|\bfor (?:an? |the )"
    r"(?:initial |original )?(?:period|term|duration)|\b(?:so|as) long as|\byears?\b|\bmonths?\b",
    re.IGNORECASE,
)


def start_date(text: str, own: OwnDates) -> WrittenDate | None:
    """For a clause that only points at its date: "takes effect on the date first written above"."""
    starts = _STARTS.search(text)
    if not starts or _WHICHEVER.search(text[: starts.end() + 20]):
        return None
    return _date_at(text, starts.end(), own)


def ends_something(text: str, written: WrittenDate) -> bool:
    before = text[max(0, written.start - 80) : written.start]
    if re.search(r"(?i)\b(?:from|(?:commenc|begin|start)\w*(?: on| as of)?|prior to) $", before):
        return False
    return bool(_BEFORE_AN_END.search(before) or _AFTER_AN_END.match(text, written.end))


def end_of_term(text: str, own: OwnDates) -> str | None:
    """The last day where it is stated or follows, and otherwise the length."""
    term = _first_term(re.split(r"(?i)[;,] provided\b", text)[0])
    if (choice := _WHICHEVER.search(term)) and not _only_alternative_is_termination(term, choice):
        return None
    if ends := {str(found) for found in find_dates(term) if ends_something(term, found)}:
        return ends.pop() if len(ends) == 1 else None
    if anniversary := _ANNIVERSARY.search(term):
        years = Quantity(read_ordinal(anniversary["ordinal"]), "years", *anniversary.span())
        return _counted(term, years, own, eve=bool(anniversary["eve"]))
    periods = [
        p
        for p in find_periods(term)
        if not (
            is_notice(term, p) or is_deadline(term, p) or words_before(term, p).endswith("such ")
        )
    ]
    if periods:
        length = only(term, periods)
        return _counted(term, length, own) if length else None
    if _PERPETUAL.search(term):
        return PERPETUAL
    is_open = _INDEFINITE.search(term) and not _UNTIL_AN_EVENT.search(term[_after_start(term) :])
    return INDEFINITE if is_open else None


def _after_start(term: str) -> int:
    continues = re.search(r"(?i)\b(?:continu|remain)", term)
    return continues.start() if continues else 0


def _first_term(text: str) -> str:
    """Up to renewal. "Unless extended, it ends on..." and "shall extend for" are not renewals."""
    for renews in RENEWS.finditer(text):
        head = text[: renews.start()]
        is_proviso = re.search(r"(?i)\b(?:unless|subject to|if not)\b[^,]*$", head)
        is_first_term = re.search(r"(?i)\band (?:shall |will )?$", head) and renews[0] == "extend"
        if not is_first_term and (not is_proviso or find_periods(head) or any(find_dates(head))):
            return head
    return text


def _only_alternative_is_termination(term: str, choice: re.Match[str]) -> bool:
    """Every term ends sooner if it is terminated."""
    items = re.findall(r"\((?:[a-d]|i{1,3})\)", term[choice.end() :])
    terminated = (
        r"(?i)\b(?:is terminated|its termination|termination (?:of this|by|in acc|pursuant))"
    )
    return bool(choice["sooner"] and len(items) <= 2 and re.search(terminated, term))


def _counted(term: str, length: Quantity, own: OwnDates, eve: bool = False) -> str | None:
    """A year from or after 1 May ends on 1 May. A year that starts on 1 May ends on 30 April."""
    if counted := _COUNTED_FROM.match(term, length.end):
        start = _date_at(term, counted.end(), own)
        eve = eve or not counted["after"]
        if not start and counted["after"] and not _is_the_start(term, counted.end()):
            # "Two years after the last delivery" is not a term of two years.
            return None
    else:
        start = start_date(term, own)
        follows = re.match(r"(?i)(?: period)? (?:thereafter|anniversary)", term[length.end :])
        eve = eve or not (follows or "anniversary" in term[length.start : length.end].lower())
        if re.search(
            r"(?i)\b(?:at least|less than|minimum|up to|exceed)", words_before(term, length)
        ):
            return None
    # A "calendar year" may be one that starts in January.
    is_plain = not re.search("(?i)calendar (?:year|month)", term[length.start : length.end])
    last = _last_day(start.day, length, eve) if start and start.day and is_plain else None
    return str(last or length)


def _is_the_start(term: str, offset: int) -> bool:
    words = r"(?i)(?:\w+ ){0,4}?\"?(?:effective|commencement|start|execution|signing|signature)\b"
    rest = term[offset:]
    return bool(
        re.match(words, rest) or _DATE_MADE.match(rest) or re.match("(?:such|that) date", rest)
    )


def _last_day(start: date, length: Quantity, eve: bool) -> date | None:
    months = length.value * {"years": 12, "months": 1}.get(length.unit, 0)
    days = length.value * {"weeks": 7, "days": 1}.get(length.unit, 0)
    # Business days need a calendar of holidays, and half a month has no set length.
    if not 0 < months + days <= 12_000 or months % 1 or days % 1:
        return None
    end = start + relativedelta(months=int(months), days=int(days))
    # A year that starts on 29 February has already been cut to the 28th.
    was_cut = months and end.day != start.day
    return end - relativedelta(days=1) if eve and not was_cut else end


def _date_at(text: str, offset: int, own: OwnDates) -> WrittenDate | None:
    """The date that is written here, or that these words stand for."""
    written = next(find_dates(text, offset), None)
    if written and re.fullmatch(r"(?i)(?:the |this )?", text[offset : written.start]):
        return written
    if _DATE_MADE.match(text, offset):
        return own.made
    if named := _NAMED_DATE.match(text, offset):
        is_anothers = re.match(r"(?i) of (?!this\b)", text[named.end() :])
        return None if is_anothers else own.named(named[1])
    return own.effective if re.match("(?:本?(?:合同|协议))?生效之?日", text[offset:]) else None
