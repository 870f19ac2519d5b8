import json
import zipfile

import pytest

from assistant.core.errors import ClausewiseError
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.daily_types import add_daily_types, written_contracts
from finetune.extractor.daily_types_test_set import anchor, labelled_daily_types, locate
from finetune.extractor.daily_types_wording import wordings

DUTY = "The Recipient shall not disclose the drawings or any confidential data to anyone."
RETURN = "The drawings go back to their owner on request."
MENTION = "Notices shall be marked confidential and sent by post."
DISCLAIMER = "Seller gives the Buyer no warranty about the colour of the goods."
TEXT = (
    f"1. Goods. Seller shall deliver the goods. {DISCLAIMER}\n\n"
    f"2. Confidentiality. {DUTY} {RETURN}\n\n3. Notices. {MENTION}"
)


def quoted(contract, spans):
    return [contract.text[start:end] for start, end in spans]


def labelled(clauses, acord=None):
    return add_daily_types([LabelledContract("Supply", TEXT, clauses)], acord)[0]


def test_only_the_operative_sentence_under_a_heading_is_labelled():
    contract = labelled({"Parties": [(10, 16)]})
    assert quoted(contract, contract.clauses["Confidentiality"]) == [DUTY]
    assert {RETURN, MENTION} <= set(quoted(contract, contract.doubtful["Confidentiality"]))
    assert contract.clauses["Force Majeure"] == contract.doubtful["Force Majeure"] == []
    assert contract.clauses["Parties"] == [(10, 16)]


def test_labels_that_came_with_a_contract_are_kept():
    contract = labelled({"Confidentiality": []})
    assert contract.clauses["Confidentiality"] == []
    assert "Confidentiality" not in contract.doubtful


@pytest.mark.parametrize(("training_score", "expected"), [(3, [DISCLAIMER]), (0, [])])
def test_a_rating_in_acords_training_split_stands_for_a_heading(tmp_path, training_score, expected):
    ratings = "query-id\tcorpus-id\tscore\nwarranty disclaimer clause\ta\t{}\n"
    with zipfile.ZipFile(tmp_path / "acord.zip", "w") as archive:
        archive.writestr("acord/corpus.jsonl", json.dumps({"_id": "a", "text": DISCLAIMER}))
        archive.writestr("acord/qrels/train.tsv", ratings.format(training_score))
        archive.writestr("acord/qrels/test.tsv", ratings.format(4))
    contract = labelled({}, tmp_path / "acord.zip")
    assert quoted(contract, contract.clauses["Warranty Disclaimer"]) == expected


def test_a_file_that_is_not_acord_is_refused(tmp_path):
    (tmp_path / "acord.zip").write_text("no")
    with pytest.raises(ClausewiseError, match="not ACORD's zip file"):
        labelled({}, tmp_path / "acord.zip")


def test_written_clauses_teach_every_daily_type():
    contracts = list(written_contracts())
    assert all(c.title.startswith("extra:") and "«" not in c.text for c in contracts)
    assert all(c.clauses.keys() >= wordings().keys() for c in contracts)
    found = {n: [q for c in contracts for q in quoted(c, c.clauses[n])] for n in wordings()}
    assert min(map(len, found.values())) >= 10
    assert "We do not train our models on your business data." in found["AI Training"]


def test_a_written_clause_teaches_only_the_types_that_its_file_was_labelled_for():
    def asked(words):
        return next(c.clauses for c in written_contracts() if words in c.text)

    assert "Non-Compete" in asked("We offer a competitive salary")
    assert "Non-Compete" not in asked("We do not train our models on your business data.")


def test_a_label_follows_its_words_when_the_text_shifts():
    passage = anchor(TEXT, (TEXT.index(DUTY), TEXT.index(DUTY) + len(DUTY)))
    shifted = "A new title\n" + TEXT.replace(" shall ", "\nshall ")
    assert shifted[slice(*locate(shifted, passage))].split() == DUTY.rstrip(".").split()
    with pytest.raises(ClausewiseError, match="no longer in its contract"):
        locate(TEXT.replace("not disclose", "disclose"), passage)


def test_the_test_set_is_found_in_its_contracts(shared):
    contracts = labelled_daily_types(shared / "data")
    assert len(contracts) == 12
    assert all(any(contract.clauses[name] for contract in contracts) for name in wordings())
