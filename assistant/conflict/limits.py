"""Compare a clause's numbers with a rule's limit. A model says which number; code compares it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from assistant.conflict.inference import InferenceModel
from assistant.conflict.verdict import Pair, Verdict, against
from assistant.core.quantities import CURRENCIES, DAYS_IN, Quantity, find_quantities
from retrievers.provisions import Limit

_IS_THE_NUMBER = 0.7
_SURELY_THE_NUMBER = 0.8
_MAY_BE_THE_NUMBER = 0.4
# Months differ in length, so 180 days and 6 months must not fall on opposite sides of a limit.
_CALENDAR_SLACK = 0.02
_CALENDAR_UNITS = ("months", "years")
_TIME_OFF = re.compile(r"\{\} of .*(?:leave|vacation|holiday|time off)|假")
_SOME_MULTIPLE = re.compile(r"[数几多]倍|\b(?:several|many) times\b")
_TWICE = 200
_SMALL_SHARE = 30
_WORTH_ITS_CONTEXT = 0.1
_SHARE_OF_A_RATE = re.compile(r"(?:利[率息]的|[上下]浮)$")
_ON_TOP = re.compile(r"利率的?基础上[^。；]{0,20}$")
_LANDLORD = r"(?:landlord|owner|lessor|management)"
_LANDLORDS_NOTICE = re.compile(r"The landlord .*\bnotice\b")
_TENANT_GIVES_NOTICE = re.compile(
    r"(?<!landlord or )(?<!owner or )(?<!lessor or )(?<!landlord or the )"
    r"\b(?:tenant|resident|lessee|you)s? (?:may|can|shall|must|will|agrees? to) (?:\w+ )?"
    r"(?:give|provide|terminate|end|cancel|notify|serve)\b",
    re.IGNORECASE,
)
_LANDLORD_DOES_TOO = re.compile(
    rf"\b(?:(?:and|while|but) (?:the )?{_LANDLORD}|{_LANDLORD} (?:may|can|shall|must|will))\b",
    re.IGNORECASE,
)


class _Excess(NamedTuple):
    """A number that is past the limit, if it is the number that the limit means."""

    statement: str
    reason: str
    is_worked_out: bool = False
    """Code made it of several numbers, so there is none for a model to pick out."""


class LimitDetector:
    def __init__(self, model: InferenceModel) -> None:
        self._model = model

    def judge_all(self, pairs: Sequence[Pair], sure: float) -> list[Verdict | None]:
        """None where the rule has no limit, or keeps it and can be broken in other ways.

        `sure` is the chance that the caller needs before it calls anything a breach.
        """
        excesses = [list(self._excesses(pair)) for pair in pairs]
        asked = [
            (pair, excess.statement)
            for pair, own in zip(pairs, excesses, strict=True)
            for excess in own
            if not excess.is_worked_out
        ]
        chances = iter(self._chances(asked))
        return [
            _verdict(
                pair,
                [(_SURELY_THE_NUMBER if e.is_worked_out else next(chances), e) for e in own],
                sure,
            )
            for pair, own in zip(pairs, excesses, strict=True)
        ]

    def _chances(self, asked: Sequence[tuple[Pair, str]]) -> list[float]:
        """In doubt, read the neighbours too: they may say what "it is returned" refers to."""
        inferences = self._model.infer([(pair.clause, statement) for pair, statement in asked])
        chances = [inference.entailed for inference in inferences]
        again = {
            position: (pair.surroundings, statement)
            for position, (pair, statement) in enumerate(asked)
            if pair.surroundings and _WORTH_ITS_CONTEXT <= chances[position] < _IS_THE_NUMBER
        }
        for position, wider in zip(again, self._model.infer(list(again.values())), strict=True):
            chances[position] = (chances[position] + 2 * wider.entailed) / 3
        return chances

    def _excesses(self, pair: Pair) -> Iterator[_Excess]:
        limit = pair.passage.rule.limit if pair.passage.rule else None
        if limit is None:
            return
        for quantity in find_quantities(pair.clause):
            written = pair.clause[quantity.start : quantity.end]
            before = pair.clause[: quantity.start]
            if _is_the_tenants_notice(before, limit) or _is_a_surcharge(before, quantity, limit):
                continue
            if excess := self._excess(pair, limit, quantity):
                statement = limit.statement.replace("{}", written)
                yield _Excess(statement, f"The clause says {written}{excess}")
        parts = pair.sums.adding_up(pair.clause, limit.adds_up) if limit.adds_up else []
        if len(parts) > 1 and len({part.unit for part in parts}) == 1:
            total = replace(parts[0], value=sum(part.value for part in parts))
            if excess := self._excess(pair, limit, total):
                added = " and ".join(map(str, parts))
                yield _Excess("", f"{added} count together, and come to {total}{excess}", True)
        if limit.is_interest and (rate := pair.sums.implied_rate(pair.clause)):
            implied = Quantity(rate, "percent a year", 0, 0)
            if excess := self._excess(pair, limit, implied):
                yield _Excess("", f"The sums come to {rate:.1f} percent a year{excess}", True)

    def _excess(self, pair: Pair, limit: Limit, quantity: Quantity) -> str | None:
        """The end of a sentence that says how it passes the limit, if it does."""
        value, base = _in_unit(quantity, limit), None
        if limit.of and quantity.unit in CURRENCIES:
            base = self._base(pair, limit.of, quantity)
        if base:
            value = quantity.value / base.value * (100 if limit.unit == "percent" else 1)
        if value is None or _is_within(value, limit, quantity.unit):
            return None
        return _comparison(value, limit, quantity, base)

    def _base(self, pair: Pair, statement: str, amount: Quantity) -> Quantity | None:
        """The sum that the limit is a share or a multiple of, from anywhere in the contract."""
        sums = [
            (sentence, quantity)
            for sentence in dict.fromkeys([pair.clause, *pair.sums.likeliest(statement)])
            for quantity in find_quantities(sentence)
            if quantity.unit == amount.unit and quantity.value != 0
        ]
        inferences = self._model.infer(
            [(text, statement.replace("{}", text[q.start : q.end])) for text, q in sums]
        )
        best = max(range(len(sums)), key=lambda index: inferences[index].entailed, default=None)
        if best is None or inferences[best].entailed < _MAY_BE_THE_NUMBER:
            return None
        # The amount may be that very sum.
        return sums[best][1] if sums[best][1].value != amount.value else None


def past_limit(clause: str, limit: Limit) -> list[str]:
    """The limit's statement, made of each number in the clause that would be past it."""
    return [
        limit.statement.replace("{}", clause[quantity.start : quantity.end])
        for quantity in find_quantities(clause)
        if (value := _in_unit(quantity, limit)) is not None
        and not _is_within(value, limit, quantity.unit)
    ]


def figures_rule_out(clause: str, breach: str) -> bool:
    """Whether a breach speaks of a multiple, where the clause's figures are all small shares.

    A model reads "0.03% of the price for each day" as a penalty of several times the price.
    """
    if not _SOME_MULTIPLE.search(breach):
        return False
    figures = [q for q in find_quantities(clause) if q.unit in ("percent", "times")]
    return bool(figures) and all(
        q.unit == "percent"
        and q.value * (q.times_a_year or 1) <= (_TWICE if q.times_a_year else _SMALL_SHARE)
        for q in figures
    )


def _verdict(pair: Pair, excesses: Sequence[tuple[float, _Excess]], sure: float) -> Verdict | None:
    rule = pair.passage.rule
    if rule is None or rule.limit is None:
        return None
    chance, excess = max(excesses, default=(0.0, _Excess("", "")))
    label, reason = against(rule), excess.reason
    if chance < _MAY_BE_THE_NUMBER:
        if rule.breaches:
            return None
        # Asked about such a rule, a model calls any other number a contradiction.
        label, chance = "consistent", min(1 - chance, _IS_THE_NUMBER)
        reason = "No number in the clause was found to pass the limit."
    elif chance < max(_IS_THE_NUMBER, min(sure, _SURELY_THE_NUMBER)):
        label, reason = "unsure", f"{reason} That may not be the number that the limit means."
    return Verdict(
        label=label, confidence=chance, reason=reason, rule=rule, decided_by="numeric limit"
    )


def _is_the_tenants_notice(before: str, limit: Limit) -> bool:
    """A model takes either side's notice period for the other's."""
    giving = list(_TENANT_GIVES_NOTICE.finditer(before))
    return bool(
        giving
        and _LANDLORDS_NOTICE.match(limit.statement)
        and not _LANDLORD_DOES_TOO.search(before, giving[-1].end())
    )


def _is_a_surcharge(before: str, quantity: Quantity, limit: Limit) -> bool:
    """Half as much again as the agreed rate is not 50 percent a year."""
    return limit.unit == "percent a year" and bool(
        _SHARE_OF_A_RATE.search(before) or (not quantity.times_a_year and _ON_TOP.search(before))
    )


def _in_unit(quantity: Quantity, limit: Limit) -> float | None:
    # Forty hours of leave are five days of it, and not under two.
    if quantity.unit == "hours" != limit.unit and _TIME_OFF.search(limit.statement):
        return None
    if quantity.unit in DAYS_IN and limit.unit in DAYS_IN:
        return quantity.value * DAYS_IN[quantity.unit] / DAYS_IN[limit.unit]
    if quantity.unit == "percent" and limit.unit == "percent a year":
        return quantity.value * (quantity.times_a_year or 1)
    if (quantity.unit, limit.unit) == ("percent", "times") and not quantity.times_a_year:
        return quantity.value / 100
    # "Two months' rent" is twice the monthly rent.
    if quantity.unit == "months" and limit.unit == "times" and _is_monthly(limit):
        return quantity.value
    return quantity.value if quantity.unit == limit.unit else None


def _is_monthly(limit: Limit) -> bool:
    return any(word in (limit.of or "") for word in ("month", "月"))


def _is_within(value: float, limit: Limit, unit: str) -> bool:
    inexact = (unit in _CALENDAR_UNITS) != (limit.unit in _CALENDAR_UNITS) and unit in DAYS_IN
    slack = _CALENDAR_SLACK if inexact and limit.unit in DAYS_IN else 1e-9
    if limit.at_most is not None:
        return value <= limit.at_most * (1 + slack)
    return value >= (limit.at_least or 0) * (1 - slack)


def _comparison(value: float, limit: Limit, quantity: Quantity, base: Quantity | None) -> str:
    side, bound = ("most", limit.at_most) if limit.at_least is None else ("least", limit.at_least)
    converted = "" if quantity.unit == limit.unit else f", or {round(value, 2):g} {limit.unit}"
    if base:
        converted += f" of {base}" if limit.unit == "percent" else f" {base}"
    unit = limit.unit.removesuffix("s") if bound == 1 and limit.unit in DAYS_IN else limit.unit
    return f"{converted}; the limit is at {side} {bound:g} {unit}."
