import textwrap

import pytest

from assistant.contract.contract import Contract
from assistant.contract.sentences import MAX_SENTENCE_CHARS, split_sentences
from assistant.core.errors import ClausewiseError

PROSE = "甲方应当在本合同生效之日起三十日内将货物运至乙方的仓库，并承担运输途中的风险和费用。"
FULL_LINE = "The Supplier shall deliver all of the Goods to the premises of"


@pytest.mark.parametrize(
    "sentences",
    [
        ["Acme, Inc. shall pay under Sec. 4. ", "Bolt Co. need not."],
        ["We help under Arts. 32 to 36 and paras. 4 and 5."],
        ["It is the Academy of Arts. ", "Fees are due."],
        ["It goes to Acme, Inc. ", "The Buyer pays."],
        ["4.2. Fees. ", "They are due.\xa0\xa0", "Tax is extra."],
        [f"{FULL_LINE}\r\nBolt within thirty\r\ndays.\r\n", "(a) It may not."],
        [f"{FULL_LINE} Acme, Inc.\n(the “Buyer”) by noon."],
        ["It goes to the\nBuyer."],
        [f"Fees\t{FULL_LINE} Acme\n", "Term\tOne year"],
        ["甲方应付款。", "乙方应交货！", "是否同意？"],
        ["甲方应付款．", "利率为３．５％．"],
        ["标有“不得转让。”的票据无效。"],
        ["\n".join(textwrap.wrap(PROSE, 20)) + "\n", "第二条 乙方应付款。"],
        ["出租方：某某市某某区某某房地产开发经营有限责任公司第一分公司\n", "承租方：张某\n", PROSE],
        ["乙方有下列情形之一的，\n甲方可以解除合同：\n", "１．拖欠租金；\n", "②转租。"],
    ],
)
def test_sentences(sentences):
    text = "".join(sentences)
    assert [text[a:b] for a, b in split_sentences(text)] == [s.strip() for s in sentences]


def test_an_endless_sentence_is_cut():
    assert max(b - a for a, b in split_sentences("word " * 2000)) <= MAX_SENTENCE_CHARS


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        (
            "1. Use. Buyer shall not:\n\n(a) copy it; or\n\n(b) let anyone:\n\n(i) sell it.",
            "sell",
            ["Buyer shall not:", "(b) let anyone:"],
        ),
        ("Buyer shall not:\n(a) copy it;\n(b) sell it.", "sell", ["Buyer shall not:"]),
        (
            "Buyer must not:\n\n• copy it\n\n• Sell it\n\nSeller may.",
            "Sell it",
            ["Buyer must not:"],
        ),
        ("Buyer must not:\n\n• copy it\n\n• sell it.\n\nSeller may.", "Seller", []),
        ("Buyer must not:\n\ncopy it; or\n\nsell it.", "sell", ["Buyer must not:"]),
        ("1. Buyer shall not:\n\n(a) copy it.\n\n2. Seller shall deliver.", "Seller", []),
        ("The parties agree as follows:\n\n1. Buyer shall pay.", "Buyer", []),
        ("第一条 见附件。\n附件一\n双方达成如下协议：\n第一条 价款\n应付现金。", "现金", []),
        ("Terms\n\nWe and you agree as follows:\n\n(a) Fees are due.\n\n(b) Tax is.", "Tax", []),
        ("Now, therefore, A and B agree to the following: Fees are due. Tax is.", "Tax", []),
        ("1. Use. You agree as follows:\n\n(a) Not to sell.", "sell", ["You agree as follows:"]),
        ("It is agreed between A and B as follows:\n\n(a) Fees are due.", "Fees", []),
        ("第一条 限制\n乙方不得：\n（一）转租；\n（二）改建。", "改建", ["乙方不得："]),
    ],
)
def test_lead_ins(text, words, expected):
    sentence = next(s for s in Contract.from_text(text).sentences if s.end > text.index(words))
    assert [text[a:b] for a, b in sentence.lead_ins] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. FEES\n\n1.1 Tax. It is extra.\n\n- 2 -", ["It is extra."]),
        ("1. Buyer gets:\n\n(a) Source Code", ["1. Buyer gets:", "(a) Source Code"]),
        (
            "1. No refunds.\n\n2. Delivery within 30 days",
            ["1. No refunds.", "2. Delivery within 30 days"],
        ),
        ("1. We keep your deposit. It is ours.", ["1. We keep your deposit.", "It is ours."]),
        ("1. You pay all costs. So do guests.", ["1. You pay all costs.", "So do guests."]),
        ("1. Your deposit. It is ours.", ["It is ours."]),
        ("1. NO WARRANTY IS GIVEN FOR THE GOODS.", ["1. NO WARRANTY IS GIVEN FOR THE GOODS."]),
        (
            "1. Buyer shall pay.\n\nACME LTD\n\nBy: ____\n\nThe signer is liable for the debt too.",
            ["1. Buyer shall pay.", "The signer is liable for the debt too."],
        ),
        ("第一条 价款\n甲方应付款。\n甲方（盖章）：\n日期：", ["甲方应付款。"]),
    ],
)
def test_operative_sentences(text, expected):
    sentences = Contract.from_text(text).sentences
    assert [text[s.start : s.end] for s in sentences if s.is_operative] == expected


def test_a_lead_in_does_not_run_on_through_text_that_has_no_line_ends():
    text = "The Supplier shall:\n- Pack the Goods. " + "The Buyer pays for carriage. " * 200
    sentences = Contract.from_text(text).sentences
    assert any(sentence.lead_ins for sentence in sentences[:3])
    assert not any(sentence.lead_ins for sentence in sentences[50:])


def test_text_that_no_tokenizer_takes_is_refused():
    with pytest.raises(ClausewiseError, match="not valid Unicode"):
        Contract.from_text("The Buyer shall pay \udce9.")
