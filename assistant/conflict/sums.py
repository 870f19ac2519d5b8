"""A contract's sums of money: the rent that a deposit is set against, totals, and implied rates."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from assistant.core.quantities import CURRENCIES, DAYS_IN, Quantity, find_quantities
from retrievers.keywords import terms

_SENTENCES_TRIED = 3
# "A deposit in the amount of $500", and "$500 as a pet deposit".
_LEADS_TO_ITS_SUM = r"(?: (?:of|is|shall|will|be|in|the|amount|sum|equal|to|due|payable))*[ :(]*"
_LEADS_TO_ITS_NAME = r"\)?(?: (?!(?:and|or|plus|from)\b)[\w-]+){0,4}? "
# A total repeats the other sums, a part is within one, and a deduction is not paid in.
_NOT_A_FURTHER_SUM = re.compile(
    r"\b(?:total|aggregate|combined|includ\w+|of which|deduct\w*|exceed|up to)\b[^.;$£€]*$", re.I
)
_PRINCIPAL = re.compile(r"(?:借[款给到入]|出借|贷款|本金|\b(?:lends?|loan|borrows?|principal)\b)")
_REPAYMENT = re.compile(r"归还|偿还|还款|返还|还给|本息|连本带[利息]|\b(?:repays?|pays? back)\b")
_INTEREST = re.compile(r"利息|[月年日]息|\binterest\b")
_EACH_PERIOD = {"日天": 365, "周": 52, "月": 12, "季": 4, "年": 1}
_NOT_THE_PRICE_OF_THE_LOAN = re.compile(r"逾期|违约|罚|\b(?:late|overdue|default)\b")
_PHRASE_BREAK = re.compile(r"[，。；;]|,(?!\d)")


class Sums:
    def __init__(self, sentences: Iterable[str] = ()) -> None:
        self._terms = {s: set(terms(s)) for s in sentences if _sums_in(s)}
        self._likeliest: dict[str, list[str]] = {}

    def __contains__(self, sentence: str) -> bool:
        return sentence in self._terms

    def likeliest(self, statement: str) -> list[str]:
        """The few sentences that share most words with a statement."""
        if statement not in self._likeliest:
            wanted = set(terms(statement))
            ranked = sorted(self._terms, key=lambda text: -len(wanted & self._terms[text]))
            self._likeliest[statement] = ranked[:_SENTENCES_TRIED]
        return self._likeliest[statement]

    def adding_up(self, clause: str, names: str) -> list[Quantity]:
        """The sums that go by these names, from the contract's start to the end of this clause.

        Empty unless the clause brings a new one.
        """
        if not (own := list(_named_sums(clause, names))):
            return []
        earlier: list[_Named] = []
        for sentence in self._terms:
            if (named := list(_named_sums(sentence, names))) == own:
                break
            earlier += named
        distinct: list[_Named] = []
        for named_sum in [*earlier, *own]:
            if not any(map(named_sum.repeats, distinct)):
                distinct.append(named_sum)
        return [each.sum for each in distinct] if distinct[-1] in own else []

    def implied_rate(self, clause: str) -> float | None:
        """Percent a year, for a loan whose interest or repayment the clause gives as a sum."""
        if _NOT_THE_PRICE_OF_THE_LOAN.search(clause):
            return None
        principal = next(
            (
                amount
                for sentence in [clause, *self._terms]
                for phrase, amount in _phrased_sums(sentence)
                if _PRINCIPAL.search(phrase)
                and not (_REPAYMENT.search(phrase) or _INTEREST.search(phrase))
            ),
            None,
        )
        # Minutes and hours say how soon a loan is paid out, and not how long it runs.
        lengths = (q for q in find_quantities(clause) if DAYS_IN.get(q.unit, 0) >= 1)
        periods = [length.value * DAYS_IN[length.unit] for length in lengths]
        for phrase, amount in _phrased_sums(clause):
            if principal is None or amount.unit != principal.unit or not principal.value:
                continue
            share = amount.value / principal.value
            each = [n for unit, n in _EACH_PERIOD.items() if _recurs(phrase, unit)]
            if _REPAYMENT.search(phrase):
                # Instalments repay the principal as they go, which takes more than arithmetic.
                if share > 1 and not each and len(set(periods)) == 1 and periods[0]:
                    return (share - 1) * 100 * DAYS_IN["years"] / periods[0]
            elif _INTEREST.search(phrase) and each:
                return share * 100 * each[0]
            elif _INTEREST.search(phrase) and len(set(periods)) == 1 and periods[0]:
                return share * 100 * DAYS_IN["years"] / periods[0]
        return None


class _Named(NamedTuple):
    name: str
    """With the word before it: "pet deposit"."""
    sum: Quantity

    def repeats(self, other: "_Named") -> bool:
        """A bare "deposit" of the same sum is the security deposit again; a pet deposit is not."""
        is_same_name = self.name.endswith(other.name) or other.name.endswith(self.name)
        return is_same_name and self.sum.value == other.sum.value


def _named_sums(sentence: str, names: str) -> Iterator[_Named]:
    name = rf"(?P<name>(?:\b(?!(?:an?|the|as|for|of|and) )[a-z]+ )?(?:{names}))"
    previous_end = 0
    for amount in _sums_in(sentence):
        before, after = sentence[previous_end : amount.start], sentence[amount.end :]
        found = re.search(rf"{name}{_LEADS_TO_ITS_SUM}$", before, re.I) or re.match(
            rf"{_LEADS_TO_ITS_NAME}{name}(?! of\b)", after, re.I
        )
        previous_end = amount.end
        if found and not _NOT_A_FURTHER_SUM.search(before):
            yield _Named(found["name"].lower(), Quantity(amount.value, amount.unit, 0, 0))


def _phrased_sums(sentence: str) -> Iterator[tuple[str, Quantity]]:
    """Each sum, with the words of its phrase that lead up to it."""
    previous_end = 0
    for amount in _sums_in(sentence):
        yield _PHRASE_BREAK.split(sentence[previous_end : amount.start].lower())[-1], amount
        previous_end = amount.end


def _recurs(phrase: str, unit: str) -> bool:
    return bool(
        re.search(rf"[每按]个?[{unit}]|(?<![\d一二三四五六七八九十两个半])[{unit}]利?息", phrase)
    )


def _sums_in(sentence: str) -> list[Quantity]:
    return [quantity for quantity in find_quantities(sentence) if quantity.unit in CURRENCIES]
