import pytest

from assistant import Contract
from assistant.conflict.referents import with_referents

LOAN = "We shall lend you a van for the whole of the term."
LEASE = (
    "出租人（甲方）：青石置业有限公司\n承租人（乙方）：白鹭茶饮有限公司\n\n第一条 水费由乙方承担。"
)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (f"1. {LOAN} It stays ours.", f"{LOAN} It stays ours."),
        (f"1. {LOAN}\n\n2. It stays ours.", "It stays ours."),
        (f"1. {LOAN} It is agreed that you pay.", "It is agreed that you pay."),
        (f"1. {LOAN} This Agreement binds you.", "This Agreement binds you."),
    ],
)
def test_a_sentence_that_points_back_is_read_and_quoted_with_the_one_before(text, read):
    contract = Contract.from_text(text)
    words, (start, end) = with_referents(contract, contract.sentences[-1], "A statement.")
    assert words == text[start:end]
    assert words.lstrip("12. ") == read


@pytest.mark.parametrize(
    ("statement", "read"),
    [("租客付水费。", "水费由承租人承担。"), ("乙方付水费。", "水费由乙方承担。")],
)
def test_a_partys_letter_becomes_its_role_unless_the_statement_uses_letters(statement, read):
    contract = Contract.from_text(LEASE)
    assert with_referents(contract, contract.sentences[-1], statement)[0].endswith(read)
