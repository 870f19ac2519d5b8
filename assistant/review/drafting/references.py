"""References to a section that the contract doesn't have."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from assistant.contract.characters import CHINESE_NUMERAL
from assistant.contract.contract import Contract, Reference, Section
from assistant.contract.labels import ROMAN, to_integer
from assistant.review.drafting.slips import Parts, sentence_at, slip, words_at
from assistant.review.results import Finding

_TARGET = re.compile(
    r"(?:(?i:(?:sub-?)?(?:section|clause|article|paragraph)s?)\s+|第 ?)?"
    rf"(?P<number>\d{{1,2}}(?:\.\d{{1,3}})*|{ROMAN}|{CHINESE_NUMERAL})"
    r"(?: ?[条條款].*| ?\((?P<item>\w+)\).*)?"
)
_AMENDS = re.compile(
    r"(?i)\b(?:amendment|addendum|supplement|rider|side letter)\b|补充协议|变更协议"
)
_NAMES_A_LAW = re.compile(
    r"\b(?:Act|ACT|Code|CODE|Regulations?|Rules?|Directive|Statutes?|U\.?S\.?C|C\.?F\.?R)\b"
    r"|《|(?<![方无合违依办做])法(?![律院定规人])|条例|办法|细则"
)
_OF_ANOTHER = re.compile(
    r"(?i)(?:[^.;]|\.\d){0,60}?\b(?:(?:of|in|under|to)\s+(?!this\b|the\s+agreement\b)"
    r"(?:[\w-]+\s+){1,6}?(?:agreement|plan|lease|policy|terms|conditions|contract|manual|schedule)"
    r"|thereof|therein|thereto)\b|\s+of\b|[). ]?\d"
)
# Land is surveyed in sections too.
_ELSEWHERE = re.compile(
    r"\b[Tt]he\s+(?:[A-Z][\w-]+\s+){1,5}(?:Agreement|Contract|Plan|Lease|Indenture|Policy)\b"
    r"|\b(?i:township|acres)\b|\bBlock\s+\d"
)
# "... under this Section", a page break, and the page's number.
_PAGE_NUMBER = re.compile(r"\w+\s*\n\s*\n\s*\d+|\w+\s+\d+(?=[ \t]*\n\s*\n)")
_REDACTION = re.compile(r"\*\s?\*|\[\s?\*|(?i:\[[^\]]{0,40}(?:redacted|omitted|confidential))")
_OF_THIS = re.compile(r"(?i)\s+(?:of\s+(?:this\b|the\s+agreement)|hereof|above|below)")
_IN_THIS = re.compile(r"(?:本(?:合同|协议)的?|\bthis )\Z")
_NUMBER = re.compile(r"(?<![\d.$,])\d{1,2}(?: ?[.．] ?\d{1,3})*(?![\d%])")
_ARTICLE = re.compile(rf"\b({ROMAN})\b(?=[.:]|\s+[-–A-Z])|第 ?({CHINESE_NUMERAL}|\d\d?) ?[条條]")
_AFTER_A_STOP = re.compile(r"(?:[\n。；]|[.:;\dA-Z]\s|\s\s)\s*\Z")
_HEADING_NEXT = re.compile(r"[.．、:)]?\s*(?:[-–—]\s*)?[\"“(\[A-Z\u4e00-\u9fff]")
_MENTIONED_ITEM = re.compile(r"(?i)(?:section|clause|article)s?\s+[\d.]+ ?\(\w+\)")
_FEW = 3


def broken_references(contract: Contract, text: str) -> Iterator[Finding]:
    """Several at once suggest a renumbering, and are one finding."""
    broken = _by_target(contract, text) or []
    mentions = [words_at(contract, (first.start, first.end)) for first, *_ in broken]
    if len(broken) > _FEW:
        listed = "; ".join(mentions[:20]) + ("; …" if mentions[20:] else "")
        yield slip(
            contract,
            (broken[0][0].start, broken[0][0].end),
            "medium",
            f"{len(broken)} references match no section",
            f"These references match no section, so the numbering needs checking: {listed}.",
            f"下列引用找不到对应条款，请核对条款编号：{listed}。",
        )
        return
    for words, (first, *others) in zip(mentions, broken, strict=True):
        again = f" It is referred to {len(others) + 1} times." if others else ""
        yield slip(
            contract,
            (first.start, first.end),
            "medium",
            f"Reference to a section that doesn't exist: {words}",
            f"This refers to “{words}”, and the contract has no such section.{again}",
            f"此处引用“{words}”，但合同中没有该条款。",
        )


def reference_notices(contract: Contract, text: str) -> list[str]:
    if _by_target(contract, text) is not None:
        return []
    return [
        "Some cross-references match no section, and were not checked: the numbering could not "
        "be followed, or is that of a contract which this one amends."
    ]


def _by_target(contract: Contract, text: str) -> list[list[Reference]] | None:
    """None where the numbering is too unclear to say which are broken."""
    parts = Parts(contract)
    unresolved = [
        (reference, target)
        for reference in contract.references
        if not (reference.section or parts.annex_at(reference.start))
        and (target := _TARGET.fullmatch(text, reference.start, reference.end))
        and not _is_foreign(contract, text, reference)
    ]
    if not unresolved:
        return []
    if not _has_own_numbering(contract, text, parts):
        return None
    labels = _possible_labels(contract, text)
    broken: dict[tuple[str, str | None], list[Reference]] = defaultdict(list)
    for reference, target in unresolved:
        broken[target["number"], target["item"]].append(reference)
    absent = [key for key in broken if _is_absent(contract, text, *key, labels)]
    # Saving a file as text can strip the automatic numbers of all its subsections.
    if sum(_is_within_undivided(contract, *key) for key in absent) > _FEW:
        return None
    return [broken[key] for key in absent]


def _is_within_undivided(contract: Contract, number: str, item: str | None) -> bool:
    """It names a part of a section that is there and has no parts."""
    whole = number if item else number.rpartition(".")[0]
    section = contract.find_section(whole) or contract.find_section(f"{whole}.0")
    return section is not None and not any(
        section.start < other.start < section.end and other.kind == "numbered"
        for other in contract.sections
    )


def _has_own_numbering(contract: Contract, text: str, parts: Parts) -> bool:
    """One run of numbers covers most of the body, and it amends no other contract."""
    body = [s for s in contract.sections if not parts.annex_at(s.start)]
    numbered = [s for s in body if s.kind == "numbered"]
    if len(numbered) < 2 or _AMENDS.search(text, 0, min(numbered[0].start, 400)):
        return False
    if len(re.findall(r"\bis\s+(?:hereby\s+)?amended\s+(?:by|to|as)\b", text)) > 1:
        return False
    covered = reached = 0
    for section in numbered:
        covered += max(0, section.end - max(section.start, reached))
        reached = max(reached, section.end)
    repeated = sum(count - 1 for count in Counter(s.citation for s in numbered).values())
    return 2 * covered > max(s.end for s in body) and 10 * repeated < len(numbered)


def _is_foreign(contract: Contract, text: str, reference: Reference) -> bool:
    """Its number is not that of one of this contract's sections."""
    start, end = reference.start, reference.end
    if (page := _PAGE_NUMBER.match(text, start)) and page.end() == end:
        return True
    if _OF_THIS.match(text, end) or _IN_THIS.search(text, max(0, start - 6), start):
        return False
    sentence = sentence_at(contract, start)
    opening, close = (sentence.start, sentence.end) if sentence else (0, end)
    return bool(
        _NAMES_A_LAW.search(text, max(opening, start - 60), min(close, end + 60))
        or _ELSEWHERE.search(text, max(opening, start - 200), min(close, end + 200))
        or _OF_ANOTHER.match(text, end)
    )


def _is_absent(
    contract: Contract, text: str, number: str, item: str | None, labels: set[str]
) -> bool:
    """The outline misses some labels, such as those run into a line, so the text has the say."""
    *stem, last = _spelling(number).split(".")
    before, after = (".".join([*stem, str(int(last) + step)]) for step in (-1, 1))
    if item and (section := contract.find_section(number)):
        following = contract.find_section(after)
        end = max(section.end, following.start if following else 0)
        words = _MENTIONED_ITEM.sub("", text[section.start : end + 10])
        return _is_only(contract, section, number) and _lacks_item(words, item)
    # Where the numbers skip it, the section is usually there and has lost its label.
    later = (".".join([*stem, str(int(last) + step)]) for step in range(1, _FEW + 1))
    is_skipped = last != "0" and any(map(contract.find_section, later))
    if _spelling(number) in labels or is_skipped:
        return False
    last_part = next(filter(None, map(contract.find_section, (before, ".".join(stem)))), None)
    return not (last_part and _REDACTION.search(text, last_part.start, last_part.end))


def _is_only(contract: Contract, section: Section, number: str) -> bool:
    """Not one of several with that number, nor a list's "1." that was taken for "1.0"."""
    if number.endswith(".0") and not section.citation.endswith(".0"):
        return False
    return sum(other.citation == section.citation for other in contract.sections) == 1


def _lacks_item(words: str, item: str) -> bool:
    """Neither it nor the next is there, and no redaction could hide it."""
    following = str(int(item) + 1) if item.isdecimal() else re.escape(chr(ord(item[-1]) + 1))
    label = f"(?:{item}|{following})"
    is_there = re.search(rf"(?i)\(\s?{label}\s?\)|\s{label}[.)]", words)
    return not (is_there or _REDACTION.search(words))


def _possible_labels(contract: Contract, text: str) -> set[str]:
    """Every number, outside a reference, that could be a section's, and those of its parents."""
    mentioned = {offset for r in contract.references for offset in range(r.start, r.end)}
    numbers = [
        found[0]
        for found in _NUMBER.finditer(text)
        if found.start() not in mentioned
        and (not found[0].isdigit() or _stands_as_label(text, *found.span()))
    ]
    numbers += [
        found[1] or found[2] for found in _ARTICLE.finditer(text) if found.start() not in mentioned
    ]
    # A heading that is run into a line was itself taken for a reference.
    numbers += [
        target["number"]
        for r in contract.references
        if (target := _TARGET.fullmatch(text, r.start, r.end))
        and _stands_as_label(text, r.start, r.end)
    ]
    paths = [_spelling(number).split(".") for number in numbers]
    return {".".join(path[:length]) for path in paths for length in range(1, len(path) + 1)}


def _stands_as_label(text: str, start: int, end: int) -> bool:
    is_dotted_number = text[start].isdigit() and re.match(r"\.\s+[A-Z]{3}", text[end : end + 9])
    opens = is_dotted_number or _AFTER_A_STOP.search(text, max(0, start - 4), start)
    return bool(opens and _HEADING_NEXT.match(text, end))


def _spelling(number: str) -> str:
    return ".".join(str(to_integer(part.strip())) for part in re.split("[.．]", number))
