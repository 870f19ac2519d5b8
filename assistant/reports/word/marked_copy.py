"""A copy of a Word contract with a comment on each finding and, in a redline, our wording.

The other side may read this file, so it says only what `_comment` says, and the preferred wording.
"""

import re
from collections.abc import Iterator
from typing import BinaryIO

from assistant.contract.characters import HAN_CHARACTER, trim
from assistant.contract.contract import Contract, Section
from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.word.reader import read_word_file
from assistant.contract.formats.word.story import TracedLine
from assistant.contract.paragraphs import BLOCK_SEPARATOR
from assistant.contract.parts import Span
from assistant.core.errors import ClausewiseError
from assistant.reports.content import shortened
from assistant.reports.marking import heading_end
from assistant.reports.plain_text import printable
from assistant.reports.word.differences import differences
from assistant.reports.word.editor import Editor
from assistant.reports.word.package import Package
from assistant.reports.word.text_map import TextMap
from assistant.review.results import Finding, Review

_GLOSSARY = re.compile(r"(?i)\bdefinitions\b|\bdefined terms\b|定义")
_ASIDE = 200
_WHOLE_SENTENCE = re.compile(r"[.!?。！？][\"'”’)\]）]*\Z")
_RUNS_ON = re.compile(r"(?:[:：,，;；]|\b(?:and|or))\Z")


def write_marked_copy(
    stream: BinaryIO, review: Review, contract: Contract, original: bytes, redline: bool
) -> list[str]:
    """Returns what the user should know of the copy: a sentence each."""
    try:
        package = Package(original)
        lines: list[TracedLine] = []
        blocks = read_word_file(package.file, lines).blocks
        if BLOCK_SEPARATOR.join(block.text for block in blocks) != contract.text:
            raise UnreadableFileError("it is not the text that was reviewed; review it again")
        text_map = TextMap(contract.text, lines, package.file.body)
        editor = Editor(text_map, package.file.body, package.comments)
        earlier = len(package.comments)
        notes = list(_Markup(contract, text_map, editor).apply(review.findings, redline))
        if redline and not review.playbook and not any(f.suggestion for f in review.findings):
            notes.append("No playbook was followed, so there is no wording to track.")
        if earlier:
            notes.append(
                f"The comments that were already in the file ({earlier}) are still in it. "
                "Remove any that the other side should not read."
            )
        package.save(stream)
    except UnreadableFileError as error:
        raise ClausewiseError(f"{contract.name}: {error}") from error
    return notes


class _Markup:
    def __init__(self, contract: Contract, text_map: TextMap, editor: Editor) -> None:
        self._contract, self._map, self._editor = contract, text_map, editor
        self._replaced: list[Span] = []
        self._proposed: set[str] = set()

    def apply(self, findings: list[Finding], redline: bool) -> Iterator[str]:
        shown = [finding for finding in findings if not (redline and finding.is_unsure)]
        if unsure := len(findings) - len(shown):
            yield f"Unsure findings are left out of a redline, and this review has {unsure}."
        # Runs are cut for comments before any is deleted.
        edits: list[tuple[Span, str, bool]] = []
        untracked = 0
        for finding in shown:
            wording = self._wording(finding)
            is_tracked = redline and bool(wording) and self._plan(finding, wording, edits)
            untracked += redline and bool(wording) and not is_tracked
            if finding.quote or not is_tracked:
                self._add_comment(finding, "" if is_tracked else wording)
        for (start, end), wording, replaces in edits:
            self._edit(start, end, wording, replaces)
        if untracked:
            yield (
                f"Wording that could not safely go in as a tracked change is in its comment "
                f"({untracked} of the findings)."
            )

    def _wording(self, finding: Finding) -> str:
        wording = printable(finding.suggestion or "")
        return re.sub(r"(?<=\w)'", "’", wording) if "’" in self._contract.text else wording

    def _add_comment(self, finding: Finding, wording: str) -> None:
        paragraphs = _comment(finding) + ([f"Proposed wording: {wording}"] if wording else [])
        quote = finding.quote
        span = self._map.locate(quote.start, quote.end) if quote else None
        if quote and not span:
            paragraphs.insert(0, f"On “{shortened(quote.text, _ASIDE)}”:")
            span = self._map.word_before(quote.start)
        elif not quote:
            first = self._contract.sentences[0]
            span = self._map.locate(first.start, first.end) or self._map.word_before(0)
        if not span:
            raise UnreadableFileError("all its text is in text boxes, which can't take comments")
        self._editor.comment(*span, paragraphs)

    def _plan(self, finding: Finding, wording: str, edits: list[tuple[Span, str, bool]]) -> bool:
        """False where a tracked change could garble the contract, or would say a thing twice."""
        if wording in self._proposed:
            return False
        if not finding.quote:
            return self._add_term(finding, wording)
        span = self._own_words(finding.quote.start, finding.quote.end)
        words = finding.quote.text.rstrip()
        # A list item is part of a longer sentence, which a sentence of ours would break.
        if not span or finding.lead_ins or _RUNS_ON.search(words):
            return False
        overlapping = [old for old in self._replaced if old[0] < span[1] and span[0] < old[1]]
        if overlapping and overlapping != [span]:
            return False
        replaces = finding.placement == "replace" and not overlapping
        can_stand_there = replaces or overlapping or _WHOLE_SENTENCE.search(words)
        if not (can_stand_there and self._editor.can_edit(*span)):
            return False
        if replaces:
            self._replaced.append(span)
        # What is added to a sentence comes after what replaces it.
        edits.insert(0 if replaces else len(edits), (span, wording, replaces))
        self._proposed.add(wording)
        return True

    def _add_term(self, finding: Finding, wording: str) -> bool:
        place = self._place_for_new_terms()
        if not (place and self._editor.can_add_paragraph(place[0])):
            return False
        after, model = place
        self._editor.add_paragraph(after, model, wording)
        self._proposed.add(wording)
        # With a comment inside it, rejecting the paragraph in LibreOffice restyles the next one.
        opening = f"On the new term below, “{shortened(wording, 60)}”:"
        self._editor.comment(after, after + 1, [opening, *_comment(finding)])
        return True

    def _edit(self, start: int, end: int, wording: str, replaces: bool) -> None:
        properties = self._editor.usual_format(start, end)
        if not replaces:
            gap = "" if HAN_CHARACTER.match(wording) else " "
            self._editor.replace(end, end, gap + wording, properties)
            return
        for low, high, words in differences(self._map.text[start:end], wording):
            self._editor.replace(start + low, start + high, words, properties)

    def _own_words(self, start: int, end: int) -> Span | None:
        """In the file, and less the section's number and heading."""
        if section := self._contract.section_at(start):
            start = min(max(start, heading_end(self._contract, section)), end)
        while start < end and self._contract.text[start] in " \t.:、．：":
            start += 1
        return self._map.locate(*trim(self._contract.text, start, end))

    def _place_for_new_terms(self) -> tuple[int, Span] | None:
        """After the body's last clause, where no number changes, and the words to look like."""
        body: list[Section] = []
        for section in self._contract.sections:
            if section.kind in ("signatures", "schedule") and body:
                break
            if section.kind == "numbered" and section.level <= 1:
                body.append(section)
        # A closing glossary is no place for a term, and subsections can be added above it.
        tops = [index for index, section in enumerate(body) if section.level == 0]
        if tops and tops[-1] and _GLOSSARY.search(body[tops[-1]].heading):
            body = body[: tops[-1]] if body[tops[-1] - 1].level == 1 else body
        start, end = (body[-1].start, body[-1].end) if body else (0, len(self._contract.text))
        spans = [
            span
            for sentence in self._contract.sentences
            if start <= sentence.start < end and sentence.is_operative
            if (span := self._own_words(sentence.start, sentence.end))
        ]
        return (spans[-1][1] - 1, spans[0] if body else spans[-1]) if spans else None


def _comment(finding: Finding) -> list[str]:
    """Never the title, severity, reason or fallback of a playbook's rule."""
    if finding.provision and finding.verdict:
        provision, rule = finding.provision, finding.verdict.rule
        opening = {
            "departs": "This departs from the default rule in",
            "conflict": "This appears to conflict with",
        }.get(finding.label, "Please check this against")
        if not finding.quote:
            opening = "Please check that the contract has the term required by"
        # Law that a user added may be their own policy, so it is named and not quoted.
        digest = (rule.summary if rule else "") or provision.digest
        return [f"{opening} {finding.citation}.", *([f"In summary: {digest}"] if digest else [])]
    request = finding.comment or (
        "Please review this wording." if finding.quote else "Please add a term on this point."
    )
    return [f"To be checked: {request}" if finding.is_unsure else request]
