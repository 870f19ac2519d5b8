"""Read the answers in CUAD's master_clauses.csv, and compare a value with one."""

import csv
import gzip
import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from dateutil import parser

from assistant.core.errors import ClausewiseError
from assistant.core.places import find_places
from assistant.core.quantities import DAYS_IN
from assistant.extraction.clauses import KEY_TERMS
from assistant.extraction.values.periods import find_periods
from assistant.extraction.values.term import INDEFINITE, PERPETUAL

COLUMNS = tuple(name for name in KEY_TERMS if name != "Document Name")
Answers = dict[str, str]
Outcome = Literal["right", "a day out", "wrong", "not comparable"]


def read_answers(path: Path) -> dict[str, Answers]:
    """By `title_key`, then by column."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig", newline=""
        ) as file:
            rows = [
                {str(name).replace("- Answer", "-Answer"): cell for name, cell in row.items()}
                for row in csv.DictReader(file, restval="")
            ]
        return {
            title_key(row["Filename"]): {name: row[f"{name}-Answer"].strip() for name in COLUMNS}
            for row in rows
        }
    except (OSError, EOFError, UnicodeDecodeError, csv.Error) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    except KeyError as error:
        raise ClausewiseError(f"{path}: has no column {error}") from error


def title_key(title: str) -> str:
    """The CSV and the JSON punctuate their titles differently."""
    return _letters(re.sub(r"(?i)\.pdf\W*$", "", title))


def is_answered(column: str, answer: str) -> bool:
    """A date with a blank in it, "[]/[]/2004", is no answer."""
    whole = [part for part in answer.split(";") if column == "Parties" or "[" not in part]
    return any(part.strip() for part in whole)


def named_parties(answer: str) -> list[str]:
    """Each as 'Acme, Inc. ("Customer")', less the remarks about "the Parties"."""
    parts = (part.strip(" (") for part in answer.split(";"))
    remark = r"(?i)\bparties\b|\b(?:each|individually)\b.*\bparty\b"
    return [part for part in parts if _name(part) and not re.search(remark, part)]


def compare(column: str, value: str, answer: str) -> Outcome:
    if column == "Parties":
        return "right" if any(_same_party(value, p) for p in answer.split(";")) else "wrong"
    if not is_answered(column, answer):
        return "not comparable"
    if column == "Governing Law":
        places = {place.name for place in find_places(answer)}
        named = places | {part.strip() for part in re.split("[,;]", answer)}
        return "right" if value in named else "wrong"
    if value in (PERPETUAL, INDEFINITE):
        return "right" if PERPETUAL in answer.lower() else "wrong"
    if column.endswith("Date"):
        return _compare_dates(column, value, answer)
    return "right" if _days(value) & _days(answer) else "wrong"


def _compare_dates(column: str, value: str, answer: str) -> Outcome:
    try:
        day = date.fromisoformat(value)
    except ValueError:
        # A term's length, or a date that is shown as written.
        return "not comparable"
    gaps = set()
    for month_and_day, year in re.findall(r"(\d+/\d+)/(\d+)", answer):
        # The answers leave out the century, and a few give a day that no calendar has.
        with suppress(ValueError):
            answered = parser.parse(f"{month_and_day}/{day.year // 100}{year[-2:]}").date()
            gaps.add(abs((answered - day).days))
    if 0 in gaps:
        return "right"
    return "a day out" if 1 in gaps and column == "Expiration Date" else "wrong"


def _days(text: str) -> set[int]:
    text = re.sub(r"[()]", "", text)
    return {round(period.value * DAYS_IN[period.unit]) for period in find_periods(text)}


def _same_party(value: str, answer: str) -> bool:
    """The same name, and a role or short name that the answer gives it too, if it gives any."""
    alias = re.search(r" \(([^()]*)\)$", value)
    name = value[: alias.start()] if alias else value
    has_alias = not alias or "(" not in answer or _letters(alias[1]) in _letters(answer)
    return _letters(name) == _name(answer) and has_alias


def _name(party: str) -> str:
    return _letters(re.split(r"[\"“”]|\([^()]*[\"“”]|\([^()]*\)\W*$", party)[0])


def _letters(text: str) -> str:
    return re.sub(r"^\W*the\b|[^a-z\d]", "", text.lower())
