"""Blanks and placeholders that nobody filled in."""

import re
from collections.abc import Iterator

from assistant.contract.contract import Contract
from assistant.review.drafting.slips import Parts, sentence_at, slip
from assistant.review.results import Finding

_FIELD = r"date|name|amount|address|number|state|price|fee|jurisdiction"
_BLANK = re.compile(
    r"\[?_{3,}\]?|(?<=[\u4e00-\u9fff])__(?!_)|[\[【] ?[●•_]{1,9} ?[\]】]|【 *】"
    r"|(?<=[$£€])\[ *\]|(?<=[$£€])X{2,}\b|×{2,}"
    r"|\{\{ ?[\w. ]{1,40}\}\}|\{[a-z]+(?:_[a-z]+)+\}"
    r"|\[(?i:(?:insert|enter|specify|fill in|tbd|tbc|to be (?:agreed|confirmed))\b[^\[\]]{0,80})\]"
    rf"|\[(?i:(?:(?:company|customer|party|client|effective|start|end|full|legal) )?(?:{_FIELD}))\]"
    r"|(?:(?<=[于自从至：])|(?<=时间)) {1,9}年 {1,9}月 {1,9}日"
)
# Typed onto the line: "__N/A____", "＿＿30＿＿日". But "____20___" is a year still to be given.
_FILLED_IN = re.compile(
    r"(?<!_)_++(?!(?:19|20)\d?_+(?![_\u4e00-\u9fff]))"
    r"[A-Z\d壹贰叁肆伍陆柒捌玖拾][ ,./'A-Za-z\d零壹贰叁肆伍陆柒捌玖拾佰仟万-]{0,40}(?<=[^\W_])_+"
)
_TO_SIGN = re.compile(
    r"(?i)(?:\b(?:by|name|title|its|date|dated|signature|signed|witness|initials?|attest|per)|/s/"
    r"|签[字名章署]|盖章|代表人?|代理人|日期)\W{0,3}[:：)]\s*\Z|\binitial(?:l?ed|s)\b[^\n.]*:\s*\Z"
)
_IN_A_LINE_BEFORE = re.compile(r"(?:[^\W_]|[$£€¥￥,(“\"，、]|\w[:：]) {0,2}\Z")
_IN_A_LINE_AFTER = re.compile(r" {0,2}(?:[a-z\u4e00-\u9fff%,.;)，。；]|\((?![A-Z]))")
# The place, date and names of signing are filled in by whoever signs.
_SIGNING = re.compile(
    r"\b(?:By|Signature|Signed|SIGNED|Initiall?ed|Initials)\W{0,2}[:_\[]|/s/"
    r"|(?i:\b(?:on behalf of|authori[sz]ed (?:signator|representative)|in witness"
    r"|(?:accepted|agreed|read|acknowledged) and (?:agreed|accepted)))|\b(?:Title|Date):?\s*\n"
)
_TESTIMONIUM = re.compile(r"(?i)\W*(?:dated|executed|signed|done)\b")
_A_TERM = re.compile(r"\b(?:shall|will|must|may|is|are)\b")
_NEARBY = 120
_LISTED_ONE_BY_ONE = 3
_SECTIONS_NAMED = 12


def unfilled_blanks(contract: Contract, text: str) -> Iterator[Finding]:
    parts = Parts(contract)
    unfilled = _FILLED_IN.sub(lambda filled: filled[0].replace("_", " "), text)
    last_clause = max(
        (
            s.start
            for s in contract.sections
            if s.kind == "numbered" and not parts.annex_at(s.start)
        ),
        default=len(text) // 2,
    )
    blanks = [
        blank
        for blank in _BLANK.finditer(unfilled)
        if not parts.annex_at(blank.start())
        and _is_a_gap(contract, text, blank)
        and not (blank.start() > last_clause and _is_for_signing(contract, text, blank))
    ]
    by_sentence = {sentence_at(contract, blank.start()): blank for blank in reversed(blanks)}
    if len(by_sentence) <= _LISTED_ONE_BY_ONE:
        for blank in reversed(by_sentence.values()):
            english, chinese = "A blank here has not been filled in.", "此处有空白尚未填写。"
            yield slip(contract, blank.span(), "medium", "Blank left unfilled", english, chinese)
        return
    sections = (contract.quote(*blank.span()).section for blank in blanks)
    named = list(dict.fromkeys(filter(None, sections)))
    places = "; ".join(named[:_SECTIONS_NAMED]) + ("; …" if named[_SECTIONS_NAMED:] else "")
    yield slip(
        contract,
        blanks[0].span(),
        "medium",
        f"{len(blanks)} blanks left unfilled",
        f"This is the first of {len(blanks)} blanks that have not been filled in"
        + (f": see {places}." if places else "."),
        f"合同中有{len(blanks)}处空白尚未填写，此为第一处" + (f"：{places}。" if places else "。"),
    )


def _is_for_signing(contract: Contract, text: str, blank: re.Match[str]) -> bool:
    """A signature block that has no usual opening is read as part of the last clause."""
    sentence = sentence_at(contract, blank.start())
    start, end = (sentence.start if sentence else 0), blank.end()
    if _A_TERM.search(text, max(start, end - _NEARBY), end):
        return False
    return bool(
        _TESTIMONIUM.match(text, start)
        or _SIGNING.search(text, max(0, blank.start() - _NEARBY), end + _NEARBY)
    )


def _is_a_gap(contract: Contract, text: str, blank: re.Match[str]) -> bool:
    """Not a rule across the page, a box to tick, or a line to sign on."""
    start, end = blank.span()
    before = text[max(0, start - 80) : start]
    sentence = sentence_at(contract, start)
    if not (sentence and sentence.is_operative) or _TO_SIGN.search(before):
        return False
    if not blank[0].startswith("_"):
        return not re.search(r"\d\.\d+\s+\Z", before)  # "Section 3.1 [AMOUNT]" is a caption.
    if contract.language == "zh":
        return bool(_IN_A_LINE_BEFORE.search(before) or _IN_A_LINE_AFTER.match(text, end))
    ends_its_line = re.match(r" *(?:\n|\Z)", text[end : end + 9]) and re.search(
        r"[:$£€] ?\Z", before
    )
    return bool(
        _IN_A_LINE_BEFORE.search(before) and (_IN_A_LINE_AFTER.match(text, end) or ends_its_line)
    )
