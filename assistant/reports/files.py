"""Write a review to a file, in the format that the file's extension names."""

import json
import os
from pathlib import Path

from assistant.contract.contract import Contract
from assistant.contract.reading import WORD_SUFFIXES, read_original
from assistant.core.arguments import of_kind
from assistant.core.errors import ClausewiseError
from assistant.core.output_files import check_writable, replacing
from assistant.review.results import Review

REPORT_SUFFIXES = (".docx", ".html", ".xlsx", ".md", ".json")


def write_report(
    path: str | os.PathLike[str],
    review: Review,
    contract: Contract,
    *,
    original: str | os.PathLike[str] | bytes | None = None,
    redline: bool = False,
) -> list[str]:
    """`original` is the file that the contract was read from, or its bytes. Given a Word file, a
    .docx report is a copy of it with comments, and otherwise a memo. Returns notes for the user."""
    target = _as_path("path", path)
    source = None if isinstance(original, bytes | None) else _as_path("original", original)
    _check_belongs(
        of_kind("review", review, Review, "a Review"),
        of_kind("contract", contract, Contract, "a Contract"),
    )
    is_word = original is not None and is_word_file(source or Path(contract.name))
    check_report(target, source, redline=redline, is_word=is_word)
    # Windows and macOS ignore case.
    own_name = Path(contract.name).name.casefold()
    if not source and target.exists() and own_name in _names(target):
        raise ClausewiseError(f"{target}: it has the contract's own name; name another file")
    suffix = target.suffix.lower()
    with replacing(target) as stream:
        if suffix == ".docx" and is_word:
            from assistant.reports.word.marked_copy import write_marked_copy

            content = read_original(source) if source else original
            assert isinstance(content, bytes)
            return write_marked_copy(stream, review, contract, content, redline)
        if suffix == ".docx":
            from assistant.reports.word.memo import write_memo

            write_memo(stream, review)
        elif suffix == ".xlsx":
            from assistant.reports.excel.details import write_workbook

            write_workbook(stream, review)
        else:
            stream.write(_as_text(suffix, review, contract).encode(errors="backslashreplace"))
    return []


def is_word_file(path: Path) -> bool:
    return path.suffix.lower() in WORD_SUFFIXES


def check_report(target: Path, source: Path | None, *, redline: bool, is_word: bool) -> None:
    """Everything that can be refused before the review is run."""
    suffix = target.suffix.lower()
    if suffix not in REPORT_SUFFIXES:
        raise ClausewiseError(
            f"{target}: a report's name must end in {', '.join(REPORT_SUFFIXES[:-1])} or .json"
        )
    if redline and suffix != ".docx":
        raise ClausewiseError(f"{target}: a redline's name must end in .docx")
    if redline and not is_word:
        raise ClausewiseError("a redline needs the contract as a Word file; save it as .docx")
    check_writable(target, [source] if source else [])


def _as_path(name: str, path: str | os.PathLike[str]) -> Path:
    written = Path(of_kind(name, path, str | os.PathLike, "a file's name"))
    if "\0" in str(written):
        raise ClausewiseError(f"{name} must be a file's name, which can't hold a null character")
    return written


def _check_belongs(review: Review, contract: Contract) -> None:
    """Another contract's review would mark the wrong words."""
    quotes = [clause.quote for clause in review.clauses]
    quotes += [finding.quote for finding in review.findings if finding.quote]
    if any(contract.text[quote.start : quote.end] != quote.text for quote in quotes):
        raise ClausewiseError(f"{contract.name}: it is not the text that was reviewed")


def _names(path: Path) -> tuple[str, str]:
    return path.name.casefold(), path.resolve().name.casefold()


def _as_text(suffix: str, review: Review, contract: Contract) -> str:
    if suffix == ".html":
        from assistant.reports.html import render_html

        return render_html(review, contract)
    if suffix == ".md":
        from assistant.reports.markdown import render_markdown

        return render_markdown(review)
    return json.dumps(review.model_dump(mode="json"), indent=2, ensure_ascii=False) + "\n"
