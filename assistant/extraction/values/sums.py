"""The one sum of money that a clause fixes."""

import re

from assistant.core.quantities import CURRENCIES, find_quantities

# "The greater of $500 and the fees paid" is not $500.
_FORMULA = re.compile(
    r"\b(?:(?:greater|lesser|higher|lower) of|whichever|plus|multiplied)\b|较[高低大小]|孰", re.I
)
_RATE = re.compile(r"\)? (?:per|for each|for every|a) (?:calendar )?(day|week|month)\b", re.I)
_CHINESE_RATE = re.compile(r"每(?:[逾延迟][期误延迟]|超过)?[一1]?个?([日天周月])")
_CHINESE_PERIODS = {"日": "day", "天": "day", "周": "week", "月": "month"}


def fixed_sum(text: str) -> str | None:
    sums = [quantity for quantity in find_quantities(text) if quantity.unit in CURRENCIES]
    if len(set(map(str, sums))) != 1 or _FORMULA.search(text):
        return None
    if rate := _RATE.match(text, sums[-1].end):
        return f"{sums[0]} per {rate[1].lower()}"
    if rate := _CHINESE_RATE.search(text, 0, sums[0].start):
        return f"{sums[0]} per {_CHINESE_PERIODS[rate[1]]}"
    return str(sums[0])
