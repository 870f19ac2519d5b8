"""Find periods, percentages, multiples and sums of money in English and Chinese text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.core.numerals import CHINESE_NUMBER, ENGLISH_NUMBER, read_number

DAYS_IN = {
    "minutes": 1 / (24 * 60),
    "hours": 1 / 24,
    "days": 1.0,
    "business days": 7 / 5,
    "weeks": 7.0,
    "months": 365 / 12,
    "years": 365.0,
}
CURRENCIES = ("USD", "GBP", "EUR", "CNY")

# Each unit as it is written after its number.
_ENGLISH_UNITS = {
    "business days": r"(?:business|working)\s+days?\b",
    "minutes": r"minutes?\b",
    "hours": r"hours?\b",
    "days": r"days?\b",
    "weeks": r"weeks?\b",
    "months": r"months?\b",
    "years": r"years?\b",
    "percent": r"(?:%|per\s?cent\b)(?:\s*\([\d.]+\s*%\))?",
    "times": r"(?:times|x)\b",
    "USD": r"(?:U\.?S\.?\s)?dollars\b|USD\b",
    "GBP": r"pounds\s+sterling\b|GBP\b",
    "EUR": r"euros?\b|EUR\b|€",
    "CNY": r"yuan\b|RMB\b|CNY\b",
}
_CHINESE_UNITS = {
    "business days": "个?工作日",
    "minutes": "分钟",
    "hours": "个?小时",
    "days": "个?(?:自然|日历)?[日天]",
    "weeks": "周(?![岁年])|个?星期",
    "months": "个半?月",
    "years": "周?[年岁]",
    "percent": "[%％]",
    "times": "倍",
    "USD": "美元",
    "EUR": "欧元",
    "CNY": "[元圆]",
}
_SYMBOLS = {"$": "USD", "US$": "USD", "£": "GBP", "€": "EUR", "RMB": "CNY", "¥": "CNY", "￥": "CNY"}
_POWERS = {"百": 100, "千": 1_000, "万": 10_000}
_SHARES = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_SHARE_COUNTS = {"two": 2, "three": 3, "four": 4}
_KINDS_OF_PERIOD = (
    "calendar|consecutive|full|additional|successive|further|clear|complete|paid|sick|vacation"
)

_QUANTITY = re.compile(
    "|".join(
        [
            r"(?<![A-Z])(?<!(?:CAD|AUD|NZD|SGD|HKD) )"
            rf"(?P<symbol>US\$|[$£€¥￥]|RMB|{'|'.join(CURRENCIES)})\s?"
            rf"(?P<sum>(?=\d)(?:{ENGLISH_NUMBER})(?:\s?[万亿])?)元?",
            rf"(?P<parts_of>[百千万二三四五六八十])分之(?P<parts>{CHINESE_NUMBER})",
            # 三成 is three tenths, but 一成不变 and 三成员 are not.
            r"(?<![第之])(?P<tenths>[一二两三四五六七八九])成(?![不员品立本交果为功年])",
            r"(?P<yiban>一半)",
            rf"\b(?:(?P<share_count>one|two|three|four|a)[\s-])?(?P<share>{'|'.join(_SHARES)})s?"
            r"(?= of (?:the (?:\w+ )?(?:price|fee|rent|sum|amount|deposit|value|charge)|what))",
            rf"(?:(?<=\baged )|(?<=\bage of )|(?<=\bage ))(?P<age>{ENGLISH_NUMBER})(?:\syears?)?",
            r"(?:(?<=\bfor )|(?<=\bwithin ))an? (?P<one>week|month|year)\b(?! and a half)",
            rf"(?P<per_mille>{CHINESE_NUMBER})\s?‰",
            # Private loans quote interest in 分 (one per cent) a month.
            rf"(?<=[息率])(?P<fen>{CHINESE_NUMBER})分(?!之)(?P<li>[\d一二三四五六七八九])?",
            r"\b(?P<twice>twice|double)\b|(?P<shuang>双倍)",
            rf"(?P<english>{ENGLISH_NUMBER})(?:\s*\([\w.,\s-]{{1,30}}\))?[\s-]*"
            rf"(?:(?:{_KINDS_OF_PERIOD})[\s-]+){{0,2}}"
            rf"(?P<english_unit>{'|'.join(_ENGLISH_UNITS.values())})",
            r"(?P<not_ours>(?:第|(?<=[\d\s一二三四五六七八九十])月"
            r"|[每次当首]月的?(?=\w{1,3}(?<!元)日)|(?<=[\d一二三四五六七八九十]日)至(?=\w{1,3}日)"
            r"|[港台臺]币)\s?)?"
            rf"(?P<chinese>{CHINESE_NUMBER})\s*(?:[（(]\d+[）)])?"
            rf"(?P<chinese_unit>{'|'.join(_CHINESE_UNITS.values())})(?P<half>(?<=年)半)?",
        ]
    ),
    re.IGNORECASE,
)
# For each period: how it is said straight after the figure, and as part of the rate's name.
_RATE_PERIODS = {
    365: (r"day|daily|[日天]", r"daily|[每按][日天]|日(?:[利息费]|$)|每..[一1][日天]"),
    52: (r"week|weekly|周", r"weekly|[每按]周|周[利息]|每..[一1]周"),
    12: (r"month|monthly|月", r"monthly|[每按]月|月[利息费]|每..[一1]个?月"),
    4: (r"quarter|quarterly|季", r"quarterly|[每按]季|季度?[利息]"),
    1: (r"year|annum|annually|p\.a\.|APR|年", r"annual|\bAPR\b|[每按]年|年[利息化费]|年$"),
}
_OF_THE_SUM = (
    r"[\s)]*(?:(?:of|on) (?:\w+ ){1,4}?)?"
    r"(?:(?:per|a|(?:for )?(?:each and every|each|every))\s+(?:calendar )?|[/每])?"
)
# 每月支付2% is a rate, but 每月还款，利率12% is not: the payments have a phrase of their own.
_WHEN_IT_IS_PAID = re.compile(
    r"(?:pa\w+|compound\w*) \w+ly|\w+ly (?:install?ments?|(?:re)?payments?|rent)"
    r"|[每按].度?(?:[付结][息清]|(?:等额)?(?:还|付|支付|偿还|归还)[^，；。]*[，；。])",
    re.IGNORECASE,
)
_AND_A_PART = re.compile(r",? and |[零又]?")
_PART_OF = {"years": "months", "months": "days"}
_RATE_REACH = 30


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str
    start: int
    end: int
    times_a_year: int | None = None
    """For a percentage that is a rate, how often it is charged."""

    def __str__(self) -> str:
        number = f"{self.value:,.4f}".rstrip("0").rstrip(".")
        if self.unit in CURRENCIES:
            return f"{self.unit} {number}"
        if self.unit == "percent":
            return f"{number}%"
        return f"{number} {self.unit.removesuffix('s') if self.value == 1 else self.unit}"


def find_quantities(text: str) -> Iterator[Quantity]:
    found: list[Quantity] = []
    for quantity in _simple_quantities(text):
        # "Two years and six months" is one period.
        if (
            found
            and _PART_OF.get((whole := found[-1]).unit) == quantity.unit
            and quantity.value * DAYS_IN[quantity.unit] < DAYS_IN[whole.unit]
            and _AND_A_PART.fullmatch(text, whole.end, quantity.start)
        ):
            value = quantity.value + round(
                whole.value * DAYS_IN[whole.unit] / DAYS_IN[quantity.unit]
            )
            found[-1] = Quantity(value, quantity.unit, whole.start, quantity.end)
        else:
            found.append(quantity)
    return iter(found)


def _simple_quantities(text: str) -> Iterator[Quantity]:
    for match in _QUANTITY.finditer(text):
        written, scale, unit = _parts(match)
        value = read_number(written)
        # "2025年" and "3月15日" are dates, and "港币500元" is not yuan.
        if value is None or match["not_ours"] or (unit == "years" and value > 999):
            continue
        if match["half"] or match["chinese_unit"] == "个半月":
            value += 0.5
        if match["li"]:
            value += (read_number(match["li"]) or 0) / 10
        period = _rate_period(text, *match.span()) if unit == "percent" else None
        yield Quantity(round(value * scale, 8), unit, *match.span(), period)


def _parts(match: re.Match[str]) -> tuple[str, float, str]:
    """The number as written, what to multiply it by, and the unit."""
    if symbol := match["symbol"]:
        return match["sum"], 1, _SYMBOLS.get(symbol.upper(), symbol.upper())
    if match["parts"]:
        whole = _POWERS.get(match["parts_of"]) or read_number(match["parts_of"]) or 1
        return match["parts"], 100 / whole, "percent"
    if match["tenths"]:
        return match["tenths"], 10, "percent"
    if match["yiban"]:
        return "50", 1, "percent"
    if share := match["share"]:
        count = _SHARE_COUNTS.get((match["share_count"] or "").lower(), 1)
        return str(count), 100 / _SHARES[share.lower()], "percent"
    if match["one"]:
        return "1", 1, f"{match['one'].lower()}s"
    if match["age"]:
        return match["age"], 1, "years"
    if match["per_mille"]:
        return match["per_mille"], 0.1, "percent"
    if match["fen"]:
        return match["fen"], 1, "percent"
    if match["twice"] or match["shuang"]:
        return "2", 1, "times"
    language, units = (
        ("english", _ENGLISH_UNITS) if match["english"] else ("chinese", _CHINESE_UNITS)
    )
    written = match[f"{language}_unit"]
    unit = next(name for name, form in units.items() if re.fullmatch(form, written, re.IGNORECASE))
    return match[language].lstrip("零") or "0", 1, unit


def _rate_period(text: str, start: int, end: int) -> int | None:
    """How often interest is paid or compounded is not the period of its rate."""
    for times, (after, _) in _RATE_PERIODS.items():
        if re.compile(rf"{_OF_THE_SUM}(?:{after})(?![a-z]| [a-z]*(?:rent|fee))", re.I).match(
            text, end
        ):
            return times
    before = _WHEN_IT_IS_PAID.sub("", text[max(0, start - 2 * _RATE_REACH) : start])[-_RATE_REACH:]
    names = [
        (word.end(), times)
        for times, (_, name) in _RATE_PERIODS.items()
        for word in re.finditer(name, before, re.IGNORECASE)
    ]
    return max(names)[1] if names else None
