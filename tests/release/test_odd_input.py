"""A little of what `growth` and `fuzz` do at length, and what they found."""

import cProfile
import pstats
import random
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from assistant import Contract, read_contract
from assistant.contract.provisos import Provisos
from tests.release import fuzz, growth
from tests.release.stand_ins import review_by_chance
from tests.retrievers.test_library_formats import ACT

PLAYBOOK = Path(__file__).parents[2] / "assistant" / "playbooks" / "nda.yaml"
SEEDS = [
    ("values", "a.txt", growth.text_of("contract", 500)),
    ("values", "a.txt", growth.text_of("chinese", 100)),
    ("document", "a.html", '<ol start="3"><li value="4">a<ol type="I"><li>b</li></ol></li></ol>'),
    ("document", "a.rtf", r"{\rtf1\ansicpg1252\uc1 Pay \u8220? 30\'92s{\v x}\par}"),
    ("law", "a.csv", 'code,number,text\nA,1,"x, y"\nA,2-719,z\n'),
    ("law", "a.xml", ACT.strip()),
    ("playbook", "a.yaml", "\n\n".join(PLAYBOOK.read_text().split("\n\n")[:2])),
]


@pytest.mark.parametrize(("kind", "name", "text"), SEEDS, ids=[seed[1] for seed in SEEDS])
def test_a_damaged_file_is_read_or_refused_in_one_line(tmp_path, kind, name, text):
    chance, path = random.Random(0), tmp_path / name
    path.write_bytes(text.encode())
    assert fuzz.is_read(kind, path)
    for _ in range(12):
        path.write_bytes(fuzz.damaged(text.encode(), chance))
        fuzz.is_read(kind, path)


def test_the_xml_parsers_complaint_is_one_line(tmp_path):
    (tmp_path / "a.xml").write_bytes(b"<Legislation>a\0</Legislation>")
    assert not fuzz.is_read("law", tmp_path / "a.xml")


def test_a_pdf_page_with_endless_type_is_named_and_the_rest_is_read(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    canvas.drawString(50, 700, "The Buyer shall pay.")
    canvas.showPage()
    canvas.addLiteral(f"BT /F1 {'9' * 60}.5 Tf 50 700 Td (Fees) Tj ET")
    canvas.save()
    contract = read_contract(tmp_path / "a.pdf")
    assert contract.text == "The Buyer shall pay."
    assert "page 2 could not be read" in contract.notices[0]


def test_finding_a_clauses_provisos_is_no_more_work_in_a_longer_contract():
    def calls(characters):
        contract = Contract.from_text(growth.text_of("provisos", characters))
        provisos, clause = Provisos(contract), contract.sentences[len(contract.sentences) // 2]
        with cProfile.Profile() as profile:
            assert provisos.of(clause)
        return pstats.Stats(profile).total_calls

    assert calls(60_000) < 1.2 * calls(15_000)


@pytest.mark.parametrize("shape", ["contract", "chinese", "one sentence"])
def test_every_stage_quotes_true_slices_whatever_the_models_say(shape):
    text = growth.text_of(shape, 2000)
    review = review_by_chance(Contract.from_text(text))
    quotes = [each.quote for each in [*review.clauses, *review.findings] if each.quote]
    assert quotes and all(text[quote.start : quote.end] == quote.text for quote in quotes)
