"""Splitting plain text into provisions. In these tables a line that starts with # is a heading."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrievers.statutes import prose
from retrievers.statutes.headings import Line


def split(text):
    lines = text.split("|")
    return prose.split_prose(Line(line.lstrip("#"), line.startswith("#")) for line in lines)


CASES = {
    "articles hold their paragraphs": (
        "Article 1|Scope|1. It applies.|2. It binds.|3. It lasts.|Article 2 – Fees|Fees are due.",
        [
            ("1", "Scope", "1. It applies.|2. It binds.|3. It lasts."),
            ("2", "Fees", "Fees are due."),
        ],
    ),
    "a reference opens nothing": (
        "Section 1. Pay is due.|Section 2 applies to it.|Section 2(1) too.|§ 2. Rent is due.",
        [
            ("1", "", "Pay is due.|Section 2 applies to it.|Section 2(1) too."),
            ("2", "", "Rent is due."),
        ],
    ),
    "sections that start again in each article": (
        "ARTICLE I|Section 1. A is so.|Section 2. Fees|B is so.|ARTICLE II|Section 1. C is so.",
        [
            ("I", "", "Section 1. A is so.|Section 2. Fees|B is so."),
            ("II", "", "Section 1. C is so."),
        ],
    ),
    "sections that run through the articles": (
        "ARTICLE 1. Wages|200. Pay is due.|200.5. It is cash.|ARTICLE 2. Hours|500. Rest is due.",
        [("200", "", "Pay is due."), ("200.5", "", "It is cash."), ("500", "", "Rest is due.")],
    ),
    "numbers with no full stop": (
        "1 January 2024|1 Scope|(1) It applies.|30 Days is the limit.|1A Fees|Fees are due.",
        [("1", "Scope", "(1) It applies.|30 Days is the limit."), ("1A", "Fees", "Fees are due.")],
    ),
    "a list inside a provision": (
        "1. A is so.|2. Keep:|1. files;|2. notes;|3. mail.|3. C is so.",
        [
            ("1", "", "A is so."),
            ("2", "", "Keep:|1. files;|2. notes;|3. mail."),
            ("3", "", "C is so."),
        ],
    ),
    "a list that ends where its provision does": (
        "1. A is so.|2. Keep:|1. files;|2. notes.|3. C is so.",
        [("1", "", "A is so."), ("2", "", "Keep:|1. files;|2. notes."), ("3", "", "C is so.")],
    ),
    "a list in the last provision": (
        "1. A is so.|2. Never keep:|1. files;|2. notes;|3. mail.",
        [("1", "", "A is so."), ("2", "", "Never keep:|1. files;|2. notes;|3. mail.")],
    ),
    "clauses share their heading": (
        "1. Gifts|1.1 Take no cash.|1.2 Log gifts.|2. Staff must not:|2.1 Fly first.|2.2 Tip.",
        [
            ("1.1", "Gifts", "Take no cash."),
            ("1.2", "Gifts", "Log gifts."),
            ("2", "", "Staff must not:|2.1 Fly first.|2.2 Tip."),
        ],
    ),
    "numbering that starts again in each part": (
        "Part A|1. A is so.|2. B is so.|Part B|1. C is so.|2. D is so.",
        [
            ("1", "", "A is so."),
            ("2", "", "B is so."),
            ("1", "", "C is so."),
            ("2", "", "D is so."),
        ],
    ),
    "a table of contents": (
        "Contents|1. Scope ... 2|2. Fees ... 3|Schedule 1|1. Scope|It applies.|2. Fees|Pay up.",
        [("1", "Scope", "It applies."), ("2", "Fees", "Pay up.")],
    ),
    "a schedule": (
        "1. A is so.|2. B is so.|SCHEDULE 1 Rates|1. C is so.|2. D is so.|3. E is so.",
        [
            ("1", "", "A is so."),
            ("2", "", "B is so."),
            ("Sch 1", "Rates", "1. C is so.|2. D is so.|3. E is so."),
        ],
    ),
    "a schedule that is only named": (
        "Article 1. See:|Schedule 1|Article 2. B is so.",
        [("1", "", "See:|Schedule 1"), ("2", "", "B is so.")],
    ),
    "words outside the numbering": (
        "This binds all staff.|Rule 1. A is so.|Part 2 Travel|This part is new.|Rule 2. B is so.",
        [
            ("Preamble", "", "This binds all staff."),
            ("1", "", "A is so."),
            ("Part 2", "", "Part 2 Travel|This part is new."),
            ("2", "", "B is so."),
        ],
    ),
    "a cross-heading": (
        "#1. Scope|It applies.|#Money|#2. Fees|They are due.",
        [("1", "Scope", "It applies."), ("2", "Fees", "They are due.")],
    ),
    "Chinese articles": (
        "采购办法|第一章 总则|第一条　【范围】适用于采购。|第二条规定的除外。"
        "|第二章 付款|第二条应当按时付款。|（一）现金；|第二条之一 可以分期。|第3条：不得预付。",
        [
            ("1", "范围", "适用于采购。|第二条规定的除外。"),
            ("2", "", "应当按时付款。|（一）现金；"),
            ("2之1", "", "可以分期。"),
            ("3", "", "不得预付。"),
        ],
    ),
    "Chinese articles whose first word could follow a reference": (
        "第一条 适用于采购。|第二条所有员工应当遵守。|第三条第三人不得代签。|第四条 不得预付。",
        [
            ("1", "", "适用于采购。"),
            ("2", "", "所有员工应当遵守。"),
            ("3", "", "第三人不得代签。"),
            ("4", "", "不得预付。"),
        ],
    ),
    "Chinese points": (
        "一、付款|1、按月付款。|2、不得预付。|二、验收|1、当日验收。",
        [("1", "付款", "1、按月付款。|2、不得预付。"), ("2", "验收", "1、当日验收。")],
    ),
    "headings only": (
        "#Gifts|Take no cash.|Log gifts.|#Travel|Take the train.",
        [("1", "Gifts", "Take no cash.|Log gifts."), ("2", "Travel", "Take the train.")],
    ),
    "paragraphs only": (
        "Never accept:|• cash|• shares|Take the train.",
        [("1", "", "Never accept:|• cash|• shares"), ("2", "", "Take the train.")],
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_provisions(text, expected):
    found = [(s.number, s.title, s.text.replace("\n", "|")) for s in split(text).sections]
    assert found == expected


def test_what_is_not_kept_is_named():
    assert split(
        "Gift Policy|1. Scope|2. Fees|1. Scope|It applies.|2. Fees|They are due."
    ).notes == [
        "Left out: the table of contents (2 lines).",
        "Read as titles or headings, not as provisions: “Gift Policy”.",
    ]


OPENINGS = [
    "",
    "1. ",
    "2. ",
    "3 ",
    "2.1 ",
    "Article 1 ",
    "Article 2. ",
    "第一条 ",
    "第二条",
    "一、",
]
OPENINGS += ["Part 2 ", "Schedule 1 ", "附件 ", "(a) ", "#"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(OPENINGS), st.booleans()), min_size=1, max_size=10))
def test_no_sentence_is_lost(shape):
    lines = [
        (opening, f"Clerk{chr(97 + n)} shall always file this." if is_sentence else "Filing")
        for n, (opening, is_sentence) in enumerate(shape)
    ]
    statute = split("|".join(map("".join, lines)))
    kept = " ".join(f"{section.title} {section.text}" for section in statute.sections)
    for opening, words in lines:
        assert words[:-1] in kept or words == "Filing" or opening == "#"
