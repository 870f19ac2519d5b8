"""Check a code's numbering: gaps can mean a lost page, and no two provisions share a number."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from retrievers.citations import number_key, number_parts
from retrievers.statutes.statute import listed
from retrievers.user_packs import Section

_NUMBER = re.compile(r"(?:(\d{1,9}[A-Za-z]?-))?(\d{1,9})(?:\.(\d{1,9}))?")


def with_unique_numbers(sections: Iterable[Section]) -> tuple[list[Section], list[str]]:
    """The second text to bear the number 5 becomes "5 #2"."""
    kept: dict[tuple[str, str], Section] = {}
    seen: set[Section] = set()
    uses: Counter[tuple[str, str]] = Counter()
    empty, repeated, renumbered = [], [], []
    for section in sections:
        if not section.text:
            empty.append(f"{section.number} {section.title}".strip())
        elif section in seen:
            repeated.append(section.number)
        else:
            seen.add(section)
            number = section.number
            first = key = section.key
            while key in kept:
                uses[first] += 1
                number = f"{section.number} #{uses[first] + 1}"
                key = section.code, number_key(number)
            if number != section.number:
                renumbered.append(number)
            kept[key] = section.model_copy(update={"number": number})
    remarks = {
        "Left out, as they have no text": empty,
        "Repeated word for word, and kept once": repeated,
        "Some numbers are used twice. The later texts are kept as": renumbered,
    }
    return list(kept.values()), [f"{k}: {listed(found)}." for k, found in remarks.items() if found]


def gaps(numbers: Iterable[str]) -> list[str]:
    """The numbers and ranges that are missing, from 1 up."""
    series: defaultdict[str, set[int]] = defaultdict(set)
    for number in numbers:
        if match := _NUMBER.match(number):
            prefix, major, minor = match.groups()
            series[prefix or ""].add(int(major))
            if minor and not prefix:
                series[f"{major}."].add(int(minor))
        elif re.fullmatch("[IVXLC]+", number):
            series[""].update(number_parts(number))
    return [gap for prefix, found in series.items() for gap in _missing(prefix, sorted(found))]


def _missing(prefix: str, found: list[int]) -> Iterator[str]:
    # Section 1950.5 was put in after 1950; it implies no 1950.4 as clause 2.3 implies a 2.2.
    if prefix.endswith(".") and (found[0] != 1 or int(prefix[:-1]) >= 100):
        return
    for before, after in pairwise([0, *found]):
        opens_a_part = after > 100 and after % 100 == 1 and 0 < after - before - 10 <= 91
        if after == before + 2:
            yield f"{prefix}{before + 1}"
        elif after > before + 2 and not opens_a_part:
            yield f"{prefix}{before + 1} to {prefix}{after - 1}"
