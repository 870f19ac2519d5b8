import pytest

from assistant.contract.reading import read_contract
from tests.contract.formats.word_files import p, write_word

ROWS = [
    [["Key Terms", "The key terms of this Agreement are as follows:"]],
    [["Chosen Courts", "Where disputes are filed"], ["The courts of Ohio."]],
    [["General Cap", "Limit for most claims"], ["One year of fees."]],
    [["Data Use", "Limits on Training"], ["Provider may not train on the data."]],
    [["Support"], ["Weekdays only."]],
    [["Policies, Cover and Changes", "These rows are optional."]],
    [["Insurance"], ["Provider will carry cover."]],
    [["Audit", "When audits are allowed"], ["Once a year."]],
]
OPENING, CLOSING = "Service Agreement", "Nothing else is changed."


def word_file(folder, rows):
    def cell(lines):
        return f"<w:tc>{''.join(map(p, lines))}</w:tc>"

    table = "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows)
    write_word(folder / "a.docx", f"{p(OPENING)}<w:tbl>{table}</w:tbl>{p(CLOSING)}")
    return folder / "a.docx"


def web_page(folder, rows):
    def cell(lines):
        return f"<td><p>{'</p><p>'.join(lines)}</p></td>"

    table = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
    (folder / "a.html").write_text(f"<p>{OPENING}</p><table>{table}</table><p>{CLOSING}</p>")
    return folder / "a.html"


def citation(contract, words):
    start = contract.text.index(words)
    return contract.quote(start, start + len(words)).section


@pytest.mark.parametrize("write", [word_file, web_page])
@pytest.mark.parametrize(
    ("words", "section"),
    [
        ("The courts of Ohio", "Chosen Courts"),
        ("Limit for most claims", "Key Terms"),
        ("Data Use", "Data Use"),
        ("may not train", "Data Use"),
        ("Weekdays only", "Key Terms"),
        ("carry cover", "Policies, Cover and Changes"),
        ("Once a year", "Audit"),
        (CLOSING, "Policies, Cover and Changes"),
    ],
)
def test_a_row_is_cited_by_its_own_heading_or_its_part(tmp_path, write, words, section):
    assert citation(read_contract(write(tmp_path, ROWS)), words) == section


def test_clauses_run_on_below_the_row_that_heads_them(tmp_path):
    rows = [
        [["Payment", "How fees are paid"], ["1.1 Buyer shall pay.", "1.2 Buyer shall also:"]],
        [[], ["(a) pay all tax; and", "(b) pay for carriage."]],
    ]
    assert citation(read_contract(word_file(tmp_path, rows)), "for carriage") == "1.2(b)"


def test_a_list_in_a_cell_ends_with_its_row(tmp_path):
    rows = [
        [["Name of Agreement:", "The parties will call it the Cloud Agreement."]],
        [["Key Terms"]],
        [["Fees"], ["These are due:", "1. a set-up fee;", "2. a yearly fee"]],
        [["Governing Law"], ["Ohio"]],
    ]
    contract = read_contract(word_file(tmp_path, rows))
    assert citation(contract, "yearly") == "Key Terms, 2"
    assert citation(contract, "Ohio") == "Key Terms"
