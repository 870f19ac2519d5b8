"""Undo the printed pages that an EDGAR exhibit keeps: numbers, rules and broken sentences."""

import re
from dataclasses import replace

from assistant.contract.characters import is_finished
from assistant.contract.document import Block

PAGE_BREAK = Block("")

_PAGE_NUMBER = re.compile(
    r"(?:page )?[-–— ]*(?:[a-z]-)?(?:\d{1,3}|[ivx]{1,5})(?: of \d{1,3})?[-–— ]*", re.IGNORECASE
)
_ITEM = re.compile(r"\(?\w{1,4}[.)]\s|\d+\.\d|•")
_SHORTEST_FULL_LINE = 80


def join_pages(blocks: list[Block]) -> list[Block]:
    """Remove each `PAGE_BREAK` with its page number, and mend the sentence that it cut."""
    paragraphs: list[list[Block]] = []
    at_break = False
    for block in blocks:
        if block is PAGE_BREAK:
            if not at_break and paragraphs and _is_page_number(paragraphs[-1][0]):
                paragraphs.pop()
            at_break = True
        elif at_break and (_is_page_number(block) or _is_contents_link(block, paragraphs)):
            continue
        elif at_break and paragraphs and _continues(paragraphs[-1][-1], block):
            paragraphs[-1].append(block)
            at_break = False
        else:
            paragraphs.append([block])
            at_break = False
    return [replace(parts[0], text=" ".join(part.text for part in parts)) for parts in paragraphs]


def _is_page_number(block: Block) -> bool:
    return not block.is_heading and _PAGE_NUMBER.fullmatch(block.text) is not None


def _is_contents_link(block: Block, paragraphs: list[list[Block]]) -> bool:
    """Filing agents put this link at the top of every page. The heading itself is in capitals."""
    return block.text == "Table of Contents" and not block.is_heading and bool(paragraphs)


def _continues(before: Block, after: Block) -> bool:
    if before.is_heading or after.is_heading or after.label or _ITEM.match(after.text):
        return False
    if after.text[0].islower():
        return True
    is_prose = len(before.text) >= _SHORTEST_FULL_LINE and "\t" not in before.text + after.text
    same_case = before.text[-40:].isupper() == after.text[:40].isupper()
    return is_prose and same_case and not is_finished(before.text)
