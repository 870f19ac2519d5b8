"""Tell from a contract's opening words whether a trader's customer is a private person."""

import re
from collections.abc import Iterator
from typing import Literal

Certainty = Literal["stated", "likely", "possible"]

_OPENING_CHARS = 2000
_CUSTOMER = (
    "customer|client|buyer|purchaser|member|subscriber|student|patient|parent|guest|passenger"
    "|travell?er|hirer|borrower|resident"
)
_CUSTOMER_OF_A_BUILDER = "homeowner|householder|owner|employer"
_LETS = re.compile(r"\b(?:leases?|lets|rents|tenant|lessee|licensee)\b", re.IGNORECASE)
_ADDRESSEE = "you|to|prepared for"
_SUPPLIER = "seller|vendor|lender"
_HONORIFIC = r"(?:Mr|Mrs|Ms|Miss|Mx|Dr)\.? "
_NAME = rf"(?:Mr\.? (?:and|&) )?(?:{_HONORIFIC}[A-Z][\w.'’-]*|[A-Z][\w.'’-]* [A-Z][\w.'’-]*)"
_IS_A_PERSON = re.compile(rf"\b{_HONORIFIC}|\ban individual\b|\bresiding at\b")
_IN_BUSINESS = re.compile(
    r"\b(?:Ltd|Limited|Inc|LLC|LLP|L\.?P|plc|Corp\w*|Company|Co|Trust|Council"
    r"|GmbH|AG|AB|ApS|Oy|SAS?|SARL|[BN]V|Pty|Pte|[SBN]\.[AVLpr]|Holdings|Partners|Association"
    r"|University|Bank|Group|partnership|trading as|t/a|doing business as|d/?b/?a"
    r"|sole trader|proprietor|director|manager|on behalf of|place of business|offices?)\b",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"\S+@\S+|\b\d+\w? (?:[A-Z]\w+ ){1,2}(?:Street|Road|Lane|Avenue|Drive)\b")
_STATED = re.compile(
    r"[)”\"],? (?:who is |acting as |as )?a consumer(?=[.,;)]| (?:and|of \d+|who|within)\b)"
    r"|, a consumer(?=[,.]| \(| of \d)"
    rf"|\b(?:{_CUSTOMER}) (?:is|contracts as|is (?:acting|buying|dealing) as) a consumer[.,;]",
    re.IGNORECASE,
)
_SUPPOSED = re.compile(r"\b(?:if|where|unless|whether|not)\b[^.]*$", re.IGNORECASE)
_CHINESE_PERSON = re.compile(
    r"(?:[甲乙]方|买方|买受人|委托[人方]|客户|顾客|会员|学员|游客|旅游者)(?:[（(][^）)]{1,8}[）)])?"
    r"[）)]?[：:] ?[\u4e00-\u9fff]{2,3}(?:先生|女士|等.人)?(?![\u4e00-\u9fff])"
)
_CHINESE_TRADER = re.compile("公司|中心|学校|旅行社|[店馆院厂]")


def private_customer(text: str) -> Certainty | None:
    """A name with no "Mrs" or "an individual" is only `possible`, as it may be a firm's."""
    opening = text[:_OPENING_CHARS]
    if any(not _SUPPOSED.search(opening, 0, found.start()) for found in _STATED.finditer(opening)):
        return "stated"
    if _CHINESE_PERSON.search(opening):
        # Chinese parties are 甲方 and 乙方, which doesn't say who is the customer.
        return "possible" if _CHINESE_TRADER.search(opening[:200]) else None
    # Consumer law leaves out a sale or a loan between two private people.
    if any(map(_IS_A_PERSON.search, _people(opening, _SUPPLIER))):
        return None
    roles = _CUSTOMER if _LETS.search(opening) else f"{_CUSTOMER}|{_CUSTOMER_OF_A_BUILDER}"
    customers = list(_people(opening, roles))
    if any(map(_IS_A_PERSON.search, customers)):
        return "likely"
    # A letter to a firm is addressed to a person too.
    is_addressed = any(_people(opening, _ADDRESSEE)) or re.search(rf"\bDear {_HONORIFIC}", opening)
    return "possible" if customers or is_addressed else None


def _people(opening: str, roles: str) -> Iterator[str]:
    """The description of each party in one of these roles that shows no sign of a business."""
    labelled = rf"\b(?i:{roles})s?(?: name)?: *({_NAME}[^\n:]{{0,120}})"
    defined = (
        rf"(?:^|\b(?i:between|and|with|to):? |\(\d\) )({_NAME}[^()\n]{{0,160}})"
        rf"\((?:together,? )?(?:the )?[\"“]?(?:the )?(?i:{roles})s?[\"”),]"
    )
    for pattern in (labelled, defined):
        for description in re.findall(pattern, opening, re.MULTILINE):
            if not _IN_BUSINESS.search(_ADDRESS.sub("", description)):
                yield description
