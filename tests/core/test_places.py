import pytest

from assistant.core.places import chosen_place


@pytest.mark.parametrize(
    ("clause", "place"),
    [
        ("governed by the laws of the State of\nNew York", "New York"),
        ("GOVERNED BY THE LAWS OF WEST VIRGINIA", "West Virginia"),
        ("the laws of the United States and the State of Texas", "Texas"),
        ("Courts in California have jurisdiction, and the law of Delaware governs.", "Delaware"),
        ("These terms are governed by English law.", "England and Wales"),
        ("the laws of New South Wales", "New South Wales"),
        ("the laws of Northern Ireland", "Northern Ireland"),
        ("Dutch law applies.", "Netherlands"),
        ("the laws of the People’s Republic of China", "China"),
        ("the laws of the Republic of China", "Taiwan"),
        ("the laws of the Hong Kong Special Administrative Region of the PRC", "Hong Kong"),
        ("the laws of the PRC (excluding Hong Kong, Macau and Taiwan)", "China"),
        ("本合同适用中华人民共和国法律（不含港澳台地区，香港法律不适用）。", "China"),
        ("本合同适用中华人民共和国香港特别行政区法律。", "Hong Kong"),
        ("本契約以中華民國法律為準據法。", "Taiwan"),
        ("本合同适用中华人民共和国法律，争议提交香港国际仲裁中心仲裁", "China"),
        ("the laws of the PRC, and any dispute goes to arbitration in Hong Kong", "China"),
        ("The courts of California have jurisdiction, and New York law governs.", "New York"),
        ("Acme, organized under the laws of Delaware, accepts the laws of Ohio.", "Ohio"),
        ("the laws of Canada and the Province of Ontario", "Ontario"),
        ("依照香港特别行政区法律解释，价款以人民币支付", "Hong Kong"),
        ("governed by the laws of the Republic of Kenya", "Kenya"),
        ("本合同适用哈萨克斯坦法律。", "哈萨克斯坦"),
        ("本合同适用相关法律。", None),
        ("the laws, other than choice of law rules, of the state of Florida", "Florida"),
        ("governed by the legislation of the Republic of Kazakhstan", "Kazakhstan"),
        ("Governing Law: Delaware", "Delaware"),
        ("governed by the law stated in the Order Form", None),
    ],
)
def test_finds_the_chosen_law(clause, place):
    found = chosen_place(clause)
    assert (found and found.name) == place
