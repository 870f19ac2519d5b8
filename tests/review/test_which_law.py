import pytest

from assistant import Contract
from assistant.review.governing_law import choose_law
from assistant.review.kinds import contract_kinds

NEW_YORK = "This Agreement is governed by the laws of the State of New York."
CALIFORNIA = "This Agreement is governed by the laws of the State of California."
ENGLAND = "This Agreement is governed by the laws of England and Wales."
OHIO = "1 Mill Road, Dayton, OH 45402"


def sale(seller, buyer, law):
    return (
        f"Supply Agreement\n\nThis is made between Ash, Inc., a Delaware corporation with offices "
        f'at {seller} ("Seller"), and Birch Trading, of {buyer} ("Buyer").\n\n1. Law. {law}'
    )


def chosen(text):
    contract = Contract.from_text(text)
    choice = choose_law(contract, [], contract_kinds(contract))
    return [law.pack for law in choice.applied], " ".join(choice.notices)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("EMPLOYMENT AGREEMENT\n\nThe Employee licenses all software.", {"employment"}),
        ("Software Release Agreement\n\nEach release is tested.", {"commercial", "technology"}),
        ("Residential Lease\n\nTenant pays rent.", {"lease", "residential-lease"}),
        ("Office Lease\n\nTenant pays rent.", {"commercial", "lease"}),
        (
            "Lease\n\nNo pets or guests may stay in the apartment, which is a residence.",
            {"lease", "residential-lease"},
        ),
        ("Stock Purchase Agreement\n\nThe shares are sold.", {"commercial"}),
        ("Seller ships the goods, and Buyer pays the carrier.", {"commercial", "sale-of-goods"}),
        ("合同编号：2025-001\n\n建设工程施工合同\n\n双方约定。", {"commercial", "construction"}),
        ("Consumer Electronics Supply Agreement", {"commercial", "sale-of-goods"}),
        ("Employment Agency Services Agreement", {"commercial", "agency", "services"}),
        ("Distribution Agreement\n\nThe Fund sells its shares.", {"commercial"}),
        ("Distribution Agreement\n\nAsh resells the Products.", {"commercial", "sale-of-goods"}),
        ("Supply of Services Agreement", {"commercial", "services"}),
        ("货物运输合同\n\n货物的包装、交货和提货由双方约定。", {"commercial", "transport"}),
        ("Terms of Use\n\nThe site is for business customers only.", {"commercial"}),
        ("Terms\n\nAs a consumer, you keep your statutory rights.", {"consumer"}),
        ("Membership Interest Purchase Agreement", {"commercial"}),
        ("Share Sale and Purchase Agreement", {"commercial"}),
        ("Agreement for the Sale and Purchase of Shares", {"commercial"}),
        ("Stock Purchase and Supply Agreement", {"commercial", "sale-of-goods"}),
        (
            "Real Estate Purchase and Sale Agreement\n\nRisk of loss passes from Seller to Buyer.",
            {"commercial", "real-estate-sale"},
        ),
        ("Apartment Building Management Agreement", {"commercial"}),
        ("Apartment Lease", {"lease", "residential-lease"}),
        (
            "Terms\n\nIf you are a consumer, you keep your statutory rights. "
            "Clause 9 applies to business customers only.",
            {"consumer"},
        ),
        ("Franchise Agreement", {"commercial", "franchise"}),
        ("Gas Franchise Agreement", {"commercial"}),
        (
            "Patent License\n\nSeller licenses Buyer to make the goods.",
            {"commercial", "intellectual-property"},
        ),
        (
            "Payroll Services Agreement\n\nAsh pays each employee's wages and overtime.",
            {"commercial", "services"},
        ),
        (
            "Services Agreement\n\nProvider runs Client's payroll: each employee's wages.",
            {"commercial", "services"},
        ),
        ("Service Agreement\n\nThe Executive's salary covers overtime.", {"employment"}),
        ("代发工资协议\n\n乙方为用人单位的劳动者发放工资。", {"commercial"}),
        ("借 款 合 同\n\n甲方应当按期付款。", {"commercial", "loan"}),
        ("Licence to Occupy\n\nThe room is used only as an office.", {"commercial", "lease"}),
        ("PURCHASE ORDER No. 7\n\nShip by May.", {"commercial", "sale-of-goods"}),
        ("Order\n\n1. Shipping terms are attached.", {"commercial"}),
    ],
)
def test_tells_the_kind_of_contract(text, kinds):
    assert contract_kinds(Contract.from_text(text)) == kinds


def works_for(customer: str, terms: str = "") -> str:
    return f'Agreement\n\nBetween Ash Ltd ("the Fitter") and {customer}.\n\n{terms}'


LOOK_ALIKES = {
    "consumer": [
        works_for('Mrs Ann Lee of 2 Elm Road ("the Customer")'),
        works_for('Mrs Ann Lee of 4 Bank Street, ann@lee.co.uk ("the Customer")'),
        works_for('Ann Lee, an individual ("Client")'),
        works_for('Ann Lee ("Ann"), a consumer'),
        works_for('Ann Lee ("the Employer")', "The price is £900 including VAT."),
        "Order\n\nSeller: Ash Motors Ltd\nPurchaser: Mr Tom Lee",
        "Terms\n\nWe come to your home. Prices include your card fee. You can change your mind.",
        "协议\n\n甲方：力格健身有限公司\n乙方：陈思远\n私教课概不退款。",
    ],
    "residential-lease": [
        "House Rental Agreement",
        "Lodger Agreement",
        "Condominium Sublease",
        "Tenancy\n\nThe flat has two bedrooms, and you pay the council tax.",
        "Agreement\n\nOwner lets the house from month to month. The rent is $900. "
        "Residents may keep one cat.",
        "房屋租赁合同\n\n该房屋两室一厅，供乙方居住，不得饲养宠物。",
    ],
    "employment": [
        "Dear Ann,\n\nYou will report to Tom. Your salary is $90,000. The role is exempt.",
        "录用通知书\n\n请于三月报到。",
    ],
    "commercial": [
        works_for('Elm Steel Ltd, a consumer of electricity ("the Customer")'),
        works_for('Birch Foods ("the Customer")'),
        works_for('Mr Tom Lee, trading as Lee Joinery ("the Customer")'),
        works_for('Mr Tom Lee ("the Customer")', "The price is £900 plus VAT."),
        works_for('Ms Ann Lee ("the Consultant")'),
        works_for('Birch Ltd ("Buyer"), a consumer goods maker'),
        "Corporate Membership Agreement",
        "Confidentiality Agreement\n\nAsh will disclose employee and salary figures.",
        "Quotation\n\nTo: Mr Tom Lee\nBirch Hotels Ltd",
        "Agreement\n\nSeller: Mrs Ann Lee\nBuyer: Mr Tom Day",
        'Lease\n\nMrs Ann Lee ("Owner") leases the yard to Birch Ltd.',
        "Lease\n\nThe shop is under an apartment. Tenant may fit trade fixtures, and must not "
        "disturb residents or their guests.",
        "房屋租赁合同\n\n住宅楼下的商铺用于经营餐饮，不得居住。",
        "Data Processing Agreement\n\nThe data are the employee's salary, wages and overtime.",
        "Agreement\n\nAnn is an independent contractor and will invoice monthly. She is not an "
        "employee, and has no salary or overtime.",
    ],
}


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in LOOK_ALIKES.items() for text in texts]
)
def test_tells_who_a_contract_is_with(kind: str, text: str) -> None:
    assert contract_kinds(Contract.from_text(text)) & set(LOOK_ALIKES) == {kind}


@pytest.mark.parametrize(
    ("text", "packs"),
    [
        (
            "Annex B\n\nAsh hosts staff records on Birch's behalf, only on Birch's instructions, "
            "and uses no sub-processor.",
            ["eu-gdpr"],
        ),
        ("Privacy Addendum\n\nAsh follows the California Consumer Privacy Act.", ["us-ca"]),
        (
            'Confirmation\n\nAsh Ltda., of Brazil ("Ash"), has sold to Birch GmbH, of Germany '
            '("Birch") coffee at $5,000 per tonne, FOB.',
            ["cisg"],
        ),
        ("Sales Order\n\nFrom: Ash S.p.A., Italy\nTo: Birch Inc., Canada", ["cisg"]),
        (
            "Sale and Purchase Agreement\n\nThe share capital, all common stock, is sold, and the "
            f"share certificates are handed over. {NEW_YORK}",
            [],
        ),
    ],
)
def test_looks_past_an_unhelpful_title(text: str, packs: list[str]) -> None:
    assert chosen(text)[0] == packs


@pytest.mark.parametrize(
    ("text", "packs"),
    [
        (f"Employment Agreement\n\n{CALIFORNIA}", ["us-ca"]),
        (f"Supply Agreement\n\n{CALIFORNIA}", ["us-ca", "us-ucc"]),
        (f"Supply Agreement\n\n{NEW_YORK}", ["us-ucc"]),
        (f"Supply Agreement\n\n{NEW_YORK} The CISG does not apply.", ["us-ucc"]),
        (f"Supply Agreement\n\n{NEW_YORK} The CISG applies to each order.", ["cisg"]),
        (f"Employment Agreement\n\nYou will work in Fresno, California. {NEW_YORK}", ["us-ca"]),
        (f"Employment Agreement\n\nYou work in Fresno, CA 93701. {NEW_YORK}", ["us-ca"]),
        (f"Supply Agreement\n\n{NEW_YORK} The parties waive the CISG.", ["us-ucc"]),
        ("Supply Agreement\n\nIt is governed by the CISG, and not by any other law.", ["cisg"]),
        ("买卖合同\n\n本合同适用哈萨克斯坦法律，价款以人民币支付。", []),
        (f"Services Agreement\n\nAcme is based in Fresno, California. {NEW_YORK}", []),
        ("Services Agreement\n\nThese terms are governed by English law.\n\nSigned: 李", ["uk"]),
        ("Data Processing Agreement\n\nThis Agreement is governed by Dutch law.", ["eu-gdpr"]),
        ("房屋租赁合同\n\n争议提交房屋所在地人民法院解决。", ["cn"]),
        (sale(OHIO, "Hamburg, Germany", NEW_YORK), ["cisg"]),
        (sale(OHIO, "Hamburg, Germany", f"{NEW_YORK} The CISG is excluded."), ["us-ucc"]),
        (sale(OHIO, "Hamburg, Germany", ENGLAND), ["uk"]),
        (sale(OHIO, "London, Ontario", CALIFORNIA), ["us-ca", "cisg"]),
        (sale(OHIO, "Paris, Texas", f"{NEW_YORK} Goods may be resold in Japan."), ["us-ucc"]),
        (sale(OHIO, "Leeds, England", NEW_YORK), ["us-ucc"]),
        (sale("Hamburg", "Leeds, England", "German law governs this Agreement."), ["cisg"]),
        (sale("Tokyo", "Shenzhen, China", "It will be governed by PRC Laws."), ["cn", "cisg"]),
        (sale(OHIO, "Reno, Nevada", "Prices are fixed."), ["us-ucc"]),
        ("买卖合同\n\n卖方：青岛某公司\n\n买方：德国某公司\n\n第一条 卖方交货。", ["cn", "cisg"]),
        ("Services Agreement\n\nThe courts of England have jurisdiction. Ash is in Ohio.", ["uk"]),
        ("Services Agreement\n\nThe fee is £500 a day.", ["uk"]),
        ("Services Agreement\n\nThe laws of the state where Ash is based govern. It is £5.", []),
        (f"Terms of Service\n\n{NEW_YORK} We deliver within the UK.", ["uk"]),
        (f"Employment Agreement\n\nAsh is a California corporation. {NEW_YORK}", []),
        (f"Employment Agreement\n\nAsh is in Fresno. You will work in Ohio. {NEW_YORK}", []),
        (f"Data Processing Agreement\n\n{NEW_YORK}", ["eu-gdpr"]),
        (f"Data Processing Agreement\n\nThe UK GDPR applies. {ENGLAND}", ["uk"]),
        (f"Services Agreement\n\nIts opinion is governed by California law. {NEW_YORK}", []),
        (f"Services Agreement\n\nThis Agreement is not governed by English law. {NEW_YORK}", []),
        (
            "Services Agreement\n\nAn arbitration under this Agreement is governed by English law. "
            + CALIFORNIA,
            ["us-ca"],
        ),
        (
            "Services Agreement\n\nAsh shall comply with the laws of England that apply to this "
            f"Agreement. {CALIFORNIA}",
            ["us-ca"],
        ),
        ("服务合同\n\n本合同适用英国法。价款以人民币支付。", ["uk"]),
        ("房屋租賃契約\n\n每月租金新臺幣二萬元，以臺北地方法院為管轄法院。", []),
    ],
)
def test_chooses_the_law(text, packs):
    assert chosen(text)[0] == packs


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Services Agreement\n\nThis Agreement is governed by Dutch law.", "Netherlands"),
        ("服務契約\n\n本契約適用中華民國法律，雙方應依約履行。", "Taiwan"),
        (f"Supply Agreement\n\n{NEW_YORK}", "New York"),
        ("Services Agreement\n\nIT IS GOVERNED BY THE LAWS OF GHANA. The fee is £5.", "Ghana"),
        ("Services Agreement\n\nIt is governed by Kenyan law. The fee is £5.", "Kenyan"),
        ("Services Agreement\n\nIt is governed by the laws of the Isle of Man.", "Isle of Man"),
        ("服务合同\n\n本合同受新西兰法律管辖。价款以人民币支付。", "新西兰"),
        (f"Data Processing Agreement\n\nThe UK GDPR applies. {ENGLAND}", "UK GDPR"),
        (f"Employment Agreement\n\nYou will work in Ohio. {CALIFORNIA}", "Ohio"),
    ],
)
def test_names_law_that_there_is_no_pack_for(text, place):
    notices = chosen(text)[1]
    assert "No library for this law" in notices
    assert place in notices


@pytest.mark.parametrize(
    ("words", "pack"),
    [
        ("In no event shall this Agreement be governed by the CISG.", "us-ucc"),
        ("Neither this Agreement nor any order shall be governed by the CISG.", "us-ucc"),
        ("It shall not be subject to or governed by the CISG.", "us-ucc"),
        ("The parties do not intend that the CISG shall apply.", "us-ucc"),
        ("The CISG is disapplied.", "us-ucc"),
        ("The UCC, rather than the CISG, applies.", "us-ucc"),
        ("Matters not settled here shall be governed by the CISG.", "cisg"),
        ("Conflict rules do not apply, and each order is governed by the CISG.", "cisg"),
    ],
)
def test_tells_excluding_the_cisg_from_adopting_it(words, pack):
    assert chosen(f"Supply Agreement\n\n{NEW_YORK} {words}")[0] == [pack]


def test_irelands_data_protection_act_is_not_the_uks():
    terms = "Data Processing Agreement\n\nThe Data Protection Act 2018 applies. "
    assert "UK GDPR" in chosen(terms + ENGLAND)[1]
    assert "UK GDPR" not in chosen(terms + "This Agreement is governed by Irish law.")[1]


@pytest.mark.parametrize(
    ("buyer", "is_in_doubt"), [("Reno, Nevada", True), ("Leeds, England", False)]
)
def test_uk_controls_may_not_reach_parties_who_only_chose_english_law(buyer, is_in_doubt):
    contract = Contract.from_text(sale(OHIO, buyer, ENGLAND))
    doubts = choose_law(contract, [], frozenset({"commercial"})).doubts
    assert set(doubts) == ({"UCTA 1977", "LPA 1998"} if is_in_doubt else set())


@pytest.mark.parametrize(
    ("lender", "is_licensed"), [("青山农村商业银行", True), ("王明 开户银行", False)]
)
def test_the_cap_on_private_lending_may_not_reach_a_bank(lender, is_licensed):
    contract = Contract.from_text(f"借款合同\n\n贷款人（甲方）：{lender}\n\n乙方应当按期还款。")
    doubts = choose_law(contract, [], frozenset({"loan"})).doubts
    assert ("民间借贷规定" in doubts) == is_licensed


def test_assumes_no_law_where_the_contract_gives_no_sign():
    packs, notices = chosen("Services Agreement\n\nThe Supplier shall mow the lawn.")
    assert packs == []
    assert "could not be told" in notices
