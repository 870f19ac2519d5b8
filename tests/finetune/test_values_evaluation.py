import csv
import json

import pytest
from typer.testing import CliRunner

from assistant.core.errors import ClausewiseError
from finetune.cli import app
from finetune.extractor.cuad import LabelledContract
from finetune.values.answers import COLUMNS, compare, read_answers
from finetune.values.evaluation import evaluate_values

TEXT = "The laws of Ohio govern. The laws of Utah do not."
PARTIES = 'ASH, INC. ("Seller"); Elm Ltd ("Buyer"); (each a "Party")'


@pytest.mark.parametrize(
    ("column", "value", "answer", "outcome"),
    [
        ("Agreement Date", "1999-06-21", "6/21/99", "right"),
        ("Agreement Date", "1999-06-20", "6/21/99", "wrong"),
        ("Agreement Date", "03/04/2025", "3/4/25", "not comparable"),
        ("Agreement Date", "2004-01-01", "[]/[]/2004", "not comparable"),
        ("Expiration Date", "1999-06-20", "6/21/99", "a day out"),
        ("Expiration Date", "2 years", "6/21/99", "not comparable"),
        ("Expiration Date", "indefinite", "Perpetual", "right"),
        ("Expiration Date", "1999-06-20", "perpetual", "wrong"),
        ("Renewal Term", "12 months", "successive 1 year", "right"),
        ("Renewal Term", "2 years", "2 successive 5 years", "wrong"),
        ("Governing Law", "China", "People's Republic of China", "right"),
        ("Governing Law", "Ohio", "Utah", "wrong"),
        ("Governing Law", "Virginia", "West Virginia", "wrong"),
        ("Parties", "Ash Inc (Seller)", PARTIES, "right"),
        ("Parties", "Ash Inc (Buyer)", PARTIES, "wrong"),
        ("Parties", "Ash (Seller)", PARTIES, "wrong"),
    ],
)
def test_compares_a_value_with_an_answer(column, value, answer, outcome):
    assert compare(column, value, answer) == outcome


@pytest.fixture
def answers(tmp_path):
    path = tmp_path / "master_clauses.csv"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, ["Filename", *(f"{name}-Answer" for name in COLUMNS)])
        writer.writeheader()
        writer.writerow({"Filename": "Ash & Elm.PDF", "Governing Law-Answer": "Ohio"})
    return path


def test_the_command_scores_the_labelled_clauses(answers, tmp_path):
    question = {"id": "t__Governing Law", "answers": [{"text": TEXT[:24], "answer_start": 0}]}
    document = {"title": "Ash _ Elm", "paragraphs": [{"context": TEXT, "qas": [question]}]}
    data = tmp_path / "test.json"
    data.write_text(json.dumps({"data": [document]}))
    output = CliRunner().invoke(app, ["evaluate", "values", str(data), str(answers)]).output
    scores = json.loads(output.partition("Governing Law: ")[2])
    assert (scores["precision"], scores["coverage"]) == (100, 100)


def test_every_value_that_an_extractor_shows_counts(answers):
    predictions = {"Ash Elm": {"Governing Law": [(0.99, 0, 24), (0.98, 25, len(TEXT))]}}
    contracts = [LabelledContract("Ash Elm", TEXT, {})]
    scores = evaluate_values(contracts, read_answers(answers), predictions)["Governing Law"]
    assert (scores["precision"], scores["coverage"]) == (50, 100)


def test_another_table_is_refused(tmp_path):
    path = tmp_path / "other.csv"
    path.write_text("name\nAsh\n")
    with pytest.raises(ClausewiseError, match="has no column 'Filename'"):
        read_answers(path)
