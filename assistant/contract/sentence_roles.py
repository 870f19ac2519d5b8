"""Say what each sentence leans on, and whether it could bind anyone."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from assistant.contract.characters import trim
from assistant.contract.headings import PAGE_MARK
from assistant.contract.landmarks import is_prose
from assistant.contract.parts import Section, Sentence, Span
from assistant.contract.section_index import SectionIndex

_OPENS_A_LIST = re.compile(r"(?:[:：]\s?[-–—]?|[—–]|\b(?:shall|will|must|may|not|to|if|that))\Z")
_OPENS_THE_CONTRACT = re.compile(r"(?i)\bagreed?\b(?! not| to)|witnesseth|协议|合同|协商")
# Unlike "Buyer agrees as follows:", these give what follows no subject and no condition.
_ALL_AGREE = re.compile(
    r"(?i)(?:(?:(?<!you )|(?<=and you ))\bagreed?,?\s+(?:(?:by\s+and\s+)?between\s[^.:]{1,45})?"
    r"(?:as\s+follows|to\s+the\s+following(?:\s+terms[\w\s]{0,20})?)|witnesseth"
    r"|(?:达成|订立|签订)(?:如下|以下|下列)(?:协议|合同|条款))\s?[:：]\Z"
)
_NAMES_AN_ARTICLE = re.compile(r"(?i)^article|[条條]")
_BULLET = re.compile(r"[•·▪●◦○■□*\uf0b7\uf0a7]|[-–]\s")
_ENDS_AN_ITEM = re.compile(r"(?:[;；]|[;,]\s(?:and|or))\Z")
_LONGEST_ITEM = 1000
"""Without it, text that has lost its line ends would be one item, to the next section."""
_WORD = re.compile(r"\w")


def describe_sentences(
    text: str,
    spans: Sequence[Span],
    sections: Sequence[Section],
    titles: Sequence[Span],
    index: SectionIndex,
) -> Iterator[Sentence]:
    """`text` is the contract's, made plain, and `titles` its labels and headings."""
    spans = list(_cut_at(text, spans, [section.start for section in sections]))
    item_lead_ins = _lead_ins_of_items(text, spans, sections)
    loose_lead_in: Span | None = None
    for position, (start, end) in enumerate(spans):
        holders = index.holders(start)
        lead_ins = [item_lead_ins[s.start] for s in reversed(holders) if s.start in item_lead_ins]
        # Bullets and unlabelled items are not sections, but they lean on a lead-in just the same.
        if holders and holders[0].start == start:
            loose_lead_in = None
        elif position and loose_lead_in:
            if _is_loose_item(text, spans[position - 1], (start, end), loose_lead_in):
                lead_ins.append(loose_lead_in)
            else:
                loose_lead_in = None
        opens_list = _opens_a_list(text, end)
        if opens_list and not (loose_lead_in and _BULLET.match(text, start)):
            loose_lead_in = (start, end)
        yield Sentence(
            start=start,
            end=end,
            lead_ins=tuple(dict.fromkeys(lead_ins)),
            is_operative=_is_operative(text, (start, end), holders, titles),
        )


def _cut_at(text: str, spans: Sequence[Span], starts: Sequence[int]) -> Iterator[Span]:
    """No sentence runs from one section into the next."""
    for start, end in spans:
        cuts = starts[bisect_right(starts, start) : bisect_left(starts, end)]
        for piece in zip([start, *cuts], [*cuts, end], strict=True):
            first, last = trim(text, *piece)
            if first < last:
                yield first, last


def _lead_ins_of_items(
    text: str, spans: Sequence[Span], sections: Sequence[Section]
) -> dict[int, Span]:
    """The lead-in of each section that is a list item, by the section's start."""
    starts = [start for start, _ in spans]
    lead_ins: dict[int, Span] = {}
    latest: list[Section] = []
    for section in sections:
        sibling = latest[section.level] if len(latest) > section.level else None
        latest[section.level :] = [section]
        if section.kind != "numbered":
            continue
        before = bisect_left(starts, section.start) - 1
        if before > 0 and PAGE_MARK.fullmatch(text, *spans[before]):
            before -= 1
        if before < 0:
            continue
        follows_sibling = sibling and sibling.kind == "numbered" and starts[before] < sibling.end
        if sibling and follows_sibling:
            if sibling.start in lead_ins:
                lead_ins[section.start] = lead_ins[sibling.start]
        elif _leads_in(text, spans[before], section):
            lead_ins[section.start] = spans[before]
    return lead_ins


def _leads_in(text: str, before: Span, item: Section) -> bool:
    start, end = before
    # With no colon, a lead-in is known by the small letter that its item starts with.
    after_label = item.start + len(item.label)
    is_small = text[after_label : after_label + 12].lstrip(". \t")[:1].islower()
    if is_small and text[end - 1] != "." and not _all_agree(text, end):
        return True
    # "The parties agree as follows:" opens the contract, not a list.
    is_outermost = item.level == 0 or _NAMES_AN_ARTICLE.search(item.label)
    is_clause = is_outermost and (item.heading or _OPENS_THE_CONTRACT.search(text, start, end))
    return _opens_a_list(text, end) and not is_clause


def _opens_a_list(text: str, end: int) -> bool:
    return bool(_OPENS_A_LIST.search(text, max(0, end - 8), end)) and not _all_agree(text, end)


def _all_agree(text: str, end: int) -> bool:
    return bool(_ALL_AGREE.search(text, max(0, end - 80), end))


def _is_loose_item(text: str, previous: Span, span: Span, lead_in: Span) -> bool:
    start, end = span
    line = text[max(0, start - _LONGEST_ITEM) : start]
    is_in_bullet = "\n" not in text[previous[1] : start] and (
        start - lead_in[1] < _LONGEST_ITEM or "\n" in line
    )
    return bool(
        _BULLET.match(text, start)
        or is_in_bullet
        or text[start].islower()
        or any(_ENDS_AN_ITEM.search(text, max(0, stop - 6), stop) for stop in (previous[1], end))
    )


def _is_operative(
    text: str, span: Span, holders: Sequence[Section], titles: Sequence[Span]
) -> bool:
    start, end = span
    kind = holders[0].kind if holders else None
    if kind == "contents" or PAGE_MARK.fullmatch(text, start, end):
        return False
    if kind == "signatures":
        return is_prose(text, start, end)
    place = bisect_right(titles, start, key=lambda title: title[0])
    # "(a) Source Code" looks like a heading, but it is all that its section says.
    if place and not (kind == "numbered" and holders[0].end <= end):
        start = max(start, titles[place - 1][1])
    return bool(_WORD.search(text, start, end))
