"""Tell apart the periods in a clause: of notice, of renewal, to pay and to cure."""

import re
from collections.abc import Iterable
from dataclasses import replace

from assistant.core.quantities import DAYS_IN, Quantity, find_quantities
from assistant.extraction.values.dates import without_dates

RENEWS = re.compile(
    r"\b(?:(?<!non-)renew\w*|extension|extended|extend(?!s? (?:through|until|to|from))"
    r"|thereafter(?= ,?(?:shall|will|for|from|contin|auto|on a|this|the))|successive|additional)"
    r"|续[期约签展租]|[顺展]延|延[长续]",
    re.IGNORECASE,
)
NET_DAYS = re.compile(
    r"\bnet[ -](\d{1,3})\b(?![.,]\d|%| ?(?:business|working))(?: (?:calendar )?days)?", re.I
)
_REACH = 60
_NOTICE_BEFORE = re.compile(
    r"(?:notice(?: period)?(?: in writing)?(?: to the other(?: party)?)? "
    r"(?:of|is|shall be)(?: at least| not? less than)?"
    r"|提前(?:至少|不少于)?|[满期止]之?日?前(?:至少)?|通知期为) ?$",
    re.IGNORECASE,
)
_NOTICE_AFTER = re.compile(
    r"\W*(?:s )?(?:or more )?(?:of )?(?:(?:immediately )?(?:prior|before|preceding)|in advance"
    r"|advanced?|written|notice|notification|[之以]?前[^，。；]{0,12}(?:通知|提出))",
    re.IGNORECASE,
)
# The far end of a window for notice is not the notice that is needed.
_AT_MOST = re.compile(
    r"(?:(?:\bnot?|\bnor|\bor) (?:more|earlier|greater|sooner) than|at most|within(?: the)?) $",
    re.IGNORECASE,
)
_END_OF_A_RANGE = re.compile(r"(?:\bbetween [^,;]{1,40} and|[\d)] (?:to|or)|\d ?[-至到]) ?$", re.I)
_WITHIN = re.compile(r"\b(?:within|not? later than)(?: an?| the)?(?: period of)? $", re.IGNORECASE)
_YEARLY = re.compile(
    r"\b(?:year.to.year|(?:annual|yearly) (?:basis|periods?|terms?|renewals?)"
    r"|(?:renew|extend)\w* (?:automatically )?(?:annually|yearly|(?:each|every) year)"
    r"|(?:another|an additional|a further) year)\b|逐年",
    re.IGNORECASE,
)
_MONTHLY = re.compile(r"\b(?:month.to.month|monthly (?:basis|periods?|terms?))\b|逐月", re.I)
_NOT_ONE_RENEWAL = re.compile(
    r"\b(?:initial|original|first)(?: term| period)?(?: of)? $|\b(?:total|maximum|aggregate)"
    r"[\w ]{0,25} $|\b(?:exceed|beyond|than|at least|each of the \w+) $",
    re.IGNORECASE,
)
_REFUSED = re.compile(
    r"(?:\b(?:shall|will|does|may|can) ?not (?:be )?(?:automatically )?(?:be )?"
    r"|不[得再予]?(?:自动)?)$",
    re.IGNORECASE,
)
_FROM_MONTH_END = re.compile(
    r"(?i) ?(?:after|from|following|of) (?:the )?(?:month.end|(?:end|close|last day) of "
    r"(?:the|each|that|such)(?: \w+){0,2} (?:month|quarter|year))"
)
_CURE = (
    r"\b(?:un)?(?:cur(?:e|ed|ing)|remed(?:y|ied)|correct(?:ed)?|rectif(?:y|ied))\b"
    r"|[纠改]正|补救|整改"
)
_PAYS = re.compile(r"\b(?:pays?|paid|payable|payments?|due|remit\w*|settled?)\b", re.IGNORECASE)
_NOT_THE_PRICE = re.compile(
    r"\b(?:not (?:been )?(?:paid|made|make|received|pay)|fail\w*"
    r"|unpaid|overdue|late|past due|refund\w*"
    r"|(?:notif|disput|object)\w*"
    r"|(?:shall|will|may) (?:invoice|submit|send|provide|deliver|issue))\b"
    r"|逾期|未[按能支付]|退[还款回]|异议",
    re.IGNORECASE,
)


def find_periods(text: str) -> list[Quantity]:
    """ "Two years and six months" is one period."""
    periods: list[Quantity] = []
    for period in find_quantities(without_dates(text)):
        if period.unit not in DAYS_IN or period.unit == "minutes":
            continue
        last = periods[-1] if periods else None
        if (
            last
            and (last.unit, period.unit) == ("years", "months")
            and re.fullmatch(r",? (?:and )?|零|又|", text[last.end : period.start])
        ):
            periods[-1] = replace(period, value=12 * last.value + period.value, start=last.start)
        else:
            periods.append(period)
    return periods


def words_before(text: str, period: Quantity) -> str:
    return text[max(0, period.start - _REACH) : period.start]


def is_notice(text: str, period: Quantity) -> bool:
    return bool(
        _NOTICE_BEFORE.search(words_before(text, period)) or _NOTICE_AFTER.match(text, period.end)
    )


def is_deadline(text: str, period: Quantity) -> bool:
    return bool(
        _WITHIN.search(words_before(text, period)) or re.match("[之以]?内", text[period.end :])
    )


def only(text: str, periods: Iterable[Quantity]) -> Quantity | None:
    """The period, if they are all the same one and it is plainly written."""
    periods = list(periods)
    lengths = {round(period.value * DAYS_IN[period.unit], 3) for period in periods}
    if len(lengths) != 1 or any(_is_unclear(text, period) for period in periods):
        return None
    return periods[0]


def _is_unclear(text: str, period: Quantity) -> bool:
    """As in "thirty (60) days" and "30 to 60 days"."""
    figure = re.search(r"\((\d+)\)[^()]*$", text[period.start : period.end])
    is_compound = len(re.findall("year|month", text[period.start : period.end], re.I)) > 1
    disagrees = figure and not is_compound and int(figure[1]) != period.value
    return bool(disagrees or _END_OF_A_RANGE.search(words_before(text, period)))


def period(text: str) -> Quantity | None:
    return only(text, (p for p in find_periods(text) if not is_notice(text, p)))


def notice_period(text: str) -> Quantity | None:
    notices = [p for p in find_periods(text) if is_notice(text, p)]
    return only(text, (p for p in notices if not _AT_MOST.search(words_before(text, p))))


def renewal_period(text: str) -> Quantity | str | None:
    """The sentence often gives the first term too, before it comes to renewal."""
    renews = RENEWS.search(text)
    if renews and _REFUSED.search(text, max(0, renews.start() - _REACH), renews.start()):
        return None
    renewal = text[renews.start() :] if renews else text
    periods = [
        p
        for p in find_periods(renewal)
        if not is_notice(renewal, p)
        and not is_deadline(renewal, p)
        and not _NOT_ONE_RENEWAL.search(words_before(renewal, p))
    ]
    if _YEARLY.search(renewal) or len(periods) > 1:
        # "Yearly, for up to ten years" renews for one year at a time.
        periods = [
            p for p in periods if not re.search(r"up to (?:\w+ )?$", words_before(renewal, p))
        ]
    if periods and renews:
        return only(renewal, periods)
    if _YEARLY.search(text):
        return "1 year"
    if _MONTHLY.search(text):
        return "1 month"
    return only(renewal, periods) if re.search(r"(?i)\b(?:further|subsequent)\b", text) else None


def cure_period(text: str) -> str | None:
    """None where breaches of different kinds have different periods."""
    cures = []
    for found in find_periods(text):
        before = re.split(r"[;；。]", text[max(0, found.start - 130) : found.start])[-1]
        after = re.split(r"[;；。]", text[found.end : found.end + 130])[0]
        is_allowed = is_deadline(text, found) or re.search(r"(?i)\b(?:for|of|than|after) $", before)
        if re.search(r"(?i)\b(?:dismiss|discharg|vacat|stay)\w* [\w ]{0,25}$", before):
            continue
        if re.match(rf"(?i)[^,.]{{0,60}}\bto (?:{_CURE})|\W*(?:cure|remedy) period", after) or (
            is_allowed and re.search(_CURE, before + after, re.IGNORECASE)
        ):
            cures.append(found)
    cure = only(text, cures)
    return f"{cure} to cure" if cure else None


def payment_period(text: str) -> Quantity | None:
    """The time allowed for paying, and not the time to dispute an invoice or to pay interest."""
    if re.search(r"(?i)\b(?:later|earlier) of\b|\bwhich ?ever\b", text):
        return None
    allowed = []
    for found in find_periods(text):
        before = re.split(r"[;；。]|\. ", text[max(0, found.start - 250) : found.start])[-1]
        after = text[found.end : found.end + 40]
        is_due = re.search(r"(?i)\b(?:due|payable|net|terms (?:are|of))(?: in full)? $", before)
        pays = _PAYS.search(before) or re.match(
            r"[之以]?内[^。；]{0,20}(?:支付|付[款清]|结清)", after
        )
        if (is_due or is_deadline(text, found)) and (pays or is_due):
            lead = re.split(r"(?i),? and (?=\w+ (?:shall|will))", before)[-1]
            if not _NOT_THE_PRICE.search(lead) and not is_notice(text, found):
                allowed.append(found)
    for net in NET_DAYS.finditer(text):
        allowed.append(Quantity(int(net[1]), "days", *net.span(1)))
    # Counted from the end of a month, 30 days can be 60 from the invoice.
    if any(_FROM_MONTH_END.match(text, found.end) for found in allowed):
        return None
    return only(text, allowed)
