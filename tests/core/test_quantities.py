import pytest

from assistant.core.quantities import find_quantities


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("within thirty (30) days", ["30 days"]),
        ("one hundred and eighty days", ["180 days"]),
        ("forty-five (45) calendar days' notice", ["45 days"]),
        ("a 12-month term", ["12 months"]),
        ("ten Business Days", ["10 business days"]),
        ("one (1) year", ["1 year"]),
        ("two and a half years", ["2.5 years"]),
        ("thirty minutes, or 十五分钟", ["30 minutes", "15 minutes"]),
        ("72\u00a0hours", ["72 hours"]),
        ("five percent (5%) of the price", ["5%"]),
        ("$6,000.50 or £2 million", ["USD 6,000.5", "GBP 2,000,000"]),
        ("EUR 500 and 40 euros", ["EUR 500", "EUR 40"]),
        ("A$500", []),
        ("three times the rent, or twice the fee", ["3 times", "2 times"]),
        ("someone days away", []),
        ("租期二十五年", ["25 years"]),
        ("试用期6个月，半年后调薪", ["6 months", "0.5 years"]),
        ("2025年3月15日起十五日内", ["15 days"]),
        ("二〇二五年三月十五日", []),
        ("5个工作日", ["5 business days"]),
        ("定金为总价的百分之三十", ["30%"]),
        ("每日万分之五，或3‰", ["0.05%", "0.3%"]),
        ("人民币10万元，即壹拾万元", ["CNY 100,000", "CNY 100,000"]),
        ("双倍返还", ["2 times"]),
        ("第三年", []),
        ("$5M, £50k or ￥ 50 万元", ["USD 5,000,000", "GBP 50,000", "CNY 500,000"]),
        ("1-1/2% or 1½%", ["1.5%", "1.5%"]),
        ("€1.000.000, 1,5 %, CAD $5,000, 港币5000元", []),
        ("one-half of one percent (0.5%)", ["0.5%"]),
        ("one thousand and fifty dollars", ["USD 1,050"]),
        ("30 (thirty) days", ["30 days"]),
        ("一年半，或两个半月", ["1.5 years", "2.5 months"]),
        ("月息1分5厘", ["1.5%"]),
        ("2024 年 3 月 15 日", []),
        ("每月5000元", ["CNY 5,000"]),
        ("每月1日支付，或次月15日", []),
        ("two (2) paid sick days and five clear days", ["2 days", "5 days"]),
        (
            "children aged 8, under the age of sixteen, 年满十四周岁",
            ["8 years", "16 years", "14 years"],
        ),
        ("half of the price, or three quarters of what you paid", ["50%", "75%"]),
        ("the second half of the year, a third party", []),
        ("先付一半，再付三成，欠款达十分之一", ["50%", "30%", "10%"]),
        ("任一成员", []),
        ("两年零六个月，二年六个月", ["30 months", "30 months"]),
        (
            "two years and six months, or one year and 18 months",
            ["30 months", "1 year", "18 months"],
        ),
        ("for a year after leaving, 5% a year, 5,000 yuan", ["1 year", "5%", "CNY 5,000"]),
        ("每月的5日前，首月10日前，3月1日至15日", []),
    ],
)
def test_reads_quantities(text, expected):
    assert [str(quantity) for quantity in find_quantities(text)] == expected


@pytest.mark.parametrize(
    ("text", "times_a_year"),
    [
        ("interest at 1.5% per month", 12),
        ("8% per annum, paid at the end of each month", 1),
        ("月利率2%", 12),
        ("月息三分", 12),
        ("按日万分之五计算", 365),
        ("年利率24%，按月付息", 1),
        ("借款年利率为6%，按月付息", 1),
        ("按月付息，利率为6%", None),
        ("18% interest, payable each month", None),
        ("10% compounded daily", None),
        ("利率2%/月", 12),
        ("1.5% monthly", 12),
        ("a monthly rate of 2%", 12),
        ("2% of the overdue amount per month", 12),
        ("日万分之五", 365),
        ("每逾期一日，按未付金额的千分之三支付", 365),
        ("周息为本金的10%", 52),
        ("每逾期一个月另付本金5%", 12),
        ("借款期限12个月，按月还款，利率为10%", None),
        ("借款按月计息，利率为年12%", 1),
        ("每月支付本金的2%", 12),
        ("repayable in monthly installments at 8% interest", None),
        ("Monthly payments bear 9% interest", None),
        ("2% per calendar month", 12),
        ("1.5% on the overdue balance per month", 12),
        ("2% each and every month", 12),
        ("5% per quarter", 4),
        ("每季度利率5%", 4),
        ("a discount of 5%", None),
    ],
)
def test_knows_how_often_a_rate_is_charged(text, times_a_year):
    *_, rate = find_quantities(text)
    assert rate.times_a_year == times_a_year
