import json

import numpy as np
import pytest
from reportlab.pdfgen.canvas import Canvas
from transformers import AutoTokenizer
from typer.testing import CliRunner

from assistant import Assistant, ClausewiseError, Contract, Settings
from assistant.extraction.calibration import describe
from assistant.extraction.clauses import Candidate
from assistant.extraction.reading import Phrase
from assistant.extraction.scorer import Shortlisted
from finetune.cli import app
from finetune.extractor import training
from finetune.extractor.baseline import predict_by_words
from finetune.extractor.calibration import fit_calibration
from finetune.extractor.cuad import LabelledContract, read_cuad
from finetune.extractor.examples import make_examples
from finetune.extractor.metrics import cuad_scores
from finetune.extractor.recipe import Recipe
from tests.tiny_models import save_tiny_encoder

AUDIT = "Buyer may audit the books."
TEXT = f"Goods come in crates. {AUDIT} Notices are written."


def document(title, clause_type="Audits", clause=AUDIT):
    answer = {"text": clause, "answer_start": TEXT.index(clause)}
    questions = [{"id": f"{title}__{clause_type}_0", "answers": [answer]}]
    return {"title": title, "paragraphs": [{"context": TEXT, "qas": questions}]}


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def data(tmp_path):
    path = tmp_path / "labels.json"
    path.write_text(json.dumps({"data": [document(f"c{n}") for n in range(5)]}))
    return path


def test_trains_a_model_that_the_product_can_use(data, tmp_path):
    base, output = save_tiny_encoder(tmp_path / "base"), tmp_path / "model"
    options = ["-o", output, "--base-model", base, "--epochs", 60, "--held-out", 0.2]
    run("extractor", data, *options)
    assert json.loads((output / "card.json").read_text())["scores"]["set_aside_aupr"] > 50

    contract = Contract.from_text(TEXT)
    clauses = Assistant(Settings(extractor=output)).extract_clauses(contract, min_confidence=0)
    assert (clauses[0].type, clauses[0].quote.text) == ("Audits", AUDIT)

    again = CliRunner().invoke(app, ["extractor", *map(str, [data, *options])])
    assert "is not empty" in str(again.exception)


def test_training_on_a_new_type_keeps_the_old_ones(data, tmp_path, monkeypatch):
    first, second = tmp_path / "first", tmp_path / "second"
    base = save_tiny_encoder(tmp_path / "base")
    run("extractor", data, "-o", first, "--base-model", base, "--epochs", 80, "--held-out", 0)
    notices = tmp_path / "notices.json"
    notices.write_text(json.dumps({"data": [document("n", "Notices", "Notices are written.")]}))
    monkeypatch.setenv("CLAUSEWISE_EXTRACTOR", str(first))
    run("extractor", notices, "-o", second, "--epochs", 120, "--without", "long-range")

    contract = Contract.from_text(TEXT)
    best = {}
    for clause in Assistant(Settings(extractor=second)).extract_clauses(contract, None, 0):
        best.setdefault(clause.type, clause.quote.text)
    assert best == {"Audits": AUDIT, "Notices": "Notices are written."}
    card = json.loads((second / "card.json").read_text())
    assert card["config"]["relations"] == ["definitions", "similar-clauses"]

    monkeypatch.setenv("CLAUSEWISE_EXTRACTOR", str(second))
    plot = tmp_path / "curve.svg"
    page = Canvas(str(tmp_path / "c0.pdf"))
    page.drawString(50, 700, TEXT)
    page.save()
    compared = json.loads(run("evaluate", "extractor", data, "--pdfs", tmp_path).splitlines()[1])
    assert compared["contracts"] == 1
    assert compared["pdf"] == compared["text"]
    printed = run("evaluate", "extractor", data, "--by-type", "--baseline", data, "--plot", plot)
    assert "Audits" in printed
    assert json.loads(printed.splitlines()[1])["TF-IDF"]["highest_recall"] == 100
    assert "<svg" in plot.read_text()


def test_a_type_is_taught_only_where_it_is_known():
    tokenizer = AutoTokenizer.from_pretrained(Settings().extractor)
    contract = LabelledContract("t", TEXT, {"Audits": [(22, 48)]}, {"Audits": [(22, len(TEXT))]})
    (example,) = make_examples([contract], tokenizer, ["Audits", "Unasked"], ())
    assert example.sentence_labels[:, 0].tolist() == [0, 1, 0]
    assert example.taught.tolist() == [[True, False], [True, False], [False, False]]


def test_calibration_gives_the_share_that_is_right():
    contract = LabelledContract("t", "a b. c d.", {"Type": [(0, 4)]})
    logits = np.array([3.0, -9.0])
    overconfident = describe([Phrase(3.0, 0, 4, 0)], False, logits, logits)
    found = [
        {"Type": Shortlisted([Candidate(0, *span)], overconfident)}
        for span in [(0, 4), (5, 9), (5, 9), (5, 9)] * 300
    ]
    calibration = fit_calibration([contract] * len(found), found)
    assert calibration.chances(overconfident, "Type") == [pytest.approx(0.25, abs=0.01)]
    assert fit_calibration([contract] * 8, found[:8]) is None


def test_the_baseline_finds_a_party_by_the_sentence_that_holds_it():
    text = "Goods come in crates. This deed is between Ash Ltd and the buyer. Notices are written."
    contract = LabelledContract("t", text, {"Parties": [(43, 50)]})
    predicted = predict_by_words([contract] * 3, [contract])
    assert cuad_scores([contract], predicted)["aupr"] == 100


def test_an_interrupted_run_resumes(data, tmp_path, monkeypatch):
    recipe = Recipe(str(save_tiny_encoder(tmp_path / "base")), epochs=70)
    steps, stop_at = [], 60
    forward = training.Objective.forward

    def counted(self, **inputs):
        steps.append(1)
        if len(steps) == stop_at:
            raise KeyboardInterrupt
        return forward(self, **inputs)

    monkeypatch.setattr(training.Objective, "forward", counted)
    with pytest.raises(KeyboardInterrupt):
        training.train_extractor(read_cuad(data), recipe, tmp_path / "checkpoints")
    training.train_extractor(read_cuad(data), recipe, tmp_path / "checkpoints")
    assert len(steps) == stop_at + 70 - 50


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "not in CUAD's format"),
        ('{"data": []}', "holds no labelled clause"),
        (json.dumps({"data": [document("c")]}).replace(": 22", ": 3"), "the answer is not at 3"),
    ],
)
def test_bad_labels_are_named(tmp_path, content, message):
    (tmp_path / "labels.json").write_text(content)
    with pytest.raises(ClausewiseError, match=message):
        read_cuad(tmp_path / "labels.json")


def test_scores_follow_cuads_rules():
    contract = LabelledContract("t", "a b c d. e f g h.", {"Type": [(0, 8), (9, 17)]})
    predicted = {"Type": [("A b", 0.9), ("a x y", 0.5), ("e f g h", 0.3)]}
    assert cuad_scores([contract], [predicted]) == {
        "aupr": 83.3,
        "precision_at_80_recall": 66.7,
        "precision_at_90_recall": 66.7,
        "highest_recall": 100.0,
    }
