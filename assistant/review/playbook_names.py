"""Fill a rule's <customer> and <them>: with plain roles for a model, real names for a redline."""

import re
from functools import cached_property

from assistant.contract.characters import HAN_CHARACTER
from assistant.extraction.effects import Act, acts
from assistant.extraction.party import PRONOUNS, Party, case_flags, mention_pattern, role_words
from assistant.review.playbook import Stance
from assistant.review.sides import OPPOSITES, Side

# A small model loses track of who "HPS" is, and knows what a customer is.
_STAND_INS = {
    "customer": Party(aliases=("Customer", "客户")),
    "vendor": Party(aliases=("Provider", "服务商")),
    "discloser": Party(aliases=("Discloser", "披露方")),
    "recipient": Party(aliases=("Recipient", "接收方")),
    "us": Party(aliases=("Company", "甲方")),
    "them": Party(aliases=("Counterparty", "乙方")),
}
_SAMPLE = 30_000
"""So many characters show whether a contract says "the Customer" or "Customer"."""
_HATS = {"discloser": "the disclosing party", "recipient": "the receiving party"}
_SLOT = re.compile(r"(?:\b[Tt]he )?<(\w+)>(['’]s)?(?=( (?:shall|may|will|must|should|can)\b)?)")
_NEITHER = re.compile(r"\b(?:neither|no) party(?: hereto)? (shall|will|may|is)\b", re.IGNORECASE)
_EITHER = re.compile(r"\b(?:each|either)(?: party| of the parties)(?: hereto)?\b", re.IGNORECASE)
_THE_OTHER = re.compile(r"\bthe other party\b", re.IGNORECASE)


class Names:
    """The parties as one rule sees them, where `stance` is what we are for that rule."""

    def __init__(self, side: Side, stance: Stance | None, text: str) -> None:
        self._text = text
        self._roles = {"us": stance or "us", "them": OPPOSITES[stance] if stance else "them"}
        self._holders: dict[str, Party] = dict(side.holders.items())
        pair = (side.us, side.them) if side.us else map(self._holders.get, self._roles.values())
        self._parties = {
            role: party for role, party in zip(self._roles.values(), pair, strict=True) if party
        }
        self._stand_ins = [_STAND_INS[role] for role in self._roles.values()]

    def statement(self, template: str) -> str:
        in_chinese = bool(HAN_CHARACTER.search(template))

        def fill(slot: re.Match[str]) -> str:
            name = _STAND_INS[self._role(slot[1])].aliases[in_chinese]
            return name if in_chinese else f"the {name}" + ("'s" if slot[2] else "")

        return _capitalised(_SLOT.sub(fill, template))

    def clause(self, words: str) -> str:
        """The clause with the same names as the statements."""
        roles = list(self._mentions)
        for role in self._parties.keys() & {"customer", "vendor"}:
            # To a reseller, "Customer" is somebody else.
            name = _STAND_INS[role].aliases[0]
            if not re.fullmatch(self._mentions[role], name):
                words = re.sub(rf"\b{name}(?=s?\b(?! [A-Z]))", f"third-party {name.lower()}", words)

        def rename(mention: re.Match[str]) -> str:
            english, chinese = _STAND_INS[roles[(mention.lastindex or 1) - 1]].aliases
            word = mention[0].lower()
            if any(word in forms for forms in PRONOUNS.values()):
                return f"the {english}" + ("'s" if word in ("our", "your") else "")
            return chinese if HAN_CHARACTER.search(word) else english

        pattern = "|".join(f"({mentions})" for mentions in self._mentions.values())
        return re.sub(pattern, rename, words, flags=case_flags(words)) if pattern else words

    def applied_to(self, clause: str, statement: str) -> str:
        """A mutual clause as it bears on the statement's subject: "Either party" becomes it."""
        wanted = self._first_act(statement)
        if wanted is None or wanted.party is None:
            return clause
        subject = wanted.party.aliases[0]
        (other,) = (party.aliases[0] for party in self._stand_ins if party != wanted.party)
        words, count = _NEITHER.subn(rf"{subject} \1 not", clause)
        words, more = _EITHER.subn(subject, words)
        return _THE_OTHER.sub(other, words) if count + more else clause

    def wording(self, template: str) -> str:
        """With the contract's own names, and the article or pronoun that each takes."""

        def fill(slot: re.Match[str]) -> str:
            name = self._own_name(self._role(slot[1]))
            if name in PRONOUNS:
                return PRONOUNS[name][2 if slot[2] else 0 if slot[3] else 1]
            return name + (slot[2] or "")

        filled = _SLOT.sub(fill, template)
        # Not names: "eBay" keeps its spelling at the start of a sentence.
        return re.sub(r"(?:^|(?<=[a-z]\. ))(the|we|you|our|your)\b", lambda m: m[0].title(), filled)

    def could_say(self, clause: str, statement: str) -> bool:
        """False where the clause gives the statement's right or duty to the other party only."""
        wanted, found = self._first_act(statement), self._acts(clause)
        if wanted is None or not found:
            return True
        # The customer's grant of a right is the vendor's having it.
        return any(a.party in (None, wanted.party) or a.is_duty != wanted.is_duty for a in found)

    def could_deny(self, clause: str, statement: str) -> bool:
        """The vendor's liability being unlimited does not deny that the customer's is capped."""
        wanted = self._first_act(statement)
        return wanted is None or any(
            act.party in (None, wanted.party) and act.is_duty != wanted.is_duty
            for act in self._acts(clause)
        )

    def _acts(self, clause: str) -> list[Act]:
        return list(acts(clause, self._stand_ins))

    def _first_act(self, statement: str) -> Act | None:
        return next((act for act in self._acts(statement) if act.party), None)

    def _role(self, placeholder: str) -> str:
        return self._roles.get(placeholder, placeholder)

    @cached_property
    def _mentions(self) -> dict[str, str]:
        mentions = {}
        for role in self._roles.values():
            forms = [mention_pattern(self._parties[role])] if role in self._parties else []
            if role in _HATS:
                forms.append(_hat_pattern(role))
            if forms:
                mentions[role] = "|".join(forms)
        return mentions

    def _own_name(self, role: str) -> str:
        party = self._holders.get(role) or self._parties.get(role)
        # In a mutual agreement, wording for the recipient binds whichever party receives.
        if role in _HATS and role not in self._holders:
            party = None
        if party:
            name = party.aliases[0] if party.aliases else party.label
        elif role in _HATS and (hat := re.search(_hat_pattern(role), self._text)):
            name = hat[0]
        else:
            return _HATS.get(role, "the other party" if role == "them" else f"the {role}")
        articles = re.compile(rf'(\b[Tt]he "?)?\b{re.escape(name)}\b').findall(
            self._text, 0, _SAMPLE
        )
        return f"the {name}" if 2 * sum(map(bool, articles)) > len(articles) else name


def has_names_for(placeholders: set[str], stance: Stance | None) -> bool:
    """Whether a rule can be told who its <customer> or <recipient> is."""
    known = {"us", "them", *_HATS, *((stance, OPPOSITES[stance]) if stance else ())}
    return placeholders <= known


def _hat_pattern(role: str) -> str:
    words = [word for word, held in role_words().items() if held == role and word.isascii()]
    return rf"\b(?i:{'|'.join(words)})\b"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
