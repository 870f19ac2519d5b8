"""The reports that the page offers. Each is held in memory, for the tab that asked for it."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from secrets import token_urlsafe
from tempfile import TemporaryDirectory

from assistant.core.errors import ClausewiseError
from assistant.reports.files import write_report
from assistant.review.results import Review
from assistant.ui.source import Source


@dataclass(frozen=True)
class Format:
    kind: str
    suffix: str
    name: str
    about: str
    marks_original: bool = False
    """A copy of the Word file, which leaves out reasons and fallbacks and so may be sent."""


FORMATS = (
    Format("comments", ".docx", "Word, with comments", "Your file, a comment on each point", True),
    Format("redline", ".docx", "Word redline", "With our wording as tracked changes", True),
    Format("memo", ".docx", "Word memo", "Findings, reasons and fallbacks"),
    Format("report", ".html", "Printable report", "One HTML file, with the marked contract"),
    Format("workbook", ".xlsx", "Excel workbook", "Findings and clauses, a row each"),
    Format("notes", ".md", "Markdown", "For a ticket or a wiki"),
    Format("review", ".json", "JSON", "For a script"),
)


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes
    notes: list[str]
    key: str = field(default_factory=token_urlsafe)


def formats_for(source: Source, review: Review) -> list[Format]:
    has_wording = any(f.suggestion and not f.is_unsure for f in review.findings)
    return [
        each
        for each in FORMATS
        if (source.word_file or not each.marks_original) and (has_wording or each.kind != "redline")
    ]


def make_download(kind: str, source: Source, review: Review, private: Path) -> Download:
    wanted = next((each for each in formats_for(source, review) if each.kind == kind), None)
    if not wanted:
        raise ClausewiseError("that report is not offered for this contract")
    with TemporaryDirectory(dir=private) as folder:
        path = Path(folder, kind + wanted.suffix)
        original = source.word_file if wanted.marks_original else None
        notes = write_report(
            path, review, source.contract, original=original, redline=kind == "redline"
        )
        name = f"{PurePosixPath(source.contract.name).stem} - {path.name}"
        return Download(name, path.read_bytes(), notes)
