import json

import pytest

from assistant.contract.contract import Contract
from assistant.contract.document import Block, Document
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError

OPENING = "This Agreement is made between Acme Ltd and Bolt Inc.\n\n"
CLAUSES = """\
ARTICLE I
DEFINITIONS

Section 1.1 Terms. Words have their usual meaning.

ARTICLE II - LICENCE

Section 2.1 Limits. Customer shall not:

(a) copy the Software; or

(b) let anyone:

(i) sell it; or

(ii) rent it.

Section 2.2 Fees. Customer shall pay.
"""
ENDING = """
IN WITNESS WHEREOF, the parties have signed this Agreement.

By: ________

Name: A. Signer

SCHEDULE 1 - Prices

1. Licences cost $5.

2. Support is free.
"""
CHINESE = """\
买卖合同
甲方：某某公司
第一章 总则
第十一条 标的
甲方向乙方出售设备。
第十二条　违约责任
乙方不得：
（一）转让设备；
（二）出租设备；
（三）抵押设备。
甲方（盖章）：
附件一：设备清单
1、车床一台。
2、铣床一台。
"""


def citations(text):
    return " | ".join(section.citation for section in Contract.from_text(text).sections)


def test_a_whole_contract():
    contract = Contract.from_text(OPENING + CLAUSES + ENDING)
    assert [(s.label, s.citation, s.heading, s.level) for s in contract.sections] == [
        ("", "Preamble", "", 0),
        ("ARTICLE I", "Article I", "DEFINITIONS", 0),
        ("Section 1.1", "1.1", "Terms", 1),
        ("ARTICLE II", "Article II", "LICENCE", 0),
        ("Section 2.1", "2.1", "Limits", 1),
        ("(a)", "2.1(a)", "", 2),
        ("(b)", "2.1(b)", "", 2),
        ("(i)", "2.1(b)(i)", "", 3),
        ("(ii)", "2.1(b)(ii)", "", 3),
        ("Section 2.2", "2.2", "Fees", 1),
        ("", "Signatures", "", 0),
        ("SCHEDULE 1", "Schedule 1", "Prices", 0),
        ("1", "Schedule 1, 1", "", 1),
        ("2", "Schedule 1, 2", "", 1),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            CHINESE,
            "首部 | 第一章 | 第十一条 | 第十二条 | 第十二条（一） | 第十二条（二） | 第十二条（三）"
            " | 签署 | 附件一 | 附件一 1 | 附件一 2",
        ),
        (
            "一、价款\n１．总价一万元。\n２．分期支付。\n二、交付\n甲方应送货。",
            "一 | 一 1 | 一 2 | 二",
        ),
        ("第一条 甲方应送货。第二条 乙方应付款。", "第一条 | 第二条"),
        (
            "一、甲方责任\n第一条 甲方应送货。\n二、乙方责任\n第二条 乙方应付款。",
            "一 | 第一条 | 二 | 第二条",
        ),
        ("(g) It pays.\n\n(h) It asks.\n\n(i) It goes.\n\n(j) It ends.", "(g) | (h) | (i) | (j)"),
        (
            "1. It must:\n\n(g) pay;\n\n(h) ask:\n\n(i) him;\n\n(ii) her;\n\n(i) go.",
            "1 | 1(g) | 1(h) | 1(h)(i) | 1(h)(ii) | 1(i)",
        ),
        (
            "1. Fees 1.1 Buyer shall pay. 1.2 Tax is extra. 2. Term. It is short.",
            "1 | 1.1 | 1.2 | 2",
        ),
        ("1. Fees. Buyer shall (a) pay and (b) smile.", "1"),
        ("1. Fees. (a) Buyer shall pay. (b) Tax is extra.", "1 | 1(a) | 1(b)"),
        ("1.Buyer shall pay.\n2.Tax is extra.\n4.It ends.", "1 | 2 | 4"),
        ("8.2 Liability. It is capped.\n\n14.1 Law. English law applies.", "8.2 | 14.1"),
        ("I - TERM\n\n1.1 It is short.\n\nII - FEES\n\n2.1 They are low.", "I | 1.1 | II | 2.1"),
        (
            "1. FEES. Pay by:\n\n1. cash; or\n\n2. card.\n\n2. TERM. Ends on:\n\n1. notice; or"
            "\n\n2. death.\n\n3. LAW. Ours.",
            "1 | 1, 1 | 1, 2 | 2 | 2, 1 | 2, 2 | 3",
        ),
        (
            f"{OPENING}A. Acme makes tools.\n\nB. Bolt wants them.\n\n1. Sale. Acme shall sell.",
            "Preamble | Preamble, A | Preamble, B | 1",
        ),
        (
            f"{OPENING}BACKGROUND\n\n1. Acme is big.\n\nNOW, THEREFORE:\n\n1. Acme shall sell.",
            "Preamble | Recitals | Recitals, 1 | 1",
        ),
        ("3.1 Goods clauses\n\n3.1.1 They must be new.", "3.1 | 3.1.1"),
        ("1. Pick one:\n\n( x ) Monthly\n\n( x ) Yearly", "1"),
        (
            f"{OPENING}Use\n\nYou must:\n\n1. pay;\n\n2. behave.\n\nLaw\n\nIt is Ohio's.",
            "Preamble | Use | Use, 1 | Use, 2 | Law",
        ),
        (f"Exhibit 10.2\n\n{OPENING}1. Sale. Acme shall sell.", "Preamble | 1"),
        (
            f"{OPENING}Payment\n\nBolt shall pay in cash.\n\nGoverning Law\n\nIt is Ohio's.",
            "Preamble | Payment | Governing Law",
        ),
        (
            f"{OPENING}Term. It is for a year.\n\nFees. Bolt shall pay.\n\nLaw. It is Ohio's.",
            "Preamble | Term | Fees | Law",
        ),
        (
            "1. Fees\n\n1.1 (a) (i) Buyer shall pay.\n\n(ii) Tax is extra.\n\n(b) It ends.",
            "1 | 1.1 | 1.1(a) | 1.1(a)(i) | 1.1(a)(ii) | 1.1(b)",
        ),
        ("1. Fees\n\n(a) It pays:\n\ni. now;\n\nii. in cash.", "1 | 1(a) | 1(a)(i) | 1(a)(ii)"),
        ("1.1 Notice is given under this paragraph\n\n1.2. NO AGENCY. There is none.", "1.1 | 1.2"),
        (
            f"1. Fees. They are due. 2. Term. It is short. 3. Law. It is ours.\n{ENDING}",
            "1 | 2 | 3 | Signatures | Schedule 1 | Schedule 1, 1 | Schedule 1, 2",
        ),
        (
            "1. Acme shall sell.\n\n2. Bolt shall pay.\n\nBy: ____\n\n1. Nuts cost $5.",
            "1 | 2 | Signatures | After the signatures, 1",
        ),
        (
            f"{OPENING}1. Acme is big.\n\n2. Bolt is not.\n\nNow, therefore:\n\n1. Acme sells.",
            "Preamble | Preamble, 1 | Preamble, 2 | 1",
        ),
        (f"{OPENING}Acme shall sell.\n\n1.\n\n1.1. 1.2.\n\n2.\n\nBolt shall pay.", ""),
        (f"{OPENING}Acme shall sell.\n\nSchedule 1\n\nNuts cost $5.", "Schedule 1"),
        (
            "1. It needs: (a) Cash; and (b) Proof: (i) It is.\n\n(ii) It can.\n\n(iii) It did.",
            "1 | 1(a) | 1(b) | 1(b)(i) | 1(b)(ii) | 1(b)(iii)",
        ),
        ("1. Papers. These are attached:\n\nExhibit A - Prices\n\n2. Term. It is short.", "1 | 2"),
    ],
)
def test_numbering(text, expected):
    assert citations(text) == expected


@pytest.mark.parametrize(
    "line",
    [
        "2 January 2025 is the first day.",
        "1.2.2025 is the first day.",
        "1.2 million dollars is the price.",
        "1.2% is the rate.",
        "2 Main Street, Leeds",
        "(30) days is the limit.",
        "Section 1.2 applies to this.",
        "Section 2 of the Act applies.",
        "Schedule 2 sets out the fees.",
        "2025. That is the year.",
        "U.S. law applies.",
        "1.2万元为定金。",
        "第二条约定的价款不变。",
    ],
)
def test_a_number_that_is_no_label(line):
    assert citations(f"1. Fees\n\n1.1 Buyer shall pay.\n\n{line}") == "1 | 1.1"


@pytest.mark.parametrize(
    "mention", ["Section\n1.2. The", "\nSection 1.2. The", "Section\n\n1.2 The"]
)
def test_a_wrapped_mention_is_no_label(mention):
    text = f"1.1 The Buyer shall pay each and every sum that is set out in {mention} rest is free."
    assert citations(text) == "1.1"


@pytest.mark.parametrize(
    "table",
    [
        "TABLE OF CONTENTS\n\n1. Fees\n2. Term\n3. Law",
        "Contents\n1. Fees\t2\n2. Term\t2\n3. Law\t3",
        "1. Fees ...... 2\n2. Term ...... 2\n3. Law ...... 3",
        "1. Fees\t2\n\n2. Term\t2\n\n3. Law\t3",
        "TABLE OF CONTENTS 1. Fees 2 2. Term 2 3. Law 3",
    ],
)
def test_a_table_of_contents_is_not_the_clauses(table):
    body = "1. Fees\n\nBuyer shall pay the sum.\n\n2. Term\n\nIt is short.\n\n3. Law\n\nIt is ours."
    contract = Contract.from_text(f"Supply Agreement\n\n{table}\n\n{body}")
    assert [s.citation for s in contract.sections] == ["Preamble", "Contents", "1", "2", "3"]
    operative = [contract.text[s.start : s.end] for s in contract.sentences if s.is_operative]
    assert operative[1:] == ["Buyer shall pay the sum.", "It is short.", "It is ours."]


def test_a_price_list_is_no_table_of_contents():
    assert citations("1. Bolts\t2\n\n2. Nuts\t3\n\n3. Nails\t4") == "1 | 2 | 3"


def test_words_after_a_list_belong_to_its_clause():
    text = "4.1 If Buyer:\n\n(a) is late; or\n\n(b) is insolvent.\n\nSeller may then stop."
    assert Contract.from_text(text).section_at(text.index("Seller")).citation == "4.1"


@pytest.mark.parametrize(
    ("text", "section"),
    [
        (
            "8. Limits. It is not liable for: (A) LOSS; (B) COSTS; AND/OR (C) FINES. Caps apply.",
            "8",
        ),
        ("8. Limits. It is not liable for: (A) Loss; or (B) Costs.\n\nCaps apply.", "8"),
        ("8. Limits. It pays for: (a) Loss; (b) Costs. Caps apply. (c) Fines.", "8(b)"),
        ("8. Limits. (a) It pays for loss. (b) It pays costs. Caps apply.", "8(b)"),
        ("第八条 乙方不得：（一）转租；（二）改建。Caps另行约定。", "第八条"),
        (f"{OPENING}Use\n\nYou may not:\n\n(i) copy; or\n\n(ii) sell.\n\nCaps apply to it.", "Use"),
    ],
)
def test_a_list_within_a_sentence_ends_with_it(text, section):
    contract = Contract.from_text(text)
    sentence = next(s for s in contract.sentences if text.startswith("Caps", s.start))
    assert contract.quote(sentence.start, sentence.end).section == section
    assert "(" in section or not sentence.lead_ins


def test_a_definition_is_not_part_of_the_list_in_the_one_before():
    text = '1.4 Terms\n\n"Audit"\t(a) a visit; or\n\n(b) a check;\n\n"Buyer"\twho buys.'
    contract = Contract.from_text(text)
    cited = [contract.section_at(text.index(word)).citation for word in ("visit", "check", "buys")]
    assert cited == ["1.4(a)", "1.4(b)", "1.4"]


def test_a_heading_above_a_clause_names_it():
    text = "1. Buyer shall pay.\n\nForce Majeure\n\n2. Nobody is liable for floods."
    contract = Contract.from_text(text)
    assert contract.find_section("force majeure").label == "2"
    assert text[: contract.sections[0].end] == "1. Buyer shall pay."


def test_what_the_file_says_is_used():
    blocks = [
        Block("7 Payment and set-off", "7", 0, True, ((0, 3),)),
        Block("7.4 30 days is the limit. Tax is extra.", "7.4", 1, pages=((0, 3), (26, 4))),
        Block("• in cash", "•", 2, pages=((0, 4),)),
    ]
    contract = Contract.from_document(Document(blocks, ["A notice."]), "a.docx")
    assert [(s.label, s.level) for s in contract.sections] == [("7", 0), ("7.4", 1)]
    start = contract.text.index("Tax")
    assert (contract.quote(start - 6, start).page, contract.quote(start, start + 3).page) == (3, 4)
    assert contract.notices == ("A notice.",)


@pytest.mark.parametrize(
    ("text", "reference", "expected"),
    [
        *(
            (OPENING + CLAUSES + ENDING, reference, expected)
            for reference, expected in [
                ("2.2", "2.2"),
                ("section 2.1 (b)(ii)", "2.1(b)(ii)"),
                ("§ 2.1(a)", "2.1(a)"),
                ("Article 2", "Article II"),
                ("article ii", "Article II"),
                ("paragraph 2 of Schedule 1", "Schedule 1, 2"),
                ("schedule 1", "Schedule 1"),
                ("preamble", "Preamble"),
                ("2.3", None),
                ("2.1(c)", None),
                ("Schedule 2", None),
                ("", None),
            ]
        ),
        (CHINESE, "第12条", "第十二条"),
        (CHINESE, "第十二条第（三）项", "第十二条（三）"),
        (CHINESE, "第一章", "第一章"),
        (CHINESE, "附件1", "附件一"),
        (CHINESE, "第一条", None),
    ],
)
def test_find_section(text, reference, expected):
    section = Contract.from_text(text).find_section(reference)
    assert (section and section.citation) == expected


def test_a_quote_cites_the_section_that_holds_all_of_it():
    text = OPENING + CLAUSES.replace("(i) sell", "\f(i) sell")
    contract = Contract.from_text(text)
    sell, rent = text.index("sell"), text.index("rent")
    quotes = [contract.quote(0, 4), contract.quote(sell, sell + 4), contract.quote(sell, rent + 4)]
    assert [(q.section, q.page) for q in quotes] == [
        ("Preamble", 1),
        ("2.1(b)(i)", 2),
        ("2.1(b)", 2),
    ]
    with pytest.raises(ClausewiseError):
        contract.quote(-1, 4)


@pytest.mark.parametrize("text", ["", " \r\n\f", "\ufeff\xa0"])
def test_no_text_is_an_error(text):
    with pytest.raises(ClausewiseError, match="no text"):
        Contract.from_text(text)


@pytest.mark.parametrize("name", ["commonpaper-csa-with-ai", "uk-ccs-core-terms"])
def test_sections_carry_the_labels_that_word_shows(shared, name):
    path = shared / "data" / "files" / f"{name}.docx"
    contract = read_contract(path)
    found = {
        (s.label, "".join(contract.text[s.start + len(s.label) : s.end].split()).lstrip(".")[:12])
        for s in contract.sections
    }
    shown = json.loads(path.with_suffix(".labels.json").read_text(encoding="utf-8"))
    assert {
        (row["label"].rstrip("."), "".join(row["starts"].split())[:12]) for row in shown
    } <= found
