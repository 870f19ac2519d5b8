"""Which law a sale of goods falls under: the CISG, the UCC, or neither."""

import re

from assistant.core.places import Place
from assistant.review.connections import Connections
from assistant.review.law_choice import LawChoice

# Of the countries in places.yaml.
_CONTRACTING_STATES = re.split(
    r",\s+",
    """Argentina, Australia, Austria, Belgium, Brazil, Bulgaria, Canada, Chile, China, Colombia,
    Croatia, Cyprus, Czech Republic, Denmark, Egypt, Estonia, Finland, France, Germany, Greece,
    Hungary, Iceland, Israel, Italy, Japan, Korea, Latvia, Liechtenstein, Lithuania, Luxembourg,
    Mexico, Netherlands, New Zealand, Norway, Peru, Poland, Portugal, Romania, Russia, Serbia,
    Singapore, Slovakia, Slovenia, Spain, Sweden, Switzerland, Turkey, Ukraine, United States,
    Uruguay, Vietnam""",
)
_NOT_BY_CHOICE_OF_LAW = {"China", "Singapore", "Slovakia", "United States"}
"""Article 95: their law brings the Convention in only if both parties are in contracting states."""
_NORDIC = {"Denmark", "Finland", "Iceland", "Norway", "Sweden"}
"""Article 94: it does not apply between them."""
_UNSETTLED = {"Hong Kong", "Macao", "Taiwan", "Saudi Arabia"}

_CISG = (
    r"(?:\bCISG\b|(?:International Sales?|Convention\b.{1,40}\bSales?) of Goods"
    r"|Vienna (?:Sales )?Convention|货物(?:销售|买卖)合同公约)"
)
_NAMES_CISG = re.compile(_CISG, re.IGNORECASE)
_EXCLUDES = re.compile(
    r"\b(?:not|nor|neither|no|exclu\w+|except\w*|waiv\w+|inapplicable|disclaim\w*|without|opt"
    r"|reject\w*|(?:other|rather) than|instead of|in lieu of|disappl\w+|renounc\w+|never|nothing"
    r"|none|notwithstanding|regardless|irrespective|supersed\w+|overrid\w+)\b"
    r"|不适用|不受|排除|除外",
    re.IGNORECASE,
)
_ADOPTS_CISG = re.compile(
    r"governed by the (?:CISG|(?:U\.?N\.?|United Nations|Vienna) )"
    rf"|{_CISG}[^,;]{{0,30}}?(?<!not) (?:applies|governs|(?:shall|will) (?:apply|govern))\b",
    re.IGNORECASE,
)
# "Matters not settled here are governed by the CISG" denies nothing.
_DENIES = re.compile(
    r"\b(?:neither|nor|no|none|nothing|never|rather than|instead of"
    r"|not(?! (?:\w+ly |otherwise )?(?:settled|covered|provided|dealt|regulated|addressed)))\b",
    re.IGNORECASE,
)
_NEXT_CLAUSE = re.compile(r";|, (?:and|but) ")
_NAMES_UCC = re.compile(r"\bU\.?C\.?C\b|(?i:Commercial Code)")


def apply_sales_law(
    choice: LawChoice, ties: Connections, law: Place | None, to_consumer: bool
) -> None:
    # Article 2(a): the Convention leaves out goods bought for personal use.
    if not to_consumer and (reason := _why_the_cisg_governs(choice, ties, law)):
        choice.apply("cisg", reason)
    # Louisiana alone has not enacted Article 2.
    elif law and law.country == "United States" and law.name != "Louisiana":
        choice.apply("us-ucc", f"it is a sale of goods under the law of {law.name}")
    elif law is None and {place.country for place in ties.parties} == {"United States"}:
        choice.apply("us-ucc", "it is a sale of goods, and its parties are in the United States")
    if len({place.country for place in ties.parties}) > 1:
        choice.doubts["UCTA 1977"] = (
            "The parties are in different countries, and by section 26 the Act's limits do not "
            "apply to an international supply contract."
        )


def _adopts_cisg(sentence: str) -> bool:
    if adopts := _ADOPTS_CISG.search(sentence):
        return not _DENIES.search(_NEXT_CLAUSE.split(sentence[: adopts.start()])[-1])
    return not _EXCLUDES.search(sentence)


def _why_the_cisg_governs(choice: LawChoice, ties: Connections, law: Place | None) -> str | None:
    if named := list(filter(_NAMES_CISG.search, ties.sentences)):
        return "the contract adopts the CISG" if all(map(_adopts_cisg, named)) else None
    # Choosing a contracting state's law is no exclusion, as the Convention is part of that law.
    # Choosing another state's law is one (Article 6), and so is choosing the UCC by name.
    if ties.chosen and ties.chosen[0].country not in {*_CONTRACTING_STATES, *_UNSETTLED}:
        return None
    if any(map(_NAMES_UCC.search, ties.choosing)):
        return None
    countries = {place.country for place in ties.parties}
    if len(ties.parties) > 1 and (len(countries) == 1 or countries <= _NORDIC):
        return None
    if len(countries) > 1 and countries.isdisjoint(_UNSETTLED):
        between = f"it is a sale between parties in {' and '.join(sorted(countries))}"
        if countries.issubset(_CONTRACTING_STATES):
            return f"{between}, which are contracting states, and it does not exclude the CISG"
        if law and law.country in set(_CONTRACTING_STATES) - _NOT_BY_CHOICE_OF_LAW:
            return f"{between} under a contracting state's law, and it does not exclude the CISG"
    elif len(countries | {place.country for place in ties.mentions}) > 1:
        choice.notices.append(
            "This sale mentions more than one country and does not exclude the CISG. If the "
            "parties are in different contracting states, it governs: name the cisg pack to check."
        )
    return None
