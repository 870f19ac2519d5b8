"""Choose the packs that a contract is judged under, and name the law that we have none for."""

import re
from collections.abc import Sequence

from assistant.contract.contract import Contract
from assistant.core.places import Place, place_named
from assistant.extraction.clauses import Clause
from assistant.review.connections import Connections, only
from assistant.review.kinds import WITH_AN_INDIVIDUAL
from assistant.review.law_choice import AppliedLaw, LawChoice
from assistant.review.sales_law import apply_sales_law
from retrievers.provisions import ContractKind

__all__ = ["AppliedLaw", "LawChoice", "choose_law"]

_MAINLAND_STATUTE = re.compile("《(?:中华人民共和国[^》]{2,20}法典?|民法典)》")
_LICENSED_LENDER = re.compile(
    r"(?:贷款|出借)(?:[人方行]|单位)[^\n，。；：:]{0,6}[：:](?:(?!开户|账)[^\n，。；]){0,25}"
    r"(?:银行|信用社|消费金融|汽车金融|小额贷款)"
)
_UK_GDPR = re.compile(
    r"\b(?:UK|U\.K\.|United Kingdom(?:['’]s)?)[ -](?:GDPR|General Data Protection Regulation)"
)
_ACT_OF_2018 = "Data Protection Act 2018"
"""The UK's, unless the contract is Irish: Ireland has one of the same name."""
_GDPR = re.compile(r"\bGDPR\b|General Data Protection Regulation|2016/679|通用数据保护条例")
_OTHER_DATA_LAW = re.compile(r"\b(?:CCPA|CPRA|HIPAA|PIPEDA|PIPL|LGPD|PDPA|POPIA)\b|个人信息保护法")
_CCPA_IN_FULL = re.compile(r"California (?:Consumer Privacy|Privacy Rights) Act")
_NOT_IN_THE_PACK: dict[tuple[str, ContractKind], str] = {
    ("uk", "employment"): "employment law",
    ("uk", "lease"): "the law of landlord and tenant",
    ("uk", "loan"): "the law of lending and consumer credit",
    ("cn", "consumer"): "the Consumer Protection Law (消费者权益保护法)",
    ("us-ca", "loan"): "the law of usury",
}


def choose_law(
    contract: Contract, clauses: Sequence[Clause], kinds: frozenset[ContractKind]
) -> LawChoice:
    ties, choice = Connections(contract, clauses), LawChoice()
    law, reason = _governing(ties, kinds)
    if law is None:
        choice.notices.append(
            "The governing law could not be told from the contract, so none was assumed. "
            "Name a pack to check it against."
        )
    elif pack := _pack_of(law):
        choice.apply(pack, reason)
    else:
        choice.lacks(reason)
    if "commercial" in kinds:
        _doubt_uk_law_between_strangers(choice, ties)
    if "loan" in kinds and _LICENSED_LENDER.search(contract.text):
        choice.doubts["民间借贷规定"] = (
            "The lender seems to be a licensed financial institution, which by Article 1 these "
            "provisions do not govern."
        )
    if "sale-of-goods" in kinds:
        apply_sales_law(choice, ties, law, to_consumer="consumer" in kinds)
    if not kinds.isdisjoint(WITH_AN_INDIVIDUAL):
        _apply_protective_law(choice, ties, law, kinds)
    if "data-processing" in kinds or not kinds.isdisjoint(WITH_AN_INDIVIDUAL):
        _apply_data_law(choice, ties, law, kinds)
    _name_the_rest(choice, ties, kinds)
    return choice


def _governing(ties: Connections, kinds: frozenset[ContractKind]) -> tuple[Place | None, str]:
    if ties.chosen:
        return ties.chosen[0], f"the contract chooses the law of {ties.chosen[0].name}"
    with_individual = not kinds.isdisjoint({"employment", "residential-lease"})
    signs = [(only(ties.individual) if with_individual else None, "the work or the home is in")]
    if not ties.leaves_the_place_open:
        signs += [
            (ties.court, "disputes go to a forum in"),
            (only(ties.parties) if len(ties.parties) > 1 else None, "the parties are in"),
            (_by_statutes(ties), "it relies on statutes of"),
            (ties.currency, "payment is in the currency of"),
            (ties.seat, "disputes go to arbitration in"),
            _by_language(ties),
        ]
    for place, sign in signs:
        if place:
            return place, f"no law is named, and {sign} {place.name}"
    return None, ""


def _by_statutes(ties: Connections) -> Place | None:
    return place_named("China") if _MAINLAND_STATUTE.search(ties.contract.text) else None


def _by_language(ties: Connections) -> tuple[Place | None, str]:
    """Most Chinese contracts choose no law, since a domestic contract can't."""
    if ties.contract.language != "zh":
        return only(ties.mentions), "the only place that it mentions is"
    mainland = place_named("China")
    # Goods shipped by way of Hong Kong don't take a mainland contract there.
    for place, _ in ties.mentions.most_common(1):
        if place.region == "beside_china":
            return place, "it is in Chinese and points to"
    return mainland, "it is in Chinese, which points to mainland"


def _doubt_uk_law_between_strangers(choice: LawChoice, ties: Connections) -> None:
    """Parties from elsewhere often choose English law, and its statutory controls stay at home."""
    if len(ties.parties) > 1 and all(p.region != "united_kingdom" for p in ties.parties):
        for code, section in (("UCTA 1977", "27(1)"), ("LPA 1998", "12(1)")):
            choice.doubts[code] = (
                f"No party seems to be in the UK, and by section {section} the Act may not apply "
                "where UK law governs only because the parties chose it."
            )


def _apply_protective_law(
    choice: LawChoice, ties: Connections, law: Place | None, kinds: frozenset[ContractKind]
) -> None:
    """An employee, tenant or consumer keeps the protection of the place where they are."""
    is_placed = "consumer" not in kinds and bool(ties.individual)
    places = ties.individual if is_placed else [*ties.mentions, *filter(None, [ties.currency])]
    for place in places:
        pack = _pack_of(place)
        tie = "the work or the home is in" if is_placed else "it points to"
        protects = {
            "us-ca": True,
            "uk": "employment" not in kinds,
            "cn": is_placed and "employment" in kinds,
        }
        if pack and protects[pack]:
            reason = f"{tie} {place.name}, whose protections apply there whatever law is chosen"
            choice.apply(pack, reason, mandatory_only=True)
        elif is_placed and place == only(places) and law and not only([law, place]):
            choice.lacks(f"{tie} {place.name}, whose protections may apply there")


def _apply_data_law(
    choice: LawChoice, ties: Connections, law: Place | None, kinds: frozenset[ContractKind]
) -> None:
    text = " ".join(ties.sentences)
    is_processing = "data-processing" in kinds
    places = filter(None, [law, *ties.parties, *ties.individual])
    in_europe = next((p for p in places if p.region == "european_economic_area"), None)
    others = {*_OTHER_DATA_LAW.findall(_CCPA_IN_FULL.sub("CCPA", text))}
    if _UK_GDPR.search(text) or (_ACT_OF_2018 in text and law != place_named("Ireland")):
        others.add("UK GDPR")
    if _GDPR.search(_UK_GDPR.sub(" ", text)):
        choice.apply("eu-gdpr", "it concerns personal data and refers to the GDPR")
    elif in_europe:
        choice.apply("eu-gdpr", f"it concerns personal data and is tied to {in_europe.name}")
    elif is_processing and not others and ties.contract.language == "en":
        choice.apply("eu-gdpr", "it has data processing terms and names no other data law")
    if is_processing:
        if others & {"CCPA", "CPRA"}:
            choice.apply("us-ca", "it has data processing terms under the CCPA", True)
        if unchecked := sorted(others - {"CCPA", "CPRA"}):
            choice.lacks(f"the contract refers to {' and '.join(unchecked)}")


def _name_the_rest(choice: LawChoice, ties: Connections, kinds: frozenset[ContractKind]) -> None:
    packs = {law.pack for law in choice.applied}
    if others := [place.name for place in ties.chosen[1:] if _pack_of(place) not in packs]:
        choice.notices.append(
            f"For some parts or cases the contract chooses the law of {', '.join(others)}. "
            "Its terms were not checked against that law."
        )
    for (pack, kind), subject in _NOT_IN_THE_PACK.items():
        if pack in packs and kind in kinds:
            choice.notices.append(f"The {pack} pack leaves out {subject}, so that was not checked.")


def _pack_of(place: Place) -> str | None:
    if place.region == "united_kingdom":
        return "uk"
    return {"California": "us-ca", "China": "cn"}.get(place.name)
