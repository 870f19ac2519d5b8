import pytest

from assistant.conflict.detector import ConflictDetector
from assistant.conflict.inference import Inference
from assistant.conflict.sums import Sums
from assistant.conflict.verdict import Pair
from retrievers.passages import passages_of
from retrievers.provisions import Limit, Provision, Rule


class ScriptedModel:
    """Entails exactly the hypotheses that it is given."""

    def __init__(self, entailed):
        self._entailed = entailed

    def infer(self, pairs):
        return [Inference(self._entailed.get(hypothesis, 0.0), 0.0) for _, hypothesis in pairs]


def judge(clause, entailed, sums=(), force="mandatory", **rule):
    provision = Provision(
        pack="p", code="c", number="1", digest="d", rules=[Rule(force=force, **rule)]
    )
    pair = Pair(clause, passages_of(provision)[0], sums=Sums(sums))
    return ConflictDetector(ScriptedModel(entailed)).judge_all([pair])[0]


@pytest.mark.parametrize(
    ("force", "chance", "label"),
    [
        ("mandatory", 0.999, "conflict"),
        ("standard", 0.999, "conflict"),
        ("default", 0.999, "departs"),
        ("mandatory", 0.6, "unsure"),
        ("mandatory", 0.1, "consistent"),
    ],
)
def test_the_label_follows_the_rules_force(force, chance, label):
    assert judge("x", {"Bad.": chance}, force=force, breaches=["Other.", "Bad."]).label == label


def test_an_exception_overrules_a_breach():
    verdict = judge("x", {"Bad.": 1, "Sold.": 1}, breaches=["Bad."], exceptions=["Sold."])
    assert (verdict.label, verdict.reason) == ("consistent", "An exception applies: Sold.")


@pytest.mark.parametrize(
    ("written", "bound", "label"),
    [
        ("twenty-one (21) days", {"at_most": 21, "unit": "days"}, "consistent"),
        ("twenty-two days", {"at_most": 21, "unit": "days"}, "conflict"),
        ("two months", {"at_most": 21, "unit": "days"}, "conflict"),
        ("12 hours", {"at_least": 24, "unit": "hours"}, "conflict"),
        ("48 hours", {"at_least": 5, "unit": "days"}, "conflict"),
        ("150%", {"at_most": 1.3, "unit": "times"}, "conflict"),
        ("180 days", {"at_least": 6, "unit": "months"}, "consistent"),
        ("240个月", {"at_most": 20, "unit": "years"}, "consistent"),
        ("241个月", {"at_most": 20, "unit": "years"}, "conflict"),
        ("二十五年", {"at_most": 20, "unit": "years"}, "conflict"),
        ("2%", {"at_most": 12, "unit": "percent a year"}, "consistent"),
        ("30%", {"at_most": 20, "unit": "days"}, "consistent"),
    ],
)
def test_numbers_are_compared_in_code(written, bound, label):
    limit = Limit(statement="It is {}.", **bound)
    assert judge(f"Allow {written}.", {f"It is {written}.": 1}, limit=limit).label == label


def test_a_monthly_rate_is_made_yearly():
    limit = Limit(statement="利率为{}。", at_most=12, unit="percent a year")
    verdict = judge("月利率2%。", {"利率为2%。": 1}, limit=limit)
    assert (verdict.label, verdict.decided_by) == ("conflict", "numeric limit")
    assert "24 percent a year" in verdict.reason


def test_a_number_about_something_else_is_left_alone():
    limit = Limit(statement="The deposit is returned in {}.", at_most=21, unit="days")
    verdict = judge("Give 60 days' notice.", {}, limit=limit)
    assert (verdict.label, verdict.decided_by) == ("consistent", "numeric limit")


@pytest.mark.parametrize(("deposit", "label"), [("$6,000", "conflict"), ("$1,900", "consistent")])
def test_a_multiple_is_taken_of_a_sum_elsewhere_in_the_contract(deposit, label):
    limit = Limit(statement="Deposit: {}.", at_most=1, unit="times", of="Monthly rent: {}.")
    entailed = {f"Deposit: {deposit}.": 1, "Monthly rent: $2,000.": 1}
    sums = ["A lost key costs $25.", "The monthly rent is $2,000."]
    assert judge(f"Pay a deposit of {deposit}.", entailed, sums, limit=limit).label == label


@pytest.mark.parametrize(
    ("agreement", "label"), [(0.01, "conflict"), (0.4, "unsure"), (0.99, "consistent")]
)
def test_a_clause_that_also_entails_the_rule_is_no_sure_breach(agreement, label):
    entailed = {"Bad.": 0.99, "The rule.": agreement}
    assert judge("x", entailed, breaches=["Bad."], summary="The rule.").label == label


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        ("This exclusion does not apply to willful misconduct.", "unsure"),
        ("Except for willful misconduct or fraud, neither party is liable.", "unsure"),
        (
            "Except for unpaid fees, neither party is liable, even for willful misconduct.",
            "conflict",
        ),
    ],
)
def test_a_carve_out_that_names_the_breach_casts_doubt_on_it(clause, label):
    breach = "A party is not liable for willful misconduct."
    assert judge(clause, {breach: 1}, breaches=[breach]).label == label


def test_hours_of_leave_are_not_taken_for_elapsed_time():
    limit = Limit(statement="There is {} of sick leave.", at_least=5, unit="days")
    entailed = {"There is 40 hours of sick leave.": 1}
    assert judge("You get 40 hours.", entailed, limit=limit).label == "consistent"


def test_a_number_that_may_be_another_is_left_unsure():
    limit = Limit(statement="It is {}.", at_most=21, unit="days")
    assert judge("Allow 60 days.", {"It is 60 days.": 0.5}, limit=limit).label == "unsure"


def test_a_deposit_equal_to_the_rent_is_not_set_against_some_other_sum():
    limit = Limit(statement="Deposit: {}.", at_most=1, unit="times", of="Monthly rent: {}.")
    entailed = {"Deposit: $900.": 1, "Monthly rent: $900.": 1, "Monthly rent: $50.": 0.8}
    sums = ["The monthly rent is $900.", "Monthly parking rent is $50."]
    assert judge("Pay a deposit of $900.", entailed, sums, limit=limit).label == "consistent"


class ReadsTheStart:
    """Sees only as much of a clause as a real model's window holds."""

    def infer(self, pairs):
        return [Inference(float(said in clause[:2000]), 0.0) for clause, said in pairs]


@pytest.mark.parametrize(("filler", "label"), [("We meet. ", "conflict"), ("we meet, ", "unsure")])
def test_the_end_of_a_long_clause_is_read(filler, label):
    rule = Rule(force="mandatory", breaches=["Bad."])
    provision = Provision(pack="p", code="c", number="1", digest="Law.", rules=[rule])
    pair = Pair(filler * 600 + "Bad.", passages_of(provision)[0])
    assert ConflictDetector(ReadsTheStart()).judge_all([pair])[0].label == label


def test_a_doubtful_number_does_not_hide_a_breach():
    limit = Limit(statement="It is {}.", at_most=21, unit="days")
    entailed = {"It is 60 days.": 0.5, "Bad.": 1}
    assert judge("Allow 60 days.", entailed, limit=limit, breaches=["Bad."]).label == "conflict"


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        ("甲方免除因人身伤害或意外事故产生的责任。", "conflict"),
        ("除人身伤害外，甲方免责。", "unsure"),
    ],
)
def test_a_word_that_ends_in_chu_opens_no_carve_out(clause, label):
    breach = "一方对人身伤害不负责。"
    assert judge(clause, {breach: 1}, breaches=[breach]).label == label


@pytest.mark.parametrize(
    ("figure", "label"),
    [
        ("每日万分之三", "consistent"),
        ("20%", "consistent"),
        ("每日5%", "conflict"),
        ("三倍", "conflict"),
    ],
)
def test_a_small_share_is_no_multiple_whatever_the_model_says(figure, label):
    breach = "违约金是总价的数倍。"
    assert judge(f"违约金为{figure}。", {breach: 1}, breaches=[breach]).label == label


def test_a_doubtful_number_is_read_again_with_its_neighbours():
    class NeedsTheSubject:
        def infer(self, pairs):
            return [Inference(1.0 if "deposit" in clause else 0.45, 0.0) for clause, _ in pairs]

    limit = Limit(statement="The deposit is returned in {}.", at_most=21, unit="days")
    rule = Rule(force="mandatory", limit=limit)
    (passage,) = passages_of(Provision(pack="p", code="c", number="1", digest="d", rules=[rule]))
    clause = "It is returned in 60 days."
    pairs = [Pair(clause, passage), Pair(clause, passage, f"Pay a deposit. {clause}")]
    verdicts = ConflictDetector(NeedsTheSubject()).judge_all(pairs)
    assert [verdict.label for verdict in verdicts] == ["unsure", "conflict"]
