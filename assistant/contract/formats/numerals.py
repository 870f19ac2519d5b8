"""List numbers: read from an attribute, and written as displayed. Formats go by Word's names."""

import re

_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINAL_ENDINGS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
    "nine": "ninth", "twelve": "twelfth", "ty": "tieth",
}  # fmt: skip
_SERIES = {
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "decimalEnclosedParen": "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇",
    "decimalEnclosedFullstop": "⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛",
    "ideographEnclosedCircle": "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩",
}
_DIGITS = {
    "decimalFullWidth": "０１２３４５６７８９",
    "decimalFullWidth2": "０１２３４５６７８９",
    "ideographDigital": "〇一二三四五六七八九",
    "taiwaneseDigital": "〇一二三四五六七八九",
}
_COUNTING = ("零一二三四五六七八九", "十百千")
_CHINESE = {
    "chineseCounting": _COUNTING,
    "chineseCountingThousand": _COUNTING,
    "japaneseCounting": _COUNTING,
    "taiwaneseCounting": _COUNTING,
    "taiwaneseCountingThousand": _COUNTING,
    "chineseLegalSimplified": ("零壹贰叁肆伍陆柒捌玖", "拾佰仟"),
    "ideographLegalTraditional": ("零壹貳參肆伍陸柒捌玖", "拾佰仟"),
}
_LARGEST_SPELLED = 3999


def integer(setting: str | None, default: int) -> int:
    return int(setting) if setting and re.fullmatch(r"\s*[-+]?\d{1,9}\s*", setting) else default


def format_number(number: int, style: str) -> str:
    """The number in that format, or in digits where the format has no way to write it."""
    if style == "none":
        return ""
    if style == "decimalZero":
        return f"{number:02}"
    if not 0 < number <= _LARGEST_SPELLED:
        return str(number)
    if style in ("upperLetter", "upperRoman"):
        return format_number(number, style.replace("upper", "lower")).upper()
    if style == "lowerLetter":
        repeats, letter = divmod(number - 1, 26)
        return chr(ord("a") + letter) * (repeats + 1)
    if style == "lowerRoman":
        return _roman(number)
    if style == "ordinal":
        last_digit = 0 if 10 < number % 100 < 14 else number % 10
        return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last_digit, "th")
    if style in ("cardinalText", "ordinalText") and number < 100:
        words = _cardinal(number)
        return (words if style == "cardinalText" else _ordinal(words)).capitalize()
    if style in _CHINESE:
        return _chinese(number, *_CHINESE[style])
    if style in _DIGITS:
        return "".join(_DIGITS[style][int(digit)] for digit in str(number))
    return _SERIES.get(style, "")[number - 1 : number] or str(number)


def _roman(number: int) -> str:
    numeral = ""
    for value, letters in _ROMAN:
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral


def _cardinal(number: int) -> str:
    if number < 20:
        return _SMALL.split()[number]
    tens, units = divmod(number, 10)
    return _TENS.split()[tens - 2] + (f"-{_cardinal(units)}" if units else "")


def _ordinal(words: str) -> str:
    for ending, ordinal in _ORDINAL_ENDINGS.items():
        if words.endswith(ending):
            return words.removesuffix(ending) + ordinal
    return words + "th"


def _chinese(number: int, digits: str, units: str) -> str:
    places = reversed(list(zip(reversed(str(number)), ["", *units], strict=False)))
    text = "".join("零" if digit == "0" else digits[int(digit)] + unit for digit, unit in places)
    text = text.replace("零零", "零").rstrip("零")
    return text[1:] if text.startswith("一十") else text
