import pytest

from assistant import ClausewiseError, Contract
from assistant.review.kinds import contract_kinds
from assistant.review.playbook import load_playbook
from assistant.review.playbook_choice import choose_playbook
from assistant.review.sides import choose_side

PREAMBLE = '{}\n\nThis is between Acme Foods, Inc. ("{}") and Bolt Foods Ltd ("{}").\n\n{}'
SERVICES = PREAMBLE.format("Services Agreement", "Client", "Bolt", "Bolt shall host the site.")
BY_CONDUCT = PREAMBLE.format(
    "Services Agreement", "Acme", "Bolt", "Bolt shall provide the services. Acme shall pay Bolt."
)
NO_CONDUCT = PREAMBLE.format("Services Agreement", "Acme", "Bolt", "Acme and Bolt shall meet.")
LEASE = PREAMBLE.format("Lease", "Tenant", "Landlord", "Tenant shall pay the rent.")
SHARES = PREAMBLE.format("Stock Purchase Agreement", "Buyer", "Seller", "Buyer shall pay.")
NDA = PREAMBLE.format("Mutual Non-Disclosure Agreement", "Acme", "Bolt", "Each party may disclose.")
ROLES = "Supplier shall deliver the goods. Distributor shall pay for them."
UNMAPPED = f"Supply Agreement\n\nThis is between Acme Ltd and Bolt Inc.\n\n{ROLES}"
HALF_MAPPED = UNMAPPED.replace("Acme Ltd", 'Acme Ltd ("Supplier"),')
CHINESE = (
    "技术服务合同\n甲方：北京青松有限公司\n乙方：上海白鹭有限公司\n"
    "乙方为甲方提供运维服务。甲方按月付款。"
)


def choose(text, party, playbook=None):
    contract = Contract.from_text(text)
    named = playbook and load_playbook(playbook)
    return choose_playbook(contract, choose_side(contract, party), named, contract_kinds(contract))


@pytest.mark.parametrize(
    "party",
    ["Acme", "acme foods inc", "the Client", "CLIENT", "customer", "Acme Foods, Inc. (Client)"],
)
def test_a_side_is_a_name_or_a_role(party):
    assert choose(SERVICES, party).side.us.name == "Acme Foods, Inc."


@pytest.mark.parametrize("party", ["Zenith", "Landlord", "Ac", "", "(.*)"])
def test_an_unknown_party_is_refused_with_those_found(party):
    with pytest.raises(ClausewiseError, match=r"Acme Foods, Inc. \(Client\); Bolt Foods Ltd"):
        choose(SERVICES, party)


def test_a_name_that_both_parties_have_is_refused():
    with pytest.raises(ClausewiseError, match="could be any of"):
        choose(SERVICES, "Foods")


@pytest.mark.parametrize(
    ("text", "party", "playbook"),
    [
        (SERVICES, "Acme", "customer"),
        (SERVICES, "Bolt", "vendor"),
        (BY_CONDUCT, "Acme", "customer"),
        (BY_CONDUCT, "supplier", "vendor"),
        (UNMAPPED, "Distributor", "customer"),
        (UNMAPPED, "vendor", "vendor"),
        (HALF_MAPPED, "Distributor", "customer"),
        (CHINESE, "乙方", "vendor"),
        (CHINESE, "青松", "customer"),
        (NDA, "Bolt", "nda"),
        (NDA, "Receiving Party", "nda"),
    ],
)
def test_the_fitting_playbook_is_the_default(text, party, playbook):
    assert choose(text, party).playbook.name == playbook


@pytest.mark.parametrize("text", [NO_CONDUCT, LEASE, SHARES])
def test_no_playbook_is_applied_where_none_fits(text):
    choice = choose(text, "Acme")
    assert choice.playbook is None
    assert "No built-in playbook fits" in choice.notices[0]


def test_with_no_side_the_review_is_neutral_and_says_so():
    choice = choose(SERVICES, None)
    assert (choice.side.us, choice.playbook) == (None, None)
    assert "neutral" in choice.notices[0]


def test_a_playbook_with_a_side_says_who_we_are():
    assert choose(SERVICES, None, "vendor").side.us.name == "Bolt Foods Ltd"
    assert choose(NO_CONDUCT, "Bolt", "customer").side.holders["vendor"].name == "Acme Foods, Inc."
    with pytest.raises(ClausewiseError, match="which party you are"):
        choose(NO_CONDUCT, None, "customer")


def test_the_other_sides_playbook_is_refused():
    with pytest.raises(ClausewiseError, match="is for the vendor"):
        choose(SERVICES, "Client", "vendor")
