"""The packs' signs of required terms: plain wordings show them, and near neighbours do not."""

import pytest

from assistant import Contract
from assistant.review.required_terms import RequiredTerms
from retrievers.library import Library
from retrievers.passages import passages_of

ROLES = "We are your processor."
GDPR_WORDINGS = [
    ("(3) (subject matter and duration)", "We host it from the day you join to the day you go."),
    ("(3) (nature and purpose)", "We use the data to count stamps and issue rewards."),
    ("(3) (data and data subjects)", "We hold each shopper's mobile number and birthday."),
    ("(3) (controller's rights and duties)", "The Authority shall issue the privacy notices."),
    ("(3)(a)", "We only do with the data what you tell us to in writing."),
    ("(3)(a)", "The Agent is bound by the Principal's documented directions."),
    ("(3)(b)", "Everyone on our team has promised to keep it secret."),
    ("(3)(b)", "Personnel: NDA signed before access."),
    ("(3)(c)", "We keep your data safe in ways that match the risk."),
    ("(3)(d)", "You agree that we can bring in the companies on our list."),
    ("(3)(e)", "We'll help you to answer people who exercise their data protection rights."),
    ("(3)(e)", "We will help you respond when a diner asks for a copy of their data."),
    ("(3)(f)", "We'll give you a hand with reporting a leak."),
    ("(3)(g)", "When you leave, we hand your data back or wipe it."),
    ("(3)(h)", "You can come and check how we handle your data."),
    ("(3)(h) (information)", "We will show you any paperwork you need to be sure that we comply."),
    ("(3) (unlawful instructions)", "If what you've asked is against the law, we'll say so."),
    ("(4)", "Each of those companies signs up to the same promises."),
]
GDPR_NEIGHBOURS = [
    ("(3) (subject matter and duration)", "Nobody has access until they have been trained."),
    ("(3) (nature and purpose)", "The controller determines the purposes of the processing."),
    ("(3) (data and data subjects)", "We process personal data about your customers."),
    ("(3)(a)", "We will tell you if an instruction is unlawful."),
    ("(3)(b)", "The fees are confidential."),
    ("(3)(c)", "We will tell you of any security incident."),
    ("(3)(e)", "On request we will help with your impact assessment."),
    ("(3)(f)", "We will tell you of any breach."),
    ("(3)(g)", "You can delete data from the dashboard."),
    ("(3)(h)", "We check our backups every week."),
    ("(3)(h) (information)", "Given the information we hold, we will help with your obligations."),
    ("(3) (unlawful instructions)", "We follow your instructions unless the law forbids it."),
    ("(4)", "No sub-processor shall be appointed until you have approved it."),
]


@pytest.fixture(scope="module")
def lacks(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("law"))

    def lacks(text, pinpoint, pack="eu-gdpr"):
        passages = [p for each in library.pack(pack).provisions for p in passages_of(each)]
        due = [p for p in passages if p.rule and p.rule.requires and p.rule.pinpoint == pinpoint]
        assert due
        return bool(RequiredTerms(Contract.from_text(text), due))

    return lacks


@pytest.mark.parametrize(("pinpoint", "wording"), GDPR_WORDINGS)
def test_a_term_of_article_28_is_seen_in_plain_words(lacks, pinpoint, wording):
    assert lacks(ROLES, pinpoint)
    assert not lacks(f"{ROLES}\n\n{wording}", pinpoint)


@pytest.mark.parametrize(("pinpoint", "wording"), GDPR_NEIGHBOURS)
def test_a_sentence_on_a_nearby_subject_does_not_supply_the_term(lacks, pinpoint, wording):
    assert lacks(f"{ROLES}\n\n{wording}", pinpoint)


@pytest.mark.parametrize(
    ("roles", "is_due"),
    [
        ("Controller: Oak NV. Processor: Elm BV.", True),
        ("Oak appoints Elm as its processor.", True),
        ("We process the list on your behalf.", True),
        ("We process refunds on your behalf.", False),
        ("We are independent controllers, and we are not your processor.", False),
    ],
)
def test_the_terms_are_due_only_from_a_processor(lacks, roles, is_due):
    assert lacks(roles, "(3)(h)") == is_due


@pytest.mark.parametrize(
    ("pinpoint", "wording"),
    [
        ("第1款第3项", "本合同为期三年。"),
        ("第1款第4项", "乙方担任会计，在成都分公司上班。"),
        ("第1款第5项", "乙方每周工作五天。"),
        ("第1款第7项", "甲方为乙方办理养老、医疗、失业、工伤和生育保险。"),
        ("第1款第8项", "甲方提供符合安全生产要求的工作条件。"),
    ],
)
def test_a_term_of_a_labour_contract_is_seen_in_other_words(lacks, pinpoint, wording):
    assert lacks("劳动合同书", pinpoint, "cn")
    assert not lacks(f"劳动合同书\n\n{wording}", pinpoint, "cn")
