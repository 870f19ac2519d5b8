"""A number whose words and figures disagree: "thirty (60) days"."""

import re
from collections.abc import Iterator

from assistant.contract.contract import Contract
from assistant.contract.parts import Span
from assistant.core.numerals import read_number
from assistant.review.drafting.slips import slip, words_at
from assistant.review.results import Finding

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
_TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_TO_99 = rf"(?:{_TENS}(?:[\s-]+(?:{_UNITS}))?|{_TEENS}|{_UNITS})\b"
_TO_999 = rf"{_TO_99}(?:[\s-]+hundred(?:[\s-]+(?:and\s+)?{_TO_99})?)?"
_WORDS = (
    rf"\b{_TO_999}(?:[\s-]+(?:thousand|million|billion)(?:,?\s+(?:and\s+)?{_TO_999})?){{0,3}}"
    r"(?:\s+and\s+(?:a|one)[\s-]half)?"
)
_MONEY = r"per\s?cent|(?:(?:U\.?S\.?|United\s+States)\s+)?dollars?|euros?|pounds(?:\s+sterling)?"
_UNIT = rf"(?:[\s-]+(?:{_MONEY}|(?:business\s+|calendar\s+)?days|weeks|months|years))?"
_FIGURE = r"(?P<figure>(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,12})(?:\.\d{1,2})?)"
_CURRENCY = r"(?:(?:US ?\$|USD|EUR|GBP|RMB|CNY|人民币|[$£€¥￥])[:：]? ?)?"
_BRACKETED_FIGURE = re.compile(
    rf"\( ?{_CURRENCY}{_FIGURE} ?%? ?\)(?!\s*(?i:hundred|thousand|[mb]illion))"
)
_WORDS_BEFORE = re.compile(rf"(?P<words>{_WORDS}){_UNIT}\s*\Z", re.IGNORECASE)
_FIGURE_THEN_WORDS = re.compile(
    rf"(?<![\d.,/])(?<!\d ){_FIGURE} ?%?{_UNIT}\s?"
    rf"\((?P<words>{_WORDS})(?:[\s-]+(?:{_MONEY}))?(?: only)?\)",
    re.IGNORECASE,
)
# What was matched is only the tail of a longer number, or a name: "Year Two (2021)".
_NOT_THE_WHOLE = re.compile(
    rf"(?:\b(?:{_TO_99}|hundred|thousand|million|billion|point|fourty|ninty|zero|half|quarters?|\w+(?:red|ten|r)ths?"
    r"|thirds?|dollars?|year|phase|tier|level|part|no|any|each|\d+)[\s,-]*(?:(?:and|of|a)[\s-]+)?"
    r"|\w-\s*)\Z",
    re.IGNORECASE,
)

_NUMERAL = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
_HAN_WORDS = (
    rf"(?<![{_NUMERAL}点之_×\d])(?:百分之)?"
    rf"(?P<words>(?![万亿佰仟百千零])[{_NUMERAL}]{{1,24}})"
)
_YUAN = rf"(?:[元圆](?:[{_NUMERAL}]{{1,2}}[角分]){{0,2}}[整正]?)?"
_HAN_FIGURE = rf"{_CURRENCY}(?<![\d.,，]){_FIGURE} ?(?P<scale>[万亿])?(?:[元%％]整?)?"
_CHINESE = (
    re.compile(rf"{_HAN_WORDS}{_YUAN} ?\((?:小写[:：]? ?)?{_HAN_FIGURE}\)"),
    re.compile(rf"{_HAN_WORDS}{_YUAN}[ ,，；]{{0,3}}\(?小写\)?[:：]? ?{_HAN_FIGURE}(?![\d,])"),
    re.compile(
        rf"{_HAN_FIGURE}(?:[ ,，；]{{0,3}}\(?大写\)?[:：]? ?"
        r"| ?\((?=[人壹贰叁肆伍陆柒捌玖拾]|百分之))"
        rf"(?:人民币)? ?{_HAN_WORDS}(?:(?=[元圆]){_YUAN}\)?|\))"
    ),
)
_REACH = 150


def disagreeing_figures(contract: Contract, text: str) -> Iterator[Finding]:
    seen = 0
    for span, words, figure in sorted([*_english(text), *_chinese(text)]):
        if span[0] >= seen:
            seen, both = span[1], words_at(contract, span)
            yield slip(
                contract,
                span,
                "medium",
                f"Words and figures disagree: {both}",
                f"In “{both}”, the words say {_shown(words)} and the figures say {_shown(figure)}.",
                f"“{both}”的文字为{_shown(words)}，数字为{_shown(figure)}，两者不一致。",
            )


def _english(text: str) -> Iterator[tuple[Span, float, float]]:
    pairs = [
        ((words.start(), figure.end()), words["words"], figure["figure"])
        for figure in _BRACKETED_FIGURE.finditer(text)
        if (words := _WORDS_BEFORE.search(text, max(0, figure.start() - _REACH), figure.start()))
        and not _NOT_THE_WHOLE.search(text, max(0, words.start() - 30), words.start())
    ]
    pairs += [
        (both.span(), both["words"], both["figure"]) for both in _FIGURE_THEN_WORDS.finditer(text)
    ]
    for span, written, digits in pairs:
        value, number = read_number(written), float(digits.replace(",", ""))
        if value is not None and value != number:
            yield span, value, number


def _chinese(text: str) -> Iterator[tuple[Span, float, float]]:
    for both in (both for pattern in _CHINESE for both in pattern.finditer(text)):
        value = read_number(both["words"])
        number = read_number(both["figure"] + (both["scale"] or ""))
        # "第三（2）项" is an item, and in "50（伍拾万）万元" the scale comes after both.
        is_label = text[both.start() - 1 : both.start()] in ("第", "件", "表")
        if value is None or number is None or is_label:
            continue
        scales = (1, 1e4) if text.startswith("万", both.end()) else (1,)
        if all(value != int(round(number * scale, 2)) for scale in scales):
            yield both.span(), value, number


def _shown(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".")
