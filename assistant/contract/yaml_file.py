"""Read a YAML file that a person wrote, and report a mistake in it with its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.text import decode
from assistant.core.errors import ClausewiseError

MAX_BYTES = 300_000

M = TypeVar("M", bound=BaseModel)
Place = tuple[int | str, ...]
"""The keys and positions that lead to a value."""


def read_yaml_file(
    path: Path, model: type[M], mistakes: Callable[[M], Iterable[tuple[Place, str]]]
) -> M:
    """`mistakes` finds those that the model's own validation can't place."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ClausewiseError(f"{path}: this file may be {MAX_BYTES:,} bytes at most")
        root = _nodes(decode(path.read_bytes()))
        content = _validated(root, model)
        for place, message in mistakes(content):
            raise _Mistake(_line(root, place), message)
    except _Mistake as mistake:
        raise ClausewiseError(f"{path}, line {mistake.line + 1}: {mistake}") from None
    except (OSError, UnreadableFileError) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    return content


class _Mistake(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def _validated(root: yaml.Node, model: type[M]) -> M:
    try:
        # The base loader leaves every value as text, so a title of "No" is not taken for false.
        return model.model_validate(yaml.BaseLoader("").construct_document(root))
    except ValidationError as errors:
        # A misspelt key also leaves one missing, and a newer format explains all the rest.
        error = min(
            errors.errors(), key=lambda e: (e["loc"] != ("format",), e["type"] != "extra_forbidden")
        )
        parts = model.model_json_schema().get("$defs", {}).values()
        nested = [key for part in parts for key in part.get("properties", ())]
        known = nested if len(error["loc"]) > 1 else list(model.model_fields)
        raise _Mistake(_line(root, error["loc"]), _explain(error, known)) from None


def _nodes(text: str) -> yaml.Node:
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > 5:
                what = "nested too deeply" if depth > 5 else "an alias (*); write the words out"
                raise _Mistake(event.start_mark.line if event.start_mark else 0, f"this is {what}")
        root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        # An unclosed quotation or bracket is noticed far from where it opened.
        is_unclosed = re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if is_unclosed else error.problem_mark
        hint = "check the indentation, and put text that holds a colon in quotation marks"
        raise _Mistake(mark.line if mark else 0, f"{error.problem}; {hint}") from None
    except yaml.reader.ReaderError as error:
        raise _Mistake(
            text.count("\n", 0, error.position), "there is a control character"
        ) from None
    if not isinstance(root, yaml.MappingNode):
        raise _Mistake(0, "the file should start with 'format: 1'")
    for mistake in _bad_keys(root):
        raise mistake
    return root


def _bad_keys(node: yaml.Node) -> Iterator[_Mistake]:
    """YAML would let the later of two keys win in silence."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _bad_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                yield _Mistake(key.start_mark.line, "put this text in quotation marks")
            elif key.value in seen:
                yield _Mistake(key.start_mark.line, f"{key.value} is given twice")
            seen.add(str(key.value))
            yield from _bad_keys(value)


def _line(node: yaml.Node, path: Place) -> int:
    line = node.start_mark.line
    for step in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == step:
                    node, line = value, key.start_mark.line
    return line


def _explain(error: Any, known: Iterable[str]) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "")
    if error["type"] == "extra_forbidden":
        close = get_close_matches(key.lower(), known, n=1)
        return f"{key!r} is not a key here" + (f"; did you mean {close[0]!r}?" if close else "")
    if error["type"] == "missing":
        return f"{key} is missing" + ("; start with 'format: 1'" if key == "format" else "")
    if key == "format":
        return f"this version of Clausewise reads format 1, not {error['input']}"
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    message = {
        "string_type": "it should be text; put text that holds a colon in quotation marks",
        "tuple_type": "it should be a list",
        "model_type": "it should be a set of keys and values",
    }.get(error["type"], message)
    return f"{key}: {message}"
