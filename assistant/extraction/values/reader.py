"""Read each type of clause for its value, with the rest of the contract to hand."""

import re
from collections.abc import Callable
from functools import cached_property

from assistant.contract.characters import one_line, plain
from assistant.contract.contract import Contract
from assistant.contract.parts import Span
from assistant.core.places import chosen_place
from assistant.extraction.parties import find_parties
from assistant.extraction.party import Party
from assistant.extraction.values import periods
from assistant.extraction.values.dates import WrittenDate, find_dates
from assistant.extraction.values.own_dates import OwnDates, own_term
from assistant.extraction.values.party_labels import party_label
from assistant.extraction.values.sums import fixed_sum
from assistant.extraction.values.term import end_of_term, ends_something, start_date

_STRAIGHT = str.maketrans("“”", '""')
DATE_TYPES = ("Agreement Date", "Effective Date", "Expiration Date")


def _place(text: str) -> str | None:
    place = chosen_place(text)
    return place.name if place else None


_FROM_ITS_OWN_WORDS: dict[str, Callable[[str], object]] = {
    "Renewal Term": periods.renewal_period,
    "Notice Period To Terminate Renewal": periods.notice_period,
    "Termination For Convenience": periods.notice_period,
    "Termination For Cause": periods.cure_period,
    "Payment Terms": periods.payment_period,
    "Warranty Duration": periods.period,
    "Governing Law": _place,
    "Cap On Liability": fixed_sum,
    "Liquidated Damages": fixed_sum,
}


class ContractValues:
    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self._text = plain(contract.text).translate(_STRAIGHT)
        self._own = OwnDates(self._text)

    def of(self, clause_type: str, start: int, end: int) -> str | None:
        """None where the clause states no such value, or several that we can't choose between."""
        words = one_line(self._text[start:end])
        if clause_type == "Parties":
            return party_label(words, self._parties)
        if clause_type == "Expiration Date":
            return end_of_term(own_term(words), self._own)
        if clause_type in DATE_TYPES:
            return self._date(clause_type, start, end)
        read = _FROM_ITS_OWN_WORDS.get(clause_type)
        value = read(words) if read else None
        return str(value) if value else None

    def dates_another_agreement(self, clause_type: str, start: int, end: int) -> bool:
        """In an amendment, the date of the original looks just like the amendment's own."""
        if clause_type == "Expiration Date":
            return not own_term(one_line(self._text[start:end]))
        dates = list(find_dates(self._text, start, end))
        return bool(dates) and all(map(self._is_anothers, dates))

    def stated_date(self, clause_type: str) -> Span | None:
        """Where the contract itself says which date it is: March 2, 2026 (the "Effective Date")."""
        if clause_type == "Expiration Date":
            return None
        date = self._own.made if clause_type == "Agreement Date" else self._own.effective
        return (date.start, date.end) if date else None

    def _is_anothers(self, date: WrittenDate) -> bool:
        """Two agreements may well be signed on one day."""
        own = {str(stated) for stated in (self._own.made, self._own.effective) if stated}
        return str(date) not in own and self._own.is_cited(date)

    def _date(self, clause_type: str, start: int, end: int) -> str | None:
        clause = one_line(self._text[start:end])
        cited = {str(d) for d in find_dates(self._text, start, end) if self._is_anothers(d)}
        dates = {str(d) for d in find_dates(clause) if not ends_something(clause, d)} - cited
        if len(dates) == 1 and not re.search(r"(?i)\b(?:later|earlier)(?: to occur)? of\b", clause):
            return dates.pop()
        if clause_type == "Agreement Date":
            return str(self._own.made) if str(self._own.made) in dates else None
        date = start_date(clause, self._own)
        return str(date) if date and str(date) not in cited else None

    @cached_property
    def _parties(self) -> list[Party]:
        return find_parties(self._contract)
