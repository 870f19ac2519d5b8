"""The one sum of money that a clause fixes."""

import re

from assistant.core.quantities import CURRENCIES, find_quantities

# "The greater of $500 and the fees paid" is not $500.
_FORMULA = re.compile(
    r"\b(?:(?:greater|lesser|higher|lower) of|whichever|plus|multiplied|per ?cent|times the)\b"
    r"|[%％孰倍]|百分之|较[高低大小]",
    re.IGNORECASE,
)
_JOINED_BEFORE = re.compile(r"\b(?:or|and) (?:\(\w{1,3}\) )?$|或者?$", re.IGNORECASE)
_JOINED_AFTER = re.compile(r"\)?,? or (?:the (?!equivalent)|\(\w{1,3}\))|或", re.IGNORECASE)
_EACH = r"(?:per|for each|for every) (?:(?:such|full|calendar|each) )*"
_TIME = r"(?:(?:business|working) )?(?:hour|day|week|month|year)"
_RATE_AFTER = re.compile(
    rf"\)?(?: {_EACH}| a | each | ?/ ?)"
    rf"({_TIME}|annum|unit|occurrence|claim|breach|incident|event|violation)\b",
    re.IGNORECASE,
)
_OTHER_RATE = re.compile(rf"\)? {_EACH}", re.IGNORECASE)
_RATE_BEFORE = re.compile(
    rf"\b{_EACH}({_TIME})\b|\b(daily)\b|每(?:[逾延迟][期误延迟]|超过)?[一1]?个?([日天周月])", re.I
)
_CHINESE_RATE_AFTER = re.compile(r" ?[/／每] ?([日天周月])")
_PERIODS = {"daily": "day", "日": "day", "天": "day", "周": "week", "月": "month"}


def fixed_sum(text: str) -> str | None:
    sums = [quantity for quantity in find_quantities(text) if quantity.unit in CURRENCIES]
    if len(set(map(str, sums))) != 1 or _FORMULA.search(text):
        return None
    before, after = text[: sums[0].start], text[sums[-1].end :]
    if _JOINED_BEFORE.search(before) or _JOINED_AFTER.match(after):
        return None
    rate = _RATE_AFTER.match(after) or _CHINESE_RATE_AFTER.match(after)
    if not rate and _OTHER_RATE.match(after):
        return None
    if rate := rate or _RATE_BEFORE.search(before):
        each = rate[rate.lastindex or 0].lower()
        return f"{sums[0]} per {_PERIODS.get(each, each)}"
    return str(sums[0])
