"""Limits that take more than one number, or the right party's number."""

import pytest

from assistant.conflict.sums import Sums
from retrievers.provisions import Limit
from tests.conflict.test_detectors import judge

RENT = "The monthly rent is $2,000."
DEPOSIT = "Tenant pays a security deposit of $1,800."
DEPOSITS = Limit(
    statement="Deposit: {}.", at_most=1, unit="times", of="Rent: {}.", adds_up="deposit|pet fee"
)


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        ("A pet deposit of $500 is due at signing.", "conflict"),
        ("Tenant also pays $500 as a pet deposit.", "conflict"),
        ("The pet deposit is $1,800.", "conflict"),
        ("A pet deposit of $200 is due at signing.", "consistent"),
        ("The $1,800 deposit is held in a bank.", "consistent"),
        ("That includes a $500 pet deposit.", "consistent"),
        ("The total deposit is $1,900.", "consistent"),
        ("Landlord may deduct from the deposit $500 for lost keys.", "consistent"),
        ("Parking costs $500 and the deposit does not cover it.", "consistent"),
        ("Tenant pays $2,000 and a deposit of $1,800 at signing.", "consistent"),
    ],
)
def test_deposits_count_together(clause, label):
    verdict = judge(clause, {"Rent: $2,000.": 1}, [RENT, DEPOSIT, clause], limit=DEPOSITS)
    assert verdict.label == label


def test_the_total_is_raised_at_the_sum_that_tips_it_over():
    sums = [RENT, DEPOSIT, "A pet deposit of $500 is due."]
    first, second = (judge(c, {"Rent: $2,000.": 1}, sums, limit=DEPOSITS) for c in sums[1:])
    assert first.label == "consistent"
    assert "USD 1,800 and USD 500 count together, and come to USD 2,300" in second.reason


@pytest.mark.parametrize(
    ("clause", "rate"),
    [
        ("乙方借款10000元，一个月后归还11000元。", 120),
        ("乙方每月支付利息2000元。", 24),
        ("借期六个月，利息共计3000元。", 6),
        ("借期一年，月息500元。", 6),
        ("Ash lends $1,000, and Birch shall repay $1,100 after six months.", 20),
        ("乙方分十二个月还清，每月归还9000元。", None),
        ("逾期一个月的，加付利息5000元。", None),
        ("乙方一年后归还100000元。", None),
    ],
)
def test_a_rate_is_worked_out_from_the_sums_of_a_loan(clause, rate):
    assert Sums(["甲方出借人民币100000元。"]).implied_rate(clause) == pytest.approx(rate)


def test_the_time_to_pay_a_loan_out_is_not_its_term():
    clause = "乙方借款10000元，30分钟内到账，一年后归还13000元。"
    assert Sums([clause]).implied_rate(clause) == pytest.approx(30)


def test_an_implied_rate_is_set_against_the_limit():
    limit = Limit(statement="利率为{}。", at_most=24, unit="percent a year", is_interest=True)
    verdict = judge("乙方借款10000元，一个月后归还11000元。", {}, limit=limit)
    assert verdict.label == "conflict" and "120.0 percent a year" in verdict.reason


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        ("Tenant may end the tenancy by giving Landlord ten days' notice.", "consistent"),
        ("Landlord may end the tenancy by giving Tenant ten days' notice.", "conflict"),
        ("Landlord or Tenant may end the tenancy on ten days' notice.", "conflict"),
        ("Tenant may end it on 30 days' notice, and Landlord on ten days' notice.", "conflict"),
        ("Tenant must leave on ten days' notice from Landlord.", "conflict"),
    ],
)
def test_the_tenants_notice_is_not_the_landlords(clause, label):
    limit = Limit(statement="The landlord gives {} notice.", at_least=30, unit="days")
    assert judge(clause, {"The landlord gives ten days notice.": 1}, limit=limit).label == label


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        ("逾期按年利率30%计息。", "conflict"),
        ("逾期按约定年利率上浮30%计息。", "consistent"),
        ("逾期按借款利率的30%加收罚息。", "consistent"),
        ("逾期在原利率基础上加收30%。", "consistent"),
    ],
)
def test_a_share_of_the_rate_is_not_the_rate(clause, label):
    limit = Limit(statement="利率为{}。", at_most=12, unit="percent a year")
    assert judge(clause, {"利率为30%。": 1}, limit=limit).label == label


@pytest.mark.parametrize(("chance", "label"), [(0.75, "unsure"), (0.9, "conflict")])
def test_a_review_must_be_sure_which_number_is_meant(chance, label):
    limit = Limit(statement="Refunds take {}.", at_most=14, unit="days")
    verdict = judge("Reject within 30 days.", {"Refunds take 30 days.": chance}, limit=limit)
    assert verdict.label == label
