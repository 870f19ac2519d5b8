import csv
import math
import random
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from assistant import ClausewiseError
from assistant.conflict.verdict import Verdict
from finetune.data.clause_files import ClauseFiles
from finetune.data.labelled_clauses import LabelledClause
from finetune.detector.claudette import read_tagged
from finetune.detector.contract_nli import contract_nli_lessons
from finetune.detector.edits import reverse
from finetune.detector.judged_sentences import judged_lessons, read_judged
from finetune.detector.law_lessons import law_lessons
from finetune.detector.lessons import Answer, KeptOut, Lesson
from finetune.detector.metrics import Trial, measure
from finetune.detector.rivals import Rivals
from finetune.detector.statement_files import OUR_STATEMENTS, read_statement_files
from finetune.detector.training import lessons_loss
from finetune.extractor.cuad import read_cuad
from finetune.recommender.law import CitedLaw
from retrievers.library import Library
from retrievers.passages import passages_of


@pytest.mark.parametrize(
    ("clause", "reversed_"),
    [
        ("Agent shall not compete.", "Agent may compete."),
        ("Neither party may assign it.", "Either party may assign it."),
        ("Seller shall be liable.", "Seller shall not be liable."),
        ("Buyer must insure the goods.", "Buyer need not insure the goods."),
        ("No party may assign it.", None),
        ("Buyer may inspect and Seller shall assist.", None),
    ],
)
def test_a_clause_is_reversed_only_where_one_edit_does_it(clause, reversed_):
    assert reverse(clause) == reversed_


def test_a_clause_need_entail_only_one_breach():
    logits = torch.tensor([[0.8, 0.1, 0.1], [0.1, 0.6, 0.3]]).log()
    breach = Lesson("x", ("a", "b"), Answer.ENTAILED)
    lawful = Lesson("x", ("b",), ~Answer.ENTAILED)
    assert lessons_loss(logits, [breach], [0, 2]).item() == pytest.approx(-math.log(0.8))
    both = lessons_loss(logits[[0, 1, 1]], [breach, lawful], [0, 2])
    assert both.item() == pytest.approx(-math.log(0.8) - math.log(0.9))


def test_a_number_past_a_limit_is_taught_as_the_limits_statement(tmp_path):
    cited = {"code": "民法典", "number": "705", "pinpoint": "第1款", "conflict": True}
    clause = LabelledClause(clause="租期三十年。", provisions=[cited])
    law = CitedLaw(Library(tmp_path), ClauseFiles(), ["cn"])
    first = next(law_lessons([clause], law, random.Random(0)))
    assert (first.statements[0], first.answer) == ("租赁期限为三十年。", Answer.ENTAILED)


def test_a_test_clause_is_kept_out_even_within_a_longer_one():
    clause = "Neither party shall be liable for any indirect loss of any kind at all."
    kept_out = KeptOut([clause])
    assert f"9.1 Liability. {clause.upper()} Nor for delay." in kept_out
    assert "Neither party shall be liable for delay." not in kept_out


def test_statement_files_are_read_and_a_bad_line_is_named(tmp_path):
    assert all(read_statement_files(sorted(OUR_STATEMENTS.glob("*.jsonl")), 0.1))
    path = tmp_path / "own.jsonl"
    path.write_text('\n{"clause": "x", "statements": [{"text": "y", "label": "true"}]}')
    with pytest.raises(ClausewiseError, match=r"line 2: statements\.0\.label"):
        read_statement_files([path], 0.1)


def test_nda_lessons_reverse_the_answer_with_the_statement(tmp_path):
    statement = "The recipient shall not reverse engineer anything."
    path = tmp_path / "pairs.csv"
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["concatenated_spans", "hypothesis", "label", "num_spans", "num_tokens"])
        for number in range(130):
            clause = f"The Recipient in case {number} promises\n(a) never to decompile the samples."
            rows.writerow([clause, statement, 0, number, 0])
    lessons = list(contract_nli_lessons(path, random.Random(0)))
    assert {lesson.clause.split()[4] for lesson in lessons} == set(map(str, range(30, 130)))
    assert all(lesson.clause.endswith("samples.") for lesson in lessons)
    answers = {lesson.statements[0]: lesson.answer for lesson in lessons}
    assert answers[statement] == answers["Reverse engineering is forbidden."] == Answer.ENTAILED
    assert answers["Reverse engineering is allowed."] == Answer.CONTRADICTED


def test_unsure_is_no_contradiction_and_a_pair_needs_both_halves():
    def trial(conflict, label, group):
        verdict = Verdict(label=label, confidence=1, reason="", rule=None, decided_by="nli")
        return Trial(conflict, verdict, group)

    trials = [trial(True, "departs", "a"), trial(False, "consistent", "a")]
    trials += [trial(True, "unsure", "b"), trial(False, "consistent", "b")]
    assert measure(trials) == {
        "entailment_accuracy": 100,
        "contradiction_accuracy": 50,
        "f1": 66.7,
        "unsure": 25,
        "minimal_pairs": 50,
    }


@pytest.mark.parametrize("name", ["cuad", "claudette"])
def test_a_judged_sentence_is_taught_only_from_a_document_that_is_given(name):
    first, *_ = read_judged(name)
    start, end = first.spans[-1]
    text = " " * start + "x" * (end - start)
    lesson, *_ = judged_lessons(name, {first.document: text})
    assert (lesson.clause, lesson.statements) == (text.strip(), (first.statements[0].text,))
    assert not list(judged_lessons(name, {"another": text}))


def test_no_judged_sentence_is_from_a_document_that_is_measured(shared):
    terms = read_tagged(shared / "data" / "claudette" / "sentences.jsonl.gz", set_aside=True)
    contracts = read_cuad(shared / "data" / "cuad" / "test.json.gz")
    measured = {sentence.document for sentence in terms} | {c.title for c in contracts}
    assert measured.isdisjoint(s.document for s in read_judged("cuad") + read_judged("claudette"))


def test_a_lawful_clause_is_taught_to_keep_the_binding_rules_for_its_kind_of_contract(tmp_path):
    law = CitedLaw(Library(tmp_path), ClauseFiles())
    numbers = {"31": "劳动合同法", "604": "民法典", "680": "民法典"}
    offered = [p for n, code in numbers.items() for p in passages_of(law.provisions[code, n])]
    recommender = SimpleNamespace(
        candidates=lambda texts, packs: [SimpleNamespace(passages=offered) for _ in texts],
        ranking=SimpleNamespace(scores=lambda found: np.ones(len(found.passages))),
    )
    lawful, unlawful = (
        LabelledClause(
            clause=text, provisions=[{"code": "劳动合同法", "number": "30", "conflict": conflict}]
        )
        for text, conflict in [("工资按月足额支付。", False), ("工资年底一次支付。", True)]
    )
    rivals = Rivals([lawful, unlawful], law, recommender, 99)
    lessons = list(rivals.draw([lawful, unlawful], random.Random(0)))
    assert {lesson.clause for lesson in lessons} == {lawful.clause}
    denied = {lesson.statements[0] for lesson in lessons if lesson.answer == ~Answer.ENTAILED}
    assert denied == set(offered[0].rule.breaches)
