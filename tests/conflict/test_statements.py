from types import SimpleNamespace

import pytest

from assistant import Contract, Settings
from assistant.conflict.inference import Inference
from assistant.conflict.judge import Judge, Ruling
from assistant.conflict.statements import check_statement

CONTRACT = Contract.from_text("1. Rent is due monthly.\n\n2. No pets are allowed.\n")
SILENT, YES, NO = Inference(0, 0), Inference(1, 0), Inference(0, 1)


def check(rent, pets, relevance=1.0, judge=None):
    search = SimpleNamespace(closest=lambda *_: [(s, relevance) for s in CONTRACT.sentences])
    model = SimpleNamespace(infer=lambda pairs: [rent if "Rent" in c else pets for c, _ in pairs])
    return check_statement(CONTRACT, "A statement.", search, model, judge or Judge(Settings()))


@pytest.mark.parametrize(
    ("rent", "pets", "label", "quoted"),
    [
        (YES, SILENT, "supported", ["Rent"]),
        (SILENT, NO, "contradicted", ["pets"]),
        (YES, NO, "unsure", ["Rent", "pets"]),
        (Inference(0.6, 0), NO, "contradicted", ["pets"]),
        (SILENT, SILENT, "not_mentioned", []),
    ],
)
def test_only_the_sentences_that_decide_it_are_quoted(rent, pets, label, quoted):
    result = check(rent, pets)
    assert result.label == label
    assert all(word in quote.text for word, quote in zip(quoted, result.quotes, strict=True))


def test_a_less_relevant_sentence_counts_for_less():
    search = SimpleNamespace(
        closest=lambda *_: list(zip(CONTRACT.sentences, (0.8, 0.5), strict=True))
    )
    model = SimpleNamespace(infer=lambda pairs: [Inference(0.8, 0), NO])
    result = check_statement(CONTRACT, "A statement.", search, model, Judge(Settings()))
    assert result.label == "supported"


def test_a_sentence_on_another_subject_contradicts_nothing():
    assert check(NO, NO, relevance=0).label == "not_mentioned"


@pytest.mark.parametrize(
    ("ruling", "expected"),
    [
        (Ruling("contradicted", 0.9, "", clause=1), ("contradicted", "llm", 1, [])),
        (None, ("unsure", "nli", 2, ["The server is down."])),
    ],
)
def test_a_doubt_goes_to_the_language_model(ruling, expected):
    judge = SimpleNamespace(
        wants=lambda label: label == "unsure",
        rule_on=lambda claims: [ruling],
        notices=["The server is down."],
    )
    result = check(YES, NO, judge=judge)
    assert (result.label, result.decided_by, len(result.quotes), result.notices) == expected
