import pytest

from assistant.contract.contract import Contract
from assistant.extraction.clauses import Candidate, select_clauses
from assistant.extraction.values import ContractValues
from assistant.extraction.values.periods import payment_period, renewal_period

RENEWAL = (
    "It renews for successive one (1) year terms unless either party gives "
    "at least sixty (60) days' written notice."
)
CHINESE_RENEWAL = "本合同有效期三年，期满前三十日内未提出异议的，自动续期一年。"
OPENING = (
    "This Supply Agreement is made on January 15, 2024 between Ash Mills, Inc., a Delaware "
    'corporation ("Ash" or "Supplier"), and Elm Stores Ltd (the "Customer"). It takes effect on '
    'March 1, 2024 (the “Effective Date”).\n\n"Go-Live Date" means 10 June 2024.\n\n'
)


def value(clause_type, words, before="", after=""):
    values = ContractValues(Contract.from_text(before + words + after))
    return values.of(clause_type, len(before), len(before + words))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("June 21, 1999", "1999-06-21"),
        ("this 3rd day of\r\nSeptember, 2014", "2014-09-03"),
        ("the twenty-first day of MAY, 2020", "2020-05-21"),
        ("this 14t h day of April, 2015", "2015-04-14"),
        ("Sept.\xa05,2021", "2021-09-05"),
        ("5-Jan-2021", "2021-01-05"),
        ("25/12/2025", "2025-12-25"),
        ("12/25/2025", "2025-12-25"),
        ("04/04/2025", "2025-04-04"),
        ("2025-03-04", "2025-03-04"),
        ("2025/3/4", "2025-03-04"),
        ("03/04/2025", "03/04/2025"),
        ("3.4.2025", "3.4.2025"),
        ("签订日期：2025 年 3 月 4 日", "2025-03-04"),
        ("２０２５年３月４日", "2025-03-04"),
        ("二〇二五年十二月二十一日", "2025-12-21"),
        ("2025年__月__日", None),
        ("this ___ day of _________, 2004", None),
        ("this ___ day of May, 2004", None),
        ("February 30, 2020", None),
        ("45/45/45", None),
        ("Section 4.2.10", None),
        ("the market 5, 2020", None),
    ],
)
def test_dates(text, expected):
    assert value("Agreement Date", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("runs from May 1, 2020 to April 30, 2023", "2020-05-01"),
        ("made on May 1, 2020 with effect from June 1, 2020", "2020-06-01"),
        ("It commences on the Effective Date.", "2024-03-01"),
        ("It is effective as of the date first written above.", "2024-01-15"),
        ("It takes effect on the later of May 1, 2024 and approval.", None),
        ("It takes effect on signature and ends on May 1, 2026.", None),
        ("本合同自2025年3月1日起至2026年2月28日止。", "2025-03-01"),
    ],
)
def test_start(text, expected):
    assert value("Effective Date", text, OPENING) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("runs from May 1, 2020 until April 30, 2023", "2023-04-30"),
        ("is to begin on May 1, 2020 and run until May 1, 2022", "2022-05-01"),
        ("Unless extended, it continues up to and including 28 February 2030.", "2030-02-28"),
        ("takes effect on May 1, 2020 and lasts two (2) years", "2022-04-30"),
        ("The term is two years from the Effective Date.", "2026-03-01"),
        ("The term is two years commencing on the Effective Date.", "2026-02-28"),
        ("The term is one year commencing on February 29, 2024.", "2025-02-28"),
        ("The term is six months after the Go-Live Date.", "2024-12-10"),
        ("The term is two years and six months from the date hereof.", "2026-07-15"),
        ("It ends on the third (3rd) anniversary of the Effective Date.", "2027-03-01"),
        ("It ends on the day before the 2nd anniversary of the Effective Date.", "2026-02-28"),
        ("The term is two years.", "2 years"),
        ("The term is two years from the Commencement Date.", "2 years"),
        ("It begins on 03/04/2025 and lasts two years.", "2 years"),
        ("It begins on May 5, 2025 and lasts two calendar years.", "2 years"),
        ("It ends two years after the last delivery.", None),
        ("It ends on the later of May 1, 2030 and completion.", None),
        ("It starts on the date agreed, May 1, 2020.", None),
        ("It lasts until completion and then renews for two years.", None),
        ("The term is two (3) years.", None),
        ("The term of this Agreement is perpetual.", "perpetual"),
        ("It continues until terminated on 30 days' notice.", "indefinite"),
        ("It continues for the Service Period, unless terminated earlier.", None),
        ("租赁期自2025年3月1日起至2026年2月28日止。", "2026-02-28"),
        ("本合同有效期两年，自2025年3月1日起算。", "2027-02-28"),
        ("本合同为无固定期限劳动合同。", "indefinite"),
        (CHINESE_RENEWAL, "3 years"),
    ],
)
def test_end(text, expected):
    assert value("Expiration Date", text, OPENING) == expected


@pytest.mark.parametrize(
    ("clause_type", "text", "expected"),
    [
        ("Renewal Term", RENEWAL, "1 year"),
        ("Renewal Term", "It renews for two successive one-year periods.", "1 year"),
        ("Renewal Term", "It lasts seven years and will renew for annual periods.", "1 year"),
        ("Renewal Term", "It may be extended on a yearly basis up to ten years.", "1 year"),
        ("Renewal Term", "It then continues from month to month.", "1 month"),
        ("Renewal Term", "It lasts seven years and may be extended by agreement.", None),
        ("Renewal Term", CHINESE_RENEWAL, "1 year"),
        ("Notice Period To Terminate Renewal", RENEWAL, "60 days"),
        (
            "Notice Period To Terminate Renewal",
            "Give notice no more than 180 days before, and at least 90 days before, expiry.",
            "90 days",
        ),
        ("Notice Period To Terminate Renewal", "Give 30 to 60 days' notice.", None),
        ("Notice Period To Terminate Renewal", "不续约的，应于期满前两个月书面通知。", "2 months"),
        ("Termination For Convenience", "任何一方可提前三十日书面通知解除本合同。", "30 days"),
        ("Termination For Convenience", "Ash may end it on thirty (60) days' notice.", None),
        (
            "Termination For Cause",
            "Ash may terminate on ten days' notice if a breach is not cured within 30 days.",
            "30 days to cure",
        ),
        (
            "Termination For Cause",
            "Ash may terminate for a breach that remains uncured for 45 days after notice.",
            "45 days to cure",
        ),
        (
            "Termination For Cause",
            "Ash may terminate if a breach is not remedied within 30 days (or within 10 days, "
            "for non-payment).",
            None,
        ),
        ("Termination For Cause", "Ash may terminate for breach on 30 days' notice.", None),
        (
            "Termination For Cause",
            "违约方在十五日内未改正的，守约方可解除合同。",
            "15 days to cure",
        ),
        ("Payment Terms", "Elm shall pay each invoice within thirty (30) days.", "30 days"),
        ("Payment Terms", "Invoices are due 45 days after receipt.", "45 days"),
        ("Payment Terms", "Fees are due on the later of the 27th and within 15 days.", None),
        ("Payment Terms", "If Elm does not make payment within 60 days, interest runs.", None),
        ("Payment Terms", "Terms are Net 60.", "60 days"),
        ("Payment Terms", "Sums not paid within 10 days bear interest.", None),
        ("Payment Terms", "Elm must dispute a payment within 15 days.", None),
        ("Payment Terms", "甲方应在收到发票后10个工作日内支付货款。", "10 business days"),
        ("Warranty Duration", "质保期为十二个月，自2025年3月1日起算。", "12 months"),
        ("Governing Law", "The laws of Ohio govern.", "Ohio"),
        ("Governing Law", "本合同适用中华人民共和国法律。", "China"),
        ("Governing Law", "本协议受香港特别行政区法律管辖。", "Hong Kong"),
        ("Cap On Liability", "Liability shall not exceed $50,000.", "USD 50,000"),
        ("Cap On Liability", "the fees paid or $100, whichever is greater", None),
        ("Cap On Liability", "limited to the greater of $500 and the fees paid", None),
        ("Liquidated Damages", "Ash shall pay $500 per day of delay.", "USD 500 per day"),
        ("Liquidated Damages", "每逾期一日，支付违约金200元。", "CNY 200 per day"),
        ("Liquidated Damages", "Ash pays $500 per business day.", "USD 500 per business day"),
        ("Liquidated Damages", "For each day of delay, Ash pays $500.", "USD 500 per day"),
        ("Liquidated Damages", "Ash pays a daily sum of $500.", "USD 500 per day"),
        ("Liquidated Damages", "Ash pays $100/hour.", "USD 100 per hour"),
        ("Liquidated Damages", "Ash pays $5 for each such unit.", "USD 5 per unit"),
        ("Liquidated Damages", "Ash pays $5 per damaged crate.", None),
        ("Liquidated Damages", "Ash pays $500 and 10% of the price.", None),
        ("Liquidated Damages", "违约金为200元/天。", "CNY 200 per day"),
        ("Cap On Liability", "It shall not exceed the fees paid or $500.", None),
        ("Cap On Liability", "It shall not exceed $500 or the fees paid.", None),
        ("Cap On Liability", "It is two times the fees, but no less than $9,000.", None),
        ("Cap On Liability", "It shall not exceed the sum of $500 in any year.", "USD 500"),
        ("Expiration Date", "It ends on the thirty-fifth anniversary of May 1, 2020.", None),
        ("Expiration Date", "This Agreement is not perpetual.", None),
        ("Insurance", "cover of $1,000,000", None),
    ],
)
def test_periods_places_and_sums(clause_type, text, expected):
    assert value(clause_type, text) == expected


@pytest.mark.parametrize(
    ("text", "marked", "expected"),
    [
        (OPENING, "Ash Mills, Inc.", "Ash Mills, Inc. (Supplier)"),
        (OPENING, "Supplier", None),
        (OPENING.replace("Ash Mills", "ASH Mills"), "Ash", "ASH Mills, Inc. (Supplier)"),
        (
            OPENING.replace("Stores Ltd", "Gas Company"),
            "Elm Gas Company",
            "Elm Gas Company (Customer)",
        ),
        (OPENING + "Oak Bank PLC joins as well.", "Oak Bank PLC", "Oak Bank PLC"),
        (OPENING, 'Elm Stores Ltd (the "Customer")', "Elm Stores Ltd (Customer)"),
        (OPENING, "Delaware", None),
        (
            'This Lease is between Ash Ltd ("Landlord") and Jo Elm, of Leeds (the "Tenant").',
            'Jo Elm, of Leeds (the "Tenant")',
            "Jo Elm (Tenant)",
        ),
        (
            "买卖合同\n甲方（买方）：青松贸易有限公司\n乙方（卖方）：白桦木业有限公司\n",
            "乙方（卖方）：白桦木业有限公司",
            "白桦木业有限公司 (卖方)",
        ),
    ],
)
def test_a_party_comes_with_its_role(text, marked, expected):
    before, _, after = text.partition(marked)
    assert value("Parties", marked, before, after) == expected


OLD, NEW = "May 1, 2020", "June 9, 2024"


@pytest.mark.parametrize(
    "text",
    [
        f"This Amendment to the Supply Agreement dated {OLD} is made on {NEW}.",
        f'This Amendment to the Supply Agreement (this "Amendment") is made as of {NEW}. '
        f"The parties are parties to that certain Supply Agreement, effective as of {OLD}.",
        f'This Amendment to the Lease ("Amendment"), dated {NEW}, amends the Lease dated {OLD}.',
        f"This Amendment is made on {NEW}. On {OLD}, Ash and Elm entered into a Supply Agreement.",
        f"This Amendment is made on {NEW}. Ash and Elm signed a Supply Agreement between Ash, Inc. "
        f'and Elm Ltd. dated {OLD} (the "Effective Date").',
    ],
)
@pytest.mark.parametrize("clause_type", ["Agreement Date", "Effective Date"])
def test_an_amendment_does_not_take_the_date_of_the_original(text, clause_type):
    values = ContractValues(Contract.from_text(text))
    old, new = ((text.index(date), text.index(date) + len(date)) for date in (OLD, NEW))
    assert values.dates_another_agreement(clause_type, *old)
    assert values.of(clause_type, *old) is None
    assert values.of(clause_type, *new) == "2024-06-09"
    assert values.stated_date("Agreement Date") == new
    assert values.stated_date("Effective Date") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"WHEREAS, this previous agreement expired on {OLD};", None),
        (f"The Prior Supply Agreement shall terminate on {OLD}.", None),
        (f"This Agreement replaces the Existing Lease, which expires on {OLD}.", None),
        ("原合同有效期至2020年5月1日。", None),
        (f"This Agreement replaces the Prior Agreement and expires on {NEW}.", "2024-06-09"),
        (f"The Old Lease ended on {OLD}, and this Lease has a term of two years.", "2 years"),
        (f"The Original Agreement shall continue until {NEW}.", "2024-06-09"),
        (f"Unless earlier terminated under the Agreement, the Term ends on {NEW}.", "2024-06-09"),
    ],
)
def test_the_end_of_an_earlier_agreement_is_not_this_ones(text, expected):
    marked = {"Expiration Date": [Candidate(0.9, 0, len(text))]}
    found = select_clauses(Contract.from_text(text), marked)
    assert [clause.value for clause in found] == ([expected] if expected else [])


def test_a_chinese_supplement_does_not_take_the_date_of_the_original():
    text = "补充协议\n双方于2020年5月1日签订了《采购合同》。\n签订日期：2024年6月9日"
    assert value("Agreement Date", text) == "2024-06-09"


def test_an_amendment_takes_effect_on_the_date_that_it_names_for_itself():
    text = (
        f'AMENDMENT\n\nThe Services began on {OLD} (the "Effective Date"). '
        f'These changes apply from {NEW} (the "Amendment Effective Date").'
    )
    start, end = ContractValues(Contract.from_text(text)).stated_date("Effective Date")
    assert text[start:end] == NEW


def test_the_original_date_gives_way_to_the_amendment_date_however_sure_the_model_is():
    text = f"This Amendment to the Supply Agreement dated {OLD} is made on {NEW}."
    old = [Candidate(0.99, text.index(OLD), text.index(OLD) + len(OLD))]
    found = select_clauses(Contract.from_text(text), {"Agreement Date": old, "Effective Date": old})
    assert [(c.type, c.quote.text, c.value) for c in found] == [
        ("Agreement Date", NEW, "2024-06-09")
    ]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (renewal_period, "This Agreement does not renew for one-year periods."),
        (renewal_period, "It shall not be automatically extended for a further year."),
        (payment_period, "Invoices are payable within 30 days after month end."),
        (payment_period, "Buyer shall pay within 30 days of the end of each calendar quarter."),
    ],
)
def test_a_period_that_would_mislead_is_not_given(read, text):
    assert read(text) is None
