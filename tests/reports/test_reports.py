import errno
import io
import tracemalloc
from random import Random

import docx
import lxml.html
import openpyxl
import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from assistant import ClausewiseError, Contract, write_report
from assistant.reports.content import by_type
from assistant.reports.excel.sheets import Sheet, writing_book
from assistant.reports.files import REPORT_SUFFIXES
from assistant.reports.terminal import render_review
from assistant.review.results import Review
from tests.reports.reviews import clause, from_law, from_playbook, review_of

AWKWARD = [
    '=HYPERLINK("https://example.com")',
    "<script>alert(1)</script> ![x](https://example.com/x.png) *a* | b &amp; `c`",
    "<r><t>x</t></r>",
    "# Nul\x00 and escape\x1b[2J [red]",
]
CONTRACT = Contract.from_text(
    "\n\n".join(["1. Buyer waives all remedies.", "2. Risk passes at once.", *AWKWARD]), "a.txt"
)
REVIEW = review_of(
    CONTRACT,
    from_law(CONTRACT, "Buyer waives all remedies."),
    from_law(CONTRACT, None),
    from_law(CONTRACT, "Risk passes at once.", "departs"),
    from_playbook(CONTRACT, None, "Seller shall insure the goods."),
    *(from_playbook(CONTRACT, words) for words in AWKWARD),
    clauses=[clause(CONTRACT, "Risk", "Risk passes at once.", found_by="description")],
    possible=[clause(CONTRACT, "Cap On Liability", "waives all", possible=True)],
    not_found=["Audit Rights"],
    notices=["Page 3 was not read."],
)


def cells(path):
    return [cell for sheet in openpyxl.load_workbook(path) for row in sheet for cell in row]


def shown(path):
    """The text that a reader of the file sees."""
    if path.suffix == ".xlsx":
        return " ".join(str(cell.value) for cell in cells(path))
    if path.suffix == ".docx":
        return " ".join(docx.Document(path).element.xpath("//w:t/text()"))
    text = path.read_text()
    page = MarkdownIt("commonmark").enable("table").render(text) if path.suffix == ".md" else text
    root = lxml.html.fromstring(page)
    assert not root.xpath("//script | //img | //link | //code | //a[not(starts-with(@href, '#'))]")
    return root.text_content()


@pytest.mark.parametrize("suffix", [".docx", ".html", ".xlsx", ".md", "terminal"])
def test_every_report_says_it_all_and_the_contracts_words_stay_words(tmp_path, suffix):
    if suffix == "terminal":
        Console(file=(screen := io.StringIO()), width=300).print(render_review(REVIEW))
        text = screen.getvalue()
    else:
        write_report(tmp_path / f"report{suffix}", REVIEW, CONTRACT)
        text = shown(tmp_path / f"report{suffix}")
    expected = [
        *("a neutral review", "UCC § 2-719", "Departures from default rules", "Missing terms"),
        *("Seller shall insure the goods.", "SECRET-FALLBACK", "Page 3 was not read."),
        *("possible", "found by its description", "Audit Rights", "[red]", *AWKWARD[:3]),
    ]
    assert [words for words in expected if words not in text] == []
    assert "\x1b" not in text


def test_each_party_is_listed_once_and_without_its_aliases():
    contract = Contract.from_text(
        'Between Ash Ltd ("Ash") and Ann Lee (the "Employee"), "Parties".'
    )
    values = {"Ash Ltd": "Ash Ltd (Ash)", "Ash": "Ash Ltd (Ash)", "Ann Lee": None}
    marked = [
        clause(contract, "Parties", words, value=values.get(words))
        for words in (*values, "Employee", "Parties")
    ]
    assert [each.quote.text for each in by_type(marked)["Parties"]] == ["Ash Ltd", "Ann Lee"]


def test_a_sheets_memory_does_not_grow_with_its_rows(tmp_path):
    def peak(rows):
        tracemalloc.start()
        with (tmp_path / "rows.xlsx").open("wb") as stream, writing_book(stream) as book:
            sheet = Sheet(book, "Rows", {"Words": 20})
            for number in range(rows):
                sheet.add([Random(number).randbytes(100).hex()])
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2000) < peak(500) + 100_000


def test_no_cell_is_a_formula_or_a_link(tmp_path):
    write_report(tmp_path / "report.xlsx", REVIEW, CONTRACT)
    assert not [c for c in cells(tmp_path / "report.xlsx") if c.data_type == "f" or c.hyperlink]


def test_json_is_the_review_whatever_the_extensions_case(tmp_path):
    write_report(tmp_path / "report.JSON", REVIEW, CONTRACT)
    assert Review.model_validate_json((tmp_path / "report.JSON").read_bytes()) == REVIEW


def test_the_page_links_each_point_with_its_words(tmp_path):
    write_report(tmp_path / "report.html", REVIEW, CONTRACT)
    page = lxml.html.parse(tmp_path / "report.html")
    assert {href[1:] for href in page.xpath("//a/@href")} <= set(page.xpath("//@id"))
    assert "Buyer waives all remedies." in page.xpath("//article//mark[@class='high']/text()")


@pytest.mark.parametrize(
    ("name", "review", "contract", "error"),
    [
        ("a.html", CONTRACT, REVIEW, "review must be a Review"),
        ("a\0.html", REVIEW, CONTRACT, "null character"),
        ("a.html", REVIEW, Contract.from_text("1. Fees are due."), "not the text that was"),
    ],
)
def test_a_wrong_argument_is_refused(tmp_path, name, review, contract, error):
    with pytest.raises(ClausewiseError, match=error):
        write_report(tmp_path / name, review, contract)


def test_the_contract_is_never_overwritten_under_any_name(tmp_path):
    (source := tmp_path / "contract.md").write_text("1. Fees are due.")
    (tmp_path / "soft.md").symlink_to(source)
    (tmp_path / "hard.md").hardlink_to(source)
    for name in ("contract.md", "soft.md", "hard.md"):
        with pytest.raises(ClausewiseError, match="under review"):
            write_report(tmp_path / name, REVIEW, CONTRACT, original=source)
    for target in (source, tmp_path / "soft.md"):
        with pytest.raises(ClausewiseError, match="own name"):
            write_report(target, REVIEW, CONTRACT.model_copy(update={"name": "Contract.MD"}))
    assert source.read_text() == "1. Fees are due."


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("suffix", REPORT_SUFFIXES)
def test_a_full_disk_is_one_line_and_the_old_report_stays(tmp_path, monkeypatch, suffix):
    class FullDisk(io.FileIO):
        def write(self, data):
            if self.tell() + len(data) > 500:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data)

    (target := tmp_path / f"report{suffix}").write_text("yesterday's")
    with monkeypatch.context() as patch, pytest.raises(ClausewiseError, match="No space left"):
        real = type(target).open
        patch.setattr(
            type(target),
            "open",
            lambda path, mode="r", **k: (
                FullDisk(path, "x") if "x" in mode else real(path, mode, **k)
            ),
        )
        write_report(target, REVIEW, CONTRACT)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["yesterday's"]
