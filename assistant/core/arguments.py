"""Refuse a program's wrong argument by its name, before it can fail somewhere inside a model."""

import operator
from collections.abc import Iterable
from types import UnionType
from typing import Any, TypeVar

from assistant.core.errors import ClausewiseError

T = TypeVar("T")


def of_kind(name: str, value: T, kind: type | UnionType, wanted: str) -> T:
    """Only its type is named, since the value could be a whole contract."""
    if not isinstance(value, kind):
        raise ClausewiseError(f"{name} must be {wanted}, not {type(value).__name__}")
    return value


def each_of_kind(name: str, values: Any, kind: type | UnionType, wanted: str) -> tuple[Any, ...]:
    """One on its own counts as a list of one, and None as an empty list."""
    if values is None:
        return ()
    is_one = isinstance(values, kind | str | bytes) or not isinstance(values, Iterable)
    listed = [values] if is_one else values
    return tuple(of_kind(f"each of {name}", value, kind, wanted) for value in listed)


def names(name: str, values: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each_of_kind(name, values, str, "a name")))


def words(name: str, text: str) -> str:
    if not unicode_text(name, text).strip():
        raise ClausewiseError(f"the {name} is empty")
    return text


def unicode_text(name: str, text: str) -> str:
    try:
        of_kind(f"the {name}", text, str, "text").encode()
    # Python passes on a command line's undecodable bytes as surrogates, which no tokenizer takes.
    except UnicodeEncodeError as error:
        raise ClausewiseError(f"the {name} is not valid Unicode; check its encoding") from error
    return text


def count(name: str, value: int) -> int:
    if not hasattr(value, "__index__") or value < 1:
        raise ClausewiseError(f"{name} must be a whole number from 1 up, not {value!r:.20}")
    return operator.index(value)
