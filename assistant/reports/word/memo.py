"""A review as a memorandum."""

import io
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any, BinaryIO

from docx import Document
from docx.document import Document as Memo
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt, RGBColor
from docx.text.paragraph import Paragraph

from assistant.extraction.clauses import Clause
from assistant.reports import content
from assistant.reports.plain_text import printable
from assistant.review.results import Review

_NAVY, _QUIET, _INK, _RULE = "1F3552", "5B6473", "1C2330", "D5D9E0"
_TONES = {"High": "A3261C", "Medium": "8F5A00", "Low": "2F5D8A", "Unsure": _QUIET}
# Size in points, colour, bold, and the space before and after.
_STYLES = {
    "Normal": (10.5, _INK, False, 0, 6),
    "Title": (22, _NAVY, False, 0, 10),
    "Heading 1": (13, _NAVY, True, 18, 6),
    "Heading 2": (11, _NAVY, True, 12, 2),
    "Quote": (10, _INK, False, 2, 6),
    "Cell": (9.5, _INK, False, 2, 2),
    "Aside": (9, _QUIET, False, 0, 4),
    "Footer": (8, _QUIET, False, 0, 0),
}


def write_memo(stream: BinaryIO, review: Review) -> None:
    memo = _blank_memo(review)
    memo.add_paragraph("Memorandum", "Title")
    today = date.today()
    heading = [
        ("Subject", f"{content.TITLE}: {review.contract}"),
        ("Date", f"{today.day} {today:%B %Y}"),
    ]
    _table(memo, (1.3, 5.2), None, [*heading, *content.basis(review)])
    if points := content.points(review):
        memo.add_heading("Summary")
        rows = [(str(point.number), point.rating, point.title, point.place) for point in points]
        _table(memo, (0.45, 0.85, 4.0, 1.2), ("No.", "Rating", "Point", "Where"), rows)
    _clauses(memo, "Key terms and dates", "Term", content.by_type(review.key_terms))
    _findings(memo, review)
    if review.notices:
        memo.add_heading(content.NOT_CHECKED)
        for notice in review.notices:
            memo.add_paragraph(printable(notice), "List Bullet")
    if review.playbook:
        memo.add_heading("The playbook, rule by rule")
        rules = [
            (rule.title, rule.outcome.capitalize(), content.place(rule.quote) if rule.quote else "")
            for rule in review.playbook.outcomes
        ]
        _table(memo, (4.2, 1.1, 1.2), ("Rule", "Outcome", "Where"), rules)
    _clauses(memo, "Clauses by type", "Type", content.other_clauses(review))
    if missing := content.not_found(review):
        _labelled(memo.add_paragraph(), "Looked for and not found", ", ".join(missing))
    memo.add_paragraph(content.CAUTION, "Aside").paragraph_format.space_before = Pt(18)
    # On a full disk the archive would be left open, and complain when it is collected.
    memo.save(packed := io.BytesIO())
    stream.write(packed.getvalue())


def _findings(memo: Memo, review: Review) -> None:
    if outcome := content.law_outcome(review):
        memo.add_heading(content.GROUPS["conflict"])
        memo.add_paragraph(outcome)
    # python-docx searches the whole body to append a paragraph, and every style to find one.
    end = memo.add_paragraph()
    styles = {name: memo.styles[name].style_id for name in _STYLES}

    def add(text: str = "", style: str | None = None) -> Paragraph:
        paragraph = end.insert_paragraph_before(printable(text))
        paragraph._p.style = styles[style] if style else None
        return paragraph

    for heading, points in content.grouped_points(review).items():
        add(heading, "Heading 1")
        for point in points:
            add(f"{point.number}. {point.title}", "Heading 2")
            line = add(style="Aside")
            line.paragraph_format.keep_with_next = True
            _run(line, point.rating, bold=True, colour=_TONES[point.rating])
            line.add_run("".join(f" · {printable(t)}" for t in (point.place, point.meaning) if t))
            if point.words:
                add(f"“{point.words}”", "Quote")
            add(point.finding.explanation)
            for name, text in point.details:
                _labelled(add(style="Aside" if name in ("Effect", "Source") else None), name, text)
    memo.element.body.remove(end._p)


def _clauses(memo: Memo, heading: str, first_column: str, types: dict[str, list[Clause]]) -> None:
    rows = [
        (
            "" if position else name,
            " · ".join(filter(None, [content.caveat(clause), clause.value, f"“{words}”"])),
            content.place(clause.quote),
        )
        for name, clauses in types.items()
        for position, clause in enumerate(clauses)
        if (words := content.quoted(clause.quote, clause.lead_ins))
    ]
    if rows:
        memo.add_heading(heading)
        _table(memo, (1.4, 4.1, 1.0), (first_column, "The contract says", "Where"), rows)


def _labelled(paragraph: Paragraph, name: str, text: str) -> None:
    _run(paragraph, f"{name}: ", bold=True)
    paragraph.add_run(printable(text))


def _run(paragraph: Paragraph, text: str, bold: bool = False, colour: str | None = None) -> None:
    run = paragraph.add_run(text)
    run.bold = bold or None
    if colour:
        run.font.color.rgb = RGBColor.from_string(colour)


def _table(
    memo: Memo, widths: Sequence[float], header: Sequence[str] | None, rows: Sequence[Sequence[str]]
) -> None:
    table = memo.add_table(0, len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Inches(width)
    borders = _element("w:tblBorders")
    for edge in ("w:bottom", "w:insideH"):
        borders.append(_element(edge, val="single", sz="4", color=_RULE))
    table._tbl.tblPr.find(qn("w:tblLayout")).addprevious(borders)
    style = memo.styles["Cell"].style_id
    for texts in [header, *rows] if header else rows:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(_element("w:cantSplit"))
        if texts is header:
            row._tr.get_or_add_trPr().append(_element("w:tblHeader"))
        for position, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            (paragraph,) = cell.paragraphs
            paragraph._p.style = style  # Setting it by name searches every style, for each cell.
            paragraph.paragraph_format.keep_with_next = texts is header or None
            is_label = texts is header or (header is None and position == 0)
            colour = _QUIET if is_label else _TONES.get(text)
            _run(paragraph, printable(text), bold=colour is not None, colour=colour)
    memo.add_paragraph(style="Footer")


def _blank_memo(review: Review) -> Memo:
    memo = Document()
    for name in ("Cell", "Aside"):
        memo.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = memo.styles["Normal"]
    for name, (size, colour, bold, before, after) in _STYLES.items():
        style = memo.styles[name]
        # The template's theme fonts would prevail over a named one.
        style.element.get_or_add_rPr()._remove_rFonts()
        style.font.name, style.font.size = "Times New Roman", Pt(size)
        style.font.bold, style.font.italic = bold, False
        style.font.color.rgb = RGBColor.from_string(colour)
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)
        style.paragraph_format.line_spacing = 1.05
    quote = memo.styles["Quote"].paragraph_format
    quote.left_indent = quote.right_indent = Inches(0.4)
    page = memo.sections[0]
    page.left_margin = page.right_margin = Inches(1)
    footer = page.footer.paragraphs[0]
    footer.add_run(printable(f"Confidential · {review.contract} · Page") + " ")
    footer._p.append(_element("w:fldSimple", instr="PAGE"))
    facts = memo.core_properties
    facts.author = facts.last_modified_by = "Clausewise"
    facts.title, facts.comments = content.TITLE, ""
    facts.created = facts.modified = datetime.now(UTC)
    return memo


def _element(name: str, **attributes: str) -> Any:
    return OxmlElement(name, {qn(f"w:{key}"): value for key, value in attributes.items()})
