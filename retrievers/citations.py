"""Codes and section numbers as people type them."""

import re
import unicodedata

CHINESE_NUMBER = r"(?:[零〇○一二两三四五六七八九十百千]{1,9}|\d{1,6})"

_MARK = (
    r"(?:§+|(?:articles?|art|sections?|sec|ss?|rule|regulation|reg|clause|no)(?:\.|\b|(?=\d))\.?)"
)
_LEADING_MARK = re.compile(rf"{_MARK} ?(?=\w)", re.IGNORECASE)
_SCHEDULE = re.compile(r"sch(?:edule|ed)?(?:\.|\b|(?=\d)) ?", re.IGNORECASE)
_CHINESE_ARTICLE = re.compile(rf"第? ?({CHINESE_NUMBER}) ?[条條]?(?: ?之({CHINESE_NUMBER}))?")
_PINPOINT = re.compile(r"(?<=\w) ?\(|(?<=[条條]) ?第|,? para", re.IGNORECASE)
# "Article 28 GDPR" and "s. 2 of the Act 1977", but not a code's name: "Section 8 Rules 3".
_NUMBER_FIRST = re.compile(
    rf"(?P<number>(?:{_MARK}|sch\w*\.?) ?\d[\w.-]*(?: ?\(\w+\))*)(?:,? (?:of|to))?,? "
    r"(?P<code>\D+(?:\d{4})?)",
    re.IGNORECASE,
)
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_NOT_PART_OF_A_NAME = re.compile(r"中华人民共和国|\b(?:the|and)\b|[\W_]")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def code_key(code: str) -> str:
    """The same for each spelling of a code: "Cal Civ Code" and "Cal. Civ. Code"."""
    return _NOT_PART_OF_A_NAME.sub("", unicodedata.normalize("NFKC", code).casefold())


def bare_number(typed: str) -> str:
    """A number as the library writes it: "§ 1950.5." is "1950.5", and "第七百零五条" is "705"."""
    number = " ".join(unicodedata.normalize("NFKC", typed).translate(_DASHES).split())
    if mark := _LEADING_MARK.match(number):
        number = number[mark.end() :]
    number = number.rstrip(".:、 ")
    if schedule := _SCHEDULE.match(number):
        return f"Sch {number[schedule.end() :]}".strip()
    if article := _CHINESE_ARTICLE.fullmatch(number):
        return "之".join(_in_digits(part) for part in article.groups() if part)
    return number.removeprefix("第").rstrip("条條").strip() if number[-1:] in "条條" else number


def number_key(typed: str) -> str:
    """The same for each spelling of a number, among them the 1671.0 that a script writes."""
    return bare_number(typed).casefold().replace(" ", "").removesuffix(".0")


def without_pinpoint(typed: str) -> str:
    """The provision that holds a cited part: "28" for "28(3)(g)"."""
    return _PINPOINT.split(unicodedata.normalize("NFKC", typed), maxsplit=1)[0]


def number_parts(number: str) -> tuple[int, ...]:
    """The integers in a bare number: (2, 719) for "2-719", and (4,) for "IV"."""
    if re.fullmatch("[IVXLC]+", number):
        values = [_ROMAN[letter] for letter in number]
        pairs = zip(values, [*values[1:], 0], strict=True)
        return (sum(-value if value < following else value for value, following in pairs),)
    return tuple(map(int, re.findall(r"\d{1,9}", number)))


def split_citation(words: list[str]) -> tuple[str, str]:
    """The code and the number in a citation, however a shell has divided it."""
    citation = " ".join(" ".join(words).split())
    if inverted := _NUMBER_FIRST.fullmatch(citation):
        return inverted["code"], inverted["number"]
    if len(words) == 2:
        return words[0], words[1]
    marked = re.search(rf"§|第(?= ?{CHINESE_NUMBER})| (?:{_MARK}|sch\w*\.?) ?\d", citation, re.I)
    if " " not in citation:
        marked = marked or re.search(r"(?<=[^\W\d]|》)\d", citation)
    if marked:
        return citation[: marked.start()], citation[marked.start() :]
    code, _, number = citation.rpartition(" ")
    return code, number


def _in_digits(numeral: str) -> str:
    if numeral.isdecimal():
        return str(int(numeral))
    import cn2an

    try:
        return str(int(cn2an.cn2an(re.sub("[〇○]", "零", numeral), "normal")))
    except (ValueError, KeyError):
        return numeral
