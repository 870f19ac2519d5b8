import pytest

from assistant import Contract, read_contract
from assistant.extraction.effects import effect_of
from assistant.extraction.parties import find_parties
from assistant.extraction.party import Party

BUYER, SELLER = Party(aliases=("Customer", "甲方")), Party(aliases=("Vendor", "we", "乙方"))


def labels(text):
    return [party.label for party in find_parties(Contract.from_text(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'This Agreement (the "Agreement") is made on 1 May 2026 (the "Effective Date") between '
            'Acme, Inc., a Delaware corporation ("Customer"), and Bolt GmbH of Bonn ("Provider") '
            '(each a "Party").',
            ["Acme, Inc. (Customer)", "Bolt GmbH (Provider)"],
        ),
        (
            "BETWEEN\r\n(1) Centre for Soil and Water, a charity (the “Client”); and\r\n"
            "(2) Ann O’Neil of 4 Mill Lane (the “Consultant”).",
            ["Centre for Soil and Water (Client)", "Ann O'Neil (Consultant)"],
        ),
        (
            'Between Acme Ltd, an English company, and Bolt Inc. ("Bolt"). Bolt shall pay.',
            ["Acme Ltd", "Bolt Inc. (Bolt)"],
        ),
        (
            'This is between Acme LLC, hereinafter called "Buyer", and ______ ("Seller").',
            ["Acme LLC (Buyer)", "Seller"],
        ),
        (
            "Party A (Shipper): Acme (Asia) Co., Ltd. Address: Shanghai\nParty B: Bolt Ltd\n",
            ["Acme (Asia) Co., Ltd. (Party A)", "Bolt Ltd (Party B)"],
        ),
        (
            'Made between Ash, Birch & Cole LLP, referred to in this Agreement as "Firm", and Bolt '
            'Corp. Suite 4, Leeds ("Party B").',
            ["Ash, Birch & Cole LLP (Firm)", "Bolt Corp. (Party B)"],
        ),
        (
            'Acme Micro, a corporation of Santa Ana, USA ("Buyer") and Bolt Inc. ("Bolt") agree.',
            ["Acme Micro (Buyer)", "Bolt Inc. (Bolt)"],
        ),
        ("This Agreement is between Acme Ltd and Bolt Inc.", ["Acme Ltd", "Bolt Inc."]),
        (
            "Order Form\n\nCustomer\tAcme, Inc.\n\nProvider name: Bolt Ltd\n\nFees\t$100",
            ["Acme, Inc. (Customer)", "Bolt Ltd (Provider)"],
        ),
        (
            '1. "Supplier" means Bolt Limited.\n\n2. The Buyer shall pay the Supplier.',
            ["Bolt Limited (Supplier)", "Buyer"],
        ),
        (
            'These terms are offered by Bolt Inc. ("we", "us" or "our"). You agree to pay us.',
            ["Bolt Inc. (we)", "you"],
        ),
        (
            "Customer shall pay Provider. Each party, as Recipient, keeps the Discloser's secrets. "
            "Recipient shall not disclose them. Recipient shall keep them safe.",
            ["Customer", "Provider"],
        ),
        (
            "服务合同\n甲方（委托方）：北京青松有限公司\n乙方：上海白鹭有限公司\n甲方应向乙方付款。",
            ["北京青松有限公司 (甲方)", "上海白鹭有限公司 (乙方)"],
        ),
        (
            "北京青松有限公司（以下简称甲方）与上海白鹭有限公司（以下简称“乙方”）订立本合同。",
            ["北京青松有限公司 (甲方)", "上海白鹭有限公司 (乙方)"],
        ),
        ("Whisk the eggs (the “Mixture”) and bake for twenty minutes.", []),
    ],
)
def test_finds_the_parties(text, expected):
    assert labels(text) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("commonpaper-csa.md", {"Customer", "Provider"}),
        ("edgar-nda-2001.htm", {"EarthLink", "CIDCO"}),
        ("data-processing-GF-2025-2616.docx", {"甲方", "乙方"}),
    ],
)
def test_finds_the_parties_of_real_contracts(shared, name, expected):
    parties = find_parties(read_contract(shared / "data/files" / name))
    assert {party.aliases[0] for party in parties} == expected


@pytest.mark.parametrize(
    ("clause", "binds", "benefits"),
    [
        ("Customer shall pay Vendor monthly.", "Customer", "Vendor"),
        ("Vendor may suspend Customer’s access.", "Customer", "Vendor"),
        ("Vendor may not suspend Customer's access.", "Vendor", "Customer"),
        ("Vendor shall not be liable to Customer for delay.", "Customer", "Vendor"),
        ("Vendor's total liability is limited to $1.", "Customer", "Vendor"),
        ("Customer's liability is unlimited.", "Customer", "Vendor"),
        ("IN NO EVENT SHALL VENDOR BE LIABLE TO CUSTOMER FOR LOST PROFITS.", "Customer", "Vendor"),
        ("Customer, at its own cost, shall insure the goods.", "Customer", "Vendor"),
        ("Customer can't assign.", "Customer", "Vendor"),
        ("Customer shall receive no refund.", "Customer", "Vendor"),
        ("Nothing here limits Customer's liability.", "Customer", "Vendor"),
        ("Vendor's liability (including but not limited to tort) is $1.", "Customer", "Vendor"),
        ("乙方未经许可不得转让本合同。", "Vendor", "Customer"),
        ("This may be terminated immediately by Vendor.", "Customer", "Vendor"),
        ("We may change the fees.", "Customer", "Vendor"),
        ("Customer will bear the cost, and Vendor will not reimburse it.", "Customer", "Vendor"),
        ("Customer shall pay such fees as Vendor shall decide.", "Customer", "Vendor"),
        ("If Vendor shall so request, Customer shall insure the goods.", "Customer", "Vendor"),
        ("Vendor agrees that Customer shall bear the risk.", "Customer", "Vendor"),
        ("Vendor does not warrant that Vendor will correct all defects.", "Customer", "Vendor"),
        ("乙方有权暂停服务。", "Customer", "Vendor"),
        ("乙方不得向第三方披露甲方的数据。", "Vendor", "Customer"),
    ],
)
def test_a_one_way_clause_binds_one_party_and_benefits_the_other(clause, binds, benefits):
    effect = effect_of(Contract.from_text(clause).quote(0, len(clause)), [], [BUYER, SELLER])
    assert (effect.binds, effect.benefits, effect.mutual) == ((binds,), (benefits,), False)


@pytest.mark.parametrize(
    ("lead_in", "item", "binds"),
    [
        ("The parties agree as follows:", "A. Customer shall not resell.", ("Customer",)),
        ("Customer shall not:", "(a) do what Vendor shall forbid.", ("Customer",)),
        ("Vendor may terminate if:", "(a) Customer can't pay.", ("Customer",)),
        ("Terms:", "Vendor shall invoice and Customer shall pay.", ("Customer", "Vendor")),
    ],
)
def test_an_item_takes_its_lead_ins_subject_unless_it_stands_alone(lead_in, item, binds):
    lead_in, item = (Contract.from_text(words).quote(0, len(words)) for words in (lead_in, item))
    effect = effect_of(item, [lead_in], [BUYER, SELLER])
    assert (effect.binds, effect.mutual) == (binds, False)


@pytest.mark.parametrize(
    ("clause", "mutual"),
    [
        ("Either party may terminate on notice.", True),
        ("Vendor and Customer each disclaim all other warranties.", True),
        ("Neither party's liability shall exceed the fees.", True),
        ("任何一方不得转让本合同。", True),
        ("Headings are for convenience only.", False),
    ],
)
def test_a_clause_that_names_no_one_party_is_mutual_or_silent(clause, mutual):
    effect = effect_of(Contract.from_text(clause).quote(0, len(clause)), [], [BUYER, SELLER])
    assert effect.mutual == mutual
    assert len(effect.binds) == 2 * mutual
