"""The check against the law, with models that answer by a script."""

import json
from types import SimpleNamespace

import pytest

from assistant import Contract
from assistant.conflict.detector import ConflictDetector
from assistant.conflict.inference import Inference
from assistant.conflict.judge import Judge
from assistant.core.settings import Settings
from assistant.review.law_check import check_law
from assistant.review.law_choice import AppliedLaw, LawChoice
from retrievers.library import Library
from retrievers.passages import passages_of
from tests.serving.pairs import answer

EXCLUSION = "The Supplier has no liability of any kind to the Customer."
SAVING = "Nothing in this Agreement limits liability for death or personal injury from negligence."
NON_COMPETE = "The Employee shall not join a rival during the Restricted Period."


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("law"))


class Script:
    """Offers `rules` for each clause with `topic` in it. Infers by (premise, statement) cues."""

    def __init__(self, library, topic="", rules=(), entails=(), denies=(), chance=0.99):
        self.library = library
        self.recommender = self.inference = self
        self.detector = ConflictDetector(self)
        self.topic, self.rules = topic, rules
        self.entails, self.denies, self.chance = entails, denies, chance

    def match(self, clauses, packs, kinds):
        passages = {
            provision.cite(passage.rule): passage
            for pack in packs
            for provision in pack.provisions
            for passage in passages_of(provision)
        }
        matches = [
            SimpleNamespace(passage=passages[citation], score=0.9 - 0.1 * rank)
            for rank, citation in enumerate(self.rules)
        ]
        return [matches if self.topic in clause else [] for clause in clauses]

    def infer(self, pairs):
        def chance(cues, premise, statement):
            return self.chance * any(a in premise and b in statement for a, b in cues)

        return [Inference(chance(self.entails, *p), chance(self.denies, *p)) for p in pairs]


def check(text, pack, kinds, models, settings=None, **choice):
    law = AppliedLaw(pack=pack, reason="", mandatory_only=choice.pop("mandatory_only", False))
    judge = Judge(settings or Settings())
    contract = Contract.from_text(text)
    return check_law(contract, LawChoice([law], **choice), frozenset(kinds), models, judge)


def outcome(*arguments, **options):
    return [(finding.citation, finding.label) for finding in check(*arguments, **options)[0]]


def with_filler(first, last):
    filler = "The Supplier shall attend a meeting each month. " * 20
    return f"1. Liability. {first}\n\n2. Meetings. {filler}\n\n3. General. {last}\n"


def exclusions(library):
    return Script(
        library,
        "no liability",
        ["UCTA 1977 s. 2(1)", "UCTA 1977 s. 2(2)"],
        entails=[("no liability", "is not liable for")],
        denies=[("death or personal injury from", "")],
    )


@pytest.mark.parametrize(
    ("first", "last", "label"),
    [
        (EXCLUSION, "Notices are in writing.", "conflict"),
        (EXCLUSION, SAVING, None),
        (EXCLUSION, SAVING.replace("this Agreement", "clause 1"), None),
        (EXCLUSION, SAVING.replace("this Agreement", "clause 2"), "conflict"),
        (EXCLUSION, SAVING.replace("this Agreement", "this clause"), "conflict"),
        (f"Notwithstanding anything else, {EXCLUSION}", SAVING, "conflict"),
        (
            f"Subject to clause 3, {EXCLUSION}",
            "The Supplier answers for death or personal injury from negligence.",
            None,
        ),
    ],
)
def test_a_proviso_saves_only_the_clauses_and_the_subject_that_it_reaches(
    library, first, last, label
):
    ((finding,), _) = check(with_filler(first, last), "uk", {"commercial"}, exclusions(library))
    assert (finding.label, finding.verdict.rule.pinpoint) == ("conflict", "(1)" if label else "(2)")
    assert ("UCTA 1977 s. 2(2)" in finding.explanation) == bool(label)


def test_a_clause_at_odds_with_a_proviso_is_unsure(library):
    models = exclusions(library)
    models.rules = models.rules[:1]
    text = with_filler("The Supplier has no liability for death or personal injury.", SAVING)
    ((finding,), _) = check(text, "uk", {"commercial"}, models)
    assert finding.is_unsure and "the proviso in 3" in finding.explanation


def test_a_code_that_may_not_apply_gives_only_doubts(library):
    found = outcome(EXCLUSION, "uk", {"commercial"}, exclusions(library), doubts={"UCTA 1977": "?"})
    assert [label for _, label in found] == ["unsure"]


@pytest.mark.parametrize(
    ("loss", "chance", "labels"),
    [
        ("loss from its own fraud", 0.99, ["conflict"]),
        ("indirect loss", 0.99, ["unsure"]),
        ("indirect loss", 0.52, []),
        ("indirect loss, except for its own fraud", 0.52, []),
    ],
)
def test_a_clause_without_the_hallmark_of_a_breach_is_judged_more_mildly(
    library, loss, chance, labels
):
    cue = "not liable", "violations of law"
    models = Script(library, "liable", ["Cal. Civ. Code § 1668"], entails=[cue], chance=chance)
    found = outcome(f"The Supplier is not liable for {loss}.", "us-ca", {"commercial"}, models)
    assert [label for _, label in found] == labels


@pytest.mark.parametrize(("kind", "count"), [("franchise", 1), ("services", 0)])
def test_franchise_law_governs_only_franchises(library, kind, count):
    rules, cue = ["Cal. Bus. & Prof. Code § 20020"], ("any time", "without cause")
    models = Script(library, "terminate", rules, entails=[cue])
    text = "The Company may terminate at any time."
    assert len(outcome(text, "us-ca", {"commercial", kind}, models)) == count


@pytest.mark.parametrize(("state", "count"), [("Delaware", 1), ("California", 0)])
def test_a_forum_is_explained_as_being_in_another_state(library, state, count):
    cue = "a state other than California", "must be heard"
    models = Script(library, "lawsuit", ["Cal. Lab. Code § 925(a)(1)"], entails=[cue])
    text = f"Any lawsuit is to be filed in {state}."
    found = outcome(text, "us-ca", {"employment"}, models)
    assert [label for _, label in found] == ["conflict"] * count


@pytest.mark.parametrize(("loss", "labels"), [("consequential", ["departs"]), ("late", [])])
def test_a_default_rule_is_decided_by_its_hallmark(library, loss, labels):
    cue = "not liable", "consequential"
    models = Script(library, "liable", ["UCC § 2-715"], entails=[cue], chance=0.82)
    found = outcome(f"Ash is not liable for {loss} charges.", "us-ucc", {"sale-of-goods"}, models)
    assert [label for _, label in found] == labels


def test_a_loan_in_sums_is_judged_though_no_rule_was_matched_with_it(library):
    text = "甲方向乙方出借人民币两万元。\n\n乙方应于三个月后归还本息两万四千元。"
    (finding,), _ = check(text, "cn", {"loan"}, Script(library))
    assert finding.label == "conflict" and "80.0 percent a year" in finding.explanation
    assert finding.provision.code == "民间借贷规定" and "第680条" in finding.explanation


@pytest.mark.parametrize(("chance", "count"), [(0.99, 3), (0.52, 1)])
def test_doubts_about_the_items_of_one_list_are_one_finding(library, chance, count):
    models = exclusions(library)
    models.rules, models.chance = models.rules[1:], chance
    text = "1. The Supplier has no liability for:\n\n(a) harm to stock; or\n\n(b) harm to vans."
    assert len(outcome(text, "uk", {"commercial"}, models)) == count


def test_each_way_of_breaking_a_rule_is_a_finding_that_quotes_all_its_sentences(library):
    arbitration = "You must refer every claim to an arbitrator."
    courts = "You may bring a claim only in the courts of Texas. Any claim in Texas courts stays."
    cues = [("arbitrator", "to arbitration"), ("Texas", "foreign court")]
    models = Script(library, "claim", ["CRA 2015 Sch 2 para 20"], entails=cues)
    text = f"1. Disputes. {arbitration} {courts} We will write to you.\n\n2. Price. It is fixed."
    findings, _ = check(text, "uk", {"consumer"}, models)
    assert sorted(finding.quote.text for finding in findings) == [courts, arbitration]


def test_a_breach_that_is_repeated_further_on_is_not_hidden(library):
    said = ["You must take a claim to an arbitrator.", "An arbitrator alone hears each claim."]
    cues = [("arbitrator", "to arbitration")]
    models = Script(library, "claim", ["CRA 2015 Sch 2 para 20"], entails=cues)
    text = f"1. Disputes. {said[0]} We will write to you. {said[1]}\n\n2. Price. It is fixed."
    findings, _ = check(text, "uk", {"consumer"}, models)
    assert [finding.quote.text for finding in findings] == said


def test_a_grave_long_shot_is_tried_however_many_pairs_there_are(library, monkeypatch):
    monkeypatch.setattr("assistant.review.law_pairs._PAIRS_WITH_LONG_SHOTS", 0)
    monkeypatch.setattr("assistant.review.law_pairs.RELEVANT", 1)
    rules = ["CRA 2015 s. 65", "CRA 2015 Sch 2 para 2"]
    models = Script(library, "answer", rules, entails=[("answer", "not liable")])
    text = "We do not answer for any injury at the gym."
    assert outcome(text, "uk", {"consumer"}, models) == [("CRA 2015 s. 65", "conflict")]


def non_competes(library, chance=0.99):
    rules = [f"Cal. Bus. & Prof. Code § {n}" for n in ("16600.1", "16600.5", "16600(b)")]
    cue = "(two years after leaving)", "may not work for a competitor"
    return Script(library, "rival", rules, entails=[cue], chance=chance)


def employment(period):
    return with_filler(NON_COMPETE, f'"Restricted Period" means {period}.')


def test_a_definition_decides_and_one_problem_is_one_finding(library):
    models = non_competes(library)
    assert outcome(employment("the employment"), "us-ca", {"employment"}, models) == []
    ((finding,), _) = check(employment("two years after leaving"), "us-ca", {"employment"}, models)
    assert (finding.provision.number, finding.quote.text[-18:]) == ("16600", NON_COMPETE[-18:])
    assert "16600.1" in finding.explanation and "16600.5" in finding.explanation


def test_the_judge_gets_a_doubtful_clause_as_written_with_its_definitions(library, serve):
    server = serve(answer(words="shall not join a rival"))
    text, settings = (
        employment("two years after leaving"),
        Settings(llm_url=server.url, llm_model="m"),
    )
    ((finding,), _) = check(text, "us-ca", {"employment"}, non_competes(library, 0.52), settings)
    assert (finding.label, finding.verdict.decided_by) == ("conflict", "llm")
    material = json.loads(server.sent()[0]["messages"][1]["content"])
    assert material["clause"].endswith(NON_COMPETE)
    assert "two years after leaving" in material["context"][0]


def test_past_the_budget_only_default_rules_go_unchecked_and_they_are_named(library, monkeypatch):
    monkeypatch.setattr("assistant.review.law_pairs.PAIRS_A_CONTRACT", 3)
    text = "\n\n".join(f"{n}. {EXCLUSION}" for n in (1, 2, 3, 4))
    models = exclusions(library)
    models.rules = ["SGA 1979 s. 31", "UCTA 1977 s. 2(1)"]
    findings, (notice,) = check(text, "uk", {"sale-of-goods"}, models)
    assert [finding.quote.section for finding in findings] == ["1", "2", "3", "4"]
    assert notice.endswith("1; 2; 3; 4.")


@pytest.mark.parametrize(("overriding", "found"), [(False, ["departs"]), (True, [])])
def test_law_that_applies_despite_the_chosen_one_brings_no_default_rule(library, overriding, found):
    models = Script(library, "parts", ["SGA 1979 s. 31"], entails=[("parts", "may deliver")])
    text = "The Seller may send the order in parts."
    findings = outcome(text, "uk", {"sale-of-goods"}, models, mandatory_only=overriding)
    assert [label for _, label in findings] == found


DUTIES = {
    "(3) (subject matter and duration)": "The processing lasts for as long as the services do.",
    "(3) (nature and purpose)": "Elm processes the data to provide a booking system.",
    "(3) (data and data subjects)": "It is the names and addresses of Oak's patients.",
    "(3)(a)": "Elm shall act only on Oak's documented instructions.",
    "(3)(b)": "Elm shall bind its staff to confidentiality.",
    "(3)(c)": "Elm shall keep up suitable technical and organisational measures.",
    "(3)(e)": "Elm shall help Oak to answer data subjects' requests.",
    "(3)(f)": "Elm shall assist Oak with impact assessments.",
    "(3)(g)": "When the services end, Elm shall delete or return the data.",
    "(3)(h)": "Oak may audit Elm.",
    "(3)(h) (information)": "Elm shall give the information needed to demonstrate compliance.",
    "(3) (unlawful instructions)": "Elm shall tell Oak if an instruction seems unlawful.",
    "(4)": "Elm shall impose the same obligations on each sub-processor.",
}
ROLES = "Oak is the controller and Elm is the processor. The controller may veto a sub-processor."


def missing(library, text, pack="eu-gdpr", kind="data-processing", **script):
    findings, _ = check(text, pack, {kind}, Script(library, **script))
    assert all(finding.quote is None for finding in findings)
    return {finding.verdict.rule.pinpoint: finding.label for finding in findings}


@pytest.mark.parametrize("dropped", [None, *DUTIES])
def test_each_duty_of_article_28_is_missed_when_it_is_absent(library, dropped):
    text = "\n\n".join([ROLES, *(duty for name, duty in DUTIES.items() if name != dropped)])
    assert missing(library, text) == ({dropped: "conflict"} if dropped else {})


def test_a_term_that_may_be_elsewhere_or_in_other_words_is_unsure(library):
    elsewhere = f"{ROLES} The Data Processing Addendum is incorporated by reference."
    assert set(missing(library, elsewhere).values()) == {"unsure"}
    reworded = f"{ROLES} The controller may visit and look the processor's books over."
    assert missing(library, reworded, entails=[("look the", "audits")])["(3)(h)"] == "unsure"
    assert missing(library, reworded)["(3)(h)"] == "conflict"
    matched = missing(library, reworded, topic="look the", rules=["GDPR Art. 28(3)(h)"])
    assert (matched["(3)(h)"], matched["(3)(g)"]) == ("unsure", "conflict")


def test_article_28_asks_nothing_of_two_controllers(library):
    text = "The parties are independent controllers, and neither is the processor of the other."
    assert missing(library, text) == {}


@pytest.mark.parametrize(
    ("title", "lacking"), [("劳动合同书", ["第1款第7项"]), ("竞业限制协议", [])]
)
def test_a_chinese_labour_contract_must_provide_for_social_insurance(library, title, lacking):
    text = (
        f"{title}\n\n一、合同期限为三年。\n\n二、乙方担任会计，工作地点为成都。\n\n"
        "三、实行标准工时制，月工资八千元。\n\n四、甲方提供劳动保护。"
    )
    assert list(missing(library, text, "cn", "employment")) == lacking
