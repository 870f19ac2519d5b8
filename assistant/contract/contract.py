"""A contract: its text, and where its sections, sentences, definitions and pages lie in it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from assistant.contract.characters import plain, trim
from assistant.contract.citations import list_sections
from assistant.contract.definitions import find_definitions, term_keys
from assistant.contract.document import Block, Document
from assistant.contract.genre import NOT_A_CONTRACT_NOTICE, reads_like_contract
from assistant.contract.language import OTHER_LANGUAGE_NOTICE, detect_language
from assistant.contract.paragraphs import BLOCK_SEPARATOR, infer_paragraphs, place_blocks
from assistant.contract.parts import Definition, Frozen, Quote, Reference, Section, Sentence
from assistant.contract.references import find_references
from assistant.contract.section_index import SectionIndex
from assistant.contract.sections import build_outline
from assistant.contract.sentence_roles import describe_sentences
from assistant.contract.sentences import split_sentences
from assistant.core.arguments import of_kind, unicode_text
from assistant.core.errors import ClausewiseError

__all__ = ["Contract", "Definition", "Quote", "Reference", "Section", "Sentence"]


class Contract(Frozen):
    name: str
    text: str
    language: str
    """ "en", "zh" or "other"."""
    looks_like_contract: bool
    sections: tuple[Section, ...]
    """Every level, in order: each section comes before those that it holds."""
    sentences: tuple[Sentence, ...]
    definitions: tuple[Definition, ...]
    """In order. A term that is defined twice is here twice."""
    references: tuple[Reference, ...] = ()
    page_starts: tuple[tuple[int, int], ...]
    """Offsets at which a page starts, each with its number. Empty where the format has none."""
    notices: tuple[str, ...]

    @classmethod
    def from_text(cls, text: str, name: str = "contract") -> "Contract":
        """The contract whose `.text` is this text, unchanged. A form feed starts a page."""
        unicode_text("text", text)
        of_kind("the name", name, str, "text")
        breaks = [found.end() for found in re.finditer("\f", text)]
        pages = [(start, number) for number, start in enumerate([0, *breaks], 1)] if breaks else []
        return cls._analyse(name, text, None, pages, [])

    @classmethod
    def from_document(cls, document: Document, name: str) -> "Contract":
        text = BLOCK_SEPARATOR.join(block.text for block in document.blocks)
        pages = _page_starts(document.blocks)
        return cls._analyse(name, text, document.blocks, pages, document.notices)

    @classmethod
    def _analyse(
        cls,
        name: str,
        original: str,
        blocks: Sequence[Block] | None,
        page_starts: Sequence[tuple[int, int]],
        notices: Sequence[str],
    ) -> "Contract":
        text = plain(original)
        if not text.strip():
            raise ClausewiseError(" ".join([f"There is no text in {name}.", *notices]))
        language = detect_language(text)
        paragraphs = infer_paragraphs(text) if blocks is None else place_blocks(text, blocks)
        spans = split_sentences(original)
        outline = build_outline(text, paragraphs, spans)
        sections = list_sections(outline.roots, original, is_chinese=language == "zh")
        index = SectionIndex(text, sections)
        sentences = tuple(describe_sentences(text, spans, sections, outline.title_spans, index))
        # What can't be read can't be said not to be a contract.
        looks_like_contract = language == "other" or reads_like_contract(text)
        if language == "other":
            notices = [*notices, OTHER_LANGUAGE_NOTICE]
        elif not looks_like_contract:
            notices = [*notices, NOT_A_CONTRACT_NOTICE]
        return cls(
            name=name,
            text=original,
            language=language,
            looks_like_contract=looks_like_contract,
            sections=tuple(sections),
            sentences=sentences,
            definitions=tuple(find_definitions(original, text, paragraphs, sentences, index)),
            references=tuple(find_references(text, index)),
            page_starts=tuple(page_starts),
            notices=tuple(notices),
        )

    def quote(self, start: int, end: int) -> Quote:
        """These words, with the innermost section that holds them and the page they start on."""
        if not 0 <= start <= end <= len(self.text):
            raise ClausewiseError(f"{self.name} has no characters {start} to {end}.")
        first, last = trim(self.text, start, end)
        section = self._index.at(first, last)
        pages = bisect_right(self.page_starts, first, key=lambda page: page[0])
        return Quote(
            text=self.text[start:end],
            start=start,
            end=end,
            section=section.citation if section else None,
            page=self.page_starts[pages - 1][1] if pages else None,
        )

    def section_at(self, offset: int) -> Section | None:
        """The innermost section that holds this offset."""
        return self._index.at(offset, offset)

    def find_section(self, reference: str) -> Section | None:
        """The section that "8.2", "Section 4.2(a)", "Article IV", "第十二条" or a heading names."""
        return self._index.find(of_kind("the section", reference, str, "text"))

    def find_definition(self, term: str) -> Definition | None:
        """A term's definition, in any case, singular or plural; a mere pointer only if alone."""
        wanted = term_keys(of_kind("the term", term, str, "text"))
        matches = [
            (definition.is_pointer, keys[0] != wanted[0], definition.term != term, position)
            for position, definition in enumerate(self.definitions)
            if wanted[0] in (keys := term_keys(definition.term)) or keys[0] in wanted
        ]
        return self.definitions[min(matches)[-1]] if matches else None

    @cached_property
    def _index(self) -> SectionIndex:
        return SectionIndex(self.text, self.sections)


def _page_starts(blocks: Sequence[Block]) -> list[tuple[int, int]]:
    starts: list[tuple[int, int]] = []
    offset = 0
    for block in blocks:
        for start, number in block.pages:
            if not starts or starts[-1][1] != number:
                starts.append((offset + start, number))
        offset += len(block.text) + len(BLOCK_SEPARATOR)
    return starts
