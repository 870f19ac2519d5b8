import pytest

from assistant import Contract
from assistant.review.drafting import check_drafting, drafting_notices

ENGLISH = """Supply Agreement

1. Definitions. "Goods" means the pumps that Supplier makes.

2. Price.

2.1 Buyer shall pay each invoice: (a) in dollars; and (b) by wire.

2.2 Prices exclude tax.

3. Other Terms. {}

4. Notices. Notices under Section 2.1 must be in writing.
"""
CHINESE = """买卖合同
第一条 “货物”是指卖方生产的水泵。
第二条 买方应当按时付款。
第三条 {}
第四条 违反本合同第二条的，应当承担违约责任。
"""


def slips(words):
    template = CHINESE if words.endswith("。") else ENGLISH
    contract = Contract.from_text(template.format(words))
    found = check_drafting(contract)
    assert all(contract.text[f.quote.start : f.quote.end] == f.quote.text for f in found)
    return found


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("Buyer shall pay within thirty (60) days.", "disagree: thirty (60)"),
        ("Interest is ten percent (15%) a year.", "disagree: ten percent (15%)"),
        ("The fee is Five Thousand Dollars ($5,500.00).", "disagree: Five Thousand Dollars"),
        ("The fee is $5,000 (fifty thousand dollars).", "disagree: 5,000 (fifty"),
        ("Notice is one hundred and eighty (120) days.", "disagree: one hundred and eighty"),
        ("价款为人民币壹万元整（¥20,000.00）。", "disagree: 壹万元整"),
        ("价款为20000元（大写：壹万元整）。", "disagree: 20000元"),
        ("价款（大写）伍拾万元，（小写）5万元。", "disagree: 伍拾万元"),
        ("买方应在三十（60）日内付款。", "disagree: 三十（60）"),
        ("Buyer may terminate under Section 9.", "doesn't exist: Section 9"),
        ("Buyer may terminate under Section 14. Fees stay due.", "doesn't exist: Section 14"),
        ("Buyer may terminate under Sections 2.2 and 2.7.", "doesn't exist: 2.7"),
        ("Section 2.1(c) survives.", "doesn't exist: Section 2.1(c)"),
        ("买方可依本合同第九条解除合同。", "doesn't exist: 第九条"),
        ('In this Agreement, "Goods" means spare parts.', "defined twice: Goods"),
        ("“Goods” shall mean spare parts.", "defined twice: Goods"),
        ("“货物”是指备件。", "defined twice: 货物"),
        ("The deposit is $______ and is due at once.", "Blank left"),
        ("Delivery is on [insert date].", "Blank left"),
        ("Notices go to {{customer_name}}.", "Blank left"),
        ("The term is [●] years.", "Blank left"),
        ("定金为＿＿＿＿元。", "Blank left"),
        ("The term starts in May_____20___, on delivery.", "Blank left"),
    ],
)
def test_a_slip_is_found_where_it_is(words, title):
    (finding,) = slips(words)
    assert title in finding.title
    assert (finding.kind, finding.quote.section) in (("drafting", "3"), ("drafting", "第三条"))


@pytest.mark.parametrize(
    "words",
    [
        "Buyer shall pay within forty-five (45) days, or 10 (ten) days after notice.",
        "Interest is one and one-half percent (1.5%), or one-half of one percent (0.5%).",
        "The fee is One Million, Two Hundred Fifty Thousand Dollars ($1,250,000).",
        "The fee is Two Dollars and Fifty Cents ($2.50), or three point five percent (3.5%).",
        "The fee is twenty-five hundred dollars ($2,500), or Six (6,000,000) Million shares.",
        "In Year Two (2027) the fee is $4,000 (Two Years).",
        "价款为人民币壹万零伍佰元伍角（¥10,500.50），即1.05万元（大写：壹万零伍佰元）。",
        "违约金为百分之十（10%），见第二（1）项。",
        "Buyer waives Section 15 of the Sale of Goods Act and Section 9 of the Lease.",
        "Section 2.1(b) survives.",
        "Buyer shall pay. 3.4 Late Fees. They apply as Section 3.4 says.",
        "双方依照民法典第五十条处理。",
        "Under the Master Supply Agreement, Buyer has the rights that Section 9 gives.",
        "The land is the north half of Section 17, of about 320 acres.",
        "Buyer may claim under this Section\n\n34\n\nonly once.",
        "\n\n3.1 Rebates. [***].\n\n3.2 Section 3.1(b) survives.",
        "\n\n3.1 Rebates are [***].\n\n4. Fees under Section 3.2 stay due.",
        "\n\n3.1 Fees are due.\n\nLate Fees. They accrue.\n\n3.3 Section 3.2 survives.",
        '"Goods" means, with respect to Buyer, the pumps that it resells.',
        "The deposit is $___500___ and the agent is __N/A______, as agreed.",
        "买方应在＿＿＿20＿＿＿日内付款。",
        "Fees are due under Section 2.1  [AMOUNT] only.",
        'For the purposes of this Section, "Goods" means spare parts.',
        'Supplier shall deliver pumps (the "Goods").',
        "The price is [***] and Section 4 [Notices] applies.\n\n__________\n\nBy: __________",
    ],
)
def test_sound_drafting_is_left_alone(words):
    assert slips(words) == []


def test_a_capitalised_verb_is_no_term():
    table = "1. Definitions.\n\nFees\n\nShall mean the price.\n\nTerm\n\nShall mean one year."
    assert "Shall" not in [found.term for found in Contract.from_text(table).definitions]


def test_a_template_gets_one_finding_for_its_blanks():
    (finding,) = slips("The fee is $____ a month. " * 80)
    assert finding.title == "80 blanks left unfilled"


def test_an_amendment_refers_to_another_contract():
    text = ENGLISH.format("Section 9 is deleted.").replace("Supply Agreement", "First Amendment")
    assert check_drafting(Contract.from_text(text)) == []


def test_subsections_that_lost_their_numbers_are_a_notice_and_no_slip():
    contract = Contract.from_text(ENGLISH.format("Sections 1.4, 3.2, 4.3 and 4.5 survive."))
    assert check_drafting(contract) == []
    assert "numbering could not be followed" in drafting_notices(contract)[0]
    assert drafting_notices(Contract.from_text(ENGLISH.format("Section 9 survives."))) == []


@pytest.mark.parametrize(
    ("ending", "is_a_slip"),
    [
        ("Dated the ____ day of May, 2026.", False),
        ("BUYER: __________\nBy: __________", False),
        ("Initialed for Acme Pumps and Valves Limited: ______", False),
        ("The deposit is $_____.\n\nBy: __________", True),
    ],
)
def test_what_is_filled_in_on_signing_is_no_blank(ending, is_a_slip):
    contract = Contract.from_text(f"{ENGLISH.format('None.')}\n{ending}")
    assert bool(check_drafting(contract)) == is_a_slip


def test_a_chinese_contract_gets_a_chinese_comment():
    assert slips("定金为＿＿＿＿元。")[0].comment == "此处有空白尚未填写。"
